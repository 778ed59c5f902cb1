piece-toSide =
    { $side ->
        [left] nach links
        [middle] in die Mitte
       *[right] nach rechts
    }
piece-toOtherSide =
    { $otherSide ->
        [left] nach links
        [middle] in die Mitte
       *[right] nach rechts
    }
piece-onSide =
    { $side ->
        [left] links
        [middle] in der Mitte
       *[right] rechts
    }
piece-onOtherSide =
    { $otherSide ->
        [left] links
        [middle] in der Mitte
       *[right] rechts
    }
piece-toPeg =
    { $side ->
        [left] auf den linken Stab
        [middle] auf den mittleren Stab
        [right] auf den rechten Stab
       *[numbered] auf Stab { $peg }
    }
piece-toOtherPeg =
    { $otherSide ->
        [left] auf den linken Stab
        [middle] auf den mittleren Stab
        [right] auf den rechten Stab
       *[numbered] auf Stab { $otherPeg }
    }
piece-fromPeg =
    { $side ->
        [left] vom linken Stab
        [middle] vom mittleren Stab
        [right] vom rechten Stab
       *[numbered] von Stab { $peg }
    }
piece-toPlace =
    { $side ->
        [left] nach links
        [middle] in die Mitte
        [right] nach rechts
       *[numbered] auf Stab { $peg }
    }
piece-toOtherPlace =
    { $otherSide ->
        [left] nach links
        [middle] in die Mitte
        [right] nach rechts
       *[numbered] auf Stab { $otherPeg }
    }
piece-pegHeading =
    { $side ->
        [left] Linker Stab
        [middle] Mittlerer Stab
        [right] Rechter Stab
       *[numbered] Stab { $peg }
    }
piece-toGoal =
    { $goals ->
        [1] { piece-toPeg }
        [2] { piece-toPeg } oder { piece-toOtherPeg }
       *[other] auf einen der markierten Zielstäbe
    }
piece-stack =
    { $count ->
        [0] leer
        [one] Scheibe { $disks }
       *[other] von oben die Scheiben { $disks }
    }
piece-thoseDisks =
    { $count ->
        [one] Scheibe { $disks }
       *[other] Scheiben { $disks }
    }
piece-moves =
    { $moves ->
        [one] { $moves } Zug
       *[other] { $moves } Züge
    }
piece-movesDative =
    { $moves ->
        [one] { $moves } Zug
       *[other] { $moves } Zügen
    }
piece-disks =
    { $disks ->
        [one] { $disks } Scheibe
       *[other] { $disks } Scheiben
    }

disk-light = { $size } (hell)
disk-dark = { $size } (dunkel)
disk-plusUp = { $size } (Plus oben)
disk-minusUp = { $size } (Minus oben)

board-name = Spielbrett
board-goal = Ziel
board-goalEitherUp = Ziel: egal, wie herum
board-goalLabel = { $peg } · ZIEL
board-peg = { piece-pegHeading }: { piece-stack }
board-goalPeg = { piece-pegHeading }, das Ziel: { piece-stack }
board-readPeg = { piece-pegHeading }: { piece-stack }.

puzzle-disks = { piece-disks }
puzzle-pegs =
    { $pegs ->
        [one] { $pegs } Stab
       *[other] { $pegs } Stäbe
    }
puzzle-cyclic = Im Kreis
puzzle-adjacent = Nachbarn
puzzle-twins = Zwillinge
puzzle-magnets = Magnete
puzzle-custom = Eigenbau

illegal-emptyPeg =
    { $side ->
        [left] Der Stab links ist leer.
        [middle] Der Stab in der Mitte ist leer.
        [right] Der Stab rechts ist leer.
       *[numbered] Stab { $peg } ist leer.
    }
illegal-tooBig = Scheibe { $disk } ist zu groß, sie darf nicht auf Scheibe { $onto }.
illegal-notNext = Folge den Pfeilen. Eine Scheibe darf { piece-fromPeg } nur { piece-toOtherPlace }.
illegal-notNeighbour = Eine Scheibe darf nur auf den Stab daneben.
illegal-twoPlus = Zwei Plusseiten stoßen sich ab. Nimm einen anderen Stab.
illegal-twoMinus = Zwei Minusseiten stoßen sich ab. Nimm einen anderen Stab.
illegal-samePeg = Die Scheibe startet und landet auf demselben Stab.
illegal-noSuchPeg = Es gibt nur { $pegs } Stäbe.

play-moves = Züge
play-movesOfFewest = Züge / nötig
play-ofMinimum = gemacht. Mindestens nötig:
play-time = Zeit
play-tools = Werkzeuge
play-undo = Zurück
play-redo = Vor
play-hint = Tipp
play-solve = Lösen
play-stop = Stopp
play-step = Ein Zug
play-stepMove = Ein Zug
play-stepCall = Ein Aufruf
play-speed = Tempo beim Lösen
play-speedName =
    { $speed ->
        [0] Sehr langsam
        [1] Langsam
        [2] Mittel
        [3] Schnell
       *[4] Vollgas
    }
