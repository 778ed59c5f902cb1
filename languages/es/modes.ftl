piece-points =
    { $points ->
        [one] { $points } punto
        [many] { $points } de puntos
       *[other] { $points } puntos
    }
piece-stars =
    { $stars ->
        [one] { $stars } estrella
        [many] { $stars } de estrellas
       *[other] { $stars } estrellas
    }
piece-hints =
    { $hints ->
        [0] sin pistas
        [one] { $hints } pista
        [many] { $hints } de pistas
       *[other] { $hints } pistas
    }
piece-withHints =
    { $hints ->
        [0] sin pistas
        [one] con { $hints } pista
        [many] con { $hints } de pistas
       *[other] con { $hints } pistas
    }
piece-rounds =
    { $rounds ->
        [one] { $rounds } partida
        [many] { $rounds } de partidas
       *[other] { $rounds } partidas
    }

common-back = Atrás
common-home = Inicio
common-close = Cerrar
common-cancel = Cancelar
common-copied = Copiado
common-copyFailed = No se pudo copiar
common-working = Un momento…
common-newer = Recientes
common-older = Antiguas
common-page = { $page } de { $pages }
common-stars = { $stars } de 3 estrellas
common-disks = Discos
common-moreDisks = Un disco más
common-fewerDisks = Un disco menos

join-sentences = { $first } { $second }
join-items = { $first }, { $second }
join-clauses = { $first }; { $second }

time-seconds = { $seconds } s
time-minutes = { $minutes } min
time-hours = { $hours } h { $minutes } min

home-title = Torre de Hanói
home-nextStep = Sigue: { $step }
home-journeyAbout = Lecciones y retos con truco
home-journeyDone = ¡Lo terminaste!
home-menu = Menú
players-change = Está jugando { $name }. Cambiar de jugador
players-playing = Está jugando { $name }.
players-unnamed = Jugador { $number }
custom-title = A medida
help-title = Cómo jugar
settings-title = Ajustes
home-offer = Aprende a jugar · 1 minuto
home-play = Jugar
home-resume = Continuar
home-action = { $action }: { $mode }

rush-title = Sprint
rush-unfinished = Te espera una partida de Sprint

journey-title = Viaje
journey-chapter =
    { $chapter ->
       *[method] El método
        [road] Rumbo a los ocho
        [scattered] Mezclados
        [patterns] Figuras
        [longWay] El camino largo
        [neighbours] Vecinos
        [oneWay] Sentido único
        [fourthPeg] El cuarto poste
        [twins] Gemelos
        [magnets] Imanes
        [recursion] Recursión
    }
journey-help =
    { $help ->
        [guided] Con flechas
        [watched] Con entrenador
       *[alone] Por tu cuenta
    }
journey-tower = { piece-disks }
journey-towerStep = { journey-tower } · { journey-help }
journey-puzzleStep = { journey-chapter } { $number }
name-scattered =
    { $number ->
       *[1] ¡Abran paso!
        [2] Vía libre
        [4] Tan cerca
        [6] Con ventaja
    }
name-patterns =
    { $number ->
       *[1] A sus anchas
        [2] Ida y vuelta
        [3] La mudanza
        [4] El espejo
    }
name-longWay =
    { $number ->
       *[1] A un ladito
        [2] Tú primero
        [3] Todo recto
        [4] Un paso atrás
        [5] Por poco
        [6] A lomos del gigante
        [7] Por un pelo
        [8] La tentación
        [9] Pulso firme
        [10] El gran paseo
    }
name-twins =
    { $number ->
       *[1] Tal para cual
        [2] El trueque
        [3] Juego de las sillas
        [4] Buenos modales
        [5] Tal como estaba
        [6] La cebra
        [7] Día y noche
        [8] A medio camino
        [9] De excursión
        [10] Mientras puedas
        [11] La escalera
        [12] Vuelvo por ti
    }
