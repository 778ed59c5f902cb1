piece-points =
    { $points ->
        [one] { $points } Punkt
       *[other] { $points } Punkte
    }
piece-pointsDative =
    { $points ->
        [one] { $points } Punkt
       *[other] { $points } Punkten
    }
piece-stars =
    { $stars ->
        [one] { $stars } Stern
       *[other] { $stars } Sterne
    }
piece-hints =
    { $hints ->
        [0] ohne Tipp
        [one] { $hints } Tipp
       *[other] { $hints } Tipps
    }
piece-withHints =
    { $hints ->
        [0] ohne Tipp
        [one] mit { $hints } Tipp
       *[other] mit { $hints } Tipps
    }

common-back = Zurückgehen
common-home = Startseite
common-close = Schließen
common-cancel = Abbrechen
common-copied = Kopiert
common-copyFailed = Nicht kopiert
common-working = Einen Moment …
common-newer = Neuere
common-older = Ältere
common-page = { $page } von { $pages }
common-stars = { $stars } von 3 Sternen
common-disks = Scheiben
common-moreDisks = Eine Scheibe mehr
common-fewerDisks = Eine Scheibe weniger

join-sentences = { $first } { $second }
join-items = { $first }, { $second }
join-clauses = { $first }; { $second }

time-seconds = { $seconds } s
time-minutes = { $minutes } min
time-hours = { $hours } h { $minutes } min

home-title = Türme von Hanoi
home-nextStep = Weiter: { $step }
home-journeyAbout = Lektionen und Rätsel mit Trick
home-journeyDone = Du hast alles geschafft!
home-menu = Menü
players-change = { $name } spielt. Spieler wechseln
players-playing = { $name } spielt.
players-unnamed = Spieler { $number }
custom-title = Eigenbau
help-title = Anleitung
settings-title = Optionen
home-offer = Spielen lernen · 1 Minute
home-play = Spielen
home-resume = Weiter
home-action = { $action }: { $mode }

rush-title = Sprint
rush-unfinished = Dein Sprint wartet auf dich

journey-title = Reise
journey-chapter =
    { $chapter ->
       *[method] Die Methode
        [road] Der Weg zur Acht
        [scattered] Gemischt
        [patterns] Muster
        [longWay] Der lange Weg
        [neighbours] Nachbarn
        [oneWay] Kreisverkehr
        [fourthPeg] Der vierte Stab
        [twins] Zwillinge
        [magnets] Magnete
        [recursion] Rekursion
    }
journey-help =
    { $help ->
        [guided] Mit Pfeilen
        [watched] Mit Trainer
       *[alone] Ganz allein
    }
journey-tower = { piece-disks }
journey-towerStep = { journey-tower } · { journey-help }
journey-puzzleStep = { journey-chapter } { $number }
name-scattered =
    { $number ->
       *[1] Bahn frei
        [2] Platz da!
        [4] So nah dran
        [6] Vorsprung
    }
name-patterns =
    { $number ->
       *[1] Verteilt euch
        [2] Hin und zurück
        [3] Der Umzug
        [4] Der Spiegel
    }
name-longWay =
    { $number ->
       *[1] Schritt zur Seite
        [2] Nach dir
        [3] Geradeaus
        [4] Ein Schritt zurück
        [5] Knappe Sache
        [6] Auf dem Riesen
        [7] Um Haaresbreite
        [8] Verlockend
        [9] Ruhige Hand
        [10] Schöne Aussicht
    }
name-twins =
    { $number ->
       *[1] Im Doppelpack
        [2] Platztausch
        [3] Stuhltanz
        [4] Gute Manieren
        [5] Alles wie vorher
        [6] Zebra
        [7] Tag und Nacht
        [8] Auf halbem Weg
        [9] Ein Ausflug
        [10] Solange es geht
        [11] Die Treppe
        [12] Ich hol dich ab
    }
name-fourthPeg =
    { $number ->
       *[1] Jedem ein Stab
        [2] Parkplatz
        [3] Zwei und zwei
        [4] Halbe-halbe
        [5] Rück mal
        [6] Drei von oben
        [7] Reißverschluss
        [8] Schon geparkt
        [9] Bunt gemischt
        [10] Gib mir fünf
    }
