trick-scattered =
    { $number ->
       *[1] O disco 3 precisa de um pino vazio na direita. Ponha o disco 1 sobre o 2, e o caminho fica livre.
        [2] O disco 4 só atravessa quando todos os outros estão no meio. Com duas jogadas, eles chegam lá.
        [4] A torre pequena está na meta, mas o disco 4 vai embaixo dela. Leve a torre para o meio e traga de volta depois.
        [6] O disco 6 já está no lugar, então pode esquecê-lo. Comece pelo disco 5 e junte os menores no meio.
    }
trick-patterns =
    { $number ->
       *[1] Monte a figura começando pelo maior disco. O disco 2 sai da frente dele e já fica no lugar certo.
        [2] Só o disco 4 está fora do lugar. Os dois menores saem da frente dele e depois voltam.
        [3] Os três discos menores esperam na direita enquanto o 4 atravessa. O disco 3 vai para lá primeiro.
        [4] O disco 5 nunca se move. Os três menores vão para a direita, para o 4 poder chegar ao meio.
    }
trick-longWay =
    { $number ->
       *[1] O disco 3 anda duas vezes, com uma parada no meio. São 5 jogadas ao todo. Indo direto, são 7.
        [2] O disco 4 vai para a esquerda, e assim a torre só anda uma vez. São 9 jogadas em vez de 15.
        [3] Desta vez o disco 4 vai direto. São 10 jogadas ao todo. Com uma parada, são 15.
        [4] O maior disco anda duas vezes, com uma parada na direita. São 12 jogadas ao todo. Indo direto, são 15.
        [5] O disco 4 vai direto, mas é por pouco. São 13 jogadas ao todo. Com uma parada, são 14.
        [6] O disco 5 faz uma parada sobre o disco 6. São 20 jogadas ao todo. Indo direto, são 31.
        [7] O disco 5 faz uma parada na direita, que é rápida de esvaziar. São 23 jogadas ao todo. Indo direto, são 25.
        [8] Deixe o meio para os discos menores e leve o 5 direto. São 24 jogadas. Com uma parada, são 31.
        [9] O disco 6 vai direto. São 39 jogadas ao todo. Com uma parada, são 60.
        [10] O disco 6 faz uma parada na direita, e assim o 5 só anda uma vez. São 45 jogadas em vez de 63.
    }
trick-twins =
    { $number ->
       *[1] Uma dupla que vai direto para outro pino troca de ordem. A grande anda uma vez. A pequena anda duas, então termina como começou.
        [2] O disco 2 escuro espera na direita e vai para o meio por último. Uma dupla precisa se separar no caminho, para manter a ordem.
        [3] O disco 2 escuro sai para a direita, e o gêmeo fica no lugar dele. Do outro jeito, a dupla pequena fica ao contrário.
        [4] A dupla pequena ocupa o pino vazio, e assim o disco 2 escuro pode esperar no meio. Os gêmeos pequenos se separam uma vez, para manter a ordem.
        [5] O disco 2 escuro faz uma parada no meio, para o gêmeo chegar primeiro à meta. Uma dupla se separa no caminho, e isso poupa uma jogada.
        [6] O disco 3 escuro vai logo para a direita e anda de novo depois. Assim a dupla 2 pode ir direto para a esquerda.
        [7] A dupla 2 faz uma parada no meio, a caminho da esquerda. Assim o gêmeo claro fica embaixo, e pode continuar ali.
        [8] Junte os discos pequenos na direita. Aí o disco 3 escuro pode subir no gêmeo, e os dois atravessam juntos.
        [9] Os gêmeos grandes vão juntos para a direita, passando pelo meio. Assim a torre pequena só anda duas vezes. São 17 jogadas em vez de 26.
        [10] O disco 3 claro vai logo para o meio, e o gêmeo dele espera na esquerda. São 22 jogadas em vez de 32.
        [11] A dupla 2 vai primeiro para a esquerda. São quatro viagens ao todo, então ela termina na mesma ordem em que começou.
        [12] O disco 3 escuro sai da meta e sobe no gêmeo. Depois os dois voltam juntos, com uma parada no meio.
    }
