piece-mostMoves =
    { $most ->
        [one] { $most } jogada
        [many] { $most } de jogadas
       *[other] { $most } jogadas
    }
piece-legalMoves =
    { $moves ->
        [0] { $moves } jogadas válidas
        [one] { $moves } jogada válida
        [many] { $moves } de jogadas válidas
       *[other] { $moves } jogadas válidas
    }

check-title = Conferir uma solução
check-field = A saída de um programa, ou uma jogada por linha
check-example =
    A -> C
    1-2
    Move disk 1 from C to B
check-longFile = A lista é longa demais para aparecer aqui.
check-open = Abrir arquivos
check-drop = Solte um arquivo, ou os da turma toda
check-noFiles = Essa pasta não tem arquivos.
check-asThat = Conferir com esse desafio
check-notLoaded = Não foi possível carregar o verificador.
check-goalPeg =
    { $side ->
        [left] Esquerda
        [middle] Meio
        [right] Direita
       *[numbered] { $peg }
    }
check-goalAny = Qualquer
check-goalOwn = A definida
check-run = Conferir

grade-perfect = Resolvido com o mínimo
grade-solved = Resolvido
grade-unconfirmed = A confirmar
grade-otherPuzzle = É outro desafio
grade-unfinished = Não resolvido
grade-wrong = Incorreto

question-pegs = Só é uma solução se os pinos, da esquerda para a direita, forem { $names }.
question-order = Só é uma solução se cada linha citar primeiro o pino de destino.
question-largestFirst = Só é uma solução se o maior disco tiver o menor número.
question-number = Só é uma solução se o número da linha { $line } não for o do disco.
question-remark = Só é uma solução se a linha { $line } não for uma jogada. Se não for, apague essa linha.
question-move = Só é uma solução se a linha { $line } for uma jogada. Se for, escreva como as outras.

answers-title = Como ler as jogadas
answers-needed = Falta a sua resposta
answers-pegs = Os nomes dos pinos, da esquerda para a direita
answers-order = Qual pino a linha cita primeiro?
answers-disks = Qual disco tem o menor número?
answers-open = Em aberto
answers-source = Origem
answers-target = Destino
answers-smallest = O menor
answers-biggest = O maior
answers-ignored = Não conferir

verdict-wrong = Erro na linha { $line }
verdict-boardBefore = O tabuleiro antes da linha { $line }
verdict-otherTower =
    { $kind ->
        [perfect] É uma solução perfeita para { piece-disks }, terminando no { piece-peg }.
       *[longer] É uma solução para { piece-disks }, terminando no { piece-peg }.
    }
verdict-otherPuzzle =
    { $kind ->
        [perfect] É uma solução perfeita do desafio { $code }.
       *[longer] É uma solução do desafio { $code }.
    }
verdict-solvedDetail = { piece-moves }; o mínimo é { $minimum }.
verdict-unsolvedDetail = { piece-legalMoves }, e mais { $left } até o fim.
verdict-puzzle = Desafio { $code }.
verdict-ownPuzzle = O cabeçalho da lista indica o desafio { $code }, então ela foi conferida com ele.
verdict-names = Os pinos, da esquerda para a direita, foram entendidos como { $names }.
verdict-sourceFirst = O primeiro pino de cada linha foi lido como a origem.
verdict-targetFirst = O primeiro pino de cada linha foi lido como o destino.
verdict-skipped =
    { $count ->
        [one] Nenhuma jogada foi lida na linha { $lines }.
        [many] Nenhuma jogada foi lida nas linhas { $lines }.
       *[other] Nenhuma jogada foi lida nas linhas { $lines }.
    }
verdict-skippedMany = Nenhuma jogada foi lida nas linhas { $lines }, nem em mais { $more }.

listForm-movesAndPositions = As posições que acompanham as jogadas não foram conferidas.
listForm-positions = As jogadas foram deduzidas das diferenças entre as posições.
listForm-table = As colunas foram lidas de acordo com o cabeçalho.

diskNumbers-smallestIsOne = O menor disco foi considerado o 1.
diskNumbers-smallestIsZero = O menor disco foi considerado o 0.
diskNumbers-largestIsOne = O maior disco foi considerado o 1.
diskNumbers-largestIsZero = O maior disco foi considerado o 0.
diskNumbers-notRead = O outro número de cada linha não foi lido como disco.

mistake-illegal = Jogada { $number }. { $rule }
mistake-wrongDisk = Jogada { $number }. Ela indica o disco { $named }, mas o de cima é o { $top }.
mistake-notAPeg = Jogada { $number }. “{ $name }” não é um pino.
mistake-alreadySolved = Jogada { $number }. O desafio já estava resolvido.

listFault-tooLarge = Isso passa do limite de { $mostMib } MiB.
listFault-tooManyMoves = Isso passa do limite de { piece-mostMoves }.
listFault-empty = Nenhuma jogada foi encontrada. Escreva uma por linha, como 1-3 ou A->C.
listFault-noMoves = “{ $text }” não é uma jogada, e as outras linhas também não. Escreva uma por linha, como 1-3 ou A->C.
listFault-unreadable = A linha { $line } não é uma jogada: “{ $text }”.
listFault-tooWordy = Isso tem mais palavras e sinais do que uma lista de { piece-mostMoves } teria.
listFault-tooManyFiles = Isso passa do limite de { $most } arquivos.
listFault-notOpened = Não foi possível abrir. O sistema informa: “{ $cause }”.
listFault-notText = Isso não é texto simples. Salve como UTF-8.
listFault-unclearPegs = A linha { $line }, “{ $text }”, não dá dois pinos com clareza. Indique a origem e o destino de cada jogada.
listFault-pegNames = Dê aos pinos { $pegs } nomes diferentes, separados por vírgulas.
listFault-tooManyPegNames = Isso passa do limite de { $most } grupos de nomes.
listFault-moveOrRemark = A linha { $line }, “{ $text }”, pode ser uma jogada ou um comentário, e o veredito depende disso. Apague essa linha ou escreva como as outras jogadas.
listFault-unclearNames = Os nomes em linhas como a { $line }, “{ $text }”, não correspondem a { piece-pegs }. Use letras ou números para os pinos.
listFault-notOneMove = A posição da linha { $line }, “{ $text }”, não está a uma jogada da anterior.
listFault-manyRounds = Outra partida começa na linha { $line }. Deixe só as linhas de uma partida.
listFault-tooManyDisks =
    { $most ->
        [one] A lista move uma torre de mais de { $most } disco, o máximo que dá para conferir.
        [many] A lista move uma torre de mais de { $most } de discos, o máximo que dá para conferir.
       *[other] A lista move uma torre de mais de { $most } discos, o máximo que dá para conferir.
    }

class-checking = Conferindo os arquivos…
class-summary = Resolvidos: { $solved } de { $files }
class-unconfirmed = A confirmar: { $unconfirmed }
class-notSaved = Esta tabela não está salva. Exporte antes de fechar ou recarregar o jogo.
class-name = Nome
class-verdict = Veredito
class-moves = Jogadas
class-fault = Primeiro erro
class-noVerdict = Sem veredito
class-atLine = Linha { $line }. { $fault }
class-export = Exportar em CSV
class-oneList = Conferir uma lista
class-show =
    { $files ->
        [one] Voltar para { $files } arquivo
        [many] Voltar aos { $files } de arquivos
       *[other] Voltar aos { $files } arquivos
    }