name-magnets =
    { $number ->
       *[1] Gegensätze
        [2] Fehlstart
        [3] Trittstein
        [4] Startklar
        [5] Zur rechten Zeit
        [6] Ein kleiner Schritt
        [7] Der Magnetturm
        [8] Aus dem Weg
        [9] Staffellauf
        [10] Eile mit Weile
        [11] Fast am Ziel
        [12] Der Riesenmagnet
    }
name-neighbours =
    { $number ->
       *[1] Gleich nebenan
        [2] Hin und her
        [7] Die große Tour
    }
name-oneWay =
    { $number ->
       *[1] Auf geht’s
        [2] Zwei Stationen
        [5] Einmal rundherum
    }
lesson-title =
    { $lesson ->
       *[1] Die Regeln
        [2] Kleine Türme
        [3] Der Rhythmus
        [4] Gemischte Scheiben
        [5] Rekursion
    }

result-perfect = Perfekt!
result-perfectTower = Perfekt mit { piece-disks }!
result-firstPerfect = Du hast den Turm mit { piece-disks } gemeistert!
result-solved = Gelöst!
result-moves = Züge
result-minimum = Nötige Züge
result-time = Zeit
result-again = Nochmal
result-againShort = Neuer Versuch
result-review = Analyse

free-title = Freies Spiel
free-soFar = { piece-moves } bisher
free-best = Dein Rekord: { piece-moves } in { $time }
free-noBest = Wähle die Zahl der Scheiben
free-hintCost = Spiele mit Tipp bringen keinen Rekord.
free-helped =
    { $help ->
        [solve] So geht das. Jetzt bist du dran! Spiele mit „Lösen“ bringen keinen Rekord.
       *[hint] Gut gemacht! Löse es ohne Tipp, um einen Rekord aufzustellen.
    }
free-firstPerfect =
    { $disks ->
        [8] Du hast 8 Scheiben gemeistert! So viele hatte auch der allererste Turm von Hanoi.
        [10] Du hast den höchsten Turm gemeistert!
       *[other] Du hast diesen Turm gemeistert! Sieh ihn dir unter „Rekorde“ an.
    }
free-firstBest = Das ist jetzt dein Rekord!
free-newBest = Neuer Rekord! Dein alter war { piece-moves } in { $time }.
free-standingBest = Dein Rekord ist { piece-moves } in { $time }.
free-more = Jetzt { piece-disks }

speed-split = Scheibe { $disk } am Platz
speed-gap = { $gap } s
speed-average = Schnitt der letzten { $rounds }
speed-best = Rekord { $time }
speed-newBest = Neuer Rekord!

race-against = Duell gegen { $name }
race-againstFriend = Duell gegen einen Freund

campaign-title = Kampagne
campaign-startOver = Von vorn
campaign-startOverTitle = Von vorn anfangen?
campaign-startOverBody = Du gehst von Level { $level } zurück zu Level 1 und verlierst { piece-points }.
campaign-startOverFirst = Du fängst Level 1 neu an. Dein Tipp zählt dann nicht mehr. So kannst du alle 3 Sterne holen.
campaign-restart = Level neu starten
campaign-level = Level { $level }
campaign-inProgress = Level { $level } von { $levels } · { piece-points }
campaign-unplayed = Hol Sterne in { $levels } Leveln
campaign-topScore = Rekord: { $score }
campaign-score = Punkte
campaign-speedBonus = Tempobonus +{ $bonus }
campaign-starsOf = { $stars } von { $most } Sternen
campaign-limit = Höchstens { piece-moves } für { piece-stars }
campaign-noLimit = Löse es für 1 Stern
campaign-hintTitle = Willst du einen Tipp?
campaign-hintCap = Nach einem Tipp kannst du in diesem Level höchstens { piece-stars } holen. Das gilt auch für einen neuen Versuch.
campaign-hintYes = Tipp zeigen
campaign-won = Level { $level } geschafft!
campaign-played = Du hast { piece-moves } in { $time } gemacht.
campaign-fewest = Niemand schafft es mit weniger Zügen!
campaign-hintStays = Du hast einen Tipp genutzt. Darum gibt es in diesem Level höchstens { piece-stars }.
campaign-nextStar =
    { $stars ->
        [3] Löse es in { piece-movesDative }, dann bekommst du 3 Sterne.
       *[other] Löse es in höchstens { piece-movesDative }, dann bekommst du { piece-stars }.
    }
