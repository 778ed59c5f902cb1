piece-moveRange =
    { $length ->
        [1] Jugada { $first }
       *[other] Jugadas { $first }–{ $last }
    }
piece-detours =
    { $detours ->
        [one] { $detours } desvío
        [many] { $detours } de desvíos
       *[other] { $detours } desvíos
    }

review-title = Repaso
review-unsolved = { piece-moves } · sin resolver
review-minimal = { piece-moves } · el mínimo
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
review-movesLeft = Jugadas restantes
review-thinking = Tiempo de reflexión
review-chart = Jugadas restantes frente a jugadas hechas: de { $first } a { $last } en { piece-moves }, con { piece-detours }.
review-mapPicture =
    { $detours ->
        [0] Un mapa de todas las posiciones. Tu camino es uno de los más cortos.
       *[other] Un mapa de todas las posiciones. Tu camino tiene { piece-detours }; la lista está en esta pantalla.
    }
review-zoomIn = Acercar
review-zoomOut = Alejar
review-detours = Desvíos
review-detour = Jugada { $first }
review-cost = +{ piece-moves }
review-more = Ver más ({ $hidden })
review-tryIt = Probar desde aquí
review-showMe = Ver cómo
review-perfect = Ni una jugada de más
review-perfectBody = Nadie puede hacerlo con menos.
review-soFar = Hasta ahora, ninguna jugada se puede mejorar.
review-slowest = Dónde tardaste más
review-stretch = { piece-moveRange } · { $time }

leg-shortest = Más corto
leg-detour = Desvío
leg-back = Regreso

practice-title = Práctica
practice-detail = No se guarda nada
practice-ask = Aquí te desviaste. Te toca.
practice-found = Esa es la mejor jugada. Sigue jugando o vuelve atrás.
practice-missed = Deshaz esa jugada.
practice-again = Reintentar

mistake-evenStart = { $disks } es par, así que el disco 1 va primero al poste { piece-side }.
mistake-oddStart = { $disks } es impar, así que el disco 1 va primero al poste { piece-side }.
mistake-againstRound = El disco 1 fue en sentido contrario. Del poste { piece-side } va al { piece-otherSide }.
mistake-wrongBlock =
    { $disks ->
        [1] Así el disco 1 queda { piece-onSide }, pero el 2 lo necesita { piece-onOtherSide }.
       *[other] Así los discos 1–{ "\u2060" }{ $disks } terminan { piece-onSide }, pero el { $larger } los necesita { piece-onOtherSide }.
    }
mistake-longWayRound = Toma el camino largo: el disco { $disk } debe parar primero { piece-onSide }. Así ahorras { piece-moves }.
mistake-instead = El disco 1 va { piece-toSide }.
mistake-sameDiskTwice = El disco { $disk } se movió dos veces seguidas.
mistake-otherWasDue = El disco 1 ya no estorbaba.
mistake-smallestWasDue = Primero hay que mover el disco 1.
mistake-longerWay = Así necesitas más jugadas.

legend-title = La leyenda
legend-about = 64 discos de oro
legend-open = Ver los 64 discos
legend-field = Número de jugada
legend-scrubber = Jugadas hechas, el doble a cada paso
legend-start = El inicio
legend-priests = Los monjes hoy
legend-end = El final
legend-pace = A una jugada por segundo
legend-noTime = ni un segundo
legend-ended = La torre se alza a la derecha, y el mundo se acaba.
legend-priestsAreHere = Si los monjes empezaron en 1883, hoy van por aquí.
legend-moved =
    { $disks ->
        [0] Aún no se ha movido ningún disco.
        [one] Se ha movido { $disks } de los 64 discos.
        [many] Se han movido { $disks } de los 64 discos.
       *[other] Se han movido { $disks } de los 64 discos.
    }
legend-move = Disco { $disk }, del poste { piece-side } al { piece-otherSide }.
legend-stack = { piece-disks } en el poste { piece-side }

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
numberFault-notADigit = «{ $character }» no puede ir en un número entero.
