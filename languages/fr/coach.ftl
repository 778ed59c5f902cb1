piece-moveRange =
    { $length ->
        [1] Coup { $first }
       *[other] Coups { $first } à { $last }
    }
piece-detours =
    { $detours ->
        [one] { $detours } détour
        [many] { $detours } de détours
       *[other] { $detours } détours
    }

review-title = Analyse
review-unsolved = { piece-moves } · non résolu
review-minimal = { piece-moves } · le minimum
review-wasteful = { piece-moves } · { $over } de trop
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
review-movesLeft = Coups restants
review-thinking = Temps de réflexion
review-chart = Coups restants selon les coups joués : de { $first } à { $last } en { piece-moves }, avec { piece-detours }.
review-mapPicture =
    { $detours ->
        [0] Une carte de toutes les positions. Ton chemin est l’un des plus courts.
       *[other] Une carte de toutes les positions. Ton chemin compte { piece-detours }, à retrouver sur cet écran.
    }
review-zoomIn = Agrandir
review-zoomOut = Réduire
review-detours = Détours
review-detour = Coup { $first }
review-cost = +{ piece-moves }
review-more = Voir plus ({ $hidden })
review-tryIt = Essayer d’ici
review-showMe = Montre-moi
review-perfect = Pas un coup de trop
review-perfectBody = Personne ne peut faire plus court.
review-soFar = Jusqu’ici, chaque coup est optimal.
review-slowest = Où est passé le temps
review-stretch = { piece-moveRange } · { $time }

leg-shortest = Plus court
leg-detour = Détour
leg-back = Retour

practice-title = Entraînement
practice-detail = Rien n’est enregistré
practice-ask = C’est ici que ça a dérapé. À toi de jouer.
practice-found = C’est le meilleur coup. Continue, ou quitte l’entraînement.
practice-missed = Annule ce coup.
practice-again = Réessayer

mistake-evenStart = { piece-count } est pair, donc le disque 1 va d’abord sur la tige { piece-ofSide }.
mistake-oddStart = { piece-count } est impair, donc le disque 1 va d’abord sur la tige { piece-ofSide }.
mistake-againstRound = Le disque 1 a tourné dans le mauvais sens. De la tige { piece-ofSide }, il va sur celle { piece-ofOtherSide }.
mistake-wrongBlock =
    { $disks ->
        [1] Le disque 1 se retrouve { piece-atSide }, mais doit être { piece-atOtherSide } pour libérer le disque 2.
       *[other] Les disques 1 à { $disks } iraient { piece-atSide } ; pour le { $larger }, il les faut { piece-atOtherSide }.
    }
mistake-longWayRound = Prends le long chemin : le disque { $disk } doit d’abord faire halte { piece-atSide }. Tu gagnes ainsi { piece-moves }.
mistake-instead = Le disque 1 va { piece-atSide }.
mistake-sameDiskTwice = Le disque { $disk } a bougé deux fois de suite.
mistake-otherWasDue = Le disque 1 ne gênait déjà plus.
mistake-smallestWasDue = Le disque 1 doit bouger d’abord.
mistake-longerWay = Cela demande plus de coups.

legend-title = La légende
legend-about = 64 disques d’or
legend-open = Voir les 64 disques
legend-field = Numéro du coup
legend-scrubber = Coups joués, doublés à chaque cran
legend-start = Le début
legend-priests = Les prêtres aujourd’hui
legend-end = La fin
legend-pace = À un coup par seconde
legend-noTime = pas une seconde
legend-ended = La tour se dresse à droite, et c’est la fin du monde.
legend-priestsAreHere = À l’œuvre depuis 1883, les prêtres en seraient ici.
legend-moved =
    { $disks ->
        [0] Aucun disque n’a encore bougé.
        [one] { $disks } des 64 disques a bougé.
        [many] { $disks } des 64 disques ont bougé.
       *[other] { $disks } des 64 disques ont bougé.
    }
legend-move = Disque { $disk }, de la tige { piece-ofSide } à celle { piece-ofOtherSide }.
legend-stack = { piece-disks } sur la tige { piece-ofSide }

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
numberFault-notADigit = « { $character } » n’a pas sa place dans un nombre entier.
