## Settings

settings-look = Look
settings-language = Language
settings-languageOfDevice = Same as the device
settings-languageNotLoaded = That language could not be loaded.
settings-theme = Theme
settings-motion = Animation
settings-feel = Sound and keys
settings-diskNumbers = Numbers on disks
settings-clock = Show the clock
settings-clockNote = Hiding it does not change your score
settings-sound = Sound
settings-haptics = Vibration
settings-shortcuts = Single-key shortcuts
settings-shortcutsNote = Arrows, Enter and Esc always work
settings-about = About
settings-version = Tower of Hanoi { $version }
settings-aboutBody = Free software under the MIT licence.
settings-privacy = Privacy
settings-licences = Licences

theme-system = Automatic
theme-dark = Dark
theme-light = Light

motion-system = Automatic
motion-reduced = Less
motion-full = Full

licence-about = About these licences
licence-andMore = { $name } and { $more } more

## docs/privacy.md has the same sentences.

privacy-collects = The game collects nothing about you. It has no account, adverts or analytics.
privacy-app = It never uses the network. Your progress stays on this device and in its own backups, unless you export or share it.
privacy-web = It uses the network only to load the game. The site’s host may record that visit. Your progress stays in this browser, unless you export or share it.

## Export, import and erasing. A $reason is one of the sentences under fileFault.

data-title = Your progress
data-titleOf = { $name }’s progress
data-intro = Your games are saved on this device. To move them to another device, press Export here and Import there.
exported-saved = The file is saved.
data-saveFailed = The file could not be saved: { $reason }
data-openFailed = The file could not be read: { $reason }
data-import = Import
data-importTitle = Import this progress?
data-importFor = Import this progress for { $name }?
data-importAsNew = Import as a new player
data-exporting = Writing the file…
data-reading = Reading the file…
data-importing = Importing…
data-nothingNew = Everything in that file is already here.
data-nothingToImport = That file has nothing to import.
data-imported = The progress is imported.
data-importNotSaved = The import is not saved yet. It could be lost when the game closes, so keep the file.
data-unchanged = Nothing was changed.
data-erase = Erase all progress
data-eraseTitle = Erase all progress?
data-eraseBody = This deletes every record, streak and unfinished game on this device. You cannot undo it. Your settings stay.
data-eraseYes = Erase
data-eraseRefused = Nothing was erased, because the saved games cannot be changed just now.
data-erased = All progress is erased.
data-eraseOf = Erase { $name }’s progress
data-eraseTitleOf = Erase { $name }’s progress?
data-eraseBodyOf = { $name } loses every star, streak, best time and unfinished game. You cannot undo this. The other players keep theirs.
data-erasedOf = { $name }’s progress is erased.

export-progress = Export
export-roundsCsv = Export games (CSV)
export-stepsCsv = Export moves (CSV)

## What an import would do. $things is a list of the counts under adds, or under leftOut.

preview-adds = It adds { $things }.
preview-replaces = The file has better or later versions of { $things }. They replace the ones here.
preview-finished =
    { $count ->
        [one] You finished { $count } game on the other device. Its unfinished copy here is removed.
       *[other] You finished { $count } games on the other device. Their unfinished copies here are removed.
    }
preview-recounted =
    { $count ->
        [one] On the other device, you changed whether { $count } game counts. That changes here too.
       *[other] On the other device, you changed whether { $count } games count. That changes here too.
    }
preview-otherName = The file belongs to a player called “{ $name }”.
preview-name = The name for your next score becomes “{ $name }”.
preview-leftOut = It leaves out { $things }.
preview-settings = Your settings stay.
preview-choose =
    { $count ->
        [one] This device and the file have different unfinished games. Choose the one to keep.
       *[other] This device and the file have different unfinished games. Choose the ones to keep.
    }
preview-ours = This device
preview-theirs = The file
preview-further = Played further
preview-level =
    { $moves ->
        [0] Level { $level }, { piece-points }
       *[other] Level { $level }, { piece-points }, { piece-moves } so far
    }