name-fourthPeg =
    { $number ->
       *[1] Uno por poste
        [2] Lugar reservado
        [3] Dos y dos
        [4] Mitad y mitad
        [5] Hazme un hueco
        [6] Los tres de arriba
        [7] El cierre
        [8] Ya apartados
        [9] Todos revueltos
        [10] ¡Choca esos cinco!
    }
name-magnets =
    { $number ->
       *[1] Polos opuestos
        [2] Salida en falso
        [3] El trampolín
        [4] Listo y a la espera
        [5] Justo a tiempo
        [6] Un pasito
        [7] La torre de imanes
        [8] ¡Fuera de en medio!
        [9] El relevo
        [10] Lento pero seguro
        [11] Ya casi
        [12] El gran imán
    }
name-neighbours =
    { $number ->
       *[1] Aquí al lado
        [2] El vaivén
        [7] La gran gira
    }
name-oneWay =
    { $number ->
       *[1] ¡En marcha!
        [2] Dos paradas
        [5] Vuelta completa
    }
lesson-title =
    { $lesson ->
       *[1] Las reglas
        [2] Torres pequeñas
        [3] El ritmo
        [4] Discos mezclados
        [5] Recursión
    }

result-perfect = ¡Perfecto!
result-perfectTower = ¡Perfecto con { piece-disks }!
result-firstPerfect = ¡Ya dominas la torre de { piece-disks }!
result-solved = ¡Resuelto!
result-moves = Jugadas
result-minimum = Mínimo posible
result-time = Tiempo
result-again = Jugar otra vez
result-againShort = Reintentar
result-review = Repasar

free-title = Juego libre
free-soFar =
    { $moves ->
        [one] { $moves } jugada hecha
        [many] { $moves } de jugadas hechas
       *[other] { $moves } jugadas hechas
    }
free-best = Tu récord: { piece-moves } en { $time }
free-noBest = Elige cuántos discos
free-hintCost = Las partidas con pistas no cuentan para los récords.
free-helped =
    { $help ->
        [solve] Así se hace. ¡Ahora prueba tú! Las partidas con Resolver no cuentan para los récords.
       *[hint] ¡Muy bien! Para lograr un récord, resuélvelo sin pistas.
    }
free-firstPerfect =
    { $disks ->
        [8] ¡Ya dominas los 8 discos! La primera Torre de Hanói también tenía 8.
        [10] ¡Ya dominas la torre más alta!
       *[other] ¡Ya dominas esta torre! Mírala en Récords.
    }
free-firstBest = ¡Es tu mejor partida hasta ahora!
free-newBest = ¡Nuevo récord! El anterior era de { piece-moves } en { $time }.
free-standingBest = Tu récord es de { piece-moves } en { $time }.
free-more = Probar { piece-disks }

speed-split = Disco { $disk } en su lugar
speed-gap = { $gap } s
speed-average = Promedio (últimas { $rounds })
speed-best = Récord: { $time }
speed-newBest = ¡Nuevo récord!

race-against = Duelo contra { $name }
race-againstFriend = Duelo contra un amigo

campaign-title = Campaña
campaign-startOver = Empezar de cero
campaign-startOverTitle = ¿Empezar de cero?
campaign-startOverBody = Volverás del nivel { $level } al nivel 1, y perderás { piece-points }.
campaign-startOverFirst = Empezarás otra vez el nivel 1. Tu pista ya no contará, así que podrás ganar las 3 estrellas.
campaign-restart = Reiniciar nivel
campaign-level = Nivel { $level }
campaign-inProgress = Nivel { $level } de { $levels } · { piece-points }
campaign-unplayed = Gana estrellas en { $levels } niveles
campaign-topScore = Récord: { $score }
campaign-score = Puntos
campaign-speedBonus = Por rapidez +{ $bonus }
campaign-starsOf =
    { $most ->
        [one] { $stars } de { $most } estrella
        [many] { $stars } de { $most } de estrellas
       *[other] { $stars } de { $most } estrellas
    }
