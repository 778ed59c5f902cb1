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
piece-minutes =
    { $minutes ->
        [one] { $minutes } minuto
        [many] { $minutes } de minutos
       *[other] { $minutes } minutos
    }
piece-needed =
    { $needed ->
        [one] { $needed } jogada
        [many] { $needed } de jogadas
       *[other] { $needed } jogadas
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
home-journeyDone = Concluída
home-menu = Menu
players-change = { $name } está jogando. Trocar de jogador
players-playing = { $name } está jogando.
players-unnamed = Jogador { $number }
custom-title = Sob medida
help-title = Como jogar
settings-title = Ajustes
home-offer = Primeira vez? Aprenda num minuto
home-declineOffer = Dispensar a lição
home-play = Jogar
home-resume = Continuar
home-action = { $action }: { $mode }

rush-title = Sprint
rush-length = { piece-minutes }
rush-yourBest = Recorde: { $best }
rush-unfinished = Corrida em pausa

journey-title = Jornada
journey-chapter =
    { $chapter ->
       *[method] O método
        [road] Rumo aos oito
        [scattered] Espalhados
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
        [guided] Com guia
        [watched] Com avisos
       *[alone] Sem ajuda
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
       *[1] O carrossel
        [2] Duas paradas
        [5] Volta completa
    }
lesson-title =
    { $lesson ->
       *[1] As regras
        [2] Blocos
        [3] O ritmo
        [4] O maior primeiro
        [5] Recursão
    }

result-perfect = Perfeito
result-perfectTower =
    { $disks ->
        [3] Perfeito com 3
        [4] Perfeito com 4
        [5] Perfeito com 5
        [6] Perfeito com 6
        [7] Perfeito com 7
        [8] Perfeito com 8
        [9] Perfeito com 9
        [10] Perfeito com 10
       *[other] Perfeito
    }
result-firstPerfect = Sua primeira torre perfeita de { piece-disks }, para a sua estante.
result-solved = Resolvido
result-moves = Jogadas
result-minimum = Mínimo
result-time = Tempo
result-again = Jogar de novo
result-againShort = Repetir
result-review = Revisar

free-title = Jogo livre
free-soFar =
    { $moves ->
        [0] { $moves } jogadas feitas
        [one] { $moves } jogada feita
        [many] { $moves } de jogadas feitas
       *[other] { $moves } jogadas feitas
    }
free-best = Seu recorde: { piece-moves }, { $time }
free-noBest = Sem pontos, sem pressa
free-hintCost = Sem recorde
free-helped =
    { $help ->
        [solve] Você usou Resolver, então não vale como recorde pessoal.
       *[hint] Você usou uma dica, então não vale como recorde pessoal.
    }
free-firstPerfect =
    { $disks ->
        [3] Sua primeira torre perfeita de três. Já está na sua estante, em Recordes.
        [8] Sua primeira de oito: a mesma torre do brinquedo de 1883.
        [10] Sua primeira de dez, e não existe torre mais alta.
       *[other] Sua primeira deste tamanho. Já está na sua estante.
    }
free-firstBest = Novo recorde pessoal!
free-newBest = Novo recorde pessoal! Antes: { piece-moves }, { $time }.
free-standingBest = Seu recorde é de { piece-moves }, { $time }.
free-more = Tentar { piece-disks }

speed-split = Disco { $disk }
speed-gap = { $gap } s
speed-average = Média de { $rounds }
speed-best = Recorde: { $time }
speed-newBest = Novo recorde

race-against = Duelo com { $name }
race-againstFriend = Duelo com um amigo

campaign-title = Campanha
campaign-startOver = Recomeçar
campaign-startOverTitle = Recomeçar?
campaign-startOverBody = Você volta do nível { $level } para o 1 e perde { piece-points }.
campaign-startOverFirst = Você recomeça o nível 1 sem dica e pode ganhar as 3 estrelas.
campaign-restart = Reiniciar nível
campaign-level = Nível { $level }
campaign-inProgress = Nível { $level } de { $levels } · { piece-points }
campaign-unplayed =
    { $levels ->
        [one] { $levels } nível, valendo pontos
        [many] { $levels } de níveis, valendo pontos
       *[other] { $levels } níveis, valendo pontos
    }
campaign-topScore = Recorde: { $score }
campaign-score = Pontos
campaign-speedBonus = Rapidez +{ $bonus }
campaign-starsOf =
    { $most ->
        [one] { $stars } de { $most } estrela
        [many] { $stars } de { $most } de estrelas
       *[other] { $stars } de { $most } estrelas
    }
campaign-limit = { piece-stars } em até { $moves }
campaign-noLimit = 1 estrela ao terminar
campaign-hintCap = Até { piece-stars }
campaign-won = Nível { $level } concluído
campaign-played = { piece-moves } em { $time }.
campaign-fewest = O mínimo de jogadas.
campaign-fewestWithHint = O mínimo de jogadas. Sem dica, seriam 3 estrelas.
campaign-hintStays = A dica continua contando depois de Repetir.
campaign-againCost = Anula o nível
campaign-nextStar = Para mais uma estrela, era preciso terminar em { piece-needed }: { $moves } a menos.
campaign-nextStarWithoutHint = Para mais uma estrela, era preciso terminar sem dicas e em { piece-needed }: { $moves } a menos.
campaign-starSum = { piece-stars } × { $starPoints }
campaign-bonus = Rapidez
campaign-levelScore = Nível
campaign-total = Total
campaign-nextLevel = Próximo nível

finale-title = Campanha concluída
finale-outOf = de { piece-points }
finale-lastLevel = Nível { $level }: { piece-stars } × { $starPoints } + { $bonus } pela rapidez.
finale-levels = Nível a nível
finale-level = Nível
finale-stars = Estrelas
finale-moves = Jogadas
finale-time = Tempo
finale-score = Pontos
finale-missedTop = Desta vez não deu para entrar no Top 5.

top-title = Top 5
top-stars = { piece-stars }
top-noName = Sem nome
top-yourName = Seu nome
top-saveName = Salvar
top-rename = Mudar o nome do resultado de { piece-points }

top-nameLimit =
    { $most ->
        [one] Um nome tem no máximo { $most } caractere.
        [many] Um nome tem no máximo { $most } de caracteres.
       *[other] Um nome tem no máximo { $most } caracteres.
    }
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
        [one] Sequência de { $days } dia acaba em { $wait }
        [many] Sequência de { $days } de dias acaba em { $wait }
       *[other] Sequência de { $days } dias acaba em { $wait }
    }
