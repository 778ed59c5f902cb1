piece-side =
    { $side ->
        [left] esquerda
        [middle] meio
       *[right] direita
    }
piece-otherSide =
    { $otherSide ->
        [left] esquerda
        [middle] meio
       *[right] direita
    }

journey-detail = De dois discos a cinco pinos
journey-count = { $done } de { $steps }
journey-aside = Extras
journey-practice = Mais treino
journey-curious = Para mentes curiosas
journey-next = Próxima
journey-begun = Iniciada
journey-done = Concluída
journey-starred = Com estrela
journey-about =
    { $chapter ->
       *[method] Quatro lições curtas
        [road] Cada vez menos ajuda
        [scattered] O maior disco primeiro
        [patterns] Monte a figura
        [longWay] Uma vez ou duas?
        [neighbours] Um pino por vez
        [oneWay] Sem voltar atrás
        [fourthPeg] Onde dividir a torre
        [twins] Claro e escuro, em duplas
        [magnets] Positivo com negativo
        [recursion] A solução inteira em cinco linhas
    }
journey-idea =
    { $chapter ->
       *[method] Para mover uma torre, tire a torre menor do caminho. Aí o maior disco pode atravessar.
        [road] O disco 1 anda jogada sim, jogada não, circulando sempre no mesmo sentido. Continue assim e qualquer torre se ajeita.
        [scattered] Ache o maior disco que está fora do lugar. Antes de movê-lo, junte todos os menores no pino auxiliar.
        [patterns] Monte a figura começando pelo maior disco. Quando ele estiver no lugar, pode esquecê-lo.
        [longWay] O maior disco pode fazer uma parada no pino auxiliar. Isso custa uma jogada, e às vezes poupa muitas.
        [neighbours] Um disco só vai para o pino vizinho. Por isso tudo passa pelo meio.
        [oneWay] Os discos só andam para a direita, e do pino da direita voltam ao da esquerda. Avançar um pino e avançar dois são tarefas diferentes.
        [fourthPeg] Deixe os discos de cima num pino auxiliar e mova o resto usando os outros três. O segredo é saber quantos deixar.
        [twins] Um disco pode ficar sobre seu gêmeo. Quando os dois vão direto para outro pino, trocam de ordem.
        [magnets] Cada jogada vira um disco. Positivo só encosta em negativo, então o disco precisa chegar com o lado certo em cima.
        [recursion] Uma torre é uma torre menor, movida duas vezes.
    }

journey-puzzle = Desafio { $number }
journey-hintCost = sem estrela
journey-takenBack = Jogada desfeita.
journey-startOver = Recomeçar a lição
journey-round = É a vez do disco 1. Ele segue o circuito: do pino { piece-ofSide } para o { piece-ofOtherSide }.
journey-other = Agora, a única jogada que não mexe no disco 1.
journey-watched = Os erros são desfeitos.
journey-firstMilestone = Primeiro, leve o disco { $next } ao lugar dele.
journey-milestone = O disco { $home } está no lugar. Agora, o { $next }.

journey-passed = Muito bem!
journey-star = O mínimo, sem dicas, sem erros e sem desfazer.
journey-noStar =
    { $flaw ->
       *[moves] Sem estrela: dá para fazer com menos jogadas.
        [correction] Sem estrela: um erro foi desfeito.
        [help] Sem estrela: você usou uma dica.
        [undo] Sem estrela: você usou Desfazer.
        [earlierTask] Sem estrela: numa tarefa anterior, você errou ou usou Dica ou Desfazer.
    }
journey-firstMistake = Primeiro erro: jogada { $number }
journey-trick = O truque
journey-nudge = Uma pista para a próxima tentativa
journey-showTrick = Ver o truque
journey-watch = Assistir
journey-keyPosition = Depois da jogada { $number }
journey-onTo = A seguir: { $step }
journey-toMap = Voltar à Jornada

lesson-ask =
    { $lesson ->
       *[1]
            { $task ->
               *[1] Leve os dois discos para o pino da direita. Toque num pino para pegar e em outro para soltar.
                [2] Agora são três. Deixe os dois de cima no meio, para o disco 3 poder atravessar.
            }
        [2]
            { $task ->
               *[1] Imagine que os discos 1–{ "\u2060" }3 são um bloco. Leve o bloco para o pino do meio.
                [2] O caminho está livre. Mova o disco 4.
                [3] Mova o mesmo bloco de novo, para cima do disco 4.
                [4] Bloco, disco, bloco, sem jogadas a mais. Comece pondo o disco 1 no meio.
            }
        [3]
            { $task ->
               *[1] O disco 1 anda jogada sim, jogada não, circulando sempre no mesmo sentido.
                [2] Com um número par de discos, ele circula no outro sentido.
                [3] Cinco discos, por sua conta. Par ou ímpar?
            }
        [4]
            { $task ->
               *[1] Aqui o ritmo não funciona. Pense do maior disco para o menor.
                [2] Sua vez. Para onde o disco 5 precisa ir? E então, para onde vai o 4?
            }
        [5]
            { $task ->
               *[1] Avance por chamada ou por jogada e veja a função chamar a si mesma.
                [2] Você é o computador. Faça a jogada que a última chamada pede.
            }
    }
lesson-learnt =
    { $lesson ->
       *[1]
            { $task ->
               *[1] Um disco por vez, e nunca um grande sobre um pequeno. É só isso.
                [2] O maior disco só atravessa quando os outros saem do caminho.
            }
        [2]
            { $task ->
               *[1] Um bloco de três leva 7 jogadas, vá para onde for.
                [2] Ele só precisa dessa jogada.
                [3] Bloco, disco, bloco: 7 + 1 + 7 = 15. Cada disco dobra o trabalho e soma um.
                [4] Toda torre é uma torre menor, movida duas vezes.
            }
        [3]
            { $task ->
               *[1] Com um número ímpar de discos, o 1 vai primeiro para o pino da direita.
                [2] Par: primeiro para o meio. Ímpar: primeiro para a direita.
                [3] Esse ritmo resolve oito discos, ou sessenta e quatro, sem nenhuma jogada a mais.
            }
        [4]
            { $task ->
               *[1] Para onde o maior precisa ir? Os outros se juntam no pino auxiliar. Repita.
                [2] Isso funciona em qualquer posição: no desafio diário ou numa partida que desandou.
            }
        [5]
            { $task ->
               *[1] Cada chamada entrega à seguinte uma torre menor, até não sobrar nada.
                [2] Cinco linhas resolvem qualquer torre. Isso é recursão.
            }
    }
lesson-detail = Lição { $lesson } · { $task } de { $tasks }
lesson-callStack = Pilha de chamadas
lesson-call = move({ $disks }, { piece-side }, { piece-otherSide }, { $spare })
lesson-spare = { piece-side }
lesson-newestCall = { lesson-call }: { $doing }.
lesson-done = Lição { $lesson } concluída
lesson-continue = Continuar

statement-enter = começa
statement-return = nada para mover
statement-clear = abre caminho
statement-carry = leva o disco { $disks }
statement-follow = empilha de volta
