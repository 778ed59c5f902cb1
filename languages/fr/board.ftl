piece-ofSide =
    { $side ->
        [left] de gauche
        [middle] du milieu
       *[right] de droite
    }
piece-ofOtherSide =
    { $otherSide ->
        [left] de gauche
        [middle] du milieu
       *[right] de droite
    }
piece-atSide =
    { $side ->
        [left] à gauche
        [middle] au milieu
       *[right] à droite
    }
piece-atOtherSide =
    { $otherSide ->
        [left] à gauche
        [middle] au milieu
       *[right] à droite
    }
piece-peg =
    { $side ->
        [left] la tige de gauche
        [middle] la tige du milieu
        [right] la tige de droite
       *[numbered] la tige { $peg }
    }
piece-otherPeg =
    { $otherSide ->
        [left] la tige de gauche
        [middle] la tige du milieu
        [right] la tige de droite
       *[numbered] la tige { $otherPeg }
    }
piece-place =
    { $side ->
        [left] à gauche
        [middle] au milieu
        [right] à droite
       *[numbered] sur la tige { $peg }
    }
piece-otherPlace =
    { $otherSide ->
        [left] à gauche
        [middle] au milieu
        [right] à droite
       *[numbered] sur la tige { $otherPeg }
    }
piece-pegHeading =
    { $side ->
        [left] Tige de gauche
        [middle] Tige du milieu
        [right] Tige de droite
       *[numbered] Tige { $peg }
    }
piece-goal =
    { $goals ->
        [1] { piece-peg }
        [2] { piece-peg } ou { piece-otherPeg }
       *[other] l’une des tiges marquées comme but
    }
piece-stack =
    { $count ->
        [0] vide
        [one] disque { $disks }
        [many] disques { $disks } en partant du haut
       *[other] disques { $disks } en partant du haut
    }
piece-thoseDisks =
    { $count ->
        [one] disque { $disks }
        [many] disques { $disks }
       *[other] disques { $disks }
    }
piece-moves =
    { $moves ->
        [one] { $moves } coup
        [many] { $moves } de coups
       *[other] { $moves } coups
    }
piece-disks =
    { $disks ->
        [one] { $disks } disque
        [many] { $disks } de disques
       *[other] { $disks } disques
    }

disk-light = { $size } (clair)
disk-dark = { $size } (foncé)
disk-plusUp = { $size } (face plus en haut)
disk-minusUp = { $size } (face moins en haut)

board-name = Plateau
board-goal = But
board-goalEitherUp = But : peu importe la face
board-goalLabel = { $peg } · BUT
board-peg = { piece-pegHeading } : { piece-stack }
board-goalPeg = { piece-pegHeading }, le but : { piece-stack }
board-readPeg = { piece-pegHeading } : { piece-stack }.

puzzle-disks = { piece-disks }
puzzle-pegs =
    { $pegs ->
        [one] { $pegs } tige
        [many] { $pegs } de tiges
       *[other] { $pegs } tiges
    }
puzzle-cyclic = cyclique
puzzle-adjacent = adjacent
puzzle-twins = Jumeaux
puzzle-magnets = Aimants
puzzle-custom = sur mesure

illegal-emptyPeg =
    { $side ->
        [left] La tige de gauche est vide.
        [middle] La tige du milieu est vide.
        [right] La tige de droite est vide.
       *[numbered] La tige { $peg } est vide.
    }
illegal-tooBig = Le disque { $disk } est trop grand pour aller sur le disque { $onto }.
illegal-notNext = Sens unique : de { piece-peg }, on ne va que sur { piece-otherPeg }.
illegal-notNeighbour = Un disque ne peut aller que sur une tige voisine.
illegal-twoPlus = Deux faces plus se repoussent. Essaie une autre tige.
illegal-twoMinus = Deux faces moins se repoussent. Essaie une autre tige.
illegal-samePeg = Le disque revient sur sa tige de départ.
illegal-noSuchPeg = Il n’y a que { puzzle-pegs }.

play-moves = Coups
play-ofMinimum = pour un minimum de
play-time = Temps
play-tools = Outils
play-undo = Annuler
play-redo = Rétablir
play-hint = Indice
play-solve = Résoudre
play-stop = Stop
play-step = Avancer
play-stepMove = Coup
play-stepCall = Appel
play-speed = Vitesse de résolution
play-speedName =
    { $speed ->
        [0] Lent
        [1] Posé
        [2] Vif
        [3] Rapide
       *[4] À fond
    }
