trick-scattered =
    { $number ->
       *[1] El disco 3 necesita un poste vacío a la derecha. Pon el disco 1 sobre el 2 y tendrá el camino libre.
        [2] El disco 4 solo puede cruzar cuando todos los demás están en el centro. Con dos jugadas los pones ahí.
        [4] La torre pequeña está en la meta, pero el disco 4 va debajo. Lleva la torre al centro y tráela de vuelta después.
        [6] El disco 6 ya está en su lugar, así que olvídalo. Empieza por el disco 5 y junta los más pequeños en el centro.
    }
trick-patterns =
    { $number ->
       *[1] Construye la figura desde el disco más grande. El disco 2 le deja paso, y así ya queda en su lugar.
        [2] Solo el disco 4 está fuera de su lugar. Los dos más pequeños le dejan paso y luego vuelven.
        [3] Los tres discos más pequeños esperan a la derecha mientras cruza el 4. El disco 3 va allí primero.
        [4] El disco 5 nunca se mueve. Los tres más pequeños van a la derecha para que el 4 llegue al centro.
    }
trick-longWay =
    { $number ->
       *[1] El disco 3 se mueve dos veces, con una parada en el centro. Son 5 jugadas en total. Si va directo, son 7.
        [2] El disco 4 pasa a la izquierda, y así la torre solo se mueve una vez. Son 9 jugadas en vez de 15.
        [3] Esta vez el disco 4 va directo. Son 10 jugadas en total. Con una parada, son 15.
        [4] El disco más grande se mueve dos veces, con una parada a la derecha. Son 12 jugadas en total. Si va directo, son 15.
        [5] El disco 4 va directo, pero gana por poco. Son 13 jugadas en total. Con una parada, son 14.
        [6] El disco 5 hace una parada sobre el disco 6. Son 20 jugadas en total. Si va directo, son 31.
        [7] El disco 5 para a la derecha, que se vacía rápido. Son 23 jugadas en total. Si va directo, son 25.
        [8] Deja el centro a los discos más pequeños y lleva el 5 directo. Son 24 jugadas. Con una parada, son 31.
        [9] El disco 6 va directo. Son 39 jugadas en total. Con una parada, son 60.
        [10] El disco 6 para a la derecha, y así el 5 solo se mueve una vez. Son 45 jugadas en vez de 63.
    }
trick-twins =
    { $number ->
       *[1] Una pareja que va directa a otro poste cambia de orden. La grande se mueve una vez. La pequeña se mueve dos, así que termina como empezó.
        [2] El 2 oscuro se mueve primero y espera a la derecha. Debe terminar sobre su gemelo, así que va al centro el último.
        [3] El 2 oscuro se aparta a la derecha, y el 2 claro ocupa su lugar. De la otra forma, la pareja pequeña queda al revés.
        [4] El 2 claro debe irse para que el 2 oscuro pueda salir. Espera a la derecha y luego vuelve.
        [5] El 2 oscuro debe parar en el centro. Así el 2 claro llega primero a la meta, y el 2 oscuro va encima.
        [6] El 3 oscuro pasa enseguida a la derecha y se mueve otra vez después. Así la pareja 2 puede ir directa a la izquierda.
        [7] La pareja 2 para en el centro, de camino a la izquierda. Así el 2 claro queda debajo, y ahí puede quedarse.
        [8] La pareja 2 espera a la derecha con el claro arriba. Luego, al ir al centro, queda con el oscuro arriba.
        [9] Primero, el 3 oscuro se sube a su gemelo. Luego la pareja cruza junta, y así el claro queda arriba.
        [10] La pareja 2 para a la derecha, de camino al centro. Después, el 2 oscuro llega primero sobre el 3 oscuro y puede quedarse ahí.
        [11] La pareja grande para en el centro para mantener su orden. Así que junta primero todos los discos más pequeños a la derecha.
        [12] Un disco grande espera a la derecha mientras el otro cruza. Antes, los más pequeños se reúnen y viajan juntos.
    }
