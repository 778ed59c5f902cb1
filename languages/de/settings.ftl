settings-look = Aussehen
settings-language = Sprache
settings-languageOfDevice = Gerätesprache
settings-languageNotLoaded = Diese Sprache konnte nicht geladen werden.
settings-theme = Design
settings-motion = Animationen
settings-feel = Ton und Tasten
settings-diskNumbers = Zahlen auf den Scheiben
settings-clock = Uhr anzeigen
settings-clockNote = Ausblenden ändert deine Punkte nicht
settings-sound = Ton
settings-haptics = Vibration
settings-shortcuts = Ein-Tasten-Kürzel
settings-shortcutsNote = Pfeiltasten, Enter und Esc gehen immer
settings-about = Info
settings-version = Türme von Hanoi { $version }
settings-aboutBody = Freie Software unter der MIT-Lizenz.
settings-privacy = Datenschutz
settings-licences = Lizenzen

theme-system = Automatisch
theme-dark = Dunkel
theme-light = Hell

motion-system = Automatisch
motion-reduced = Weniger
motion-full = Alle

licence-about = Über diese Lizenzen
licence-andMore = { $name } und { $more } mehr

privacy-collects = Das Spiel sammelt keine Daten über dich. Es gibt kein Konto, keine Werbung und keine Nutzungsanalyse.
privacy-app = Es nutzt nie das Netz. Dein Fortschritt bleibt auf diesem Gerät und in dessen Backups, solange du ihn nicht exportierst oder teilst.
privacy-web = Es nutzt das Netz nur, um das Spiel zu laden. Der Anbieter der Website kann diesen Besuch speichern. Dein Fortschritt bleibt in diesem Browser, solange du ihn nicht exportierst oder teilst.

data-title = Dein Fortschritt
data-titleOf = Fortschritt von { $name }
data-intro = Deine Spiele werden auf diesem Gerät gespeichert. Willst du sie auf ein anderes Gerät mitnehmen? Drück hier „Exportieren“ und dort „Importieren“.
exported-saved = Die Datei ist gespeichert.
data-saveFailed = Die Datei konnte nicht gespeichert werden: { $reason }
data-openFailed = Die Datei konnte nicht gelesen werden: { $reason }
data-import = Importieren
data-importTitle = Diesen Fortschritt importieren?
data-importFor = Diesen Fortschritt für { $name } importieren?
data-importAsNew = Als neuen Spieler importieren
data-exporting = Datei wird geschrieben …
data-reading = Datei wird gelesen …
data-importing = Import läuft …
data-nothingNew = Alles aus dieser Datei ist schon hier.
data-nothingToImport = In dieser Datei gibt es nichts zu importieren.
data-imported = Der Fortschritt ist importiert.
data-importNotSaved = Der Import ist noch nicht gespeichert. Er kann verloren gehen, wenn du das Spiel schließt. Behalte also die Datei.
data-unchanged = Es wurde nichts geändert.
data-erase = Fortschritt löschen
data-eraseTitle = Den ganzen Fortschritt löschen?
data-eraseBody = Das löscht alle Rekorde, Serien und angefangenen Spiele auf diesem Gerät. Du kannst das nicht rückgängig machen. Deine Optionen bleiben.
data-eraseYes = Löschen
data-eraseRefused = Es wurde nichts gelöscht, weil sich die gespeicherten Spiele gerade nicht ändern lassen.
data-erased = Der ganze Fortschritt ist gelöscht.
data-eraseOf = Fortschritt von { $name } löschen
data-eraseTitleOf = Den Fortschritt von { $name } löschen?
data-eraseBodyOf = { $name } verliert alle Sterne, Serien, Bestzeiten und angefangenen Spiele. Du kannst das nicht rückgängig machen. Die anderen Spieler behalten alles.
data-erasedOf = Der Fortschritt von { $name } ist gelöscht.

export-progress = Exportieren
export-roundsCsv = Spiele exportieren (CSV)
export-stepsCsv = Züge exportieren (CSV)

preview-adds = Der Import fügt { $things } hinzu.
preview-replaces = Für { $things } hat die Datei einen besseren oder neueren Stand. Er ersetzt den Stand hier.
preview-finished =
    { $count ->
        [one] Du hast { $count } Spiel auf dem anderen Gerät beendet. Die angefangene Kopie hier wird gelöscht.
       *[other] Du hast { $count } Spiele auf dem anderen Gerät beendet. Die angefangenen Kopien hier werden gelöscht.
    }
preview-recounted =
    { $count ->
        [one] Für { $count } Spiel steht in der Datei eine neuere Entscheidung, ob es mitzählt.
       *[other] Für { $count } Spiele steht in der Datei eine neuere Entscheidung, ob sie mitzählen.
    }
preview-otherName = Die Datei gehört einer Person namens „{ $name }“.
preview-name = Dein nächstes Ergebnis trägt dann den Namen „{ $name }“.
preview-leftOut = Nicht übernommen: { $things }.
preview-settings = Deine Optionen bleiben.
preview-choose =
    { $count ->
        [one] Dieses Gerät und die Datei haben verschiedene angefangene Spiele. Wähle, welches du behältst.
       *[other] Dieses Gerät und die Datei haben verschiedene angefangene Spiele. Wähle, welche du behältst.
    }
preview-ours = Dieses Gerät
preview-theirs = Die Datei
preview-further = Weiter gespielt
preview-level =
    { $moves ->
        [0] Level { $level }, { piece-points }
       *[other] Level { $level }, { piece-points }, bisher { piece-moves }
    }
