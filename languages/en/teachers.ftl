## The page for teachers

teachers-title = For teachers
teachers-discover = Pupils solve towers of 1 to 6 disks, and fill in their own table. These towers do not show the fewest moves. After four correct rows, they predict the next one.
teachers-check = Paste the output of a pupil’s program, or open the files of a whole class. The checker replays each move, and finds the first mistake.
teachers-recursion = Watch a five-line program solve the puzzle, one call at a time.
teachers-legend = See how long 64 disks would take, and jump to any move.
teachers-open = Open
teachers-exports = Spreadsheets
teachers-exportsBody = Export every game or every move of the current player. The games include the time before the first pick-up, and how often a disk was put where it cannot go.
teachers-players = If pupils share a device, add a player for each one in Settings.
teachers-links = Links to hand out
teachers-linksBody = Each link opens its page or its puzzle straight away. To link to any other puzzle, make it in Custom.
# The app has no address to link to, unless its maker gave it one.
teachers-codesBody = Pupils press Custom on the home screen, and type one of these codes. On the web, the code can also go at the end of the game’s address.
teachers-copy = Copy: { $name }

## Discover, where a pupil finds the formula. Nothing before the prediction may give away the fewest moves.

discover-title = Find the pattern
discover-about = Solve each tower in as few moves as you can. Then look for a pattern in your table.
discover-table = Your table
discover-best = Your fewest moves
discover-right = Nobody can do it in fewer moves
discover-canImprove = It can be done in fewer moves
discover-moves = { piece-moves }
discover-play = Play { piece-disks }
discover-took = You took { piece-moves }.
discover-resultRight = Nobody can do it in fewer moves!
discover-resultFewer = It can be done in fewer moves. Can you find a shorter way?
discover-toTable = See your table
discover-toQuestion = Predict the next tower
discover-question = Can you see a pattern? What is the fewest number of moves for { piece-disks }?
discover-answer = Check
discover-notANumber = Type the number of moves, in digits.
discover-predictedRight = Yes! With { piece-disks }, it takes { piece-moves }.
discover-predictedWrong = Good try! You said { $predicted }. With { piece-disks }, it takes { piece-moves }.
# $moves is for the tower with one disk fewer, which has $disks. The pictures under it show the three steps.
discover-steps = Here is why. First move the top { piece-disks } out of the way. That takes { piece-moves }. Then move the biggest disk. Then move the others again, on top of it.
discover-formula = So each extra disk doubles the moves and adds one. With n disks, that makes 2ⁿ − 1 moves.