trick-fourthPeg =
    { $number ->
       *[1] Con cuatro postes, cada disco pequeño tiene su propio poste mientras cruza el disco 3.
        [2] Reparte los tres discos pequeños entre los dos postes auxiliares. Aparta uno o dos y luego mueve el resto.
        [3] Pon el disco 1 sobre el 2, y el 3 sobre el 4. Así el disco 5 puede cruzar.
        [4] Aparta dos o tres discos en un poste auxiliar. Mueve el resto con los otros tres postes.
        [5] Aparta solo los tres más pequeños. El disco 4 va sobre el 5, en el otro poste auxiliar.
        [6] Aparta justo tres discos. Los otros tres se mueven luego como si hubiera tres postes.
        [7] No los ordenes primero. Pon el disco 1 con los de número par y aparta los discos 5 y 3. Así el disco 7 puede cruzar.
        [8] Los tres más pequeños ya están apartados. Déjalos ahí hasta que cruce el disco 7.
        [9] Desarma la torre pequeña. Sus discos se suben a los más grandes, en los dos postes auxiliares, mientras cruza el disco 7.
        [10] Reparte los siete discos más pequeños entre los tres postes auxiliares. Ningún poste necesita más de cuatro.
    }
trick-magnets =
    { $number ->
       *[1] Cada jugada voltea un disco. El disco 1 necesita una jugada más para llegar con la misma cara arriba que el 2.
        [2] El disco 2 necesita dos jugadas para llegar con el positivo arriba. El disco 1 espera en la meta para dejarle un poste libre, y luego se va.
        [3] El disco 3 va primero a la derecha. Así deja la izquierda libre para el 2, y el 1 tiene dónde posarse.
        [4] El disco 2 espera en el centro con el positivo arriba. Luego, una sola jugada lo voltea y lo deja sobre el disco 3.
        [5] Haz pronto la jugada extra del disco 2. Sigue hasta la derecha antes de que cruce el 3, y después llega en una jugada.
        [6] El disco 2 para sobre el 4 y luego espera a la izquierda con el positivo arriba. Desde ahí puede seguir al 3 en una jugada.
        [7] El disco 3 se mueve una vez, y el 2, tres veces. Un número impar de jugadas voltea un disco, así que terminan con la misma cara arriba.
        [8] El disco 4 pasa a la derecha, y así la torre solo se mueve una vez. Son 15 jugadas en vez de 27.
        [9] Lleva sin prisa el disco 3 al centro, con el positivo arriba. Luego, una sola jugada lo deja sobre el disco 4.
        [10] Junta los discos 1–{ "\u2060" }3 a la derecha. El disco 4 para en el centro y cruza cuando ya se han ido.
        [11] El disco 4 va primero al centro. Tras su segunda jugada, tiene el positivo arriba. Así el disco 3 puede posarse en él en una jugada.
        [12] El disco 4 se mueve una vez; el 3, tres veces, y el 2, siete. Son números impares, así que todos terminan con el negativo arriba.
    }
trick-neighbours =
    { $number ->
       *[1] El disco 2 da dos pasos. Antes de cada uno, el disco 1 va al poste que el 2 no necesita.
        [2] El disco 3 solo necesita un paso. Luego cruza el 2, mientras el 1 va y viene.
        [7] Solo hay un camino hacia delante, así que nunca vuelvas atrás. Verás todas las posiciones posibles con tres discos.
    }
trick-oneWay =
    { $number ->
       *[1] El disco 2 da un paso. El disco 1 espera a la derecha y luego da la vuelta por la izquierda.
        [2] El disco 2 necesita dos pasos. Antes de cada uno, el disco 1 avanza al poste que el 2 no necesita.
        [5] El disco 3 da un paso. El disco 2 da dos pasos para apartarse, y dos más para volver junto a él.
    }

nudge-scattered =
    { $number ->
       *[4] Los tres discos de la derecha parecen listos. ¿Lo están?
        [6] ¿Hace falta mover el disco más grande?
    }
nudge-patterns =
    { $number ->
       *[3] El disco 4 necesita el centro vacío. ¿Dónde pueden esperar los otros tres?
        [4] ¿Cuál es el disco más grande que debe moverse?
    }
