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
piece-peg =
    { $side ->
        [left] the left peg
        [middle] the middle peg
        [right] the right peg
       *[numbered] peg { $peg }
    }
piece-otherPeg =
    { $otherSide ->
        [left] the left peg
        [middle] the middle peg
        [right] the right peg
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
puzzle-cyclic = cyclic
puzzle-adjacent = adjacent
puzzle-twins = Twins
puzzle-magnets = Magnets
puzzle-custom = custom

illegal-emptyPeg =
    { $side ->
        [left] The left peg is empty.
        [middle] The middle peg is empty.
        [right] The right peg is empty.
       *[numbered] Peg { $peg } is empty.
    }
illegal-tooBig = Disk { $disk } is too big to sit on disk { $onto }.
illegal-notNext = Disks go one way round: from { piece-peg }, only to { piece-otherPeg }.
illegal-notNeighbour = A disk can only move to a neighbouring peg.
illegal-twoPlus = Two plus sides push each other away. Try another peg.
illegal-twoMinus = Two minus sides push each other away. Try another peg.
illegal-samePeg = It ends on the peg it starts from.
illegal-noSuchPeg = There are only { $pegs } pegs.

## Around the board

play-moves = Moves
# Heard between the moves made and the minimum.
play-ofMinimum = of a minimum of
play-time = Time
play-tools = Tools
play-undo = Undo
play-redo = Redo
play-hint = Hint
play-solve = Solve
play-stop = Stop
play-step = Step
play-stepMove = Move
play-stepCall = Call
play-speed = Speed of Solve
play-speedName =
    { $speed ->
        [0] Slow
        [1] Steady
        [2] Brisk
        [3] Fast
       *[4] Top speed
    }
play-pause = Pause
play-why = Why?
play-whyNext = Then?
play-whyDone = Got it
play-stepLimit = A round holds { $most } steps, and this one is full.
play-wrongPeg = A whole tower, but it has to go to { piece-goal }.
play-wrongOrder = Nearly! Disk { $size } and its twin need to swap places.
play-canBringBack = Restarted. Pause to bring your earlier round back.
play-broughtBack = Your earlier round is back.

task-tower = Bring every disk to { piece-goal }.
task-pattern = Arrange the disks as in the goal.
task-cyclic = Disks go one way round.
task-adjacent = Disks go one peg at a time.
task-twins = A disk may sit on its twin.
task-magnets = Each move turns a disk over. Plus can only touch minus.

hint-clears = Disk { $disk } to { piece-place }, to clear disk { $larger }’s way to { piece-otherPlace }.
hint-belongs = Disk { $disk } to { piece-place }, where it belongs.
hint-onItsWay = Disk { $disk } to { piece-place }, on its way to { piece-otherPlace }.
# $places lists a hint-place for each peg that the smaller disks must be on by then.
hint-prepares = Disk { $disk } to { piece-place }. The plan: { $places }; then disk { $larger } to { piece-otherPlace }.
hint-aim = First { $places }; then disk { $larger } to { piece-otherPlace }.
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
        [1] Disk { $disk } must go to the { piece-side }, so disk 1 waits { piece-onOtherSide }.
       *[other] Disk { $disk } must go to the { piece-side }, so disks 1–{ $smaller } gather { piece-onOtherSide }.
    }
hint-free = Disk { $disk } is free to go to { piece-place }. That is the move.
# A hint for twins or magnets is one of these two, and then an arrival. A pair is the two twins of one size.
hint-move = Disk { $disk } to { piece-place }.
hint-makesRoom = Disk { $disk } to { piece-place }, to make room for disk { $larger }.

arrival-onTheWay =
    { $top ->
        [plusUp] Disk { $size } has to reach { piece-place } with plus on top.
        [minusUp] Disk { $size } has to reach { piece-place } with minus on top.
        [light] Pair { $size } has to reach { piece-place } with light on top.
       *[dark] Pair { $size } has to reach { piece-place } with dark on top.
    }
# Follows the one above. "It" is that disk or pair.
arrival-moves = It can get there in { piece-moves }.
arrival-atTheGoal =
    { $top ->
        [plusUp] Disk { $size } has to end with plus on top, like the disk under it.
        [minusUp] Disk { $size } has to end with minus on top, like the disk under it.
        [light] Pair { $size } has to end with light on top.
       *[dark] Pair { $size } has to end with dark on top.
    }

## For a screen reader

heard-pickedUp = Picked up disk { $disk }.
heard-putBack = Put disk { $disk } back.
heard-moved = Disk { $disk } to { piece-peg }.
heard-undone = Undone. Disk { $disk } to { piece-peg }.
heard-redone = Redone. Disk { $disk } to { piece-peg }.
# $hint is the hint's own sentence.
heard-hint = Hint, from { piece-peg }: { $hint }
heard-restarted = Restarted.
heard-solving = Solving.
heard-stopped = Stopped after { piece-moves }.
heard-held = Disk { $disk } is in your hand.
heard-progress = { piece-moves } made; the minimum is { $minimum }.
heard-goalTower = The goal is { piece-goal }.
# $pegs is a sentence for each peg.
heard-goalPattern = The goal: { $pegs }

## The pause screen

pause-title = Paused
pause-resume = Resume
pause-restart = Restart
pause-bringBack = Bring back { $puzzle }, { piece-moves } in
pause-bringBackResult = Bring back your result of level { $level }
pause-bringBackLevel = Bring back level { $level }, { piece-moves } in
