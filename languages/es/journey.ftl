piece-sideName =
    { $side ->
        [left] izquierda
        [middle] centro
       *[right] derecha
    }
piece-otherSideName =
    { $otherSide ->
        [left] izquierda
        [middle] centro
       *[right] derecha
    }

journey-detail = Lecciones y retos con truco
journey-count = { $done } de { $steps }
journey-aside = Torres más altas
journey-practice = Más práctica
journey-curious = Para mentes curiosas
journey-next = Siguiente
journey-begun = Empezada
journey-done = Completada
journey-starred = Estrella ganada
journey-about =
    { $chapter ->
       *[method] Cuatro lecciones cortas
        [road] Llega hasta ocho discos
        [scattered] Piensa primero en el más grande
        [patterns] Construye la figura
        [longWay] Una jugada más puede ahorrar muchas
        [neighbours] De poste en poste
        [oneWay] Sigue las flechas
        [fourthPeg] Aprovecha el poste extra
        [twins] Claros y oscuros, en parejas
        [magnets] Junta positivo con negativo
        [recursion] Cómo lo resuelve un programa
    }
journey-idea =
    { $chapter ->
       *[method] Para mover una torre, primero aparta los discos más pequeños. Luego mueve el más grande.
        [road] Mueve el disco 1, luego otro disco, y luego otra vez el 1. Mueve el disco 1 siempre en el mismo sentido.
        [scattered] Busca el disco más grande que no está en su lugar. Quita de su camino los más pequeños.
        [patterns] Copia el dibujo de la meta. Pon primero en su lugar el disco más grande, y luego el que le sigue.
        [longWay] A veces conviene que el disco más grande pare antes en otro poste. Esa jugada extra puede ahorrar muchas.
        [neighbours] Un disco solo puede ir al poste de al lado. No puede saltarse el del centro.
        [oneWay] Sigue las flechas. Del último poste se vuelve al primero.
        [fourthPeg] Aparta los discos de arriba en un poste auxiliar. Luego mueve el resto con los otros postes. ¿Cuántos conviene apartar?
        [twins] Un disco puede ir sobre su gemelo. Si los dos van directos a otro poste, cambian de orden.
        [magnets] Cada jugada voltea un disco. El positivo solo puede tocar el negativo, así que mira qué cara quedará abajo.
        [recursion] Para mover una torre, mueve dos veces una torre más pequeña.
    }

journey-puzzle = Reto { $number }
journey-hintCost = Inténtalo sin pistas para ganar la estrella.
journey-takenBack = El entrenador deshizo esa jugada.
journey-startOver = Reiniciar la lección
journey-round = Ahora lleva el disco más pequeño { piece-fromSide } { piece-toOtherSide }.
journey-other = Ahora mueve otro disco. Solo uno puede moverse.
journey-watched = El entrenador deshará cada jugada de más.
journey-firstMilestone = Primero, lleva el disco { $next } a la meta.
journey-milestone = ¡El disco { $home } está en su lugar! Sigue el disco { $next }.

journey-passed = ¡Lo lograste!
journey-star = ¡Ganaste la estrella! Lo hiciste sin errores y sin ayuda.
journey-noStar =
    { $flaw ->
       *[moves] Resuélvelo en { piece-moves } para ganar la estrella.
        [correction] Resuélvelo sin errores para ganar la estrella.
        [help] Resuélvelo sin pistas para ganar la estrella.
        [undo] Resuélvelo sin Deshacer para ganar la estrella.
        [earlierTask] Haz todas las partes sin errores, pistas ni Deshacer para ganar la estrella.
    }
journey-firstMistake = Ver la jugada { $number }
journey-trick = El truco
journey-nudge = Una idea para tu próximo intento
journey-showTrick = Ver el truco
journey-watch = Ver cómo
journey-keyPosition = Tras la jugada { $number }
journey-onTo = Siguiente: { $step }
journey-toMap = Volver al Viaje
welcome-title = Aprende a jugar
welcome-next = Jugar el nivel 1

