## Checking a list of moves

check-title = Check a solution
check-field = Paste or type the moves
check-codeField = Or a puzzle code
check-example =
    A -> C
    1-2
    Move disk 1 from C to B
check-longFile = The list is too long to show here.
check-open = Open files
check-drop = Drop one file, or the files of a whole class
check-noFiles = That folder has no files.
check-asThat = Check it as that puzzle
check-notLoaded = The checker could not be loaded.
check-goalPeg =
    { $side ->
        [left] Left
        [middle] Middle
        [right] Right
       *[numbered] { $peg }
    }
check-goalAny = Any
check-goalOwn = As in the code
check-run = Check

grade-perfect = Solved in the fewest moves
grade-solved = Solved
grade-unconfirmed = Needs your answer
grade-otherPuzzle = Solves a different puzzle
grade-unfinished = Not solved
grade-wrong = Wrong

question-pegs = It solves the puzzle only if the pegs, from the left, are { $names }.
question-order = It solves the puzzle only if each line first names the peg that the disk goes to.
question-largestFirst = It solves the puzzle only if the biggest disk has the lowest number.
question-number = It solves the puzzle only if the number on line { $line } is not the disk’s number.
question-remark = It solves the puzzle only if line { $line } is not a move. If so, remove that line.
question-move = It solves the puzzle only if line { $line } is a move. If so, write it like the other moves.

answers-title = How to read the moves
answers-needed = Needs your answer
answers-pegs = The pegs’ names, from left to right
answers-order = In a move like “A C”, does the disk go from A, or to A?
answers-disks = Which disk has the lowest number?
answers-open = Not set
answers-source = From
answers-target = To
answers-smallest = Smallest
answers-biggest = Biggest
answers-ignored = Ignore

verdict-wrong = Wrong at line { $line }
verdict-boardBefore = The board before line { $line }
verdict-otherTower =
    { $kind ->
        [perfect] It is a perfect solution for { piece-disks }, ending on { piece-peg }.
       *[longer] It is a solution for { piece-disks }, ending on { piece-peg }.
    }
verdict-otherPuzzle =
    { $kind ->
        [perfect] It is a perfect solution of puzzle { $code }.
       *[longer] It is a solution of puzzle { $code }.
    }
verdict-solvedDetail = It takes { piece-moves }. The fewest possible is { $minimum }.
verdict-unsolvedDetail =
    { $moves ->
        [one] It makes { $moves } legal move. It needs { $left } more to finish.
       *[other] It makes { $moves } legal moves. It needs { $left } more to finish.
    }
verdict-puzzle = Puzzle { $code }.
verdict-ownPuzzle = The list’s heading names puzzle { $code }, so it was checked against that.
verdict-names = The pegs, from the left, were read as { $names }.
verdict-sourceFirst = Each line was read as “from, to”.
verdict-targetFirst = Each line was read as “to, from”.
verdict-skipped =
    { $count ->
        [one] No move was read on line { $lines }.
       *[other] No move was read on lines { $lines }.
    }
verdict-skippedMany = No move was read on lines { $lines } and { $more } more.

listForm-movesAndPositions = The positions shown with the moves were not checked.
listForm-positions = The moves were read from the differences between positions.
listForm-table = The columns were read by their header.

diskNumbers-smallestIsOne = Disk 1 was read as the smallest.
diskNumbers-smallestIsZero = Disk 0 was read as the smallest.
diskNumbers-largestIsOne = Disk 1 was read as the biggest.
diskNumbers-largestIsZero = Disk 0 was read as the biggest.
diskNumbers-notRead = The other number on each line was not read as a disk.

# $rule is the sentence that the board would show.
mistake-illegal = Move { $number }: { $rule }
mistake-wrongDisk = Move { $number }: It names disk { $named }, but disk { $top } is on top.
mistake-notAPeg = Move { $number }: “{ $name }” is not a peg.
mistake-alreadySolved = Move { $number }: The puzzle was already solved.

listFault-tooLarge = That is too big. The limit is { $mostMib } MiB.
listFault-tooManyMoves = That has too many moves. The limit is { $most }.
listFault-empty = No moves were found. Write one on each line, such as 1-3 or A->C.
listFault-noMoves = No line is a move. For example, “{ $text }” is not. Write one move on each line, such as 1-3 or A->C.
listFault-unreadable = Line { $line } is not a move: “{ $text }”.
listFault-tooWordy = That text is too long for a list of { $most } moves.
listFault-tooManyFiles = That is too many files. The limit is { $most }.
listFault-notOpened = It could not be opened. The system reports “{ $cause }”.
listFault-notText = That is not plain text. Save it as UTF-8.
listFault-unclearPegs = Line { $line }, “{ $text }”, does not clearly give two pegs. Print where each move comes from and where it goes.
listFault-pegNames = Give the pegs { $pegs } different names, with commas between them.
listFault-tooManyPegNames = That is too many sets of names. The limit is { $most }.
listFault-moveOrRemark = Line { $line }, “{ $text }”, could be a move or a remark. Remove it, or write it like the other moves.
listFault-unclearNames = The checker cannot find { $pegs } pegs in lines such as line { $line }, “{ $text }”. Use letters or numbers for the pegs.
listFault-notOneMove = The position at line { $line }, “{ $text }”, is not one move from the one before.
listFault-manyRounds = A second game begins on line { $line }. Keep only the rows of one game.
listFault-tooManyDisks = That tower is too tall. The checker takes { $most } disks at most.

## A whole class

class-checking = Checking the files…
class-summary = { $solved } of { $files } solved
class-unconfirmed = Files that need your answer: { $unconfirmed }
class-notSaved = This table is not saved. Export it before you close or reload the game.
class-name = Name
class-verdict = Result
class-moves = Moves
class-fault = First mistake
class-noVerdict = Could not be checked
# $fault is a whole sentence.
class-atLine = Line { $line }. { $fault }
class-export = Export as CSV
class-oneList = Check one solution
class-show = Back to the { $files } files
