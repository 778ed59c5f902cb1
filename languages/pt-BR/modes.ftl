piece-points =
    { $points ->
        [0] { $points } pontos
        [one] { $points } ponto
        [many] { $points } de pontos
       *[other] { $points } pontos
    }
piece-stars =
    { $stars ->
        [0] { $stars } estrelas
        [one] { $stars } estrela
        [many] { $stars } de estrelas
       *[other] { $stars } estrelas
    }
piece-hints =
    { $hints ->
        [0] sem dicas
        [one] { $hints } dica
        [many] { $hints } de dicas
       *[other] { $hints } dicas
    }
piece-withHints =
    { $hints ->
        [0] sem dicas
        [one] com { $hints } dica
        [many] com { $hints } de dicas
       *[other] com { $hints } dicas
    }
piece-rounds =
    { $rounds ->
        [one] { $rounds } partida
        [many] { $rounds } de partidas
       *[other] { $rounds } partidas
    }

common-back = Voltar
common-home = Início
common-close = Fechar
common-cancel = Cancelar
common-copied = Copiado
common-copyFailed = Falha ao copiar
common-working = Um momento…
common-newer = Recentes
common-older = Antigas
common-page = { $page } de { $pages }
common-stars = { $stars } de 3 estrelas
common-disks = Discos
common-moreDisks = Um disco a mais
common-fewerDisks = Um disco a menos

join-sentences = { $first } { $second }
join-items = { $first }, { $second }
join-clauses = { $first }; { $second }

time-seconds = { $seconds } s
time-minutes = { $minutes } min
time-hours = { $hours } h { $minutes } min

home-title = Torre de Hanói
home-nextStep = A seguir: { $step }
home-journeyAbout = Lições e desafios com truque
home-journeyDone = Você chegou ao fim!
home-menu = Menu
players-change = { $name } está jogando. Trocar de jogador
players-playing = { $name } está jogando.
players-unnamed = Jogador { $number }
custom-title = Sob medida
help-title = Como jogar
settings-title = Ajustes
home-offer = Aprenda a jogar · 1 minuto
home-play = Jogar
home-resume = Continuar
home-action = { $action }: { $mode }

rush-title = Sprint
rush-unfinished = Uma partida de Sprint espera você

journey-title = Jornada
journey-chapter =
    { $chapter ->
       *[method] O método
        [road] Rumo aos oito
        [scattered] Misturados
        [patterns] Figuras
        [longWay] O caminho longo
        [neighbours] Vizinhos
        [oneWay] Mão única
        [fourthPeg] O quarto pino
        [twins] Gêmeos
        [magnets] Ímãs
        [recursion] Recursão
    }
journey-help =
    { $help ->
        [guided] Com setas
        [watched] Com treinador
       *[alone] Por sua conta
    }
journey-tower = { piece-disks }
journey-towerStep = { journey-tower } · { journey-help }
journey-puzzleStep = { journey-chapter } { $number }
name-scattered =
    { $number ->
       *[1] Abre alas
        [2] Passagem livre
        [4] Tão perto
        [6] Meio caminho andado
    }
name-patterns =
    { $number ->
       *[1] Espalha tudo
        [2] Ida e volta
        [3] Dia de mudança
        [4] O espelho
    }
name-longWay =
    { $number ->
       *[1] Passinho de lado
        [2] Você primeiro
        [3] Sempre em frente
        [4] Um passo atrás
        [5] Por pouco
        [6] Nas costas do gigante
        [7] Por um triz
        [8] A tentação
        [9] Mão firme
        [10] O belo passeio
    }
name-twins =
    { $number ->
       *[1] Cara de um…
        [2] A troca
        [3] Dança das cadeiras
        [4] Boas maneiras
        [5] Do jeito que estava
        [6] A zebra
        [7] Dia e noite
        [8] Ponto de encontro
        [9] Dia de passeio
        [10] Enquanto é tempo
        [11] A escada
        [12] Volto pra te buscar
    }
