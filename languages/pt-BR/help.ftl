cap-enter = Enter
cap-space = Espaço
cap-escape = Esc
cap-shift = Shift+{ $key }
cap-control = Ctrl+{ $key }
cap-command = Cmd+{ $key }

keys-title = Teclas
keys-peg = Pegar desse pino ou soltar nele
keys-cursor = Mover o cursor
keys-atCursor = Pegar ou soltar onde está o cursor
keys-undo = Desfazer
keys-redo = Refazer
keys-hint = Dica
keys-solve = Resolver ou parar de resolver
keys-restart = Reiniciar
keys-escape = Devolver o disco ou pausar
keys-readBoard = Ler o tabuleiro em voz alta
keys-listKeys = Ver as teclas

help-goal = A meta
help-goalBody = Remonte a torre no pino da direita. O do meio serve só de apoio.
help-fromHere = Daqui
help-toHere = Para cá

help-rules = As regras
help-rulesMoving = Mova um disco por vez, sempre o de cima de um pino. Ele pode ir para um pino vazio ou ficar sobre um disco maior, nunca sobre um menor.
help-rulesUndo = Não tem como perder. Desfazer volta uma jogada e a tira da contagem, quantas vezes você quiser.

help-controls = Controles
help-controlsBody = Toque num pino para pegar o disco de cima e depois toque no destino. Ou arraste o disco. Os anéis verdes mostram os pinos que podem recebê-lo.

help-tips = Para quem está começando
help-tipsStart = Comece com { piece-disks } e acrescente um a cada partida perfeita. A Jornada leva você passo a passo.
help-tipsRhythm = Partindo de uma torre inteira, mova o menor disco jogada sim, jogada não, circulando sempre no mesmo sentido. Nas outras vezes, só existe uma jogada que não mexe nele.
help-tipsLost = Se perdeu? Ache o maior disco que está fora do lugar e junte todos os menores no pino de que ele não precisa.

help-bests = Os recordes pessoais e o relógio
help-bestsBody = No jogo livre, cada desafio tem um recorde pessoal: vale o menor número de jogadas e, no empate, o menor tempo.
help-bestsHelp = Uma partida com Dica ou Resolver não vale recorde, mesmo que você desfaça as jogadas.
help-bestsSpeed = A partir da segunda partida de um desafio, o resultado traz parciais: quando os maiores discos chegaram ao lugar, em comparação com seu recorde. Mais adiante vêm as médias das suas últimas 5 e 12 partidas sem ajuda, tirando a mais rápida e a mais lenta. Aí é só apertar Enter para jogar de novo.
help-clock = O relógio começa a contar quando você pega o primeiro disco ou usa Dica ou Resolver. Ele para quando você pausa ou sai do tabuleiro. Desfazer não devolve tempo.

help-keeping = Sair e reiniciar
help-keepingRounds = Saia quando quiser. Toda partida que você começou fica à sua espera.
help-keepingRestart = Reiniciar fica na tela de pausa e não pede confirmação. Se mudar de ideia, pause de novo e recupere a partida anterior, antes de vencer a nova. Depois de reiniciar duas vezes, fica guardada a que tem mais jogadas.

help-scoring = Estrelas e pontos
help-scoringStars = Na campanha, menos jogadas rendem mais estrelas, e terminar sempre vale uma. Uma dica limita o nível a { piece-stars }. No resultado de um nível, Repetir descarta esse resultado para você tentar de novo.
help-scoringPoints = Cada nível dá pontos pelas estrelas, mais um bônus de rapidez que começa em { $bonus } e vai caindo. Uma campanha impecável vale { $most }.
help-scoringTop = Termine os seis níveis e seu total pode entrar, com seu nome, no Top 5 deste dispositivo.
help-level = Nível
help-disks = Discos
help-threeStars = Jogadas: 3 estrelas
help-twoStars = Jogadas: 2 estrelas
help-starPoints = Pontos por estrela
help-bonusEnds = Fim do bônus

help-daily = O desafio diário
help-dailyOpens =
    { $disks ->
        [one] { $disks } disco espalhado, igual para todo mundo. Todo dia abre um desafio novo ({ $time }, no seu horário).
        [many] { $disks } de discos espalhados, iguais para todo mundo. Todo dia abre um desafio novo ({ $time }, no seu horário).
       *[other] { $disks } discos espalhados, iguais para todo mundo. Todo dia abre um desafio novo ({ $time }, no seu horário).
    }
help-dailyStreak = O resultado do dia é o da primeira vez que você termina, com ou sem dicas. Usar Resolver é abrir mão dele. Para manter uma sequência, abra cada desafio no dia dele e termine antes que o seguinte feche. O calendário tem todos os dias anteriores.

help-toys = Gêmeos e Ímãs
help-toysTwins = Os gêmeos vêm em duplas: um disco claro e um escuro de cada tamanho. O escuro tem linhas douradas. Um disco pode ficar sobre seu gêmeo. Quando a meta é uma figura, o gêmeo certo precisa ficar em cima.
help-toysMagnets = Um ímã tem um lado positivo vermelho (+) e um negativo azul (−). Ele vira quando você o pega. Positivo só encosta em negativo, então às vezes um disco precisa de uma jogada a mais antes de pousar. Na meta, tanto faz qual lado fica em cima.
help-toysWhere = Cada um tem um capítulo na Jornada. Você pode criar seus desafios em “Sob medida”.

help-minimum = Por que o mínimo é 2ⁿ − 1
help-minimumWhy = O maior disco só pode atravessar quando todos os outros estão no pino auxiliar. Por isso você move a torre menor duas vezes, com uma jogada entre elas.
help-minimumDoubles = Cada disco dobra a conta e soma um: { $minimums }. É sempre uma potência de dois menos um.
help-aside = Afastar
help-across = Atravessar
help-onTop = Empilhar

help-history = História e lenda
help-historyLucas = O matemático Édouard Lucas lançou o jogo em 1883, como um brinquedo de oito discos, assinando N. Claus de Siam, anagrama de Lucas d’Amiens. Hoje ele serve para ensinar recursão, e psicólogos o usam para estudar como planejamos.
help-historyTale = Ele vinha com uma lenda: num templo de Benares, monges movem os 64 discos de ouro da Torre de Brahma, e o mundo acaba quando eles terminarem. A uma por segundo, as { $moves } jogadas levam cerca de { $billions } bilhões de anos.