preview-rush = { $points } solved in { $time }
preview-round = { piece-moves } so far, in { $time }

leftOut-outdone =
    { $count ->
        [one] { $count } result that is better or newer here
       *[other] { $count } results that are better or newer here
    }
leftOut-behind =
    { $count ->
        [one] { $count } game that you have played further here
       *[other] { $count } games that you have played further here
    }
leftOut-impossible =
    { $count ->
        [one] { $count } result with an impossible date or number of moves
       *[other] { $count } results with an impossible date or number of moves
    }

adds-rounds =
    { $count ->
        [one] { $count } finished game
       *[other] { $count } finished games
    }
adds-campaigns =
    { $count ->
        [one] { $count } campaign score
       *[other] { $count } campaign scores
    }
adds-dailies =
    { $count ->
        [one] { $count } daily result
       *[other] { $count } daily results
    }
adds-twists =
    { $count ->
        [one] { $count } twist result
       *[other] { $count } twist results
    }
adds-rushes =
    { $count ->
        [one] { $count } Rush score
       *[other] { $count } Rush scores
    }
adds-unfinished =
    { $count ->
        [one] { $count } unfinished game
       *[other] { $count } unfinished games
    }
adds-steps =
    { $count ->
        [one] { $count } Journey puzzle
       *[other] { $count } Journey puzzles
    }
adds-unknown =
    { $count ->
        [one] { $count } entry from a newer version
       *[other] { $count } entries from a newer version
    }
adds-prediction = a prediction
adds-lessons =
    { $count ->
        [one] { $count } lesson
       *[other] { $count } lessons
    }

importFault-tooLarge = That file is too big. The limit is { $mostMib } MiB.
importFault-tooManyUnfinished = The progress has too many unfinished games. The limit is { $most }.
importFault-empty = That file is empty.
importFault-notProgress = That is not a progress file. Choose a file that you exported from this game.
importFault-newerVersion = That file is from a newer version of the game. Update the game, and try again.
importFault-cutShort = The end of that file is missing. Copy or export it again.
importFault-encoding = That file is not saved as UTF-8 or UTF-16. Export it again.
importFault-syntax = That file is damaged at line { $line }, column { $column }. Export it again.
importFault-badEntry = That file is damaged at line { $line }, in entry { $entry }. Export it again.

fileFault-diskFull = The device is full. Free some space.
fileFault-readOnly = The drive is read-only.
fileFault-denied = The game is not allowed to use that file or folder.
fileFault-missing = The file or its folder is missing.
fileFault-notAFolder = There is a file where its folder should be.
fileFault-isAFolder = A folder has the same name as the file.
fileFault-tooManyUnfinished = { importFault-tooManyUnfinished }
fileFault-overImportLimit = It would be too big to import. The limit is { $mostMib } MiB.
fileFault-browserRefuses = The browser does not let this site save anything.
fileFault-noAnswer = The storage does not answer.
fileFault-other = The system reports “{ $cause }”.

## Trouble with saved data

notice-dismiss = Close this message

trouble-recovered = One copy of your saved game was damaged, so the game opened the other copy.
trouble-salvaged = Your saved game was damaged. The game rescued all that it could, and has kept the damaged files.
trouble-historyMissing = Some of your history is missing, because its files are gone. The rest is here.
trouble-interrupted = The game closed before it had saved all of your history. If you were importing a file, import it again.
trouble-joined = Your saved game was changed outside this window. Those changes have been added to your progress.
trouble-rewritten = Some of your saved files disappeared. Nothing is lost, because the game is saving them again.
trouble-newerVersion = Your saved game is safe, but it needs a newer version. Update the game. Until then, what you play is not saved.
trouble-otherWindow = The game is open in another window. Close that window, so that this one can save.
trouble-unreadable = The game could not open your saved game, and has not changed it. { $reason } You can play, but nothing is saved.
trouble-notSaving = Your game is not being saved. { $reason } The game will keep trying.
