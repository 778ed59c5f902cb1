## What is printed on keys, and what they do

cap-enter = Enter
cap-space = Space
cap-escape = Esc
cap-shift = Shift+{ $key }
cap-control = Ctrl+{ $key }
cap-command = Cmd+{ $key }

keys-title = Keys
keys-peg = Pick up from that peg, or drop on it
keys-cursor = Move the cursor
keys-atCursor = Pick up or drop at the cursor
keys-undo = Undo
keys-redo = Redo
keys-hint = Hint
keys-solve = Solve, or stop solving
keys-restart = Restart
keys-escape = Put the disk back, or pause
keys-readBoard = Read out the board
keys-listKeys = List the keys

## How to play

help-goal = The goal
help-goalBody = Rebuild the tower on the right peg. The middle one is only a place to park.
help-fromHere = From here
help-toHere = To here

help-rules = The rules
help-rulesMoving = Move one disk at a time, from the top of a peg. It may land on an empty peg or on a bigger disk, never on a smaller one.
help-rulesUndo = You cannot lose. Undo takes a move back and uncounts it, as often as you like.

help-controls = Controls
help-controlsBody = Tap a peg to pick up its top disk, then tap where it should go. Or drag it. Green rings show the pegs that can take it.

help-tips = Tips for beginners
help-tipsStart = Start with { piece-disks }, and add one after each perfect round. The Journey takes you there step by step.
help-tipsRhythm = From a full tower, move the smallest disk every other turn, always the same way round. In between, only one move leaves it alone.
help-tipsLost = Lost? Find the largest disk that is out of place, and gather all smaller ones on the peg it does not need.

help-bests = Personal bests and the clock
help-bestsBody = In free play each puzzle has a personal best: the fewest moves, then the shortest time.
help-bestsHelp = A round with Hint or Solve sets no best, even if you undo.
help-bestsSpeed = From a puzzle’s second round, its result gives splits: when the largest disks reached home, against your best. Later come the averages of your last 5 and 12 unhelped rounds, less the fastest and the slowest. Enter then plays it again.
help-clock = The clock starts at your first pick-up, hint or Solve. It stops when you pause or leave the board. Undo gives no time back.

help-keeping = Leaving and restarting
help-keepingRounds = Leave whenever you like. Every game that you have begun waits for you.
help-keepingRestart = Restart is on the pause screen, and asks no question. To change your mind, pause again and bring the earlier round back, before you win the new one. After two restarts, the one with more moves waits.

help-scoring = Stars and points
help-scoringStars = In the campaign, fewer moves earn more stars, and any finish earns one. A hint holds the level to { piece-stars }. Again, on a level’s result, gives that result up for another try.
help-scoringPoints = A level scores its stars, plus a speed bonus that drains from { $bonus }. A flawless game is worth { $most }.
help-scoringTop = Finish all six levels and your total can enter this device’s Top 5, with your name.
help-level = Level
help-disks = Disks
help-threeStars = Moves for 3 stars
help-twoStars = Moves for 2 stars
help-starPoints = Points a star
help-bonusEnds = Bonus ends

help-daily = The daily
help-dailyOpens = { $disks } scattered disks, the same for everyone. A new one opens each day at { $time }, your time.
help-dailyStreak = Your first finish is the day’s result, with hints or without. Solve gives that up. To keep a streak, open each puzzle on its day and finish before the next one closes. The calendar has every past day.

help-toys = Twins and Magnets
help-toysTwins = Twins come in pairs: a light disk and a dark one of each size. The dark one has gold lines. A disk may sit on its twin. If the goal is a picture, match its colours too.
help-toysMagnets = A magnet has a red plus side and a blue minus side. It turns over when you pick it up. Plus can only touch minus, so a disk may need an extra move before it can land. In the goal, either way up is fine.
help-toysWhere = Each has a chapter in the Journey. You can make your own under Custom.

help-minimum = Why the minimum is 2ⁿ − 1
help-minimumWhy = The largest disk can cross only when all the others stand on the spare peg. So you move the smaller tower twice, with one move in between.
help-minimumDoubles = Each disk doubles the count and adds one: { $minimums }. Each is one short of a power of two.
help-aside = Aside
help-across = Across
help-onTop = On top

help-history = History and legend
help-historyLucas = The mathematician Édouard Lucas sold this as an eight-disk toy in 1883, signing it N. Claus de Siam, an anagram of Lucas d’Amiens. Today it teaches recursion, and psychologists use it to study planning.
# $moves is 2⁶⁴ − 1, written out. $billions is 585, in thousands of millions.
help-historyTale = It came with a tale: in a temple at Benares, priests move the 64 gold disks of the Tower of Brahma, and the world ends when they finish. At one a second, their { $moves } moves take about { $billions } billion years.
