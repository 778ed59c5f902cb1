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
piece-sideAdjective =
    { $side ->
        [left] linken
        [middle] mittleren
       *[right] rechten
    }
piece-otherSideAdjective =
    { $otherSide ->
        [left] linken
        [middle] mittleren
       *[right] rechten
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
puzzle-cyclic = im Kreis
puzzle-adjacent = nebenan
puzzle-twins = Zwillinge
puzzle-magnets = Magnete
puzzle-custom = Eigenbau

illegal-emptyPeg =
    { $side ->
        [left] Der linke Stab ist leer.
        [middle] Der mittlere Stab ist leer.
        [right] Der rechte Stab ist leer.
       *[numbered] Stab { $peg } ist leer.
    }
illegal-tooBig = Scheibe { $disk } ist zu groß, sie darf nicht auf Scheibe { $onto }.
illegal-notNext = Es geht nur im Kreis: { piece-fromPeg } { piece-toOtherPeg }.
illegal-notNeighbour = Eine Scheibe darf nur auf einen Stab nebenan.
illegal-twoPlus = Zwei Plusseiten stoßen sich ab. Nimm einen anderen Stab.
illegal-twoMinus = Zwei Minusseiten stoßen sich ab. Nimm einen anderen Stab.
illegal-samePeg = Der Zug endet auf dem Stab, auf dem er beginnt.
illegal-noSuchPeg = Es gibt nur { $pegs } Stäbe.

play-moves = Züge
play-ofMinimum = bei einem Minimum von
play-time = Zeit
play-tools = Werkzeuge
play-undo = Zurück
play-redo = Vor
play-hint = Tipp
play-solve = Lösen
play-stop = Stopp
play-step = Schritt
play-stepMove = Zug
play-stepCall = Aufruf
play-speed = Tempo beim Lösen
play-speedName =
    { $speed ->
        [0] Langsam
        [1] Ruhig
        [2] Flott
        [3] Schnell
       *[4] Vollgas
    }
play-pause = Pause
play-why = Warum?
play-whyNext = Dann?
play-whyDone = Alles klar
play-stepLimit = Eine Runde fasst { $most } Schritte, und diese ist voll.
play-wrongPeg = Der Turm steht, aber er muss { piece-toGoal }.
play-wrongOrder = Fast! Scheibe { $size } und ihr Zwilling müssen die Plätze tauschen.
play-canBringBack = Neu gestartet. In der Pause kannst du die vorige Runde zurückholen.
play-broughtBack = Deine vorige Runde ist wieder da.

task-tower = Bring alle Scheiben { piece-toGoal }.
task-pattern = Ordne die Scheiben wie im Ziel an.
task-cyclic = Es geht im Kreis, nur in eine Richtung.
task-adjacent = Es geht nur zum Stab nebenan.
task-twins = Eine Scheibe darf auf ihren Zwilling.
task-magnets = Jeder Zug dreht eine Scheibe um. Plus darf nur Minus berühren.

hint-clears = Scheibe { $disk } { piece-toPlace }, damit Scheibe { $larger } { piece-toOtherPlace } kann.
hint-belongs = Scheibe { $disk } { piece-toPlace }, da gehört sie hin.
hint-onItsWay = Scheibe { $disk } { piece-toPlace }, später weiter { piece-toOtherPlace }.
hint-prepares = Scheibe { $disk } { piece-toPlace }. Plan: { $places }; dann Scheibe { $larger } { piece-toOtherPlace }.
hint-aim = Erst { $places }; dann Scheibe { $larger } { piece-toOtherPlace }.
hint-place = { piece-thoseDisks } { piece-toPlace }
hint-diskRange = { $first }–{ "\u2060" }{ $last }
hint-reason =
    { $smaller ->
        [1] Scheibe { $disk } muss { piece-toSide }, also wartet Scheibe 1 { piece-onOtherSide }.
       *[other] Scheibe { $disk } muss { piece-toSide }, also warten die Scheiben 1–{ $smaller } { piece-onOtherSide }.
    }
hint-free = Scheibe { $disk } kann jetzt { piece-toPlace }. Das ist der Zug.
hint-move = Scheibe { $disk } { piece-toPlace }.
hint-makesRoom = Scheibe { $disk } { piece-toPlace }, damit Scheibe { $larger } Platz hat.

arrival-onTheWay =
    { $top ->
        [plusUp] Scheibe { $size } muss { piece-toPlace }, mit Plus oben.
        [minusUp] Scheibe { $size } muss { piece-toPlace }, mit Minus oben.
        [light] Paar { $size } muss { piece-toPlace }, mit der hellen Scheibe oben.
       *[dark] Paar { $size } muss { piece-toPlace }, mit der dunklen Scheibe oben.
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
heard-moved = Scheibe { $disk } { piece-toPeg }.
heard-undone = Zurückgenommen. Scheibe { $disk } { piece-toPeg }.
heard-redone = Wiederholt. Scheibe { $disk } { piece-toPeg }.
heard-hint = Tipp, { piece-fromPeg }: { $hint }
heard-restarted = Neu gestartet.
heard-solving = Wird gelöst.
heard-stopped = Nach { piece-movesDative } gestoppt.
heard-held = Du hältst Scheibe { $disk } in der Hand.
heard-progress = Bisher { piece-moves }; das Minimum ist { $minimum }.
heard-goalTower = Der Turm muss { piece-toGoal }.
heard-goalPattern = Das Ziel: { $pegs }

pause-title = Pause
pause-resume = Weiter
pause-restart = Neustart
pause-bringBack = Zurückholen: { $puzzle }, nach { piece-movesDative }
pause-bringBackResult = Ergebnis von Level { $level } zurückholen
pause-bringBackLevel = Zurückholen: Level { $level }, nach { piece-movesDative }
