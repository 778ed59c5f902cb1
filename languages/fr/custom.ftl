custom-pegs = Tiges
custom-rules = Déplacement
custom-side = Modifier
custom-start = Départ
custom-goal = But
custom-dragHint = Fais glisser les disques où tu veux.
custom-anyPegHint = Toute la tour, sur l’une des tiges marquées comme but.
custom-minimum =
    { $moves ->
        [0] Déjà résolu au départ
       *[other] { piece-moves } au mieux
    }
custom-play = Jouer
custom-resume = Reprendre après { piece-moves }
custom-disksDropped =
    { $disks ->
        [one] Ces règles permettent { $most } disques au plus : le plus grand a été retiré.
        [many] Ces règles permettent { $most } disques au plus : les { $disks } plus grands ont été retirés.
       *[other] Ces règles permettent { $most } disques au plus : les { $disks } plus grands ont été retirés.
    }
custom-unfinished = En cours
custom-resumeCode = Reprendre { $code }
custom-copyCode = Copier le code
custom-copyLink = Copier le lien
custom-codeField = Tu as un code ?

rules-classic = Classique
rules-cyclic = Cyclique
rules-adjacent = Adjacent

rulesNote-classic = Vers n’importe quelle tige.
rulesNote-cyclic = Une tige vers la droite ; de la dernière, on revient à la première.
rulesNote-adjacent = Seulement vers une tige voisine.

preset-startTower = Tour
preset-scatter = En vrac
preset-goalLastPeg = Dernière tige
preset-goalAnyPeg = Au choix

codeFault-noStart = Il faut une position de départ dans le code, comme 11111.
codeFault-noGoal = Après le tiret vient un but : une position, ou « any ».
codeFault-tooLong = Un code compte au plus { $most } caractères.
codeFault-unknownOption = « { $option } » n’est pas une option. Les options sont 4pegs, 5pegs, cyclic et adjacent.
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
