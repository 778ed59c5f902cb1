## Custom puzzles

custom-pegs = Pegs
custom-rules = Rules
custom-side = Edit
custom-start = Start
custom-goal = Goal
custom-dragHint = Drag any disk to any peg.
# These two follow the one above.
custom-swapHint = Tap a disk twice to swap it with its twin.
custom-turnHint = Tap a stack twice to turn it over.
custom-anyPegHint = The whole tower, on any peg marked as a goal.
custom-minimum =
    { $moves ->
        [0] It starts solved
       *[other] { piece-moves } at best
    }
custom-noSolution = No solution
custom-noSolutionHint = Turn a stack over, or move a disk.
custom-play = Play
custom-resume = Resume, { piece-moves } in
custom-disksDropped =
    { $disks ->
        [one] These rules allow { $most } disks at most, so the largest is gone.
       *[other] These rules allow { $most } disks at most, so the { $disks } largest are gone.
    }
custom-pairsDropped = Twins come in { $most } sizes at most, so the bigger disks are gone.
custom-unfinished = Unfinished
custom-resumeCode = Resume { $code }
custom-copyCode = Copy the code
custom-copyLink = Copy the link
custom-codeField = Have a code?

rules-classic = Classic
rules-cyclic = Cyclic
rules-adjacent = Adjacent
rules-twins = Twins
rules-magnets = Magnets

rulesNote-classic = To any peg.
rulesNote-cyclic = One peg to the right; the last wraps round to the first.
rulesNote-adjacent = To a neighbouring peg only.
rulesNote-twins = Two disks of each size. A disk may sit on its twin.
rulesNote-magnets = Each move turns a disk over. Plus can only touch minus.

preset-startTower = Tower
preset-scatter = Scatter
preset-goalLastPeg = Last peg
preset-goalAnyPeg = Any peg

codeFault-noStart = A code needs a start position, such as 11111.
codeFault-noGoal = After the dash comes a goal: a position, or “any”.
codeFault-raceIncomplete = This race code is incomplete. Ask your friend to send all of it again.
codeFault-raceNewer = This race is from a newer version of the game. Update the game to play it.
codeFault-tooLong = A code has { $most } characters at most.
codeFault-unknownOption = “{ $option }” is not an option. They are 4pegs, 5pegs, cyclic, adjacent, twins and magnets.
codeFault-conflictingOption = “{ $option }” contradicts an earlier option.
codeFault-notAPeg = Character { $at }, “{ $character }”, is not a peg. Use 1 to { $pegs }, or A to { $lastLetter }.
codeFault-tooManyDisks = That is { $disks } disks; these rules allow { $most } at most.
codeFault-goalLength =
    { $start ->
        [one] The start has { $start } disk and the goal has { $goal }.
       *[other] The start has { $start } disks and the goal has { $goal }.
    }
codeFault-startsSolved = That puzzle starts solved.
codeFault-noSolution = That puzzle has no solution. The magnets get stuck before they reach the goal.
codeFault-halfAPair = Twins need two digits for each size: the light disk’s peg, then the dark one’s.
codeFault-misplacedSwap = Character { $at }, “x”, can only follow a pair of twins that share a peg.
codeFault-noStackNamed = After the “f”, list the pegs whose stacks have minus on top.
codeFault-noStackThere = Peg { $peg } comes after the “f”, but it has no disks to turn over.
codeFault-sidesInGoal = A goal for magnets names only places. Leave out its “f”.
codeFault-anyPegRefused = Twins and magnets cannot have the goal “any”. Give a position, or no goal.
