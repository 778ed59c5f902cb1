piece-moveRange =
    { $length ->
        [1] Coup { $first }
       *[other] Coups { $first } à { $last }
    }
piece-detours =
    { $detours ->
        [one] { $detours } erreur
        [many] { $detours } d’erreurs
       *[other] { $detours } erreurs
    }

review-title = Analyse
review-unsolved = { piece-moves } · non résolu
review-minimal = { piece-moves } · le moins possible
review-wasteful = { piece-moves } · { $over } en trop
review-copyMoves = Copier les coups
review-show = Afficher
review-board = Plateau
review-map = Carte
review-scrubber = Coups joués
review-play = Lecture
review-pause = Pause
review-previous = Coup précédent
review-next = Coup suivant
review-start = Le départ
review-move = { $number }. Disque { $disk } { piece-place }
review-toGo = encore { $moves }
review-took = en { $time }
review-movesLeft = Coups jusqu’au but
review-thinking = Temps de réflexion
review-chart = Ce graphique montre les coups qui restent après chaque coup. Il va de { $first } à { $last } en { piece-moves }, avec { piece-detours }.
review-mapPicture =
    { $detours ->
        [0] Une carte de toutes les positions. Tu as pris le chemin le plus court.
       *[other] Une carte de toutes les positions. Tu as fait { piece-detours }. La liste est sur cet écran.
    }
review-zoomIn = Agrandir
review-zoomOut = Réduire
review-detours = Erreurs
review-detour = Au coup { $first }
review-cost = +{ piece-moves }
review-more = Voir plus ({ $hidden })
review-tryIt = Essayer d’ici
review-showMe = Montre-moi
review-perfect = Aucun coup en trop !
review-perfectBody = Personne ne peut le faire en moins de coups.
review-soFar = Tu n’as fait aucune erreur jusqu’ici.
review-slowest = Tes coups les plus lents
review-stretch = { piece-moveRange } · { $time }

leg-shortest = Chemin le plus court
leg-detour = Erreur
leg-back = Bien reparti

practice-title = Entraînement
practice-detail = Cette partie ne compte pas
practice-ask = Tu as fait une erreur ici. Peux-tu trouver un meilleur coup ?
practice-found = C’est le meilleur coup ! Continue, ou quitte l’entraînement.
practice-missed = Appuie sur « Annuler » et réessaie.
practice-again = Réessayer

mistake-start = Avec { piece-disks }, mets d’abord le plus petit { piece-atSide }.
mistake-againstRound = Le plus petit disque s’est trompé de sens. Prends-le { piece-atSide } et mets-le { piece-atOtherSide }.
mistake-wrongBlock =
    { $disks ->
        [1] Le disque 1 gênerait { piece-atSide }. Mets-le { piece-atOtherSide }, pour libérer le disque 2.
       *[other] Cela mène les disques 1 à { $disks } { piece-atSide }. Pour libérer le disque { $larger }, amène-les { piece-atOtherSide }.
    }
mistake-longWayRound = Prends le long chemin. Arrête d’abord le disque { $disk } { piece-atSide }. Tu gagnes ainsi { piece-moves }.
mistake-instead = Mets le disque 1 { piece-atSide }.
mistake-sameDiskTwice = Le disque { $disk } a bougé deux fois de suite.
mistake-otherWasDue = Le disque 1 ne gênait déjà plus.
mistake-smallestWasDue = Le disque 1 doit bouger d’abord.
mistake-longerWay = Il y a un chemin plus court.

legend-title = La légende
legend-about = Des prêtres déplacent 64 disques d’or
legend-open = Voir les 64 disques
legend-field = Numéro du coup
legend-scrubber = Coups joués. Chaque cran les double.
legend-start = Le début
legend-priests = Les prêtres aujourd’hui
legend-end = La fin
legend-pace = Temps écoulé, à un coup par seconde
legend-noTime = pas une seconde
legend-ended = La tour est finie, et c’est donc la fin du monde.
legend-priestsAreHere = Si les prêtres avaient commencé en 1883, ils n’en seraient que là aujourd’hui.
legend-moved =
    { $disks ->
        [0] Aucun disque n’a encore bougé.
        [one] { $disks } des 64 disques a bougé.
        [many] { $disks } des 64 disques ont bougé.
       *[other] { $disks } des 64 disques ont bougé.
    }
legend-move = Le disque { $disk } va de la tige { piece-ofSide } à celle { piece-ofOtherSide }.
legend-stack = { piece-disks } { piece-atSide }

span-years =
    { $count ->
        [one] { $count } an
        [many] { $count } d’années
       *[other] { $count } ans
    }
span-days =
    { $count ->
        [one] { $count } jour
        [many] { $count } de jours
       *[other] { $count } jours
    }
span-hours =
    { $count ->
        [one] { $count } heure
        [many] { $count } d’heures
       *[other] { $count } heures
    }
span-minutes =
    { $count ->
        [one] { $count } minute
        [many] { $count } de minutes
       *[other] { $count } minutes
    }
span-seconds =
    { $count ->
        [one] { $count } seconde
        [many] { $count } de secondes
       *[other] { $count } secondes
    }

numberFault-empty = Saisis le numéro d’un coup.
numberFault-tooLarge = Le dernier coup porte le numéro { $most }.
numberFault-notADigit = Écris un nombre entier, sans « { $character } ».
