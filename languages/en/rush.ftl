piece-solved =
    { $solved ->
        [one] { $solved } puzzle
       *[other] { $solved } puzzles
    }
piece-slips =
    { $slips ->
        [0] no slips
        [one] { $slips } slip
       *[other] { $slips } slips
    }
piece-seconds =
    { $seconds ->
        [one] { $seconds } second
       *[other] { $seconds } seconds
    }

## Before a run

rush-about = Only the shortest way counts
rush-form =
    { $form ->
        [untimed] Without the clock
       *[timed] Against the clock
    }
rush-rule =
    { $form ->
        [untimed] Take your time. A wasted move is a slip, and { piece-slips } end the run.
       *[timed] Solve all the short puzzles you can in { piece-minutes }. A wasted move is taken back, and costs { piece-seconds }.
    }
rush-waiting = { piece-solved } solved so far
rush-waitingTimed = { piece-solved } solved, { $time } left
rush-bests = Five best
rush-slipCount = { piece-slips }
rush-paceOf = { $pace } moves a second

## On the board

rush-solved = Solved
# Over the time that remains.
rush-left = Left
rush-slipsLeft = Slips left
rush-puzzle = Puzzle { $number }
rush-marks = { $flawless } of the last { $shown } solved without a slip
rush-start = The clock starts when you pick up a disk.
rush-canBringBack = Pause to bring your earlier run back.
rush-restart = New run
rush-end = End this run
rush-bringBack = Bring back your run, { piece-solved } in
rush-cost = −{ $seconds } s

slip-otherDisk = Disk { $best } goes next, so disk { $made } stays put.
slip-againstRound = Disk 1 goes the other way round, to { piece-place }.
slip-wrongBlock =
    { $disks ->
        [1] Disk 2 needs disk 1 { piece-onOtherSide }.
       *[other] Disk 1 goes to the { piece-side }, so that disks 1 to { $disks } end { piece-onOtherSide }.
    }
slip-longerWay = A shorter way takes disk { $best } to { piece-place }.

## For a screen reader

rush-heardSolved = Solved.
rush-heardCost = Slip, { piece-seconds } off.
rush-heardSlip =
    { $left ->
        [one] Slip. The next one ends the run.
       *[other] Slip, { $left } left.
    }
rush-heardMinutes = { piece-minutes } left.
rush-heardSeconds = { piece-seconds } left.
rush-heardStanding = { piece-solved } solved, { piece-seconds } left.
rush-heardUntimedStanding = { piece-solved } solved, { piece-slips } made.

## The result

rush-haltTime = Time is up
rush-haltSlip = The last slip
rush-ended =
    { $solved ->
        [0] None solved
       *[other] { $solved } solved
    }
rush-lastSlip = The last slip, in puzzle { $number }: { $slip }
rush-firstBest = Your first score. Now beat it.
rush-newBest = A new best, beating { $best }.
rush-equalsBest = That equals your best.
rush-standingBest = Your best is { $best }.
rush-slips = Slips
rush-pace = Moves a second
rush-missed = Try these again
rush-retry = Try puzzle { $number } again, { piece-slips }
rush-shared =
    { $form ->
        [untimed] Tower of Hanoi · Rush without the clock
       *[timed] Tower of Hanoi · Rush
    }
    { piece-solved } · { piece-slips } · { $pace } moves a second

## How to play

help-rushRun = Solve as many short puzzles as you can in { piece-minutes }, counted from your first pick-up. They grow longer as you go. The goal is the right peg at first, then any peg, then patterns too.
help-rushSlips = A move that is on no shortest way is a slip. It is taken back and costs { piece-seconds }; a drop that breaks the rules costs nothing. Without the clock, { piece-slips } end the run. There is no hint or undo.
