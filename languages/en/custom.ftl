## Custom puzzles

custom-pegs = Pegs
custom-rules = Rules
custom-side = Edit
custom-start = Edit start
custom-editGoal = Edit goal
custom-about = Make your own puzzle
custom-goal = Goal
custom-dragHint = Drag any disk to any peg.
# These two follow the one above.
custom-swapHint = Tap a disk twice to swap it with its twin.
custom-turnHint = Tap a stack twice to turn it over.
custom-anyPegHint = Build the whole tower on any peg that is marked as a goal.
custom-minimum =
    { $moves ->
        [0] Already solved. Move a disk.
       *[other] Can be solved in { piece-moves }
    }
custom-noSolution = No solution
custom-noSolutionHint = Turn a stack over, or move a disk.
custom-play = Play
custom-resume = Resume after { piece-moves }
custom-disksDropped =
    { $disks ->
        [one] These rules allow { $most } disks at most, so the biggest is gone.
       *[other] These rules allow { $most } disks at most, so the { $disks } biggest are gone.
    }
custom-pairsDropped = Twins come in { $most } sizes at most, so the bigger disks are gone.
custom-unfinished = Unfinished games
custom-resumeCode = Resume { $code }
custom-copyCode = Copy the code
custom-copyLink = Copy the link
custom-codeField = Have a code?

rules-classic = Classic
rules-cyclic = One way
rules-adjacent = Neighbours
rules-twins = Twins
rules-magnets = Magnets

rulesNote-classic = A disk can move to any peg.
rulesNote-cyclic = A disk moves one peg to the right. The last peg leads back to the first.
rulesNote-adjacent = A disk can only move to the peg next to it.
rulesNote-twins = There are two disks of each size. A disk may sit on its twin.
rulesNote-magnets = Each move turns a disk over. Plus can only touch minus.

preset-startTower = Stack
preset-scatter = Mix
preset-goalLastPeg = Last peg
preset-goalAnyPeg = Any peg

codeFault-noStart = This code does not say where the disks start. Try one like 11111.
codeFault-noGoal = The goal is missing. After the dash, type a position or “any”.
codeFault-raceIncomplete = This race code is incomplete. Ask your friend to send all of it again.
codeFault-raceNewer = This race is from a newer version of the game. Update the game to play it.
codeFault-tooLong = A code can have { $most } characters at most.
codeFault-unknownOption = “{ $option }” is not an option. Use 4pegs, 5pegs, cyclic, adjacent, twins or magnets.
codeFault-conflictingOption = “{ $option }” does not go with an earlier option. Remove one of them.
codeFault-notAPeg = Character { $at }, “{ $character }”, is not a peg. Use 1 to { $pegs }, or A to { $lastLetter }.
codeFault-tooManyDisks = This code has { $disks } disks. These rules allow { $most } at most.
codeFault-goalLength =
    { $start ->
        [one] The start has { $start } disk, but the goal has { $goal }. Give both the same number.
       *[other] The start has { $start } disks, but the goal has { $goal }. Give both the same number.
    }
codeFault-startsSolved = That puzzle is already solved. Change its start or its goal.
codeFault-noSolution = That puzzle has no solution. The magnets get stuck before they reach the goal.
codeFault-halfAPair = Twins need two digits for each size. Give the light disk’s peg, and then the dark disk’s peg.
codeFault-misplacedSwap = Remove the “x” at character { $at }. An “x” can only follow two twins that are on the same peg.
codeFault-noStackNamed = A peg is missing after the “f”. List the pegs whose disks have minus on top.
codeFault-noStackThere = Peg { $peg } has no disks to turn over. Remove it from the list after the “f”.
codeFault-sidesInGoal = Remove the “f” from the goal. Magnets can end either way up.
codeFault-anyPegRefused = Twins and magnets cannot have the goal “any”. Type a position, or leave the goal out.
