piece-mostMoves =
    { $most ->
        [one] { $most } coup
        [many] { $most } de coups
       *[other] { $most } coups
    }

check-title = Vérifier une solution
check-field = Colle ou écris les coups
check-codeField = Ou un code de casse-tête
check-example =
    A -> C
    1-2
    Move disk 1 from C to B
check-longFile = La liste est trop longue pour s’afficher ici.
check-open = Ouvrir des fichiers
check-drop = Dépose un fichier, ou les fichiers de toute une classe
check-noFiles = Ce dossier ne contient aucun fichier.
check-asThat = Vérifier avec ce casse-tête
check-notLoaded = Impossible de charger le vérificateur.
check-goalPeg =
    { $side ->
        [left] Gauche
        [middle] Milieu
        [right] Droite
       *[numbered] { $peg }
    }
check-goalAny = Au choix
check-goalOwn = Selon le code
check-run = Vérifier

grade-perfect = Résolu avec le moins de coups possible
grade-solved = Résolu
grade-unconfirmed = Attend ta réponse
grade-otherPuzzle = Résout un autre casse-tête
grade-unfinished = Non résolu
grade-wrong = Faux

question-pegs = C’est une solution seulement si les tiges sont, de gauche à droite, { $names }.
question-order = C’est une solution seulement si chaque ligne dit d’abord où va le disque.
question-largestFirst = C’est une solution seulement si le plus grand disque a le plus petit numéro.
question-number = C’est une solution seulement si le nombre de la ligne { $line } n’est pas le numéro du disque.
question-remark = C’est une solution seulement si la ligne { $line } n’est pas un coup. Dans ce cas, supprime-la.
question-move = C’est une solution seulement si la ligne { $line } est un coup. Dans ce cas, écris-la comme les autres.

answers-title = Comment lire les coups
answers-needed = Ta réponse est attendue
answers-pegs = Les noms des tiges, de gauche à droite
answers-order = Dans un coup comme « A C », A est-il le départ du disque, ou son arrivée ?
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
verdict-solvedDetail = Cette solution prend { piece-moves }. La plus courte en prend { $minimum }.
verdict-unsolvedDetail =
    { $moves ->
        [one] La liste joue { $moves } coup permis. Il en faut encore { $left } pour finir.
        [many] La liste joue { $moves } de coups permis. Il en faut encore { $left } pour finir.
       *[other] La liste joue { $moves } coups permis. Il en faut encore { $left } pour finir.
    }
verdict-puzzle = Casse-tête { $code }.
verdict-ownPuzzle = L’en-tête de la liste indique le casse-tête { $code } : c’est donc lui qui a servi à la vérifier.
verdict-names = De gauche à droite, les tiges ont été lues ainsi : { $names }.
verdict-sourceFirst = Chaque ligne a été lue comme « départ, arrivée ».
verdict-targetFirst = Chaque ligne a été lue comme « arrivée, départ ».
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

diskNumbers-smallestIsOne = Le disque 1 a été lu comme le plus petit.
diskNumbers-smallestIsZero = Le disque 0 a été lu comme le plus petit.
diskNumbers-largestIsOne = Le disque 1 a été lu comme le plus grand.
diskNumbers-largestIsZero = Le disque 0 a été lu comme le plus grand.
diskNumbers-notRead = L’autre nombre de chaque ligne n’a pas été lu comme un disque.

mistake-illegal = Coup { $number }. { $rule }
mistake-wrongDisk = Coup { $number } : il indique le disque { $named }, mais c’est le disque { $top } qui est au sommet.
mistake-notAPeg = Coup { $number } : « { $name } » n’est pas une tige.
mistake-alreadySolved = Coup { $number } : le casse-tête était déjà résolu.

listFault-tooLarge = C’est trop gros. La limite est de { $mostMib } Mio.
listFault-tooManyMoves = Il y a trop de coups. La limite est de { $most }.
listFault-empty = Aucun coup trouvé. Écris-en un par ligne, comme 1-3 ou A->C.
listFault-noMoves = Aucune ligne n’est un coup. Par exemple, « { $text } » n’en est pas un. Écris un coup par ligne, comme 1-3 ou A->C.
listFault-unreadable = La ligne { $line } n’est pas un coup : « { $text } ».
listFault-tooWordy = Ce texte est trop long pour une liste de { piece-mostMoves }.
listFault-tooManyFiles = Il y a trop de fichiers. La limite est de { $most }.
listFault-notOpened = Impossible de l’ouvrir. Le système indique « { $cause } ».
listFault-notText = Ce n’est pas du texte brut. Enregistre-le en UTF-8.
listFault-unclearPegs = La ligne { $line }, « { $text } », ne donne pas clairement deux tiges. Affiche d’où part chaque coup et où il arrive.
listFault-pegNames = Donne aux tiges { $pegs } noms différents, séparés par des virgules.
listFault-tooManyPegNames = Il y a trop de groupes de noms. La limite est de { $most }.
listFault-moveOrRemark = La ligne { $line }, « { $text } », peut être un coup ou une remarque. Enlève-la, ou écris-la comme les autres coups.
listFault-unclearNames = Le vérificateur ne trouve pas { puzzle-pegs } dans les lignes comme la ligne { $line }, « { $text } ». Utilise des lettres ou des chiffres pour les tiges.
listFault-notOneMove = La position de la ligne { $line }, « { $text } », n’est pas à un coup de la précédente.
listFault-manyRounds = Une deuxième partie commence à la ligne { $line }. Garde seulement les lignes d’une partie.
listFault-tooManyDisks = Cette tour est trop haute. Le vérificateur accepte jusqu’à { $most } disques.

class-checking = Vérification des fichiers…
class-summary = Résolus : { $solved } sur { $files }
class-unconfirmed = Fichiers qui attendent ta réponse : { $unconfirmed }
class-notSaved = Ce tableau n’est pas enregistré. Exporte-le avant de fermer ou de recharger le jeu.
class-name = Nom
class-verdict = Résultat
class-moves = Coups
class-fault = Première erreur
class-noVerdict = Impossible à vérifier
class-atLine = Ligne { $line }. { $fault }
class-export = Exporter en CSV
class-oneList = Vérifier une solution
class-show =
    { $files ->
        [one] Revenir à { $files } fichier
        [many] Revenir aux { $files } de fichiers
       *[other] Revenir aux { $files } fichiers
    }
