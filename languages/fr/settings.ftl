settings-look = Apparence
settings-language = Langue
settings-languageOfDevice = Celle de l’appareil
settings-languageNotLoaded = Impossible de charger cette langue.
settings-theme = Thème
settings-motion = Animations
settings-feel = Son et touches
settings-diskNumbers = Numéros sur les disques
settings-clock = Afficher le chrono
settings-clockNote = Cela ne change rien au score
settings-sound = Son
settings-haptics = Vibrations
settings-shortcuts = Raccourcis à une touche
settings-shortcutsNote = Les flèches, Entrée et Échap marchent toujours
settings-about = À propos
settings-version = Tours de Hanoï { $version }
settings-aboutBody = Logiciel libre sous licence MIT.
settings-privacy = Confidentialité
settings-licences = Licences

theme-system = Système
theme-dark = Sombre
theme-light = Clair

motion-system = Système
motion-reduced = Réduites
motion-full = Toutes

licence-about = À propos de ces licences
licence-andMore =
    { $more ->
        [one] { $name } et { $more } autre
        [many] { $name } et { $more } d’autres
       *[other] { $name } et { $more } autres
    }

privacy-collects = Le jeu ne collecte rien sur toi. Il n’a ni compte, ni publicité, ni mesure d’audience.
privacy-app = Il n’utilise jamais le réseau. Ta progression reste sur cet appareil et dans ses propres sauvegardes, sauf si tu l’exportes ou la partages.
privacy-web = Il n’utilise le réseau que pour se charger, ce dont l’hébergeur du site peut garder la trace. Ta progression reste dans ce navigateur, sauf si tu l’exportes ou la partages.

data-title = Ta progression
data-titleOf = Progression : { $name }
data-intro = Tout est enregistré sur cet appareil. Pour passer à un autre, exporte ici et importe là-bas.
exported-saved = Le fichier est enregistré.
data-saveFailed = Impossible d’enregistrer le fichier. { $reason }
data-openFailed = Impossible de lire le fichier. { $reason }
data-import = Importer
data-importTitle = Importer cette progression ?
data-importFor = Importer cette progression pour { $name } ?
data-importAsNew = Importer comme nouveau joueur
data-exporting = Écriture du fichier…
data-reading = Lecture du fichier…
data-importing = Import en cours…
data-nothingNew = Tout le contenu de ce fichier est déjà ici.
data-nothingToImport = Ce fichier ne contient rien à importer.
data-imported = La progression est importée.
data-importNotSaved = L’import n’est pas enregistré. Il disparaîtra à la fermeture du jeu, sauf si l’enregistrement reprend avant. Garde le fichier.
data-unchanged = Rien n’a été modifié.
data-erase = Effacer toute la progression
data-eraseTitle = Effacer toute la progression ?
data-eraseBody = Tous les records, séries et parties en cours de cet appareil disparaîtront pour de bon. Les réglages sont conservés.
data-eraseYes = Effacer
data-eraseRefused = Rien n’a été effacé : impossible de modifier la sauvegarde pour le moment.
data-erased = Toute la progression est effacée.
data-eraseOf = Effacer la progression pour { $name }
data-eraseTitleOf = Effacer la progression pour { $name } ?
data-eraseBodyOf = { $name } perd pour de bon ses étoiles, ses séries, ses meilleurs temps et ses parties en cours. Les autres gardent leur progression.
data-erasedOf = La progression est effacée pour { $name }.

export-progress = Exporter
export-roundsCsv = Parties en CSV
export-stepsCsv = Actions en CSV

preview-adds = L’import ajoute { $things }.
preview-replaces = L’import remplace { $things } par ce que le fichier a de meilleur ou de plus avancé.
preview-finished =
    { $count ->
        [one] { $count } partie en cours ici a été terminée sur l’autre appareil, et disparaît.
        [many] { $count } de parties en cours ici ont été terminées sur l’autre appareil, et disparaissent.
       *[other] { $count } parties en cours ici ont été terminées sur l’autre appareil, et disparaissent.
    }
preview-recounted =
    { $count ->
        [one] Pour { $count } partie, le fichier contient un choix plus récent : la compter ou non.
        [many] Pour { $count } de parties, le fichier contient un choix plus récent : les compter ou non.
       *[other] Pour { $count } parties, le fichier contient un choix plus récent : les compter ou non.
    }
preview-otherName = Ce fichier appartient à quelqu’un qui s’appelle « { $name } ».
preview-name = Le nom de ton prochain score devient « { $name } ».
preview-leftOut = L’import laisse de côté { $things }.
preview-settings = Tes réglages sont conservés.
preview-choose =
    { $count ->
        [one] Cet appareil et le fichier ont chacun une partie en cours. Choisis celle à continuer.
        [many] Cet appareil et le fichier ont chacun des parties en cours. Choisis celles à continuer.
       *[other] Cet appareil et le fichier ont chacun des parties en cours. Choisis celles à continuer.
    }
preview-ours = Cet appareil
preview-theirs = Le fichier
preview-further = Plus avancé
preview-level =
    { $moves ->
        [0] Niveau { $level }, { piece-points }
       *[other] Niveau { $level }, { piece-points }, après { piece-moves }
    }
preview-rush =
    { $points ->
        [one] { $points } résolu en { $time }
        [many] { $points } résolus en { $time }
       *[other] { $points } résolus en { $time }
    }
