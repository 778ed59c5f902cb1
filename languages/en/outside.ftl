## Words that are shown outside the page, or before it runs. They take no piece and no choice of form.

# In Settings, among the others.
language-name = English

## Installers, stores, launchers and the web manifest

app-name = Tower of Hanoi
# Under an icon: 12 Latin letters at most.
app-shortName = Hanoi
app-summary = The classic puzzle, with a campaign, a daily puzzle and a coach
# With no full stop.
app-tagline = Move the tower, one disk at a time
app-description = Move a tower of disks to another peg. Never put a disk on a smaller one! Play freely with three to ten disks, win stars in a six-level campaign, or solve a new puzzle every day.
app-features = Hints tell you why, the Journey has lessons and puzzles with a trick, and you can review every game. It works offline.
# Each search word is followed by an ASCII semicolon.
app-keywords = puzzle;disks;recursion;

## The system's dialogs

shell-openFile = Open File
shell-saveFile = Save File
# $cause is in the system's own words.
shell-failedStart =
    The game could not start: { $cause }

    Your saved progress has not been touched.
shell-noPage =
    The game could not start: the system’s web view did not load it.

    Your saved progress has not been touched.
shell-keepsCrashing =
    The game has to close, because the system’s web view keeps crashing.

    Your puzzle is paused. It will be saved as the game closes.

## Before the page runs

start-failedInApp = The game could not start. Your progress is safe. Close the game and try again. If that fails, update your system’s web view.
start-failedInTab = The game could not start. Your progress is safe. Check your connection, and reload the page.
start-loading = Loading Tower of Hanoi…
start-noScript = The game needs JavaScript. Turn it on, and reload the page.
start-tooOld = This browser is too old for the game. Use Chrome 113, Safari 16.4, Firefox 121 or later, with WebAssembly turned on.
