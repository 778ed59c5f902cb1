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
piece-minutes =
    { $minutes ->
        [one] { $minutes } minuto
        [many] { $minutes } de minutos
       *[other] { $minutes } minutos
    }
piece-needed =
    { $needed ->
        [one] { $needed } jugada
        [many] { $needed } de jugadas
       *[other] { $needed } jugadas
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
home-journeyDone = Completado
home-menu = Menú
players-change = Está jugando { $name }. Cambiar de jugador
players-playing = Está jugando { $name }.
players-unnamed = Jugador { $number }
custom-title = A medida
help-title = Cómo jugar
settings-title = Ajustes
home-offer = ¿Primera vez? Aprende en un minuto
home-declineOffer = Sin lección, gracias
home-play = Jugar
home-resume = Continuar
home-action = { $action }: { $mode }

rush-title = Sprint
rush-length = { piece-minutes }
rush-yourBest = Récord: { $best }
rush-unfinished = Carrera en pausa

journey-title = Viaje
journey-chapter =
    { $chapter ->
       *[method] El método
        [road] Rumbo a los ocho
        [scattered] Dispersos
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
        [guided] Con guía
        [watched] Con avisos
       *[alone] Sin ayuda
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
       *[1] El carrusel
        [2] Dos paradas
        [5] Vuelta completa
    }
lesson-title =
    { $lesson ->
       *[1] Las reglas
        [2] Bloques
        [3] El ritmo
        [4] Primero el grande
        [5] Recursión
    }

result-perfect = Perfecto
result-perfectTower =
    { $disks ->
        [3] Perfecto con 3
        [4] Perfecto con 4
        [5] Perfecto con 5
        [6] Perfecto con 6
        [7] Perfecto con 7
        [8] Perfecto con 8
        [9] Perfecto con 9
        [10] Perfecto con 10
       *[other] Perfecto
    }
result-firstPerfect = Tu primera torre perfecta de { piece-disks }, para tu estante.
result-solved = Resuelto
result-moves = Jugadas
result-minimum = Mínimo
result-time = Tiempo
result-again = Jugar otra vez
result-againShort = Repetir
result-review = Repasar

free-title = Juego libre
free-soFar =
    { $moves ->
        [one] { $moves } jugada hecha
        [many] { $moves } de jugadas hechas
       *[other] { $moves } jugadas hechas
    }
free-best = Tu récord: { piece-moves }, { $time }
free-noBest = Sin puntos ni prisa
free-hintCost = Sin récord
free-helped =
    { $help ->
        [solve] Usaste Resolver, así que no cuenta como récord personal.
       *[hint] Usaste una pista, así que no cuenta como récord personal.
    }
free-firstPerfect =
    { $disks ->
        [3] Tu primera torre perfecta de tres. Ya está en tu estante, en Récords.
        [8] Tu primera de ocho: la misma torre del juguete de 1883.
        [10] Tu primera de diez, y no hay torre más alta.
       *[other] Tu primera de este tamaño. Ya está en tu estante.
    }
free-firstBest = ¡Nuevo récord personal!
free-newBest = ¡Nuevo récord personal! Antes: { piece-moves }, { $time }.
free-standingBest = Tu récord es de { piece-moves }, { $time }.
free-more = Probar { piece-disks }

speed-split = Disco { $disk }
speed-gap = { $gap } s
speed-average = Promedio de { $rounds }
speed-best = Récord: { $time }
speed-newBest = Nuevo récord

race-against = Duelo contra { $name }
race-againstFriend = Duelo contra un amigo

campaign-title = Campaña
campaign-startOver = Empezar de cero
campaign-startOverTitle = ¿Empezar de cero?
campaign-startOverBody = Volverás del nivel { $level } al 1 y perderás { piece-points }.
campaign-startOverFirst = Empezarás de nuevo el nivel 1 sin pista, y podrás ganar las 3 estrellas.
campaign-restart = Reiniciar nivel
campaign-level = Nivel { $level }
campaign-inProgress = Nivel { $level } de { $levels } · { piece-points }
campaign-unplayed =
    { $levels ->
        [one] { $levels } nivel con puntos
        [many] { $levels } de niveles con puntos
       *[other] { $levels } niveles con puntos
    }
campaign-topScore = Récord: { $score }
campaign-score = Puntos
campaign-speedBonus = Rapidez +{ $bonus }
campaign-starsOf =
    { $most ->
        [one] { $stars } de { $most } estrella
        [many] { $stars } de { $most } de estrellas
       *[other] { $stars } de { $most } estrellas
    }
campaign-limit = { piece-stars } hasta { $moves }
campaign-noLimit = 1 estrella al terminar
campaign-hintCap = Máx. { piece-stars }
campaign-won = Nivel { $level } completado
campaign-played = { piece-moves } en { $time }.
campaign-fewest = El mínimo de jugadas.
campaign-fewestWithHint = El mínimo de jugadas. Sin pistas, serían 3 estrellas.
campaign-hintStays = La pista sigue contando después de Repetir.
campaign-againCost = Pierdes esto
campaign-nextStar = Para otra estrella había que terminar en { piece-needed }: { $moves } menos.
campaign-nextStarWithoutHint = Para otra estrella había que terminar sin pistas y en { piece-needed }: { $moves } menos.
campaign-starSum = { piece-stars } × { $starPoints }
campaign-bonus = Rapidez
campaign-levelScore = Nivel
campaign-total = Total
campaign-nextLevel = Siguiente nivel

finale-title = Campaña completada
finale-outOf = de { piece-points }
finale-lastLevel = Nivel { $level }: { piece-stars } × { $starPoints } + { $bonus } por rapidez.
finale-levels = Nivel a nivel
finale-level = Nivel
finale-stars = Estrellas
finale-moves = Jugadas
finale-time = Tiempo
finale-score = Puntos
finale-missedTop = Esta vez no alcanzó para el Top 5.

top-title = Top 5
top-stars = { piece-stars }
top-noName = Sin nombre
top-yourName = Tu nombre
top-saveName = Guardar
top-rename = Cambiar el nombre del resultado de { piece-points }

top-nameLimit =
    { $most ->
        [one] Un nombre tiene como máximo { $most } carácter.
        [many] Un nombre tiene como máximo { $most } de caracteres.
       *[other] Un nombre tiene como máximo { $most } caracteres.
    }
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
        [one] Racha de { $days } día: acaba en { $wait }
        [many] Racha de { $days } de días: acaba en { $wait }
       *[other] Racha de { $days } días: acaba en { $wait }
    }
