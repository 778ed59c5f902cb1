trick-scattered =
    { $number ->
       *[1] Le disque 3 a besoin d’une tige vide à droite. Mets le disque 1 sur le disque 2, et la voie est libre.
        [2] Le disque 4 ne peut traverser que si tous les autres sont au milieu. Deux coups suffisent pour les y mettre.
        [4] La petite tour est sur le but, mais le disque 4 doit aller dessous. Mets la tour au milieu, et ramène-la plus tard.
        [6] Le disque 6 est déjà à sa place : oublie-le. Pars du disque 5, et regroupe les plus petits au milieu.
    }
trick-patterns =
    { $number ->
       *[1] Construis le modèle en partant du plus grand disque. Le disque 2 le laisse passer, et se retrouve déjà à sa place.
        [2] Seul le disque 4 est mal placé. Les deux plus petits s’écartent pour lui, puis reviennent.
        [3] Les trois petits disques attendent à droite pendant que le disque 4 traverse. Le disque 3 y va en premier.
        [4] Le disque 5 ne bouge jamais. Les trois plus petits vont à droite, pour laisser le disque 4 aller au milieu.
    }
trick-longWay =
    { $number ->
       *[1] Le disque 3 bouge deux fois, avec une halte au milieu. Cela fait 5 coups en tout. Sans halte, il en faut 7.
        [2] Le disque 4 s’écarte à gauche, et la tour ne bouge donc qu’une fois. Cela fait 9 coups au lieu de 15.
        [3] Cette fois, le disque 4 va tout droit. Cela fait 10 coups en tout. Avec une halte, il en faut 15.
        [4] Le plus grand disque bouge deux fois, avec une halte à droite. Cela fait 12 coups en tout. Sans halte, il en faut 15.
        [5] Le disque 4 va tout droit, mais c’est serré. Cela fait 13 coups en tout. Avec une halte, il en faut 14.
        [6] En chemin, le disque 5 fait halte sur le disque 6. Cela fait 20 coups en tout. Sans halte, il en faut 31.
        [7] Le disque 5 fait halte à droite, car cette tige se vide vite. Cela fait 23 coups en tout. Sans halte, il en faut 25.
        [8] Laisse le milieu aux petits disques, et envoie le disque 5 tout droit. Cela fait 24 coups. Avec une halte, il en faut 31.
        [9] Le disque 6 va tout droit. Cela fait 39 coups en tout. Avec une halte, il en faut 60.
        [10] Le disque 6 fait halte à droite, et le disque 5 ne bouge donc qu’une fois. Cela fait 45 coups au lieu de 63.
    }
trick-twins =
    { $number ->
       *[1] Une paire qui va tout droit sur une autre tige change d’ordre. La grande paire bouge une fois. La petite bouge deux fois, et finit donc comme au départ.
        [2] Le disque 2 foncé attend à droite, et va au milieu en dernier. Une paire doit se séparer en chemin, pour garder son ordre.
        [3] Le disque 2 foncé s’écarte à droite, et son jumeau prend sa place. Si tu fais l’inverse, la petite paire finit à l’envers.
        [4] La petite paire prend la tige vide. Le disque 2 foncé peut ainsi attendre au milieu. Les petits jumeaux se séparent une fois, pour garder leur ordre.
        [5] Le disque 2 foncé fait halte au milieu, pour que son jumeau arrive au but en premier. Une paire se sépare en chemin, ce qui fait gagner un coup.
        [6] Le disque 3 foncé s’écarte tout de suite à droite, et repart plus tard. La paire 2 peut ainsi aller directement à gauche.
        [7] La paire 2 fait halte au milieu avant d’aller à gauche. Le jumeau clair se retrouve dessous, et il peut y rester.
        [8] Regroupe les petits disques à droite. Le disque 3 foncé peut alors grimper sur son jumeau, et les deux traversent ensemble.
        [9] Les grands jumeaux vont ensemble au milieu, puis à droite. La petite tour ne bouge donc que deux fois. Cela fait 17 coups au lieu de 26.
        [10] Le disque 3 clair va tout de suite au milieu, et son jumeau attend à gauche. Cela fait 22 coups au lieu de 32.
        [11] La paire 2 va d’abord à gauche. Cela lui fait quatre voyages en tout. Elle finit donc dans le même ordre qu’au départ.
        [12] Le disque 3 foncé quitte le but, et grimpe sur son jumeau. Puis les deux reviennent ensemble, avec une halte au milieu.
    }
