piece-ofSide =
    { $side ->
        [left] da esquerda
        [middle] do meio
       *[right] da direita
    }
piece-ofOtherSide =
    { $otherSide ->
        [left] da esquerda
        [middle] do meio
       *[right] da direita
    }
piece-toSide =
    { $side ->
        [left] para a esquerda
        [middle] para o meio
       *[right] para a direita
    }
piece-onSide =
    { $side ->
        [left] na esquerda
        [middle] no meio
       *[right] na direita
    }
piece-onOtherSide =
    { $otherSide ->
        [left] na esquerda
        [middle] no meio
       *[right] na direita
    }
piece-peg =
    { $side ->
        [left] pino da esquerda
        [middle] pino do meio
        [right] pino da direita
       *[numbered] pino { $peg }
    }
piece-otherPeg =
    { $otherSide ->
        [left] pino da esquerda
        [middle] pino do meio
        [right] pino da direita
       *[numbered] pino { $otherPeg }
    }
piece-toPlace =
    { $side ->
        [left] para a esquerda
        [middle] para o meio
        [right] para a direita
       *[numbered] para o pino { $peg }
    }
piece-toOtherPlace =
    { $otherSide ->
        [left] para a esquerda
        [middle] para o meio
        [right] para a direita
       *[numbered] para o pino { $otherPeg }
    }
piece-atPlace =
    { $side ->
        [left] à esquerda
        [middle] ao meio
        [right] à direita
       *[numbered] ao pino { $peg }
    }
piece-pegHeading =
    { $side ->
        [left] Pino da esquerda
        [middle] Pino do meio
        [right] Pino da direita
       *[numbered] Pino { $peg }
    }
piece-goal =
    { $goals ->
        [1] o { piece-peg }
        [2] o { piece-peg } ou o { piece-otherPeg }
       *[other] qualquer pino marcado como meta
    }
piece-stack =
    { $count ->
        [0] vazio
        [one] disco { $disks }
        [many] discos { $disks }, de cima para baixo
       *[other] discos { $disks }, de cima para baixo
    }
piece-thoseDisks =
    { $count ->
        [one] disco { $disks }
        [many] discos { $disks }
       *[other] discos { $disks }
    }
piece-moves =
    { $moves ->
        [0] { $moves } jogadas
        [one] { $moves } jogada
        [many] { $moves } de jogadas
       *[other] { $moves } jogadas
    }
piece-disks =
    { $disks ->
        [0] { $disks } discos
        [one] { $disks } disco
        [many] { $disks } de discos
       *[other] { $disks } discos
    }
piece-pegs =
    { $pegs ->
        [one] { $pegs } pino
        [many] { $pegs } de pinos
       *[other] { $pegs } pinos
    }

disk-light = { $size } (claro)
disk-dark = { $size } (escuro)
disk-plusUp = { $size } (positivo em cima)
disk-minusUp = { $size } (negativo em cima)

board-name = Tabuleiro
board-goal = Meta
board-goalEitherUp = Meta: qualquer lado em cima
board-goalLabel = { $peg } · META
board-peg = { piece-pegHeading }: { piece-stack }
board-goalPeg = { piece-pegHeading }, a meta: { piece-stack }
board-readPeg = { piece-pegHeading }: { piece-stack }.

puzzle-disks = { piece-disks }
puzzle-pegs = { piece-pegs }
puzzle-cyclic = cíclico
puzzle-adjacent = adjacente
puzzle-twins = Gêmeos
puzzle-magnets = Ímãs
puzzle-custom = sob medida

illegal-emptyPeg = O { piece-peg } está vazio.
illegal-tooBig = O disco { $disk } é grande demais para ficar sobre o { $onto }.
illegal-notNext = Os discos circulam num só sentido: do { piece-peg }, só para o { piece-otherPeg }.
illegal-notNeighbour = Um disco só pode ir para um pino vizinho.
illegal-twoPlus = Dois lados positivos se empurram. Tente outro pino.
illegal-twoMinus = Dois lados negativos se empurram. Tente outro pino.
illegal-samePeg = Ela termina no mesmo pino em que começa.
illegal-noSuchPeg = Só há { piece-pegs }.

play-moves = Jogadas
play-ofMinimum = de um mínimo de
play-time = Tempo
play-tools = Ferramentas
play-undo = Desfazer
play-redo = Refazer
play-hint = Dica
play-solve = Resolver
play-stop = Parar
play-step = Passo
play-stepMove = Jogada
play-stepCall = Chamada
play-speed = Velocidade do Resolver
play-speedName =
    { $speed ->
        [0] Lenta
        [1] Normal
        [2] Ágil
        [3] Rápida
       *[4] Máxima
    }
