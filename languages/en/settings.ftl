## Settings

settings-look = Look
settings-language = Language
settings-languageOfDevice = Same as the device
settings-languageNotLoaded = That language could not be loaded.
settings-theme = Theme
settings-motion = Motion
settings-feel = Sound and keys
settings-diskNumbers = Numbers on disks
settings-clock = Show the clock
settings-clockNote = Scoring is the same either way
settings-sound = Sound
settings-haptics = Haptics
settings-shortcuts = Single-key shortcuts
settings-shortcutsNote = Arrows, Enter and Esc always work
settings-about = About
settings-version = Tower of Hanoi { $version }
settings-aboutBody = Free software under the MIT licence.
settings-privacy = Privacy
settings-licences = Licences

theme-system = System
theme-dark = Dark
theme-light = Light

motion-system = System
motion-reduced = Reduced
motion-full = Full

licence-about = About these licences
licence-andMore = { $name } and { $more } more

## docs/privacy.md has the same sentences.

privacy-collects = The game collects nothing about you. It has no account, adverts or analytics.
privacy-app = It never uses the network. Your progress stays on this device and in its own backups, unless you export or share it.
privacy-web = It uses the network only to fetch itself, which the site’s host may log. Your progress stays in this browser, unless you export or share it.

## Export, import and erasing. A $reason is one of the sentences under fileFault.

data-title = Your progress
data-titleOf = { $name }’s progress
data-intro = Everything is saved on this device. To move to another, export here and import there.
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
data-importNotSaved = The import is not saved. It is here only until the game closes, unless saving resumes first. Keep the file.
data-unchanged = Nothing was changed.
data-erase = Erase all progress
data-eraseTitle = Erase all progress?
data-eraseBody = Every record, streak and unfinished game on this device goes, for good. Settings stay.
data-eraseYes = Erase
data-eraseRefused = Nothing was erased: the saved data cannot be changed just now.
data-erased = All progress is erased.
data-eraseOf = Erase { $name }’s progress
data-eraseTitleOf = Erase { $name }’s progress?
data-eraseBodyOf = { $name } loses every star, streak, best time and unfinished game, for good. The other players keep theirs.
data-erasedOf = { $name }’s progress is erased.

export-progress = Export
export-roundsCsv = Rounds as CSV
export-stepsCsv = Steps as CSV

## What an import would do. $things is a list of the counts under adds, or under leftOut.

preview-adds = It adds { $things }.
preview-replaces = It replaces { $things } with what is better or further on in the file.
preview-finished =
    { $count ->
        [one] { $count } unfinished game here was finished on the other device, and goes.
       *[other] { $count } unfinished games here were finished on the other device, and go.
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
        [one] This device and the file each have a game under way. Choose which to keep playing.
       *[other] This device and the file each have games under way. Choose which to keep playing.
    }
preview-ours = This device
preview-theirs = The file
preview-further = Further on
preview-level =
    { $moves ->
        [0] Level { $level }, { piece-points }
       *[other] Level { $level }, { piece-points }, { piece-moves } in
    }
preview-rush = { $points } solved in { $time }
preview-round = { piece-moves } in, { $time }

leftOut-outdone =
    { $count ->
        [one] { $count } result that is better or newer here
       *[other] { $count } results that are better or newer here
    }
leftOut-behind =
    { $count ->
        [one] { $count } game that is further on or finished here
       *[other] { $count } games that are further on or finished here
    }
leftOut-impossible =
    { $count ->
        [one] { $count } result with an impossible date or number of moves
       *[other] { $count } results with an impossible date or number of moves
    }

adds-rounds =
    { $count ->
        [one] { $count } finished round
       *[other] { $count } finished rounds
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
        [one] { $count } run of Rush
       *[other] { $count } runs of Rush
    }
adds-unfinished =
    { $count ->
        [one] { $count } unfinished game
       *[other] { $count } unfinished games
    }
adds-steps =
    { $count ->
        [one] { $count } step of the Journey
       *[other] { $count } steps of the Journey
    }
adds-unknown =
    { $count ->
        [one] { $count } entry from a newer version
       *[other] { $count } entries from a newer version
    }
adds-lessons =
    { $count ->
        [one] { $count } lesson
       *[other] { $count } lessons
    }

importFault-tooLarge = That file is over the limit of { $mostMib } MiB.
importFault-tooManyUnfinished = The progress has too many unfinished games. The limit is { $most }.
importFault-empty = That file is empty.
importFault-notProgress = That is not a progress file exported by this game.
importFault-newerVersion = That file is from a newer version of the game. Update this one first.
importFault-cutShort = That file is cut short. Copy or export it again.
importFault-encoding = That file was saved in an encoding other than UTF-8 or UTF-16.
importFault-syntax = That file is damaged at line { $line }, column { $column }.
importFault-badEntry = Entry { $entry } of that file, at line { $line }, is damaged or breaks the rules.

fileFault-diskFull = No space left on the device.
fileFault-readOnly = The disk is read-only.
fileFault-denied = Permission denied.
fileFault-missing = The file or its folder is missing.
fileFault-notAFolder = A file is in the place of its folder.
fileFault-isAFolder = A folder has the name of the file.
fileFault-tooManyUnfinished = { importFault-tooManyUnfinished }
fileFault-overImportLimit = The progress is over the { $mostMib } MiB that an import takes.
fileFault-browserRefuses = The browser lets this site store nothing.
fileFault-noAnswer = The storage does not answer.
fileFault-other = The system reports “{ $cause }”.

## Trouble with saved data

notice-dismiss = Dismiss

trouble-recovered = One copy of your save was damaged, so the other was used.
trouble-salvaged = Your saved game was damaged. All that could be read is here, and any damaged files are kept aside.
trouble-historyMissing = Some files of your history are missing. The rest is here.
trouble-interrupted = The game closed before it had saved all of your history. If you were importing a file, import it again.
trouble-joined = Your saved data was changed outside this window. What it held is joined to your progress here.
trouble-rewritten = Some of your saved files disappeared. The game still had them, and saves them again.
trouble-newerVersion = Your saved game is from a newer version and is left untouched. You can play, but nothing is saved until you update.
trouble-otherWindow = Another window of the game has your saved data, so nothing played here is saved until that one closes.
trouble-unreadable = Your saved game could not be read and is left untouched: { $reason } You can play, but nothing is saved.
trouble-notSaving = Your game is not being saved: { $reason } Saving resumes as soon as it can.
