piece-moveRange =
    { $length ->
        [1] Jogada { $first }
       *[other] Jogadas { $first }–{ $last }
    }
piece-detours =
    { $detours ->
        [0] { $detours } erros
        [one] { $detours } erro
        [many] { $detours } de erros
       *[other] { $detours } erros
    }

review-title = Revisão
review-unsolved = { piece-moves } · não resolvido
review-minimal = { piece-moves } · o mínimo possível
review-wasteful = { piece-moves } · { $over } a mais
review-copyMoves = Copiar jogadas
review-show = Mostrar
review-board = Tabuleiro
review-map = Mapa
review-scrubber = Jogadas feitas
review-play = Reproduzir
review-pause = Pausar
review-previous = Jogada anterior
review-next = Próxima jogada
review-start = O início
review-move = { $number }. Disco { $disk } { piece-toPlace }
review-toGo = { $moves } até o fim
review-took = levou { $time }
review-movesLeft = Jogadas que faltam
review-thinking = Tempo de reflexão
review-chart = Um gráfico das jogadas que faltam depois de cada jogada. Vai de { $first } a { $last } em { piece-moves }, com { piece-detours }.
review-mapPicture =
    { $detours ->
        [0] Um mapa de todas as posições. Você fez o caminho mais curto.
       *[other] Um mapa de todas as posições. Você teve { piece-detours }. A lista está nesta tela.
    }
review-zoomIn = Aproximar
review-zoomOut = Afastar
review-detours = Erros
review-detour = Na jogada { $first }
review-cost = +{ piece-moves }
review-more = Ver mais ({ $hidden })
review-tryIt = Tentar daqui
review-showMe = Ver como
review-perfect = Nenhuma jogada a mais!
review-perfectBody = Ninguém consegue com menos jogadas.
review-soFar = Até agora, você não teve nenhum erro.
review-slowest = Suas jogadas mais lentas
review-stretch = { piece-moveRange } · { $time }

leg-shortest = Caminho mais curto
leg-detour = Erro
leg-back = De volta ao caminho

practice-title = Treino
practice-detail = Esta partida não conta
practice-ask = Aqui você errou. Consegue achar uma jogada melhor?
practice-found = Essa é a melhor jogada! Continue jogando ou volte.
practice-missed = Aperte Desfazer e tente de novo.
practice-again = Tentar de novo

mistake-start = Com { piece-disks }, comece levando o menor { piece-toSide }.
mistake-againstRound = O menor disco foi no sentido errado. Leve-o { piece-ofSide } { piece-toOtherSide }.
mistake-wrongBlock =
    { $disks ->
        [1] O disco 1 ia atrapalhar { piece-onSide }. Leve-o { piece-toOtherSide }, para o 2 poder sair.
       *[other] Assim os discos de 1 a { $disks } vão { piece-toSide }. O disco { $larger } precisa deles { piece-onOtherSide }.
    }
mistake-longWayRound = Faça o caminho longo. Pare o disco { $disk } { piece-onSide } primeiro. Isso poupa { piece-moves }.
mistake-instead = Leve o disco 1 { piece-toSide }.
mistake-sameDiskTwice = O disco { $disk } foi movido duas vezes seguidas.
mistake-otherWasDue = O disco 1 já estava fora do caminho.
mistake-smallestWasDue = É preciso mover o disco 1 primeiro.
mistake-longerWay = Há um caminho mais curto.

legend-title = A lenda
legend-about = Monges movem 64 discos de ouro
legend-open = Ver os 64 discos
legend-field = Número da jogada
legend-scrubber = Jogadas feitas. Cada passo dobra o número.
legend-start = O início
legend-priests = Os monges hoje
legend-end = O fim
legend-pace = Tempo até aqui, a uma jogada por segundo
legend-noTime = nem um segundo
legend-ended = A torre está pronta, e por isso o mundo acaba.
legend-priestsAreHere = Se os monges tivessem começado em 1883, hoje ainda estariam aqui.
legend-moved =
    { $disks ->
        [0] Nenhum disco se moveu ainda.
        [one] { $disks } dos 64 discos já se moveu.
        [many] { $disks } dos 64 discos já se moveram.
       *[other] { $disks } dos 64 discos já se moveram.
    }
legend-move = O disco { $disk } vai { piece-ofSide } { piece-toOtherSide }.
legend-stack = { piece-disks } { piece-onSide }

span-years =
    { $count ->
        [one] { $count } ano
        [many] { $count } de anos
       *[other] { $count } anos
    }
span-days =
    { $count ->
        [one] { $count } dia
        [many] { $count } de dias
       *[other] { $count } dias
    }
span-hours =
    { $count ->
        [one] { $count } hora
        [many] { $count } de horas
       *[other] { $count } horas
    }
span-minutes =
    { $count ->
        [one] { $count } minuto
        [many] { $count } de minutos
       *[other] { $count } minutos
    }
span-seconds =
    { $count ->
        [one] { $count } segundo
        [many] { $count } de segundos
       *[other] { $count } segundos
    }

numberFault-empty = Digite o número de uma jogada.
numberFault-tooLarge = A última jogada é a { $most }.
numberFault-notADigit = Digite um número inteiro, sem “{ $character }”.
