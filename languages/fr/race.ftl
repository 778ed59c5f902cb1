race-challenge = Défier un ami
race-challengeBack = Envoyer ton résultat
race-about = Ton ami joue le même casse-tête. Il essaie de battre ton nombre de coups et ton temps. Il ne voit pas comment tu as fait.
race-aboutRush = Ton ami reçoit les mêmes casse-têtes et essaie de battre ton score.
race-nameField = Ton nom (si tu veux)
race-linkCopied = Le lien est copié. Colle-le dans un message pour ton ami.
race-codeCopied = Le code est copié. Colle-le dans un message pour ton ami.

race-shared = Tours de Hanoï, { $puzzle } : j’ai réussi en { piece-moves } et { $time }. Tu peux faire mieux ?
race-sharedRush = Tours de Hanoï, Sprint : j’ai résolu { piece-puzzles }. Tu peux faire mieux ?
race-answer =
    { $winner ->
        [player] J’ai gagné notre duel !
        [rival] Tu as gagné notre duel !
       *[tie] Notre duel finit à égalité !
    }
race-pasteCode = Dans le jeu, appuie sur « Perso » et colle ce code :

race-you = Toi
race-friend = Ami
race-toBeat = À battre : { piece-moves } en { $time }
race-rushToBeat = Score à battre : { $solved }
race-rushRule = Trouve toujours le chemin le plus court.
race-rule = Joue moins de coups pour gagner. À égalité, le temps décide.
race-inPlace = { $name } à sa place.
race-ahead = Tu as { $gap } d’avance.
race-behind = Tu as { $gap } de retard.
race-level = Vous êtes à égalité.
race-heardStanding = Déjà en place. Toi : { $own }. { $name } : { $theirs }.

race-youWin = Tu as gagné !
race-rivalWins = Beau duel ! { $name } gagne cette fois.
race-friendWins = Beau duel ! Ton ami gagne cette fois.
race-tie = Égalité !
race-again = Rejouer le duel
race-rushIsPractice = Un duel ne change pas tes records.

help-twist = Chaque jour a aussi son mystère. C’est un deuxième casse-tête, qui demande une nouvelle idée. Il est facile le lundi et difficile le dimanche. Il n’a pas de série.
help-squares = Un résultat a un carré par disque, en commençant par le plus grand. Le vert veut dire aucune erreur. Le jaune veut dire « Annuler » ou un indice. L’orange veut dire des coups en trop.
help-races = Les duels
help-racesSend = Gagne sans « Indice » ni « Résoudre », puis appuie sur « Défier un ami ». Envoie le lien ou le code. Un code se colle dans « Perso ».
help-racesPlay = Ton ami joue le même casse-tête, et voit qui est en tête chaque fois qu’un disque arrive à sa place. Pour gagner, il faut jouer moins de coups. À égalité, le temps décide. En jeu libre, tu affrontes ton propre record de la même façon.
