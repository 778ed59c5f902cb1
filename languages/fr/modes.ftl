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
home-journeyAbout = Leçons et casse-têtes à astuce
home-journeyDone = Tu as tout fini !
home-menu = Menu
players-change = C’est { $name } qui joue. Changer de joueur
players-playing = C’est { $name } qui joue.
players-unnamed = Joueur { $number }
custom-title = Perso
help-title = Aide
settings-title = Réglages
home-offer = Apprends à jouer · 1 minute
home-play = Jouer
home-resume = Reprendre
home-action = { $action } : { $mode }

rush-title = Sprint
rush-unfinished = Une partie de Sprint t’attend

journey-title = Parcours
journey-chapter =
    { $chapter ->
       *[method] La méthode
        [road] Objectif huit
        [scattered] Mélanges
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
        [guided] Avec flèches
        [watched] Avec un coach
       *[alone] En solo
    }
journey-tower = { piece-disks }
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
       *[1] En route !
        [2] Deux arrêts
        [5] La grande boucle
    }
lesson-title =
    { $lesson ->
       *[1] Les règles
        [2] Les petites tours
        [3] Le rythme
        [4] Disques mélangés
        [5] Récursivité
    }

result-perfect = Parfait !
result-perfectTower = Parfait avec { piece-disks } !
result-firstPerfect = Tu maîtrises la tour de { piece-disks } !
result-solved = Résolu !
result-moves = Coups
result-minimum = Au mieux
result-time = Temps
result-again = Rejouer
result-againShort = Réessayer
result-review = Analyse

free-title = Jeu libre
free-soFar = Déjà { piece-moves }
free-best = Ton record : { piece-moves } en { $time }
free-noBest = Choisis le nombre de disques
free-hintCost = Une partie avec indice ne donne pas de record.
free-helped =
    { $help ->
        [solve] Voilà comment on fait. À toi d’essayer ! Une partie avec « Résoudre » ne donne pas de record.
       *[hint] Bravo ! Pour faire un record, réussis sans indice.
    }
free-firstPerfect =
    { $disks ->
        [8] Tu maîtrises 8 disques ! La toute première tour de Hanoï en avait 8 aussi.
        [10] Tu maîtrises la plus haute tour !
       *[other] Tu maîtrises cette tour ! Va la voir dans « Records ».
    }
free-firstBest = C’est ton record pour l’instant !
free-newBest = Nouveau record ! L’ancien était de { piece-moves } en { $time }.
free-standingBest = Ton record est de { piece-moves } en { $time }.
free-more = Essayer { piece-disks }

speed-split = Disque { $disk } à sa place
speed-gap = { $gap } s
speed-average = Moyenne des { $rounds } dernières
speed-best = Record { $time }
speed-newBest = Nouveau record !

race-against = Duel contre { $name }
race-againstFriend = Duel contre un ami

campaign-title = Campagne
campaign-startOver = Tout refaire
campaign-startOverTitle = Tout refaire ?
campaign-startOverBody = Tu vas revenir du niveau { $level } au niveau 1, et perdre { piece-points }.
campaign-startOverFirst = Tu vas recommencer le niveau 1. Ton indice est oublié. Tu peux donc gagner les 3 étoiles.
campaign-restart = Recommencer le niveau
campaign-level = Niveau { $level }
campaign-inProgress = Niveau { $level } sur { $levels } · { piece-points }
campaign-unplayed = Gagne des étoiles en { $levels } niveaux
campaign-topScore = Meilleur score : { $score }
campaign-score = Score
campaign-speedBonus = Bonus vitesse +{ $bonus }
campaign-starsOf = { piece-stars } sur { $most }
campaign-limit = { piece-moves } ou moins : { piece-stars }
campaign-noLimit = Finis pour 1 étoile
campaign-hintTitle = Tu veux un indice ?
campaign-hintCap = Après un indice, tu ne peux pas gagner plus de { piece-stars } à ce niveau, même si tu réessaies.
campaign-hintYes = Voir l’indice
campaign-won = Niveau { $level } terminé !
campaign-played = Tu as joué { piece-moves } en { $time }.
campaign-fewest = Personne ne peut le faire en moins de coups !
campaign-hintStays = Tu as utilisé un indice. Ce niveau ne peut donc pas donner plus de { piece-stars }.
campaign-nextStar =
    { $stars ->
        [3] Réussis en { piece-moves } pour gagner 3 étoiles.
       *[other] Réussis en { piece-moves } ou moins pour gagner { piece-stars }.
    }
campaign-starSum = { piece-stars } × { $starPoints }
campaign-bonus = Vitesse
campaign-levelScore = Ce niveau
campaign-total = Score
campaign-nextLevel = Niveau suivant

finale-title = Campagne terminée !
finale-outOf = sur { piece-points }
finale-lastLevel = Niveau { $level } : { piece-stars } × { $starPoints } + { $bonus } pour la vitesse.
finale-levels = Niveau par niveau
finale-level = Niveau
finale-stars = Étoiles
finale-moves = Coups
finale-time = Temps
finale-score = Score
finale-missedTop = Bien joué ! Réessaie pour entrer dans le Top 5.

top-title = Top 5
top-stars = { piece-stars }
top-noName = Sans nom
top-yourName = Ton nom
top-saveName = Valider
top-rename = Changer le nom du score de { piece-points }

top-nameLimit = Un nom ne peut pas dépasser { $most } caractères.
top-nameCut = Le reste de ce nom n’est pas enregistré.

