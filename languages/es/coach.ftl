piece-moveRange =
    { $length ->
        [1] Jugada { $first }
       *[other] Jugadas { $first }–{ $last }
    }
piece-detours =
    { $detours ->
        [one] { $detours } error
        [many] { $detours } de errores
       *[other] { $detours } errores
    }

review-title = Repaso
review-unsolved = { piece-moves } · sin resolver
review-minimal = { piece-moves } · lo mínimo posible
review-wasteful = { piece-moves } · { $over } de más
review-copyMoves = Copiar jugadas
review-show = Mostrar
review-board = Tablero
review-map = Mapa
review-scrubber = Jugadas hechas
review-play = Reproducir
review-pause = Pausa
review-previous = Jugada anterior
review-next = Jugada siguiente
review-start = El inicio
review-move = { $number }. Disco { $disk } { piece-toPlace }
review-toGo = { $moves } por hacer
review-took = tardaste { $time }
review-movesLeft = Jugadas que faltan
review-thinking = Tiempo de reflexión
review-chart = Un gráfico de las jugadas que faltan después de cada jugada. Va de { $first } a { $last } en { piece-moves }, con { piece-detours }.
review-mapPicture =
    { $detours ->
        [0] Un mapa de todas las posiciones. Tomaste el camino más corto.
       *[other] Un mapa de todas las posiciones. Tuviste { piece-detours }. La lista está en esta pantalla.
    }
review-zoomIn = Acercar
review-zoomOut = Alejar
review-detours = Errores
review-detour = En la jugada { $first }
review-cost = +{ piece-moves }
review-more = Ver más ({ $hidden })
review-tryIt = Probar desde aquí
review-showMe = Ver cómo
review-perfect = ¡Ninguna jugada de más!
review-perfectBody = Nadie puede hacerlo con menos jugadas.
review-soFar = Hasta ahora no tienes ningún error.
review-slowest = Tus jugadas más lentas
review-stretch = { piece-moveRange } · { $time }

leg-shortest = Camino más corto
leg-detour = Error
leg-back = De vuelta al camino

practice-title = Práctica
practice-detail = Esta partida no cuenta
practice-ask = Aquí tuviste un error. ¿Encuentras una jugada mejor?
practice-found = ¡Esa es la mejor jugada! Sigue jugando o vuelve atrás.
practice-missed = Pulsa Deshacer y prueba otra vez.
practice-again = Reintentar

mistake-start = Con { piece-disks }, empieza llevando el más pequeño { piece-toSide }.
mistake-againstRound = El disco más pequeño fue en sentido contrario. Llévalo { piece-fromSide } { piece-toOtherSide }.
mistake-wrongBlock =
    { $disks ->
        [1] El disco 1 estorbaría { piece-onSide }. Llévalo { piece-toOtherSide } para poder mover el 2.
       *[other] Así los discos del 1 al { $disks } van { piece-toSide }. El disco { $larger } los necesita { piece-onOtherSide }.
    }
mistake-longWayRound = Toma el camino largo. Deja primero el disco { $disk } { piece-onSide }. Así ahorras { piece-moves }.
mistake-instead = Lleva el disco 1 { piece-toSide }.
mistake-sameDiskTwice = El disco { $disk } se movió dos veces seguidas.
mistake-otherWasDue = El disco 1 ya no estorbaba.
mistake-smallestWasDue = Primero hay que mover el disco 1.
mistake-longerWay = Hay un camino más corto.

legend-title = La leyenda
legend-about = Unos monjes mueven 64 discos de oro
legend-open = Ver los 64 discos
legend-field = Número de jugada
legend-scrubber = Jugadas hechas. Cada paso las duplica.
legend-start = El inicio
legend-priests = Los monjes hoy
legend-end = El final
legend-pace = Tiempo hasta aquí, a una jugada por segundo
legend-noTime = ni un segundo
legend-ended = La torre está terminada, así que se acaba el mundo.
legend-priestsAreHere = Si los monjes hubieran empezado en 1883, hoy solo irían por aquí.
legend-moved =
    { $disks ->
        [0] Aún no se ha movido ningún disco.
        [one] Se ha movido { $disks } de los 64 discos.
        [many] Se han movido { $disks } de los 64 discos.
       *[other] Se han movido { $disks } de los 64 discos.
    }
legend-move = El disco { $disk } va { piece-fromSide } { piece-toOtherSide }.
legend-stack = { piece-disks } { piece-onSide }

span-years =
    { $count ->
        [one] { $count } año
        [many] { $count } de años
       *[other] { $count } años
    }
span-days =
    { $count ->
        [one] { $count } día
        [many] { $count } de días
       *[other] { $count } días
    }
span-hours =
    { $count ->
        [one] { $count } hora
        [many] { $count } de horas
       *[other] { $count } horas
    }
span-minutes =
    { $count ->
        [one] { $count } minuto
        [many] { $count } de minutos
       *[other] { $count } minutos
    }
span-seconds =
    { $count ->
        [one] { $count } segundo
        [many] { $count } de segundos
       *[other] { $count } segundos
    }

numberFault-empty = Escribe el número de una jugada.
numberFault-tooLarge = La última jugada es la { $most }.
numberFault-notADigit = Escribe un número entero, sin «{ $character }».
