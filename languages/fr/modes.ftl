piece-points =
    { $points ->
        [one] { $points } point
        [many] { $points } de points
       *[other] { $points } points
    }
piece-stars =
    { $stars ->
        [one] { $stars } étoile
        [many] { $stars } d’étoiles
       *[other] { $stars } étoiles
    }
piece-count =
    { $disks ->
        [1] Un
        [2] Deux
        [3] Trois
        [4] Quatre
        [5] Cinq
        [6] Six
        [7] Sept
        [8] Huit
        [9] Neuf
       *[10] Dix
    }
piece-hints =
    { $hints ->
        [0] sans indice
        [one] { $hints } indice
        [many] { $hints } d’indices
       *[other] { $hints } indices
    }
piece-withHints =
    { $hints ->
        [0] sans indice
        [one] avec { $hints } indice
        [many] avec { $hints } d’indices
       *[other] avec { $hints } indices
    }
piece-days =
    { $days ->
        [one] { $days } jour
        [many] { $days } de jours
       *[other] { $days } jours
    }

common-back = Retour
common-home = Accueil
common-close = Fermer
common-cancel = Annuler
common-copied = Copié
common-copyFailed = Copie impossible
common-working = Un instant…
common-newer = Récentes
common-older = Anciennes
common-page = { $page } sur { $pages }
common-stars = { piece-stars } sur 3
common-disks = Disques
common-moreDisks = Un disque de plus
common-fewerDisks = Un disque de moins

join-sentences = { $first } { $second }
join-items = { $first }, { $second }
join-clauses = { $first } ; { $second }

time-seconds = { $seconds } s
time-minutes = { $minutes } min
time-hours = { $hours } h { $minutes } min

home-title = Tours de Hanoï
home-nextStep = Ensuite : { $step }
home-journeyDone = Tout est fini
home-menu = Menu
players-change = C’est { $name } qui joue. Changer de joueur
players-playing = C’est { $name } qui joue.
players-unnamed = Joueur { $number }
custom-title = Sur mesure
help-title = Aide
settings-title = Réglages
home-offer = Tu débutes ? Leçon d’une minute
home-declineOffer = Pas de leçon, merci
home-play = Jouer
home-resume = Reprendre
home-action = { $action } : { $mode }

piece-minutes =
    { $minutes ->
        [one] { $minutes } minute
        [many] { $minutes } de minutes
       *[other] { $minutes } minutes
    }
rush-title = Sprint
rush-length = { piece-minutes }
rush-yourBest = Record { $best }
rush-unfinished = Course en pause

journey-title = Parcours
journey-chapter =
    { $chapter ->
       *[method] La méthode
        [road] Objectif huit
        [scattered] En vrac
        [patterns] Modèles
        [longWay] Le long chemin
        [neighbours] Voisines
        [oneWay] Sens unique
        [fourthPeg] Quatrième tige
        [twins] Jumeaux
        [magnets] Aimants
        [recursion] Récursivité
    }
journey-help =
    { $help ->
        [guided] Guidé
        [watched] Assisté
       *[alone] En solo
    }
journey-tower = { piece-count } disques
journey-towerStep = { journey-tower } · { journey-help }
journey-puzzleStep = { journey-chapter } { $number }
name-scattered =
    { $number ->
       *[1] Laissez passer
        [2] La voie est libre
        [4] Si près du but
        [6] Un peu d’avance
    }
name-patterns =
    { $number ->
       *[1] Chacun son coin
        [2] Aller-retour
        [3] On déménage
        [4] Le miroir
    }
name-longWay =
    { $number ->
       *[1] Un pas de côté
        [2] Après toi
        [3] Tout droit
        [4] Un pas en arrière
        [5] De justesse
        [6] Le dos du géant
        [7] À un cheveu
        [8] La tentation
        [9] Garde le cap
        [10] La belle balade
    }
