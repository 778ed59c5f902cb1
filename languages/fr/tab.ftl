tab-other = Le jeu est ouvert dans un autre onglet.
tab-takeOver = Jouer ici
tab-badLink = Ce lien ne contient aucun casse-tête. { $reason }
tab-stopped = Le jeu s’est arrêté. Ce qu’il avait enregistré est intact.
tab-lacksPart = Un élément du jeu ne s’est pas chargé.
tab-tryConnecting = Connecte-toi à Internet, puis réessaie.
tab-tryReloading = Recharge la page, puis réessaie.
tab-reload = Recharger
tab-dataIntro = Tout est enregistré dans ce navigateur, et disparaît si les données du site sont effacées. Exporte ta progression pour en garder une copie, ou pour l’importer dans l’appli ou sur un autre appareil.

advice-install = Ce navigateur peut effacer ta progression. Pour la garder, installe le jeu depuis le menu du navigateur, ou exporte-la dans Réglages.
advice-homeScreen = Safari peut effacer ta progression après une semaine d’absence. Pour la garder, exporte-la dans Réglages, ajoute le jeu à ton écran d’accueil, puis ouvre-le pour l’importer.
advice-dock = Safari peut effacer ta progression après une semaine d’absence. Pour la garder, exporte-la dans Réglages, ajoute le jeu au Dock, puis ouvre-le pour l’importer.

exported-downloaded = Le fichier est dans les téléchargements de ton navigateur.
exported-shared = Le fichier est à l’endroit que tu as choisi.
exported-awaitsTap = Le fichier est prêt. Appuie encore sur le bouton pour l’enregistrer.
