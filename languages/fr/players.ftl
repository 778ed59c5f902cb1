players-title = Joueurs
players-who = Qui joue ?
players-inSettings = Pour renommer ou supprimer un joueur, ouvre les Réglages.
players-add = Ajouter un joueur
players-addYes = Ajouter
players-newName = Nom de la nouvelle personne
players-firstName = Nom du premier joueur (facultatif)
players-firstKeeps = Le premier joueur garde les parties déjà jouées.
players-edit = Nom et couleur
players-name = Nom
players-colour = Couleur
players-remove = Supprimer { $name }
players-removeTitle = Supprimer { $name } ?
players-removeBody = Cela efface { $things }. Les étoiles, la série et les meilleurs temps de cette personne disparaissent aussi. Tu ne pourras pas annuler.
players-removeExport = Pour garder une copie, appuie d’abord sur « Exporter ».
players-removeNothing = { $name } n’a pas encore de partie. Rien ne sera perdu.
players-removeYes = Supprimer
players-removed = { $name } n’est plus dans la liste.

playerFault-full =
    { $most ->
        [one] Un appareil peut avoir au plus { $most } joueur. Supprime d’abord quelqu’un de la liste.
        [many] Un appareil peut avoir au plus { $most } de joueurs. Supprime d’abord quelqu’un de la liste.
       *[other] Un appareil peut avoir au plus { $most } joueurs. Supprime d’abord quelqu’un de la liste.
    }
playerFault-noName = Écris un nom pour le joueur.
playerFault-nameTooLong =
    { $most ->
        [one] Un nom peut avoir au plus { $most } caractère. Raccourcis-le.
        [many] Un nom peut avoir au plus { $most } de caractères. Raccourcis-le.
       *[other] Un nom peut avoir au plus { $most } caractères. Raccourcis-le.
    }
playerFault-nameTaken = Quelqu’un a déjà ce nom. Ajoute une lettre ou un chiffre.
playerFault-notSaving = Personne n’a été retiré de la liste : impossible de modifier la sauvegarde pour le moment.

colour-pink = Rose
colour-blue = Bleu
colour-green = Vert
colour-orange = Orange
colour-purple = Violet
colour-turquoise = Turquoise
colour-yellow = Jaune
colour-red = Rouge
colour-lightBlue = Bleu clair
colour-lime = Vert citron
colour-brown = Marron
colour-grey = Gris

count-stop = Ne pas compter la partie
count-resume = Compter à nouveau
count-stopOf = Ne pas compter : { $round }, { $date }
count-resumeOf = Compter à nouveau : { $round }, { $date }
count-stopBest = Ne pas compter ce record
count-resumeBest = Compter ce record à nouveau
count-notCounted = Ne compte pas
count-leftOut = Cette partie ne compte ni pour tes records ni pour tes moyennes.
count-restored = Cette partie compte à nouveau.