play-pause = Pausar
play-why = Por quê?
play-whyNext = Depois?
play-whyDone = Entendi
play-stepLimit =
    { $most ->
        [one] Cabe { $most } passo numa partida, e esta já está cheia.
        [many] Cabem { $most } de passos numa partida, e esta já está cheia.
       *[other] Cabem { $most } passos numa partida, e esta já está cheia.
    }
play-wrongPeg = A torre está inteira, mas precisa ir para { piece-goal }.
play-wrongOrder = Quase! O disco { $size } e seu gêmeo precisam trocar de lugar.
play-canBringBack = Partida reiniciada. Pause para recuperar a anterior.
play-broughtBack = Sua partida anterior está de volta.

task-tower = Leve todos os discos para { piece-goal }.
task-pattern = Arrume os discos como na meta.
task-cyclic = Os discos circulam num só sentido.
task-adjacent = Os discos andam um pino por vez.
task-twins = Um disco pode ficar sobre seu gêmeo.
task-magnets = Cada jogada vira um disco. Positivo só encosta em negativo.

hint-clears = Disco { $disk } { piece-toPlace }: assim o { $larger } poderá ir { piece-toOtherPlace }.
hint-belongs = Disco { $disk } { piece-toPlace }, que é o lugar dele.
hint-onItsWay = Disco { $disk } { piece-toPlace }; depois ele segue { piece-toOtherPlace }.
hint-prepares = Disco { $disk } { piece-toPlace }. Plano: { $places }; depois, o { $larger } { piece-toOtherPlace }.
hint-aim = Primeiro, { $places }; depois, o { $larger } { piece-toOtherPlace }.
hint-place =
    { $side ->
        [left] { piece-thoseDisks } na esquerda
        [middle] { piece-thoseDisks } no meio
        [right] { piece-thoseDisks } na direita
       *[numbered] { piece-thoseDisks } no pino { $peg }
    }
hint-diskRange = { $first }–{ "\u2060" }{ $last }
hint-reason =
    { $smaller ->
        [1] O disco { $disk } precisa ir { piece-toSide }, então o 1 espera { piece-onOtherSide }.
       *[other] O disco { $disk } precisa ir { piece-toSide }, então os discos 1–{ "\u2060" }{ $smaller } se juntam { piece-onOtherSide }.
    }
hint-free = O disco { $disk } já pode ir { piece-toPlace }. Essa é a jogada.
hint-move = Disco { $disk } { piece-toPlace }.
hint-makesRoom = Disco { $disk } { piece-toPlace }, abrindo espaço para o { $larger }.

arrival-onTheWay =
    { $top ->
        [plusUp] O disco { $size } precisa chegar { piece-atPlace } com o positivo em cima.
        [minusUp] O disco { $size } precisa chegar { piece-atPlace } com o negativo em cima.
        [light] A dupla { $size } precisa chegar { piece-atPlace } com o claro em cima.
       *[dark] A dupla { $size } precisa chegar { piece-atPlace } com o escuro em cima.
    }
arrival-moves = Dá para chegar lá em { piece-moves }.
arrival-atTheGoal =
    { $top ->
        [plusUp] O disco { $size } precisa terminar com o positivo em cima, como o de baixo.
        [minusUp] O disco { $size } precisa terminar com o negativo em cima, como o de baixo.
        [light] A dupla { $size } precisa terminar com o claro em cima.
       *[dark] A dupla { $size } precisa terminar com o escuro em cima.
    }

heard-pickedUp = Pegou o disco { $disk }.
heard-putBack = Devolveu o disco { $disk }.
heard-moved = Disco { $disk } para o { piece-peg }.
heard-undone = Jogada desfeita. Disco { $disk } para o { piece-peg }.
heard-redone = Jogada refeita. Disco { $disk } para o { piece-peg }.
heard-hint = Dica, saindo do { piece-peg }: { $hint }
heard-restarted = Partida reiniciada.
heard-solving = Resolvendo.
heard-stopped = Parou depois de { piece-moves }.
heard-held = O disco { $disk } está na sua mão.
heard-progress = Você fez { piece-moves }; o mínimo é { $minimum }.
heard-goalTower = A meta é { piece-goal }.
heard-goalPattern = A meta: { $pegs }

pause-title = Em pausa
pause-resume = Continuar
pause-restart = Reiniciar
pause-bringBack = Recuperar: { $puzzle }, { piece-moves }
pause-bringBackResult = Recuperar seu resultado do nível { $level }
pause-bringBackLevel = Recuperar o nível { $level }, com { piece-moves }
