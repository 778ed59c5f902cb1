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
piece-count =
    { $disks ->
        [1] Eins
        [2] Zwei
        [3] Drei
        [4] Vier
        [5] Fünf
        [6] Sechs
        [7] Sieben
        [8] Acht
        [9] Neun
       *[10] Zehn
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
home-journeyDone = Alles geschafft
home-menu = Menü
players-change = { $name } spielt. Spieler wechseln
players-playing = { $name } spielt.
players-unnamed = Spieler { $number }
custom-title = Eigenbau
help-title = Anleitung
settings-title = Optionen
home-offer = Neu hier? Lern’s in einer Minute
home-declineOffer = Keine Lektion, danke
home-play = Spielen
home-resume = Weiter
home-action = { $action }: { $mode }

piece-minutes =
    { $minutes ->
        [one] { $minutes } Minute
       *[other] { $minutes } Minuten
    }
rush-title = Sprint
rush-length = { piece-minutes }
rush-yourBest = Rekord { $best }
rush-unfinished = Lauf pausiert

journey-title = Reise
journey-chapter =
    { $chapter ->
       *[method] Die Methode
        [road] Der Weg zur Acht
        [scattered] Verstreut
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
        [guided] Geführt
        [watched] Begleitet
       *[alone] Allein
    }
journey-tower = { piece-count } Scheiben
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
       *[1] Karussell
        [2] Zwei Stationen
        [5] Einmal rundherum
    }
lesson-title =
    { $lesson ->
       *[1] Die Regeln
        [2] Blöcke
        [3] Der Rhythmus
        [4] Die größte zuerst
        [5] Rekursion
    }

result-perfect = Perfekt
result-perfectTower =
    { $disks ->
        [3] Perfekte Drei
        [4] Perfekte Vier
        [5] Perfekte Fünf
        [6] Perfekte Sechs
        [7] Perfekte Sieben
        [8] Perfekte Acht
        [9] Perfekte Neun
        [10] Perfekte Zehn
       *[other] Perfekt
    }
result-firstPerfect = Dein erster perfekter Turm mit { $disks } Scheiben. Ab ins Regal!
result-solved = Gelöst
result-moves = Züge
result-minimum = Minimum
result-time = Zeit
result-again = Nochmal
result-againShort = Nochmal
result-review = Analyse

free-title = Freies Spiel
free-soFar = { piece-moves } bisher
free-best = Dein Rekord: { piece-moves }, { $time }
free-noBest = Ohne Punkte, ohne Eile
free-hintCost = Kein Rekord
free-helped =
    { $help ->
        [solve] Du hast „Lösen“ genutzt, darum zählt das nicht als Rekord.
       *[hint] Du hast einen Tipp genutzt, darum zählt das nicht als Rekord.
    }
free-firstPerfect =
    { $disks ->
        [3] Zum ersten Mal! Der Turm steht jetzt in deinem Regal, unter „Rekorde“.
        [8] Zum ersten Mal! Und es ist genau der Turm des Spiels von 1883.
        [10] Zum ersten Mal! Und einen höheren Turm gibt es nicht.
       *[other] Zum ersten Mal! Der Turm steht jetzt in deinem Regal.
    }
free-firstBest = Ein neuer Rekord.
free-newBest = Ein neuer Rekord. Bisher: { piece-moves }, { $time }.
free-standingBest = Dein Rekord: { piece-moves }, { $time }.
free-more = Jetzt { piece-disks }

speed-split = Scheibe { $disk } im Ziel
speed-gap = { $gap } s
speed-average = Schnitt aus { $rounds }
speed-best = Rekord { $time }
speed-newBest = Neuer Rekord

race-against = Duell gegen { $name }
race-againstFriend = Duell gegen einen Freund

