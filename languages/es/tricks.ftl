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
        [2] El disco 2 oscuro espera a la derecha y va al centro el último. Una pareja debe separarse por el camino para mantener su orden.
        [3] El disco 2 oscuro se aparta a la derecha, y su gemelo ocupa su lugar. De la otra forma, la pareja pequeña queda al revés.
        [4] La pareja pequeña ocupa el poste vacío, y así el disco 2 oscuro puede esperar en el centro. Los gemelos pequeños se separan una vez para mantener su orden.
        [5] El disco 2 oscuro para en el centro, y así su gemelo llega primero a la meta. Una pareja se separa por el camino, y eso ahorra una jugada.
        [6] El disco 3 oscuro pasa enseguida a la derecha y se mueve otra vez después. Así la pareja 2 puede ir directa a la izquierda.
        [7] La pareja 2 para en el centro, de camino a la izquierda. Así el gemelo claro queda debajo, y ahí puede quedarse.
        [8] Junta los discos pequeños a la derecha. Así el disco 3 oscuro puede subirse a su gemelo, y los dos cruzan juntos.
        [9] Los gemelos grandes van juntos a la derecha, pasando por el centro. Así la torre pequeña solo se mueve dos veces. Son 17 jugadas en vez de 26.
        [10] El disco 3 claro pasa enseguida al centro, y su gemelo espera a la izquierda. Son 22 jugadas en vez de 32.
        [11] La pareja 2 va primero a la izquierda. Así hace cuatro viajes en total, y termina en el mismo orden en que empezó.
        [12] El disco 3 oscuro sale de la meta y se sube a su gemelo. Luego los dos vuelven juntos, con una parada en el centro.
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
        [4] El disco 2 va al centro pasando por la izquierda. Así espera con el negativo arriba, y una sola jugada lo deja sobre el disco 4.
        [5] Haz pronto la jugada extra del disco 2. Va al centro y luego a la derecha, antes de que se mueva el 3. Después llega en una jugada.
        [6] Primero, el disco 3 se sube al 4. Así llega a la derecha con el negativo arriba, y el disco 2 puede posarse en él en una jugada.
        [7] Juega como con una torre normal, con un solo cambio. El disco 2 llegaría al revés, así que hace una parada más.
        [8] El disco 4 pasa al centro, y así la torre pequeña solo se mueve una vez. Son 15 jugadas en vez de 30.
        [9] Junta los discos 1–{ "\u2060" }3 a la derecha. El disco 4 para en el centro y cruza cuando ya se han ido.
        [10] El disco 3 va al centro pasando por la derecha. Así espera con el positivo arriba, y una sola jugada lo deja sobre el disco 4.
        [11] El disco 4 va primero al centro. Tras su segunda jugada, tiene el positivo arriba. Así el disco 3 puede posarse en él en una jugada.
        [12] Es como la torre de tres discos, pero con uno más. El disco 4 va directo. El disco 3 llegaría al revés, así que hace una parada más.
    }
trick-neighbours =
    { $number ->
       *[1] El disco 2 da dos pasos. Antes de cada uno, el disco 1 se aparta de su camino.
        [2] El disco 3 solo necesita un paso. Luego cruza el 2, mientras el 1 va y viene.
        [7] Solo hay un camino hacia delante, así que nunca vuelvas atrás. Verás todas las posiciones posibles con tres discos.
    }
trick-oneWay =
    { $number ->
       *[1] El disco 2 da un paso. El disco 1 espera a la derecha y luego sigue las flechas, pasando por la izquierda.
        [2] El disco 2 necesita dos pasos. Antes de cada uno, el disco 1 avanza para dejarle paso.
        [5] El disco 3 da un paso. El disco 2 da dos pasos para apartarse, y dos más para subirse a él.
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
        [7] ¿En cuántas jugadas puedes vaciar el poste de la derecha?
        [8] El centro está vacío, pero ¿es el mejor lugar para el disco 5?
        [9] Con una parada, cinco discos deben moverse como una torre entera. ¿Vale la pena aquí?
        [10] ¿Dónde terminará el disco 5? ¿Podría llegar en una jugada?
    }
nudge-twins =
    { $number ->
       *[3] Los dos discos grandes intercambian sus postes. ¿Cuál debería apartarse?
        [4] ¿Quién necesita más el poste vacío? ¿Y los gemelos deben viajar siempre juntos?
        [5] Una pareja cambia de orden cuando viaja junta. ¿Podría un gemelo ir por otro camino?
        [6] El poste de la derecha está vacío. ¿Qué disco podría usarlo antes de que se llene?
        [7] La pareja 2 debe esperar un rato a la izquierda. ¿Cuál de los dos debería estar debajo?
        [8] Los gemelos grandes podrían juntarse en otro lugar antes de ir a la derecha.
        [9] Mover un disco grande es rápido, y mover la torre pequeña lleva tiempo. ¿Cuántos viajes le bastan a la torre?
        [10] ¿Hay alguna jugada que sea fácil ahora y difícil después?
        [11] Cuenta cuántas veces cambiará de orden la pareja 2. ¿Dónde es más fácil hacer un viaje más?
        [12] El disco 3 oscuro debe salir de la meta. ¿Tiene que esperar a solas?
    }
nudge-fourthPeg =
    { $number ->
       *[3] Primero hay que vaciar la meta. ¿Qué discos pueden compartir poste?
        [4] ¿Cuántos discos conviene apartar antes de mover el resto?
        [5] ¿Deben ir los cuatro discos pequeños al mismo poste?
        [6] Prueba a apartar otra cantidad de discos.
        [7] ¿Hay que ordenar los discos para que cruce el 7?
        [8] ¿Hace falta mover los tres discos pequeños al principio?
        [9] Los tres discos pequeños no tienen que seguir juntos. ¿A qué discos más grandes podrían subirse?
        [10] Ahora hay tres postes auxiliares. ¿Cómo repartirías siete discos entre ellos?
    }
nudge-magnets =
    { $number ->
       *[3] El poste de la derecha está vacío. ¿Qué disco podría aprovecharlo?
        [4] El disco 2 debe esperar en el centro. ¿Qué cara debe tener arriba para poder posarse sobre el disco 4?
        [5] Habrá que voltear el disco 2. ¿Es más fácil antes o después de mover el 3?
        [6] El disco 4 no necesita moverse nunca. ¿Podría ayudar de todos modos?
        [7] El disco 2 empieza con el positivo arriba y debe terminar con el negativo arriba. ¿Con cuántas jugadas se logra?
        [8] Mover la torre pequeña lleva tiempo. ¿De verdad hay que moverla dos veces?
        [9] El disco 3 puede ir enseguida a la derecha. ¿Qué le deja libre al disco 4?
        [10] El disco 3 debe esperar en el centro. Si toma el camino más rápido, ¿qué cara quedará arriba?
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
