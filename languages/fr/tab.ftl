tab-other = Le jeu est ouvert dans un autre onglet.
tab-takeOver = Jouer ici
tab-badLink = Ce lien ne marche pas. Demandes-en un nouveau. { $reason }
tab-stopped = Le jeu s’est arrêté. Ta progression enregistrée est intacte.
tab-lacksPart = Un morceau du jeu ne s’est pas chargé.
tab-tryConnecting = Connecte-toi à Internet, puis réessaie.
tab-tryReloading = Recharge la page, puis réessaie.
tab-reload = Recharger
tab-dataIntro = Tes parties sont enregistrées dans ce navigateur. Si tu effaces les données du site, elles disparaissent. Appuie sur « Exporter » pour en garder une copie, ou pour les mettre sur un autre appareil.

advice-install = Ce navigateur peut effacer ta progression. Pour la protéger, installe le jeu depuis le menu du navigateur. Ou bien exporte-la dans les Réglages.
advice-homeScreen = Safari peut effacer ta progression si tu ne joues pas pendant une semaine. Pour la protéger, exporte-la dans les Réglages. Ajoute ensuite le jeu à ton écran d’accueil, puis ouvre-le pour l’importer.
advice-dock = Safari peut effacer ta progression si tu ne joues pas pendant une semaine. Pour la protéger, exporte-la dans les Réglages. Ajoute ensuite le jeu à ton Dock, puis ouvre-le pour l’importer.

exported-downloaded = Le fichier est dans les téléchargements de ton navigateur.
exported-shared = Le fichier a été envoyé à l’endroit que tu as choisi.
exported-awaitsTap = Le fichier est prêt. Appuie encore sur le bouton pour l’enregistrer.