daily-streak = Racha: { $current } · récord: { $best }
daily-atBest = Mínimo: { piece-moves }
daily-clearedIn = Superado en { piece-moves }
daily-clear = { $moves }/{ $minimum } jugadas · { $time } · { piece-hints }
daily-next = Próximo en { $wait }
daily-nextAt = Próximo en { $wait } ({ $time })
daily-nextTime = Próximo reto: { $time }
daily-isOpen = Ya salió el Diario { $day }
daily-practice = Práctica
daily-finish = Termina el Diario { $day }: aún cuenta
daily-practise = Practicar
daily-share = Compartir
daily-includesRestarts = El tiempo y las pistas incluyen los intentos antes de reiniciar.
daily-shared = Torre de Hanói · { $name }
daily-won = Diario { $day } superado
daily-notAClear = Viste la solución, así que no cuenta como superado.
daily-wasPractice = Fue una práctica. El resultado del día se mantiene: { $result }.
daily-perfect = Perfecto: el mínimo de jugadas y sin pistas.
daily-onTime = Lo lograste { piece-withHints }.
daily-late = Lo lograste { piece-withHints }. Un reto pasado no suma a la racha.
daily-revealTitle = ¿Mostrar la solución?
daily-revealBody = Este reto diario quedará marcado para siempre como «solución vista». Ya no podrás superarlo ni sumarlo a tu racha.
daily-reveal = Mostrar

