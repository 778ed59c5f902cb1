settings-look = Aussehen
settings-language = Sprache
settings-languageOfDevice = Gerätesprache
settings-languageNotLoaded = Diese Sprache konnte nicht geladen werden.
settings-theme = Design
settings-motion = Animationen
settings-feel = Ton und Tasten
settings-diskNumbers = Zahlen auf den Scheiben
settings-clock = Uhr anzeigen
settings-clockNote = Die Wertung bleibt gleich
settings-sound = Ton
settings-haptics = Vibration
settings-shortcuts = Ein-Tasten-Kürzel
settings-shortcutsNote = Pfeiltasten, Enter und Esc gehen immer
settings-about = Info
settings-version = Türme von Hanoi { $version }
settings-aboutBody = Freie Software unter der MIT-Lizenz.
settings-privacy = Datenschutz
settings-licences = Lizenzen

theme-system = System
theme-dark = Dunkel
theme-light = Hell

motion-system = System
motion-reduced = Weniger
motion-full = Alle

licence-about = Über diese Lizenzen
licence-andMore = { $name } und { $more } mehr

privacy-collects = Das Spiel sammelt keine Daten über dich. Es gibt kein Konto, keine Werbung und keine Nutzungsanalyse.
privacy-app = Es nutzt nie das Netz. Dein Fortschritt bleibt auf diesem Gerät und in dessen Backups, solange du ihn nicht exportierst oder teilst.
privacy-web = Es nutzt das Netz nur, um sich selbst zu laden. Das kann der Host der Website protokollieren. Dein Fortschritt bleibt in diesem Browser, solange du ihn nicht exportierst oder teilst.

data-title = Dein Fortschritt
data-titleOf = Fortschritt von { $name }
data-intro = Alles wird auf diesem Gerät gespeichert. Für den Wechsel auf ein anderes: hier exportieren, dort importieren.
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
data-importNotSaved = Der Import ist nicht gespeichert. Er geht beim Schließen des Spiels verloren, falls das Speichern nicht vorher wieder klappt. Behalte die Datei.
data-unchanged = Es wurde nichts geändert.
data-erase = Fortschritt löschen
data-eraseTitle = Den ganzen Fortschritt löschen?
data-eraseBody = Alle Rekorde, Serien und angefangenen Spiele auf diesem Gerät sind dann für immer weg. Die Optionen bleiben.
data-eraseYes = Löschen
data-eraseRefused = Es wurde nichts gelöscht: Die gespeicherten Daten lassen sich gerade nicht ändern.
data-erased = Der ganze Fortschritt ist gelöscht.
data-eraseOf = Fortschritt von { $name } löschen
data-eraseTitleOf = Den Fortschritt von { $name } löschen?
data-eraseBodyOf = { $name } verliert für immer alle Sterne, Serien, Bestzeiten und angefangenen Spiele. Die anderen behalten ihren Fortschritt.
data-erasedOf = Der Fortschritt von { $name } ist gelöscht.

export-progress = Exportieren
export-roundsCsv = Runden als CSV
export-stepsCsv = Schritte als CSV

preview-adds = Der Import fügt { $things } hinzu.
preview-replaces = Der Import ersetzt { $things } durch das, was in der Datei besser oder schon weiter ist.
preview-finished =
    { $count ->
        [one] { $count } hier angefangenes Spiel wurde auf dem anderen Gerät beendet und fällt weg.
       *[other] { $count } hier angefangene Spiele wurden auf dem anderen Gerät beendet und fallen weg.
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
        [one] Auf diesem Gerät und in der Datei läuft je ein Spiel. Wähle, welches du weiterspielst.
       *[other] Auf diesem Gerät und in der Datei gibt es angefangene Spiele. Wähle, welche du weiterspielst.
    }
preview-ours = Dieses Gerät
preview-theirs = Die Datei
preview-further = Schon weiter
preview-level =
    { $moves ->
        [0] Level { $level }, { piece-points }
       *[other] Level { $level }, { piece-points }, nach { piece-movesDative }
    }
preview-rush = { $points } gelöst in { $time }
preview-round = Nach { piece-movesDative }, { $time }

leftOut-outdone =
    { $count ->
        [one] { $count } Ergebnis (hier besser oder neuer)
       *[other] { $count } Ergebnisse (hier besser oder neuer)
    }
