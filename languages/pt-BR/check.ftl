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
check-field = Cole ou digite as jogadas
check-codeField = Ou o código de um desafio
check-example =
    A -> C
    1-2
    Move disk 1 from C to B
check-longFile = A lista é longa demais para aparecer aqui.
check-open = Abrir arquivos
check-drop = Solte aqui um arquivo, ou os de uma turma inteira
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
check-goalOwn = A do código
check-run = Conferir

grade-perfect = Resolvido com o menor número de jogadas
grade-solved = Resolvido
grade-unconfirmed = Falta a sua resposta
grade-otherPuzzle = Resolve outro desafio
grade-unfinished = Não resolvido
grade-wrong = Incorreto

question-pegs = Só é uma solução se os pinos, da esquerda para a direita, forem { $names }.
question-order = Só resolve o desafio se cada linha disser primeiro o pino para onde o disco vai.
question-largestFirst = Só é uma solução se o maior disco tiver o menor número.
question-number = Só é uma solução se o número da linha { $line } não for o do disco.
question-remark = Só é uma solução se a linha { $line } não for uma jogada. Se não for, apague essa linha.
question-move = Só é uma solução se a linha { $line } for uma jogada. Se for, escreva como as outras.

answers-title = Como ler as jogadas
answers-needed = Falta a sua resposta
answers-pegs = Os nomes dos pinos, da esquerda para a direita
answers-order = Numa jogada como “A C”, o disco sai de A ou chega a A?
answers-disks = Qual disco tem o menor número?
answers-open = Em aberto
answers-source = Sai
answers-target = Chega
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
verdict-solvedDetail = Usa { piece-moves }. O mínimo possível é { $minimum }.
verdict-unsolvedDetail = Faz { piece-legalMoves }. Precisa de mais { $left } para terminar.
verdict-puzzle = Desafio { $code }.
verdict-ownPuzzle = O cabeçalho da lista indica o desafio { $code }, então ela foi conferida com ele.
verdict-names = Os pinos, da esquerda para a direita, foram lidos como { $names }.
verdict-sourceFirst = Cada linha foi lida como “origem, destino”.
verdict-targetFirst = Cada linha foi lida como “destino, origem”.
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

diskNumbers-smallestIsOne = O disco 1 foi lido como o menor.
diskNumbers-smallestIsZero = O disco 0 foi lido como o menor.
diskNumbers-largestIsOne = O disco 1 foi lido como o maior.
diskNumbers-largestIsZero = O disco 0 foi lido como o maior.
diskNumbers-notRead = O outro número de cada linha não foi lido como disco.

mistake-illegal = Jogada { $number }. { $rule }
mistake-wrongDisk = Jogada { $number }. Ela indica o disco { $named }, mas o de cima é o { $top }.
mistake-notAPeg = Jogada { $number }: “{ $name }” não é um pino.
mistake-alreadySolved = Jogada { $number }. O desafio já estava resolvido.

listFault-tooLarge = Isso é grande demais. O limite é de { $mostMib } MiB.
listFault-tooManyMoves = São jogadas demais. O limite é { $most }.
listFault-empty = Nenhuma jogada foi encontrada. Escreva uma por linha, como 1-3 ou A->C.
listFault-noMoves = Nenhuma linha é uma jogada. Por exemplo, “{ $text }” não é. Escreva uma jogada em cada linha, como 1-3 ou A->C.
listFault-unreadable = A linha { $line } não é uma jogada: “{ $text }”.
listFault-tooWordy = Esse texto é longo demais para uma lista de { piece-mostMoves }.
listFault-tooManyFiles = São arquivos demais. O limite é { $most }.
listFault-notOpened = Não foi possível abrir. O sistema informa: “{ $cause }”.
listFault-notText = Isso não é texto simples. Salve como UTF-8.
listFault-unclearPegs = A linha { $line }, “{ $text }”, não indica dois pinos com clareza. Escreva de onde cada jogada sai e para onde vai.
listFault-pegNames = Dê aos pinos { $pegs } nomes diferentes, separados por vírgulas.
listFault-tooManyPegNames = São grupos de nomes demais. O limite é { $most }.
listFault-moveOrRemark = A linha { $line }, “{ $text }”, pode ser uma jogada ou um comentário. Apague essa linha ou escreva como as outras jogadas.
listFault-unclearNames = O verificador não encontra { piece-pegs } em linhas como a { $line }, “{ $text }”. Use letras ou números para os pinos.
listFault-notOneMove = A posição da linha { $line }, “{ $text }”, não está a uma jogada da anterior.
listFault-manyRounds = Outra partida começa na linha { $line }. Deixe só as linhas de uma partida.
listFault-tooManyDisks = Essa torre é alta demais. O verificador aceita até { piece-mostDisks }.

class-checking = Conferindo os arquivos…
class-summary = Resolvidos: { $solved } de { $files }
class-unconfirmed = Arquivos que esperam a sua resposta: { $unconfirmed }
class-notSaved = Esta tabela não está salva. Exporte antes de fechar ou recarregar o jogo.
class-name = Nome
class-verdict = Resultado
class-moves = Jogadas
class-fault = Primeiro erro
class-noVerdict = Não foi possível conferir
class-atLine = Linha { $line }. { $fault }
class-export = Exportar em CSV
class-oneList = Conferir uma solução
class-show =
    { $files ->
        [one] Voltar para { $files } arquivo
        [many] Voltar aos { $files } de arquivos
       *[other] Voltar aos { $files } arquivos
    }
