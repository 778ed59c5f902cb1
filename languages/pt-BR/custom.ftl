piece-mostDisks =
    { $most ->
        [one] { $most } disco
        [many] { $most } de discos
       *[other] { $most } discos
    }

custom-pegs = Pinos
custom-rules = Movimento
custom-side = Editar
custom-start = Início
custom-goal = Meta
custom-dragHint = Arraste os discos para qualquer pino.
custom-anyPegHint = A torre inteira, em qualquer pino marcado como meta.
custom-minimum =
    { $moves ->
        [0] Já começa resolvido
       *[other] Mín. { piece-moves }
    }
custom-play = Jogar
custom-resume = Continuar ({ piece-moves })
custom-disksDropped =
    { $disks ->
        [one] Estas regras permitem até { piece-mostDisks }, então o maior saiu.
        [many] Estas regras permitem até { piece-mostDisks }, então os { $disks } maiores saíram.
       *[other] Estas regras permitem até { piece-mostDisks }, então os { $disks } maiores saíram.
    }
custom-unfinished = Em andamento
custom-resumeCode = Continuar { $code }
custom-copyCode = Copiar código
custom-copyLink = Copiar link
custom-codeField = Tem um código?

rules-classic = Clássico
rules-cyclic = Cíclico
rules-adjacent = Adjacente

rulesNote-classic = Para qualquer pino.
rulesNote-cyclic = Um pino para a direita; do último, volta ao primeiro.
rulesNote-adjacent = Só para um pino vizinho.

preset-startTower = Torre
preset-scatter = Espalhar
preset-goalLastPeg = Último
preset-goalAnyPeg = Qualquer

codeFault-noStart = O código precisa de uma posição inicial, como 11111.
codeFault-noGoal = Depois do hífen vem a meta: uma posição ou “any”.
codeFault-tooLong =
    { $most ->
        [one] Um código tem no máximo { $most } caractere.
        [many] Um código tem no máximo { $most } de caracteres.
       *[other] Um código tem no máximo { $most } caracteres.
    }
codeFault-unknownOption = “{ $option }” não é uma opção. As opções são 4pegs, 5pegs, cyclic e adjacent.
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
