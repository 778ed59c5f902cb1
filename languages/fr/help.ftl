cap-enter = Entrée
cap-space = Espace
cap-escape = Échap
cap-shift = Maj+{ $key }
cap-control = Ctrl+{ $key }
cap-command = Cmd+{ $key }

keys-title = Touches
keys-peg = Prendre un disque sur cette tige, ou l’y poser
keys-cursor = Choisir une tige
keys-atCursor = Prendre ou poser un disque sur la tige choisie
keys-undo = Annuler
keys-redo = Rétablir
keys-hint = Indice
keys-solve = Résoudre, ou arrêter la résolution
keys-restart = Recommencer
keys-escape = Reposer le disque, ou mettre en pause
keys-readBoard = Lire le plateau à voix haute
keys-listKeys = Afficher les touches

help-goal = Le but
help-goalBody = Amène toute la tour sur la tige de droite. Sers-toi de la tige du milieu pour garer des disques en chemin.
help-fromHere = Départ
help-toHere = Arrivée

help-rules = Les règles
help-rulesMoving = Déplace un seul disque à la fois, celui du haut d’une tige. Pose-le sur une tige vide ou sur un disque plus grand. Ne le pose jamais sur un plus petit.
help-rulesUndo = Tu ne peux pas perdre. Appuie sur « Annuler » pour reprendre un coup, autant de fois que tu veux. Un coup annulé ne compte pas.

help-controls = Commandes
help-controlsBody = Touche une tige pour prendre son disque du haut. Touche ensuite la tige où il doit aller. Tu peux aussi le faire glisser. Des anneaux verts montrent où il peut aller.

help-tips = Conseils pour débuter
help-tipsStart = Commence avec { piece-disks }. Quand tu y arrives avec le moins de coups possible, ajoute un disque. Le Parcours t’apprend tout, pas à pas.
help-tipsRhythm = Déplace le plus petit disque, puis un autre, puis encore le plus petit. Déplace toujours le plus petit dans le même sens. Entre les deux, un seul autre disque peut bouger.
help-tipsLost = Tu ne sais plus quoi faire ? Cherche le plus grand disque qui n’est pas à sa place. Enlève tous les plus petits de son chemin, et mets-les sur une même tige.

help-bests = Ton record et le chrono
help-bestsBody = Le jeu libre retient ta meilleure partie pour chaque casse-tête. Celle qui a le moins de coups gagne. À égalité, la plus rapide gagne.
help-bestsHelp = Les parties avec « Indice » ou « Résoudre » ne donnent pas de record, même si tu annules.
help-bestsSpeed = Rejoue un casse-tête pour voir quand les plus grands disques sont arrivés à leur place, par rapport à ton record. Tu vois aussi les moyennes de tes 5 et 12 dernières parties sans aide. La plus rapide et la plus lente n’y comptent pas. Sur un résultat, appuie sur Entrée pour rejouer.
help-clock = Le chrono démarre dès que tu prends un disque, ou que tu appuies sur « Indice » ou « Résoudre ». Il s’arrête quand tu mets en pause ou que tu pars. « Annuler » ne te rend pas de temps.

help-keeping = Quitter et recommencer
help-keepingRounds = Pars quand tu veux. Chaque partie que tu as commencée t’attend.
help-keepingRestart = Pour repartir du début, appuie sur « Pause », puis sur « Recommencer ». Si tu changes d’avis, appuie encore sur « Pause » et reviens à ta partie d’avant. Elle t’attend jusqu’à ce que tu gagnes la nouvelle. Si tu recommences deux fois, c’est la partie qui a le plus de coups qui t’attend.

help-scoring = Étoiles et points
help-scoringStars = Dans la campagne, tu gagnes une étoile quand tu finis un niveau. Joue moins de coups pour gagner plus d’étoiles. Après un indice, tu ne peux pas gagner plus de { piece-stars }. Si tu appuies sur « Réessayer », ton nouveau résultat remplace l’ancien.
help-scoringPoints = Chaque étoile te donne des points. Tu as aussi un bonus de vitesse. Il commence à { $bonus } et baisse avec le temps. Une campagne parfaite vaut { $most } points.
help-scoringTop = Finis les six niveaux, et tente d’entrer dans le Top 5 de cet appareil.
help-level = Niveau
help-disks = Disques
help-threeStars = Coups pour 3 étoiles
help-twoStars = Coups pour 2 étoiles
help-starPoints = Points par étoile
help-bonusEnds = Fin du bonus après

help-daily = Le défi du jour
help-dailyOpens = Chaque jour, il y a un nouveau défi avec { piece-disks } mélangés. Tout le monde a le même. Chez toi, il arrive à { $time }.
help-dailyStreak = La première partie que tu finis est ton résultat du jour. Tu as droit aux indices, mais pas à « Résoudre ». Ta série, c’est le nombre de jours de suite où tu résous le défi. Commence chaque défi le jour même. Tu as ensuite un jour de plus pour le finir. Tu peux jouer les jours passés dans le calendrier.

help-toys = Jumeaux et Aimants
help-toysTwins = Les jumeaux vont par paires : un disque clair et un foncé de chaque taille. Le foncé a des traits dorés. Un disque peut aller sur son jumeau. Quand le but est un modèle, le bon jumeau doit être dessus.
help-toysMagnets = Un aimant a une face plus, rouge, et une face moins, bleue. Il se retourne quand tu le prends. Une face plus ne peut toucher qu’une face moins. Il faut donc parfois jouer un autre coup avant de pouvoir poser un disque. Pour le but, peu importe la face du haut.
help-toysWhere = Ces deux jeux ont chacun leur chapitre dans le Parcours. Tu peux créer tes casse-têtes dans « Perso ».

help-minimum = Pourquoi il faut 2ⁿ − 1 coups
help-minimumWhy = Le plus grand disque ne peut bouger que si tous les autres sont sur la tige relais. Tu déplaces donc la petite tour, puis le plus grand disque, puis encore la petite tour.
help-minimumDoubles = Chaque disque en plus double les coups et en ajoute un : { $minimums }. Chacun de ces nombres est une puissance de deux, moins un.
help-aside = Déplace la petite tour
help-across = Déplace le grand disque
help-onTop = Pose la tour dessus

help-history = Histoire et légende
help-historyLucas = Le mathématicien Édouard Lucas a vendu ce jouet en 1883, avec huit disques. Il l’a signé N. Claus de Siam, qui s’écrit avec les mêmes lettres que Lucas d’Amiens. Aujourd’hui, les programmeurs s’en servent pour apprendre la récursivité. Les psychologues s’en servent pour étudier comment on fait un plan.
help-historyTale = Le jouet était vendu avec une histoire. Dans un temple de Bénarès, des prêtres déplacent les 64 disques d’or de la tour de Brahma. Quand ils auront fini, ce sera la fin du monde. Il leur faut { $moves } coups. À un coup par seconde, cela prend environ { $billions } milliards d’années.
