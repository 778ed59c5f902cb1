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
check-field = La salida de un programa, o una jugada por línea
check-example =
    A -> C
    1-2
    Move disk 1 from C to B
check-longFile = La lista es demasiado larga para mostrarla aquí.
check-open = Abrir archivos
check-drop = Suelta un archivo, o los de toda una clase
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
check-goalOwn = La fijada
check-run = Comprobar

grade-perfect = Resuelto con el mínimo
grade-solved = Resuelto
grade-unconfirmed = Sin confirmar
grade-otherPuzzle = Es otro reto
grade-unfinished = Sin resolver
grade-wrong = Incorrecto

question-pegs = Solo es una solución si los postes, de izquierda a derecha, son { $names }.
question-order = Solo es una solución si cada línea nombra primero el poste de destino.
question-largestFirst = Solo es una solución si el disco más grande tiene el número más bajo.
question-number = Solo es una solución si el número de la línea { $line } no es el del disco.
question-remark = Solo es una solución si la línea { $line } no es una jugada. Si no lo es, quítala.
question-move = Solo es una solución si la línea { $line } es una jugada. Si lo es, escríbela como las demás.

answers-title = Cómo leer las jugadas
answers-needed = Falta tu respuesta
answers-pegs = Los nombres de los postes, de izquierda a derecha
answers-order = ¿Qué poste nombra primero cada línea?
answers-disks = ¿Qué disco tiene el número más bajo?
answers-open = Sin fijar
answers-source = Origen
answers-target = Destino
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
verdict-solvedDetail = { piece-moves }; el mínimo es { $minimum }.
verdict-unsolvedDetail = { piece-legalMoves }, y { $left } por hacer.
verdict-puzzle = Reto { $code }.
verdict-ownPuzzle = El encabezado de la lista indica el reto { $code }, así que se comprobó con ese.
verdict-names = Se entendió que los postes, de izquierda a derecha, son { $names }.
verdict-sourceFirst = El primer poste de cada línea se leyó como origen.
verdict-targetFirst = El primer poste de cada línea se leyó como destino.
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

diskNumbers-smallestIsOne = Se entendió que el disco más pequeño es el 1.
diskNumbers-smallestIsZero = Se entendió que el disco más pequeño es el 0.
diskNumbers-largestIsOne = Se entendió que el disco más grande es el 1.
diskNumbers-largestIsZero = Se entendió que el disco más grande es el 0.
diskNumbers-notRead = El otro número de cada línea no se leyó como disco.

mistake-illegal = Jugada { $number }. { $rule }
mistake-wrongDisk = Jugada { $number }. Indica el disco { $named }, pero arriba está el { $top }.
mistake-notAPeg = Jugada { $number }. «{ $name }» no es un poste.
mistake-alreadySolved = Jugada { $number }. El reto ya estaba resuelto.

listFault-tooLarge = Supera el límite de { $mostMib } MiB.
listFault-tooManyMoves = Supera el límite de { piece-mostMoves }.
listFault-empty = No se encontraron jugadas. Escribe una por línea, como 1-3 o A->C.
listFault-noMoves = «{ $text }» no es una jugada, y las demás líneas tampoco. Escribe una por línea, como 1-3 o A->C.
listFault-unreadable = La línea { $line } no es una jugada: «{ $text }».
listFault-tooWordy = Tiene más palabras y signos de los que tendría una lista de { piece-mostMoves }.
listFault-tooManyFiles = Eso supera el límite de { $most } archivos.
listFault-notOpened = No se pudo abrir. El sistema indica: «{ $cause }».
listFault-notText = No es texto sin formato. Guárdalo como UTF-8.
listFault-unclearPegs = La línea { $line }, «{ $text }», no da dos postes con claridad. Indica el origen y el destino de cada jugada.
listFault-pegNames = Da a los postes { $pegs } nombres distintos, separados por comas.
listFault-tooManyPegNames = Eso supera el límite de { $most } grupos de nombres.
listFault-moveOrRemark = La línea { $line }, «{ $text }», puede ser una jugada o un comentario, y de eso depende el veredicto. Quítala o escríbela como las demás jugadas.
listFault-unclearNames = Los nombres de las líneas como la { $line }, «{ $text }», no corresponden a { piece-pegs }. Usa letras o números para los postes.
listFault-notOneMove = La posición de la línea { $line }, «{ $text }», no está a una jugada de la anterior.
listFault-manyRounds = En la línea { $line } empieza otra partida. Deja solo las filas de una.
listFault-tooManyDisks =
    { $most ->
        [one] Mueve una torre de más de { $most } disco, el máximo que se puede comprobar.
        [many] Mueve una torre de más de { $most } de discos, el máximo que se puede comprobar.
       *[other] Mueve una torre de más de { $most } discos, el máximo que se puede comprobar.
    }

class-checking = Comprobando los archivos…
class-summary = Resueltos: { $solved } de { $files }
class-unconfirmed = Sin confirmar: { $unconfirmed }
class-notSaved = Esta tabla no está guardada. Expórtala antes de cerrar o recargar el juego.
class-name = Nombre
class-verdict = Veredicto
class-moves = Jugadas
class-fault = Primer error
class-noVerdict = Sin veredicto
class-atLine = Línea { $line }. { $fault }
class-export = Exportar en CSV
class-oneList = Comprobar una lista
class-show =
    { $files ->
        [one] Volver a { $files } archivo
        [many] Volver a los { $files } de archivos
       *[other] Volver a los { $files } archivos
    }
