players-title = Jugadores
players-who = ¿Quién juega?
players-inSettings = Para cambiar un nombre o quitar a un jugador, abre Ajustes.
players-add = Añadir jugador
players-addYes = Añadir
players-newName = Nombre de la nueva persona
players-firstName = Nombre del primer jugador (opcional)
players-firstKeeps = El primer jugador conserva las partidas jugadas hasta ahora.
players-edit = Nombre y color
players-name = Nombre
players-colour = Color
players-remove = Quitar a { $name }
players-removeTitle = ¿Quitar a { $name }?
players-removeBody = Esto borra { $things }. También se borran sus estrellas, su racha y sus mejores tiempos. No se puede deshacer.
players-removeExport = Para guardar una copia, primero pulsa Exportar.
players-removeNothing = { $name } todavía no tiene partidas. No se perderá nada.
players-removeYes = Quitar
players-removed = { $name } ya no está en la lista.

playerFault-full =
    { $most ->
        [one] Un dispositivo puede tener como máximo { $most } jugador. Primero quita a alguien.
        [many] Un dispositivo puede tener como máximo { $most } de jugadores. Primero quita a alguien.
       *[other] Un dispositivo puede tener como máximo { $most } jugadores. Primero quita a alguien.
    }
playerFault-noName = Escribe un nombre para el jugador.
playerFault-nameTooLong =
    { $most ->
        [one] Un nombre puede tener como máximo { $most } carácter. Hazlo más corto.
        [many] Un nombre puede tener como máximo { $most } de caracteres. Hazlo más corto.
       *[other] Un nombre puede tener como máximo { $most } caracteres. Hazlo más corto.
    }
playerFault-nameTaken = Alguien ya tiene ese nombre. Añádele una letra o un número.
playerFault-notSaving = No se quitó a nadie, porque ahora mismo no se pueden modificar las partidas guardadas.

colour-pink = Rosa
colour-blue = Azul
colour-green = Verde
colour-orange = Naranja
colour-purple = Morado
colour-turquoise = Turquesa
colour-yellow = Amarillo
colour-red = Rojo
colour-lightBlue = Azul claro
colour-lime = Verde lima
colour-brown = Marrón
colour-grey = Gris

count-stop = No contar la partida
count-resume = Volver a contarla
count-stopOf = No contarla: { $round }, { $date }
count-resumeOf = Volver a contarla: { $round }, { $date }
count-stopBest = No contar este récord
count-resumeBest = Volver a contar ese récord
count-notCounted = No cuenta
count-leftOut = Esta partida no cuenta para tus récords ni tus promedios.
count-restored = Esta partida vuelve a contar.
