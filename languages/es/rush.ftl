piece-solved =
    { $solved ->
        [one] { $solved } reto resuelto
        [many] { $solved } de retos resueltos
       *[other] { $solved } retos resueltos
    }
piece-slips =
    { $slips ->
        [0] sin fallos
        [one] { $slips } fallo
        [many] { $slips } de fallos
       *[other] { $slips } fallos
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

rush-about = Solo vale el camino más corto
rush-form =
    { $form ->
        [untimed] Sin reloj
       *[timed] Contra el reloj
    }
rush-rule =
    { $form ->
        [untimed] Tómate tu tiempo. Una jugada de más es un fallo, y con { piece-slips } termina la carrera.
       *[timed] Resuelve todos los retos cortos que puedas en { piece-minutes }. Una jugada de más se anula y cuesta { piece-seconds }.
    }
rush-waiting = Llevas { piece-solved }
rush-waitingTimed =
    { $solved ->
        [one] { $solved } resuelto, { $time } en el reloj
        [many] { $solved } resueltos, { $time } en el reloj
       *[other] { $solved } resueltos, { $time } en el reloj
    }
rush-bests = Las cinco mejores
rush-slipCount = { piece-slips }
rush-paceOf = { $pace } jugadas por segundo

rush-solved = Resueltos
rush-left = Tiempo
rush-slipsLeft = Vidas
rush-puzzle = Reto { $number }
rush-marks = Últimos retos resueltos sin fallos: { $flawless } de { $shown }
rush-start = El reloj arranca cuando levantas un disco.
rush-canBringBack = Pausa el juego para recuperar tu carrera anterior.
rush-restart = Nueva carrera
rush-end = Terminar la carrera
rush-bringBack = Recuperar tu carrera, con { piece-solved }
rush-cost = −{ $seconds } s

slip-otherDisk = Le toca al disco { $best }, así que el { $made } no se mueve.
slip-againstRound = El disco 1 circula en el otro sentido: va al { piece-peg }.
slip-wrongBlock =
    { $disks ->
        [1] El disco 2 necesita que el 1 esté { piece-onOtherSide }.
       *[other] El disco 1 va { piece-toSide }, para que los discos del 1 al { $disks } terminen { piece-onOtherSide }.
    }
slip-longerWay = Es más corto llevar el disco { $best } { piece-toPlace }.

rush-heardSolved = Resuelto.
rush-heardCost = Fallo: { piece-seconds } menos.
rush-heardSlip =
    { $left ->
        [one] Fallo. Con el próximo termina la carrera.
        [many] Fallo. Te quedan { $left }.
       *[other] Fallo. Te quedan { $left }.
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

rush-haltTime = Se acabó el tiempo
rush-haltSlip = El último fallo
rush-ended =
    { $solved ->
        [0] Ninguno resuelto
        [one] { $solved } resuelto
        [many] { $solved } resueltos
       *[other] { $solved } resueltos
    }
rush-lastSlip = El último fallo fue en el reto { $number }. { $slip }
rush-firstBest = Tu primer resultado. ¡Ahora, a superarlo!
rush-newBest = ¡Nuevo récord! El anterior era { $best }.
rush-equalsBest = Igualaste tu récord.
rush-standingBest = Tu récord es { $best }.
rush-slips = Fallos
rush-pace = Jugadas/s
rush-missed = Vuelve a intentar estos
rush-retry = Reintentar el reto { $number }, { piece-slips }
rush-shared =
    { $form ->
        [untimed] Torre de Hanói · Sprint sin reloj
       *[timed] Torre de Hanói · Sprint
    }
    { piece-solved } · { piece-slips } · { $pace } jugadas por segundo

help-rushRun = Resuelve todos los retos cortos que puedas en { piece-minutes }, desde que levantas el primer disco. Se van haciendo más largos. Al principio, la meta es el poste derecho; luego, cualquier poste; y después, también figuras.
help-rushSlips = Una jugada que no sigue ninguno de los caminos más cortos es un fallo. Se anula y cuesta { piece-seconds }; soltar un disco donde las reglas no lo permiten no cuesta nada. Sin reloj, la carrera termina con { piece-slips }. No hay pistas ni se puede deshacer.