trick-fourthPeg =
    { $number ->
       *[1] Avec quatre tiges, chaque petit disque a la sienne pendant que le disque 3 traverse.
        [2] Répartis les trois petits disques sur les deux tiges relais. Gares-en un ou deux, puis déplace le reste.
        [3] Mets le disque 1 sur le disque 2, et le disque 3 sur le disque 4. Le disque 5 peut alors traverser.
        [4] Gare deux ou trois disques sur une tige relais. Déplace le reste avec les trois autres tiges.
        [5] Gare seulement les trois plus petits. Le disque 4 va sur le disque 5, sur l’autre tige relais.
        [6] Gare exactement trois disques. Les trois autres bougent ensuite comme sur trois tiges.
        [7] Ne les trie pas d’abord. Mets le disque 1 avec les disques pairs, et écarte les disques 5 et 3. Le disque 7 peut alors traverser.
        [8] Les trois plus petits sont déjà garés. N’y touche pas tant que le disque 7 n’a pas traversé.
        [9] Défais la petite tour. Ses disques montent sur les plus grands, sur les deux tiges relais, pendant que le disque 7 traverse.
        [10] Répartis les sept petits disques sur les trois tiges relais. Aucune n’a besoin d’en prendre plus de quatre.
    }
trick-magnets =
    { $number ->
       *[1] Chaque coup retourne le disque. Le disque 1 doit bouger une fois de plus, pour arriver avec la même face en haut que le disque 2.
        [2] Il faut deux coups au disque 2 pour arriver face plus en haut. Le disque 1 attend sur le but pour lui libérer une tige, puis il repart.
        [3] Le disque 3 va d’abord à droite. Cela libère la gauche pour le disque 2, et le disque 1 a une place où se poser.
        [4] Le disque 2 va au milieu en passant par la gauche. Il attend donc face moins en haut, et un seul coup le pose sur le disque 4.
        [5] Joue tôt le coup supplémentaire du disque 2. Il va au milieu, puis à droite, avant que le disque 3 bouge. Plus tard, il arrive en un coup.
        [6] Le disque 3 monte d’abord sur le disque 4. Il arrive donc à droite face moins en haut, et le disque 2 peut se poser dessus en un coup.
        [7] Joue comme pour une tour normale, à un détail près. Le disque 2 arriverait à l’envers, donc il fait une halte de plus.
        [8] Le disque 4 s’écarte au milieu, et la petite tour ne bouge donc qu’une fois. Cela fait 15 coups au lieu de 30.
        [9] Regroupe les disques 1 à 3 à droite. Le disque 4 fait halte au milieu, et traverse quand ils sont partis.
        [10] Le disque 3 va au milieu en passant par la droite. Il attend donc face plus en haut, et un seul coup le pose sur le disque 4.
        [11] Le disque 4 va d’abord au milieu. Après son deuxième coup, il a la face plus en haut. Le disque 3 peut alors se poser dessus en un coup.
        [12] C’est la tour de trois disques, une taille au-dessus. Le disque 4 va tout droit. Le disque 3 arriverait à l’envers, donc il fait une halte de plus.
    }
trick-neighbours =
    { $number ->
       *[1] Le disque 2 fait deux pas. Avant chaque pas, le disque 1 s’écarte de son chemin.
        [2] Le disque 3 n’a qu’un pas à faire. Puis le disque 2 traverse, pendant que le disque 1 va et vient.
        [7] Il n’y a qu’une façon d’avancer, alors ne reviens jamais en arrière. En chemin, tu vois toutes les positions possibles avec trois disques.
    }
trick-oneWay =
    { $number ->
       *[1] Le disque 2 fait un pas. Le disque 1 attend à droite, puis suit les flèches en passant par la gauche.
        [2] Le disque 2 doit faire deux pas. Avant chaque pas, le disque 1 avance pour le laisser passer.
        [5] Le disque 3 fait un pas. Le disque 2 fait deux pas pour le laisser passer, et deux autres pour le rejoindre.
    }

nudge-scattered =
    { $number ->
       *[4] Les trois disques de droite ont l’air bien rangés. Est-ce vraiment fini pour eux ?
        [6] Le plus grand disque a-t-il vraiment besoin de bouger ?
    }
