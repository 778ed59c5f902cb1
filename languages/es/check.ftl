piece-mostMoves =
    { $most ->
        [one] { $most } jugada
        [many] { $most } de jugadas
       *[other] { $most } jugadas
    }
piece-legalMoves =
    { $moves ->
        [one] { $moves } jugada válida
        [many] { $moves } de jugadas válidas
       *[other] { $moves } jugadas válidas
    }

check-title = Comprobar solución
check-field = Pega o escribe las jugadas
check-codeField = O el código de un reto
check-example =
    A -> C
    1-2
    Move disk 1 from C to B
check-longFile = La lista es demasiado larga para mostrarla aquí.
check-open = Abrir archivos
check-drop = Suelta aquí un archivo, o los de toda una clase
check-noFiles = Esa carpeta no tiene archivos.
check-asThat = Comprobar con ese reto
check-notLoaded = No se pudo cargar el comprobador.
check-goalPeg =
    { $side ->
        [left] Izquierda
        [middle] Centro
        [right] Derecha
       *[numbered] { $peg }
    }
check-goalAny = Cualquiera
check-goalOwn = La del código
check-run = Comprobar

grade-perfect = Resuelto con el menor número de jugadas
grade-solved = Resuelto
grade-unconfirmed = Falta tu respuesta
grade-otherPuzzle = Resuelve otro reto
grade-unfinished = Sin resolver
grade-wrong = Incorrecto

question-pegs = Solo es una solución si los postes, de izquierda a derecha, son { $names }.
question-order = Solo resuelve el reto si cada línea nombra primero el poste al que va el disco.
question-largestFirst = Solo es una solución si el disco más grande tiene el número más bajo.
question-number = Solo es una solución si el número de la línea { $line } no es el del disco.
question-remark = Solo es una solución si la línea { $line } no es una jugada. Si no lo es, quítala.
question-move = Solo es una solución si la línea { $line } es una jugada. Si lo es, escríbela como las demás.

answers-title = Cómo leer las jugadas
answers-needed = Falta tu respuesta
answers-pegs = Los nombres de los postes, de izquierda a derecha
answers-order = En una jugada como «A C», ¿el disco sale de A o llega a A?
answers-disks = ¿Qué disco tiene el número más bajo?
answers-open = Sin fijar
answers-source = Sale
answers-target = Llega
answers-smallest = El menor
answers-biggest = El mayor
answers-ignored = No comprobar

verdict-wrong = Error en la línea { $line }
verdict-boardBefore = El tablero antes de la línea { $line }
verdict-otherTower =
    { $kind ->
        [perfect] Es una solución perfecta para { piece-disks } que termina en el { piece-peg }.
       *[longer] Es una solución para { piece-disks } que termina en el { piece-peg }.
    }
verdict-otherPuzzle =
    { $kind ->
        [perfect] Es una solución perfecta del reto { $code }.
       *[longer] Es una solución del reto { $code }.
    }
verdict-solvedDetail = Usa { piece-moves }. El mínimo posible es { $minimum }.
verdict-unsolvedDetail = Hace { piece-legalMoves }. Necesita { $left } más para terminar.
verdict-puzzle = Reto { $code }.
verdict-ownPuzzle = El encabezado de la lista indica el reto { $code }, así que se comprobó con ese.
verdict-names = Los postes, de izquierda a derecha, se leyeron como { $names }.
verdict-sourceFirst = Cada línea se leyó como «origen, destino».
verdict-targetFirst = Cada línea se leyó como «destino, origen».
verdict-skipped =
    { $count ->
        [one] No se leyó ninguna jugada en la línea { $lines }.
        [many] No se leyó ninguna jugada en las líneas { $lines }.
       *[other] No se leyó ninguna jugada en las líneas { $lines }.
    }
verdict-skippedMany = No se leyó ninguna jugada en las líneas { $lines }, ni en { $more } más.

listForm-movesAndPositions = No se comprobaron las posiciones que acompañan a las jugadas.
listForm-positions = Las jugadas se dedujeron de las diferencias entre posiciones.
listForm-table = Las columnas se leyeron según su encabezado.

diskNumbers-smallestIsOne = El disco 1 se leyó como el más pequeño.
diskNumbers-smallestIsZero = El disco 0 se leyó como el más pequeño.
diskNumbers-largestIsOne = El disco 1 se leyó como el más grande.
diskNumbers-largestIsZero = El disco 0 se leyó como el más grande.
diskNumbers-notRead = El otro número de cada línea no se leyó como disco.

mistake-illegal = Jugada { $number }. { $rule }
mistake-wrongDisk = Jugada { $number }. Indica el disco { $named }, pero arriba está el { $top }.
mistake-notAPeg = Jugada { $number }: «{ $name }» no es un poste.
mistake-alreadySolved = Jugada { $number }. El reto ya estaba resuelto.

listFault-tooLarge = Es demasiado grande. El límite es de { $mostMib } MiB.
listFault-tooManyMoves = Tiene demasiadas jugadas. El límite es { $most }.
listFault-empty = No se encontraron jugadas. Escribe una por línea, como 1-3 o A->C.
listFault-noMoves = Ninguna línea es una jugada. Por ejemplo, «{ $text }» no lo es. Escribe una jugada en cada línea, como 1-3 o A->C.
listFault-unreadable = La línea { $line } no es una jugada: «{ $text }».
listFault-tooWordy = Ese texto es demasiado largo para una lista de { piece-mostMoves }.
listFault-tooManyFiles = Son demasiados archivos. El límite es { $most }.
listFault-notOpened = No se pudo abrir. El sistema indica: «{ $cause }».
listFault-notText = No es texto sin formato. Guárdalo como UTF-8.
listFault-unclearPegs = La línea { $line }, «{ $text }», no indica dos postes con claridad. Escribe de dónde sale cada jugada y adónde va.
listFault-pegNames = Da a los postes { $pegs } nombres distintos, separados por comas.
listFault-tooManyPegNames = Son demasiados grupos de nombres. El límite es { $most }.
listFault-moveOrRemark = La línea { $line }, «{ $text }», puede ser una jugada o un comentario. Quítala o escríbela como las demás jugadas.
listFault-unclearNames = El comprobador no encuentra { piece-pegs } en líneas como la { $line }, «{ $text }». Usa letras o números para los postes.
listFault-notOneMove = La posición de la línea { $line }, «{ $text }», no está a una jugada de la anterior.
listFault-manyRounds = En la línea { $line } empieza otra partida. Deja solo las filas de una partida.
listFault-tooManyDisks = Esa torre es demasiado alta. El comprobador admite hasta { piece-mostDisks }.

class-checking = Comprobando los archivos…
class-summary = Resueltos: { $solved } de { $files }
class-unconfirmed = Archivos que esperan tu respuesta: { $unconfirmed }
class-notSaved = Esta tabla no está guardada. Expórtala antes de cerrar o recargar el juego.
class-name = Nombre
class-verdict = Resultado
class-moves = Jugadas
class-fault = Primer error
class-noVerdict = No se pudo comprobar
class-atLine = Línea { $line }. { $fault }
class-export = Exportar en CSV
class-oneList = Comprobar una solución
class-show =
    { $files ->
        [one] Volver a { $files } archivo
        [many] Volver a los { $files } de archivos
       *[other] Volver a los { $files } archivos
    }
