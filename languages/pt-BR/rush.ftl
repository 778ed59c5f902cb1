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
piece-minutes =
    { $minutes ->
        [one] { $minutes } minuto
        [many] { $minutes } de minutos
       *[other] { $minutes } minutos
    }
piece-puzzles =
    { $solved ->
        [one] { $solved } desafio
        [many] { $solved } de desafios
       *[other] { $solved } desafios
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

rush-about = Ache o caminho mais curto em cada desafio
rush-form =
    { $form ->
        [untimed] Sem relógio
       *[timed] Contra o relógio
    }
rush-rule =
    { $form ->
        [untimed] Jogue sem pressa. Toda jogada a mais é um erro e custa uma vida. A partida acaba depois de { piece-slips }.
       *[timed] Resolva quantos desafios curtos puder em { piece-minutes }. Toda jogada a mais é um erro e custa { piece-seconds }.
    }
rush-waiting = { piece-solved } até agora
rush-waitingTimed =
    { $solved ->
        [0] { $solved } resolvidos, { $time } no relógio
        [one] { $solved } resolvido, { $time } no relógio
        [many] { $solved } resolvidos, { $time } no relógio
       *[other] { $solved } resolvidos, { $time } no relógio
    }
rush-bests = Seus recordes
rush-slipCount = { piece-slips }
rush-paceOf = { $pace } jogadas/s

rush-solved = Resolvidos
rush-left = Resta
rush-slipsLeft = Vidas
rush-puzzle = Desafio { $number }
rush-marks = Você resolveu sem erros { $flawless } dos últimos { $shown }
rush-start = O relógio começa quando você pega um disco.
rush-canBringBack = Sua partida anterior espera no menu de pausa.
rush-restart = Nova partida
rush-end = Encerrar a partida
rush-bringBack = Voltar à partida anterior ({ piece-solved })
rush-cost = −{ $seconds } s

slip-otherDisk = Deixe o disco { $made } onde está. Mova o disco { $best }.
slip-againstRound = Por aí é mais longe. Leve o disco 1 { piece-toPlace }.
slip-wrongBlock =
    { $disks ->
        [1] O disco 2 precisa de espaço. Leve o 1 { piece-toOtherSide }.
       *[other] Leve o disco 1 { piece-toSide }. Os discos de 1 a { $disks } devem ficar { piece-onOtherSide }.
    }
slip-longerWay = Há um caminho mais curto. Leve o disco { $best } { piece-toPlace }.

rush-heardSolved = Resolvido.
rush-heardCost = Um erro. Você perde { piece-seconds }.
rush-heardSlip =
    { $left ->
        [one] Um erro. O próximo encerra a partida.
        [many] Um erro. Você ainda tem { $left } de vidas.
       *[other] Um erro. Você ainda tem { $left } vidas.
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

rush-haltTime = Acabou o tempo!
rush-haltSlip = Acabaram as vidas
rush-ended =
    { $solved ->
        [0] Boa tentativa!
       *[other] Você resolveu { piece-puzzles }!
    }
rush-lastSlip = No seu último erro, no desafio { $number }, o treinador disse: “{ $slip }”
rush-firstBest = Este é o seu primeiro resultado. Consegue fazer melhor?
rush-newBest = Novo recorde! O anterior era { $best }.
rush-equalsBest = Você igualou o seu recorde!
rush-standingBest = Seu recorde é { $best }.
rush-slips = Erros
rush-pace = Jogadas/s
rush-missed = Tente estes de novo
rush-retry = Tentar de novo o desafio { $number }. Nele você teve { piece-slips }.
rush-shared =
    { $form ->
        [untimed] Torre de Hanói · Sprint sem relógio
       *[timed] Torre de Hanói · Sprint
    }
    { piece-solved } · { piece-slips } · { $pace } jogadas/s

help-rushRun = Resolva quantos desafios curtos puder em { piece-minutes }. O relógio começa quando você pega um disco. Os desafios ficam mais longos e a meta muda, então olhe antes de jogar.
help-rushSlips = Toda jogada a mais é um erro. Ela é desfeita e custa { piece-seconds }. Uma jogada contra as regras não custa nada. Sem relógio, a partida acaba depois de { piece-slips }. Não há Dica nem Desfazer.
