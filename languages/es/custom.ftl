piece-mostDisks =
    { $most ->
        [one] { $most } disco
        [many] { $most } de discos
       *[other] { $most } discos
    }

custom-pegs = Postes
custom-rules = Reglas
custom-side = Editar
custom-start = Editar inicio
custom-editGoal = Editar meta
custom-about = Crea tu propio reto
custom-goal = Meta
custom-dragHint = Arrastra cualquier disco a cualquier poste.
custom-swapHint = Toca un disco dos veces para cambiarlo por su gemelo.
custom-turnHint = Toca una pila dos veces para voltearla.
custom-anyPegHint = Construye toda la torre en cualquier poste marcado como meta.
custom-minimum =
    { $moves ->
        [0] Ya está resuelto. Mueve un disco.
       *[other] Se puede resolver en { piece-moves }
    }
custom-noSolution = Sin solución
custom-noSolutionHint = Voltea una pila o mueve un disco.
custom-play = Jugar
custom-resume = Continuar tras { piece-moves }
custom-disksDropped =
    { $disks ->
        [one] Estas reglas permiten hasta { piece-mostDisks }, así que se quitó el más grande.
        [many] Estas reglas permiten hasta { piece-mostDisks }, así que se quitaron los { $disks } más grandes.
       *[other] Estas reglas permiten hasta { piece-mostDisks }, así que se quitaron los { $disks } más grandes.
    }
custom-pairsDropped = Los gemelos tienen hasta { $most } tamaños, así que se quitaron los discos más grandes.
custom-unfinished = Partidas sin terminar
custom-resumeCode = Continuar { $code }
custom-copyCode = Copiar código
custom-copyLink = Copiar enlace
custom-codeField = ¿Tienes un código?

rules-classic = Clásico
rules-cyclic = Sentido único
rules-adjacent = Vecinos
rules-twins = Gemelos
rules-magnets = Imanes

rulesNote-classic = Un disco puede ir a cualquier poste.
rulesNote-cyclic = Un disco avanza un poste a la derecha. Del último se vuelve al primero.
rulesNote-adjacent = Un disco solo puede ir al poste de al lado.
rulesNote-twins = Hay dos discos de cada tamaño. Un disco puede ir sobre su gemelo.
rulesNote-magnets = Cada jugada voltea un disco. El positivo solo puede tocar el negativo.

preset-startTower = Apilar
preset-scatter = Mezclar
preset-goalLastPeg = Último
preset-goalAnyPeg = Cualquiera

codeFault-noStart = Este código no dice dónde empiezan los discos. Prueba con uno como 11111.
codeFault-noGoal = Falta la meta. Después del guion, escribe una posición o «any».
codeFault-raceIncomplete = Este código de duelo está incompleto. Pide a tu amigo que vuelva a enviarlo entero.
codeFault-raceNewer = Este duelo es de una versión más reciente del juego. Actualiza el juego para jugarlo.
codeFault-tooLong = Un código puede tener hasta { $most } caracteres.
codeFault-unknownOption = «{ $option }» no es una opción. Usa 4pegs, 5pegs, cyclic, adjacent, twins o magnets.
codeFault-conflictingOption = «{ $option }» no se puede combinar con una opción anterior. Quita una de las dos.
codeFault-notAPeg = El carácter { $at }, «{ $character }», no es un poste. Usa del 1 al { $pegs }, o de la A a la { $lastLetter }.
codeFault-tooManyDisks = Este código tiene { piece-disks }. Estas reglas permiten hasta { $most }.
codeFault-goalLength =
    { $start ->
        [one] El inicio tiene { $start } disco, pero la meta tiene { $goal }. Pon la misma cantidad en los dos.
        [many] El inicio tiene { $start } de discos, pero la meta tiene { $goal }. Pon la misma cantidad en los dos.
       *[other] El inicio tiene { $start } discos, pero la meta tiene { $goal }. Pon la misma cantidad en los dos.
    }
codeFault-startsSolved = Ese reto ya está resuelto. Cambia su inicio o su meta.
codeFault-noSolution = Ese reto no tiene solución. Los imanes se atascan antes de llegar a la meta.
codeFault-halfAPair = Los gemelos necesitan dos cifras por tamaño. Escribe el poste del disco claro y luego el del oscuro.
codeFault-misplacedSwap = Quita la «x» del carácter { $at }. Una «x» solo puede ir después de dos gemelos que están en el mismo poste.
codeFault-noStackNamed = Falta un poste después de la «f». Escribe los postes que tienen discos con el negativo arriba.
codeFault-noStackThere = El poste { $peg } no tiene discos que voltear. Quítalo de la lista que sigue a la «f».
codeFault-sidesInGoal = Quita la «f» de la meta. Los imanes pueden terminar con cualquier cara arriba.
codeFault-anyPegRefused = Los gemelos y los imanes no pueden tener la meta «any». Escribe una posición o no pongas meta.
