## Pieces. The page never asks for one: a language defines those that its own sentences need.
## On three pegs a peg is named by its $side, so that it is never taken for a disk.

piece-side =
    { $side ->
        [left] left
        [middle] middle
       *[right] right
    }
piece-otherSide =
    { $otherSide ->
        [left] left
        [middle] middle
       *[right] right
    }
piece-onSide =
    { $side ->
        [left] on the left
        [middle] in the middle
       *[right] on the right
    }
piece-onOtherSide =
    { $otherSide ->
        [left] on the left
        [middle] in the middle
       *[right] on the right
    }
# "The right peg" also reads as "the correct peg".
piece-peg =
    { $side ->
        [left] the peg on the left
        [middle] the middle peg
        [right] the peg on the right
       *[numbered] peg { $peg }
    }
piece-otherPeg =
    { $otherSide ->
        [left] the peg on the left
        [middle] the middle peg
        [right] the peg on the right
       *[numbered] peg { $otherPeg }
    }
piece-place =
    { $side ->
        [left] the left
        [middle] the middle
        [right] the right
       *[numbered] peg { $peg }
    }
piece-otherPlace =
    { $otherSide ->
        [left] the left
        [middle] the middle
        [right] the right
       *[numbered] peg { $otherPeg }
    }
piece-pegHeading =
    { $side ->
        [left] Left peg
        [middle] Middle peg
        [right] Right peg
       *[numbered] Peg { $peg }
    }
piece-goal =
    { $goals ->
        [1] { piece-peg }
        [2] { piece-peg } or { piece-otherPeg }
       *[other] any peg marked as a goal
    }
piece-stack =
    { $count ->
        [0] empty
        [one] disk { $disks }
       *[other] disks { $disks } from the top
    }
piece-thoseDisks =
    { $count ->
        [one] disk { $disks }
       *[other] disks { $disks }
    }
piece-moves =
    { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }
piece-disks =
    { $disks ->
        [one] { $disks } disk
       *[other] { $disks } disks
    }

## The board

# A twin or a magnet is named so wherever a sentence has a disk's number: "Disk 2 (dark) to the middle."
disk-light = { $size } (light)
disk-dark = { $size } (dark)
disk-plusUp = { $size } (plus on top)
disk-minusUp = { $size } (minus on top)

board-name = Board
board-goal = Goal
# Heads the picture of a goal for magnets, in which it does not matter which side is on top.
board-goalEitherUp = Goal: either way up
board-goalLabel = { $peg } · GOAL
board-peg = { piece-pegHeading }: { piece-stack }
board-goalPeg = { piece-pegHeading }, the goal: { piece-stack }
board-readPeg = { piece-pegHeading }: { piece-stack }.

puzzle-disks = { piece-disks }
puzzle-pegs = { $pegs } pegs
puzzle-cyclic = One way
puzzle-adjacent = Neighbours
puzzle-twins = Twins
puzzle-magnets = Magnets
puzzle-custom = Custom

illegal-emptyPeg =
    { $side ->
        [left] The peg on the left is empty.
        [middle] The middle peg is empty.
        [right] The peg on the right is empty.
       *[numbered] Peg { $peg } is empty.
    }
illegal-tooBig = Disk { $disk } is too big to sit on disk { $onto }.
illegal-notNext = Follow the arrows. From { piece-place }, a disk can only go to { piece-otherPlace }.
illegal-notNeighbour = A disk can only move to the peg next to it.
illegal-twoPlus = Two plus sides push each other away. Try another peg.
illegal-twoMinus = Two minus sides push each other away. Try another peg.
illegal-samePeg = The disk starts and ends on the same peg.
illegal-noSuchPeg = There are only { $pegs } pegs.

## Around the board

play-moves = Moves
# Heads two numbers, as in "4 / 7": the moves made, and the fewest that solve the puzzle.
play-movesOfFewest = Moves / fewest
# Heard between the moves made and the fewest possible.
play-ofMinimum = made. Fewest possible:
play-time = Time
play-tools = Tools
play-undo = Undo
play-redo = Redo
play-hint = Hint
play-solve = Solve
play-stop = Stop
play-step = One move
play-stepMove = Next move
play-stepCall = Next call
play-speed = Speed of Solve
play-speedName =
    { $speed ->
        [0] Very slow
        [1] Slow
        [2] Medium
        [3] Fast
       *[4] Top speed
    }