daily-streak = Sequência: { $current } · recorde: { $best }
daily-atBest = Mínimo: { piece-moves }
daily-clearedIn = Concluído em { piece-moves }
daily-clear = { $moves }/{ $minimum } jogadas · { $time } · { piece-hints }
daily-next = Próximo em { $wait }
daily-nextAt = Próximo em { $wait } ({ $time })
daily-nextTime = Próximo desafio: { $time }
daily-isOpen = Já saiu o Diário { $day }
daily-practice = Treino
daily-finish = Termine o Diário { $day }: ainda vale
daily-practise = Treinar
daily-share = Compartilhar
daily-includesRestarts = O tempo e as dicas incluem as tentativas antes de reiniciar.
daily-shared = Torre de Hanói · { $name }
daily-won = Diário { $day } concluído
daily-notAClear = Você viu a solução, então não conta como concluído.
daily-wasPractice = Foi só treino. O resultado do dia continua o mesmo: { $result }.
daily-perfect = Perfeito: o mínimo de jogadas, e sem dicas.
daily-onTime = Você conseguiu { piece-withHints }.
daily-late = Você conseguiu { piece-withHints }. Um desafio passado não conta para a sequência.
daily-revealTitle = Mostrar a solução?
daily-revealBody = Este desafio diário ficará marcado para sempre como “solução vista”. Ele não poderá mais ser concluído nem contar para a sua sequência.
daily-reveal = Mostrar

twist-name = Pegadinha { $day }
twist-named = Pegadinha { $day }: { $kind }
twist-today = Pegadinha de hoje: { $kind }
twist-ofThatDay = Pegadinha deste dia: { $kind }
twist-won = Pegadinha { $day } resolvida!
twist-solvedIn = Pegadinha resolvida em { piece-moves }
twist-revealBody = Esta pegadinha ficará marcada para sempre como “solução vista”. Você pode jogar de novo, mas não vai valer.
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
square-about = Cada quadrado mostra como você levou aquele disco ao lugar dele.
square-cleanDisks = Discos sem erro nem ajuda: { $clean } de { $all }
square-cleanPairs = Duplas sem erro nem ajuda: { $clean } de { $all }

day-new = Não jogado
day-begun = Iniciado
day-cleared = Concluído
day-perfect = Perfeito
day-late = Atrasado
day-solutionSeen = Solução vista

calendar-streak =
    { $current ->
        [0] Sem sequência · recorde: { $best }
        [one] Sequência de { $current } dia · recorde: { $best }
        [many] Sequência de { $current } de dias · recorde: { $best }
       *[other] Sequência de { $current } dias · recorde: { $best }
    }
calendar-noStreak = Conclua o de hoje e comece uma sequência
calendar-earlier = Mês anterior
calendar-later = Próximo mês
calendar-day = { $date }, Diário { $day }: { $state }
calendar-puzzle = Desafio
calendar-hints = Dicas
calendar-past = Um desafio passado não conta para a sequência.
calendar-noReview = Uma versão antiga do jogo não guardou as jogadas.

records-title = Recordes
records-noScores = Termine os seis níveis da campanha para entrar no Top 5.
records-stars = Recorde de estrelas
records-campaign = Top 5 da campanha
records-shelf = Estante de torres
records-standing =
    { $perfect ->
        [0] Cada torre perfeita ganha um lugar na estante
       *[other] Torres perfeitas: { $perfect } de { $towers }
    }
records-perfectTower = { piece-disks }: torre perfeita, em { $time }
records-missingTower = { piece-disks }: ainda sem torre perfeita
records-rounds =
    { $rounds ->
        [0] Ainda não concluído
       *[other] { piece-rounds }
    }
records-bestMoves = Seu recorde
records-reviewBest = Revisar o recorde
records-toShelve = Monte esta torre com o mínimo de jogadas, sem ajuda, para colocá-la na estante.
records-fromCampaign = Perfeita em { $time }, na campanha.
records-fromJourney = Perfeita em { $time }, na Jornada.
records-others = Outros desafios
records-dayTotal = O resultado do dia é { $time }, { piece-withHints }, porque inclui as tentativas antes de reiniciar.
records-history = Histórico
records-noHistory = As partidas terminadas aparecem aqui.
records-helped =
    { $help ->
        [solve] com Resolver
       *[hint] com dica
    }
records-moves = { $moves }/{ $minimum } jogadas
records-pace = { $pace } por segundo
records-reviewOf = Revisar { $round }, { $date }

chart-measure = Medida
chart-trend =
    { $measure ->
       *[moves] Jogadas em { piece-rounds }: { $first } no começo, { $last } na última.
        [time] Tempo em { piece-rounds }: { $first } no começo, { $last } na última.
        [pace] Jogadas por segundo em { piece-rounds }: { $first } no começo, { $last } na última.
    }

measure-moves = Jogadas
measure-time = Tempo
measure-pace = Jogadas/s
