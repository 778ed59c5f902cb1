piece-moveRange =
    { $length ->
        [1] Jogada { $first }
       *[other] Jogadas { $first }–{ $last }
    }
piece-detours =
    { $detours ->
        [0] { $detours } desvios
        [one] { $detours } desvio
        [many] { $detours } de desvios
       *[other] { $detours } desvios
    }

review-title = Revisão
review-unsolved = { piece-moves } · não resolvido
review-minimal = { piece-moves } · o mínimo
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
review-movesLeft = Jogadas restantes
review-thinking = Tempo de reflexão
review-chart = Jogadas restantes em relação às jogadas feitas: de { $first } a { $last } em { piece-moves }, com { piece-detours }.
review-mapPicture =
    { $detours ->
        [0] Um mapa de todas as posições. Seu caminho é um dos mais curtos.
       *[other] Um mapa de todas as posições. Seu caminho tem { piece-detours }; a lista está nesta tela.
    }
review-zoomIn = Aproximar
review-zoomOut = Afastar
review-detours = Desvios
review-detour = Jogada { $first }
review-cost = +{ piece-moves }
review-more = Ver mais ({ $hidden })
review-tryIt = Tentar daqui
review-showMe = Ver como
review-perfect = Nenhuma jogada a mais
review-perfectBody = Ninguém consegue com menos.
review-soFar = Até aqui, só as melhores jogadas.
review-slowest = Onde demorou mais
review-stretch = { piece-moveRange } · { $time }

leg-shortest = Mais curto
leg-detour = Desvio
leg-back = Volta

practice-title = Treino
practice-detail = Nada é registrado
practice-ask = Foi aqui que deu errado. Sua vez.
practice-found = Essa é a melhor jogada. Continue jogando ou volte.
practice-missed = Desfaça essa jogada.
practice-again = Tentar de novo

mistake-evenStart = { $disks } é par, então o disco 1 vai primeiro para o pino { piece-ofSide }.
mistake-oddStart = { $disks } é ímpar, então o disco 1 vai primeiro para o pino { piece-ofSide }.
mistake-againstRound = O disco 1 foi no sentido errado. Do pino { piece-ofSide }, vai para o { piece-ofOtherSide }.
mistake-wrongBlock =
    { $disks ->
        [1] Assim o disco 1 fica { piece-onSide }, mas o 2 precisa dele { piece-onOtherSide }.
       *[other] Assim os discos 1–{ "\u2060" }{ $disks } terminam { piece-onSide }, mas o { $larger } precisa deles { piece-onOtherSide }.
    }
mistake-longWayRound = Vá pelo caminho longo: o disco { $disk } deve parar primeiro { piece-onSide }. Isso poupa { piece-moves }.
mistake-instead = O disco 1 vai { piece-toSide }.
mistake-sameDiskTwice = O disco { $disk } foi movido duas vezes seguidas.
mistake-otherWasDue = O disco 1 já estava fora do caminho.
mistake-smallestWasDue = É preciso mover o disco 1 primeiro.
mistake-longerWay = Assim leva mais jogadas.

legend-title = A lenda
legend-about = 64 discos de ouro
legend-open = Ver os 64 discos
legend-field = Número da jogada
legend-scrubber = Jogadas feitas, dobrando a cada passo
legend-start = O início
legend-priests = Os monges hoje
legend-end = O fim
legend-pace = A uma jogada por segundo
legend-noTime = nem um segundo
legend-ended = A torre está de pé na direita, e o mundo acaba.
legend-priestsAreHere = Se os monges começaram em 1883, hoje estão aqui.
legend-moved =
    { $disks ->
        [0] Nenhum disco se moveu ainda.
        [one] { $disks } dos 64 discos já se moveu.
        [many] { $disks } dos 64 discos já se moveram.
       *[other] { $disks } dos 64 discos já se moveram.
    }
legend-move = Disco { $disk }, do pino { piece-ofSide } para o { piece-ofOtherSide }.
legend-stack = { piece-disks } no pino { piece-ofSide }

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
numberFault-notADigit = “{ $character }” não faz parte de um número inteiro.
