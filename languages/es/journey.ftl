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

journey-detail = De dos discos a cinco postes
journey-count = { $done } de { $steps }
journey-aside = Extras
journey-practice = Más práctica
journey-curious = Para mentes curiosas
journey-next = Siguiente
journey-begun = En curso
journey-done = Completada
journey-starred = Con estrella
journey-about =
    { $chapter ->
       *[method] Cuatro lecciones breves
        [road] Cada vez menos ayuda
        [scattered] Primero, el más grande
        [patterns] Construye la figura
        [longWay] ¿Una vez o dos?
        [neighbours] De poste en poste
        [oneWay] Sin vuelta atrás
        [fourthPeg] Por dónde dividir la torre
        [twins] Claro y oscuro, en parejas
        [magnets] Positivo con negativo
        [recursion] Toda la solución en cinco líneas
    }
journey-idea =
    { $chapter ->
       *[method] Para mover una torre, aparta la torre más pequeña. Así el disco más grande puede cruzar.
        [road] El disco 1 se mueve un turno sí y otro no, y siempre circula en el mismo sentido. Sigue así y cualquier torre sale sola.
        [scattered] Busca el disco más grande que no esté en su lugar. Antes de moverlo, junta todos los más pequeños en el poste auxiliar.
        [patterns] Construye la figura empezando por el disco más grande. Una vez colocado, olvídate de él.
        [longWay] El disco más grande puede hacer escala en el poste auxiliar. Cuesta una jugada, y a veces ahorra muchas.
        [neighbours] Un disco solo va al poste vecino. Por eso todo pasa por el centro.
        [oneWay] Los discos solo van hacia la derecha, y del poste derecho vuelven al izquierdo. Avanzar un poste y avanzar dos son tareas distintas.
        [fourthPeg] Aparta los discos de arriba en un poste auxiliar y mueve el resto con los otros tres. El arte está en saber cuántos apartar.
        [twins] Un disco puede ir sobre su gemelo. Si los dos van directos a otro poste, cambian de orden.
        [magnets] Cada jugada voltea un disco. El positivo solo puede tocar el negativo, así que el disco debe llegar con la cara correcta arriba.
        [recursion] Una torre es una torre más pequeña, movida dos veces.
    }

journey-puzzle = Reto { $number }
journey-hintCost = sin estrella
journey-takenBack = Jugada anulada.
journey-startOver = Reiniciar la lección
journey-round = Le toca al disco 1. Sigue su circuito: del poste { piece-side } al { piece-otherSide }.
journey-other = Ahora, la única jugada que no mueve el disco 1.
journey-watched = Los fallos se anulan.
journey-firstMilestone = Primero, lleva el disco { $next } a su lugar.
journey-milestone = El disco { $home } ya está en su lugar. Ahora, el { $next }.

journey-passed = ¡Bien hecho!
journey-star = El mínimo, sin pistas, sin fallos y sin deshacer.
journey-noStar =
    { $flaw ->
       *[moves] Sin estrella: se puede hacer con menos jugadas.
        [correction] Sin estrella: se anuló un fallo.
        [help] Sin estrella: usaste una pista.
        [undo] Sin estrella: usaste Deshacer.
        [earlierTask] Sin estrella: en una tarea anterior fallaste o usaste Pista o Deshacer.
    }
journey-firstMistake = Primer fallo: jugada { $number }
journey-trick = El truco
journey-nudge = Una idea para tu próximo intento
journey-showTrick = Ver el truco
journey-watch = Ver cómo
journey-keyPosition = Tras la jugada { $number }
journey-onTo = Siguiente: { $step }
journey-toMap = Volver al Viaje

lesson-ask =
    { $lesson ->
       *[1]
            { $task ->
               *[1] Lleva los dos discos al poste derecho. Toca un poste para levantar y otro para soltar.
                [2] Ahora son tres. Deja los dos de arriba en el centro para que el disco 3 pueda cruzar.
            }
        [2]
            { $task ->
               *[1] Imagina que los discos 1–{ "\u2060" }3 son un bloque. Llévalo al poste central.
                [2] El camino está libre. Mueve el disco 4.
                [3] Mueve otra vez el mismo bloque y ponlo sobre el disco 4.
                [4] Bloque, disco, bloque, sin jugadas de más. Empieza llevando el disco 1 al centro.
            }
        [3]
            { $task ->
               *[1] El disco 1 se mueve un turno sí y otro no, y siempre circula en el mismo sentido.
                [2] Con un número par de discos, circula en el otro sentido.
                [3] Cinco discos, sin ayuda. ¿Par o impar?
            }
        [4]
            { $task ->
               *[1] Aquí el ritmo no sirve. Razona del disco más grande al más pequeño.
                [2] Te toca. ¿Adónde debe ir el disco 5? Y entonces, ¿adónde el 4?
            }
        [5]
            { $task ->
               *[1] Avanza por llamadas o por jugadas y mira cómo la función se llama a sí misma.
                [2] Ahora la máquina eres tú. Haz la jugada que pide la última llamada.
            }
    }
lesson-learnt =
    { $lesson ->
       *[1]
            { $task ->
               *[1] Un disco a la vez, y nunca uno grande sobre uno pequeño. Eso es todo.
                [2] El disco más grande solo cruza cuando los demás le dejan paso.
            }
        [2]
            { $task ->
               *[1] Un bloque de tres necesita 7 jugadas, vaya adonde vaya.
                [2] Esa es la única jugada que necesita.
                [3] Bloque, disco, bloque: 7 + 1 + 7 = 15. Cada disco duplica el trabajo y suma uno.
                [4] Toda torre es una torre más pequeña, movida dos veces.
            }
        [3]
            { $task ->
               *[1] Con un número impar de discos, el 1 va primero al poste derecho.
                [2] Par: primero al centro. Impar: primero a la derecha.
                [3] Ese ritmo resuelve ocho discos, o sesenta y cuatro, sin una jugada de más.
            }
        [4]
            { $task ->
               *[1] ¿Adónde debe ir el más grande? Los demás se juntan en el poste auxiliar. Y repite.
                [2] Sirve desde cualquier posición: el reto diario o una partida que se complicó.
            }
        [5]
            { $task ->
               *[1] Cada llamada le pasa a otra una torre más pequeña, hasta que no queda nada.
                [2] Cinco líneas resuelven cualquier torre. Eso es la recursión.
            }
    }
lesson-detail = Lección { $lesson } · { $task } de { $tasks }
lesson-callStack = Pila de llamadas
lesson-call = move({ $disks }, { piece-sideName }, { piece-otherSideName }, { $spare })
lesson-spare = { piece-sideName }
lesson-newestCall = { lesson-call }: { $doing }.
lesson-done = Lección { $lesson } completada
lesson-continue = Continuar

statement-enter = empieza
statement-return = nada que mover
statement-clear = despeja el camino
statement-carry = lleva el disco { $disks }
statement-follow = vuelve a apilar
