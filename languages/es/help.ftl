cap-enter = Enter
cap-space = Espacio
cap-escape = Esc
cap-shift = Mayús+{ $key }
cap-control = Ctrl+{ $key }
cap-command = Cmd+{ $key }

keys-title = Teclas
keys-peg = Levantar de ese poste o soltar en él
keys-cursor = Mover el cursor
keys-atCursor = Levantar o soltar donde está el cursor
keys-undo = Deshacer
keys-redo = Rehacer
keys-hint = Pista
keys-solve = Resolver o dejar de resolver
keys-restart = Reiniciar
keys-escape = Devolver el disco o pausar
keys-readBoard = Leer el tablero en voz alta
keys-listKeys = Ver las teclas

help-goal = La meta
help-goalBody = Reconstruye la torre en el poste derecho. El central solo sirve para apartar discos.
help-fromHere = De aquí
help-toHere = Hasta aquí

help-rules = Las reglas
help-rulesMoving = Mueve un disco a la vez, siempre el de arriba de un poste. Puede ir a un poste vacío o sobre un disco más grande, nunca sobre uno más pequeño.
help-rulesUndo = No puedes perder. Deshacer anula una jugada y la descuenta, tantas veces como quieras.

help-controls = Controles
help-controlsBody = Toca un poste para levantar su disco de arriba y luego toca el poste de destino. También puedes arrastrarlo. Los aros verdes marcan los postes a los que puede ir.

help-tips = Consejos para empezar
help-tipsStart = Empieza con { piece-disks } y añade uno tras cada partida perfecta. El Viaje te lleva paso a paso.
help-tipsRhythm = Desde una torre completa, mueve el disco más pequeño un turno sí y otro no, haciéndolo circular siempre en el mismo sentido. En los demás turnos, solo hay una jugada que no lo toca.
help-tipsLost = ¿Te perdiste? Busca el disco más grande que esté fuera de su lugar y junta todos los más pequeños en el poste que no necesita.

help-bests = Los récords personales y el reloj
help-bestsBody = En el juego libre, cada reto tiene su récord personal: gana el menor número de jugadas y, si hay empate, el menor tiempo.
help-bestsHelp = Una partida con Pista o Resolver no marca récord, aunque deshagas las jugadas.
help-bestsSpeed = Desde la segunda partida de un reto, el resultado da tiempos parciales: cuándo llegaron a su lugar los discos más grandes, en comparación con tu récord. Más adelante verás los promedios de tus últimas 5 y 12 partidas sin ayuda, quitando la más rápida y la más lenta. Con Enter vuelves a jugarlo.
help-clock = El reloj arranca cuando levantas el primer disco o usas Pista o Resolver. Se detiene si pausas o sales del tablero. Deshacer no devuelve tiempo.

help-keeping = Salir y reiniciar
help-keepingRounds = Sal cuando quieras. Todas las partidas que hayas empezado te esperan.
help-keepingRestart = Reiniciar está en la pantalla de pausa y no pide confirmación. Si cambias de idea, pausa otra vez y recupera la partida anterior, antes de ganar la nueva. Tras dos reinicios, te espera la que tenga más jugadas.

help-scoring = Estrellas y puntos
help-scoringStars = En la campaña, con menos jugadas ganas más estrellas, y terminar siempre te da una. Una pista limita el nivel a { piece-stars }. En el resultado de un nivel, Repetir lo descarta para que lo intentes de nuevo.
help-scoringPoints = Cada nivel da puntos por sus estrellas, más un bono de rapidez que va bajando desde { $bonus }. Una campaña impecable vale { $most }.
help-scoringTop = Termina los seis niveles y tu total podrá entrar, con tu nombre, en el Top 5 de este dispositivo.
help-level = Nivel
help-disks = Discos
help-threeStars = Jugadas: 3 estrellas
help-twoStars = Jugadas: 2 estrellas
help-starPoints = Puntos por estrella
help-bonusEnds = Fin del bono

help-daily = El reto diario
help-dailyOpens =
    { $disks ->
        [one] { $disks } disco disperso, el mismo para todo el mundo. Cada día se abre un reto nuevo ({ $time }, hora local).
        [many] { $disks } de discos dispersos, los mismos para todo el mundo. Cada día se abre un reto nuevo ({ $time }, hora local).
       *[other] { $disks } discos dispersos, los mismos para todo el mundo. Cada día se abre un reto nuevo ({ $time }, hora local).
    }
help-dailyStreak = Tu resultado del día es el de la primera vez que lo terminas, con pistas o sin ellas. Si usas Resolver, renuncias a él. Para mantener una racha, abre cada reto en su día y termínalo antes de que cierre el siguiente. En el calendario están todos los días pasados.

help-toys = Gemelos e Imanes
help-toysTwins = Los gemelos van en parejas: un disco claro y uno oscuro de cada tamaño. El oscuro tiene líneas doradas. Un disco puede ir sobre su gemelo. Si la meta es una figura, el gemelo correcto debe quedar arriba.
help-toysMagnets = Un imán tiene una cara positiva roja (+) y una negativa azul (−). Se voltea cuando lo levantas. El positivo solo puede tocar el negativo, así que a veces un disco necesita una jugada más para poder posarse. En la meta da igual qué cara quede arriba.
help-toysWhere = Cada uno tiene su capítulo en el Viaje. Puedes crear tus propios retos en «A medida».

help-minimum = Por qué el mínimo es 2ⁿ − 1
help-minimumWhy = El disco más grande solo puede cruzar cuando todos los demás están en el poste auxiliar. Por eso mueves dos veces la torre más pequeña, con una jugada en medio.
help-minimumDoubles = Cada disco duplica la cuenta y suma uno: { $minimums }. Siempre es una potencia de dos menos uno.
help-aside = Apartar
help-across = Cruzar
help-onTop = Apilar

help-history = Historia y leyenda
help-historyLucas = El matemático Édouard Lucas lo puso a la venta en 1883 como un juguete de ocho discos, con la firma N. Claus de Siam, anagrama de Lucas d’Amiens. Hoy sirve para enseñar recursión, y en psicología se usa para estudiar cómo planificamos.
help-historyTale = Venía con una leyenda: en un templo de Benarés, unos monjes mueven los 64 discos de oro de la Torre de Brahma, y cuando terminen se acabará el mundo. A una por segundo, sus { $moves } jugadas duran unos { $billions } mil millones de años.