leftOut-behind =
    { $count ->
        [one] { $count } Spiel (hier schon weiter oder beendet)
       *[other] { $count } Spiele (hier schon weiter oder beendet)
    }
leftOut-impossible =
    { $count ->
        [one] { $count } Ergebnis (Datum oder Zugzahl unmöglich)
       *[other] { $count } Ergebnisse (Datum oder Zugzahl unmöglich)
    }

adds-rounds =
    { $count ->
        [one] { $count } beendete Runde
       *[other] { $count } beendete Runden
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
        [one] { $count } Sprint-Lauf
       *[other] { $count } Sprint-Läufe
    }
adds-unfinished =
    { $count ->
        [one] { $count } angefangenes Spiel
       *[other] { $count } angefangene Spiele
    }
adds-steps =
    { $count ->
        [one] { $count } Etappe der Reise
       *[other] { $count } Etappen der Reise
    }
adds-unknown =
    { $count ->
        [one] { $count } Eintrag aus einer neueren Version
       *[other] { $count } Einträge aus einer neueren Version
    }
adds-lessons =
    { $count ->
        [one] { $count } Lektion
       *[other] { $count } Lektionen
    }

importFault-tooLarge = Diese Datei liegt über der Grenze von { $mostMib } MiB.
importFault-tooManyUnfinished = Der Fortschritt hat zu viele angefangene Spiele. Die Grenze liegt bei { $most }.
importFault-empty = Diese Datei ist leer.
importFault-notProgress = Das ist keine Datei mit exportiertem Fortschritt aus diesem Spiel.
importFault-newerVersion = Diese Datei stammt aus einer neueren Version. Aktualisiere erst das Spiel.
importFault-cutShort = Diese Datei ist unvollständig. Kopiere oder exportiere sie erneut.
importFault-encoding = Diese Datei ist weder als UTF-8 noch als UTF-16 gespeichert.
importFault-syntax = Diese Datei ist in Zeile { $line }, Spalte { $column } beschädigt.
importFault-badEntry = Eintrag { $entry } dieser Datei, in Zeile { $line }, ist beschädigt oder verstößt gegen die Regeln.

fileFault-diskFull = Auf dem Gerät ist kein Platz mehr.
fileFault-readOnly = Der Datenträger ist schreibgeschützt.
fileFault-denied = Zugriff verweigert.
fileFault-missing = Die Datei oder ihr Ordner fehlt.
fileFault-notAFolder = Anstelle ihres Ordners liegt dort eine Datei.
fileFault-isAFolder = Ein Ordner trägt den Namen der Datei.
fileFault-tooManyUnfinished = { importFault-tooManyUnfinished }
fileFault-overImportLimit = Der Fortschritt ist größer als die { $mostMib } MiB, die ein Import erlaubt.
fileFault-browserRefuses = Der Browser lässt diese Website nichts speichern.
fileFault-noAnswer = Der Speicher antwortet nicht.
fileFault-other = Das System meldet „{ $cause }“.

notice-dismiss = Schließen

trouble-recovered = Eine Kopie deines Spielstands war beschädigt, darum wurde die andere geladen.
trouble-salvaged = Dein Spielstand war beschädigt. Alles Lesbare ist hier, und beschädigte Dateien werden getrennt aufbewahrt.
trouble-historyMissing = Einige Dateien deines Verlaufs fehlen. Der Rest ist hier.
trouble-interrupted = Das Spiel wurde geschlossen, bevor dein ganzer Verlauf gespeichert war. Falls du gerade eine Datei importiert hast, importiere sie erneut.
trouble-joined = Dein Spielstand wurde außerhalb dieses Fensters geändert. Er wurde mit deinem Fortschritt hier zusammengeführt.
trouble-rewritten = Einige gespeicherte Dateien sind verschwunden. Das Spiel hatte sie noch und speichert sie neu.
trouble-newerVersion = Dein Spielstand stammt aus einer neueren Version und bleibt unverändert. Du kannst spielen, aber bis zum Update wird nichts gespeichert.
trouble-otherWindow = Ein anderes Fenster des Spiels nutzt deinen Spielstand. Bis es geschlossen ist, wird hier nichts gespeichert.
trouble-unreadable = Dein Spielstand konnte nicht gelesen werden und bleibt unverändert: { $reason } Du kannst spielen, aber nichts wird gespeichert.
trouble-notSaving = Dein Spiel wird gerade nicht gespeichert: { $reason } Sobald es geht, wird wieder gespeichert.