trick-fourthPeg =
    { $number ->
       *[1] Com quatro pinos, cada disco pequeno ganha um pino só seu enquanto o disco 3 atravessa.
        [2] Divida os três discos pequenos entre os dois pinos auxiliares. Estacione um ou dois e depois mova o resto.
        [3] Ponha o disco 1 sobre o 2, e o 3 sobre o 4. Aí o disco 5 pode atravessar.
        [4] Estacione dois ou três discos num pino auxiliar. Mova o resto usando os outros três pinos.
        [5] Estacione só os três menores. O disco 4 vai sobre o 5, no outro pino auxiliar.
        [6] Estacione exatamente três discos. Depois, os outros três andam como se houvesse três pinos.
        [7] Não arrume os discos antes. Ponha o disco 1 com os de número par e tire os discos 5 e 3 da frente. Aí o disco 7 pode atravessar.
        [8] Os três menores já estão estacionados. Deixe-os ali até o disco 7 atravessar.
        [9] Desmonte a torre pequena. Os discos dela sobem nos maiores, nos dois pinos auxiliares, enquanto o disco 7 atravessa.
        [10] Divida os sete discos menores entre os três pinos auxiliares. Nenhum pino precisa de mais de quatro.
    }
trick-magnets =
    { $number ->
       *[1] Cada jogada vira um disco. O disco 1 precisa de uma jogada a mais, para pousar com o mesmo lado em cima que o 2.
        [2] O disco 2 precisa de duas jogadas para pousar com o positivo em cima. O disco 1 espera na meta para liberar um pino para ele, e depois sai.
        [3] O disco 3 vai primeiro para a direita. Isso libera a esquerda para o 2 e dá ao 1 um lugar para pousar.
        [4] O disco 2 vai para o meio passando pela esquerda. Assim ele espera com o negativo em cima e, numa só jogada, pousa no disco 4.
        [5] Faça cedo a jogada extra do disco 2. Ele vai para o meio e depois para a direita, antes de o 3 andar. Mais tarde, pousa numa só jogada.
        [6] Primeiro, o disco 3 sobe no 4. Assim ele chega à direita com o negativo em cima, e o disco 2 pode pousar nele numa só jogada.
        [7] Jogue como numa torre comum, com uma só mudança. O disco 2 chegaria com o lado errado em cima, então faz uma parada a mais.
        [8] O disco 4 vai para o meio, e assim a torre pequena só anda uma vez. São 15 jogadas em vez de 30.
        [9] Junte os discos 1–{ "\u2060" }3 na direita. O disco 4 faz uma parada no meio e atravessa depois que eles saem.
        [10] O disco 3 vai para o meio passando pela direita. Assim ele espera com o positivo em cima e, numa só jogada, pousa no disco 4.
        [11] O disco 4 vai primeiro para o meio. Depois da segunda jogada, ele fica com o positivo em cima. Aí o disco 3 pousa nele numa só jogada.
        [12] É como a torre de três discos, com um a mais. O disco 4 vai direto. O disco 3 chegaria com o lado errado em cima, então faz uma parada a mais.
    }
trick-neighbours =
    { $number ->
       *[1] O disco 2 dá dois passos. Antes de cada um, o disco 1 sai do caminho dele.
        [2] O disco 3 só precisa de um passo. Depois o 2 atravessa, enquanto o 1 vai e volta.
        [7] Só há um caminho para a frente, então nunca volte atrás. Você vai ver todas as posições possíveis com três discos.
    }
trick-oneWay =
    { $number ->
       *[1] O disco 2 dá um passo. O disco 1 espera na direita e depois segue as setas, passando pela esquerda.
        [2] O disco 2 precisa de dois passos. Antes de cada um, o disco 1 avança e sai do caminho dele.
        [5] O disco 3 dá um passo. O disco 2 dá dois passos para sair da frente, e mais dois para pousar nele.
    }

nudge-scattered =
    { $number ->
       *[4] Os três discos da direita parecem prontos. Será que estão?
        [6] O maior disco precisa mesmo se mover?
    }