twist-name = Especial { $day }
twist-named = Especial { $day }: { $kind }
twist-today = Especial de hoy: { $kind }
twist-ofThatDay = Especial de ese día: { $kind }
twist-won = ¡Especial { $day } resuelto!
twist-solvedIn = Especial resuelto en { piece-moves }
twist-revealBody = Este especial quedará marcado para siempre como «solución vista». Podrás jugarlo otra vez, pero no contará.
twist-meetTwins = Conoce a los gemelos
twist-meetMagnets = Conoce los imanes
twist-begin = ¡A jugar!
twist-title = Especial
twist-inCalendar = especial: { $state }

square-disk = Disco { $size }
square-pair = Pareja { $size }
square-clean = { $name }: sin fallos.
square-undo = { $name }: usaste Deshacer.
square-hint = { $name }: usaste una pista.
square-wasted =
    { $moves ->
        [one] { $name }: { $moves } jugada de más.
        [many] { $name }: { $moves } de jugadas de más.
       *[other] { $name }: { $moves } jugadas de más.
    }
square-firstTry = ¡Al primer intento!
square-about = Cada cuadrito muestra cómo llevaste un disco a su lugar.
square-cleanDisks = Discos sin fallos ni ayuda: { $clean } de { $all }
square-cleanPairs = Parejas sin fallos ni ayuda: { $clean } de { $all }

day-new = Sin jugar
day-begun = En curso
day-cleared = Superado
day-perfect = Perfecto
day-late = Tarde
day-solutionSeen = Solución vista

calendar-streak =
    { $current ->
        [0] Sin racha · récord: { $best }
        [one] { $current } día de racha · récord: { $best }
        [many] { $current } de días de racha · récord: { $best }
       *[other] { $current } días de racha · récord: { $best }
    }
calendar-noStreak = Supera el de hoy para empezar una racha
calendar-earlier = Mes anterior
calendar-later = Mes siguiente
calendar-day = { $date }, Diario { $day }: { $state }
calendar-puzzle = Reto
calendar-hints = Pistas
calendar-past = Un reto pasado no suma a la racha.
calendar-noReview = Una versión anterior del juego no guardó sus jugadas.

records-title = Récords
records-noScores = Termina los seis niveles de la campaña para entrar en el Top 5.
records-stars = Récord de estrellas
records-campaign = Top 5 de la campaña
records-shelf = Estante de torres
records-standing =
    { $perfect ->
        [0] Cada torre perfecta se gana un lugar en el estante
       *[other] Torres perfectas: { $perfect } de { $towers }
    }
records-perfectTower = { piece-disks }: torre perfecta, en { $time }
records-missingTower = { piece-disks }: aún sin torre perfecta
records-rounds =
    { $rounds ->
        [0] Aún sin terminar
       *[other] { piece-rounds }
    }
records-bestMoves = Tu récord
records-reviewBest = Repasar el récord
records-toShelve = Constrúyela con el mínimo de jugadas y sin ayuda para ponerla en el estante.
records-fromCampaign = Perfecta en { $time }, en la campaña.
records-fromJourney = Perfecta en { $time }, en el Viaje.
records-others = Otros retos
records-dayTotal = El resultado del día es { $time }, { piece-withHints }, porque incluye los intentos antes de reiniciar.
records-history = Historial
records-noHistory = Aquí aparecerá cada partida que termines.
records-helped =
    { $help ->
        [solve] con Resolver
       *[hint] con pista
    }
records-moves = { $moves }/{ $minimum } jugadas
records-pace = { $pace } por segundo
records-reviewOf = Repasar { $round }, { $date }

chart-measure = Medida
chart-trend =
    { $measure ->
       *[moves] Jugadas en { piece-rounds }: { $first } al principio, { $last } en la última.
        [time] Tiempo en { piece-rounds }: { $first } al principio, { $last } en la última.
        [pace] Jugadas por segundo en { piece-rounds }: { $first } al principio, { $last } en la última.
    }

measure-moves = Jugadas
measure-time = Tiempo
measure-pace = Jugadas/s
