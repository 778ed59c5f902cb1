piece-side =
    { $side ->
        [left] gauche
        [middle] milieu
       *[right] droite
    }
piece-otherSide =
    { $otherSide ->
        [left] gauche
        [middle] milieu
       *[right] droite
    }

journey-detail = De deux disques à cinq tiges
journey-count = { $done } sur { $steps }
journey-aside = En bonus
journey-practice = Pour t’entraîner
journey-curious = Pour les curieux
journey-next = Suivant
journey-begun = En cours
journey-done = Terminé
journey-starred = Avec étoile
journey-about =
    { $chapter ->
       *[method] Quatre courtes leçons
        [road] De moins en moins d’aide
        [scattered] Le plus grand disque d’abord
        [patterns] Reproduis le modèle
        [longWay] Une fois, ou deux ?
        [neighbours] Une tige à la fois
        [oneWay] Demi-tour interdit
        [fourthPeg] Où couper la tour
        [twins] Un clair, un foncé, une paire
        [magnets] Le plus attire le moins
        [recursion] Toute la solution en cinq lignes
    }
journey-idea =
    { $chapter ->
       *[method] Pour déplacer une tour, mets la petite tour de côté. Le plus grand disque peut alors traverser.
        [road] Le disque 1 bouge un coup sur deux, en tournant toujours dans le même sens. Garde ce rythme, et aucune tour ne te résistera.
        [scattered] Trouve le plus grand disque mal placé. Tous les plus petits doivent d’abord se regrouper sur la tige relais.
        [patterns] Construis le modèle en partant du plus grand disque. Une fois qu’il est placé, oublie-le.
        [longWay] Le plus grand disque peut faire halte sur la tige relais. Cela coûte un coup, et en économise parfois beaucoup.
        [neighbours] Un disque ne va que sur une tige voisine. Tout passe donc par le milieu.
        [oneWay] Les disques ne vont que vers la droite, puis repartent de la tige de gauche. Avancer d’une tige ou de deux, ce n’est pas le même travail.
        [fourthPeg] Gare les disques du haut sur une tige relais, et déplace le reste avec les trois autres. Tout l’art est de savoir combien en garer.
        [twins] Un disque peut aller sur son jumeau. Quand les deux vont tout droit sur une autre tige, leur ordre s’inverse.
        [magnets] Chaque coup retourne le disque. Une face plus ne peut toucher qu’une face moins. Le disque doit donc arriver avec la bonne face en haut.
        [recursion] Une tour, c’est une tour plus petite, déplacée deux fois.
    }

journey-puzzle = Casse-tête { $number }
journey-hintCost = sans étoile
journey-takenBack = Coup annulé.
journey-startOver = Recommencer la leçon
journey-round = Joue le disque 1. Il poursuit sa ronde, de la tige { piece-ofSide } à celle { piece-ofOtherSide }.
journey-other = Maintenant, le seul coup sans le disque 1.
journey-watched = Les faux pas sont annulés.
journey-firstMilestone = D’abord, mets le disque { $next } à sa place.
journey-milestone = Disque { $home } en place. Passe au disque { $next }.

journey-passed = Bravo
journey-star = Le minimum, sans indice, annulation ni faux pas.
journey-noStar =
    { $flaw ->
       *[moves] Pas d’étoile : c’est faisable en moins de coups.
        [correction] Pas d’étoile : un faux pas a été annulé.
        [help] Pas d’étoile : tu as utilisé un indice.
        [undo] Pas d’étoile : tu as utilisé « Annuler ».
        [earlierTask] Pas d’étoile : il y a eu un indice, une annulation ou un faux pas dans un exercice précédent.
    }
journey-firstMistake = Premier faux pas : coup { $number }
journey-trick = L’astuce
journey-nudge = Une piste pour ton prochain essai
journey-showTrick = Voir l’astuce
journey-watch = Regarder
journey-keyPosition = Après le coup { $number }
journey-onTo = Ensuite : { $step }
journey-toMap = Retour au Parcours

lesson-ask =
    { $lesson ->
       *[1]
            { $task ->
               *[1] Amène les deux disques sur la tige de droite. Touche une tige pour prendre, une autre pour poser.
                [2] Trois, maintenant. Gare les deux du haut au milieu, pour laisser passer le disque 3.
            }
        [2]
            { $task ->
               *[1] Les disques 1 à 3 forment un bloc. Amène-le sur la tige du milieu.
                [2] La voie est libre. Déplace le disque 4.
                [3] Déplace encore le même bloc, sur le disque 4.
                [4] Bloc, disque, bloc, sans un coup de trop. Commence par le disque 1 au milieu.
            }
        [3]
            { $task ->
               *[1] Le disque 1 bouge un coup sur deux, en tournant toujours dans le même sens.
                [2] Avec un nombre pair de disques, il tourne dans l’autre sens.
                [3] Cinq disques, sans aide. Pair ou impair ?
            }
        [4]
            { $task ->
               *[1] Ici, le rythme ne marche plus. Raisonne en partant du plus grand disque.
                [2] À toi. Où doit aller le disque 5, et donc le disque 4 ?
            }
        [5]
            { $task ->
               *[1] Avance par appel ou par coup, et regarde la fonction s’appeler elle-même.
                [2] L’ordinateur, c’est toi. Joue le coup que demande le dernier appel.
            }
    }
lesson-learnt =
    { $lesson ->
       *[1]
            { $task ->
               *[1] Un disque à la fois, et jamais un grand sur un petit. C’est tout.
                [2] Le plus grand disque ne traverse que si les autres lui laissent la voie libre.
            }
        [2]
            { $task ->
               *[1] Un bloc de trois demande 7 coups, où qu’il aille.
                [2] Il ne lui faut jamais plus d’un coup.
                [3] Bloc, disque, bloc : 7 + 1 + 7 = 15. Chaque disque double le travail et ajoute un coup.
                [4] Toute tour est une tour plus petite, déplacée deux fois.
            }
        [3]
            { $task ->
               *[1] Avec un nombre impair de disques, le disque 1 va d’abord sur la tige de droite.
                [2] Pair : d’abord au milieu. Impair : d’abord à droite.
                [3] Ce rythme vient à bout de huit disques, ou de soixante-quatre, sans un coup de trop.
            }
        [4]
            { $task ->
               *[1] Où doit aller le plus grand ? Les autres se regroupent sur la tige relais. Et ainsi de suite.
                [2] Ça marche depuis n’importe quelle position : le défi du jour, ou une partie mal engagée.
            }
        [5]
            { $task ->
               *[1] Chaque appel confie une tour plus petite à un autre, jusqu’à ce qu’il ne reste rien.
                [2] Cinq lignes résolvent n’importe quelle tour. C’est ça, la récursivité.
            }
    }
lesson-detail = Leçon { $lesson } · { $task } sur { $tasks }
lesson-callStack = Pile d’appels
lesson-call = move({ $disks }, { piece-side }, { piece-otherSide }, { $spare })
lesson-spare = { piece-side }
lesson-newestCall = { lesson-call } : { $doing }.
lesson-done = Leçon { $lesson } terminée
lesson-continue = Continuer

statement-enter = commence
statement-return = rien à déplacer
statement-clear = libère la voie
statement-carry = déplace le disque { $disks }
statement-follow = rempile les disques
