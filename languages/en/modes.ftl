piece-points =
    { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
piece-stars =
    { $stars ->
        [one] { $stars } star
       *[other] { $stars } stars
    }
piece-count =
    { $disks ->
        [1] One
        [2] Two
        [3] Three
        [4] Four
        [5] Five
        [6] Six
        [7] Seven
        [8] Eight
        [9] Nine
       *[10] Ten
    }
piece-hints =
    { $hints ->
        [0] no hints
        [one] { $hints } hint
       *[other] { $hints } hints
    }

## Everywhere

common-back = Back
common-home = Home
common-close = Close
common-cancel = Cancel
common-copied = Copied
common-copyFailed = Could not copy
common-working = Working…
common-newer = Newer
common-older = Older
common-page = { $page } of { $pages }
common-stars = { $stars } of 3 stars
common-disks = Disks
common-moreDisks = One disk more
common-fewerDisks = One disk fewer

# How a language joins two whole sentences, two items of a run such as "1, 2, 3", and two clauses.
join-sentences = { $first } { $second }
join-items = { $first }, { $second }
join-clauses = { $first }; { $second }

time-seconds = { $seconds } s
time-minutes = { $minutes } min
time-hours = { $hours } h { $minutes } min

## The home screen

home-title = Tower of Hanoi
home-nextStep = Next: { $step }
home-journeyDone = All done
home-menu = Menu
# $name is whatever a player typed. The last is for a player who has typed none.
players-change = { $name } is playing. Change player
players-playing = { $name } is playing.
players-unnamed = Player { $number }
custom-title = Custom
help-title = How to play
settings-title = Settings
home-offer = New here? Learn in a minute
home-declineOffer = No lesson, thanks
home-play = Play
home-resume = Resume
# What a screen reader calls a mode's main button.
home-action = { $action }: { $mode }

## Rush on the home screen

piece-minutes =
    { $minutes ->
        [one] { $minutes } minute
       *[other] { $minutes } minutes
    }
rush-title = Rush
rush-length = { piece-minutes }
rush-yourBest = Best { $best }
rush-unfinished = Run waiting

## The Journey's names

journey-title = Journey
journey-chapter =
    { $chapter ->
       *[method] The method
        [road] The road to eight
        [scattered] Scattered
        [patterns] Patterns
        [longWay] The long way round
        [neighbours] Neighbours
        [oneWay] One way round
        [fourthPeg] The fourth peg
        [twins] Twins
        [magnets] Magnets
        [recursion] Recursion
    }
journey-help =
    { $help ->
        [guided] Guided
        [watched] Watched
       *[alone] Alone
    }
journey-tower = { piece-count } disks
journey-towerStep = { journey-tower } · { journey-help }
journey-puzzleStep = { journey-chapter } { $number }
# The names of the main puzzles. Each is short and playful: find one that works in your language.
name-scattered =
    { $number ->
       *[1] Clear the way
        [2] Room to cross
        [4] So near
        [6] Head start
    }
name-patterns =
    { $number ->
       *[1] Spread out
        [2] There and back
        [3] Moving house
        [4] The mirror
    }
name-longWay =
    { $number ->
       *[1] Side step
        [2] After you
        [3] Straight on
        [4] One step back
        [5] Close call
        [6] The giant’s back
        [7] By a whisker
        [8] Tempting
        [9] Steady hands
        [10] The scenic route
    }
name-twins =
    { $number ->
       *[1] Two of a kind
        [2] Trading places
        [3] Musical chairs
        [4] Good manners
        [5] Just as it was
        [6] Zebra
        [7] Day and night
        [8] Meet me halfway
        [9] A day out
        [10] While you can
        [11] The staircase
        [12] Going back for you
    }
name-fourthPeg =
    { $number ->
       *[1] A peg each
        [2] Parking space
        [3] Two and two
        [4] Half and half
        [5] Make room
        [6] Three off the top
        [7] The zip
        [8] Already parked
        [9] Mixed company
        [10] High five
    }
name-magnets =
    { $number ->
       *[1] Opposites
        [2] False start
        [3] Stepping stone
        [4] Ready and waiting
        [5] Good timing
        [6] One short step
        [7] The magnet tower
        [8] Out of the way
        [9] The relay
        [10] Slow and sure
        [11] Nearly there
        [12] The great magnet
    }
name-neighbours =
    { $number ->
       *[1] Next door
        [2] Back and forth
        [7] The grand tour
    }
name-oneWay =
    { $number ->
       *[1] Round we go
        [2] Two stops
        [5] Full circle
    }
lesson-title =
    { $lesson ->
       *[1] The rules
        [2] Blocks
        [3] The rhythm
        [4] Largest first
        [5] Recursion
    }

## Results

result-perfect = Perfect
result-perfectTower =
    { $disks ->
        [3] Perfect three
        [4] Perfect four
        [5] Perfect five
        [6] Perfect six
        [7] Perfect seven
        [8] Perfect eight
        [9] Perfect nine
        [10] Perfect ten
       *[other] Perfect
    }
result-firstPerfect = Your first perfect tower of { $disks }, for your shelf.
result-solved = Solved
result-moves = Moves
result-minimum = Minimum
result-time = Time
result-again = Play again
result-againShort = Again
result-review = Review

## Free play

free-title = Free play
free-soFar = { piece-moves } so far
free-best = Your best: { piece-moves }, { $time }
free-noBest = No score, no hurry
free-hintCost = No new best
free-helped =
    { $help ->
        [solve] You used Solve, so this does not count as a personal best.
       *[hint] You used a hint, so this does not count as a personal best.
    }
free-firstPerfect =
    { $disks ->
        [3] Your first. It now stands on your shelf, in Records.
        [8] Your first, and the very tower of the 1883 toy.
        [10] Your first, and there is none taller.
       *[other] Your first. It now stands on your shelf.
    }
free-firstBest = A new personal best.
free-newBest = A new personal best, beating { piece-moves }, { $time }.
free-standingBest = Your best is { piece-moves }, { $time }.
free-more = Try { piece-disks }

speed-split = Disk { $disk } home
speed-gap = { $gap } s
speed-average = Average of { $rounds }
speed-best = Best { $time }
speed-newBest = A new best

## A race on the home screen. A race code may have no name.

race-against = Racing { $name }
race-againstFriend = Racing a friend

## The campaign

campaign-title = Campaign
campaign-startOver = Start over
campaign-startOverTitle = Start over?
campaign-startOverBody = You go from level { $level } back to level 1, and give up { piece-points }.
campaign-startOverFirst = You begin level 1 again with no hint, and can win all 3 stars.
campaign-restart = Restart level
campaign-level = Level { $level }
campaign-inProgress = Level { $level } of { $levels } · { piece-points }
campaign-unplayed = { $levels } levels, scored
campaign-topScore = Top score: { $score }
campaign-score = Score
campaign-speedBonus = Speed +{ $bonus }
campaign-starsOf = { $stars } of { $most } stars
campaign-limit = { piece-stars } within { $moves }
campaign-noLimit = 1 star for finishing
campaign-hintCap = { piece-stars } at most
campaign-won = Level { $level } complete
campaign-played = { piece-moves } in { $time }.
campaign-fewest = The fewest moves possible.
campaign-fewestWithHint = The fewest moves possible. Without a hint, that is 3 stars.
campaign-hintStays = The hint still counts after Again.
campaign-againCost = Gives this up
campaign-nextStar = The next star needed { $needed } moves: { piece-moves } fewer.
campaign-nextStarWithoutHint = The next star needed { $needed } moves and no hint: { piece-moves } fewer.
campaign-starSum = { piece-stars } × { $starPoints }
campaign-bonus = Speed
campaign-levelScore = Level
campaign-total = Total
campaign-nextLevel = Next level

finale-title = Campaign complete
finale-outOf = of { piece-points }
finale-lastLevel = Level { $level }: { piece-stars } × { $starPoints } + { $bonus } for speed.
finale-levels = Level by level
finale-level = Level
finale-stars = Stars
finale-moves = Moves
finale-time = Time
finale-score = Score
finale-missedTop = Not quite enough for the Top 5 this time.

top-title = Top 5
top-stars = { piece-stars }
top-noName = No name
top-yourName = Your name
top-saveName = Save
top-rename = Change the name for { piece-points }

top-nameLimit = A name has { $most } characters at most.
top-nameCut = The rest of this name is not saved.

## The daily

daily-title = Daily
# In this and the two streak messages, the number is an element of its own: every form shows it, once.
daily-name = Daily { $day }
daily-archive = Calendar
daily-streakDays = { $days }-day streak
daily-atRisk = { $days }-day streak ends in { $wait }
daily-streak = Streak { $current } · best { $best }
daily-atBest = { piece-moves } at best
daily-clearedIn = Cleared in { piece-moves }
daily-clear = { $moves }/{ $minimum } moves · { $time } · { piece-hints }
daily-next = Next in { $wait }
daily-nextAt = Next in { $wait }, at { $time }
daily-nextTime = Next daily at { $time }
daily-isOpen = Daily { $day } is open
daily-practice = Practice
daily-finish = Finish Daily { $day }: it still counts
daily-practise = Practise
daily-share = Share
daily-includesRestarts = Time and hints include the tries before a restart.
# The first line of a shared result. $name is daily-name or twist-named.
daily-shared = Tower of Hanoi · { $name }
daily-won = Daily { $day } cleared
daily-notAClear = The solution was seen, so this is not a clear.
daily-wasPractice = That was practice. The day’s result stands: { $result }.
daily-perfect = Perfect: the fewest moves, and no hint.
daily-onTime = With { piece-hints }.
daily-late = With { piece-hints }. A past puzzle adds nothing to the streak.
daily-revealTitle = Show the solution?
daily-revealBody = This daily will be marked “solution seen” for good. It can no longer be cleared or add to your streak.
daily-reveal = Show it

## The twist: each day's second puzzle, which has a catch. $kind is the name of a chapter, such as Magnets.

twist-name = Twist { $day }
twist-named = Twist { $day }: { $kind }
twist-today = Today’s twist: { $kind }
twist-ofThatDay = This day’s twist: { $kind }
twist-won = Twist { $day } solved!
twist-solvedIn = Twist solved in { piece-moves }
twist-revealBody = This twist will always be marked “solution seen”. You can play it again, but it will not count.
twist-meetTwins = Meet the twins
twist-meetMagnets = Meet the magnets
twist-begin = Let’s play
twist-title = Twist
# A screen reader hears this, after a comma, at the end of a day of the calendar. $state is one of the day- messages.
twist-inCalendar = twist: { $state }

## A result has a coloured square for each disk, or for each pair of twins. $name is one of the first two.

square-disk = Disk { $size }
square-pair = Pair { $size }
square-clean = { $name }: no mistakes.
square-undo = { $name }: you used Undo.
square-hint = { $name }: you used a hint.
square-wasted =
    { $moves ->
        [one] { $name }: { $moves } extra move.
       *[other] { $name }: { $moves } extra moves.
    }
square-firstTry = First try!
square-about = Each square shows how you brought that disk into place.
# One of these follows the squares in a shared result. $all is 2 to 7.
square-cleanDisks = Disks with no mistake or help: { $clean } of { $all }
square-cleanPairs = Pairs with no mistake or help: { $clean } of { $all }

## The calendar

day-new = Not played
day-begun = Begun
day-cleared = Cleared
day-perfect = Perfect
day-late = Late
day-solutionSeen = Solution seen

calendar-streak =
    { $current ->
        [0] No streak running · best { $best }
        [one] { $current } day running · best { $best }
       *[other] { $current } days running · best { $best }
    }
calendar-noStreak = Clear today’s to start a streak
calendar-earlier = The month before
calendar-later = The month after
calendar-day = { $date }, Daily { $day }: { $state }
# Names the choice between a day's daily and its twist.
calendar-puzzle = Puzzle
calendar-hints = Hints
calendar-past = A past puzzle adds nothing to a streak.
calendar-noReview = An older version of the game did not keep its moves.

## Records

records-title = Records
records-noScores = Finish all six levels of the campaign to enter the Top 5.
records-stars = Best stars
records-campaign = Campaign Top 5
records-shelf = Shelf of towers
records-standing =
    { $perfect ->
        [0] A perfect tower takes its place on the shelf
       *[other] { $perfect } of { $towers } towers perfect
    }
records-perfectTower = { piece-disks }: perfect, in { $time }
records-missingTower = { piece-disks }: not yet perfect
records-rounds =
    { $rounds ->
        [0] Not finished yet
        [one] { $rounds } round
       *[other] { $rounds } rounds
    }
records-bestMoves = Your best
records-reviewBest = Review the best
records-toShelve = Build it in the fewest moves, with no help, to put it on the shelf.
records-fromCampaign = Perfect in { $time }, in the campaign.
records-fromJourney = Perfect in { $time }, on the Journey.
records-others = Other puzzles
records-dayTotal = The day’s result is { $time } with { piece-hints }, since it includes the tries before a restart.
records-history = History
records-noHistory = Every round you finish appears here.
records-helped =
    { $help ->
        [solve] with Solve
       *[hint] with a hint
    }
records-moves = { $moves }/{ $minimum } moves
records-pace = { $pace } a second
records-reviewOf = Review { $round }, { $date }

chart-measure = Measure
chart-trend =
    { $measure ->
       *[moves] Moves over { $rounds } rounds: { $first } at first, { $last } in the latest.
        [time] Time over { $rounds } rounds: { $first } at first, { $last } in the latest.
        [pace] Moves a second over { $rounds } rounds: { $first } at first, { $last } in the latest.
    }

measure-moves = Moves
measure-time = Time
measure-pace = Moves a second
