piece-mostMoves =
    { $most ->
        [one] { $most } coup
        [many] { $most } de coups
       *[other] { $most } coups
    }

check-title = Vérifier une solution
check-field = La sortie d’un programme, ou un coup par ligne
check-example =
    A -> C
    1-2
    Move disk 1 from C to B
check-longFile = La liste est trop longue pour s’afficher ici.
check-open = Ouvrir des fichiers
check-drop = Dépose un fichier, ou ceux de toute une classe
check-noFiles = Ce dossier ne contient aucun fichier.
check-asThat = Vérifier ainsi
check-notLoaded = Impossible de charger le vérificateur.
check-goalPeg =
    { $side ->
        [left] Gauche
        [middle] Milieu
        [right] Droite
       *[numbered] { $peg }
    }
check-goalAny = Au choix
check-goalOwn = Défini
check-run = Vérifier

grade-perfect = Résolu avec le minimum
grade-solved = Résolu
grade-unconfirmed = À confirmer
grade-otherPuzzle = Autre casse-tête
grade-unfinished = Non résolu
grade-wrong = Faux

question-pegs = C’est une solution seulement si les tiges sont, de gauche à droite, { $names }.
question-order = C’est une solution seulement si chaque ligne nomme d’abord la tige d’arrivée.
question-largestFirst = C’est une solution seulement si le plus grand disque a le plus petit numéro.
question-number = C’est une solution seulement si le nombre de la ligne { $line } n’est pas le numéro du disque.
question-remark = C’est une solution seulement si la ligne { $line } n’est pas un coup. Dans ce cas, supprime-la.
question-move = C’est une solution seulement si la ligne { $line } est un coup. Dans ce cas, écris-la comme les autres.

answers-title = Comment lire les coups
answers-needed = Ta réponse est attendue
answers-pegs = Les noms des tiges, de gauche à droite
answers-order = Quelle tige une ligne nomme-t-elle d’abord ?
answers-disks = Quel disque a le plus petit numéro ?
answers-open = Non défini
answers-source = Départ
answers-target = Arrivée
answers-smallest = Le plus petit
answers-biggest = Le plus grand
answers-ignored = Ne pas vérifier

verdict-wrong = Erreur à la ligne { $line }
verdict-boardBefore = Le plateau avant la ligne { $line }
verdict-otherTower =
    { $kind ->
        [perfect] C’est une solution parfaite pour { piece-disks }, qui finit sur { piece-peg }.
       *[longer] C’est une solution pour { piece-disks }, qui finit sur { piece-peg }.
    }
verdict-otherPuzzle =
    { $kind ->
        [perfect] C’est une solution parfaite du casse-tête { $code }.
       *[longer] C’est une solution du casse-tête { $code }.
    }
verdict-solvedDetail = { piece-moves } ; le minimum est de { $minimum }.
verdict-unsolvedDetail =
    { $moves ->
        [one] { $moves } coup valide, et encore { $left } à jouer.
        [many] { $moves } de coups valides, et encore { $left } à jouer.
       *[other] { $moves } coups valides, et encore { $left } à jouer.
    }
verdict-puzzle = Casse-tête { $code }.
verdict-ownPuzzle = L’en-tête de la liste indique le casse-tête { $code } : c’est donc lui qui a servi à la vérifier.
verdict-names = Les tiges ont été lues ainsi, de gauche à droite : { $names }.
verdict-sourceFirst = La première tige de chaque ligne a été lue comme celle de départ.
verdict-targetFirst = La première tige de chaque ligne a été lue comme celle d’arrivée.
verdict-skipped =
    { $count ->
        [one] Aucun coup n’a été lu à la ligne { $lines }.
        [many] Aucun coup n’a été lu aux lignes { $lines }.
       *[other] Aucun coup n’a été lu aux lignes { $lines }.
    }
