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

journey-detail = Leçons et casse-têtes à astuce
journey-count = { $done } sur { $steps }
journey-aside = Tours plus hautes
journey-practice = Pour t’entraîner
journey-curious = Pour les curieux
journey-next = Suivant
journey-begun = Commencé
journey-done = Terminé
journey-starred = Étoile gagnée
journey-about =
    { $chapter ->
       *[method] Quatre petites leçons
        [road] Monte jusqu’à huit disques
        [scattered] Pense d’abord au plus grand
        [patterns] Construis le modèle
        [longWay] Un coup de plus en évite beaucoup
        [neighbours] Une tige à la fois
        [oneWay] Suis les flèches
        [fourthPeg] Profite de la tige en plus
        [twins] Clair et foncé, par paires
        [magnets] Face plus contre face moins
        [recursion] Comment fait un ordinateur
    }
journey-idea =
    { $chapter ->
       *[method] Pour déplacer une tour, enlève d’abord les petits disques du chemin. Déplace ensuite le plus grand.
        [road] Déplace le disque 1, puis un autre, puis encore le disque 1. Déplace toujours le disque 1 dans le même sens.
        [scattered] Cherche le plus grand disque qui n’est pas à sa place. Enlève les plus petits de son chemin.
        [patterns] Fais comme sur le modèle. Mets d’abord le plus grand disque à sa place, puis le suivant.
        [longWay] Parfois, le plus grand disque doit d’abord faire halte sur une autre tige. Ce coup en plus peut en éviter beaucoup.
        [neighbours] Un disque ne peut aller que sur une tige voisine. Il ne peut pas sauter par-dessus le milieu.
        [oneWay] Suis les flèches. La dernière tige ramène à la première.
        [fourthPeg] Gare les disques du haut sur une tige relais. Déplace ensuite le reste avec les autres tiges. Combien faut-il en garer ?
        [twins] Un disque peut aller sur son jumeau. Quand les deux vont tout droit sur une autre tige, ils changent d’ordre.
        [magnets] Chaque coup retourne le disque. Une face plus ne peut toucher qu’une face moins. Regarde donc sur quelle face il va se poser.
        [recursion] Pour déplacer une tour, déplace deux fois une tour plus petite.
    }

journey-puzzle = Casse-tête { $number }
journey-hintCost = Essaie sans indice pour gagner l’étoile.
journey-takenBack = Le coach a annulé ce coup.
journey-startOver = Recommencer la leçon
journey-round = Prends le plus petit disque { piece-atSide }, et mets-le { piece-atOtherSide }.
journey-other = Déplace maintenant un autre disque. Un seul peut bouger.
journey-watched = Le coach annule chaque coup en trop.
journey-firstMilestone = Amène d’abord le disque { $next } au but.
journey-milestone = Le disque { $home } est à sa place ! Passe au disque { $next }.

journey-passed = Tu as réussi !
journey-star = Tu as gagné l’étoile ! Tu as réussi sans erreur et sans aide.
journey-noStar =
    { $flaw ->
       *[moves] Réussis en { piece-moves } pour gagner l’étoile.
        [correction] Réussis sans erreur pour gagner l’étoile.
        [help] Réussis sans indice pour gagner l’étoile.
        [undo] Réussis sans « Annuler » pour gagner l’étoile.
        [earlierTask] Fais chaque étape sans erreur, sans indice et sans « Annuler » pour gagner l’étoile.
    }
journey-firstMistake = Voir le coup { $number }
journey-trick = L’astuce
journey-nudge = Une piste pour ton prochain essai
journey-showTrick = Voir l’astuce
journey-watch = Regarder
journey-keyPosition = Après le coup { $number }
journey-onTo = Ensuite : { $step }
journey-toMap = Retour au Parcours
welcome-title = Apprends à jouer
welcome-next = Jouer le niveau 1

lesson-ask =
    { $lesson ->
       *[1]
            { $task ->
               *[1] Amène les deux disques à droite. Pour commencer, touche le petit disque, puis la tige du milieu.
                [2] Essaie avec trois disques. Amène les deux du haut au milieu. Le disque 3 pourra aller à droite.
            }
        [2]
            { $task ->
               *[1] Les trois disques du haut font une petite tour. Amène-la au milieu, un disque à la fois.
                [2] Le disque 4 est libre. Mets-le à droite.
                [3] Déplace encore la petite tour. Cette fois, construis-la sur le disque 4.
                [4] À toi de faire les trois étapes. Mets d’abord le disque 1 au milieu.
            }
        [3]
            { $task ->
               *[1] Déplace le disque 1, puis un autre, puis encore le disque 1. Les flèches montrent où il va.
                [2] Avec 4 disques, les flèches changent de sens. Mets d’abord le plus petit au milieu.
                [3] Essaie 5 disques, sans flèches. 5 est-il pair ou impair ? Où va d’abord le plus petit ?
            }
        [4]
            { $task ->
               *[1] Les disques sont mélangés. Où doit aller le plus grand ? Suis le plan pour l’y amener.
                [2] À toi ! Le disque 5 est à sa place. Où doit aller le disque 4 ?
            }
        [5]
            { $task ->
               *[1] Si tu programmes : cette fonction s’appelle elle-même. Avance pas à pas pour la voir faire.
                [2] Maintenant, l’ordinateur, c’est toi. Joue le coup que demande le dernier appel.
            }
    }
lesson-sizeRule = Ne pose jamais un disque sur un plus petit. Continue jusqu’à avoir les deux à droite.
lesson-learnt =
    { $lesson ->
       *[1]
            { $task ->
               *[1] Déplace un seul disque à la fois. Ne le pose jamais sur un plus petit. Tu connais toutes les règles !
                [2] Le plus grand disque ne peut bouger que si les autres ne sont plus sur son chemin.
            }
        [2]
            { $task ->
               *[1] Il faut 7 coups pour amener une tour de trois disques sur n’importe quelle tige.
                [2] Le plus grand disque n’a besoin de bouger qu’une fois.
                [3] Tu as déplacé la petite tour, le grand disque, puis encore la petite tour. Cela fait 7 + 1 + 7 = 15 coups.
                [4] C’est pareil pour toutes les tours. Déplace la petite tour, puis le grand disque, puis encore la petite tour.
            }
        [3]
            { $task ->
               *[1] Avec un nombre impair de disques, mets d’abord le plus petit à droite.
                [2] Avec un nombre pair de disques, mets d’abord le plus petit au milieu.
                [3] Avec ce rythme, tu résous n’importe quelle tour avec le moins de coups possible.
            }
        [4]
            { $task ->
               *[1] Cherche le plus grand disque qui n’est pas à sa place. Enlève les plus petits de son chemin. Puis refais pareil.
                [2] Ça marche avec tous les mélanges. Essaie sur le défi du jour !
            }
        [5]
            { $task ->
               *[1] Chaque appel demande à un autre de déplacer une tour plus petite. Cela s’arrête quand il n’y a plus de disque.
                [2] Ces cinq lignes résolvent n’importe quelle tour. Une fonction qui s’appelle elle-même est dite récursive.
            }
    }
lesson-detail = Leçon { $lesson } · étape { $task } sur { $tasks }
lesson-callStack = Pile d’appels
lesson-call = move({ $disks }, { piece-side }, { piece-otherSide }, { $spare })
lesson-spare = { piece-side }
lesson-newestCall = { lesson-call } : { $doing }.
lesson-done = Leçon { $lesson } terminée !
lesson-continue = Continuer

statement-enter = commence
statement-return = rien à déplacer
statement-clear = fait de la place
statement-carry = déplace le disque { $disks }
statement-follow = construit par-dessus
