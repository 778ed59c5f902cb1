piece-mostDisks =
    { $most ->
        [one] { $most } disco
        [many] { $most } de discos
       *[other] { $most } discos
    }

custom-pegs = Pinos
custom-rules = Regras
custom-side = Editar
custom-start = Início
custom-goal = Meta
custom-dragHint = Arraste os discos para qualquer pino.
custom-swapHint = Toque duas vezes num disco para trocá-lo com o gêmeo.
custom-turnHint = Toque duas vezes numa pilha para virá-la.
custom-anyPegHint = A torre inteira, em qualquer pino marcado como meta.
custom-minimum =
    { $moves ->
        [0] Já começa resolvido
       *[other] Mín. { piece-moves }
    }
custom-noSolution = Sem solução
custom-noSolutionHint = Vire uma pilha ou mova um disco.
custom-play = Jogar
custom-resume = Continuar ({ piece-moves })
custom-disksDropped =
    { $disks ->
        [one] Estas regras permitem até { piece-mostDisks }, então o maior saiu.
        [many] Estas regras permitem até { piece-mostDisks }, então os { $disks } maiores saíram.
       *[other] Estas regras permitem até { piece-mostDisks }, então os { $disks } maiores saíram.
    }
custom-pairsDropped = Os gêmeos têm até { $most } tamanhos, então os discos maiores saíram.
custom-unfinished = Em andamento
custom-resumeCode = Continuar { $code }
custom-copyCode = Copiar código
custom-copyLink = Copiar link
custom-codeField = Tem um código?

rules-classic = Clássico
rules-cyclic = Cíclico
rules-adjacent = Adjacente
rules-twins = Gêmeos
rules-magnets = Ímãs

rulesNote-classic = Para qualquer pino.
rulesNote-cyclic = Um pino para a direita; do último, volta ao primeiro.
rulesNote-adjacent = Só para um pino vizinho.
rulesNote-twins = Dois discos de cada tamanho. Um disco pode ficar sobre seu gêmeo.
rulesNote-magnets = Cada jogada vira um disco. Positivo só encosta em negativo.

preset-startTower = Torre
preset-scatter = Espalhar
preset-goalLastPeg = Último
preset-goalAnyPeg = Qualquer

codeFault-noStart = O código precisa de uma posição inicial, como 11111.
codeFault-noGoal = Depois do hífen vem a meta: uma posição ou “any”.
codeFault-raceIncomplete = Este código de duelo está incompleto. Peça para seu amigo enviar o código inteiro de novo.
codeFault-raceNewer = Este duelo é de uma versão mais nova do jogo. Atualize o jogo para jogar.
codeFault-tooLong =
    { $most ->
        [one] Um código tem no máximo { $most } caractere.
        [many] Um código tem no máximo { $most } de caracteres.
       *[other] Um código tem no máximo { $most } caracteres.
    }
codeFault-unknownOption = “{ $option }” não é uma opção. As opções são 4pegs, 5pegs, cyclic, adjacent, twins e magnets.
codeFault-conflictingOption = “{ $option }” contradiz uma opção anterior.
codeFault-notAPeg = O caractere { $at }, “{ $character }”, não é um pino. Use de 1 a { $pegs }, ou de A a { $lastLetter }.
codeFault-tooManyDisks = Há { piece-disks }; estas regras permitem até { $most }.
codeFault-goalLength =
    { $start ->
        [one] O início tem { $start } disco e a meta tem { $goal }.
        [many] O início tem { $start } de discos e a meta tem { $goal }.
       *[other] O início tem { $start } discos e a meta tem { $goal }.
    }
codeFault-startsSolved = Esse desafio já começa resolvido.
codeFault-noSolution = Esse desafio não tem solução. Os ímãs travam antes de chegar à meta.
codeFault-halfAPair = Os gêmeos precisam de dois dígitos por tamanho: o pino do disco claro e depois o do escuro.
codeFault-misplacedSwap = O caractere { $at }, “x”, só pode vir depois de dois gêmeos que estão no mesmo pino.
codeFault-noStackNamed = Depois do “f”, escreva os pinos das pilhas com o negativo em cima.
codeFault-noStackThere = O pino { $peg } vem depois do “f”, mas não tem discos para virar.
codeFault-sidesInGoal = A meta dos ímãs só indica lugares. Tire o “f” dela.
codeFault-anyPegRefused = Gêmeos e ímãs não aceitam a meta “any”. Escreva uma posição ou deixe sem meta.