lesson-ask =
    { $lesson ->
       *[1]
            { $task ->
               *[1] Lleva los dos discos al poste de la derecha. Para empezar, toca el pequeño y luego el poste del centro.
                [2] Ahora son tres discos. Lleva los dos de arriba al centro. Así el disco 3 podrá ir a la derecha.
            }
        [2]
            { $task ->
               *[1] Los tres discos de arriba forman una torre pequeña. Llévala al centro, disco a disco.
                [2] Ahora el disco 4 tiene espacio. Llévalo a la derecha.
                [3] Mueve otra vez la torre pequeña. Ahora ponla sobre el disco 4.
                [4] Ahora haz tú los tres pasos. Empieza llevando el disco 1 al centro.
            }
        [3]
            { $task ->
               *[1] Mueve el disco 1, luego otro, y otra vez el 1. Las flechas muestran adónde va el disco 1.
                [2] Con 4 discos, las flechas van al revés. Empieza llevando el más pequeño al centro.
                [3] Prueba con 5 discos, sin flechas. ¿El 5 es par o impar? ¿Adónde va primero el más pequeño?
            }
        [4]
            { $task ->
               *[1] Los discos están mezclados. ¿Adónde tiene que ir el más grande? Sigue el plan para llevarlo.
                [2] ¡Te toca! El disco 5 está en su lugar. ¿Adónde tiene que ir el 4?
            }
        [5]
            { $task ->
               *[1] Si programas: esta función se llama a sí misma. Avanza paso a paso para verla trabajar.
                [2] Ahora tú eres la máquina. Haz la jugada que pide la última llamada.
            }
    }
lesson-sizeRule = Nunca pongas un disco sobre otro más pequeño. Sigue hasta tener los dos a la derecha.
lesson-learnt =
    { $lesson ->
       *[1]
            { $task ->
               *[1] Mueve un solo disco cada vez. Nunca pongas un disco sobre otro más pequeño. ¡No hay más reglas!
                [2] El disco más grande solo puede moverse cuando los demás le dejan el camino libre.
            }
        [2]
            { $task ->
               *[1] Una torre de tres necesita 7 jugadas para ir a cualquier poste.
                [2] El disco más grande solo tiene que moverse una vez.
                [3] Moviste la torre pequeña, el disco grande y otra vez la torre pequeña. Son 7 + 1 + 7 = 15 jugadas.
                [4] Todas las torres funcionan así. Mueve la torre pequeña, luego el disco grande, y otra vez la torre pequeña.
            }
        [3]
            { $task ->
               *[1] Con un número impar de discos, empieza llevando el más pequeño a la derecha.
                [2] Con un número par de discos, empieza llevando el más pequeño al centro.
                [3] Este ritmo resuelve cualquier torre con el menor número de jugadas.
            }
        [4]
            { $task ->
               *[1] Busca el disco más grande que no está en su lugar. Quita de su camino los más pequeños. Luego repite lo mismo.
                [2] Esto funciona con cualquier mezcla de discos. ¡Pruébalo en el reto diario!
            }
        [5]
            { $task ->
               *[1] Cada llamada le pide a otra que mueva una torre más pequeña. Termina cuando no quedan discos.
                [2] Estas cinco líneas resuelven cualquier torre. Una función que se llama a sí misma es una función recursiva.
            }
    }
lesson-detail = Lección { $lesson } · parte { $task } de { $tasks }
lesson-callStack = Pila de llamadas
lesson-call = move({ $disks }, { piece-sideName }, { piece-otherSideName }, { $spare })
lesson-spare = { piece-sideName }
lesson-newestCall = { lesson-call }: { $doing }.
lesson-done = ¡Lección { $lesson } terminada!
lesson-continue = Continuar

statement-enter = empezando
statement-return = nada que mover
statement-clear = haciendo espacio
statement-carry = mueve el disco { $disks }
statement-follow = construyendo encima
