## Checking a list of moves

check-title = Check a solution
check-field = A program’s output, or one move a line
check-example =
    A -> C
    1-2
    Move disk 1 from C to B
check-longFile = The list is too long to show here.
check-open = Open files
check-drop = Drop one file, or a whole class’s
check-noFiles = That folder has no files.
check-asThat = Check it as that
check-notLoaded = The checker could not be loaded.
check-goalPeg =
    { $side ->
        [left] Left
        [middle] Middle
        [right] Right
       *[numbered] { $peg }
    }
check-goalAny = Any
check-goalOwn = As set
check-run = Check

grade-perfect = Solved in the minimum
grade-solved = Solved
grade-unconfirmed = Unconfirmed
grade-otherPuzzle = Not this puzzle
grade-unfinished = Not solved
grade-wrong = Wrong

question-pegs = It solves the puzzle only if the pegs, from the left, are { $names }.
question-order = It solves the puzzle only if each line names the target peg first.
question-largestFirst = It solves the puzzle only if the biggest disk has the lowest number.
question-number = It solves the puzzle only if the number on line { $line } is not the disk’s number.
question-remark = It solves the puzzle only if line { $line } is not a move. If so, remove that line.
question-move = It solves the puzzle only if line { $line } is a move. If so, write it like the other moves.

answers-title = How to read the moves
answers-needed = Needs your answer
answers-pegs = The pegs’ names, from left to right
answers-order = Which peg does a line name first?
answers-disks = Which disk has the lowest number?
answers-open = Not set
answers-source = Source
answers-target = Target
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
verdict-solvedDetail = { piece-moves }; the minimum is { $minimum }.
verdict-unsolvedDetail =
    { $moves ->
        [one] { $moves } legal move, and { $left } still to go.
       *[other] { $moves } legal moves, and { $left } still to go.
    }
verdict-puzzle = Puzzle { $code }.
verdict-ownPuzzle = The list’s heading names puzzle { $code }, so it was checked against that.
verdict-names = The pegs, from the left, were taken to be { $names }.
verdict-sourceFirst = The first peg on each line was read as the source.
verdict-targetFirst = The first peg on each line was read as the target.
verdict-skipped =
    { $count ->
        [one] No move was read on line { $lines }.
       *[other] No move was read on lines { $lines }.
    }
verdict-skippedMany = No move was read on lines { $lines } and { $more } more.

listForm-movesAndPositions = The positions shown with the moves were not checked.
listForm-positions = The moves were read from the differences between positions.
listForm-table = The columns were read by their header.

diskNumbers-smallestIsOne = The smallest disk was taken to be 1.
diskNumbers-smallestIsZero = The smallest disk was taken to be 0.
diskNumbers-largestIsOne = The largest disk was taken to be 1.
diskNumbers-largestIsZero = The largest disk was taken to be 0.
diskNumbers-notRead = The other number on each line was not read as a disk.

# $rule is the sentence that the board would show.
mistake-illegal = Move { $number }: { $rule }
mistake-wrongDisk = Move { $number }: It names disk { $named }, but disk { $top } is on top.
mistake-notAPeg = Move { $number }: “{ $name }” is no peg.
mistake-alreadySolved = Move { $number }: The puzzle was already solved.

listFault-tooLarge = That is over the limit of { $mostMib } MiB.
listFault-tooManyMoves = That is over the limit of { $most } moves.
listFault-empty = No moves were found. Write one on each line, such as 1-3 or A->C.
listFault-noMoves = “{ $text }” is not a move, and no other line is. Write one on each line, such as 1-3 or A->C.
listFault-unreadable = Line { $line } is not a move: “{ $text }”.
listFault-tooWordy = That has more words and marks than a list of { $most } moves would.
listFault-tooManyFiles = That is over the limit of { $most } files.
listFault-notOpened = It could not be opened. The system reports “{ $cause }”.
listFault-notText = That is not plain text. Save it as UTF-8.
listFault-unclearPegs = Line { $line }, “{ $text }”, does not clearly give two pegs. Print the source and the target of each move.
listFault-pegNames = Give the pegs { $pegs } different names, with commas between them.
listFault-tooManyPegNames = That is over the limit of { $most } sets of names.
listFault-moveOrRemark = Line { $line }, “{ $text }”, could be a move or a remark, and the verdict depends on which. Remove it, or write it like the other moves.
listFault-unclearNames = The names on lines such as { $line }, “{ $text }”, do not make up { $pegs } pegs. Use letters or numbers for the pegs.
listFault-notOneMove = The position at line { $line }, “{ $text }”, is not one move from the one before.
listFault-manyRounds = A second round begins on line { $line }. Leave the rows of one round.
listFault-tooManyDisks = It moves a tower of more than { $most } disks, which is the most that can be checked.

## A whole class

class-checking = Checking the files…
class-summary = { $solved } of { $files } solved
class-unconfirmed = Unconfirmed: { $unconfirmed }
class-notSaved = This table is not saved. Export it before you close or reload the game.
class-name = Name
class-verdict = Verdict
class-moves = Moves
class-fault = First fault
class-noVerdict = No verdict
# $fault is a whole sentence.
class-atLine = Line { $line }. { $fault }
class-export = Export as CSV
class-oneList = Check one list
class-show = Back to the { $files } files
