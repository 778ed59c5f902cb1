piece-puzzles =
    { $solved ->
        [one] { $solved } casse-tête
        [many] { $solved } de casse-têtes
       *[other] { $solved } casse-têtes
    }
piece-solved =
    { $solved ->
        [one] { $solved } casse-tête résolu
        [many] { $solved } de casse-têtes résolus
       *[other] { $solved } casse-têtes résolus
    }
piece-slips =
    { $slips ->
        [0] aucune erreur
        [one] { $slips } erreur
        [many] { $slips } d’erreurs
       *[other] { $slips } erreurs
    }
piece-minutes =
    { $minutes ->
        [one] { $minutes } minute
        [many] { $minutes } de minutes
       *[other] { $minutes } minutes
    }
piece-withSlips =
    { $slips ->
        [0] sans erreur
       *[other] avec { piece-slips }
    }
piece-seconds =
    { $seconds ->
        [one] { $seconds } seconde
        [many] { $seconds } de secondes
       *[other] { $seconds } secondes
    }

rush-about = Trouve toujours le chemin le plus court
rush-form =
    { $form ->
        [untimed] Sans chrono
       *[timed] Contre la montre
    }
rush-rule =
    { $form ->
        [untimed] Prends ton temps. Chaque coup en trop est une erreur, et coûte une vie. La partie s’arrête après { piece-slips }.
       *[timed] Résous autant de petits casse-têtes que tu peux en { piece-minutes }. Chaque coup en trop est une erreur, et coûte { piece-seconds }.
    }
rush-waiting = { piece-solved } jusqu’ici
rush-waitingTimed = { piece-solved }, encore { $time }
rush-bests = Tes meilleurs scores
rush-slipCount = { piece-slips }
rush-paceOf = { $pace } coup/s

rush-solved = Résolus
rush-left = Il reste
rush-slipsLeft = Vies
rush-puzzle = N° { $number }
rush-marks = Tu en as résolu { $flawless } sans erreur, sur les { $shown } derniers
rush-start = Le chrono démarre quand tu prends un disque.
rush-canBringBack = Ta partie d’avant t’attend dans le menu Pause.
rush-restart = Nouvelle partie
rush-end = Arrêter cette partie
rush-bringBack = Revenir à ta partie d’avant ({ piece-solved })
rush-cost = −{ $seconds } s

slip-otherDisk = Laisse le disque { $made } où il est. Déplace le disque { $best }.
slip-againstRound = Par là, c’est plus long. Mets le disque 1 { piece-place }.
slip-wrongBlock =
    { $disks ->
        [1] Le disque 2 a besoin de place. Mets le disque 1 { piece-atOtherSide }.
       *[other] Mets le disque 1 { piece-atSide }. Les disques 1 à { $disks } doivent finir { piece-atOtherSide }.
    }
slip-longerWay = Il y a plus court. Mets le disque { $best } { piece-place }.

rush-heardSolved = Résolu.
rush-heardCost = Une erreur. Tu perds { piece-seconds }.
rush-heardSlip =
    { $left ->
        [one] Une erreur. À la prochaine, la partie s’arrête.
        [many] Une erreur. Il te reste { $left } de vies.
       *[other] Une erreur. Il te reste { $left } vies.
    }
rush-heardMinutes = Il reste { piece-minutes }.
rush-heardSeconds = Il reste { piece-seconds }.
rush-heardStanding = { piece-solved }, il reste { piece-seconds }.
rush-heardUntimedStanding = { piece-solved }, { piece-withSlips }.

rush-haltTime = Temps écoulé !
rush-haltSlip = Tu n’as plus de vies
rush-ended =
    { $solved ->
        [0] Bien essayé !
       *[other] Tu as résolu { piece-puzzles } !
    }
rush-lastSlip = À ta dernière erreur, au casse-tête { $number }, le coach a dit : « { $slip } »
rush-firstBest = C’est ton premier score. Peux-tu le battre ?
rush-newBest = Nouveau record ! L’ancien était de { $best }.
rush-equalsBest = C’est aussi bien que ton record !
rush-standingBest = Ton record est de { $best }.
rush-slips = Erreurs
rush-pace = Coups/seconde
rush-missed = À retenter
rush-retry = Réessaie le casse-tête { $number }. Tu l’as joué { piece-withSlips }.
rush-shared =
    { $form ->
        [untimed] Tours de Hanoï · Sprint sans chrono
       *[timed] Tours de Hanoï · Sprint
    }
    { piece-puzzles } · { piece-slips } · coups par seconde : { $pace }

help-rushRun = Résous autant de petits casse-têtes que tu peux en { piece-minutes }. Le chrono démarre quand tu prends un disque. Les casse-têtes s’allongent, et le but change. Regarde bien avant de jouer.
help-rushSlips = Chaque coup en trop est une erreur. Il est annulé, et coûte { piece-seconds }. Un coup interdit ne coûte rien. Sans chrono, la partie s’arrête après { piece-slips }. Il n’y a ni « Indice » ni « Annuler ».