name-fourthPeg =
    { $number ->
       *[1] Cada um no seu pino
        [2] Vaga livre
        [3] Dois e dois
        [4] Meio a meio
        [5] Chega pra lá
        [6] Os três de cima
        [7] O zíper
        [8] Já estacionados
        [9] Junto e misturado
        [10] Toca aqui!
    }
name-magnets =
    { $number ->
       *[1] Opostos
        [2] Largada queimada
        [3] O trampolim
        [4] Pronto e esperando
        [5] Na hora certa
        [6] Só um passinho
        [7] A torre de ímãs
        [8] Sai da frente
        [9] O revezamento
        [10] Devagar e sempre
        [11] Quase lá
        [12] O grande ímã
    }
name-neighbours =
    { $number ->
       *[1] Logo ao lado
        [2] Vaivém
        [7] O grande passeio
    }
name-oneWay =
    { $number ->
       *[1] Lá vamos nós
        [2] Duas paradas
        [5] Volta completa
    }
lesson-title =
    { $lesson ->
       *[1] As regras
        [2] Torres pequenas
        [3] O ritmo
        [4] Discos misturados
        [5] Recursão
    }

result-perfect = Perfeito!
result-perfectTower = Perfeito com { piece-disks }!
result-firstPerfect = Você dominou a torre de { piece-disks }!
result-solved = Resolvido!
result-moves = Jogadas
result-minimum = Mínimo possível
result-time = Tempo
result-again = Jogar de novo
result-againShort = Tentar de novo
result-review = Revisar

free-title = Jogo livre
free-soFar =
    { $moves ->
        [0] { $moves } jogadas feitas
        [one] { $moves } jogada feita
        [many] { $moves } de jogadas feitas
       *[other] { $moves } jogadas feitas
    }
free-best = Seu recorde: { piece-moves } em { $time }
free-noBest = Escolha quantos discos
free-hintCost = Partidas com dica não valem recorde.
free-helped =
    { $help ->
        [solve] É assim que se faz. Agora tente você! Partidas com Resolver não valem recorde.
       *[hint] Muito bem! Para valer recorde, resolva sem dicas.
    }
free-firstPerfect =
    { $disks ->
        [8] Você dominou os 8 discos! A primeira Torre de Hanói também tinha 8.
        [10] Você dominou a torre mais alta!
       *[other] Você dominou esta torre! Veja em Recordes.
    }
free-firstBest = É a sua melhor partida até agora!
free-newBest = Novo recorde! O anterior era de { piece-moves } em { $time }.
free-standingBest = Seu recorde é de { piece-moves } em { $time }.
free-more = Tentar { piece-disks }

speed-split = Disco { $disk } no lugar
speed-gap = { $gap } s
speed-average = Média das últimas { $rounds }
speed-best = Recorde: { $time }
speed-newBest = Novo recorde!

race-against = Duelo com { $name }
race-againstFriend = Duelo com um amigo

campaign-title = Campanha
campaign-startOver = Recomeçar
campaign-startOverTitle = Recomeçar?
campaign-startOverBody = Você vai voltar do nível { $level } para o nível 1 e perder { piece-points }.
campaign-startOverFirst = Você vai começar o nível 1 de novo. Sua dica deixa de contar, então dá para ganhar as 3 estrelas.
campaign-restart = Reiniciar nível
campaign-level = Nível { $level }
campaign-inProgress = Nível { $level } de { $levels } · { piece-points }
campaign-unplayed = Ganhe estrelas em { $levels } níveis
campaign-topScore = Recorde: { $score }
campaign-score = Pontos
campaign-speedBonus = Pela rapidez +{ $bonus }
campaign-starsOf =
    { $most ->
        [one] { $stars } de { $most } estrela
        [many] { $stars } de { $most } de estrelas
       *[other] { $stars } de { $most } estrelas
    }
