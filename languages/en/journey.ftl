## The Journey's screen

journey-detail = From two disks to five pegs
journey-count = { $done } of { $steps }
journey-aside = On the side
journey-practice = More practice
journey-curious = For the curious
journey-next = Next
journey-begun = Begun
journey-done = Done
journey-starred = Starred
journey-about =
    { $chapter ->
       *[method] Four short lessons
        [road] With help that fades
        [scattered] Largest disk first
        [patterns] Build the picture
        [longWay] Once, or twice?
        [neighbours] One peg at a time
        [oneWay] No turning back
        [fourthPeg] Where to split the tower
        [twins] Light and dark, in pairs
        [magnets] Plus must meet minus
        [recursion] The whole solution in five lines
    }
journey-idea =
    { $chapter ->
       *[method] To move a tower, move the smaller tower aside. Then the largest disk can cross.
        [road] Disk 1 goes every other turn, always the same way round. Keep that up, and any tower falls into place.
        [scattered] Find the largest disk that is not home. All smaller ones must first gather on the spare peg.
        [patterns] Build the picture from its largest disk up. Once that one is placed, forget it.
        [longWay] The largest disk may stop on the spare peg. That costs one move, and sometimes saves many.
        [neighbours] A disk moves only to the next peg. So everything crosses the middle.
        [oneWay] Disks move only to the right, and from there round to the left. One step on and two steps on are different jobs.
        [fourthPeg] Park the top disks on a spare peg, and move the rest on the other three. The art is how many to park.
        [twins] A disk may sit on its twin. When both move straight to another peg, they swap order.
        [magnets] Each move turns a disk over. Plus can only touch minus, so a disk must arrive the right way up.
        [recursion] A tower is a smaller tower, moved twice.
    }

## A step on the board

journey-puzzle = Puzzle { $number }
journey-hintCost = no star
journey-takenBack = Taken back.
journey-startOver = Start the lesson over
journey-round = Disk 1’s turn. It goes round, from the { piece-side } peg to the { piece-otherSide } one.
journey-other = Now the only move that leaves disk 1 alone.
journey-watched = Slips are taken back.
journey-firstMilestone = First, bring disk { $next } home.
journey-milestone = Disk { $home } is home. Next: disk { $next }.

## Its result

journey-passed = Well done
journey-star = The minimum, with no hint, undo or slip.
journey-noStar =
    { $flaw ->
       *[moves] No star: it can be done in fewer moves.
        [correction] No star: a slip was taken back.
        [help] No star: you used a hint.
        [undo] No star: you used Undo.
        [earlierTask] No star: an earlier task had a hint, undo or slip.
    }
journey-firstMistake = The first slip: move { $number }
journey-trick = The trick
# Heads a small clue, for a player who took more moves than the minimum.
journey-nudge = A clue for your next try
journey-showTrick = Show the trick
journey-watch = Watch it
# A button with a picture of the board, which goes to that point of the replay.
journey-keyPosition = After move { $number }
journey-onTo = Next: { $step }
journey-toMap = Back to the Journey

## Lessons

lesson-ask =
    { $lesson ->
       *[1]
            { $task ->
               *[1] Bring both disks to the right peg. Tap a peg to pick up, and another to drop.
                [2] Now three. Park the top two in the middle, so that disk 3 can cross.
            }
        [2]
            { $task ->
               *[1] See disks 1–3 as one block. Move it to the middle peg.
                [2] The way is clear. Move disk 4.
                [3] Move the same block again, onto disk 4.
                [4] Block, disk, block, without a wasted move. Start with disk 1 to the middle.
            }
        [3]
            { $task ->
               *[1] Disk 1 moves every other turn, always the same way round.
                [2] With an even number of disks, it circles the other way.
                [3] Five disks, on your own. Odd or even?
            }
        [4]
            { $task ->
               *[1] The rhythm fails here. Reason from the largest disk down.
                [2] Your turn. Where must disk 5 go, and so where must disk 4?
            }
        [5]
            { $task ->
               *[1] Step by call or by move, and watch the function call itself.
                [2] You are the computer. Make the move that the newest call asks for.
            }
    }
lesson-learnt =
    { $lesson ->
       *[1]
            { $task ->
               *[1] One disk at a time, and never a big one on a small one. That is all.
                [2] The largest disk crosses only when the rest are out of its way.
            }
        [2]
            { $task ->
               *[1] A block of three takes 7 moves, wherever it goes.
                [2] That is the only move it ever needs.
                [3] Block, disk, block: 7 + 1 + 7 = 15. Each disk doubles the work and adds one.
                [4] Any tower is a smaller tower moved twice.
            }
        [3]
            { $task ->
               *[1] With an odd number of disks, disk 1 starts by going right.
                [2] Even: to the middle first. Odd: to the right first.
                [3] That rhythm solves eight disks, or sixty-four, without a wasted move.
            }
        [4]
            { $task ->
               *[1] Where must the largest go? The rest gather on the spare peg. Repeat.
                [2] That works from any position: the daily, or a game gone wrong.
            }
        [5]
            { $task ->
               *[1] Each call hands a smaller tower to another, until none is left.
                [2] Five lines solve any tower. That is recursion.
            }
    }
lesson-detail = Lesson { $lesson } · { $task } of { $tasks }
lesson-callStack = Call stack
# `move` is the name of the function in the listing beside it.
lesson-call = move({ $disks }, { piece-side }, { piece-otherSide }, { $spare })
lesson-spare = { piece-side }
# $doing is one of the statements below.
lesson-newestCall = { lesson-call }: { $doing }.
lesson-done = Lesson { $lesson } done
lesson-continue = Continue

statement-enter = begins
statement-return = nothing to move
statement-clear = clearing the way
statement-carry = carry disk { $disks }
statement-follow = stacking back

