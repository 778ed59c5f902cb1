piece-mostDisks =
    { $most ->
        [one] { $most } disco
        [many] { $most } de discos
       *[other] { $most } discos
    }

custom-pegs = Postes
custom-rules = Reglas
custom-side = Editar
custom-start = Inicio
custom-goal = Meta
custom-dragHint = Arrastra cualquier disco a cualquier poste.
custom-swapHint = Toca un disco dos veces para cambiarlo por su gemelo.
custom-turnHint = Toca una pila dos veces para voltearla.
custom-anyPegHint = La torre entera, en cualquier poste marcado como meta.
custom-minimum =
    { $moves ->
        [0] Ya empieza resuelto
       *[other] Mín. { piece-moves }
    }
custom-noSolution = Sin solución
custom-noSolutionHint = Voltea una pila o mueve un disco.
custom-play = Jugar
custom-resume = Continuar ({ piece-moves })
custom-disksDropped =
    { $disks ->
        [one] Estas reglas admiten hasta { piece-mostDisks }, así que se quitó el más grande.
        [many] Estas reglas admiten hasta { piece-mostDisks }, así que se quitaron los { $disks } más grandes.
       *[other] Estas reglas admiten hasta { piece-mostDisks }, así que se quitaron los { $disks } más grandes.
    }
custom-pairsDropped = Los gemelos tienen hasta { $most } tamaños, así que se quitaron los discos más grandes.
custom-unfinished = Sin terminar
custom-resumeCode = Continuar { $code }
custom-copyCode = Copiar código
custom-copyLink = Copiar enlace
custom-codeField = ¿Tienes un código?

rules-classic = Clásico
rules-cyclic = Cíclico
rules-adjacent = Adyacente
rules-twins = Gemelos
rules-magnets = Imanes

rulesNote-classic = A cualquier poste.
rulesNote-cyclic = Un poste a la derecha; del último se vuelve al primero.
rulesNote-adjacent = Solo a un poste vecino.
rulesNote-twins = Dos discos de cada tamaño. Un disco puede ir sobre su gemelo.
rulesNote-magnets = Cada jugada voltea un disco. El positivo solo puede tocar el negativo.

preset-startTower = Torre
preset-scatter = Dispersar
preset-goalLastPeg = Último
preset-goalAnyPeg = Cualquiera

codeFault-noStart = El código necesita una posición inicial, como 11111.
codeFault-noGoal = Tras el guion va la meta: una posición o «any».
codeFault-raceIncomplete = Este código de duelo está incompleto. Pide a tu amigo que vuelva a enviarlo entero.
codeFault-raceNewer = Este duelo es de una versión más reciente del juego. Actualiza el juego para jugarlo.
codeFault-tooLong =
    { $most ->
        [one] Un código tiene como máximo { $most } carácter.
        [many] Un código tiene como máximo { $most } de caracteres.
       *[other] Un código tiene como máximo { $most } caracteres.
    }
codeFault-unknownOption = «{ $option }» no es una opción. Las opciones son 4pegs, 5pegs, cyclic, adjacent, twins y magnets.
codeFault-conflictingOption = «{ $option }» contradice una opción anterior.
codeFault-notAPeg = El carácter { $at }, «{ $character }», no es un poste. Usa del 1 al { $pegs }, o de la A a la { $lastLetter }.
codeFault-tooManyDisks = Hay { piece-disks }; estas reglas admiten hasta { $most }.
codeFault-goalLength =
    { $start ->
        [one] El inicio tiene { $start } disco y la meta tiene { $goal }.
        [many] El inicio tiene { $start } de discos y la meta tiene { $goal }.
       *[other] El inicio tiene { $start } discos y la meta tiene { $goal }.
    }
codeFault-startsSolved = Ese reto ya empieza resuelto.
codeFault-noSolution = Ese reto no tiene solución. Los imanes se atascan antes de llegar a la meta.
codeFault-halfAPair = Los gemelos necesitan dos cifras por tamaño: el poste del disco claro y luego el del oscuro.
codeFault-misplacedSwap = El carácter { $at }, «x», solo puede ir tras dos gemelos que comparten poste.
codeFault-noStackNamed = Tras la «f», escribe los postes cuyas pilas tienen el negativo arriba.
codeFault-noStackThere = El poste { $peg } va tras la «f», pero no tiene discos que voltear.
codeFault-sidesInGoal = La meta de los imanes solo indica lugares. Quítale la «f».
codeFault-anyPegRefused = Los gemelos y los imanes no admiten la meta «any». Escribe una posición o no pongas meta.