name-twins =
    { $number ->
       *[1] Les deux font la paire
        [2] On échange ?
        [3] Chaises musicales
        [4] La politesse
        [5] Comme avant
        [6] Le zèbre
        [7] Jour et nuit
        [8] À mi-chemin
        [9] En balade
        [10] Profites-en !
        [11] L’escalier
        [12] Je viens te chercher
    }
name-fourthPeg =
    { $number ->
       *[1] Chacun sa tige
        [2] Place de parking
        [3] Deux par deux
        [4] Moitié-moitié
        [5] Poussez-vous !
        [6] Les trois du haut
        [7] Fermeture éclair
        [8] Déjà garés
        [9] Méli-mélo
        [10] Tope là !
    }
name-magnets =
    { $number ->
       *[1] Les contraires
        [2] Faux départ
        [3] Le tremplin
        [4] Fin prêt
        [5] Pile à l’heure
        [6] Un petit pas
        [7] La tour aimantée
        [8] Pousse-toi !
        [9] Le relais
        [10] Tout doux
        [11] Presque arrivé
        [12] Le grand aimant
    }
name-neighbours =
    { $number ->
       *[1] La porte à côté
        [2] Va-et-vient
        [7] Le grand voyage
    }
name-oneWay =
    { $number ->
       *[1] Le manège
        [2] Deux arrêts
        [5] La grande boucle
    }
lesson-title =
    { $lesson ->
       *[1] Les règles
        [2] Les blocs
        [3] Le rythme
        [4] Le plus grand
        [5] Récursivité
    }

result-perfect = Parfait
result-perfectTower =
    { $disks ->
        [3] Un trois parfait
        [4] Un quatre parfait
        [5] Un cinq parfait
        [6] Un six parfait
        [7] Un sept parfait
        [8] Un huit parfait
        [9] Un neuf parfait
        [10] Un dix parfait
       *[other] Parfait
    }
result-firstPerfect = Ta première tour parfaite de { piece-disks }, pour ton étagère.
result-solved = Résolu
result-moves = Coups
result-minimum = Minimum
result-time = Temps
result-again = Rejouer
result-againShort = Rejouer
result-review = Analyse

free-title = Jeu libre
free-soFar = Déjà { piece-moves }
free-best = Ton record : { piece-moves }, { $time }
free-noBest = Sans score, à ton rythme
free-hintCost = Sans record
free-helped =
    { $help ->
        [solve] Tu as utilisé « Résoudre » : cela ne compte pas comme record.
       *[hint] Tu as utilisé un indice : cela ne compte pas comme record.
    }
free-firstPerfect =
    { $disks ->
        [3] Une première ! Cette tour rejoint ton étagère, dans Records.
        [8] Une première, et c’est la tour même du jeu de 1883 !
        [10] Une première, et il n’y a pas de tour plus haute !
       *[other] Une première ! Cette tour rejoint ton étagère.
    }
free-firstBest = Nouveau record.
free-newBest = Nouveau record. L’ancien : { piece-moves }, { $time }.
free-standingBest = Ton record : { piece-moves }, { $time }.
free-more = Essayer { piece-disks }

speed-split = Disque { $disk } placé
speed-gap = { $gap } s
speed-average = Moyenne sur { $rounds }
speed-best = Record { $time }
speed-newBest = Nouveau record

race-against = Duel contre { $name }
race-againstFriend = Duel contre un ami