nudge-patterns =
    { $number ->
       *[3] Le disque 4 a besoin que le milieu soit vide. Où les trois autres peuvent-ils attendre ?
        [4] Quel est le plus grand disque qui doit bouger ?
    }
nudge-longWay =
    { $number ->
       *[3] Le disque 4 a-t-il besoin d’une halte, cette fois ? Pense aux deux chemins avant de commencer.
        [4] Le disque 4 doit-il aller directement à gauche ? Regarde quelle tige se vide le plus vite.
        [5] Les deux chemins semblent bons pour le disque 4. Essaie celui que tu n’as pas pris.
        [6] Le disque 6 n’a jamais besoin de bouger. Le disque 5 pourrait-il se poser dessus ?
        [7] En combien de coups peux-tu vider la tige de droite ?
        [8] Le milieu est vide, mais est-ce la meilleure place pour le disque 5 ?
        [9] Avec une halte, il faut déplacer toute une tour de cinq disques. Est-ce que ça vaut la peine ici ?
        [10] Où le disque 5 va-t-il finir ? Pourrait-il y aller en un coup ?
    }
nudge-twins =
    { $number ->
       *[3] Les deux grands disques échangent leurs tiges. Lequel doit s’écarter ?
        [4] Qui a le plus besoin de la tige vide ? Et les jumeaux doivent-ils toujours voyager ensemble ?
        [5] Deux jumeaux qui voyagent ensemble changent d’ordre. L’un d’eux pourrait-il prendre un autre chemin ?
        [6] La tige de droite est vide. Quel disque pourrait en profiter avant qu’elle se remplisse ?
        [7] La paire 2 doit attendre un moment à gauche. Lequel des deux jumeaux doit être dessous ?
        [8] Les grands jumeaux pourraient se retrouver ailleurs avant d’aller à droite.
        [9] Un grand disque se déplace vite, la petite tour lentement. Combien de voyages suffisent à la tour ?
        [10] Y a-t-il un coup facile maintenant, qui sera difficile plus tard ?
        [11] Compte combien de fois la paire 2 va changer d’ordre. Où est-il le plus facile d’ajouter un voyage ?
        [12] Le disque 3 foncé doit quitter le but. Doit-il attendre tout seul ?
    }
nudge-fourthPeg =
    { $number ->
       *[3] Il faut d’abord vider le but. Quels disques peuvent partager une tige ?
        [4] Combien de disques faut-il garer avant de déplacer le reste ?
        [5] Les quatre petits disques doivent-ils tous aller sur la même tige ?
        [6] Essaie de garer un nombre différent de disques.
        [7] Faut-il trier les disques pour que le disque 7 puisse traverser ?
        [8] Les trois petits disques ont-ils besoin de bouger au début ?
        [9] Les trois petits disques peuvent se séparer. Sur quels disques pourraient-ils monter ?
        [10] Il y a maintenant trois tiges relais. Comment y répartir sept disques ?
    }
nudge-magnets =
    { $number ->
       *[3] La tige de droite est vide. Quel disque pourrait en profiter ?
        [4] Le disque 2 doit attendre au milieu. Quelle face doit être en haut, pour qu’il puisse se poser sur le disque 4 ?
        [5] Il faudra retourner le disque 2. Est-ce plus facile avant de bouger le disque 3, ou après ?
        [6] Le disque 4 n’a jamais besoin de bouger. Peut-il aider quand même ?
        [7] Le disque 2 part face plus en haut, et doit finir face moins en haut. En combien de coups est-ce possible ?
        [8] La petite tour est longue à déplacer. Doit-elle vraiment bouger deux fois ?
        [9] Le disque 3 peut aller à droite tout de suite. Quelle place cela libère-t-il pour le disque 4 ?
        [10] Le disque 3 doit attendre au milieu. Quelle face sera en haut s’il prend le chemin le plus court ?
        [11] Sur quelle face du disque 4 est-il le plus facile de se poser ?
        [12] Le disque 3 doit finir face moins en haut. Combien de coups lui faut-il ?
    }
nudge-neighbours =
    { $number ->
       *[7] Ne défais jamais le coup que tu viens de jouer. Combien d’autres coups sont possibles ?
    }
nudge-oneWay =
    { $number ->
       *[5] Le disque 3 n’a qu’un pas à faire. Où les deux autres doivent-ils attendre ?
    }