play-pause = Pause
play-why = Warum?
play-whyNext = Und dann?
play-whyDone = Alles klar
play-stepLimit = Dieses Spiel ist voll: Es hat { $most } Züge, Rücknahmen und Tipps. Starte neu, um weiterzuspielen.
play-wrongPeg = Schöner Turm! Bring ihn jetzt { piece-toGoal }.
play-wrongOrder = Fast! Scheibe { $size } und ihr Zwilling müssen die Plätze tauschen.
play-canBringBack = Du hast neu angefangen. Dein voriges Spiel wartet im Pausenmenü.
play-broughtBack = Dein voriges Spiel ist wieder da.

task-tower = Bring alle Scheiben { piece-toGoal }.
task-pattern = Leg die Scheiben so wie im Zielbild.
task-classic = Leg nie eine Scheibe auf eine kleinere.
task-cyclic = Folge den Pfeilen. Nach dem letzten Stab kommt der erste.
task-adjacent = Eine Scheibe darf nur auf den Stab daneben.
task-twins = Eine Scheibe darf auf ihren Zwilling.
task-magnets = Jeder Zug dreht eine Scheibe um. Plus darf nur Minus berühren.

hint-clears = Scheibe { $larger } muss { piece-toOtherPlace }. Leg zuerst Scheibe { $disk } { piece-toPlace }.
hint-belongs = Leg Scheibe { $disk } { piece-toPlace }. Da gehört sie hin.
hint-onItsWay = Leg Scheibe { $disk } { piece-toPlace }. Später geht sie weiter { piece-toOtherPlace }.
hint-walks = Scheibe { $larger } braucht Platz. Bring Scheibe { $disk } Stab für Stab { piece-toPlace }.
hint-firstStep = Der erste Zug führt sie { piece-toPlace }.
hint-aim = Bring { $places }. Dann kann Scheibe { $larger } { piece-toOtherPlace }.
hint-place = { piece-thoseDisks } { piece-toPlace }
hint-diskRange = { $first }–{ "\u2060" }{ $last }
hint-reason =
    { $smaller ->
        [1] Scheibe { $disk } muss { piece-toSide }. Damit Platz ist, muss Scheibe 1 { piece-toOtherSide } kommen.
       *[other] Scheibe { $disk } muss { piece-toSide }. Damit Platz ist, müssen die Scheiben 1–{ $smaller } { piece-toOtherSide } kommen.
    }
hint-free = Scheibe { $disk } kann jetzt ziehen. Leg sie { piece-toPlace }.
hint-move = Leg Scheibe { $disk } { piece-toPlace }.
hint-makesRoom = Scheibe { $larger } braucht Platz. Leg Scheibe { $disk } { piece-toPlace }.

arrival-onTheWay =
    { $top ->
        [plusUp] Scheibe { $size } soll mit Plus oben { piece-toPlace } kommen.
        [minusUp] Scheibe { $size } soll mit Minus oben { piece-toPlace } kommen.
        [light] Paar { $size } soll { piece-toPlace } kommen, mit der hellen Scheibe oben.
       *[dark] Paar { $size } soll { piece-toPlace } kommen, mit der dunklen Scheibe oben.
    }
arrival-moves = Das geht in { piece-movesDative }.
arrival-atTheGoal =
    { $top ->
        [plusUp] Scheibe { $size } muss am Ende Plus oben haben, wie die darunter.
        [minusUp] Scheibe { $size } muss am Ende Minus oben haben, wie die darunter.
        [light] Bei Paar { $size } muss am Ende die helle Scheibe oben sein.
       *[dark] Bei Paar { $size } muss am Ende die dunkle Scheibe oben sein.
    }

heard-pickedUp = Scheibe { $disk } angehoben.
heard-putBack = Scheibe { $disk } zurückgelegt.
heard-moved = Scheibe { $disk } { piece-toPlace }.
heard-undone = Zurückgenommen. Scheibe { $disk } { piece-toPlace }.
heard-redone = Wiederholt. Scheibe { $disk } { piece-toPlace }.
heard-hint = Tipp. Nimm die Scheibe { piece-fromPeg }. { $hint }
heard-title = { $title }.
heard-keys = Auf der Tastatur wählst du einen Stab mit den Pfeiltasten. Mit der Eingabetaste hebst du eine Scheibe an oder legst sie ab.
heard-restarted = Neu gestartet.
heard-solving = Wird gelöst.
heard-stopped = Nach { piece-movesDative } gestoppt.
heard-held = Du hältst Scheibe { $disk } in der Hand.
heard-progress = Du hast { piece-moves } gemacht.
heard-minimum = Du kannst das Rätsel in { piece-movesDative } lösen.
heard-goalTower = Der Turm muss { piece-toGoal }.
heard-goalPattern = Das Ziel: { $pegs }

pause-title = Pause
pause-resume = Weiter
pause-restart = Neustart
pause-bringBack = Zurück zum vorigen Spiel ({ $puzzle }, { piece-moves })
pause-bringBackResult = Zurück zu deinem Ergebnis von Level { $level }
pause-bringBackLevel = Zurück zum vorigen Versuch (Level { $level }, { piece-moves })