campaign-title = Campagne
campaign-startOver = Tout refaire
campaign-startOverTitle = Tout refaire ?
campaign-startOverBody = Tu repasses du niveau { $level } au niveau 1 et tu perds { piece-points }.
campaign-startOverFirst = Tu reprends le niveau 1 sans indice, et tu peux gagner les 3 étoiles.
campaign-restart = Recommencer le niveau
campaign-level = Niveau { $level }
campaign-inProgress = Niveau { $level } sur { $levels } · { piece-points }
campaign-unplayed = { $levels } niveaux, avec score
campaign-topScore = Meilleur score : { $score }
campaign-score = Score
campaign-speedBonus = Vitesse +{ $bonus }
campaign-starsOf = { piece-stars } sur { $most }
campaign-limit = { piece-stars } jusqu’à { $moves }
campaign-noLimit = 1 étoile à l’arrivée
campaign-hintCap = { piece-stars } max.
campaign-won = Niveau { $level } terminé
campaign-played = { piece-moves } en { $time }.
campaign-fewest = Le moins de coups possible.
campaign-fewestWithHint = Le moins de coups possible. Sans indice, cela vaut 3 étoiles.
campaign-hintStays = L’indice compte encore après « Rejouer ».
campaign-againCost = Résultat perdu
campaign-nextStar = L’étoile suivante demandait { $needed } coups, soit { $moves } de moins.
campaign-nextStarWithoutHint = L’étoile suivante demandait { $needed } coups ({ $moves } de moins), sans indice.
campaign-starSum = { piece-stars } × { $starPoints }
campaign-bonus = Vitesse
campaign-levelScore = Niveau
campaign-total = Total
campaign-nextLevel = Niveau suivant

finale-title = Campagne terminée
finale-outOf = sur { piece-points }
finale-lastLevel = Niveau { $level } : { piece-stars } × { $starPoints } + { $bonus } pour la vitesse.
finale-levels = Niveau par niveau
finale-level = Niveau
finale-stars = Étoiles
finale-moves = Coups
finale-time = Temps
finale-score = Score
finale-missedTop = Pas tout à fait assez pour le Top 5, cette fois.

top-title = Top 5
top-stars = { piece-stars }
top-noName = Sans nom
top-yourName = Ton nom
top-saveName = Valider
top-rename = Changer le nom du score de { piece-points }

top-nameLimit = Un nom compte au plus { $most } caractères.
top-nameCut = Le reste de ce nom n’est pas enregistré.

daily-title = Défi du jour
daily-name = Défi { $day }
daily-archive = Calendrier
daily-streakDays = Série de { piece-days }
daily-atRisk = Série de { piece-days } : fin dans { $wait }
daily-streak = Série { $current } · record { $best }
daily-atBest = { piece-moves } au mieux
daily-clearedIn = Réussi en { piece-moves }
daily-clear = { $moves }/{ $minimum } coups · { $time } · { piece-hints }
daily-next = Prochain dans { $wait }
daily-nextAt = Prochain dans { $wait }, à { $time }
daily-nextTime = Prochain défi à { $time }
daily-isOpen = Le défi { $day } est ouvert
daily-practice = Entraînement
daily-finish = Finis le défi { $day } : il compte encore
daily-practise = S’entraîner
daily-share = Partager
daily-includesRestarts = Le temps et les indices incluent les essais précédents.
daily-shared = Tours de Hanoï · { $name }
daily-won = Défi { $day } réussi
daily-notAClear = Tu as vu la solution : ce défi ne compte pas comme réussi.
daily-wasPractice = C’était un entraînement. Le résultat du jour reste le même : { $result }.
daily-perfect = Parfait : le moins de coups possible, sans indice.
daily-onTime = Réussi { piece-withHints }.
daily-late = Réussi { piece-withHints }. Un défi passé ne prolonge pas la série.
daily-revealTitle = Montrer la solution ?
daily-revealBody = Ce défi sera marqué « solution vue » pour de bon. Il ne pourra plus être réussi ni prolonger ta série.
daily-reveal = Montrer

twist-name = Mystère { $day }
twist-named = Mystère { $day } : { $kind }
twist-today = Mystère du jour : { $kind }
twist-ofThatDay = Mystère de ce jour-là : { $kind }
twist-won = Mystère { $day } résolu !
twist-solvedIn = Mystère résolu en { piece-moves }
twist-revealBody = Ce mystère sera marqué « solution vue » pour de bon. Tu pourras le rejouer, mais il ne comptera pas.
twist-meetTwins = Voici les jumeaux
twist-meetMagnets = Voici les aimants
twist-begin = C’est parti
twist-title = Mystère
twist-inCalendar = mystère : { $state }

