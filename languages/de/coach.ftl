piece-moveRange =
    { $length ->
        [1] Zug { $first }
       *[other] Züge { $first }–{ $last }
    }
piece-detours = { $detours } Fehler

review-title = Analyse
review-unsolved = { piece-moves } · nicht gelöst
review-minimal = { piece-moves } · kürzer geht es nicht
review-wasteful = { piece-moves } · { $over } zu viel
review-copyMoves = Züge kopieren
review-show = Ansicht
review-board = Brett
review-map = Karte
review-scrubber = Gespielte Züge
review-play = Abspielen
review-pause = Pause
review-previous = Voriger Zug
review-next = Nächster Zug
review-start = Der Start
review-move = { $number }. Scheibe { $disk } { piece-toPlace }
review-toGo = noch { $moves }
review-took = dauerte { $time }
review-movesLeft = Züge bis zum Ziel
review-thinking = Bedenkzeit
review-chart = Das Diagramm zeigt nach jedem Zug, wie viele Züge noch fehlen. Es geht in { piece-movesDative } von { $first } auf { $last }. Du hast { piece-detours } gemacht.
review-mapPicture =
    { $detours ->
        [0] Eine Karte aller Stellungen. Du hast den kürzesten Weg genommen.
       *[other] Eine Karte aller Stellungen. Du hast { piece-detours } gemacht. Die Liste steht auf dieser Seite.
    }
review-zoomIn = Vergrößern
review-zoomOut = Verkleinern
review-detours = Fehler
review-detour = Bei Zug { $first }
review-cost = +{ piece-moves }
review-more = Mehr zeigen ({ $hidden })
review-tryIt = Ab hier üben
review-showMe = Zeig’s mir
review-perfect = Kein Zug zu viel!
review-perfectBody = Niemand schafft es mit weniger Zügen.
review-soFar = Du hast bisher keinen Fehler gemacht.
review-slowest = Deine langsamsten Züge
review-stretch = { piece-moveRange } · { $time }

leg-shortest = Kürzester Weg
leg-detour = Fehler
leg-back = Wieder auf Kurs

practice-title = Übung
practice-detail = Dieses Spiel zählt nicht
practice-ask = Hier war ein Fehler. Findest du einen besseren Zug?
practice-found = Das ist der beste Zug! Spiel weiter oder verlass die Übung.
practice-missed = Drück „Zurück“ und versuch es nochmal.
piece-fromSide =
    { $side ->
        [left] von links
        [middle] von der Mitte
       *[right] von rechts
    }
practice-again = Nochmal

mistake-start = Bei { piece-disks } legst du die kleinste zuerst { piece-toSide }.
mistake-againstRound = Die kleinste Scheibe ging in die falsche Richtung. Leg sie { piece-fromSide } { piece-toOtherSide }.
mistake-wrongBlock =
    { $disks ->
        [1] Scheibe 1 wäre { piece-onSide } im Weg. Leg sie { piece-toOtherSide }. Dann kann Scheibe 2 ziehen.
       *[other] So landen die Scheiben 1–{ $disks } { piece-onSide }. Für Scheibe { $larger } müssen sie { piece-toOtherSide }.
    }
mistake-longWayRound = Nimm den langen Weg. Lass Scheibe { $disk } erst { piece-onSide } Rast machen. Das spart { piece-moves }.
mistake-instead = Leg Scheibe 1 { piece-toSide }.
mistake-sameDiskTwice = Scheibe { $disk } zog zweimal in Folge.
mistake-otherWasDue = Scheibe 1 war schon aus dem Weg.
mistake-smallestWasDue = Erst ist Scheibe 1 dran.
mistake-longerWay = Es gibt einen kürzeren Weg.

legend-title = Die Legende
legend-about = Priester bewegen 64 Goldscheiben
legend-open = Die 64 Scheiben ansehen
legend-field = Zug Nummer
legend-scrubber = Gespielte Züge. Jeder Schritt verdoppelt sie.
legend-start = Der Anfang
legend-priests = Die Priester heute
legend-end = Das Ende
legend-pace = Zeit bisher, bei 1 Zug pro Sekunde
legend-noTime = keine Sekunde
legend-ended = Der Turm ist fertig, und so geht die Welt unter.
legend-priestsAreHere = Hätten die Priester 1883 angefangen, wären sie heute erst hier.
legend-moved =
    { $disks ->
        [0] Noch wurde keine Scheibe bewegt.
        [one] { $disks } der 64 Scheiben wurde bewegt.
       *[other] { $disks } der 64 Scheiben wurden bewegt.
    }
legend-move = Scheibe { $disk } geht { piece-fromSide } { piece-toOtherSide }.
legend-stack = { piece-disks } { piece-onSide }

span-years =
    { $count ->
        [one] { $count } Jahr
       *[other] { $count } Jahre
    }
span-days =
    { $count ->
        [one] { $count } Tag
       *[other] { $count } Tage
    }
span-hours =
    { $count ->
        [one] { $count } Stunde
       *[other] { $count } Stunden
    }
span-minutes =
    { $count ->
        [one] { $count } Minute
       *[other] { $count } Minuten
    }
span-seconds =
    { $count ->
        [one] { $count } Sekunde
       *[other] { $count } Sekunden
    }

numberFault-empty = Gib die Nummer eines Zugs ein.
numberFault-tooLarge = Der letzte Zug ist Nummer { $most }.
numberFault-notADigit = Gib eine ganze Zahl ein, ohne „{ $character }“.