campaign-title = Kampagne
campaign-startOver = Von vorn
campaign-startOverTitle = Von vorn anfangen?
campaign-startOverBody = Du fällst von Level { $level } auf Level 1 zurück und verlierst { piece-points }.
campaign-startOverFirst = Du beginnst Level 1 ohne Tipp von vorn und kannst alle 3 Sterne holen.
campaign-restart = Level neu starten
campaign-level = Level { $level }
campaign-inProgress = Level { $level } von { $levels } · { piece-points }
campaign-unplayed = { $levels } Level, mit Punkten
campaign-topScore = Rekord: { $score }
campaign-score = Punkte
campaign-speedBonus = Tempo +{ $bonus }
campaign-starsOf = { $stars } von { $most } Sternen
campaign-limit = { piece-stars } bis Zug { $moves }
campaign-noLimit = 1 Stern im Ziel
campaign-hintCap = Max. { piece-stars }
campaign-won = Level { $level } geschafft
campaign-played = { piece-moves } in { $time }.
campaign-fewest = Kürzer geht es nicht.
campaign-fewestWithHint = Kürzer geht es nicht. Ohne Tipp wären das 3 Sterne.
campaign-hintStays = Der Tipp zählt auch nach „Nochmal“.
campaign-againCost = Ergebnis verfällt
campaign-nextStar = Den nächsten Stern gibt es für { $needed } Züge, also { $moves } weniger.
campaign-nextStarWithoutHint = Den nächsten Stern gibt es für { $needed } Züge ({ $moves } weniger) ohne Tipp.
campaign-starSum = { piece-stars } × { $starPoints }
campaign-bonus = Tempo
campaign-levelScore = Level
campaign-total = Gesamt
campaign-nextLevel = Nächstes Level

finale-title = Kampagne geschafft
finale-outOf = von { piece-pointsDative }
finale-lastLevel = Level { $level }: { piece-stars } × { $starPoints } + { $bonus } fürs Tempo.
finale-levels = Level für Level
finale-level = Level
finale-stars = Sterne
finale-moves = Züge
finale-time = Zeit
finale-score = Punkte
finale-missedTop = Diesmal reicht es nicht ganz für die Top 5.

top-title = Top 5
top-stars = { piece-stars }
top-noName = Ohne Namen
top-yourName = Dein Name
top-saveName = Speichern
top-rename = Namen für { piece-points } ändern

top-nameLimit = Ein Name hat höchstens { $most } Zeichen.
top-nameCut = Der Rest dieses Namens wird nicht gespeichert.

daily-title = Tagesrätsel
daily-name = Tagesrätsel { $day }
daily-archive = Kalender
daily-streakDays =
    { $days ->
        [one] { $days } Tag in Serie
       *[other] { $days } Tage in Serie
    }
daily-atRisk = { $days }-Tage-Serie hält noch { $wait }
daily-streak = Serie { $current } · Rekord { $best }
daily-atBest = Minimum: { piece-moves }
daily-clearedIn = In { piece-movesDative } geschafft
daily-clear = { $moves }/{ $minimum } Züge · { $time } · { piece-hints }
daily-next = Nächstes in { $wait }
daily-nextAt = Nächstes um { $time }, noch { $wait }
daily-nextTime = Nächstes Tagesrätsel um { $time }
daily-isOpen = Tagesrätsel { $day } ist da
daily-practice = Übung
daily-finish = Schaff Rätsel { $day }: Es zählt noch
daily-practise = Üben
daily-share = Teilen
daily-includesRestarts = Bei Zeit und Tipps zählen die Versuche vor einem Neustart mit.
daily-shared = Türme von Hanoi · { $name }
daily-won = Tagesrätsel { $day } geschafft
daily-notAClear = Du hast die Lösung gesehen, darum gilt es nicht als geschafft.
daily-wasPractice = Das war eine Übung. Das Tagesergebnis bleibt: { $result }.
daily-perfect = Perfekt: das Minimum an Zügen, ohne Tipp.
daily-onTime = Gelöst { piece-withHints }.
daily-late = Gelöst { piece-withHints }. Ein früheres Rätsel zählt nicht für die Serie.
daily-revealTitle = Lösung zeigen?
daily-revealBody = Dieses Tagesrätsel wird für immer mit „Lösung gesehen“ markiert. Es gilt dann nie als geschafft und zählt nicht für deine Serie.
daily-reveal = Zeigen

