piece-solved =
    { $solved ->
        [one] { $solved } puzzle
       *[other] { $solved } puzzles
    }
piece-slips =
    { $slips ->
        [0] no mistakes
        [one] { $slips } mistake
       *[other] { $slips } mistakes
    }
piece-minutes =
    { $minutes ->
        [one] { $minutes } minute
       *[other] { $minutes } minutes
    }
piece-seconds =
    { $seconds ->
        [one] { $seconds } second
       *[other] { $seconds } seconds
    }

## Before a game

rush-about = Find the shortest way in each puzzle
rush-form =
    { $form ->
        [untimed] Without the clock
       *[timed] Against the clock
    }
rush-rule =
    { $form ->
        [untimed] Take your time. Any extra move is a mistake, and costs a life. The game ends after { piece-slips }.
       *[timed] Solve as many short puzzles as you can in { piece-minutes }. Any extra move is a mistake, and costs { piece-seconds }.
    }
rush-waiting = { piece-solved } solved so far
rush-waitingTimed = { piece-solved } solved, { $time } left
rush-bests = Your best scores
rush-slipCount = { piece-slips }
rush-paceOf = { $pace } moves a second

## On the board

rush-solved = Solved
# Over the time that remains.
rush-left = Time left
rush-slipsLeft = Lives
rush-puzzle = Puzzle { $number }
rush-marks = You solved { $flawless } of the last { $shown } with no mistake
rush-start = The clock starts when you pick up a disk.
rush-canBringBack = Your earlier game is waiting in the pause menu.
rush-restart = New game
rush-end = End this game
rush-bringBack = Go back to your earlier game ({ piece-solved } solved)
rush-cost = −{ $seconds } s

slip-otherDisk = Leave disk { $made } where it is. Move disk { $best }.
slip-againstRound = That is the long way. Move disk 1 to { piece-place }.
slip-wrongBlock =
    { $disks ->
        [1] Disk 2 needs room. Move disk 1 to the { piece-otherSide }.
       *[other] Move disk 1 to the { piece-side }. Disks 1–{ $disks } must end { piece-onOtherSide }.
    }
slip-longerWay = There is a shorter way. Move disk { $best } to { piece-place }.

## For a screen reader

rush-heardSolved = Solved.
rush-heardCost = A mistake. You lose { piece-seconds }.
rush-heardSlip =
    { $left ->
        [one] A mistake. The next one ends the game.
       *[other] A mistake. You have { $left } lives left.
    }
rush-heardMinutes = { piece-minutes } left.
rush-heardSeconds = { piece-seconds } left.
rush-heardStanding = { piece-solved } solved, { piece-seconds } left.
rush-heardUntimedStanding = { piece-solved } solved, with { piece-slips }.

## The result

rush-haltTime = Time is up!
rush-haltSlip = No lives left
rush-ended =
    { $solved ->
        [0] Good try!
       *[other] You solved { piece-solved }!
    }
rush-lastSlip = At your last mistake, in puzzle { $number }, the coach said: “{ $slip }”
rush-firstBest = That is your first score. Can you beat it?
rush-newBest = A new best! Your old best was { $best }.
rush-equalsBest = That equals your best!
rush-standingBest = Your best is { $best }.
rush-slips = Mistakes
rush-pace = Moves a second
rush-missed = Try these again
rush-retry = Try puzzle { $number } again. You made { piece-slips } in it.
rush-shared =
    { $form ->
        [untimed] Tower of Hanoi · Rush without the clock
       *[timed] Tower of Hanoi · Rush
    }
    { piece-solved } · { piece-slips } · { $pace } moves a second

## How to play

help-rushRun = Solve as many short puzzles as you can in { piece-minutes }. The clock starts when you pick up a disk. The puzzles get longer, and the goal changes, so look before you move.
help-rushSlips = Any extra move is a mistake. It is taken back, and costs { piece-seconds }. A move that breaks the rules costs nothing. Without the clock, the game ends after { piece-slips }. There is no Hint or Undo.
