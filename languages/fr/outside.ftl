language-name = Français

app-name = Tours de Hanoï
app-shortName = Hanoï
app-summary = Le casse-tête classique, avec une campagne, un défi du jour et un coach
app-tagline = Déplace la tour, un disque à la fois
app-description = Reconstruis une tour de disques sur une autre tige sans jamais poser un grand disque sur un plus petit. Joue librement avec trois à dix disques, marque des points dans une campagne de six niveaux ou enchaîne les défis du jour.
app-features = Les indices sont expliqués, un parcours mène de deux disques à huit, et chaque partie peut être analysée. Le jeu fonctionne hors ligne.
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
    Le jeu doit se fermer : la WebView du système plante sans arrêt.

    Ta partie est en pause, et sera enregistrée à la fermeture.

start-failedInApp = Le jeu n’a pas pu démarrer. Ta progression est intacte. Ferme le jeu et réessaie ; si cela ne suffit pas, mets à jour la WebView de ton système.
start-failedInTab = Le jeu n’a pas pu démarrer. Ta progression est intacte. Vérifie ta connexion, puis recharge la page.
start-loading = Chargement des Tours de Hanoï…
start-noScript = Le jeu a besoin de JavaScript, qui est désactivé.
start-tooOld = Ce navigateur est trop ancien pour le jeu, qui demande WebAssembly et Chrome 113, Safari 16.4 ou Firefox 121.
