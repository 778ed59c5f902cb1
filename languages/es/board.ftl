piece-toSide =
    { $side ->
        [left] a la izquierda
        [middle] al centro
       *[right] a la derecha
    }
piece-toOtherSide =
    { $otherSide ->
        [left] a la izquierda
        [middle] al centro
       *[right] a la derecha
    }
piece-fromSide =
    { $side ->
        [left] de la izquierda
        [middle] del centro
       *[right] de la derecha
    }
piece-onSide =
    { $side ->
        [left] a la izquierda
        [middle] en el centro
       *[right] a la derecha
    }
piece-onOtherSide =
    { $otherSide ->
        [left] a la izquierda
        [middle] en el centro
       *[right] a la derecha
    }
piece-peg =
    { $side ->
        [left] poste de la izquierda
        [middle] poste del centro
        [right] poste de la derecha
       *[numbered] poste { $peg }
    }
piece-otherPeg =
    { $otherSide ->
        [left] poste de la izquierda
        [middle] poste del centro
        [right] poste de la derecha
       *[numbered] poste { $otherPeg }
    }
piece-toPlace =
    { $side ->
        [left] a la izquierda
        [middle] al centro
        [right] a la derecha
       *[numbered] al poste { $peg }
    }
piece-toOtherPlace =
    { $otherSide ->
        [left] a la izquierda
        [middle] al centro
        [right] a la derecha
       *[numbered] al poste { $otherPeg }
    }
piece-pegHeading =
    { $side ->
        [left] Poste izquierdo
        [middle] Poste central
        [right] Poste derecho
       *[numbered] Poste { $peg }
    }
piece-toGoal =
    { $goals ->
        [1] al { piece-peg }
        [2] al { piece-peg } o al { piece-otherPeg }
       *[other] a cualquier poste marcado como meta
    }
piece-stack =
    { $count ->
        [0] vacío
        [one] disco { $disks }
        [many] discos { $disks }, de arriba abajo
       *[other] discos { $disks }, de arriba abajo
    }
piece-thoseDisks =
    { $count ->
        [one] el disco { $disks }
        [many] los discos { $disks }
       *[other] los discos { $disks }
    }
piece-moves =
    { $moves ->
        [one] { $moves } jugada
        [many] { $moves } de jugadas
       *[other] { $moves } jugadas
    }
piece-disks =
    { $disks ->
        [one] { $disks } disco
        [many] { $disks } de discos
       *[other] { $disks } discos
    }
piece-pegs =
    { $pegs ->
        [one] { $pegs } poste
        [many] { $pegs } de postes
       *[other] { $pegs } postes
    }

disk-light = { $size } (claro)
disk-dark = { $size } (oscuro)
disk-plusUp = { $size } (positivo arriba)
disk-minusUp = { $size } (negativo arriba)

board-name = Tablero
board-goal = Meta
board-goalEitherUp = Meta: da igual la cara
board-goalLabel = { $peg } · META
board-peg = { piece-pegHeading }: { piece-stack }
board-goalPeg = { piece-pegHeading }, la meta: { piece-stack }
board-readPeg = { piece-pegHeading }: { piece-stack }.

puzzle-disks = { piece-disks }
puzzle-pegs = { piece-pegs }
puzzle-cyclic = Sentido único
puzzle-adjacent = Vecinos
puzzle-twins = Gemelos
puzzle-magnets = Imanes
puzzle-custom = A medida

illegal-emptyPeg = El { piece-peg } está vacío.
illegal-tooBig = El disco { $disk } es demasiado grande para ir sobre el { $onto }.
illegal-notNext = Sigue las flechas. Desde el { piece-peg }, un disco solo puede ir { piece-toOtherPlace }.
illegal-notNeighbour = Un disco solo puede ir al poste de al lado.
illegal-twoPlus = Dos caras positivas se rechazan. Prueba otro poste.
illegal-twoMinus = Dos caras negativas se rechazan. Prueba otro poste.
illegal-samePeg = El disco sale de un poste y llega al mismo.
illegal-noSuchPeg = Solo hay { piece-pegs }.

play-moves = Jugadas
play-movesOfFewest = Jugadas / mínimo
play-ofMinimum = hechas. Mínimo posible:
play-time = Tiempo
play-tools = Herramientas
play-undo = Deshacer
play-redo = Rehacer
play-hint = Pista
play-solve = Resolver
play-stop = Parar
play-step = Una jugada
play-stepMove = Otra jugada
play-stepCall = Otra llamada
play-speed = Velocidad de Resolver
play-speedName =
    { $speed ->
        [0] Muy lenta
        [1] Lenta
        [2] Media
        [3] Rápida
       *[4] Máxima
    }