preview-round = Après { piece-moves }, { $time }

leftOut-outdone =
    { $count ->
        [one] { $count } résultat meilleur ou plus récent ici
        [many] { $count } de résultats meilleurs ou plus récents ici
       *[other] { $count } résultats meilleurs ou plus récents ici
    }
leftOut-behind =
    { $count ->
        [one] { $count } partie plus avancée ou terminée ici
        [many] { $count } de parties plus avancées ou terminées ici
       *[other] { $count } parties plus avancées ou terminées ici
    }
leftOut-impossible =
    { $count ->
        [one] { $count } résultat dont la date ou le nombre de coups est impossible
        [many] { $count } de résultats dont la date ou le nombre de coups est impossible
       *[other] { $count } résultats dont la date ou le nombre de coups est impossible
    }

adds-rounds =
    { $count ->
        [one] { $count } partie terminée
        [many] { $count } de parties terminées
       *[other] { $count } parties terminées
    }
adds-campaigns =
    { $count ->
        [one] { $count } score de campagne
        [many] { $count } de scores de campagne
       *[other] { $count } scores de campagne
    }
adds-dailies =
    { $count ->
        [one] { $count } résultat de défi du jour
        [many] { $count } de résultats de défis du jour
       *[other] { $count } résultats de défis du jour
    }
adds-twists =
    { $count ->
        [one] { $count } résultat de mystère
        [many] { $count } de résultats de mystères
       *[other] { $count } résultats de mystères
    }
adds-rushes =
    { $count ->
        [one] { $count } course de Sprint
        [many] { $count } de courses de Sprint
       *[other] { $count } courses de Sprint
    }
adds-unfinished =
    { $count ->
        [one] { $count } partie en cours
        [many] { $count } de parties en cours
       *[other] { $count } parties en cours
    }
adds-steps =
    { $count ->
        [one] { $count } étape du Parcours
        [many] { $count } d’étapes du Parcours
       *[other] { $count } étapes du Parcours
    }
adds-unknown =
    { $count ->
        [one] { $count } élément d’une version plus récente
        [many] { $count } éléments d’une version plus récente
       *[other] { $count } éléments d’une version plus récente
    }
adds-lessons =
    { $count ->
        [one] { $count } leçon
        [many] { $count } de leçons
       *[other] { $count } leçons
    }

importFault-tooLarge = Ce fichier dépasse la limite de { $mostMib } Mio.
importFault-tooManyUnfinished = La progression compte trop de parties en cours. La limite est de { $most }.
importFault-empty = Ce fichier est vide.
importFault-notProgress = Ce n’est pas un fichier de progression exporté par ce jeu.
importFault-newerVersion = Ce fichier vient d’une version plus récente du jeu. Mets d’abord celle-ci à jour.
importFault-cutShort = Ce fichier est incomplet. Copie-le ou exporte-le de nouveau.
importFault-encoding = Ce fichier a été enregistré dans un encodage autre qu’UTF-8 ou UTF-16.
importFault-syntax = Ce fichier est endommagé à la ligne { $line }, colonne { $column }.
importFault-badEntry = L’entrée { $entry } de ce fichier, à la ligne { $line }, est endommagée ou enfreint les règles.

fileFault-diskFull = Il n’y a plus de place sur l’appareil.
fileFault-readOnly = Le support est en lecture seule.
fileFault-denied = Accès refusé.
fileFault-missing = Le fichier ou son dossier est introuvable.
fileFault-notAFolder = Un fichier occupe la place de son dossier.
fileFault-isAFolder = Un dossier porte le nom du fichier.
fileFault-tooManyUnfinished = { importFault-tooManyUnfinished }
fileFault-overImportLimit = La progression dépasse les { $mostMib } Mio qu’accepte un import.
fileFault-browserRefuses = Le navigateur empêche ce site d’enregistrer des données.
fileFault-noAnswer = Le stockage ne répond pas.
fileFault-other = Le système indique « { $cause } ».

notice-dismiss = Fermer

trouble-recovered = Une copie de ta sauvegarde était endommagée : l’autre a pris le relais.
trouble-salvaged = Ta sauvegarde était endommagée. Tout ce qui était lisible est ici, et les fichiers endommagés sont gardés à part.
trouble-historyMissing = Il manque des fichiers de ton historique. Le reste est ici.
trouble-interrupted = Le jeu s’est fermé avant d’avoir enregistré tout ton historique. Si tu importais un fichier, importe-le de nouveau.
trouble-joined = Ta sauvegarde a été modifiée en dehors de cette fenêtre. Son contenu a été fusionné avec ta progression ici.
trouble-rewritten = Des fichiers de ta sauvegarde ont disparu. Le jeu les avait encore, et les enregistre de nouveau.
trouble-newerVersion = Ta sauvegarde vient d’une version plus récente et reste intacte. Tu peux jouer, mais rien ne sera enregistré avant la mise à jour.
trouble-otherWindow = Une autre fenêtre du jeu utilise ta sauvegarde : rien ne sera enregistré ici tant qu’elle est ouverte.
trouble-unreadable = Ta sauvegarde n’a pas pu être lue et reste intacte. { $reason } Tu peux jouer, mais rien n’est enregistré.
trouble-notSaving = Ta partie n’est pas enregistrée. { $reason } L’enregistrement reprendra dès que possible.
