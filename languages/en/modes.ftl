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
home-journeyAbout = Lessons, and puzzles with a trick
home-journeyDone = You have finished it!
home-menu = Menu
# $name is whatever a player typed. The last is for a player who has typed none.
players-change = { $name } is playing. Change player
players-playing = { $name } is playing.
players-unnamed = Player { $number }
custom-title = Custom
help-title = How to play
settings-title = Settings
home-offer = Learn to play · 1 minute
home-play = Play
home-resume = Resume
# What a screen reader calls a mode's main button.
home-action = { $action }: { $mode }

## Rush on the home screen

rush-title = Rush
rush-unfinished = A game of Rush is waiting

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
        [guided] With arrows
        [watched] With a coach
       *[alone] On your own
    }
journey-tower = { piece-disks }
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
       *[1] Off we go
        [2] Two stops
        [5] Full circle
    }
lesson-title =
    { $lesson ->
       *[1] The rules
        [2] Small towers
        [3] The rhythm
        [4] Mixed-up disks
        [5] Recursion
    }

## Results

result-perfect = Perfect!
result-perfectTower = Perfect with { piece-disks }!
result-firstPerfect = You’ve mastered the tower of { piece-disks }!
result-solved = Solved!
result-moves = Moves
result-minimum = Fewest possible
result-time = Time
result-again = Play again
result-againShort = Try again
result-review = Review

## Free play

free-title = Free play
free-soFar = { piece-moves } so far
free-best = Your best: { piece-moves } in { $time }
free-noBest = Choose how many disks
# Follows the first hint of a game.
free-hintCost = Games with a hint do not set records.
free-helped =
    { $help ->
        [solve] That is how it’s done. Now you try! Games with Solve do not set records.
       *[hint] Well done! To set a record, solve it with no hint.
    }
free-firstPerfect =
    { $disks ->
        [8] You’ve mastered 8 disks! The very first Tower of Hanoi had 8 too.
        [10] You’ve mastered the tallest tower!
       *[other] You’ve mastered this tower! See it in Records.
    }
free-firstBest = That is your best so far!
free-newBest = A new best! Your old best was { piece-moves } in { $time }.
free-standingBest = Your best is { piece-moves } in { $time }.
free-more = Try { piece-disks }

speed-split = Disk { $disk } in place
speed-gap = { $gap } s
speed-average = Average of last { $rounds }
speed-best = Best { $time }
speed-newBest = New best!

## A race on the home screen. A race code may have no name.

race-against = Racing { $name }
race-againstFriend = Racing a friend

## The campaign

campaign-title = Campaign
campaign-startOver = Start over
campaign-startOverTitle = Start over?
campaign-startOverBody = You will go from level { $level } back to level 1, and lose your { piece-points }.
campaign-startOverFirst = You will start level 1 again. Your hint is forgotten, so you can win all 3 stars.
campaign-restart = Restart level
campaign-level = Level { $level }
campaign-inProgress = Level { $level } of { $levels } · { piece-points }
campaign-unplayed = Win stars in { $levels } levels
campaign-topScore = Top score: { $score }
campaign-score = Score
campaign-speedBonus = Speed bonus +{ $bonus }
campaign-starsOf = { $stars } of { $most } stars
campaign-limit = Finish within { piece-moves } for { piece-stars }
campaign-noLimit = Finish for 1 star
campaign-hintTitle = Use a hint?
campaign-hintCap = After a hint, you can win { piece-stars } at most in this level, even if you try again.
campaign-hintYes = Show the hint
campaign-won = Level { $level } complete!
campaign-played = You made { piece-moves } in { $time }.
campaign-fewest = Nobody can do it in fewer moves!
campaign-hintStays = You used a hint, so { piece-stars } is the most for this level.
campaign-nextStar =
    { $stars ->
        [3] Solve it in { piece-moves } for 3 stars.
       *[other] Solve it in { piece-moves } or fewer for { piece-stars }.
    }
campaign-starSum = { piece-stars } × { $starPoints }
campaign-bonus = Speed
campaign-levelScore = This level
campaign-total = Score
campaign-nextLevel = Next level

finale-title = Campaign complete!
finale-outOf = out of { piece-points }
finale-lastLevel = Level { $level }: { piece-stars } × { $starPoints } + { $bonus } for speed.
finale-levels = Level by level
finale-level = Level
finale-stars = Stars
finale-moves = Moves
finale-time = Time
finale-score = Score
finale-missedTop = Well played! Try again to reach the Top 5.

top-title = Top 5
top-stars = { piece-stars }
top-noName = No name
top-yourName = Your name
top-saveName = Save
top-rename = Change the name for { piece-points }

top-nameLimit = A name can have { $most } characters at most.
top-nameCut = The rest of this name is not saved.

## The daily

