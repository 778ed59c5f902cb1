piece-solved =
    { $solved ->
        [one] { $solved } reto resuelto
        [many] { $solved } de retos resueltos
       *[other] { $solved } retos resueltos
    }
piece-slips =
    { $slips ->
        [0] sin errores
        [one] { $slips } error
        [many] { $slips } de errores
       *[other] { $slips } errores
    }
piece-minutes =
    { $minutes ->
        [one] { $minutes } minuto
        [many] { $minutes } de minutos
       *[other] { $minutes } minutos
    }
piece-puzzles =
    { $solved ->
        [one] { $solved } reto
        [many] { $solved } de retos
       *[other] { $solved } retos
    }
piece-seconds =
    { $seconds ->
        [one] { $seconds } segundo
        [many] { $seconds } de segundos
       *[other] { $seconds } segundos
    }
piece-secondsLeft =
    { $seconds ->
        [one] Queda { $seconds } segundo
        [many] Quedan { $seconds } de segundos
       *[other] Quedan { $seconds } segundos
    }

rush-about = Busca el camino más corto en cada reto
rush-form =
    { $form ->
        [untimed] Sin reloj
       *[timed] Contra el reloj
    }
rush-rule =
    { $form ->
        [untimed] Tómate tu tiempo. Cada jugada de más es un error y te cuesta una vida. La partida termina tras { piece-slips }.
       *[timed] Resuelve todos los retos cortos que puedas en { piece-minutes }. Cada jugada de más es un error y te cuesta { piece-seconds }.
    }
rush-waiting = Llevas { piece-solved }
rush-waitingTimed =
    { $solved ->
        [one] { $solved } resuelto, { $time } en el reloj
        [many] { $solved } resueltos, { $time } en el reloj
       *[other] { $solved } resueltos, { $time } en el reloj
    }
rush-bests = Tus récords
rush-slipCount = { piece-slips }
rush-paceOf = { $pace } jugadas por segundo

rush-solved = Resueltos
rush-left = Te queda
rush-slipsLeft = Vidas
rush-puzzle = Reto { $number }
rush-marks = Resolviste sin errores { $flawless } de los últimos { $shown }
rush-start = El reloj arranca cuando levantas un disco.
rush-canBringBack = Tu partida anterior te espera en el menú de pausa.
rush-restart = Nueva partida
rush-end = Terminar la partida
rush-bringBack = Volver a tu partida anterior ({ piece-solved })
rush-cost = −{ $seconds } s

slip-otherDisk = Deja el disco { $made } donde está. Mueve el disco { $best }.
slip-againstRound = Por ahí es más largo. Lleva el disco 1 { piece-toPlace }.
slip-wrongBlock =
    { $disks ->
        [1] El disco 2 necesita espacio. Lleva el 1 { piece-toOtherSide }.
       *[other] Lleva el disco 1 { piece-toSide }. Los discos del 1 al { $disks } deben quedar { piece-onOtherSide }.
    }
slip-longerWay = Hay un camino más corto. Lleva el disco { $best } { piece-toPlace }.

rush-heardSolved = Resuelto.
rush-heardCost = Un error. Pierdes { piece-seconds }.
rush-heardSlip =
    { $left ->
        [one] Un error. Con el próximo termina la partida.
        [many] Un error. Te quedan { $left } de vidas.
       *[other] Un error. Te quedan { $left } vidas.
    }
rush-heardMinutes =
    { $minutes ->
        [one] Queda { $minutes } minuto.
        [many] Quedan { $minutes } de minutos.
       *[other] Quedan { $minutes } minutos.
    }
rush-heardSeconds = { piece-secondsLeft }.
rush-heardStanding = { piece-solved }. { piece-secondsLeft }.
rush-heardUntimedStanding = { piece-solved }, { piece-slips }.

rush-haltTime = ¡Se acabó el tiempo!
rush-haltSlip = No quedan vidas
rush-ended =
    { $solved ->
        [0] ¡Buen intento!
       *[other] ¡Resolviste { piece-puzzles }!
    }
rush-lastSlip = En tu último error, en el reto { $number }, el entrenador dijo: «{ $slip }»
rush-firstBest = Es tu primer resultado. ¿Puedes superarlo?
rush-newBest = ¡Nuevo récord! El anterior era { $best }.
rush-equalsBest = ¡Igualaste tu récord!
rush-standingBest = Tu récord es { $best }.
rush-slips = Errores
rush-pace = Jugadas/s
rush-missed = Vuelve a intentar estos
rush-retry = Reintentar el reto { $number }. Ahí tuviste { piece-slips }.
rush-shared =
    { $form ->
        [untimed] Torre de Hanói · Sprint sin reloj
       *[timed] Torre de Hanói · Sprint
    }
    { piece-solved } · { piece-slips } · { $pace } jugadas por segundo

help-rushRun = Resuelve todos los retos cortos que puedas en { piece-minutes }. El reloj arranca cuando levantas un disco. Los retos se alargan y la meta cambia, así que mira antes de mover.
help-rushSlips = Cada jugada de más es un error. Se deshace sola y te cuesta { piece-seconds }. Una jugada que rompe las reglas no cuesta nada. Sin reloj, la partida termina tras { piece-slips }. No hay Pista ni Deshacer.