campaign-limit = Até { piece-moves } para { piece-stars }
campaign-noLimit = Termine e ganhe 1 estrela
campaign-hintTitle = Usar uma dica?
campaign-hintCap = Depois de uma dica, você só pode ganhar até { piece-stars } neste nível, mesmo se tentar de novo.
campaign-hintYes = Ver a dica
campaign-won = Nível { $level } concluído!
campaign-played = Você fez { piece-moves } em { $time }.
campaign-fewest = Ninguém consegue com menos jogadas!
campaign-hintStays = Você usou uma dica, então este nível vale até { piece-stars }.
campaign-nextStar =
    { $stars ->
        [3] Resolva em { piece-moves } para ganhar 3 estrelas.
       *[other] Resolva em até { piece-moves } para ganhar { piece-stars }.
    }
campaign-starSum = { piece-stars } × { $starPoints }
campaign-bonus = Rapidez
campaign-levelScore = Este nível
campaign-total = Pontos
campaign-nextLevel = Próximo nível

finale-title = Campanha concluída!
finale-outOf = de { piece-points }
finale-lastLevel = Nível { $level }: { piece-stars } × { $starPoints } + { $bonus } pela rapidez.
finale-levels = Nível a nível
finale-level = Nível
finale-stars = Estrelas
finale-moves = Jogadas
finale-time = Tempo
finale-score = Pontos
finale-missedTop = Você jogou bem! Tente de novo para entrar no Top 5.

top-title = Top 5
top-stars = { piece-stars }
top-noName = Sem nome
top-yourName = Seu nome
top-saveName = Salvar
top-rename = Mudar o nome do resultado de { piece-points }

top-nameLimit = Um nome pode ter até { $most } caracteres.
top-nameCut = O resto deste nome não é salvo.

daily-title = Desafio diário
daily-name = Diário { $day }
daily-archive = Calendário
daily-streakDays =
    { $days ->
        [one] Sequência de { $days } dia
        [many] Sequência de { $days } de dias
       *[other] Sequência de { $days } dias
    }
daily-atRisk =
    { $days ->
        [one] Você tem { $wait } para manter a sequência de { $days } dia
        [many] Você tem { $wait } para manter a sequência de { $days } de dias
       *[other] Você tem { $wait } para manter a sequência de { $days } dias
    }
daily-streak = Dias seguidos: { $current } · seu recorde: { $best }
daily-atBest = Dá para resolver em { piece-moves }
daily-clearedIn = Resolvido em { piece-moves }
daily-clear = { piece-moves } (bastam { $minimum }) · { $time } · { piece-hints }
daily-next = Novo desafio em { $wait }
daily-nextAt = Próximo em { $wait } ({ $time })
daily-nextTime = Novo desafio: { $time }
daily-isOpen = O Diário { $day } chegou
daily-practice = Treino
daily-finish = Termine o Diário { $day } e siga na sequência
daily-practise = Jogar de novo
daily-share = Compartilhar
daily-includesRestarts = O tempo e as dicas das suas tentativas anteriores também contam.
daily-shared = Torre de Hanói · { $name }
daily-won = Diário { $day } resolvido!
daily-notAClear = Você viu a solução, então este desafio não conta.
daily-wasPractice = Bom treino! O resultado que conta é o primeiro: { $result }.
daily-perfect = Perfeito! Você usou o menor número de jogadas, e sem dicas.
daily-onTime = Muito bem! Você resolveu { piece-withHints }.
daily-late = Muito bem! Você resolveu { piece-withHints }. Só o desafio de hoje aumenta a sua sequência.
daily-revealTitle = Mostrar a solução?
daily-revealBody = Se você vir a solução, este desafio diário nunca vai contar como resolvido. Ele não vai aumentar a sua sequência.
daily-reveal = Mostrar