twist-name = Knobelei { $day }
twist-named = Knobelei { $day }: { $kind }
twist-today = Knobelei heute: { $kind }
twist-ofThatDay = Knobelei des Tages: { $kind }
twist-won = Knobelei { $day } gelöst!
twist-solvedIn = Knobelei in { piece-movesDative } gelöst
twist-revealBody = Diese Knobelei wird für immer mit „Lösung gesehen“ markiert. Du kannst sie nochmal spielen, aber sie zählt dann nicht.
twist-meetTwins = Das sind die Zwillinge
twist-meetMagnets = Das sind die Magnete
twist-begin = Los geht’s
twist-title = Knobelei
twist-inCalendar = Knobelei: { $state }

square-disk = Scheibe { $size }
square-pair = Paar { $size }
square-clean = { $name }: ohne Patzer.
square-undo = { $name }: Du hast „Zurück“ genutzt.
square-hint = { $name }: Du hast einen Tipp genutzt.
square-wasted =
    { $moves ->
        [one] { $name }: { $moves } Zug zu viel.
       *[other] { $name }: { $moves } Züge zu viel.
    }
square-firstTry = Im ersten Versuch!
square-about = Jedes Kästchen zeigt, wie du eine Scheibe an ihren Platz gebracht hast.
square-cleanDisks = Scheiben ohne Patzer und ohne Hilfe: { $clean } von { $all }
square-cleanPairs = Paare ohne Patzer und ohne Hilfe: { $clean } von { $all }

day-new = Ungespielt
day-begun = Begonnen
day-cleared = Geschafft
day-perfect = Perfekt
day-late = Zu spät
day-solutionSeen = Lösung gesehen

calendar-streak =
    { $current ->
        [0] Keine Serie · Rekord { $best }
        [one] { $current } Tag in Serie · Rekord { $best }
       *[other] { $current } Tage in Serie · Rekord { $best }
    }
calendar-noStreak = Schaff das heutige Rätsel und starte eine Serie
calendar-earlier = Voriger Monat
calendar-later = Nächster Monat
calendar-day = { $date }, Tagesrätsel { $day }: { $state }
calendar-puzzle = Rätsel
calendar-hints = Tipps
calendar-past = Ein früheres Rätsel zählt nicht für die Serie.
calendar-noReview = Eine ältere Version des Spiels hat die Züge nicht gespeichert.

records-title = Rekorde
records-noScores = Schaff alle sechs Level der Kampagne, um in die Top 5 zu kommen.
records-stars = Meiste Sterne
records-campaign = Top 5 der Kampagne
records-shelf = Regal der Türme
records-standing =
    { $perfect ->
        [0] Perfekte Türme kommen ins Regal
       *[other] { $perfect } von { $towers } Türmen perfekt
    }
records-perfectTower = { piece-disks }: perfekt, in { $time }
records-missingTower = { piece-disks }: noch nicht perfekt
records-rounds =
    { $rounds ->
        [0] Noch nicht gelöst
        [one] { $rounds } Runde
       *[other] { $rounds } Runden
    }
records-bestMoves = Dein Rekord
records-reviewBest = Rekord analysieren
records-toShelve = Bau ihn mit dem Minimum an Zügen und ohne Hilfe, dann kommt er ins Regal.
records-fromCampaign = Perfekt in { $time }, in der Kampagne.
records-fromJourney = Perfekt in { $time }, auf der Reise.
records-others = Andere Rätsel
records-dayTotal = Das Tagesergebnis ist { $time } { piece-withHints }, denn die Versuche vor einem Neustart zählen mit.
records-history = Verlauf
records-noHistory = Hier erscheint jede Runde, die du beendest.
records-helped =
    { $help ->
        [solve] mit „Lösen“
       *[hint] mit Tipp
    }
records-moves = { $moves }/{ $minimum } Züge
records-pace = { $pace } pro Sekunde
records-reviewOf = Analyse: { $round }, { $date }

chart-measure = Messwert
chart-trend =
    { $measure ->
       *[moves] Züge über { $rounds } Runden: anfangs { $first }, zuletzt { $last }.
        [time] Zeit über { $rounds } Runden: anfangs { $first }, zuletzt { $last }.
        [pace] Züge pro Sekunde über { $rounds } Runden: anfangs { $first }, zuletzt { $last }.
    }

measure-moves = Züge
measure-time = Zeit
measure-pace = Züge/Sekunde