campaign-limit = Hasta { piece-moves } para { piece-stars }
campaign-noLimit = Termina y gana 1 estrella
campaign-hintTitle = ¿Usar una pista?
campaign-hintCap = Después de una pista, solo puedes ganar hasta { piece-stars } en este nivel, aunque lo intentes otra vez.
campaign-hintYes = Ver la pista
campaign-won = ¡Nivel { $level } completado!
campaign-played = Hiciste { piece-moves } en { $time }.
campaign-fewest = ¡Nadie puede hacerlo con menos jugadas!
campaign-hintStays = Usaste una pista, así que en este nivel puedes ganar hasta { piece-stars }.
campaign-nextStar =
    { $stars ->
        [3] Resuélvelo en { piece-moves } para ganar 3 estrellas.
       *[other] Resuélvelo en { piece-moves } o menos para ganar { piece-stars }.
    }
campaign-starSum = { piece-stars } × { $starPoints }
campaign-bonus = Rapidez
campaign-levelScore = Este nivel
campaign-total = Puntos
campaign-nextLevel = Siguiente nivel

finale-title = ¡Campaña completada!
finale-outOf = de { piece-points }
finale-lastLevel = Nivel { $level }: { piece-stars } × { $starPoints } + { $bonus } por rapidez.
finale-levels = Nivel a nivel
finale-level = Nivel
finale-stars = Estrellas
finale-moves = Jugadas
finale-time = Tiempo
finale-score = Puntos
finale-missedTop = ¡Bien jugado! Prueba otra vez para entrar en el Top 5.

top-title = Top 5
top-stars = { piece-stars }
top-noName = Sin nombre
top-yourName = Tu nombre
top-saveName = Guardar
top-rename = Cambiar el nombre del resultado de { piece-points }

top-nameLimit = Un nombre puede tener hasta { $most } caracteres.
top-nameCut = El resto de este nombre no se guarda.

daily-title = Reto diario
daily-name = Diario { $day }
daily-archive = Calendario
daily-streakDays =
    { $days ->
        [one] Racha de { $days } día
        [many] Racha de { $days } de días
       *[other] Racha de { $days } días
    }
daily-atRisk =
    { $days ->
        [one] Tienes { $wait } para salvar tu racha de { $days } día
        [many] Tienes { $wait } para salvar tu racha de { $days } de días
       *[other] Tienes { $wait } para salvar tu racha de { $days } días
    }
daily-streak = Días seguidos: { $current } · tu récord: { $best }
daily-atBest = Se puede resolver en { piece-moves }
daily-clearedIn = Resuelto en { piece-moves }
daily-clear = { piece-moves } (bastan { $minimum }) · { $time } · { piece-hints }
daily-next = Nuevo reto en { $wait }
daily-nextAt = El próximo, en { $wait } ({ $time })
daily-nextTime = Nuevo reto: { $time }
daily-isOpen = El Diario { $day } está listo
daily-practice = Práctica
daily-finish = Termina el Diario { $day } para tu racha
daily-practise = Jugar otra vez
daily-share = Compartir
daily-includesRestarts = El tiempo y las pistas de tus intentos anteriores también cuentan.
daily-shared = Torre de Hanói · { $name }
daily-won = ¡Diario { $day } resuelto!
daily-notAClear = Viste la solución, así que este reto no cuenta.
daily-wasPractice = ¡Buena práctica! El resultado que cuenta es el primero: { $result }.
daily-perfect = ¡Perfecto! Usaste el menor número de jugadas, y sin pistas.
daily-onTime = ¡Muy bien! Lo resolviste { piece-withHints }.
daily-late = ¡Muy bien! Lo resolviste { piece-withHints }. Solo el reto de hoy suma a tu racha.
daily-revealTitle = ¿Mostrar la solución?
daily-revealBody = Si ves la solución, este reto diario nunca contará como resuelto. No sumará a tu racha.
daily-reveal = Mostrar