verdict-skippedMany =
    { $more ->
        [one] Aucun coup n’a été lu aux lignes { $lines }, ni sur { $more } autre ligne.
        [many] Aucun coup n’a été lu aux lignes { $lines }, ni sur { $more } d’autres lignes.
       *[other] Aucun coup n’a été lu aux lignes { $lines }, ni sur { $more } autres lignes.
    }

listForm-movesAndPositions = Les positions indiquées avec les coups n’ont pas été vérifiées.
listForm-positions = Les coups ont été déduits des différences entre les positions.
listForm-table = Les colonnes ont été lues d’après leur en-tête.

diskNumbers-smallestIsOne = Le plus petit disque a été compté comme le 1.
diskNumbers-smallestIsZero = Le plus petit disque a été compté comme le 0.
diskNumbers-largestIsOne = Le plus grand disque a été compté comme le 1.
diskNumbers-largestIsZero = Le plus grand disque a été compté comme le 0.
diskNumbers-notRead = L’autre nombre de chaque ligne n’a pas été lu comme un disque.

mistake-illegal = Coup { $number }. { $rule }
mistake-wrongDisk = Coup { $number } : il indique le disque { $named }, mais c’est le disque { $top } qui est au sommet.
mistake-notAPeg = Coup { $number } : « { $name } » n’est pas une tige.
mistake-alreadySolved = Coup { $number } : le casse-tête était déjà résolu.

listFault-tooLarge = Cela dépasse la limite de { $mostMib } Mio.
listFault-tooManyMoves = Cela dépasse la limite de { piece-mostMoves }.
listFault-empty = Aucun coup trouvé. Écris-en un par ligne, comme 1-3 ou A->C.
listFault-noMoves = « { $text } » n’est pas un coup, et les autres lignes non plus. Écris-en un par ligne, comme 1-3 ou A->C.
listFault-unreadable = La ligne { $line } n’est pas un coup : « { $text } ».
listFault-tooWordy = Il y a là plus de mots et de signes que dans une liste de { piece-mostMoves }.
listFault-tooManyFiles = Cela dépasse la limite de { $most } fichiers.
listFault-notOpened = Impossible de l’ouvrir. Le système indique « { $cause } ».
listFault-notText = Ce n’est pas du texte brut. Enregistre-le en UTF-8.
listFault-unclearPegs = La ligne { $line }, « { $text } », ne donne pas clairement deux tiges. Affiche le départ et l’arrivée de chaque coup.
listFault-pegNames = Donne aux tiges { $pegs } noms différents, séparés par des virgules.
listFault-tooManyPegNames = Cela dépasse la limite de { $most } groupes de noms.
listFault-moveOrRemark = La ligne { $line }, « { $text } », peut être un coup ou une remarque, et le verdict en dépend. Supprime-la, ou écris-la comme les autres coups.
listFault-unclearNames = Les noms sur les lignes comme la { $line }, « { $text } », ne correspondent pas à { puzzle-pegs }. Désigne les tiges par des lettres ou des chiffres.
listFault-notOneMove = La position de la ligne { $line }, « { $text } », n’est pas à un coup de la précédente.
listFault-manyRounds = Une deuxième partie commence à la ligne { $line }. Ne garde que les lignes d’une seule partie.
listFault-tooManyDisks = La liste déplace une tour de plus de { $most } disques, le maximum vérifiable.

class-checking = Vérification des fichiers…
class-summary = Résolus : { $solved } sur { $files }
class-unconfirmed = À confirmer : { $unconfirmed }
class-notSaved = Ce tableau n’est pas enregistré. Exporte-le avant de fermer ou de recharger le jeu.
class-name = Nom
class-verdict = Verdict
class-moves = Coups
class-fault = 1re erreur
class-noVerdict = Sans verdict
class-atLine = Ligne { $line }. { $fault }
class-export = Exporter en CSV
class-oneList = Vérifier une liste
class-show =
    { $files ->
        [one] Revenir à { $files } fichier
        [many] Revenir aux { $files } de fichiers
       *[other] Revenir aux { $files } fichiers
    }