campaign-starSum = { piece-stars } × { $starPoints }
campaign-bonus = Tempo
campaign-levelScore = Dieses Level
campaign-total = Punkte
campaign-nextLevel = Nächstes Level

finale-title = Kampagne geschafft!
finale-outOf = von { piece-pointsDative }
finale-lastLevel = Level { $level }: { piece-stars } × { $starPoints } + { $bonus } fürs Tempo.
finale-levels = Level für Level
finale-level = Level
finale-stars = Sterne
finale-moves = Züge
finale-time = Zeit
finale-score = Punkte
finale-missedTop = Gut gespielt! Versuch es nochmal, um in die Top 5 zu kommen.

top-title = Top 5
top-stars = { piece-stars }
top-noName = Ohne Namen
top-yourName = Dein Name
top-saveName = Speichern
top-rename = Namen für { piece-points } ändern

top-nameLimit = Ein Name darf höchstens { $most } Zeichen haben.
top-nameCut = Der Rest dieses Namens wird nicht gespeichert.

daily-title = Tagesrätsel
daily-name = Tagesrätsel { $day }
daily-archive = Kalender
daily-streakDays =
    { $days ->
        [one] { $days } Tag in Serie
       *[other] { $days } Tage in Serie
    }
daily-atRisk = Noch { $wait }, um die { $days }-Tage-Serie zu halten
daily-streak = Tage in Serie: { $current } · dein Rekord: { $best }
daily-atBest = Geht in { piece-movesDative }
daily-clearedIn = In { piece-movesDative } gelöst
daily-clear = { piece-moves } (nötig: { $minimum }) · { $time } · { piece-hints }
daily-next = Neues Rätsel in { $wait }
daily-nextAt = Das nächste in { $wait }, um { $time }
daily-nextTime = Neues Rätsel um { $time }
daily-isOpen = Tagesrätsel { $day } ist da
daily-practice = Übung
daily-finish = Löse Rätsel { $day } für deine Serie
daily-practise = Nochmal
daily-share = Teilen
daily-includesRestarts = Die Zeit und die Tipps deiner früheren Versuche zählen mit.
daily-shared = Türme von Hanoi · { $name }
daily-won = Tagesrätsel { $day } gelöst!
daily-notAClear = Du hast die Lösung gesehen. Darum zählt dieses Rätsel nicht.
daily-wasPractice = Gut geübt! Es zählt dein erstes Ergebnis: { $result }.
daily-perfect = Perfekt! Du hast es mit den wenigsten Zügen und ohne Tipp gelöst.
daily-onTime = Gut gemacht! Du hast es { piece-withHints } gelöst.
daily-late = Gut gemacht! Du hast es { piece-withHints } gelöst. Nur das Rätsel von heute zählt für deine Serie.
daily-revealTitle = Lösung zeigen?
daily-revealBody = Wenn du die Lösung ansiehst, gilt dieses Tagesrätsel nie als gelöst. Es zählt dann nicht für deine Serie.
daily-reveal = Zeigen

twist-name = Knobelei { $day }
twist-named = Knobelei { $day }: { $kind }
twist-today = Knobelei heute: { $kind }
twist-ofThatDay = Knobelei des Tages: { $kind }
twist-won = Knobelei { $day } gelöst!
twist-solvedIn = Knobelei in { piece-movesDative } gelöst
twist-revealBody = Wenn du die Lösung ansiehst, gilt diese Knobelei nie als gelöst. Du kannst sie trotzdem spielen.
twist-meetTwins = Das sind die Zwillinge
twist-meetMagnets = Das sind die Magnete
twist-begin = Los geht’s
twist-title = Knobelei
twist-inCalendar = Knobelei: { $state }