nudge-patterns =
    { $number ->
       *[3] O disco 4 precisa do meio vazio. Onde os outros três podem esperar?
        [4] Qual é o maior disco que precisa se mover?
    }
nudge-longWay =
    { $number ->
       *[3] O disco 4 precisa de uma parada desta vez? Pense nos dois caminhos antes de começar.
        [4] O disco 4 precisa ir direto para a esquerda? Veja qual pino é mais rápido de esvaziar.
        [5] Os dois caminhos parecem bons para o disco 4. Tente o que você não fez.
        [6] O disco 6 não precisa se mover. O 5 poderia descansar sobre ele?
        [7] Em quantas jogadas você consegue esvaziar o pino da direita?
        [8] O meio está vazio, mas será o melhor lugar para o disco 5?
        [9] Com uma parada, cinco discos precisam andar como uma torre inteira. Vale a pena aqui?
        [10] Onde o disco 5 vai terminar? Ele poderia ir para lá numa só jogada?
    }
nudge-twins =
    { $number ->
       *[3] Os dois discos grandes trocam de pino. Qual deve sair da frente?
        [4] Quem precisa mais do pino vazio? E os gêmeos têm que viajar sempre juntos?
        [5] Uma dupla troca de ordem quando anda junta. Um dos gêmeos poderia ir por outro caminho?
        [6] O pino da direita está vazio. Qual disco poderia usá-lo antes que ele encha?
        [7] A dupla 2 precisa esperar um pouco na esquerda. Qual dos dois deve ficar embaixo?
        [8] Os gêmeos grandes poderiam se encontrar em outro lugar antes de ir para a direita.
        [9] Mover um disco grande é rápido, e mover a torre pequena demora. Quantas viagens bastam para a torre?
        [10] Existe alguma jogada que é fácil agora e vai ficar difícil depois?
        [11] Conte quantas vezes a dupla 2 vai trocar de ordem. Onde é mais fácil fazer uma viagem a mais?
        [12] O disco 3 escuro precisa sair da meta. Ele tem que esperar sozinho?
    }
nudge-fourthPeg =
    { $number ->
       *[3] Primeiro é preciso esvaziar a meta. Quais discos podem dividir um pino?
        [4] Quantos discos você deve estacionar antes de mover o resto?
        [5] Os quatro discos pequenos precisam ir para o mesmo pino?
        [6] Tente estacionar outra quantidade de discos.
        [7] É preciso arrumar os discos antes de o 7 atravessar?
        [8] Os três discos pequenos precisam se mover no começo?
        [9] Os três discos pequenos não precisam ficar juntos. Em quais discos maiores eles poderiam subir?
        [10] Agora há três pinos auxiliares. Como dividir sete discos entre eles?
    }
nudge-magnets =
    { $number ->
       *[3] O pino da direita está vazio. Qual disco poderia aproveitá-lo?
        [4] O disco 2 precisa esperar no meio. Qual lado deve ficar em cima, para ele poder pousar no disco 4?
        [5] Vai ser preciso virar o disco 2. É mais fácil antes ou depois de mover o 3?
        [6] O disco 4 nunca precisa sair do lugar. Será que ele pode ajudar mesmo assim?
        [7] O disco 2 começa com o positivo em cima e precisa terminar com o negativo em cima. Com quantas jogadas isso dá certo?
        [8] Mover a torre pequena demora. Ela precisa mesmo andar duas vezes?
        [9] O disco 3 pode ir logo para a direita. O que isso deixa livre para o disco 4?
        [10] O disco 3 precisa esperar no meio. Se ele for pelo caminho mais rápido, qual lado vai ficar em cima?
        [11] Com qual lado em cima seria mais fácil pousar no disco 4?
        [12] O disco 3 precisa terminar com o negativo em cima. De quantas jogadas ele precisa para isso?
    }
nudge-neighbours =
    { $number ->
       *[7] Nunca desfaça a jogada que você acabou de fazer. Quantas outras jogadas existem?
    }
nudge-oneWay =
    { $number ->
       *[5] O disco 3 só precisa de um passo. Onde os outros dois precisam esperar?
    }
