piece-solved = { $solved } Rätsel
piece-slips =
    { $slips ->
        [0] kein Patzer
       *[other] { $slips } Patzer
    }
piece-afterSlips =
    { $slips ->
        [0] ohne Patzer
        [one] nach { $slips } Patzer
       *[other] nach { $slips } Patzern
    }
piece-seconds =
    { $seconds ->
        [one] { $seconds } Sekunde
       *[other] { $seconds } Sekunden
    }

rush-about = Nur der kürzeste Weg zählt
rush-form =
    { $form ->
        [untimed] Ohne Uhr
       *[timed] Gegen die Uhr
    }
rush-rule =
    { $form ->
        [untimed] Lass dir Zeit. Jeder unnötige Zug ist ein Patzer, und { piece-afterSlips } endet der Lauf.
       *[timed] Löse in { piece-minutes } möglichst viele kurze Rätsel. Ein unnötiger Zug wird zurückgenommen und kostet { piece-seconds }.
    }
rush-waiting = Bisher { piece-solved } gelöst
rush-waitingTimed = { piece-solved } gelöst, noch { $time }
rush-bests = Die besten fünf
rush-slipCount = { piece-slips }
rush-paceOf = { $pace } Züge pro Sekunde

rush-solved = Gelöst
rush-left = Noch
rush-slipsLeft = Patzer übrig
rush-puzzle = Rätsel { $number }
rush-marks = Zuletzt { $flawless } von { $shown } ohne Patzer gelöst
rush-start = Die Uhr startet, sobald du eine Scheibe anhebst.
rush-canBringBack = In der Pause kannst du den vorigen Lauf zurückholen.
rush-restart = Neuer Lauf
rush-end = Lauf beenden
rush-bringBack = Lauf zurückholen: { piece-solved } gelöst
rush-cost = −{ $seconds } s

slip-otherDisk = Scheibe { $best } ist dran, Scheibe { $made } bleibt also liegen.
slip-againstRound = Scheibe 1 kreist andersherum, { piece-toPeg }.
slip-wrongBlock =
    { $disks ->
        [1] Scheibe 1 muss { piece-toOtherSide }, um Scheibe 2 Platz zu machen.
       *[other] Scheibe 1 muss { piece-toSide }, damit die Scheiben 1 bis { $disks } { piece-onOtherSide } landen.
    }
slip-longerWay = Ein kürzerer Weg führt Scheibe { $best } { piece-toPlace }.

rush-heardSolved = Gelöst.
rush-heardCost = Patzer, { piece-seconds } Abzug.
rush-heardSlip =
    { $left ->
        [one] Patzer. Der nächste beendet den Lauf.
       *[other] Patzer, noch { $left } übrig.
    }
rush-heardMinutes = Noch { piece-minutes }.
rush-heardSeconds = Noch { piece-seconds }.
rush-heardStanding = { piece-solved } gelöst, noch { piece-seconds }.
rush-heardUntimedStanding = { piece-solved } gelöst, { piece-slips }.

rush-haltTime = Die Zeit ist um
rush-haltSlip = Der letzte Patzer
rush-ended =
    { $solved ->
        [0] Keins gelöst
       *[other] { $solved } gelöst
    }
rush-lastSlip = Der letzte Patzer, in Rätsel { $number }: { $slip }
rush-firstBest = Dein erstes Ergebnis. Schaffst du mehr?
rush-newBest = Ein neuer Rekord. Bisher: { $best }.
rush-equalsBest = Genauso gut wie dein Rekord.
rush-standingBest = Dein Rekord liegt bei { $best }.
rush-slips = Patzer
rush-pace = Züge/Sekunde
rush-missed = Versuch diese nochmal
rush-retry = Rätsel { $number } nochmal versuchen, { piece-slips }
rush-shared =
    { $form ->
        [untimed] Türme von Hanoi · Sprint ohne Uhr
       *[timed] Türme von Hanoi · Sprint
    }
    { piece-solved } · { piece-slips } · { $pace } Züge pro Sekunde

help-rushRun = Löse in { piece-minutes } möglichst viele kurze Rätsel. Die Zeit läuft ab dem ersten Anheben, und die Rätsel werden immer länger. Das Ziel ist erst der rechte Stab, dann kann es jeder Stab sein, später auch ein Muster.
help-rushSlips = Ein Zug, der auf keinem kürzesten Weg liegt, ist ein Patzer. Er wird zurückgenommen und kostet { piece-seconds }; ein Zug gegen die Regeln kostet nichts. Ohne Uhr endet der Lauf { piece-afterSlips }. „Tipp“ und „Zurück“ gibt es hier nicht.
