piece-moveRange =
    { $length ->
        [1] Move { $first }
       *[other] Moves { $first }–{ $last }
    }
piece-detours =
    { $detours ->
        [one] { $detours } detour
       *[other] { $detours } detours
    }

## Review

review-title = Review
review-unsolved = { piece-moves } · not solved
review-minimal = { piece-moves } · the minimum
review-wasteful = { piece-moves } · { $over } too many
review-copyMoves = Copy the moves
review-show = Show
review-board = Board
review-map = Map
review-scrubber = Moves made
review-play = Play
review-pause = Pause
review-previous = Previous move
review-next = Next move
review-start = The start
review-move =
    { $side ->
        [left] { $number }. Disk { $disk } to left
        [middle] { $number }. Disk { $disk } to middle
        [right] { $number }. Disk { $disk } to right
       *[numbered] { $number }. Disk { $disk } to peg { $peg }
    }
review-toGo = { $moves } to go
review-took = took { $time }
review-movesLeft = Moves left
review-thinking = Thinking time
review-chart = Moves left against moves made: from { $first } to { $last } over { piece-moves }, with { piece-detours }.
review-mapPicture =
    { $detours ->
        [0] A map of every position. Your path keeps to a shortest one.
       *[other] A map of every position. Your path has { piece-detours }, listed on this screen.
    }
review-zoomIn = Zoom in
review-zoomOut = Zoom out
review-detours = Detours
review-detour = { piece-moveRange } went astray
review-challenge = That cost { piece-moves }. Find a better move.
review-more = Show more ({ $hidden })
review-tryIt = Try from here
review-showMe = Show me
review-perfect = Not a move wasted
review-perfectBody = Nobody can do it in fewer.
review-soFar = Every move so far is a best one.
review-slowest = Where the time went
review-stretch = { piece-moveRange } · { $time }

leg-shortest = Shortest
leg-detour = Detour
leg-back = Way back

practice-title = Practice
practice-detail = Nothing is recorded
practice-ask = Find the better move.
practice-found = That is the better move. Play on, or go back to the review.
practice-missed = That one costs moves too. Undo, and look again.
practice-again = Try again
practice-leave = Back to the review

## Lessons

learn-done = Done

lesson-title =
    { $lesson ->
       *[1] The rules
        [2] Blocks
        [3] The rhythm
        [4] Scattered disks
        [5] Recursion
    }
lesson-about =
    { $lesson ->
       *[1] Two disks, then three
        [2] Why each disk doubles the work
        [3] Never think about a full tower again
        [4] Largest disk first
        [5] The whole solution in five lines
    }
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
               *[1] Press Step, and watch the function call itself.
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
               *[1] Where must the largest go? The rest gather on the third peg. Repeat.
                [2] That works from any position: the daily, or a game gone wrong.
            }
        [5]
            { $task ->
               *[1] Each call hands a smaller tower to another, until none is left.
                [2] Five lines solve any tower. That is recursion.
            }
    }
lesson-detail = Lesson { $lesson } · { $task } of { $tasks }
lesson-astray = That move was not needed. Undo it.
lesson-smallestNext = Now move disk 1.
lesson-otherNext = Now make the only move that leaves disk 1 alone.
lesson-circuit =
    { $side ->
        [middle] Disk 1: left → middle → right → left
       *[right] Disk 1: left → right → middle → left
    }
lesson-callStack = Call stack
lesson-call = move({ $disks }, { piece-side }, { piece-otherSide })
lesson-newestCall = { lesson-call }: carry disk { $disks }.
lesson-failed = Nearly
lesson-failedBody = This one asks for no wasted moves.
lesson-passed = Well done
lesson-done = Lesson { $lesson } done
lesson-again = Try again
lesson-continue = Continue
lesson-next = Next lesson
lesson-finish = Finish
lesson-leave = Stop here

statement-clear = clearing the way
statement-carry = carry disk { $disks }
statement-follow = stacking back

## The legend

legend-title = The legend
legend-about = 64 golden disks
legend-open = See the 64 disks
legend-field = Move number
legend-scrubber = Moves made, doubling with each step
legend-start = The start
legend-priests = The priests today
legend-end = The end
legend-pace = At one move a second
legend-noTime = no time
legend-ended = The tower stands on the right, and the world ends.
legend-priestsAreHere = Priests who began in 1883 are here now.
legend-moved =
    { $disks ->
        [0] No disk has moved yet.
        [one] { $disks } of the 64 disks has moved.
       *[other] { $disks } of the 64 disks have moved.
    }
legend-stack = { piece-disks } on the { piece-side } peg

span-years =
    { $count ->
        [one] { $count } year
       *[other] { $count } years
    }
span-days =
    { $count ->
        [one] { $count } day
       *[other] { $count } days
    }
span-hours =
    { $count ->
        [one] { $count } hour
       *[other] { $count } hours
    }
span-minutes =
    { $count ->
        [one] { $count } minute
       *[other] { $count } minutes
    }
span-seconds =
    { $count ->
        [one] { $count } second
       *[other] { $count } seconds
    }

numberFault-empty = Type the number of a move.
numberFault-tooLarge = The last move is { $most }.
numberFault-notADigit = “{ $character }” is not part of a whole number.
