## The Journey's screen

journey-detail = Lessons, and puzzles with a trick
journey-count = { $done } of { $steps }
journey-aside = Taller towers
journey-practice = More practice
journey-curious = For the curious
journey-next = Next
journey-begun = Started
journey-done = Done
journey-starred = Star won
journey-about =
    { $chapter ->
       *[method] Four short lessons
        [road] Work up to eight disks
        [scattered] Plan from the biggest disk
        [patterns] Build the picture
        [longWay] An extra move can save many
        [neighbours] One peg at a time
        [oneWay] Follow the arrows
        [fourthPeg] Use the extra peg well
        [twins] Light and dark, in pairs
        [magnets] Plus must meet minus
        [recursion] How a computer solves it
    }
journey-idea =
    { $chapter ->
       *[method] To move a tower, first move the smaller disks out of the way. Then move the biggest disk.
        [road] Move disk 1, then a different disk, then disk 1 again. Always move disk 1 in the same direction.
        [scattered] Find the biggest disk that is not in place. Move the smaller disks out of its way.
        [patterns] Match the goal picture. Put the biggest disk in place first, then the next biggest.
        [longWay] Sometimes the biggest disk should stop on another peg first. That one extra move can save many.
        [neighbours] A disk can only move to the peg next to it. It cannot jump over the middle.
        [oneWay] Follow the arrows. The last peg leads back to the first.
        [fourthPeg] Park the top disks on a spare peg. Then move the rest with the other pegs. How many should you park?
        [twins] A disk may sit on its twin. When both move straight to another peg, they swap order.
        [magnets] Each move turns a disk over. Plus can only touch minus, so check which side will land.
        [recursion] To move a tower, move a smaller tower twice.
    }

## A step on the board

journey-puzzle = Puzzle { $number }
# Follows the first hint of a try.
journey-hintCost = Try with no hint to earn the star.
journey-takenBack = The coach took that move back.
journey-startOver = Start the lesson over
journey-round = Now move the smallest disk from the { piece-side } to the { piece-otherSide }.
journey-other = Now move a different disk. Only one can move.
journey-watched = The coach will take back any extra move.
journey-firstMilestone = First, get disk { $next } to the goal.
journey-milestone = Disk { $home } is in place! Next is disk { $next }.

## Its result

journey-passed = You did it!
journey-star = You won the star! You made no mistakes and needed no help.
journey-noStar =
    { $flaw ->
       *[moves] Solve it in { piece-moves } to earn the star.
        [correction] Solve it with no mistakes to earn the star.
        [help] Solve it with no hint to earn the star.
        [undo] Solve it without Undo to earn the star.
        [earlierTask] Do every part with no mistake, hint or Undo to earn the star.
    }
journey-firstMistake = Look at move { $number }
journey-trick = The trick
# Heads a small clue, for a player who took more moves than the minimum.
journey-nudge = A clue for your next try
journey-showTrick = Show the trick
journey-watch = Watch it
# A button with a picture of the board, which goes to that point of the replay.
journey-keyPosition = After move { $number }
journey-onTo = Next: { $step }
journey-toMap = Back to the Journey
welcome-title = Learn to play
welcome-next = Play level 1

## Lessons

lesson-ask =
    { $lesson ->
       *[1]
            { $task ->
               *[1] Move both disks to the peg on the right. To start, tap the small disk, and then tap the middle peg.
                [2] Now try three disks. First move the top two to the middle. Then disk 3 can go to the right.
            }
        [2]
            { $task ->
               *[1] The top three disks make a small tower. Move that tower to the middle, one disk at a time.
                [2] Now disk 4 has room. Move it to the right.
                [3] Move the small tower again. This time, build it on disk 4.
                [4] Now do all three steps yourself. Start by moving disk 1 to the middle.
            }
        [3]
            { $task ->
               *[1] Move disk 1, then a different disk, then disk 1 again. The arrows show where disk 1 goes.
                [2] With 4 disks, the arrows point the other way. Move the smallest to the middle first.
                [3] Now try 5 disks with no arrows. Is 5 odd or even? Where should the smallest go first?
            }
        [4]
            { $task ->
               *[1] These are mixed up. Where does the biggest disk need to go? Follow the plan to get it there.
                [2] Your turn! Disk 5 is in place. Where does disk 4 need to go?
            }
        [5]
            { $task ->
               *[1] For programmers: this function calls itself. Step through it to watch it work.
                [2] Now you are the computer. Make the move that the newest call asks for.
            }
    }
# Takes the place of the very first instruction, once a disk has moved.
lesson-sizeRule = Never put a disk on a smaller one. Keep going until both are on the peg on the right.
lesson-learnt =
    { $lesson ->
       *[1]
            { $task ->
               *[1] Move one disk at a time. Never put a disk on a smaller one. Those are all the rules!
                [2] The biggest disk can only move when the others are out of its way.
            }
        [2]
            { $task ->
               *[1] A tower of three takes 7 moves, whichever peg it goes to.
                [2] The biggest disk only has to move once.
                [3] You moved the small tower, the big disk, and the small tower again. That is 7 + 1 + 7 = 15 moves.
                [4] Every tower works like this. Move the small tower, then the big disk, then the small tower again.
            }
        [3]
            { $task ->
               *[1] With an odd number of disks, move the smallest to the right first.
                [2] With an even number of disks, move the smallest to the middle first.
                [3] This rhythm solves a tower of any size in the fewest moves.
            }
        [4]
            { $task ->
               *[1] Find the biggest disk that is not in place. Move the smaller ones out of its way. Then do the same again.
                [2] This works however the disks are mixed up. Try it on the daily puzzle!
            }
        [5]
            { $task ->
               *[1] Each call asks another call to move a smaller tower. It stops when no disks are left.
                [2] These five lines solve any tower. A function that calls itself is called recursive.
            }
    }
lesson-detail = Lesson { $lesson } · part { $task } of { $tasks }
lesson-callStack = Call stack
# `move` is the name of the function in the listing beside it.
lesson-call = move({ $disks }, { piece-side }, { piece-otherSide }, { $spare })
lesson-spare = { piece-side }
# $doing is one of the statements below.
lesson-newestCall = { lesson-call }: { $doing }.
lesson-done = Lesson { $lesson } done!
lesson-continue = Continue

statement-enter = starting
statement-return = nothing to move
statement-clear = making room
statement-carry = move disk { $disks }
statement-follow = building on top