nudge-longWay =
    { $number ->
       *[3] ¿Necesita una parada el disco 4 esta vez? Piensa en los dos caminos antes de empezar.
        [4] ¿Debe el disco 4 ir directo a la izquierda? Mira qué poste se vacía más rápido.
        [5] Los dos caminos parecen buenos para el disco 4. Prueba el que no tomaste.
        [6] El disco 6 no necesita moverse. ¿Podría el 5 descansar sobre él?
        [7] ¿En cuántas jugadas puedes vaciar el poste derecho?
        [8] El centro está vacío, pero ¿es el mejor lugar para el disco 5?
        [9] Con una parada, cinco discos deben moverse como una torre entera. ¿Vale la pena aquí?
        [10] ¿Dónde terminará el disco 5? ¿Podría llegar en una jugada?
    }
nudge-twins =
    { $number ->
       *[3] Los dos discos grandes intercambian sus postes. ¿Cuál debería apartarse?
        [4] El 2 claro ya está en su poste. Pero ¿qué tiene debajo?
        [5] Una pareja cambia de orden al moverse. ¿Cómo puede la grande mantener su orden?
        [6] El poste derecho está vacío. ¿Qué disco podría usarlo antes de que se llene?
        [7] La pareja 2 debe esperar un rato a la izquierda. ¿Cuál de los dos debería estar debajo?
        [8] La pareja 2 debe esperar a la derecha. ¿En qué orden?
        [9] El 3 oscuro podría ir directo a la meta. ¿Hay otro poste que puedas dejarle libre más rápido?
        [10] Prueba a mover la pareja 2 una vez más al principio. ¿Qué cambia al final?
        [11] La pareja grande debe mantener su orden. ¿Dónde podría parar por el camino?
        [12] Un disco grande debe esperar a la derecha. ¿Dónde deben estar entonces todos los pequeños?
    }
nudge-fourthPeg =
    { $number ->
       *[3] Primero hay que vaciar la meta. ¿Qué discos pueden compartir poste?
        [4] ¿Cuántos discos conviene apartar antes de mover el resto?
        [5] ¿Deben ir los cuatro discos pequeños al mismo poste?
        [6] Prueba a apartar otra cantidad de discos.
        [7] ¿Hay que ordenar los discos para que cruce el 7?
        [8] ¿Hace falta mover los tres discos pequeños al principio?
        [9] Los tres discos pequeños no tienen que seguir juntos. ¿Adónde podrían subirse?
        [10] Ahora hay tres postes auxiliares. ¿Cómo repartirías siete discos entre ellos?
    }
nudge-magnets =
    { $number ->
       *[3] El poste derecho está vacío. ¿Qué disco podría aprovecharlo?
        [4] El disco 2 debe esperar en el centro. ¿Con qué cara arriba?
        [5] Habrá que voltear el disco 2. ¿Es más fácil antes o después de mover el 3?
        [6] El disco 3 solo necesita una jugada. ¿Dónde debería esperar el 2, y con qué cara arriba?
        [7] El disco 2 empieza con el positivo arriba y debe terminar con el negativo arriba. ¿Con cuántas jugadas se logra?
        [8] Mover la torre lleva tiempo. ¿Cuántas veces hace falta moverla?
        [9] El disco 3 debe esperar en el centro. Por el camino más rápido, ¿llega con la cara correcta arriba?
        [10] El disco 3 puede ir enseguida a la derecha. ¿Qué le deja libre al disco 4?
        [11] ¿Con qué cara arriba sería más fácil posarse sobre el disco 4?
        [12] El disco 3 debe terminar con el negativo arriba. ¿Cuántas jugadas necesita para eso?
    }
nudge-neighbours =
    { $number ->
       *[7] Nunca deshagas la jugada que acabas de hacer. ¿Cuántas otras jugadas hay?
    }
nudge-oneWay =
    { $number ->
       *[5] El disco 3 solo necesita un paso. ¿Dónde deben esperar los otros dos?
    }
