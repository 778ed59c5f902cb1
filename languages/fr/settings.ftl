settings-look = Apparence
settings-language = Langue
settings-languageOfDevice = Celle de l’appareil
settings-languageNotLoaded = Impossible de charger cette langue.
settings-theme = Thème
settings-motion = Animations
settings-feel = Son et touches
settings-diskNumbers = Numéros sur les disques
settings-clock = Afficher le chrono
settings-clockNote = Le cacher ne change pas ton score
settings-sound = Son
settings-haptics = Vibrations
settings-shortcuts = Raccourcis à une touche
settings-shortcutsNote = Les flèches, Entrée et Échap marchent toujours
settings-about = À propos
settings-version = Tours de Hanoï { $version }
settings-aboutBody = Logiciel libre sous licence MIT.
settings-privacy = Confidentialité
settings-licences = Licences

theme-system = Auto
theme-dark = Sombre
theme-light = Clair

motion-system = Auto
motion-reduced = Moins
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
privacy-web = Il n’utilise le réseau que pour charger le jeu. L’hébergeur du site peut noter cette visite. Ta progression reste dans ce navigateur, sauf si tu l’exportes ou la partages.

data-title = Ta progression
data-titleOf = Progression : { $name }
data-intro = Tes parties sont enregistrées sur cet appareil. Pour les mettre sur un autre, appuie sur « Exporter » ici, puis sur « Importer » là-bas.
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
data-importNotSaved = L’import n’est pas encore enregistré. Il peut être perdu à la fermeture du jeu. Garde donc le fichier.
data-unchanged = Rien n’a été modifié.
data-erase = Effacer toute la progression
data-eraseTitle = Effacer toute la progression ?
data-eraseBody = Cela efface tous les records, les séries et les parties en cours de cet appareil. Tu ne pourras pas annuler. Tes réglages restent.
data-eraseYes = Effacer
data-eraseRefused = Rien n’a été effacé, car la sauvegarde ne peut pas être modifiée pour le moment.
data-erased = Toute la progression est effacée.
data-eraseOf = Effacer la progression pour { $name }
data-eraseTitleOf = Effacer la progression pour { $name } ?
data-eraseBodyOf = { $name } perd ses étoiles, ses séries, ses meilleurs temps et ses parties en cours. Tu ne pourras pas annuler. Les autres joueurs gardent tout.
data-erasedOf = La progression est effacée pour { $name }.

export-progress = Exporter
export-roundsCsv = Exporter les parties (CSV)
export-stepsCsv = Exporter les coups (CSV)

preview-adds = L’import ajoute { $things }.
preview-replaces = Le fichier a une version meilleure ou plus récente pour { $things }. Elle remplace celle d’ici.
preview-finished =
    { $count ->
        [one] Tu as fini { $count } partie sur l’autre appareil. Sa copie en cours ici est effacée.
        [many] Tu as fini { $count } de parties sur l’autre appareil. Leurs copies en cours ici sont effacées.
       *[other] Tu as fini { $count } parties sur l’autre appareil. Leurs copies en cours ici sont effacées.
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
        [one] Cet appareil et le fichier n’ont pas la même partie en cours. Choisis celle à garder.
        [many] Cet appareil et le fichier n’ont pas les mêmes parties en cours. Choisis celles à garder.
       *[other] Cet appareil et le fichier n’ont pas les mêmes parties en cours. Choisis celles à garder.
    }
preview-ours = Cet appareil
preview-theirs = Le fichier
preview-further = Plus avancée
preview-level =
    { $moves ->
        [0] Niveau { $level }, { piece-points }
       *[other] Niveau { $level }, { piece-points }, déjà { piece-moves }
    }
preview-rush =
    { $points ->
        [one] { $points } résolu en { $time }
        [many] { $points } résolus en { $time }
       *[other] { $points } résolus en { $time }
    }
preview-round = Déjà { piece-moves }, en { $time }

leftOut-outdone =
    { $count ->
        [one] { $count } résultat meilleur ou plus récent ici
        [many] { $count } de résultats meilleurs ou plus récents ici
       *[other] { $count } résultats meilleurs ou plus récents ici
    }