play-pause = Pausa
play-why = ¿Por qué?
play-whyNext = ¿Y luego?
play-whyDone = Ya veo
play-stepLimit = Esta partida está llena: tiene { $most } jugadas, jugadas deshechas y pistas. Reiníciala para seguir jugando.
play-wrongPeg = ¡Buena torre! Ahora llévala { piece-toGoal }.
play-wrongOrder = ¡Casi! El disco { $size } y su gemelo deben cambiar de lugar.
play-canBringBack = Empezaste de nuevo. Tu partida anterior te espera en el menú de pausa.
play-broughtBack = Volviste a tu partida anterior.

task-tower = Lleva todos los discos { piece-toGoal }.
task-pattern = Pon los discos como en el dibujo de la meta.
task-classic = Nunca pongas un disco sobre otro más pequeño.
task-cyclic = Sigue las flechas. Del último poste se vuelve al primero.
task-adjacent = Un disco solo puede ir al poste de al lado.
task-twins = Un disco puede ir sobre su gemelo.
task-magnets = Cada jugada voltea un disco. El positivo solo puede tocar el negativo.

hint-clears = El disco { $larger } tiene que ir { piece-toOtherPlace }. Primero lleva el disco { $disk } { piece-toPlace }.
hint-belongs = Lleva el disco { $disk } { piece-toPlace }. Ese es su lugar.
hint-onItsWay = Lleva el disco { $disk } { piece-toPlace }. Después seguirá { piece-toOtherPlace }.
hint-walks = El disco { $larger } necesita espacio. Lleva el disco { $disk } { piece-toPlace }, de poste en poste.
hint-firstStep = Su primera jugada lo lleva { piece-toPlace }.
hint-aim = Lleva { $places }. Así el disco { $larger } podrá ir { piece-toOtherPlace }.
hint-place = { piece-thoseDisks } { piece-toPlace }
hint-diskRange = { $first }–{ "\u2060" }{ $last }
hint-reason =
    { $smaller ->
        [1] El disco { $disk } tiene que ir { piece-toSide }. Para hacerle espacio, el disco 1 debe llegar { piece-toOtherSide }.
       *[other] El disco { $disk } tiene que ir { piece-toSide }. Para hacerle espacio, los discos del 1 al { $smaller } deben llegar { piece-toOtherSide }.
    }
hint-free = El disco { $disk } ya se puede mover. Llévalo { piece-toPlace }.
hint-move = Lleva el disco { $disk } { piece-toPlace }.
hint-makesRoom = El disco { $larger } necesita espacio. Lleva el disco { $disk } { piece-toPlace }.

arrival-onTheWay =
    { $top ->
        [plusUp] El plan es llevar el disco { $size } { piece-toPlace } con el positivo arriba.
        [minusUp] El plan es llevar el disco { $size } { piece-toPlace } con el negativo arriba.
        [light] El plan es llevar la pareja { $size } { piece-toPlace } con su disco claro arriba.
       *[dark] El plan es llevar la pareja { $size } { piece-toPlace } con su disco oscuro arriba.
    }
arrival-moves = Puede llegar en { piece-moves }.
arrival-atTheGoal =
    { $top ->
        [plusUp] El disco { $size } debe terminar con el positivo arriba, como el de abajo.
        [minusUp] El disco { $size } debe terminar con el negativo arriba, como el de abajo.
        [light] La pareja { $size } debe terminar con su disco claro arriba.
       *[dark] La pareja { $size } debe terminar con su disco oscuro arriba.
    }

heard-pickedUp = Disco { $disk } levantado.
heard-putBack = Disco { $disk } devuelto a su poste.
heard-moved = Disco { $disk } { piece-toPlace }.
heard-undone = Jugada deshecha. Disco { $disk } { piece-toPlace }.
heard-redone = Jugada rehecha. Disco { $disk } { piece-toPlace }.
heard-hint = Pista. Empieza en el { piece-peg }. { $hint }
heard-title = { $title }.
heard-keys = Con el teclado, elige un poste con las flechas. Pulsa Intro para levantar un disco o soltarlo.
heard-restarted = Partida reiniciada.
heard-solving = Resolviendo.
heard-stopped = Se paró tras { piece-moves }.
heard-held = Tienes el disco { $disk } en la mano.
heard-progress = Llevas { piece-moves }.
heard-minimum = El reto se puede resolver en { piece-moves }.
heard-goalTower = La meta es llevar la torre { piece-toGoal }.
heard-goalPattern = La meta: { $pegs }

pause-title = En pausa
pause-resume = Continuar
pause-restart = Reiniciar
pause-bringBack = Volver a tu partida anterior ({ $puzzle }, { piece-moves })
pause-bringBackResult = Volver a tu resultado del nivel { $level }
pause-bringBackLevel = Volver a tu intento anterior (nivel { $level }, { piece-moves })
