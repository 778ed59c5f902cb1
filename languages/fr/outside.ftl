language-name = Français

app-name = Tours de Hanoï
app-shortName = Hanoï
app-summary = Le casse-tête classique, avec une campagne, un défi du jour et un coach
app-tagline = Déplace la tour, un disque à la fois
app-description = Amène une tour de disques sur une autre tige. Ne pose jamais un disque sur un plus petit ! Joue librement avec trois à dix disques, gagne des étoiles dans une campagne de six niveaux, ou résous un nouveau défi chaque jour.
app-features = Les indices t’expliquent pourquoi, le Parcours propose des leçons et des casse-têtes à astuce, et tu peux analyser chaque partie. Le jeu marche hors ligne.
app-keywords = casse-tête;puzzle;disques;récursivité;

shell-openFile = Ouvrir un fichier
shell-saveFile = Enregistrer le fichier
shell-failedStart =
    Le jeu n’a pas pu démarrer : { $cause }

    Ta progression enregistrée est intacte.
shell-noPage =
    Le jeu n’a pas pu démarrer : la WebView du système ne l’a pas chargé.

    Ta progression enregistrée est intacte.
shell-keepsCrashing =
    Le jeu doit se fermer, car la WebView du système plante sans arrêt.

    Ta partie est en pause. Elle sera enregistrée à la fermeture du jeu.

start-failedInApp = Le jeu n’a pas pu démarrer. Ta progression est intacte. Ferme le jeu et réessaie. Si ça ne marche pas, mets à jour la WebView de ton système.
start-failedInTab = Le jeu n’a pas pu démarrer. Ta progression est intacte. Vérifie ta connexion, puis recharge la page.
start-loading = Chargement des Tours de Hanoï…
start-noScript = Le jeu a besoin de JavaScript. Active-le, puis recharge la page.
start-tooOld = Ce navigateur est trop ancien pour le jeu. Utilise Chrome 113, Safari 16.4, Firefox 121 ou une version plus récente, avec WebAssembly activé.
