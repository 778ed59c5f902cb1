piece-mostDisks =
    { $most ->
        [one] { $most } disco
        [many] { $most } de discos
       *[other] { $most } discos
    }

custom-pegs = Postes
custom-rules = Movimiento
custom-side = Editar
custom-start = Inicio
custom-goal = Meta
custom-dragHint = Arrastra cualquier disco a cualquier poste.
custom-anyPegHint = La torre entera, en cualquier poste marcado como meta.
custom-minimum =
    { $moves ->
        [0] Ya empieza resuelto
       *[other] Mín. { piece-moves }
    }
custom-play = Jugar
custom-resume = Continuar ({ piece-moves })
custom-disksDropped =
    { $disks ->
        [one] Estas reglas admiten hasta { piece-mostDisks }, así que se quitó el más grande.
        [many] Estas reglas admiten hasta { piece-mostDisks }, así que se quitaron los { $disks } más grandes.
       *[other] Estas reglas admiten hasta { piece-mostDisks }, así que se quitaron los { $disks } más grandes.
    }
custom-unfinished = Sin terminar
custom-resumeCode = Continuar { $code }
custom-copyCode = Copiar código
custom-copyLink = Copiar enlace
custom-codeField = ¿Tienes un código?

rules-classic = Clásico
rules-cyclic = Cíclico
rules-adjacent = Adyacente

rulesNote-classic = A cualquier poste.
rulesNote-cyclic = Un poste a la derecha; del último se vuelve al primero.
rulesNote-adjacent = Solo a un poste vecino.

preset-startTower = Torre
preset-scatter = Dispersar
preset-goalLastPeg = Último
preset-goalAnyPeg = Cualquiera

codeFault-noStart = El código necesita una posición inicial, como 11111.
codeFault-noGoal = Tras el guion va la meta: una posición o «any».
codeFault-tooLong =
    { $most ->
        [one] Un código tiene como máximo { $most } carácter.
        [many] Un código tiene como máximo { $most } de caracteres.
       *[other] Un código tiene como máximo { $most } caracteres.
    }
codeFault-unknownOption = «{ $option }» no es una opción. Las opciones son 4pegs, 5pegs, cyclic y adjacent.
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