twist-name = Especial { $day }
twist-named = Especial { $day }: { $kind }
twist-today = Especial de hoy: { $kind }
twist-ofThatDay = Especial de ese día: { $kind }
twist-won = ¡Especial { $day } resuelto!
twist-solvedIn = Especial resuelto en { piece-moves }
twist-revealBody = Si ves la solución, este especial nunca contará como resuelto. Podrás jugarlo de todos modos.
twist-meetTwins = Conoce a los gemelos
twist-meetMagnets = Conoce los imanes
twist-begin = ¡A jugar!
twist-title = Especial
twist-inCalendar = especial: { $state }

square-disk = Disco { $size }
square-pair = Pareja { $size }
square-clean = { $name }: sin errores.
square-undo = { $name }: usaste Deshacer.
square-hint = { $name }: usaste una pista.
square-wasted =
    { $moves ->
        [one] { $name }: { $moves } jugada de más.
        [many] { $name }: { $moves } de jugadas de más.
       *[other] { $name }: { $moves } jugadas de más.
    }
square-firstTry = ¡Al primer intento!
square-about = Cada cuadrito es un disco. Si tiene una marca, no hubo errores. Un número con + cuenta las jugadas de más.
square-cleanDisks = Discos sin errores ni ayuda: { $clean } de { $all }
square-cleanPairs = Parejas sin errores ni ayuda: { $clean } de { $all }

day-new = Sin jugar
day-begun = Empezado
day-cleared = Resuelto
day-perfect = Perfecto
day-late = Resuelto tarde
day-solutionSeen = Solución vista

calendar-streak =
    { $current ->
        [0] Ahora no tienes racha · tu récord: { $best }
        [one] Racha de { $current } día · tu récord: { $best }
        [many] { $current } de días seguidos · tu récord: { $best }
       *[other] { $current } días seguidos · tu récord: { $best }
    }
calendar-noStreak = Resuelve el reto de hoy para empezar una racha
calendar-earlier = Mes anterior
calendar-later = Mes siguiente
calendar-day = { $date }, Diario { $day }: { $state }
calendar-puzzle = Reto
calendar-hints = Pistas
calendar-past = Solo el reto de hoy suma a tu racha.
calendar-noReview = Lo resolviste en una versión anterior, que no guardaba las jugadas.

records-title = Récords
records-noScores = Termina los seis niveles de la campaña para lograr tu primera puntuación.
records-stars = Récord de estrellas
records-campaign = Top 5 de la campaña
records-shelf = Tus torres perfectas
records-standing =
    { $perfect ->
        [0] Resuelve una torre con el menor número de jugadas para dominarla
       *[other] Ya dominas { $perfect } de { $towers }
    }
records-perfectTower = { piece-disks }: torre perfecta, en { $time }
records-missingTower = { piece-disks }: aún no es perfecta
records-rounds =
    { $rounds ->
        [0] Aún sin resolver
       *[other] { piece-rounds }
    }
records-bestMoves = Tu récord
records-reviewBest = Repasar tu récord
records-toShelve = Para dominar esta torre, resuélvela sin ayuda y con el menor número de jugadas.
records-elsewhere = La resolviste a la perfección en { $time } ({ $game }).
records-others = Otros retos
records-dayTotal = Contando tus intentos anteriores, el resultado del día es { $time }, { piece-withHints }.
records-history = Historial
records-noHistory = Aquí aparecerán todas las partidas que termines.
records-helped =
    { $help ->
        [solve] con Resolver
       *[hint] con pista
    }
records-moves = { piece-moves } (bastan { $minimum })
records-pace = { $pace } jugadas por segundo
records-reviewOf = Repasar { $round }, { $date }

chart-measure = Qué muestra el gráfico
chart-trend =
    { $measure ->
       *[moves] Tus jugadas en { piece-rounds }. En la primera hiciste { $first }, y en la última, { $last }.
        [time] Tu tiempo en { piece-rounds }. En la primera tardaste { $first }, y en la última, { $last }.
        [pace] Tus jugadas por segundo en { piece-rounds }. En la primera hiciste { $first }, y en la última, { $last }.
    }

measure-moves = Jugadas
measure-time = Tiempo
measure-pace = Jugadas/s
