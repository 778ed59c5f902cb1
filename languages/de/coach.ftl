piece-moveRange =
    { $length ->
        [1] Zug { $first }
       *[other] Züge { $first }–{ $last }
    }
piece-detours =
    { $detours ->
        [one] { $detours } Umweg
       *[other] { $detours } Umwege
    }

review-title = Analyse
review-unsolved = { piece-moves } · nicht gelöst
review-minimal = { piece-moves } · das Minimum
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
review-movesLeft = Restzüge
review-thinking = Bedenkzeit
review-chart = Restzüge nach gespielten Zügen: von { $first } auf { $last } in { piece-movesDative }, dabei { piece-detours }.
review-mapPicture =
    { $detours ->
        [0] Eine Karte aller Stellungen. Du bleibst auf einem kürzesten Weg.
       *[other] Eine Karte aller Stellungen. Dein Weg hat { piece-detours }, siehe die Liste auf dieser Seite.
    }
review-zoomIn = Vergrößern
review-zoomOut = Verkleinern
review-detours = Umwege
review-detour = Zug { $first }
review-cost = +{ piece-moves }
review-more = Mehr zeigen ({ $hidden })
review-tryIt = Ab hier üben
review-showMe = Zeig’s mir
review-perfect = Kein Zug zu viel
review-perfectBody = Mit weniger schafft es niemand.
review-soFar = Bisher war jeder Zug optimal.
review-slowest = Wo die Zeit blieb
review-stretch = { piece-moveRange } · { $time }

leg-shortest = Kürzester Weg
leg-detour = Umweg
leg-back = Rückweg

practice-title = Übung
practice-detail = Ohne Wertung
practice-ask = Hier ging es schief. Du bist am Zug.
practice-found = Das ist der beste Zug. Spiel weiter oder verlass die Übung.
practice-missed = Nimm den Zug zurück.
practice-again = Nochmal

mistake-evenStart = { piece-count } ist gerade, also geht Scheibe 1 zuerst { piece-toSide }.
mistake-oddStart = { piece-count } ist ungerade, also geht Scheibe 1 zuerst { piece-toSide }.
mistake-againstRound = Scheibe 1 kreist falsch herum. Vom { piece-sideAdjective } Stab muss sie zum { piece-otherSideAdjective }.
mistake-wrongBlock =
    { $disks ->
        [1] So landet Scheibe 1 { piece-onSide }, doch Scheibe 2 braucht sie { piece-onOtherSide }.
       *[other] Scheiben 1–{ $disks } landen so { piece-onSide }, Scheibe { $larger } braucht sie { piece-onOtherSide }.
    }
mistake-longWayRound = Nimm den langen Weg: Scheibe { $disk } macht erst { piece-onSide } Rast. Das spart { piece-moves }.
mistake-instead = Scheibe 1 muss { piece-toSide }.
mistake-sameDiskTwice = Scheibe { $disk } zog zweimal in Folge.
mistake-otherWasDue = Scheibe 1 war schon aus dem Weg.
mistake-smallestWasDue = Erst ist Scheibe 1 dran.
mistake-longerWay = Das kostet mehr Züge.

legend-title = Die Legende
legend-about = 64 goldene Scheiben
legend-open = Die 64 Scheiben ansehen
legend-field = Zug Nummer
legend-scrubber = Gespielte Züge, mit jedem Schritt doppelt so viele
legend-start = Der Anfang
legend-priests = Die Priester heute
legend-end = Das Ende
legend-pace = Bei einem Zug pro Sekunde
legend-noTime = keine Sekunde
legend-ended = Der Turm steht rechts, und die Welt geht unter.
legend-priestsAreHere = Hätten die Priester 1883 angefangen, wären sie jetzt hier.
legend-moved =
    { $disks ->
        [0] Noch wurde keine Scheibe bewegt.
        [one] { $disks } der 64 Scheiben wurde bewegt.
       *[other] { $disks } der 64 Scheiben wurden bewegt.
    }
legend-move = Scheibe { $disk }, vom { piece-sideAdjective } Stab zum { piece-otherSideAdjective }.
legend-stack = { piece-disks } auf dem { piece-sideAdjective } Stab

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
numberFault-notADigit = „{ $character }“ gehört nicht in eine ganze Zahl.
