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
