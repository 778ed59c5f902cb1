piece-solved =
    { $solved ->
        [0] { $solved } desafios resolvidos
        [one] { $solved } desafio resolvido
        [many] { $solved } de desafios resolvidos
       *[other] { $solved } desafios resolvidos
    }
piece-slips =
    { $slips ->
        [0] sem erros
        [one] { $slips } erro
        [many] { $slips } de erros
       *[other] { $slips } erros
    }
piece-seconds =
    { $seconds ->
        [one] { $seconds } segundo
        [many] { $seconds } de segundos
       *[other] { $seconds } segundos
    }
piece-secondsLeft =
    { $seconds ->
        [0] Restam { $seconds } segundos
        [one] Resta { $seconds } segundo
        [many] Restam { $seconds } de segundos
       *[other] Restam { $seconds } segundos
    }

rush-about = Só vale o caminho mais curto
rush-form =
    { $form ->
        [untimed] Sem relógio
       *[timed] Contra o relógio
    }
rush-rule =
    { $form ->
        [untimed] Vá com calma. Uma jogada a mais é um erro, e com { piece-slips } a corrida acaba.
       *[timed] Resolva todos os desafios curtos que puder em { piece-minutes }. Uma jogada a mais é desfeita e custa { piece-seconds }.
    }
rush-waiting = { piece-solved } até agora
rush-waitingTimed =
    { $solved ->
        [0] { $solved } resolvidos, { $time } no relógio
        [one] { $solved } resolvido, { $time } no relógio
        [many] { $solved } resolvidos, { $time } no relógio
       *[other] { $solved } resolvidos, { $time } no relógio
    }
rush-bests = As cinco melhores
rush-slipCount = { piece-slips }
rush-paceOf = { $pace } jogadas/s

rush-solved = Resolvidos
rush-left = Tempo
rush-slipsLeft = Vidas
rush-puzzle = Desafio { $number }
rush-marks = Últimos desafios resolvidos sem erros: { $flawless } de { $shown }
rush-start = O relógio começa quando você pega um disco.
rush-canBringBack = Pause para recuperar sua corrida anterior.
rush-restart = Nova corrida
rush-end = Encerrar a corrida
rush-bringBack = Recuperar sua corrida, com { piece-solved }
rush-cost = −{ $seconds } s

slip-otherDisk = É a vez do disco { $best }, então o { $made } fica onde está.
slip-againstRound = O disco 1 circula no outro sentido: vai para o { piece-peg }.
slip-wrongBlock =
    { $disks ->
        [1] O disco 2 precisa que o 1 fique { piece-onOtherSide }.
       *[other] O disco 1 vai { piece-toSide }, para que os discos de 1 a { $disks } terminem { piece-onOtherSide }.
    }
slip-longerWay = Um caminho mais curto leva o disco { $best } { piece-toPlace }.

rush-heardSolved = Resolvido.
rush-heardCost = Erro: { piece-seconds } a menos.
rush-heardSlip =
    { $left ->
        [one] Erro. Resta { $left }: o próximo encerra a corrida.
        [many] Erro. Restam { $left }.
       *[other] Erro. Restam { $left }.
    }
rush-heardMinutes =
    { $minutes ->
        [one] Resta { $minutes } minuto.
        [many] Restam { $minutes } de minutos.
       *[other] Restam { $minutes } minutos.
    }
rush-heardSeconds = { piece-secondsLeft }.
rush-heardStanding = { piece-solved }. { piece-secondsLeft }.
rush-heardUntimedStanding = { piece-solved }, { piece-slips }.

rush-haltTime = Acabou o tempo
rush-haltSlip = O último erro
rush-ended =
    { $solved ->
        [0] Nenhum resolvido
        [one] { $solved } resolvido
        [many] { $solved } resolvidos
       *[other] { $solved } resolvidos
    }
rush-lastSlip = O último erro foi no desafio { $number }. { $slip }
rush-firstBest = Seu primeiro resultado. Agora tente superá-lo!
rush-newBest = Novo recorde! O anterior era { $best }.
rush-equalsBest = Você igualou seu recorde.
rush-standingBest = Seu recorde é { $best }.
rush-slips = Erros
rush-pace = Jogadas/s
rush-missed = Tente estes de novo
rush-retry = Tentar de novo o desafio { $number }, { piece-slips }
rush-shared =
    { $form ->
        [untimed] Torre de Hanói · Sprint sem relógio
       *[timed] Torre de Hanói · Sprint
    }
    { piece-solved } · { piece-slips } · { $pace } jogadas/s

help-rushRun = Resolva todos os desafios curtos que puder em { piece-minutes }, a partir do primeiro disco que você pegar. Eles vão ficando mais longos. No começo, a meta é o pino da direita; depois, qualquer pino; e, por fim, também figuras.
help-rushSlips = Uma jogada fora de todos os caminhos mais curtos é um erro. Ela é desfeita e custa { piece-seconds }; soltar um disco onde as regras não deixam não custa nada. Sem relógio, a corrida acaba com { piece-slips }. Não há dicas nem como desfazer.
