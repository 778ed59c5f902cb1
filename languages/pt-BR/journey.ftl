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

journey-detail = Lições e desafios com truque
journey-count = { $done } de { $steps }
journey-aside = Torres mais altas
journey-practice = Mais treino
journey-curious = Para mentes curiosas
journey-next = Próxima
journey-begun = Começada
journey-done = Concluída
journey-starred = Estrela ganha
journey-about =
    { $chapter ->
       *[method] Quatro lições curtas
        [road] Chegue até oito discos
        [scattered] Pense primeiro no maior disco
        [patterns] Monte a figura
        [longWay] Uma jogada a mais pode poupar várias
        [neighbours] De pino em pino
        [oneWay] Siga as setas
        [fourthPeg] Aproveite o pino extra
        [twins] Claros e escuros, em duplas
        [magnets] Junte positivo com negativo
        [recursion] Como um computador resolve
    }
journey-idea =
    { $chapter ->
       *[method] Para mover uma torre, primeiro tire os discos menores do caminho. Depois mova o maior.
        [road] Mova o disco 1, depois outro disco, depois o 1 de novo. Mova o disco 1 sempre no mesmo sentido.
        [scattered] Ache o maior disco que não está no lugar. Tire os menores do caminho dele.
        [patterns] Copie o desenho da meta. Ponha primeiro o maior disco no lugar, depois o segundo maior.
        [longWay] Às vezes é melhor o maior disco parar antes em outro pino. Essa jogada extra pode poupar muitas.
        [neighbours] Um disco só pode ir para o pino ao lado. Ele não pode pular o do meio.
        [oneWay] Siga as setas. Depois do último pino vem o primeiro.
        [fourthPeg] Estacione os discos de cima num pino auxiliar. Depois mova o resto usando os outros pinos. Quantos você deve estacionar?
        [twins] Um disco pode ficar sobre seu gêmeo. Quando os dois vão direto para outro pino, eles trocam de ordem.
        [magnets] Cada jogada vira um disco. Positivo só encosta em negativo, então veja qual lado vai ficar embaixo.
        [recursion] Para mover uma torre, mova duas vezes uma torre menor.
    }

journey-puzzle = Desafio { $number }
journey-hintCost = Tente sem dicas para ganhar a estrela.
journey-takenBack = O treinador desfez essa jogada.
journey-startOver = Recomeçar a lição
journey-round = Agora leve o menor disco { piece-ofSide } { piece-toOtherSide }.
journey-other = Agora mova outro disco. Só um pode se mover.
journey-watched = O treinador vai desfazer toda jogada a mais.
journey-firstMilestone = Primeiro, leve o disco { $next } até a meta.
journey-milestone = O disco { $home } está no lugar! Agora é o disco { $next }.

journey-passed = Você conseguiu!
journey-star = Você ganhou a estrela! Fez tudo sem erros e sem ajuda.
journey-noStar =
    { $flaw ->
       *[moves] Resolva em { piece-moves } para ganhar a estrela.
        [correction] Resolva sem erros para ganhar a estrela.
        [help] Resolva sem dicas para ganhar a estrela.
        [undo] Resolva sem Desfazer para ganhar a estrela.
        [earlierTask] Faça todas as partes sem erros, dicas nem Desfazer para ganhar a estrela.
    }
journey-firstMistake = Ver a jogada { $number }
journey-trick = O truque
journey-nudge = Uma pista para a próxima tentativa
journey-showTrick = Ver o truque
journey-watch = Assistir
journey-keyPosition = Depois da jogada { $number }
journey-onTo = A seguir: { $step }
journey-toMap = Voltar à Jornada
welcome-title = Aprenda a jogar
welcome-next = Jogar o nível 1

lesson-ask =
    { $lesson ->
       *[1]
            { $task ->
               *[1] Leve os dois discos para o pino da direita. Para começar, toque no pequeno e depois no pino do meio.
                [2] Agora são três discos. Leve os dois de cima para o meio. Aí o disco 3 pode ir para a direita.
            }
        [2]
            { $task ->
               *[1] Os três discos de cima formam uma torre pequena. Leve essa torre para o meio, um disco por vez.
                [2] Agora o disco 4 tem espaço. Leve-o para a direita.
                [3] Mova a torre pequena de novo. Agora, monte-a sobre o disco 4.
                [4] Agora faça você os três passos. Comece levando o disco 1 para o meio.
            }
        [3]
            { $task ->
               *[1] Mova o disco 1, depois outro, depois o 1 de novo. As setas mostram para onde vai o disco 1.
                [2] Com 4 discos, as setas vão ao contrário. Comece levando o menor para o meio.
                [3] Agora tente 5 discos, sem setas. 5 é par ou ímpar? Para onde o menor vai primeiro?
            }
        [4]
            { $task ->
               *[1] Os discos estão misturados. Para onde o maior precisa ir? Siga o plano para ele chegar lá.
                [2] Sua vez! O disco 5 está no lugar. Para onde o 4 precisa ir?
            }
        [5]
            { $task ->
               *[1] Para quem programa: esta função chama a si mesma. Avance passo a passo e veja como.
                [2] Agora você é o computador. Faça a jogada que a última chamada pede.
            }
    }
lesson-sizeRule = Nunca ponha um disco sobre um menor. Continue até os dois estarem no pino da direita.
lesson-learnt =
    { $lesson ->
       *[1]
            { $task ->
               *[1] Mova um disco por vez. Nunca ponha um disco sobre um menor. As regras são só essas!
                [2] O maior disco só pode se mover quando os outros saem do caminho.
            }
        [2]
            { $task ->
               *[1] Uma torre de três precisa de 7 jogadas para ir a qualquer pino.
                [2] O maior disco só precisa se mover uma vez.
                [3] Você moveu a torre pequena, o disco grande e a torre pequena de novo. São 7 + 1 + 7 = 15 jogadas.
                [4] Toda torre funciona assim. Mova a torre pequena, depois o disco grande, depois a torre pequena de novo.
            }
        [3]
            { $task ->
               *[1] Com um número ímpar de discos, comece levando o menor para a direita.
                [2] Com um número par de discos, comece levando o menor para o meio.
                [3] Este ritmo resolve qualquer torre com o menor número de jogadas.
            }
        [4]
            { $task ->
               *[1] Ache o maior disco que não está no lugar. Tire os menores do caminho dele. Depois faça o mesmo de novo.
                [2] Isso funciona com qualquer mistura de discos. Experimente no desafio diário!
            }
        [5]
            { $task ->
               *[1] Cada chamada pede que outra mova uma torre menor. Isso acaba quando não sobra nenhum disco.
                [2] Estas cinco linhas resolvem qualquer torre. Uma função que chama a si mesma é uma função recursiva.
            }
    }
lesson-detail = Lição { $lesson } · parte { $task } de { $tasks }
lesson-callStack = Pilha de chamadas
lesson-call = move({ $disks }, { piece-side }, { piece-otherSide }, { $spare })
lesson-spare = { piece-side }
lesson-newestCall = { lesson-call }: { $doing }.
lesson-done = Lição { $lesson } concluída!
lesson-continue = Continuar

statement-enter = começando
statement-return = nada para mover
statement-clear = abrindo espaço
statement-carry = mova o disco { $disks }
statement-follow = montando por cima
