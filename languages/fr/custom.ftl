custom-pegs = Tiges
custom-rules = Règles
custom-side = Modifier
custom-start = Le départ
custom-editGoal = Le but
custom-about = Crée ton propre casse-tête
custom-goal = But
custom-dragHint = Fais glisser les disques où tu veux.
custom-swapHint = Touche deux fois un disque pour l’échanger avec son jumeau.
custom-turnHint = Touche deux fois une pile pour la retourner.
custom-anyPegHint = Construis toute la tour sur une des tiges marquées comme but.
custom-minimum =
    { $moves ->
        [0] Déjà résolu. Déplace un disque.
       *[other] Possible en { piece-moves }
    }
custom-noSolution = Pas de solution
custom-noSolutionHint = Retourne une pile, ou déplace un disque.
custom-play = Jouer
custom-resume = Reprendre après { piece-moves }
custom-disksDropped =
    { $disks ->
        [one] Ces règles permettent jusqu’à { $most } disques. Le plus grand a donc été enlevé.
        [many] Ces règles permettent jusqu’à { $most } disques. Les { $disks } plus grands ont donc été enlevés.
       *[other] Ces règles permettent jusqu’à { $most } disques. Les { $disks } plus grands ont donc été enlevés.
    }
custom-pairsDropped = Les jumeaux existent en { $most } tailles au plus : les disques plus grands ont été retirés.
custom-unfinished = Parties en cours
custom-resumeCode = Reprendre { $code }
custom-copyCode = Copier le code
custom-copyLink = Copier le lien
custom-codeField = Tu as un code ?

rules-classic = Classique
rules-cyclic = Sens unique
rules-adjacent = Voisines
rules-twins = Jumeaux
rules-magnets = Aimants

rulesNote-classic = Un disque peut aller sur n’importe quelle tige.
rulesNote-cyclic = Un disque avance d’une tige vers la droite. La dernière tige ramène à la première.
rulesNote-adjacent = Un disque ne peut aller que sur une tige voisine.
rulesNote-twins = Il y a deux disques de chaque taille. Un disque peut aller sur son jumeau.
rulesNote-magnets = Chaque coup retourne le disque. Une face plus ne peut toucher qu’une face moins.

preset-startTower = Empiler
preset-scatter = Mélanger
preset-goalLastPeg = Dernière tige
preset-goalAnyPeg = Au choix

codeFault-noStart = Ce code ne dit pas d’où partent les disques. Essaie par exemple 11111.
codeFault-noGoal = Il manque le but. Après le tiret, écris une position ou « any ».
codeFault-raceIncomplete = Ce code de duel est incomplet. Demande à ton ami de le renvoyer en entier.
codeFault-raceNewer = Ce duel vient d’une version plus récente du jeu. Mets le jeu à jour pour y jouer.
codeFault-tooLong = Un code ne peut pas dépasser { $most } caractères.
codeFault-unknownOption = « { $option } » n’est pas une option. Utilise 4pegs, 5pegs, cyclic, adjacent, twins ou magnets.
codeFault-conflictingOption = « { $option } » ne va pas avec une option écrite avant. Enlève l’une des deux.
codeFault-notAPeg = Le caractère { $at }, « { $character } », n’est pas une tige. Choisis de 1 à { $pegs }, ou de A à { $lastLetter }.
codeFault-tooManyDisks = Ce code a { piece-disks }. Ces règles en permettent jusqu’à { $most }.
codeFault-goalLength =
    { $start ->
        [one] Le départ a { $start } disque, mais le but en a { $goal }. Mets le même nombre aux deux.
        [many] Le départ a { $start } de disques, mais le but en a { $goal }. Mets le même nombre aux deux.
       *[other] Le départ a { $start } disques, mais le but en a { $goal }. Mets le même nombre aux deux.
    }
codeFault-startsSolved = Ce casse-tête est déjà résolu. Change son départ ou son but.
codeFault-noSolution = Ce casse-tête n’a pas de solution. Les aimants se bloquent avant d’arriver au but.
codeFault-halfAPair = Pour les jumeaux, il faut deux chiffres par taille. Donne la tige du disque clair, puis celle du disque foncé.
codeFault-misplacedSwap = Enlève le « x » au caractère { $at }. Un « x » ne peut suivre que deux jumeaux posés sur la même tige.
codeFault-noStackNamed = Il manque une tige après le « f ». Écris les tiges où les disques ont la face moins en haut.
codeFault-noStackThere = La tige { $peg } n’a aucun disque à retourner. Enlève-la de la liste après le « f ».
codeFault-sidesInGoal = Enlève le « f » du but. Les aimants peuvent finir avec n’importe quelle face en haut.
codeFault-anyPegRefused = Les jumeaux et les aimants ne peuvent pas avoir le but « any ». Écris une position, ou ne mets pas de but.