daily-title = Daily
# In this and the two streak messages, the number is an element of its own: every form shows it, once.
daily-name = Daily { $day }
daily-archive = Calendar
daily-streakDays = { $days }-day streak
daily-atRisk = Keep your { $days }-day streak: { $wait } left
daily-streak = Days in a row: { $current } · your best: { $best }
daily-atBest = Can be solved in { piece-moves }
daily-clearedIn = Solved in { piece-moves }
daily-clear = { piece-moves } (fewest: { $minimum }) · { $time } · { piece-hints }
daily-next = New puzzle in { $wait }
daily-nextAt = Next one in { $wait }, at { $time }
daily-nextTime = New puzzle at { $time }
daily-isOpen = Daily { $day } is ready
daily-practice = Practice
daily-finish = Finish Daily { $day } for your streak
daily-practise = Play again
daily-share = Share
daily-includesRestarts = The time and hints of your earlier tries count too.
# The first line of a shared result. $name is daily-name or twist-named.
daily-shared = Tower of Hanoi · { $name }
daily-won = Daily { $day } solved!
daily-notAClear = You saw the solution, so this puzzle does not count.
daily-wasPractice = Good practice! Your first result is the one that counts: { $result }.
daily-perfect = Perfect! You took the fewest moves, with no hint.
daily-onTime = Well done! You used { piece-hints }.
daily-late = Well done! You used { piece-hints }. Only today’s puzzle adds to your streak.
daily-revealTitle = Show the solution?
daily-revealBody = If you see the solution, this daily will never count as solved. It will not add to your streak.
daily-reveal = Show it

## The twist: each day's second puzzle, which has a catch. $kind is the name of a chapter, such as Magnets.

twist-name = Twist { $day }
twist-named = Twist { $day }: { $kind }
twist-today = Today’s twist: { $kind }
twist-ofThatDay = This day’s twist: { $kind }
twist-won = Twist { $day } solved!
twist-solvedIn = Twist solved in { piece-moves }
twist-revealBody = If you see the solution, this twist will never count as solved. You can still play it.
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
square-about = Each square is one disk. A tick means no mistakes. A plus number counts extra moves.
# One of these follows the squares in a shared result. $all is 2 to 7.
square-cleanDisks = Disks with no mistake or help: { $clean } of { $all }
square-cleanPairs = Pairs with no mistake or help: { $clean } of { $all }

## The calendar

day-new = Not played
day-begun = Started
day-cleared = Solved
day-perfect = Perfect
day-late = Solved late
day-solutionSeen = Solution seen

calendar-streak =
    { $current ->
        [0] No streak right now · your best: { $best }
        [one] { $current } day in a row · your best: { $best }
       *[other] { $current } days in a row · your best: { $best }
    }
calendar-noStreak = Solve today’s puzzle to start a streak
calendar-earlier = The month before
calendar-later = The month after
calendar-day = { $date }, Daily { $day }: { $state }
# Names the choice between a day's daily and its twist.
calendar-puzzle = Puzzle
calendar-hints = Hints
calendar-past = Only today’s puzzle adds to your streak.
calendar-noReview = You solved this in an older version, which did not save the moves.

## Records

records-title = Records
records-noScores = Finish all six levels of the campaign to set your first score.
records-stars = Best stars
records-campaign = Campaign Top 5
records-shelf = Your perfect towers
records-standing =
    { $perfect ->
        [0] Solve a tower in the fewest moves to master it
       *[other] You have mastered { $perfect } of { $towers }
    }
records-perfectTower = { piece-disks }: perfect, in { $time }
records-missingTower = { piece-disks }: not perfect yet
records-rounds =
    { $rounds ->
        [0] Not solved yet
        [one] { $rounds } game
       *[other] { $rounds } games
    }
records-bestMoves = Your best
records-reviewBest = Review your best
records-toShelve = To master this tower, solve it in the fewest moves with no help.
# $game is a name such as "Level 2".
records-elsewhere = You solved it perfectly in { $time } ({ $game }).
records-others = Other puzzles
records-dayTotal = With your earlier tries, the day’s result is { $time } and { piece-hints }.
records-history = History
records-noHistory = Every game that you finish will appear here.
records-helped =
    { $help ->
        [solve] with Solve
       *[hint] with a hint
    }
records-moves = { piece-moves } (fewest: { $minimum })
records-pace = { $pace } moves a second
records-reviewOf = Review { $round }, { $date }

chart-measure = What the chart shows
chart-trend =
    { $measure ->
       *[moves] Your moves in { $rounds } games. The first took { $first }, and the latest took { $last }.
        [time] Your time in { $rounds } games. The first took { $first }, and the latest took { $last }.
        [pace] Your moves a second in { $rounds } games. The first had { $first }, and the latest had { $last }.
    }

measure-moves = Moves
measure-time = Time
measure-pace = Moves a second
