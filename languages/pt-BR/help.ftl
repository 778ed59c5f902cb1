cap-enter = Enter
cap-space = Espaço
cap-escape = Esc
cap-shift = Shift+{ $key }
cap-control = Ctrl+{ $key }
cap-command = Cmd+{ $key }

keys-title = Teclas
keys-peg = Pegar um disco desse pino, ou soltar nele
keys-cursor = Escolher um pino
keys-atCursor = Pegar ou soltar um disco no pino escolhido
keys-undo = Desfazer
keys-redo = Refazer
keys-hint = Dica
keys-solve = Resolver ou parar de resolver
keys-restart = Reiniciar
keys-escape = Devolver o disco ou pausar
keys-readBoard = Ler o tabuleiro em voz alta
keys-listKeys = Ver as teclas

help-goal = A meta
help-goalBody = Leve a torre inteira para o pino da direita. Use o pino do meio para deixar discos pelo caminho.
help-fromHere = Daqui
help-toHere = Para cá

help-rules = As regras
help-rulesMoving = Mova um disco por vez, sempre o de cima de um pino. Ponha o disco num pino vazio ou sobre um disco maior. Nunca ponha sobre um menor.
help-rulesUndo = Não tem como perder. Aperte Desfazer para voltar uma jogada, quantas vezes quiser. Uma jogada desfeita não conta.

help-controls = Controles
help-controlsBody = Toque num pino para pegar o disco de cima. Depois toque no pino para onde ele deve ir. Você também pode arrastar o disco. Os anéis verdes mostram para onde ele pode ir.

help-tips = Para quem está começando
help-tipsStart = Comece com { piece-disks }. Quando conseguir com o menor número de jogadas, ponha mais um disco. A Jornada ensina passo a passo.
help-tipsRhythm = Mova o menor disco, depois outro disco, depois o menor de novo. Mova o menor sempre no mesmo sentido. Na vez dos outros discos, só um pode se mover.
help-tipsLost = Você se perdeu? Ache o maior disco que não está no lugar. Tire todos os menores do caminho dele. Junte-os num pino só.

help-bests = Seu recorde e o relógio
help-bestsBody = O jogo livre guarda a sua melhor partida de cada desafio. Vence a que tem menos jogadas. No empate, vence a mais rápida.
help-bestsHelp = Partidas com Dica ou Resolver não valem recorde, mesmo que você use Desfazer.
help-bestsSpeed = Repita um desafio para comparar com o seu recorde quando os maiores discos chegam ao lugar. Você também vê a média das suas últimas 5 e 12 partidas sem ajuda. As médias deixam de fora a mais rápida e a mais lenta. Num resultado, aperte Enter para jogar de novo.
help-clock = O relógio começa quando você pega o primeiro disco, ou aperta Dica ou Resolver. Ele para quando você pausa ou sai. Desfazer não devolve o tempo.

help-keeping = Sair e reiniciar
help-keepingRounds = Saia quando quiser. Toda partida que você começou fica esperando.
help-keepingRestart = Para começar de novo, aperte Pausar e depois Reiniciar. Se mudar de ideia, aperte Pausar outra vez e volte à partida anterior. Ela espera até você vencer a nova. Se você reiniciar duas vezes, fica esperando a partida com mais jogadas.

help-scoring = Estrelas e pontos
help-scoringStars = Na campanha, você ganha uma estrela por terminar um nível. Use menos jogadas para ganhar mais estrelas. Depois de uma dica, você só pode ganhar até { piece-stars }. Se apertar “Tentar de novo”, o novo resultado substitui o anterior.
help-scoringPoints = Cada estrela vale pontos. Você também ganha um bônus de rapidez, que começa em { $bonus } e diminui com o tempo. Uma campanha perfeita vale { $most } pontos.
help-scoringTop = Termine os seis níveis e tente entrar no Top 5 deste dispositivo.
help-level = Nível
help-disks = Discos
help-threeStars = Jogadas: 3 estrelas
help-twoStars = Jogadas: 2 estrelas
help-starPoints = Pontos por estrela
help-bonusEnds = O bônus dura

help-daily = O desafio diário
help-dailyOpens = Todo dia tem um desafio novo, com { piece-disks } misturados. Ele é igual para todo mundo. Chega quando o seu relógio marca { $time }.
help-dailyStreak = Seu resultado do dia é o da primeira vez que você termina. Pode usar dicas, mas não o Resolver. Sua sequência é o número de dias seguidos em que você resolve o desafio. Comece cada desafio no dia dele. Aí você tem mais um dia para terminar. No calendário, dá para jogar os dias que já passaram.

help-toys = Gêmeos e Ímãs
help-toysTwins = Os gêmeos vêm em duplas: um disco claro e um escuro de cada tamanho. O escuro tem linhas douradas. Um disco pode ficar sobre seu gêmeo. Quando a meta é uma figura, o gêmeo certo precisa ficar em cima.
help-toysMagnets = Um ímã tem um lado positivo vermelho (+) e um negativo azul (−). Ele vira quando você o pega. Positivo só encosta em negativo, então às vezes um disco precisa de uma jogada a mais antes de pousar. Na meta, tanto faz qual lado fica em cima.
help-toysWhere = Cada um tem um capítulo na Jornada. Você pode criar seus desafios em “Sob medida”.

help-minimum = Por que são 2ⁿ − 1 jogadas
help-minimumWhy = O maior disco só pode se mover quando todos os outros estão no pino auxiliar. Por isso você move a torre pequena, depois o maior disco, depois a torre pequena de novo.
help-minimumDoubles = Cada disco a mais dobra as jogadas e soma uma: { $minimums }. Cada um desses números é uma potência de dois, menos um.
help-aside = Mova a torre pequena
help-across = Mova o disco grande
help-onTop = Ponha a torre em cima

help-history = História e lenda
help-historyLucas = O matemático Édouard Lucas vendeu este brinquedo em 1883, com oito discos. Ele assinou como N. Claus de Siam, que tem as mesmas letras de Lucas d’Amiens. Hoje, programadores usam o jogo para aprender recursão. Psicólogos usam para estudar como as pessoas fazem planos.
help-historyTale = O brinquedo vinha com uma lenda. Num templo de Benares, monges movem os 64 discos de ouro da Torre de Brahma. Quando eles terminarem, o mundo vai acabar. Eles precisam de { $moves } jogadas. Com uma jogada por segundo, isso leva cerca de { $billions } bilhões de anos.