play-pause = Pause
play-why = Why?
play-whyNext = And then?
play-whyDone = Got it
play-stepLimit = This game is full: it has { $most } moves, undos and hints. Restart it to play on.
play-wrongPeg = Good tower! Now move it to { piece-goal }.
play-wrongOrder = Nearly! Disk { $size } and its twin need to swap places.
play-canBringBack = You started again. Your earlier game is waiting in the pause menu.
play-broughtBack = Your earlier game is back.

task-tower = Move all the disks to { piece-goal }.
task-pattern = Move the disks to match the goal picture.
task-classic = Never put a disk on a smaller one.
task-cyclic = Follow the arrows. The last peg leads back to the first.
task-adjacent = A disk can only move to the peg next to it.
task-twins = A disk may sit on its twin.
task-magnets = Each move turns a disk over. Plus can only touch minus.

hint-clears = Disk { $larger } needs to go to { piece-otherPlace }. First move disk { $disk } to { piece-peg }.
hint-belongs = Move disk { $disk } to { piece-peg }. It belongs there.
hint-onItsWay = Move disk { $disk } to { piece-peg }. It is on its way to { piece-otherPlace }.
hint-walks = Disk { $larger } needs room. Walk disk { $disk } to { piece-peg }, one peg at a time.
# Follows the one above. The peg is where its first step ends.
hint-firstStep = Its first move is to { piece-peg }.
# $places lists a hint-place for each peg that the smaller disks must be on by then.
hint-aim = Put { $places }. Then disk { $larger } can go to { piece-otherPlace }.
hint-place =
    { $side ->
        [left] { piece-thoseDisks } on the left
        [middle] { piece-thoseDisks } in the middle
        [right] { piece-thoseDisks } on the right
       *[numbered] { piece-thoseDisks } on peg { $peg }
    }
# The joiner keeps it on one line.
hint-diskRange = { $first }–{ "\u2060" }{ $last }
hint-reason =
    { $smaller ->
        [1] Disk { $disk } needs to go to the { piece-side }. So disk 1 has to get to the { piece-otherSide }.
       *[other] Disk { $disk } needs to go to the { piece-side }. So disks 1–{ $smaller } have to get to the { piece-otherSide }.
    }
hint-free = Disk { $disk } can move now. Put it on { piece-peg }.
# A hint for twins or magnets is one of these two, and then an arrival. A pair is the two twins of one size.
hint-move = Move disk { $disk } to { piece-peg }.
hint-makesRoom = Disk { $larger } needs room. Move disk { $disk } to { piece-peg }.

arrival-onTheWay =
    { $top ->
        [plusUp] The plan is to get disk { $size } to { piece-place } with plus on top.
        [minusUp] The plan is to get disk { $size } to { piece-place } with minus on top.
        [light] The plan is to get pair { $size } to { piece-place } with its light disk on top.
       *[dark] The plan is to get pair { $size } to { piece-place } with its dark disk on top.
    }
# Follows the one above.
arrival-moves = It can get there in { piece-moves }.
arrival-atTheGoal =
    { $top ->
        [plusUp] Disk { $size } has to end with plus on top, like the disk under it.
        [minusUp] Disk { $size } has to end with minus on top, like the disk under it.
        [light] Pair { $size } has to end with its light disk on top.
       *[dark] Pair { $size } has to end with its dark disk on top.
    }

## For a screen reader

heard-pickedUp = Picked up disk { $disk }.
heard-putBack = Put disk { $disk } back.
heard-moved = Disk { $disk } to { piece-place }.
heard-undone = Undone. Disk { $disk } to { piece-place }.
heard-redone = Redone. Disk { $disk } to { piece-place }.
# $hint is the hint's own sentence.
heard-hint = Hint. Start at { piece-peg }. { $hint }
# The heading of the board, as a sentence.
heard-title = { $title }.
heard-keys = On a keyboard, choose a peg with the arrow keys. Press Enter to pick up a disk, or to put it down.
heard-restarted = Restarted.
heard-solving = Solving.
heard-stopped = Stopped after { piece-moves }.
heard-held = Disk { $disk } is in your hand.
heard-progress = You have made { piece-moves }.
heard-minimum = The puzzle can be solved in { piece-moves }.
heard-goalTower = The goal is { piece-goal }.
# $pegs is a sentence for each peg.
heard-goalPattern = The goal: { $pegs }

## The pause screen

pause-title = Paused
pause-resume = Resume
pause-restart = Restart
pause-bringBack = Go back to your earlier game ({ $puzzle }, { piece-moves })
pause-bringBackResult = Go back to your result for level { $level }
pause-bringBackLevel = Go back to your earlier try (level { $level }, { piece-moves })
