piece-mostDisks =
    { $most ->
        [one] { $most } disco
        [many] { $most } de discos
       *[other] { $most } discos
    }

custom-pegs = Pinos
custom-rules = Regras
custom-side = Editar
custom-start = Editar início
custom-editGoal = Editar meta
custom-about = Crie seu próprio desafio
custom-goal = Meta
custom-dragHint = Arraste os discos para qualquer pino.
custom-swapHint = Toque duas vezes num disco para trocá-lo com o gêmeo.
custom-turnHint = Toque duas vezes numa pilha para virá-la.
custom-anyPegHint = Monte a torre inteira em qualquer pino marcado como meta.
custom-minimum =
    { $moves ->
        [0] Já está resolvido. Mova um disco.
       *[other] Dá para resolver em { piece-moves }
    }
custom-noSolution = Sem solução
custom-noSolutionHint = Vire uma pilha ou mova um disco.
custom-play = Jogar
custom-resume = Continuar após { piece-moves }
custom-disksDropped =
    { $disks ->
        [one] Estas regras aceitam até { piece-mostDisks }, então o maior saiu.
        [many] Estas regras aceitam até { piece-mostDisks }, então os { $disks } maiores saíram.
       *[other] Estas regras aceitam até { piece-mostDisks }, então os { $disks } maiores saíram.
    }
custom-pairsDropped = Os gêmeos têm até { $most } tamanhos, então os discos maiores saíram.
custom-unfinished = Partidas em andamento
custom-resumeCode = Continuar { $code }
custom-copyCode = Copiar código
custom-copyLink = Copiar link
custom-codeField = Tem um código?

rules-classic = Clássico
rules-cyclic = Mão única
rules-adjacent = Vizinhos
rules-twins = Gêmeos
rules-magnets = Ímãs

rulesNote-classic = Um disco pode ir para qualquer pino.
rulesNote-cyclic = Um disco anda um pino para a direita. Depois do último vem o primeiro.
rulesNote-adjacent = Um disco só pode ir para o pino ao lado.
rulesNote-twins = Há dois discos de cada tamanho. Um disco pode ficar sobre seu gêmeo.
rulesNote-magnets = Cada jogada vira um disco. Positivo só encosta em negativo.

preset-startTower = Empilhar
preset-scatter = Misturar
preset-goalLastPeg = Último
preset-goalAnyPeg = Qualquer

codeFault-noStart = Este código não diz onde os discos começam. Tente um como 11111.
codeFault-noGoal = Falta a meta. Depois do traço, digite uma posição ou “any”.
codeFault-raceIncomplete = Este código de duelo está incompleto. Peça para seu amigo enviar o código inteiro de novo.
codeFault-raceNewer = Este duelo é de uma versão mais nova do jogo. Atualize o jogo para jogar.
codeFault-tooLong = Um código pode ter até { $most } caracteres.
codeFault-unknownOption = “{ $option }” não é uma opção. Use 4pegs, 5pegs, cyclic, adjacent, twins ou magnets.
codeFault-conflictingOption = “{ $option }” não combina com uma opção anterior. Tire uma das duas.
codeFault-notAPeg = O caractere { $at }, “{ $character }”, não é um pino. Use de 1 a { $pegs }, ou de A a { $lastLetter }.
codeFault-tooManyDisks = Este código tem { piece-disks }. Estas regras aceitam até { $most }.
codeFault-goalLength =
    { $start ->
        [one] O início tem { $start } disco, mas a meta tem { $goal }. Use a mesma quantidade nos dois.
        [many] O início tem { $start } de discos, mas a meta tem { $goal }. Use a mesma quantidade nos dois.
       *[other] O início tem { $start } discos, mas a meta tem { $goal }. Use a mesma quantidade nos dois.
    }
codeFault-startsSolved = Esse desafio já está resolvido. Mude o início ou a meta.
codeFault-noSolution = Esse desafio não tem solução. Os ímãs travam antes de chegar à meta.
codeFault-halfAPair = Os gêmeos precisam de dois algarismos por tamanho. Digite o pino do disco claro e depois o do escuro.
codeFault-misplacedSwap = Tire o “x” do caractere { $at }. Um “x” só pode vir depois de dois gêmeos que estão no mesmo pino.
codeFault-noStackNamed = Falta um pino depois do “f”. Digite os pinos que têm discos com o negativo em cima.
codeFault-noStackThere = O pino { $peg } não tem discos para virar. Tire esse pino da lista depois do “f”.
codeFault-sidesInGoal = Tire o “f” da meta. Os ímãs podem terminar com qualquer lado em cima.
codeFault-anyPegRefused = Gêmeos e ímãs não podem ter a meta “any”. Digite uma posição ou deixe sem meta.
