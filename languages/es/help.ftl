cap-enter = Enter
cap-space = Espacio
cap-escape = Esc
cap-shift = Mayús+{ $key }
cap-control = Ctrl+{ $key }
cap-command = Cmd+{ $key }

keys-title = Teclas
keys-peg = Levantar un disco de ese poste, o soltarlo ahí
keys-cursor = Elegir un poste
keys-atCursor = Levantar o soltar un disco en el poste elegido
keys-undo = Deshacer
keys-redo = Rehacer
keys-hint = Pista
keys-solve = Resolver o dejar de resolver
keys-restart = Reiniciar
keys-escape = Devolver el disco o pausar
keys-readBoard = Leer el tablero en voz alta
keys-listKeys = Ver las teclas

help-goal = La meta
help-goalBody = Lleva toda la torre al poste de la derecha. Usa el poste del centro para dejar discos por el camino.
help-fromHere = De aquí
help-toHere = Hasta aquí

help-rules = Las reglas
help-rulesMoving = Mueve un solo disco cada vez: el de arriba de un poste. Ponlo en un poste vacío o sobre un disco más grande. Nunca lo pongas sobre uno más pequeño.
help-rulesUndo = No puedes perder. Pulsa Deshacer para volver una jugada atrás, todas las veces que quieras. Una jugada que deshaces no cuenta.

help-controls = Controles
help-controlsBody = Toca un poste para levantar su disco de arriba. Luego toca el poste donde quieres ponerlo. También puedes arrastrarlo. Los aros verdes muestran adónde puede ir.

help-tips = Consejos para empezar
help-tipsStart = Empieza con { piece-disks }. Cuando lo logres con el menor número de jugadas, añade un disco. El Viaje te enseña paso a paso.
help-tipsRhythm = Mueve el disco más pequeño, luego otro disco, y luego otra vez el más pequeño. Mueve el más pequeño siempre en el mismo sentido. Cuando le toca a otro disco, solo uno se puede mover.
help-tipsLost = ¿Te perdiste? Busca el disco más grande que no está en su lugar. Quita de su camino todos los más pequeños. Júntalos en un solo poste.

help-bests = Tu récord y el reloj
help-bestsBody = El juego libre recuerda tu mejor partida de cada reto. Gana la que tiene menos jugadas. Si hay empate, gana la más rápida.
help-bestsHelp = Las partidas con Pista o Resolver no cuentan para los récords, aunque uses Deshacer.
help-bestsSpeed = Repite un reto para comparar con tu récord cuándo llegan a su lugar los discos más grandes. También verás el promedio de tus últimas 5 y 12 partidas sin ayuda. Los promedios dejan fuera la más rápida y la más lenta. En un resultado, pulsa Enter para jugar otra vez.
help-clock = El reloj arranca cuando levantas el primer disco, o cuando pulsas Pista o Resolver. Se para cuando pausas o sales. Deshacer no te devuelve el tiempo.

help-keeping = Salir y reiniciar
help-keepingRounds = Sal cuando quieras. Todas las partidas que empezaste te esperan.
help-keepingRestart = Para empezar de nuevo, pulsa Pausa y luego Reiniciar. Si cambias de idea, pulsa Pausa otra vez y vuelve a tu partida anterior. Te espera hasta que ganes la nueva. Si reinicias dos veces, te espera la partida con más jugadas.

help-scoring = Estrellas y puntos
help-scoringStars = En la campaña, ganas una estrella por terminar un nivel. Usa menos jugadas para ganar más estrellas. Después de una pista, solo puedes ganar hasta { piece-stars }. Si pulsas Reintentar, tu nuevo resultado reemplaza al anterior.
help-scoringPoints = Cada estrella te da puntos. También ganas un premio por rapidez, que empieza en { $bonus } y baja con el tiempo. Una campaña perfecta vale { $most } puntos.
help-scoringTop = Termina los seis niveles e intenta entrar en el Top 5 de este dispositivo.
help-level = Nivel
help-disks = Discos
help-threeStars = Jugadas: 3 estrellas
help-twoStars = Jugadas: 2 estrellas
help-starPoints = Puntos por estrella
help-bonusEnds = El premio dura

help-daily = El reto diario
help-dailyOpens = Cada día hay un reto nuevo con { piece-disks } mezclados. Es el mismo para todo el mundo. Llega cuando tu reloj marca { $time }.
help-dailyStreak = Tu resultado del día es el de la primera vez que terminas. Puedes usar pistas, pero no Resolver. Tu racha es el número de días seguidos que resuelves el reto. Empieza cada reto en su día. Luego tienes un día más para terminarlo. En el calendario puedes jugar los días pasados.

help-toys = Gemelos e Imanes
help-toysTwins = Los gemelos van en parejas: un disco claro y uno oscuro de cada tamaño. El oscuro tiene líneas doradas. Un disco puede ir sobre su gemelo. Si la meta es una figura, el gemelo correcto debe quedar arriba.
help-toysMagnets = Un imán tiene una cara positiva roja (+) y una negativa azul (−). Se voltea cuando lo levantas. El positivo solo puede tocar el negativo, así que a veces un disco necesita una jugada más para poder posarse. En la meta da igual qué cara quede arriba.
help-toysWhere = Cada uno tiene su capítulo en el Viaje. Puedes crear tus propios retos en «A medida».

help-minimum = Por qué hacen falta 2ⁿ − 1 jugadas
help-minimumWhy = El disco más grande solo puede moverse cuando todos los demás están en el poste auxiliar. Por eso mueves la torre pequeña, luego el disco más grande, y luego otra vez la torre pequeña.
help-minimumDoubles = Con cada disco nuevo, las jugadas son el doble más una: { $minimums }. Cada uno de estos números es una potencia de dos, menos uno.
help-aside = Mueve la torre pequeña
help-across = Mueve el disco grande
help-onTop = Pon la torre encima

help-history = Historia y leyenda
help-historyLucas = El matemático Édouard Lucas vendió este juguete en 1883, con ocho discos. Lo firmó como N. Claus de Siam, que tiene las mismas letras que Lucas d’Amiens. Hoy se usa en programación para aprender la recursión. En psicología sirve para estudiar cómo hacemos planes.
help-historyTale = El juguete venía con una leyenda. En un templo de Benarés, unos monjes mueven los 64 discos de oro de la Torre de Brahma. Cuando terminen, se acabará el mundo. Necesitan { $moves } jugadas. A una jugada por segundo, tardarán unos { $billions } mil millones de años.