twist-name = Pegadinha { $day }
twist-named = Pegadinha { $day }: { $kind }
twist-today = Pegadinha de hoje: { $kind }
twist-ofThatDay = Pegadinha deste dia: { $kind }
twist-won = Pegadinha { $day } resolvida!
twist-solvedIn = Pegadinha resolvida em { piece-moves }
twist-revealBody = Se você vir a solução, esta pegadinha nunca vai contar como resolvida. Você ainda vai poder jogar.
twist-meetTwins = Conheça os gêmeos
twist-meetMagnets = Conheça os ímãs
twist-begin = Vamos jogar
twist-title = Pegadinha
twist-inCalendar = desafio com pegadinha: { $state }

square-disk = Disco { $size }
square-pair = Dupla { $size }
square-clean = { $name }: sem erros.
square-undo = { $name }: você usou Desfazer.
square-hint = { $name }: você usou uma dica.
square-wasted =
    { $moves ->
        [one] { $name }: { $moves } jogada a mais.
        [many] { $name }: { $moves } de jogadas a mais.
       *[other] { $name }: { $moves } jogadas a mais.
    }
square-firstTry = De primeira!
square-about = Cada quadrado é um disco. Um sinal de certo quer dizer sem erros. Um número com + conta as jogadas a mais.
square-cleanDisks = Discos sem erro nem ajuda: { $clean } de { $all }
square-cleanPairs = Duplas sem erro nem ajuda: { $clean } de { $all }

day-new = Não jogado
day-begun = Começado
day-cleared = Resolvido
day-perfect = Perfeito
day-late = Resolvido depois
day-solutionSeen = Solução vista

calendar-streak =
    { $current ->
        [0] Sem sequência agora · seu recorde: { $best }
        [one] Sequência de { $current } dia · seu recorde: { $best }
        [many] { $current } de dias seguidos · seu recorde: { $best }
       *[other] { $current } dias seguidos · seu recorde: { $best }
    }
calendar-noStreak = Resolva o desafio de hoje para começar uma sequência
calendar-earlier = Mês anterior
calendar-later = Próximo mês
calendar-day = { $date }, Diário { $day }: { $state }
calendar-puzzle = Desafio
calendar-hints = Dicas
calendar-past = Só o desafio de hoje aumenta a sua sequência.
calendar-noReview = Você resolveu este numa versão antiga, que não salvava as jogadas.

records-title = Recordes
records-noScores = Termine os seis níveis da campanha para marcar sua primeira pontuação.
records-stars = Recorde de estrelas
records-campaign = Top 5 da campanha
records-shelf = Suas torres perfeitas
records-standing =
    { $perfect ->
        [0] Para dominar uma torre, resolva com o menor número de jogadas
       *[other] Você dominou { $perfect } de { $towers }
    }
records-perfectTower = { piece-disks }: torre perfeita, em { $time }
records-missingTower = { piece-disks }: ainda não é perfeita
records-rounds =
    { $rounds ->
        [0] Falta resolver
       *[other] { piece-rounds }
    }
records-bestMoves = Seu recorde
records-reviewBest = Revisar seu recorde
records-toShelve = Para dominar esta torre, resolva sem ajuda e com o menor número de jogadas.
records-elsewhere = Você fez uma partida perfeita em { $time } ({ $game }).
records-others = Outros desafios
records-dayTotal = Contando as tentativas anteriores, o resultado do dia é { $time }, { piece-withHints }.
records-history = Histórico
records-noHistory = Toda partida que você terminar vai aparecer aqui.
records-helped =
    { $help ->
        [solve] com Resolver
       *[hint] com dica
    }
records-moves = { piece-moves } (bastam { $minimum })
records-pace = { $pace } jogadas por segundo
records-reviewOf = Revisar { $round }, { $date }

chart-measure = O que o gráfico mostra
chart-trend =
    { $measure ->
       *[moves] Suas jogadas em { piece-rounds }. Na primeira você fez { $first }, e na última, { $last }.
        [time] Seu tempo em { piece-rounds }. A primeira levou { $first }, e a última, { $last }.
        [pace] Suas jogadas por segundo em { piece-rounds }. Na primeira você fez { $first }, e na última, { $last }.
    }

measure-moves = Jogadas
measure-time = Tempo
measure-pace = Jogadas/s
