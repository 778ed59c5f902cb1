piece-moveRange =
    { $length ->
        [1] Move { $first }
       *[other] Moves { $first }–{ $last }
    }
piece-detours =
    { $detours ->
        [one] { $detours } mistake
       *[other] { $detours } mistakes
    }

## Review

review-title = Review
review-unsolved = { piece-moves } · not solved
review-minimal = { piece-moves } · the fewest possible
review-wasteful = { piece-moves } · { $over } extra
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
        [left] { $number }. Disk { $disk } to the left
        [middle] { $number }. Disk { $disk } to the middle
        [right] { $number }. Disk { $disk } to the right
       *[numbered] { $number }. Disk { $disk } to peg { $peg }
    }
review-toGo = { $moves } to go
review-took = took { $time }
review-movesLeft = Moves to go
review-thinking = Thinking time
review-chart = A chart of the moves left after each move. It goes from { $first } to { $last } in { piece-moves }, with { piece-detours }.
review-mapPicture =
    { $detours ->
        [0] A map of every position. You took the shortest way.
       *[other] A map of every position. You made { piece-detours }. This screen lists them.
    }
review-zoomIn = Zoom in
review-zoomOut = Zoom out
review-detours = Mistakes
review-detour = At move { $first }
review-cost = +{ piece-moves }
review-more = Show more ({ $hidden })
review-tryIt = Try from here
review-showMe = Show me
review-perfect = No extra moves!
review-perfectBody = Nobody can do it in fewer moves.
review-soFar = You have made no mistake so far.
review-slowest = Your slowest moves
review-stretch = { piece-moveRange } · { $time }

leg-shortest = Shortest way
leg-detour = Mistake
leg-back = Back on track

practice-title = Practice
practice-detail = This game does not count
practice-ask = You made a mistake here. Can you find a better move?
practice-found = That is the best move! Keep playing, or go back.
practice-missed = Press Undo and try again.
practice-again = Try again

## Mistakes. The last four are followed by a hint's sentence.

# The side is where the smallest disk goes first.
mistake-start = With { piece-disks }, move the smallest to the { piece-side } first.
mistake-againstRound = The smallest disk went the wrong way. Move it from the { piece-side } to the { piece-otherSide }.
mistake-wrongBlock =
    { $disks ->
        [1] Disk 1 would be in the way { piece-onSide }. Move it to the { piece-otherSide }, so that disk 2 can move.
       *[other] That leads disks 1–{ $disks } to the { piece-side }. Disk { $larger } needs them { piece-onOtherSide }.
    }
# "The long way round" is also a chapter's name. The peg is where that disk should stop, and $moves what it saves.
mistake-longWayRound = Take the long way round. Let disk { $disk } stop { piece-onSide } first. That saves { piece-moves }.
mistake-instead = Move disk 1 to the { piece-side }.
mistake-sameDiskTwice = Disk { $disk } moved twice in a row.
mistake-otherWasDue = Disk 1 was already out of the way.
mistake-smallestWasDue = Disk 1 has to move first.
mistake-longerWay = There is a shorter way.

## The legend

legend-title = The legend
legend-about = Priests move 64 golden disks
legend-open = See the 64 disks
legend-field = Move number
legend-scrubber = Moves made. Each step doubles them.
legend-start = The start
legend-priests = The priests today
legend-end = The end
legend-pace = Time so far, at one move a second
legend-noTime = no time
legend-ended = The tower is finished, and so the world ends.
legend-priestsAreHere = Priests who started in 1883 would only be this far today.
legend-moved =
    { $disks ->
        [0] No disk has moved yet.
        [one] { $disks } of the 64 disks has moved.
       *[other] { $disks } of the 64 disks have moved.
    }
legend-move = Disk { $disk } goes from the { piece-side } to the { piece-otherSide }.
legend-stack = { piece-disks } { piece-onSide }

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
numberFault-notADigit = Type a whole number, without “{ $character }”.
