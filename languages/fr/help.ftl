cap-enter = Entrée
cap-space = Espace
cap-escape = Échap
cap-shift = Maj+{ $key }
cap-control = Ctrl+{ $key }
cap-command = Cmd+{ $key }

keys-title = Touches
keys-peg = Prendre ou poser sur cette tige
keys-cursor = Déplacer le curseur
keys-atCursor = Prendre ou poser à l’endroit du curseur
keys-undo = Annuler
keys-redo = Rétablir
keys-hint = Indice
keys-solve = Résoudre, ou arrêter la résolution
keys-restart = Recommencer
keys-escape = Reposer le disque, ou mettre en pause
keys-readBoard = Lire le plateau à voix haute
keys-listKeys = Afficher les touches

help-goal = Le but
help-goalBody = Reconstruis la tour sur la tige de droite. Celle du milieu sert juste de relais.
help-fromHere = Départ
help-toHere = Arrivée

help-rules = Les règles
help-rulesMoving = Déplace un seul disque à la fois, pris au sommet d’une tige. Il peut aller sur une tige vide ou sur un disque plus grand, jamais sur un plus petit.
help-rulesUndo = Tu ne peux pas perdre. « Annuler » reprend un coup et le retire du compte, autant de fois que tu veux.

help-controls = Commandes
help-controlsBody = Touche une tige pour prendre le disque du dessus, puis celle où il doit aller. Ou fais-le glisser. Des anneaux verts montrent les tiges qui peuvent l’accueillir.

help-tips = Conseils pour débuter
help-tipsStart = Commence avec { piece-disks }, et ajoutes-en un après chaque partie parfaite. Le Parcours t’y mène pas à pas.
help-tipsRhythm = À partir d’une tour complète, déplace le plus petit disque un coup sur deux, en tournant toujours dans le même sens. Entre-temps, un seul coup est possible sans y toucher.
help-tipsLost = Tu ne sais plus quoi faire ? Trouve le plus grand disque mal placé, et regroupe tous les plus petits sur la tige dont il n’a pas besoin.

help-bests = Les records et le chrono
help-bestsBody = En jeu libre, tu as un record par casse-tête : le moins de coups, puis le meilleur temps.
help-bestsHelp = Une partie avec « Indice » ou « Résoudre » ne donne pas de record, même si tu annules.
help-bestsSpeed = Dès ta deuxième partie d’un casse-tête, le résultat donne des temps de passage : le moment où les plus grands disques sont arrivés à leur place, comparé à ton record. Viennent ensuite les moyennes de tes 5 et 12 dernières parties sans aide, hormis la plus rapide et la plus lente. Entrée permet alors de rejouer.
help-clock = Le chrono démarre dès que tu prends un disque ou que tu utilises « Indice » ou « Résoudre ». Il s’arrête quand tu mets en pause ou quittes le plateau. « Annuler » ne rend pas de temps.

help-keeping = Quitter et recommencer
help-keepingRounds = Quitte quand tu veux. Chaque partie commencée t’attend.
help-keepingRestart = « Recommencer » se trouve sur l’écran de pause, et agit sans confirmation. Si tu changes d’avis, remets en pause et récupère la partie précédente, avant de gagner la nouvelle. Si tu recommences deux fois, c’est celle qui a le plus de coups qui t’attend.

help-scoring = Étoiles et points
help-scoringStars = Dans la campagne, moins tu joues de coups, plus tu gagnes d’étoiles, et finir en rapporte toujours une. Un indice limite le niveau à { piece-stars }. À la fin d’un niveau, « Rejouer » efface son résultat pour te laisser réessayer.
help-scoringPoints = Un niveau rapporte les points de ses étoiles, plus un bonus de vitesse qui part de { $bonus } et fond peu à peu. Un sans-faute vaut { $most } points.
help-scoringTop = Termine les six niveaux, et ton total pourra entrer dans le Top 5 de cet appareil, avec ton nom.
help-level = Niveau
help-disks = Disques
help-threeStars = Coups pour 3 étoiles
help-twoStars = Coups pour 2 étoiles
help-starPoints = Points par étoile
help-bonusEnds = Fin du bonus

help-daily = Le défi du jour
help-dailyOpens = { piece-disks } en vrac, les mêmes pour tout le monde. Un nouveau défi s’ouvre chaque jour à { $time }, heure locale.
help-dailyStreak = Ta première réussite est le résultat du jour, avec ou sans indices. Avec « Résoudre », tu y renonces. Pour garder ta série, ouvre chaque défi le jour même et termine-le avant la clôture du suivant. Le calendrier contient tous les jours passés.

help-toys = Jumeaux et Aimants
help-toysTwins = Les jumeaux vont par paires : un disque clair et un foncé de chaque taille. Le foncé a des traits dorés. Un disque peut aller sur son jumeau. Quand le but est un modèle, le bon jumeau doit être dessus.
help-toysMagnets = Un aimant a une face plus, rouge, et une face moins, bleue. Il se retourne quand tu le prends. Une face plus ne peut toucher qu’une face moins. Il faut donc parfois jouer un autre coup avant de pouvoir poser un disque. Pour le but, peu importe la face du haut.
help-toysWhere = Ces deux jeux ont chacun leur chapitre dans le Parcours. Tu peux créer tes casse-têtes dans « Sur mesure ».

help-minimum = Pourquoi le minimum est 2ⁿ − 1
help-minimumWhy = Le plus grand disque ne peut traverser que si tous les autres sont sur la tige relais. Tu déplaces donc deux fois la petite tour, avec un coup entre les deux.
help-minimumDoubles = Chaque disque double le total et ajoute un : { $minimums }. C’est toujours une puissance de deux, moins un.
help-aside = De côté
help-across = En face
help-onTop = Par-dessus

help-history = Histoire et légende
help-historyLucas = Le mathématicien Édouard Lucas a commercialisé ce jeu en 1883, avec huit disques, sous le nom de N. Claus de Siam, anagramme de Lucas d’Amiens. Aujourd’hui, il sert à enseigner la récursivité, et les psychologues l’utilisent pour étudier la planification.
help-historyTale = Une légende l’accompagnait : dans un temple de Bénarès, des prêtres déplacent les 64 disques d’or de la tour de Brahma, et le monde finira quand ils auront terminé. À raison d’un par seconde, leurs { $moves } coups prennent environ { $billions } milliards d’années.