daily-title = Défi du jour
daily-name = Défi { $day }
daily-archive = Calendrier
daily-streakDays = Série de { piece-days }
daily-atRisk = Encore { $wait } pour garder ta série de { piece-days }
daily-streak = Jours de suite : { $current } · ton record : { $best }
daily-atBest = Possible en { piece-moves }
daily-clearedIn = Résolu en { piece-moves }
daily-clear = { piece-moves } (au mieux : { $minimum }) · { $time } · { piece-hints }
daily-next = Nouveau défi dans { $wait }
daily-nextAt = Le prochain dans { $wait }, à { $time }
daily-nextTime = Nouveau défi à { $time }
daily-isOpen = Le défi { $day } est prêt
daily-practice = Entraînement
daily-finish = Finis le défi { $day } pour ta série
daily-practise = Rejouer
daily-share = Partager
daily-includesRestarts = Le temps et les indices de tes essais d’avant comptent aussi.
daily-shared = Tours de Hanoï · { $name }
daily-won = Défi { $day } résolu !
daily-notAClear = Tu as vu la solution, donc ce défi ne compte pas.
daily-wasPractice = Bon entraînement ! C’est ton premier résultat qui compte : { $result }.
daily-perfect = Parfait ! Tu as joué le moins de coups possible, sans indice.
daily-onTime = Bravo ! Tu as réussi { piece-withHints }.
daily-late = Bravo ! Tu as réussi { piece-withHints }. Seul le défi d’aujourd’hui compte pour ta série.
daily-revealTitle = Montrer la solution ?
daily-revealBody = Si tu vois la solution, ce défi ne sera jamais marqué comme résolu. Il ne comptera pas pour ta série.
daily-reveal = Montrer

twist-name = Mystère { $day }
twist-named = Mystère { $day } : { $kind }
twist-today = Mystère du jour : { $kind }
twist-ofThatDay = Mystère de ce jour-là : { $kind }
twist-won = Mystère { $day } résolu !
twist-solvedIn = Mystère résolu en { piece-moves }
twist-revealBody = Si tu vois la solution, ce mystère ne sera jamais marqué comme résolu. Tu pourras quand même y jouer.
twist-meetTwins = Voici les jumeaux
twist-meetMagnets = Voici les aimants
twist-begin = C’est parti
twist-title = Mystère
twist-inCalendar = mystère : { $state }

square-disk = Disque { $size }
square-pair = Paire { $size }
square-clean = { $name } : aucune erreur.
square-undo = { $name } : tu as utilisé « Annuler ».
square-hint = { $name } : tu as utilisé un indice.
square-wasted =
    { $moves ->
        [one] { $name } : { $moves } coup en trop.
        [many] { $name } : { $moves } de coups en trop.
       *[other] { $name } : { $moves } coups en trop.
    }
square-firstTry = Au premier essai !
square-about = Chaque carré est un disque. Une coche veut dire aucune erreur. Un nombre avec un + compte les coups en trop.
square-cleanDisks = Disques sans erreur ni aide : { $clean } sur { $all }
square-cleanPairs = Paires sans erreur ni aide : { $clean } sur { $all }

day-new = Pas joué
day-begun = Commencé
day-cleared = Résolu
day-perfect = Parfait
day-late = Résolu en retard
day-solutionSeen = Solution vue

calendar-streak =
    { $current ->
        [0] Pas de série en ce moment · ton record : { $best }
        [one] { $current } jour de suite · ton record : { $best }
        [many] { $current } de jours de suite · ton record : { $best }
       *[other] { $current } jours de suite · ton record : { $best }
    }
calendar-noStreak = Résous le défi du jour pour commencer une série
calendar-earlier = Mois précédent
calendar-later = Mois suivant
calendar-day = { $date }, défi { $day } : { $state }
calendar-puzzle = Casse-tête
calendar-hints = Indices
calendar-past = Seul le défi d’aujourd’hui compte pour ta série.
calendar-noReview = Tu l’as résolu dans une ancienne version, qui n’enregistrait pas les coups.

records-title = Records
records-noScores = Termine les six niveaux de la campagne pour obtenir ton premier score.
records-stars = Records d’étoiles
records-campaign = Top 5 de la campagne
records-shelf = Tes tours parfaites
records-standing =
    { $perfect ->
        [0] Résous une tour avec le moins de coups possible pour la maîtriser
       *[other] Tu en maîtrises { $perfect } sur { $towers }
    }
records-perfectTower = { piece-disks } : tour parfaite, en { $time }
records-missingTower = { piece-disks } : pas encore parfait
records-rounds =
    { $rounds ->
        [0] Pas encore résolu
        [one] { $rounds } partie
        [many] { $rounds } de parties
       *[other] { $rounds } parties
    }
records-bestMoves = Ton record
records-reviewBest = Analyser ton record
records-toShelve = Pour maîtriser cette tour, résous-la sans aide, avec le moins de coups possible.
records-elsewhere = Tu as fait une partie parfaite en { $time } ({ $game }).
records-others = Autres casse-têtes
records-dayTotal = Tes essais d’avant comptent aussi. Le résultat du jour est de { $time }, { piece-withHints }.
records-history = Historique
records-noHistory = Chaque partie que tu finis apparaîtra ici.
records-helped =
    { $help ->
        [solve] avec « Résoudre »
       *[hint] avec indice
    }
records-moves = { piece-moves } (au mieux : { $minimum })
records-pace = Coups par seconde : { $pace }
records-reviewOf = Analyser : { $round }, { $date }

chart-measure = Ce que montre le graphique
chart-trend =
    { $measure ->
       *[moves] Tes coups sur { $rounds } parties. La première en a pris { $first }, et la dernière { $last }.
        [time] Ton temps sur { $rounds } parties. La première a duré { $first }, et la dernière { $last }.
        [pace] Tes coups par seconde sur { $rounds } parties. La première en avait { $first }, et la dernière { $last }.
    }

measure-moves = Coups
measure-time = Temps
measure-pace = Coups/s
