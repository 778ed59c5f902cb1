race-challenge = Desafiar a un amigo
race-challengeBack = Enviar tu resultado
race-about = Tu amigo juega el mismo reto e intenta superar tus jugadas y tu tiempo. No ve cómo lo hiciste.
race-aboutRush = Tu amigo recibe los mismos retos e intenta superar tu resultado.
race-nameField = Tu nombre (si quieres)
race-linkCopied = Enlace copiado. Pégalo en un mensaje para tu amigo.
race-codeCopied = Código copiado. Pégalo en un mensaje para tu amigo.

race-shared = Torre de Hanói, { $puzzle }: lo logré en { piece-moves } y { $time }. ¿Puedes superarme?
race-sharedRush = Torre de Hanói, Sprint: terminé con { piece-solved }. ¿Puedes superarme?
race-answer =
    { $winner ->
        [player] ¡Gané nuestro duelo!
        [rival] ¡Ganaste nuestro duelo!
       *[tie] ¡Nuestro duelo terminó en empate!
    }
race-pasteCode = En el juego, toca «A medida» y pega este código:

race-you = Tú
race-friend = Amigo
race-toBeat = Por superar: { piece-moves } en { $time }
race-rushToBeat = Resultado por superar: { $solved }
race-rushRule = Busca el camino más corto en cada reto.
race-rule = Gana quien use menos jugadas. Si hay empate, decide el tiempo.
race-inPlace = { $name } en su lugar.
race-ahead = Llevas { $gap } de ventaja.
race-behind = Vas { $gap } por detrás.
race-level = Hay empate.
race-heardStanding = En su lugar hasta ahora. Tú: { $own }. { $name }: { $theirs }.

race-youWin = ¡Ganaste!
race-rivalWins = ¡Buen duelo! Esta vez gana { $name }.
race-friendWins = ¡Buen duelo! Esta vez gana tu amigo.
race-tie = ¡Empate!
race-again = Repetir el duelo
race-rushIsPractice = Un duelo no cambia tus récords.

help-twist = Cada día hay también un especial: un segundo reto con una sorpresa. El lunes es fácil y el domingo, difícil. No tiene racha.
help-squares = El resultado tiene un cuadrito por disco, empezando por el más grande. Verde significa sin errores. Amarillo, que usaste Deshacer o una pista. Naranja, que hiciste jugadas de más.
help-races = Duelos
help-racesSend = Gana sin Pista ni Resolver y toca «Desafiar a un amigo». Envía el enlace o el código. El código se pega en «A medida».
help-racesPlay = Tu amigo juega el mismo reto y ve quién va delante cada vez que un disco llega a su lugar. Gana quien use menos jugadas. Si hay empate, decide el tiempo. En el juego libre compites igual contra tu propio récord.
