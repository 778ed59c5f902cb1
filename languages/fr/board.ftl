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
        [one] le disque { $disks }
        [many] les disques { $disks }
       *[other] les disques { $disks }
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
puzzle-cyclic = Sens unique
puzzle-adjacent = Voisines
puzzle-twins = Jumeaux
puzzle-magnets = Aimants
puzzle-custom = Perso

illegal-emptyPeg =
    { $side ->
        [left] La tige de gauche est vide.
        [middle] La tige du milieu est vide.
        [right] La tige de droite est vide.
       *[numbered] La tige { $peg } est vide.
    }
illegal-tooBig = Le disque { $disk } est trop grand pour aller sur le disque { $onto }.
illegal-notNext = Suis les flèches. De { piece-peg }, un disque ne peut aller que sur { piece-otherPeg }.
illegal-notNeighbour = Un disque ne peut aller que sur une tige voisine.
illegal-twoPlus = Deux faces plus se repoussent. Essaie une autre tige.
illegal-twoMinus = Deux faces moins se repoussent. Essaie une autre tige.
illegal-samePeg = Le disque part et arrive sur la même tige.
illegal-noSuchPeg = Il n’y a que { puzzle-pegs }.

play-moves = Coups
play-movesOfFewest = Coups / au mieux
play-ofMinimum = joués. Le moins possible :
play-time = Temps
play-tools = Outils
play-undo = Annuler
play-redo = Rétablir
play-hint = Indice
play-solve = Résoudre
play-stop = Stop
play-step = Un coup
play-stepMove = Un coup
play-stepCall = Un appel
play-speed = Vitesse de résolution
play-speedName =
    { $speed ->
        [0] Très lent
        [1] Lent
        [2] Moyen
        [3] Rapide
       *[4] À fond
    }
play-pause = Pause
play-why = Pourquoi
play-whyNext = Et puis ?
play-whyDone = Compris
play-stepLimit =
    { $most ->
        [one] Cette partie est pleine : elle compte { $most } action (coup, annulation ou indice). Recommence-la pour jouer encore.
        [many] Cette partie est pleine : elle compte { $most } d’actions (coups, annulations et indices). Recommence-la pour jouer encore.
       *[other] Cette partie est pleine : elle compte { $most } actions (coups, annulations et indices). Recommence-la pour jouer encore.
    }
play-wrongPeg = Belle tour ! Amène-la maintenant sur { piece-goal }.
play-wrongOrder = Presque ! Le disque { $size } et son jumeau doivent échanger leurs places.
play-canBringBack = Tu as recommencé. Ta partie d’avant t’attend dans le menu Pause.
play-broughtBack = Ta partie d’avant est de retour.

task-tower = Amène tous les disques sur { piece-goal }.
task-pattern = Place les disques comme sur le modèle.
task-classic = Ne pose jamais un disque sur un plus petit.
task-cyclic = Suis les flèches. La dernière tige ramène à la première.
task-adjacent = Un disque ne peut aller que sur une tige voisine.
task-twins = Un disque peut aller sur son jumeau.
task-magnets = Chaque coup retourne le disque. Une face plus ne peut toucher qu’une face moins.

hint-clears = Le disque { $larger } doit aller { piece-otherPlace }. Mets d’abord le disque { $disk } { piece-place }.
hint-belongs = Mets le disque { $disk } { piece-place }. C’est sa place.
hint-onItsWay = Mets le disque { $disk } { piece-place }. Il ira ensuite { piece-otherPlace }.
hint-walks = Le disque { $larger } a besoin de place. Amène le disque { $disk } { piece-place }, tige par tige.
hint-firstStep = Son premier coup l’amène { piece-place }.
hint-aim = Mets { $places }. Le disque { $larger } pourra alors aller { piece-otherPlace }.
hint-place = { piece-thoseDisks } { piece-place }
hint-diskRange = { $first }–{ "\u2060" }{ $last }
hint-reason =
    { $smaller ->
        [1] Le disque { $disk } doit aller { piece-atSide }. Pour faire de la place, le disque 1 doit arriver { piece-atOtherSide }.
       *[other] Le disque { $disk } doit aller { piece-atSide }. Pour faire de la place, les disques 1 à { $smaller } doivent arriver { piece-atOtherSide }.
    }
hint-free = Le disque { $disk } peut bouger maintenant. Mets-le { piece-place }.
hint-move = Mets le disque { $disk } { piece-place }.
hint-makesRoom = Le disque { $larger } a besoin de place. Mets le disque { $disk } { piece-place }.

arrival-onTheWay =
    { $top ->
        [plusUp] L’idée est d’amener le disque { $size } { piece-place }, face plus en haut.
        [minusUp] L’idée est d’amener le disque { $size } { piece-place }, face moins en haut.
        [light] L’idée est d’amener la paire { $size } { piece-place }, avec son disque clair dessus.
       *[dark] L’idée est d’amener la paire { $size } { piece-place }, avec son disque foncé dessus.
    }
arrival-moves = C’est possible en { piece-moves }.
arrival-atTheGoal =
    { $top ->
        [plusUp] Le disque { $size } doit finir face plus en haut, comme celui du dessous.
        [minusUp] Le disque { $size } doit finir face moins en haut, comme celui du dessous.
        [light] La paire { $size } doit finir avec son disque clair dessus.
       *[dark] La paire { $size } doit finir avec son disque foncé dessus.
    }

heard-pickedUp = Disque { $disk } pris.
heard-putBack = Disque { $disk } reposé.
heard-moved = Disque { $disk } { piece-place }.
heard-undone = Coup annulé. Disque { $disk } { piece-place }.
heard-redone = Coup rétabli. Disque { $disk } { piece-place }.
heard-hint = Indice. Pars de { piece-peg }. { $hint }
heard-title = { $title }.
heard-keys = Au clavier, choisis une tige avec les flèches. Appuie sur Entrée pour prendre un disque ou le poser.
heard-restarted = Partie recommencée.
heard-solving = Résolution en cours.
heard-stopped = Arrêt après { piece-moves }.
heard-held = Tu as le disque { $disk } en main.
heard-progress = Tu as joué { piece-moves }.
heard-minimum = Tu peux résoudre ce casse-tête en { piece-moves }.
heard-goalTower = Le but est { piece-goal }.
heard-goalPattern = Le but : { $pegs }

pause-title = Pause
pause-resume = Reprendre
pause-restart = Recommencer
pause-bringBack = Revenir à ta partie d’avant ({ $puzzle }, { piece-moves })
pause-bringBackResult = Revenir à ton résultat du niveau { $level }
pause-bringBackLevel = Revenir à ton essai d’avant (niveau { $level }, { piece-moves })
