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
review-detour = Move { $first }
review-cost = +{ piece-moves }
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
practice-ask = This is where it went wrong. Your move.
practice-found = That is the best move. Play on, or go back.
practice-missed = Undo that.
practice-again = Try again

## Mistakes. The last four are followed by a hint's sentence.

# In these two, the peg is where disk 1’s first move goes.
mistake-evenStart = { piece-count } is even, so disk 1 starts on the { piece-side } peg.
mistake-oddStart = { piece-count } is odd, so disk 1 starts on the { piece-side } peg.
mistake-againstRound = Disk 1 went the wrong way round. From the { piece-side } peg it goes to the { piece-otherSide } one.
mistake-wrongBlock =
    { $disks ->
        [1] That parks disk 1 { piece-onSide }, but disk 2 needs it { piece-onOtherSide }.
       *[other] That way ends with disks 1–{ $disks } { piece-onSide }, but disk { $larger } needs them { piece-onOtherSide }.
    }
# "The long way round" is also a chapter's name. The peg is where that disk should stop, and $moves what it saves.
mistake-longWayRound = Take the long way round: disk { $disk } should stop { piece-onSide } first. That saves { piece-moves }.
mistake-instead = Disk 1 goes to the { piece-side }.
mistake-sameDiskTwice = Disk { $disk } moved twice in a row.
mistake-otherWasDue = Disk 1 was already out of the way.
mistake-smallestWasDue = Disk 1 has to move first.
mistake-longerWay = That takes more moves.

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
legend-move = Disk { $disk }, { piece-side } peg to { piece-otherSide }.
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