square-disk = Disque { $size }
square-pair = Paire { $size }
square-clean = { $name } : aucun faux pas.
square-undo = { $name } : tu as utilisé « Annuler ».
square-hint = { $name } : tu as utilisé un indice.
square-wasted =
    { $moves ->
        [one] { $name } : { $moves } coup en trop.
        [many] { $name } : { $moves } de coups en trop.
       *[other] { $name } : { $moves } coups en trop.
    }
square-firstTry = Au premier essai !
square-about = Chaque carré montre comment tu as mis un disque à sa place.
square-cleanDisks = Disques sans faux pas ni aide : { $clean } sur { $all }
square-cleanPairs = Paires sans faux pas ni aide : { $clean } sur { $all }

day-new = Pas joué
day-begun = En cours
day-cleared = Réussi
day-perfect = Parfait
day-late = Tardif
day-solutionSeen = Solution vue

calendar-streak =
    { $current ->
        [0] Aucune série en cours · record { $best }
        [one] Série de { $current } jour · record { $best }
        [many] Série de { $current } de jours · record { $best }
       *[other] Série de { $current } jours · record { $best }
    }
calendar-noStreak = Réussis le défi du jour pour lancer une série
calendar-earlier = Mois précédent
calendar-later = Mois suivant
calendar-day = { $date }, défi { $day } : { $state }
calendar-puzzle = Casse-tête
calendar-hints = Indices
calendar-past = Un défi passé ne prolonge pas la série.
calendar-noReview = Une ancienne version du jeu n’a pas conservé ses coups.

records-title = Records
records-noScores = Termine les six niveaux de la campagne pour entrer dans le Top 5.
records-stars = Records d’étoiles
records-campaign = Top 5 de la campagne
records-shelf = Étagère des tours
records-standing =
    { $perfect ->
        [0] Expose ici tes tours parfaites
        [one] { $perfect } tour parfaite sur { $towers }
        [many] { $perfect } de tours parfaites sur { $towers }
       *[other] { $perfect } tours parfaites sur { $towers }
    }
records-perfectTower = { piece-disks } : tour parfaite, en { $time }
records-missingTower = { piece-disks } : pas encore de tour parfaite
records-rounds =
    { $rounds ->
        [0] Pas encore terminé
        [one] { $rounds } partie
        [many] { $rounds } de parties
       *[other] { $rounds } parties
    }
records-bestMoves = Ton record
records-reviewBest = Analyser le record
records-toShelve = Construis cette tour avec le minimum de coups, sans aide, pour la mettre sur l’étagère.
records-fromCampaign = Tour parfaite en { $time }, dans la campagne.
records-fromJourney = Tour parfaite en { $time }, dans le Parcours.
records-others = Autres casse-têtes
records-dayTotal = Le résultat du jour est de { $time } { piece-withHints }, car il inclut les essais précédents.
records-history = Historique
records-noHistory = Chaque partie que tu termines apparaît ici.
records-helped =
    { $help ->
        [solve] avec « Résoudre »
       *[hint] avec indice
    }
records-moves = { $moves }/{ $minimum } coups
records-pace = { $pace } par seconde
records-reviewOf = Analyser : { $round }, { $date }

chart-measure = Mesure
chart-trend =
    { $measure ->
       *[moves] Coups sur { $rounds } parties : { $first } à la première, { $last } à la dernière.
        [time] Temps sur { $rounds } parties : { $first } à la première, { $last } à la dernière.
        [pace] Coups par seconde sur { $rounds } parties : { $first } à la première, { $last } à la dernière.
    }

measure-moves = Coups
measure-time = Temps
measure-pace = Coups/s