square-disk = Scheibe { $size }
square-pair = Paar { $size }
square-clean = { $name }: kein Fehler.
square-undo = { $name }: Du hast „Zurück“ genutzt.
square-hint = { $name }: Du hast einen Tipp genutzt.
square-wasted =
    { $moves ->
        [one] { $name }: { $moves } Zug zu viel.
       *[other] { $name }: { $moves } Züge zu viel.
    }
square-firstTry = Im ersten Versuch!
square-about = Jedes Kästchen ist eine Scheibe. Ein Haken heißt: kein Fehler. Eine Zahl mit Plus zählt die unnötigen Züge.
square-cleanDisks = Scheiben ohne Fehler und ohne Hilfe: { $clean } von { $all }
square-cleanPairs = Paare ohne Fehler und ohne Hilfe: { $clean } von { $all }

day-new = Ungespielt
day-begun = Angefangen
day-cleared = Gelöst
day-perfect = Perfekt
day-late = Später gelöst
day-solutionSeen = Lösung gesehen

calendar-streak =
    { $current ->
        [0] Gerade keine Serie · dein Rekord: { $best }
        [one] { $current } Tag in Serie · dein Rekord: { $best }
       *[other] { $current } Tage in Serie · dein Rekord: { $best }
    }
calendar-noStreak = Löse das Rätsel von heute und starte eine Serie
calendar-earlier = Voriger Monat
calendar-later = Nächster Monat
calendar-day = { $date }, Tagesrätsel { $day }: { $state }
calendar-puzzle = Rätsel
calendar-hints = Tipps
calendar-past = Nur das Rätsel von heute zählt für deine Serie.
calendar-noReview = Du hast es in einer älteren Version gelöst. Sie hat die Züge nicht gespeichert.

records-title = Rekorde
records-noScores = Schaff alle sechs Level der Kampagne, um dein erstes Ergebnis einzutragen.
records-stars = Meiste Sterne
records-campaign = Top 5 der Kampagne
records-shelf = Deine perfekten Türme
records-standing =
    { $perfect ->
        [0] Löse einen Turm mit den wenigsten Zügen, um ihn zu meistern
       *[other] Du hast { $perfect } von { $towers } gemeistert
    }
records-perfectTower = { piece-disks }: perfekt, in { $time }
records-missingTower = { piece-disks }: noch nicht perfekt
records-rounds =
    { $rounds ->
        [0] Noch nicht gelöst
        [one] { $rounds } Spiel
       *[other] { $rounds } Spiele
    }
records-bestMoves = Dein Rekord
records-reviewBest = Rekord analysieren
records-toShelve = Löse diesen Turm mit den wenigsten Zügen und ohne Hilfe. Dann hast du ihn gemeistert.
records-elsewhere = Du hast ihn in { $time } perfekt gelöst ({ $game }).
records-others = Andere Rätsel
records-dayTotal = Deine früheren Versuche zählen mit. Das Tagesergebnis ist { $time } { piece-withHints }.
records-history = Verlauf
records-noHistory = Hier erscheint jedes Spiel, das du zu Ende spielst.
records-helped =
    { $help ->
        [solve] mit „Lösen“
       *[hint] mit Tipp
    }
records-moves = { piece-moves } (nötig: { $minimum })
records-pace = { $pace } Züge pro Sekunde
records-reviewOf = Analyse: { $round }, { $date }

chart-measure = Was das Diagramm zeigt
chart-trend =
    { $measure ->
       *[moves] Deine Züge in { $rounds } Spielen. Im ersten waren es { $first }, im letzten { $last }.
        [time] Deine Zeit in { $rounds } Spielen. Das erste dauerte { $first }, das letzte { $last }.
        [pace] Deine Züge pro Sekunde in { $rounds } Spielen. Im ersten waren es { $first }, im letzten { $last }.
    }

measure-moves = Züge
measure-time = Zeit
measure-pace = Züge/Sekunde
