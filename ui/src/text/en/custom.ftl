## Custom puzzles

custom-pegs = Pegs
custom-movement = Movement
custom-side = Edit
custom-start = Start
custom-goal = Goal
custom-dragHint = Drag any disk to any peg.
custom-anyPegHint = The whole tower, on any peg marked as a goal.
custom-minimum =
    { $moves ->
        [0] It starts solved
       *[other] { piece-moves } at best
    }
custom-play = Play
custom-resume = Resume, { piece-moves } in
custom-disksDropped =
    { $disks ->
        [one] These rules allow { $most } disks at most, so the largest is gone.
       *[other] These rules allow { $most } disks at most, so the { $disks } largest are gone.
    }
custom-unfinished = Unfinished
custom-resumeCode = Resume { $code }
custom-copyCode = Copy the code
custom-copyLink = Copy the link
custom-codeField = Have a code?

movement-classic = Classic
movement-cyclic = Cyclic
movement-adjacent = Adjacent

movementNote-classic = To any peg.
movementNote-cyclic = One peg to the right; the last wraps round to the first.
movementNote-adjacent = To a neighbouring peg only.

preset-startTower = Tower
preset-scatter = Scatter
preset-goalLastPeg = Last peg
preset-goalAnyPeg = Any peg

codeFault-noStart = A code needs a start position, such as 11111.
codeFault-noGoal = After the dash comes a goal: a position, or “any”.
codeFault-tooLong = A code has { $most } characters at most.
codeFault-unknownOption = “{ $option }” is not an option. They are 4pegs, 5pegs, cyclic and adjacent.
codeFault-conflictingOption = “{ $option }” contradicts an earlier option.
codeFault-notAPeg = Character { $at }, “{ $character }”, is not a peg. Use 1 to { $pegs }, or A to { $lastLetter }.
codeFault-tooManyDisks = That is { $disks } disks; these rules allow { $most } at most.
codeFault-goalLength =
    { $start ->
        [one] The start has { $start } disk and the goal has { $goal }.
       *[other] The start has { $start } disks and the goal has { $goal }.
    }
codeFault-startsSolved = That puzzle starts solved.

## Checking a list of moves

check-title = Check a solution
check-field = One move a line
check-example =
    A -> C
    1-2
    Move disk 1 from C to B
check-longFile = The list is too long to show here.
check-open = Open a file
check-run = Check

verdict-wrong = Wrong at line { $line }
verdict-unsolved = Not solved
verdict-perfect = Solved in the minimum
verdict-solved = Solved
verdict-solvedDetail = { piece-moves }; the minimum is { $minimum }.
verdict-unsolvedDetail =
    { $moves ->
        [one] { $moves } legal move, and { $left } still to go.
       *[other] { $moves } legal moves, and { $left } still to go.
    }
verdict-puzzle = Puzzle { $code }.
verdict-countedFrom = Pegs were taken to count from { $first }.
verdict-skipped =
    { $count ->
        [one] No move was read on line { $lines }.
       *[other] No move was read on lines { $lines }.
    }
verdict-skippedMany = No move was read on lines { $lines } and { $more } more.

# $rule is the sentence that the board would show.
mistake-illegal = Move { $number }: { $rule }
mistake-wrongDisk = Move { $number }: It names disk { $named }, but disk { $top } is on top.
mistake-alreadySolved = Move { $number }: The puzzle was already solved.

listFault-tooLarge = That is over the limit of { $mostMib } MiB.
listFault-tooManyMoves = That is over the limit of { $most } moves.
listFault-empty = No moves were found. Write one on each line, such as 1-3 or A->C.
listFault-noMoves = “{ $text }” is not a move, and no other line is. Write one on each line, such as 1-3 or A->C.
listFault-unreadable = Line { $line } is not a move: “{ $text }”.
listFault-mixedCounting = Line { $zeroLine } has a peg 0 and line { $lastLine } a peg { $last }, so the pegs count from neither 0 nor 1.
listFault-eitherCounting = These moves are legal whether pegs count from 0 or from 1, and mean different things. Use letters for the pegs.
listFault-noMiddle = Line { $line } names the middle peg, which is unclear with { $pegs } pegs. Use numbers or letters.
