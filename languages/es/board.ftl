piece-side =
    { $side ->
        [left] izquierdo
        [middle] central
       *[right] derecho
    }
piece-otherSide =
    { $otherSide ->
        [left] izquierdo
        [middle] central
       *[right] derecho
    }
piece-toSide =
    { $side ->
        [left] a la izquierda
        [middle] al centro
       *[right] a la derecha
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
        [left] poste izquierdo
        [middle] poste central
        [right] poste derecho
       *[numbered] poste { $peg }
    }
piece-otherPeg =
    { $otherSide ->
        [left] poste izquierdo
        [middle] poste central
        [right] poste derecho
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
        [one] disco { $disks }
        [many] discos { $disks }
       *[other] discos { $disks }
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
puzzle-cyclic = cíclico
puzzle-adjacent = adyacente
puzzle-twins = Gemelos
puzzle-magnets = Imanes
puzzle-custom = a medida

illegal-emptyPeg = El { piece-peg } está vacío.
illegal-tooBig = El disco { $disk } es demasiado grande para ir sobre el { $onto }.
illegal-notNext = Los discos circulan en un solo sentido: del { piece-peg }, solo al { piece-otherPeg }.
illegal-notNeighbour = Un disco solo puede ir a un poste vecino.
illegal-twoPlus = Dos caras positivas se rechazan. Prueba otro poste.
illegal-twoMinus = Dos caras negativas se rechazan. Prueba otro poste.
illegal-samePeg = Termina en el mismo poste del que sale.
illegal-noSuchPeg = Solo hay { piece-pegs }.

play-moves = Jugadas
play-ofMinimum = de un mínimo de
play-time = Tiempo
play-tools = Herramientas
play-undo = Deshacer
play-redo = Rehacer
play-hint = Pista
play-solve = Resolver
play-stop = Parar
play-step = Paso
play-stepMove = Jugada
play-stepCall = Llamada
play-speed = Velocidad de Resolver
play-speedName =
    { $speed ->
        [0] Lenta
        [1] Normal
        [2] Ágil
        [3] Rápida
       *[4] Máxima
    }
play-pause = Pausa
play-why = ¿Por qué?
play-whyNext = ¿Luego?
play-whyDone = Ya veo
play-stepLimit =
    { $most ->
        [one] Una partida admite { $most } paso, y esta ya está llena.
        [many] Una partida admite { $most } de pasos, y esta ya está llena.
       *[other] Una partida admite { $most } pasos, y esta ya está llena.
    }
play-wrongPeg = La torre está completa, pero debe ir { piece-toGoal }.
play-wrongOrder = ¡Casi! El disco { $size } y su gemelo deben cambiar de lugar.
play-canBringBack = Partida reiniciada. Pausa el juego para recuperar la anterior.
play-broughtBack = Recuperaste tu partida anterior.

task-tower = Lleva todos los discos { piece-toGoal }.
task-pattern = Coloca los discos como en la meta.
task-cyclic = Los discos circulan en un solo sentido.
task-adjacent = Los discos van de poste en poste.
task-twins = Un disco puede ir sobre su gemelo.
task-magnets = Cada jugada voltea un disco. El positivo solo puede tocar el negativo.

hint-clears = Disco { $disk } { piece-toPlace }, para que el { $larger } pueda ir { piece-toOtherPlace }.
hint-belongs = Disco { $disk } { piece-toPlace }: ese es su lugar.
hint-onItsWay = Disco { $disk } { piece-toPlace }, para ir luego { piece-toOtherPlace }.
hint-prepares = Disco { $disk } { piece-toPlace }. Plan: { $places }; luego, el { $larger } { piece-toOtherPlace }.
hint-aim = Primero, { $places }; luego, el { $larger } { piece-toOtherPlace }.
hint-place = { piece-thoseDisks } { piece-toPlace }
hint-diskRange = { $first }–{ "\u2060" }{ $last }
hint-reason =
    { $smaller ->
        [1] El disco { $disk } debe ir { piece-toSide }, así que el 1 espera { piece-onOtherSide }.
       *[other] El disco { $disk } debe ir { piece-toSide }, así que los discos 1–{ "\u2060" }{ $smaller } se juntan { piece-onOtherSide }.
    }
hint-free = El disco { $disk } ya puede ir { piece-toPlace }. Esa es la jugada.
hint-move = Disco { $disk } { piece-toPlace }.
hint-makesRoom = Disco { $disk } { piece-toPlace }, para dejar paso al { $larger }.

arrival-onTheWay =
    { $top ->
        [plusUp] El disco { $size } debe llegar { piece-toPlace } con el positivo arriba.
        [minusUp] El disco { $size } debe llegar { piece-toPlace } con el negativo arriba.
        [light] La pareja { $size } debe llegar { piece-toPlace } con el claro arriba.
       *[dark] La pareja { $size } debe llegar { piece-toPlace } con el oscuro arriba.
    }
arrival-moves = Puede llegar en { piece-moves }.
arrival-atTheGoal =
    { $top ->
        [plusUp] El disco { $size } debe terminar con el positivo arriba, como el de abajo.
        [minusUp] El disco { $size } debe terminar con el negativo arriba, como el de abajo.
        [light] La pareja { $size } debe terminar con el claro arriba.
       *[dark] La pareja { $size } debe terminar con el oscuro arriba.
    }

heard-pickedUp = Disco { $disk } levantado.
heard-putBack = Disco { $disk } devuelto a su poste.
heard-moved = Disco { $disk } al { piece-peg }.
heard-undone = Jugada deshecha. Disco { $disk } al { piece-peg }.
heard-redone = Jugada rehecha. Disco { $disk } al { piece-peg }.
heard-hint = Pista, desde el { piece-peg }: { $hint }
heard-restarted = Partida reiniciada.
heard-solving = Resolviendo.
heard-stopped = Se paró tras { piece-moves }.
heard-held = Tienes el disco { $disk } en la mano.
heard-progress = Llevas { piece-moves }; el mínimo es { $minimum }.
heard-goalTower = La meta es llevar la torre { piece-toGoal }.
heard-goalPattern = La meta: { $pegs }

pause-title = En pausa
pause-resume = Continuar
pause-restart = Reiniciar
pause-bringBack = Recuperar: { $puzzle }, { piece-moves }
pause-bringBackResult = Recuperar tu resultado del nivel { $level }
pause-bringBackLevel = Recuperar el nivel { $level }, con { piece-moves }
