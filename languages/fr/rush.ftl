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
        [0] aucun faux pas
        [one] { $slips } faux pas
        [many] { $slips } de faux pas
       *[other] { $slips } faux pas
    }
piece-seconds =
    { $seconds ->
        [one] { $seconds } seconde
        [many] { $seconds } de secondes
       *[other] { $seconds } secondes
    }

rush-about = Seul le plus court chemin compte
rush-form =
    { $form ->
        [untimed] Sans chrono
       *[timed] Contre la montre
    }
rush-rule =
    { $form ->
        [untimed] Prends ton temps. Un coup inutile est un faux pas, et la course s’arrête après { piece-slips }.
       *[timed] Résous un maximum de petits casse-têtes en { piece-minutes }. Un coup inutile est annulé, et coûte { piece-seconds }.
    }
rush-waiting = { piece-solved } jusqu’ici
rush-waitingTimed = { piece-solved }, encore { $time }
rush-bests = Top 5
rush-slipCount = { piece-slips }
rush-paceOf = { $pace } coup/s

rush-solved = Résolus
rush-left = Reste
rush-slipsLeft = Vies
rush-puzzle = N° { $number }
rush-marks = Derniers casse-têtes résolus sans faux pas : { $flawless } sur { $shown }
rush-start = Le chrono démarre quand tu prends un disque.
rush-canBringBack = Mets en pause pour récupérer ta course précédente.
rush-restart = Nouvelle course
rush-end = Terminer la course
rush-bringBack = Récupérer ta course, après { piece-puzzles }
rush-cost = −{ $seconds } s

slip-otherDisk = C’est au disque { $best } de bouger, pas au disque { $made }.
slip-againstRound = Le disque 1 tourne dans l’autre sens, vers { piece-peg }.
slip-wrongBlock =
    { $disks ->
        [1] Le disque 1 doit aller { piece-atOtherSide } pour libérer le disque 2.
       *[other] Le disque 1 va { piece-atSide }, pour que les disques 1 à { $disks } finissent { piece-atOtherSide }.
    }
slip-longerWay = C’est plus court en mettant le disque { $best } { piece-place }.

rush-heardSolved = Résolu.
rush-heardCost = Faux pas, { piece-seconds } en moins.
rush-heardSlip =
    { $left ->
        [one] Faux pas. Le prochain met fin à la course.
        [many] Faux pas, il en reste { $left }.
       *[other] Faux pas, il en reste { $left }.
    }
rush-heardMinutes = Il reste { piece-minutes }.
rush-heardSeconds = Il reste { piece-seconds }.
rush-heardStanding = { piece-solved }, il reste { piece-seconds }.
rush-heardUntimedStanding = { piece-solved }, { piece-slips }.

rush-haltTime = Temps écoulé
rush-haltSlip = Le dernier faux pas
rush-ended =
    { $solved ->
        [0] Aucun résolu
        [one] { $solved } résolu
        [many] { $solved } résolus
       *[other] { $solved } résolus
    }
rush-lastSlip = Dernier faux pas au n° { $number }. { $slip }
rush-firstBest = Ton premier score. À toi de le battre.
rush-newBest = Nouveau record. L’ancien : { $best }.
rush-equalsBest = Tu égales ton record.
rush-standingBest = Ton record est de { $best }.
rush-slips = Faux pas
rush-pace = Coups/seconde
rush-missed = À retenter
rush-retry = Retenter le casse-tête { $number }, { piece-slips }
rush-shared =
    { $form ->
        [untimed] Tours de Hanoï · Sprint sans chrono
       *[timed] Tours de Hanoï · Sprint
    }
    { piece-puzzles } · { piece-slips } · coups par seconde : { $pace }

help-rushRun = Résous un maximum de petits casse-têtes en { piece-minutes }, à compter du premier disque pris. Ils s’allongent au fil de la course. Le but est d’abord la tige de droite, puis n’importe quelle tige, puis aussi des modèles.
help-rushSlips = Un coup qui n’est sur aucun des plus courts chemins est un faux pas. Il est annulé et coûte { piece-seconds } ; un coup interdit par les règles ne coûte rien. Sans chrono, la course s’arrête après { piece-slips }. Il n’y a ni indice ni annulation.
