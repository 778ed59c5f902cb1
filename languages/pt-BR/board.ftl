piece-ofSide =
    { $side ->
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
piece-toOtherSide =
    { $otherSide ->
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
        [one] o disco { $disks }
        [many] os discos { $disks }
       *[other] os discos { $disks }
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
puzzle-cyclic = Mão única
puzzle-adjacent = Vizinhos
puzzle-twins = Gêmeos
puzzle-magnets = Ímãs
puzzle-custom = Sob medida

illegal-emptyPeg = O { piece-peg } está vazio.
illegal-tooBig = O disco { $disk } é grande demais para ficar sobre o { $onto }.
illegal-notNext = Siga as setas. Do { piece-peg }, um disco só pode ir { piece-toOtherPlace }.
illegal-notNeighbour = Um disco só pode ir para o pino ao lado.
illegal-twoPlus = Dois lados positivos se empurram. Tente outro pino.
illegal-twoMinus = Dois lados negativos se empurram. Tente outro pino.
illegal-samePeg = O disco sai de um pino e chega ao mesmo pino.
illegal-noSuchPeg = Só há { piece-pegs }.

play-moves = Jogadas
play-movesOfFewest = Jogadas / mínimo
play-ofMinimum = feitas. Mínimo possível:
play-time = Tempo
play-tools = Ferramentas
play-undo = Desfazer
play-redo = Refazer
play-hint = Dica
play-solve = Resolver
play-stop = Parar
play-step = Uma jogada
play-stepMove = Outra jogada
play-stepCall = Outra chamada
play-speed = Velocidade do Resolver
play-speedName =
    { $speed ->
        [0] Bem lenta
        [1] Lenta
        [2] Média
        [3] Rápida
       *[4] Máxima
    }
play-pause = Pausar
play-why = Por quê?
play-whyNext = E depois?
play-whyDone = Entendi
play-stepLimit = Esta partida está cheia: tem { $most } jogadas, jogadas desfeitas e dicas. Reinicie para continuar jogando.
play-wrongPeg = Bela torre! Agora leve-a para { piece-goal }.
play-wrongOrder = Quase! O disco { $size } e seu gêmeo precisam trocar de lugar.
play-canBringBack = Você começou de novo. Sua partida anterior espera no menu de pausa.
play-broughtBack = Você voltou à partida anterior.

task-tower = Leve todos os discos para { piece-goal }.
task-pattern = Deixe os discos como no desenho da meta.
task-classic = Nunca ponha um disco sobre um menor.
task-cyclic = Siga as setas. Depois do último pino vem o primeiro.
task-adjacent = Um disco só pode ir para o pino ao lado.
task-twins = Um disco pode ficar sobre seu gêmeo.
task-magnets = Cada jogada vira um disco. Positivo só encosta em negativo.

hint-clears = O disco { $larger } precisa ir { piece-toOtherPlace }. Antes, leve o disco { $disk } { piece-toPlace }.
hint-belongs = Leve o disco { $disk } { piece-toPlace }. O lugar dele é lá.
hint-onItsWay = Leve o disco { $disk } { piece-toPlace }. Depois ele segue { piece-toOtherPlace }.
hint-walks = O disco { $larger } precisa de espaço. Leve o disco { $disk } { piece-toPlace }, de pino em pino.
hint-firstStep = A primeira jogada dele é { piece-toPlace }.
hint-aim = Ponha { $places }. Aí o disco { $larger } pode ir { piece-toOtherPlace }.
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
        [1] O disco { $disk } precisa ir { piece-toSide }. Para abrir espaço, o disco 1 tem que chegar { piece-onOtherSide }.
       *[other] O disco { $disk } precisa ir { piece-toSide }. Para abrir espaço, os discos de 1 a { $smaller } têm que chegar { piece-onOtherSide }.
    }
hint-free = O disco { $disk } já pode se mover. Leve-o { piece-toPlace }.
hint-move = Leve o disco { $disk } { piece-toPlace }.
hint-makesRoom = O disco { $larger } precisa de espaço. Leve o disco { $disk } { piece-toPlace }.

arrival-onTheWay =
    { $top ->
        [plusUp] O plano é levar o disco { $size } { piece-toPlace } com o positivo em cima.
        [minusUp] O plano é levar o disco { $size } { piece-toPlace } com o negativo em cima.
        [light] O plano é levar a dupla { $size } { piece-toPlace } com o disco claro em cima.
       *[dark] O plano é levar a dupla { $size } { piece-toPlace } com o disco escuro em cima.
    }
arrival-moves = Dá para chegar lá em { piece-moves }.
arrival-atTheGoal =
    { $top ->
        [plusUp] O disco { $size } precisa terminar com o positivo em cima, como o de baixo.
        [minusUp] O disco { $size } precisa terminar com o negativo em cima, como o de baixo.
        [light] A dupla { $size } precisa terminar com o disco claro em cima.
       *[dark] A dupla { $size } precisa terminar com o disco escuro em cima.
    }

heard-pickedUp = Pegou o disco { $disk }.
heard-putBack = Devolveu o disco { $disk }.
heard-moved = Disco { $disk } { piece-toPlace }.
heard-undone = Jogada desfeita. Disco { $disk } { piece-toPlace }.
heard-redone = Jogada refeita. Disco { $disk } { piece-toPlace }.
heard-hint = Dica. Comece no { piece-peg }. { $hint }
heard-title = { $title }.
heard-keys = No teclado, escolha um pino com as setas. Aperte Enter para pegar ou soltar um disco.
heard-restarted = Partida reiniciada.
heard-solving = Resolvendo.
heard-stopped = Parou depois de { piece-moves }.
heard-held = O disco { $disk } está na sua mão.
heard-progress = Você fez { piece-moves }.
heard-minimum = Dá para resolver o desafio em { piece-moves }.
heard-goalTower = A meta é { piece-goal }.
heard-goalPattern = A meta: { $pegs }

pause-title = Em pausa
pause-resume = Continuar
pause-restart = Reiniciar
pause-bringBack = Voltar à partida anterior ({ $puzzle }, { piece-moves })
pause-bringBackResult = Voltar ao seu resultado do nível { $level }
pause-bringBackLevel = Voltar à tentativa anterior (nível { $level }, { piece-moves })
