custom-pegs = Tiges
custom-rules = Règles
custom-side = Modifier
custom-start = Départ
custom-goal = But
custom-dragHint = Fais glisser les disques où tu veux.
custom-swapHint = Touche deux fois un disque pour l’échanger avec son jumeau.
custom-turnHint = Touche deux fois une pile pour la retourner.
custom-anyPegHint = Toute la tour, sur l’une des tiges marquées comme but.
custom-minimum =
    { $moves ->
        [0] Déjà résolu au départ
       *[other] { piece-moves } au mieux
    }
custom-noSolution = Pas de solution
custom-noSolutionHint = Retourne une pile, ou déplace un disque.
custom-play = Jouer
custom-resume = Reprendre après { piece-moves }
custom-disksDropped =
    { $disks ->
        [one] Ces règles permettent { $most } disques au plus : le plus grand a été retiré.
        [many] Ces règles permettent { $most } disques au plus : les { $disks } plus grands ont été retirés.
       *[other] Ces règles permettent { $most } disques au plus : les { $disks } plus grands ont été retirés.
    }
custom-pairsDropped = Les jumeaux existent en { $most } tailles au plus : les disques plus grands ont été retirés.
custom-unfinished = En cours
custom-resumeCode = Reprendre { $code }
custom-copyCode = Copier le code
custom-copyLink = Copier le lien
custom-codeField = Tu as un code ?

rules-classic = Classique
rules-cyclic = Cyclique
rules-adjacent = Adjacent
rules-twins = Jumeaux
rules-magnets = Aimants

rulesNote-classic = Vers n’importe quelle tige.
rulesNote-cyclic = Une tige vers la droite ; de la dernière, on revient à la première.
rulesNote-adjacent = Seulement vers une tige voisine.
rulesNote-twins = Deux disques de chaque taille. Un disque peut aller sur son jumeau.
rulesNote-magnets = Chaque coup retourne le disque. Une face plus ne peut toucher qu’une face moins.

preset-startTower = Tour
preset-scatter = En vrac
preset-goalLastPeg = Dernière tige
preset-goalAnyPeg = Au choix

codeFault-noStart = Il faut une position de départ dans le code, comme 11111.
codeFault-noGoal = Après le tiret vient un but : une position, ou « any ».
codeFault-raceIncomplete = Ce code de duel est incomplet. Demande à ton ami de le renvoyer en entier.
codeFault-raceNewer = Ce duel vient d’une version plus récente du jeu. Mets le jeu à jour pour y jouer.
codeFault-tooLong = Un code compte au plus { $most } caractères.
codeFault-unknownOption = « { $option } » n’est pas une option. Les options sont 4pegs, 5pegs, cyclic, adjacent, twins et magnets.
codeFault-conflictingOption = « { $option } » contredit une option précédente.
codeFault-notAPeg = Le caractère { $at }, « { $character } », n’est pas une tige. Choisis de 1 à { $pegs }, ou de A à { $lastLetter }.
codeFault-tooManyDisks = Cela fait { piece-disks } ; ces règles en permettent { $most } au plus.
codeFault-goalLength =
    { $start ->
        [one] Le départ a { $start } disque et le but en a { $goal }.
        [many] Le départ a { $start } de disques et le but en a { $goal }.
       *[other] Le départ a { $start } disques et le but en a { $goal }.
    }
codeFault-startsSolved = Ce casse-tête est déjà résolu au départ.
codeFault-noSolution = Ce casse-tête n’a pas de solution. Les aimants se bloquent avant d’arriver au but.
codeFault-halfAPair = Pour les jumeaux, il faut deux chiffres par taille : la tige du clair, puis celle du foncé.
codeFault-misplacedSwap = Le caractère { $at }, « x », ne peut suivre que deux jumeaux placés sur la même tige.
codeFault-noStackNamed = Après le « f », indique les tiges dont la pile a la face moins en haut.
codeFault-noStackThere = La tige { $peg } est après le « f », mais elle n’a aucun disque à retourner.
codeFault-sidesInGoal = Pour les aimants, le but ne donne que les places. Enlève son « f ».
codeFault-anyPegRefused = Les jumeaux et les aimants ne peuvent pas avoir le but « any ». Donne une position, ou aucun but.