leftOut-behind =
    { $count ->
        [one] { $count } partie que tu as jouée plus loin ici
        [many] { $count } de parties que tu as jouées plus loin ici
       *[other] { $count } parties que tu as jouées plus loin ici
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
        [one] { $count } score de Sprint
        [many] { $count } de scores de Sprint
       *[other] { $count } scores de Sprint
    }
adds-unfinished =
    { $count ->
        [one] { $count } partie en cours
        [many] { $count } de parties en cours
       *[other] { $count } parties en cours
    }
adds-steps =
    { $count ->
        [one] { $count } casse-tête du Parcours
        [many] { $count } de casse-têtes du Parcours
       *[other] { $count } casse-têtes du Parcours
    }
adds-unknown =
    { $count ->
        [one] { $count } élément d’une version plus récente
        [many] { $count } éléments d’une version plus récente
       *[other] { $count } éléments d’une version plus récente
    }
adds-prediction = une prédiction
adds-lessons =
    { $count ->
        [one] { $count } leçon
        [many] { $count } de leçons
       *[other] { $count } leçons
    }

importFault-tooLarge = Ce fichier est trop gros. La limite est de { $mostMib } Mio.
importFault-tooManyUnfinished = La progression compte trop de parties en cours. La limite est de { $most }.
importFault-empty = Ce fichier est vide.
importFault-notProgress = Ce n’est pas un fichier de progression. Choisis un fichier que tu as exporté depuis ce jeu.
importFault-newerVersion = Ce fichier vient d’une version plus récente du jeu. Mets le jeu à jour, puis réessaie.
importFault-cutShort = Il manque la fin de ce fichier. Copie-le ou exporte-le de nouveau.
importFault-encoding = Ce fichier n’est pas enregistré en UTF-8 ni en UTF-16. Exporte-le de nouveau.
importFault-syntax = Ce fichier est abîmé à la ligne { $line }, colonne { $column }. Exporte-le de nouveau.
importFault-badEntry = Ce fichier est abîmé à la ligne { $line }, dans l’entrée { $entry }. Exporte-le de nouveau.

fileFault-diskFull = L’appareil est plein. Fais un peu de place.
fileFault-readOnly = Le support est en lecture seule.
fileFault-denied = Le jeu n’a pas le droit d’utiliser ce fichier ou ce dossier.
fileFault-missing = Le fichier ou son dossier est introuvable.
fileFault-notAFolder = Il y a un fichier là où son dossier devrait être.
fileFault-isAFolder = Un dossier a le même nom que le fichier.
fileFault-tooManyUnfinished = { importFault-tooManyUnfinished }
fileFault-overImportLimit = Le fichier serait trop gros pour être importé. La limite est de { $mostMib } Mio.
fileFault-browserRefuses = Le navigateur empêche ce site d’enregistrer quoi que ce soit.
fileFault-noAnswer = Le stockage ne répond pas.
fileFault-other = Le système indique « { $cause } ».

notice-dismiss = Fermer ce message

trouble-recovered = Une copie de ta sauvegarde était abîmée. Le jeu a donc ouvert l’autre.
trouble-salvaged = Ta sauvegarde était abîmée. Le jeu a récupéré tout ce qu’il pouvait. Il a gardé les fichiers abîmés.
trouble-historyMissing = Il manque un bout de ton historique, car ses fichiers ont disparu. Le reste est ici.
trouble-interrupted = Le jeu s’est fermé avant d’avoir enregistré tout ton historique. Si tu importais un fichier, importe-le de nouveau.
trouble-joined = Ta sauvegarde a été modifiée en dehors de cette fenêtre. Ces changements ont été ajoutés à ta progression.
trouble-rewritten = Des fichiers de ta sauvegarde ont disparu. Rien n’est perdu, car le jeu les enregistre de nouveau.
trouble-newerVersion = Ta sauvegarde est intacte, mais il lui faut une version plus récente. Mets le jeu à jour. En attendant, tes parties ne sont pas enregistrées.
trouble-otherWindow = Le jeu est ouvert dans une autre fenêtre. Ferme-la, pour que celle-ci puisse enregistrer.
trouble-unreadable = Le jeu n’a pas pu ouvrir ta sauvegarde, et ne l’a pas modifiée. { $reason } Tu peux jouer, mais rien n’est enregistré.
trouble-notSaving = Ta partie n’est pas enregistrée. { $reason } Le jeu continue d’essayer.
