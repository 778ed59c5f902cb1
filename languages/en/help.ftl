## What is printed on keys, and what they do

cap-enter = Enter
cap-space = Space
cap-escape = Esc
cap-shift = Shift+{ $key }
cap-control = Ctrl+{ $key }
cap-command = Cmd+{ $key }

keys-title = Keys
keys-peg = Pick up a disk from that peg, or put it there
keys-cursor = Choose a peg
keys-atCursor = Pick up or put down a disk on the chosen peg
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
help-goalBody = Move the whole tower to the peg on the right. Use the middle peg to park disks on the way.
help-fromHere = From here
help-toHere = To here

help-rules = The rules
help-rulesMoving = Move one disk at a time, from the top of a peg. Put it on an empty peg or on a bigger disk. Never put it on a smaller one.
help-rulesUndo = You cannot lose. Press Undo to take a move back, as often as you like. A move that you undo does not count.

help-controls = Controls
help-controlsBody = Tap a peg to pick up its top disk. Then tap the peg where it should go. You can also drag it. Green rings show where it can go.

help-tips = Tips for beginners
help-tipsStart = Start with { piece-disks }. When you can do it in the fewest moves, add a disk. The Journey teaches you step by step.
help-tipsRhythm = Move the smallest disk, then a different disk, then the smallest again. Always move the smallest in the same direction. In between, only one other disk can move.
help-tipsLost = Are you lost? Find the biggest disk that is not in place. Move all the smaller disks out of its way, onto one peg.

help-bests = Your best and the clock
help-bestsBody = Free play remembers your best game of each puzzle. The fewest moves win. In a tie, the faster time wins.
help-bestsHelp = Games with Hint or Solve do not set records, even if you undo.
help-bestsSpeed = Play a puzzle again to see when the biggest disks reached their places, compared with your best. You also get averages of your last 5 and 12 games without help. Each average leaves out the fastest and the slowest game. On a result, press Enter to play again.
help-clock = The clock starts when you first pick up a disk, or press Hint or Solve. It stops when you pause or leave. Undo does not give time back.

help-keeping = Leaving and restarting
help-keepingRounds = Leave whenever you like. Every game that you have started waits for you.
help-keepingRestart = To start again, press Pause and then Restart. If you change your mind, press Pause again and go back to your earlier game. It waits until you win the new one. If you restart twice, the game with more moves waits.

help-scoring = Stars and points
help-scoringStars = In the campaign, you win a star for finishing a level. Use fewer moves to win more stars. After a hint, you can win { piece-stars } at most. If you press Try again, your new result replaces the old one.
help-scoringPoints = Each star gives you points. You also get a speed bonus, which starts at { $bonus } and goes down as time passes. A perfect campaign is worth { $most } points.
help-scoringTop = Finish all six levels, and try for a place in the Top 5 on this device.
help-level = Level
help-disks = Disks
help-threeStars = Moves for 3 stars
help-twoStars = Moves for 2 stars
help-starPoints = Points for each star
help-bonusEnds = Bonus ends after

help-daily = The daily puzzle
help-dailyOpens = Each day there is a new puzzle with { $disks } mixed-up disks. Everyone gets the same one. It comes at { $time }, your time.
help-dailyStreak = Your first finish is your result for the day. Hints are allowed, but Solve is not. Your streak is the number of days in a row that you solve. Start each puzzle on its day. You then have one more day to finish it. You can play past days from the calendar.

help-toys = Twins and Magnets
help-toysTwins = Twins come in pairs: a light disk and a dark one of each size. The dark one has gold lines. A disk may sit on its twin. If the goal is a picture, match its colours too.
help-toysMagnets = A magnet has a red plus side and a blue minus side. It turns over when you pick it up. Plus can only touch minus, so a disk may need an extra move before it can land. In the goal, either way up is fine.
help-toysWhere = Each has a chapter in the Journey. You can make your own under Custom.

help-minimum = Why it takes 2ⁿ − 1 moves
help-minimumWhy = The biggest disk can only move when all the others are on the spare peg. So you move the smaller tower, then the biggest disk, then the smaller tower again.
help-minimumDoubles = Each extra disk doubles the moves and adds one: { $minimums }. Each of these is one less than a power of two.
help-aside = Move the small tower
help-across = Move the big disk
help-onTop = Put the tower on top

help-history = History and legend
help-historyLucas = The mathematician Édouard Lucas sold this toy in 1883, with eight disks. He signed it N. Claus de Siam, which has the same letters as Lucas d’Amiens. Today programmers use it to learn recursion. Psychologists use it to study how people plan.
# $moves is 2⁶⁴ − 1, written out. $billions is 585, in thousands of millions.
help-historyTale = The toy came with a story. In a temple at Benares, priests are moving the 64 gold disks of the Tower of Brahma. When they finish, the world will end. They need { $moves } moves. At one move a second, that takes about { $billions } billion years.
