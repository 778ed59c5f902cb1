piece-solved = { $solved } Rätsel
piece-slips =
    { $slips ->
        [0] kein Fehler
       *[other] { $slips } Fehler
    }
piece-minutes =
    { $minutes ->
        [one] { $minutes } Minute
       *[other] { $minutes } Minuten
    }
piece-afterSlips =
    { $slips ->
        [0] ohne Fehler
        [one] nach { $slips } Fehler
       *[other] nach { $slips } Fehlern
    }
piece-withSlips =
    { $slips ->
        [0] ohne Fehler
        [one] mit { $slips } Fehler
       *[other] mit { $slips } Fehlern
    }
piece-seconds =
    { $seconds ->
        [one] { $seconds } Sekunde
       *[other] { $seconds } Sekunden
    }

rush-about = Finde immer den kürzesten Weg
rush-form =
    { $form ->
        [untimed] Ohne Uhr
       *[timed] Gegen die Uhr
    }
rush-rule =
    { $form ->
        [untimed] Lass dir Zeit. Jeder unnötige Zug ist ein Fehler und kostet ein Leben. Das Spiel endet { piece-afterSlips }.
       *[timed] Löse in { piece-minutes } so viele kurze Rätsel, wie du kannst. Jeder unnötige Zug ist ein Fehler und kostet { piece-seconds }.
    }
rush-waiting = Bisher { piece-solved } gelöst
rush-waitingTimed = { piece-solved } gelöst, noch { $time }
rush-bests = Deine Rekorde
rush-slipCount = { piece-slips }
rush-paceOf = { $pace } Züge pro Sekunde

rush-solved = Gelöst
rush-left = Restzeit
rush-slipsLeft = Leben
rush-puzzle = Rätsel { $number }
rush-marks = Du hast { $flawless } der letzten { $shown } ohne Fehler gelöst
rush-start = Die Uhr startet, sobald du eine Scheibe anhebst.
rush-canBringBack = Dein voriges Spiel wartet im Pausenmenü.
rush-restart = Neues Spiel
rush-end = Dieses Spiel beenden
rush-bringBack = Zurück zum vorigen Spiel ({ piece-solved } gelöst)
rush-cost = −{ $seconds } s

slip-otherDisk = Lass Scheibe { $made } liegen. Bewege Scheibe { $best }.
slip-againstRound = So dauert es länger. Leg Scheibe 1 { piece-toPlace }.
slip-wrongBlock =
    { $disks ->
        [1] Scheibe 2 braucht Platz. Leg Scheibe 1 { piece-toOtherSide }.
       *[other] Leg Scheibe 1 { piece-toSide }. Die Scheiben 1–{ $disks } müssen { piece-onOtherSide } landen.
    }
slip-longerWay = Es geht kürzer. Leg Scheibe { $best } { piece-toPlace }.

rush-heardSolved = Gelöst.
rush-heardCost = Ein Fehler. Du verlierst { piece-seconds }.
rush-heardSlip =
    { $left ->
        [one] Ein Fehler. Beim nächsten endet das Spiel.
       *[other] Ein Fehler. Du hast noch { $left } Leben.
    }
rush-heardMinutes = Noch { piece-minutes }.
rush-heardSeconds = Noch { piece-seconds }.
rush-heardStanding = { piece-solved } gelöst, noch { piece-seconds }.
rush-heardUntimedStanding = { piece-solved } gelöst, { piece-withSlips }.

rush-haltTime = Die Zeit ist um!
rush-haltSlip = Kein Leben mehr
rush-ended =
    { $solved ->
        [0] Guter Versuch!
       *[other] Du hast { piece-solved } gelöst!
    }
rush-lastSlip = Bei deinem letzten Fehler, in Rätsel { $number }, sagte der Trainer: „{ $slip }“
rush-firstBest = Das ist dein erstes Ergebnis. Schaffst du mehr?
rush-newBest = Neuer Rekord! Dein alter war { $best }.
rush-equalsBest = Das ist genauso gut wie dein Rekord!
rush-standingBest = Dein Rekord liegt bei { $best }.
rush-slips = Fehler
rush-pace = Züge/Sekunde
rush-missed = Versuch diese nochmal
rush-retry = Versuch Rätsel { $number } nochmal. Du hast es { piece-withSlips } gespielt.
rush-shared =
    { $form ->
        [untimed] Türme von Hanoi · Sprint ohne Uhr
       *[timed] Türme von Hanoi · Sprint
    }
    { piece-solved } · { piece-slips } · { $pace } Züge pro Sekunde

help-rushRun = Löse in { piece-minutes } so viele kurze Rätsel, wie du kannst. Die Uhr startet, sobald du eine Scheibe anhebst. Die Rätsel werden länger, und das Ziel wechselt. Schau also erst hin, bevor du ziehst.
help-rushSlips = Jeder unnötige Zug ist ein Fehler. Er wird zurückgenommen und kostet { piece-seconds }. Ein Zug gegen die Regeln kostet nichts. Ohne Uhr endet das Spiel { piece-afterSlips }. „Tipp“ und „Zurück“ gibt es hier nicht.