play-pause = Pause
play-why = Pourquoi
play-whyNext = Et puis ?
play-whyDone = Compris
play-stepLimit =
    { $most ->
        [one] Cette partie a atteint la limite de { $most } action.
        [many] Cette partie a atteint la limite de { $most } d’actions.
       *[other] Cette partie a atteint la limite de { $most } actions.
    }
play-wrongPeg = La tour est complète, mais elle doit aller sur { piece-goal }.
play-wrongOrder = Presque ! Le disque { $size } et son jumeau doivent échanger leurs places.
play-canBringBack = C’est reparti. Mets en pause pour récupérer ta partie précédente.
play-broughtBack = Revoici ta partie précédente.

task-tower = Amène tous les disques sur { piece-goal }.
task-pattern = Ton but : reproduire le modèle.
task-cyclic = Les disques tournent dans un seul sens.
task-adjacent = Les disques bougent d’une tige à la fois.
task-twins = Un disque peut aller sur son jumeau.
task-magnets = Chaque coup retourne le disque. Une face plus ne peut toucher qu’une face moins.

hint-clears = Disque { $disk } { piece-place }, pour laisser le disque { $larger } aller { piece-otherPlace }.
hint-belongs = Disque { $disk } { piece-place } : c’est sa place.
hint-onItsWay = Disque { $disk } { piece-place }, avant d’aller { piece-otherPlace }.
hint-prepares = Disque { $disk } { piece-place }. Plan : { $places } ; puis disque { $larger } { piece-otherPlace }.
hint-aim = D’abord { $places } ; puis disque { $larger } { piece-otherPlace }.
hint-place = { piece-thoseDisks } { piece-place }
hint-diskRange = { $first }–{ "\u2060" }{ $last }
hint-reason =
    { $smaller ->
        [1] Le disque { $disk } doit aller { piece-atSide }, donc le disque 1 attend { piece-atOtherSide }.
       *[other] Le disque { $disk } doit aller { piece-atSide }, donc les disques 1 à { $smaller } vont { piece-atOtherSide }.
    }
hint-free = Le disque { $disk } peut aller { piece-place }. C’est le coup à jouer.
hint-move = Disque { $disk } { piece-place }.
hint-makesRoom = Disque { $disk } { piece-place }, pour faire de la place au disque { $larger }.

arrival-onTheWay =
    { $top ->
        [plusUp] Le disque { $size } doit arriver { piece-place }, face plus en haut.
        [minusUp] Le disque { $size } doit arriver { piece-place }, face moins en haut.
        [light] La paire { $size } doit arriver { piece-place }, avec le clair dessus.
       *[dark] La paire { $size } doit arriver { piece-place }, avec le foncé dessus.
    }
arrival-moves = C’est possible en { piece-moves }.
arrival-atTheGoal =
    { $top ->
        [plusUp] Le disque { $size } doit finir face plus en haut, comme celui du dessous.
        [minusUp] Le disque { $size } doit finir face moins en haut, comme celui du dessous.
        [light] La paire { $size } doit finir avec le clair dessus.
       *[dark] La paire { $size } doit finir avec le foncé dessus.
    }

heard-pickedUp = Disque { $disk } pris.
heard-putBack = Disque { $disk } reposé.
heard-moved = Disque { $disk } sur { piece-peg }.
heard-undone = Coup annulé. Disque { $disk } sur { piece-peg }.
heard-redone = Coup rétabli. Disque { $disk } sur { piece-peg }.
heard-hint = Indice, depuis { piece-peg } : { $hint }
heard-restarted = Partie recommencée.
heard-solving = Résolution en cours.
heard-stopped = Arrêt après { piece-moves }.
heard-held = Tu as le disque { $disk } en main.
heard-progress = Tu as joué { piece-moves } ; le minimum est de { $minimum }.
heard-goalTower = Le but est { piece-goal }.
heard-goalPattern = Le but : { $pegs }

pause-title = Pause
pause-resume = Reprendre
pause-restart = Recommencer
pause-bringBack = Récupérer : { $puzzle }, après { piece-moves }
pause-bringBackResult = Récupérer ton résultat du niveau { $level }
pause-bringBackLevel = Récupérer le niveau { $level }, après { piece-moves }