preview-rush = { $points } gelöst in { $time }
preview-round = Bisher { piece-moves } in { $time }

leftOut-outdone =
    { $count ->
        [one] { $count } Ergebnis (hier besser oder neuer)
       *[other] { $count } Ergebnisse (hier besser oder neuer)
    }
leftOut-behind =
    { $count ->
        [one] { $count } Spiel, in dem du hier schon weiter bist
       *[other] { $count } Spiele, in denen du hier schon weiter bist
    }
leftOut-impossible =
    { $count ->
        [one] { $count } Ergebnis (Datum oder Zugzahl unmöglich)
       *[other] { $count } Ergebnisse (Datum oder Zugzahl unmöglich)
    }

adds-rounds =
    { $count ->
        [one] { $count } beendetes Spiel
       *[other] { $count } beendete Spiele
    }
adds-campaigns =
    { $count ->
        [one] { $count } Kampagnenergebnis
       *[other] { $count } Kampagnenergebnisse
    }
adds-dailies =
    { $count ->
        [one] { $count } Tagesergebnis
       *[other] { $count } Tagesergebnisse
    }
adds-twists =
    { $count ->
        [one] { $count } Knobelei-Ergebnis
       *[other] { $count } Knobelei-Ergebnisse
    }
adds-rushes =
    { $count ->
        [one] { $count } Sprint-Ergebnis
       *[other] { $count } Sprint-Ergebnisse
    }
adds-unfinished =
    { $count ->
        [one] { $count } angefangenes Spiel
       *[other] { $count } angefangene Spiele
    }
adds-steps = { $count } Rätsel der Reise
adds-unknown =
    { $count ->
        [one] { $count } Eintrag aus einer neueren Version
       *[other] { $count } Einträge aus einer neueren Version
    }
adds-prediction = eine Vorhersage
adds-lessons =
    { $count ->
        [one] { $count } Lektion
       *[other] { $count } Lektionen
    }

importFault-tooLarge = Diese Datei ist zu groß. Erlaubt sind höchstens { $mostMib } MiB.
importFault-tooManyUnfinished = Der Fortschritt hat zu viele angefangene Spiele. Die Grenze liegt bei { $most }.
importFault-empty = Diese Datei ist leer.
importFault-notProgress = In dieser Datei steht kein Fortschritt. Wähle eine Datei, die du aus diesem Spiel exportiert hast.
importFault-newerVersion = Diese Datei kommt aus einer neueren Version des Spiels. Aktualisiere das Spiel und versuch es nochmal.
importFault-cutShort = Das Ende dieser Datei fehlt. Kopiere oder exportiere sie nochmal.
importFault-encoding = Diese Datei ist nicht als UTF-8 oder UTF-16 gespeichert. Exportiere sie nochmal.
importFault-syntax = Diese Datei ist in Zeile { $line }, Spalte { $column } beschädigt. Exportiere sie nochmal.
importFault-badEntry = Diese Datei ist in Zeile { $line }, Eintrag { $entry } beschädigt. Exportiere sie nochmal.

fileFault-diskFull = Das Gerät ist voll. Mach etwas Speicher frei.
fileFault-readOnly = Das Laufwerk ist schreibgeschützt.
fileFault-denied = Das Spiel darf diese Datei oder diesen Ordner nicht benutzen.
fileFault-missing = Die Datei oder ihr Ordner fehlt.
fileFault-notAFolder = Wo der Ordner sein sollte, liegt eine Datei.
fileFault-isAFolder = Ein Ordner hat denselben Namen wie die Datei.
fileFault-tooManyUnfinished = { importFault-tooManyUnfinished }
fileFault-overImportLimit = Die Datei wäre zu groß zum Importieren. Erlaubt sind höchstens { $mostMib } MiB.
fileFault-browserRefuses = Der Browser lässt diese Website nichts speichern.
fileFault-noAnswer = Der Speicher antwortet nicht.
fileFault-other = Das System meldet „{ $cause }“.

notice-dismiss = Meldung schließen

trouble-recovered = Eine Kopie deines Spielstands war beschädigt. Darum hat das Spiel die andere geöffnet.
trouble-salvaged = Dein Spielstand war beschädigt. Das Spiel hat gerettet, was zu retten war. Die beschädigten Dateien hat es aufgehoben.
trouble-historyMissing = Ein Teil deines Verlaufs fehlt, weil seine Dateien weg sind. Der Rest ist hier.
trouble-interrupted = Das Spiel wurde geschlossen, bevor dein ganzer Verlauf gespeichert war. Falls du gerade eine Datei importiert hast, importiere sie erneut.
trouble-joined = Dein Spielstand wurde außerhalb dieses Fensters geändert. Die Änderungen gehören jetzt zu deinem Fortschritt.
trouble-rewritten = Einige gespeicherte Dateien sind verschwunden. Nichts ist verloren, denn das Spiel speichert sie neu.
trouble-newerVersion = Dein Spielstand ist sicher, aber er braucht eine neuere Version. Aktualisiere das Spiel. Bis dahin wird nicht gespeichert, was du spielst.
trouble-otherWindow = Das Spiel ist in einem anderen Fenster offen. Schließ es dort, damit dieses Fenster speichern kann.
trouble-unreadable = Das Spiel konnte deinen Spielstand nicht öffnen und hat ihn nicht verändert. { $reason } Du kannst spielen, aber nichts wird gespeichert.
trouble-notSaving = Dein Spiel wird gerade nicht gespeichert. { $reason } Das Spiel versucht es weiter.
