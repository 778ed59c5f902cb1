race-challenge = Desafiar um amigo
race-challengeBack = Enviar seu resultado
race-about = Seu amigo joga o mesmo desafio e tenta superar as suas jogadas e o seu tempo. Ele não vê como você fez.
race-aboutRush = Seu amigo recebe os mesmos desafios e tenta superar o seu resultado.
race-nameField = Seu nome (se quiser)
race-linkCopied = Link copiado. Cole numa mensagem para o seu amigo.
race-codeCopied = Código copiado. Cole numa mensagem para o seu amigo.

race-shared = Torre de Hanói, { $puzzle }: resolvi com { piece-moves } em { $time }. Consegue fazer melhor?
race-sharedRush = Torre de Hanói, Sprint: terminei com { piece-solved }. Consegue fazer melhor?
race-answer =
    { $winner ->
        [player] Venci o nosso duelo!
        [rival] Você venceu o nosso duelo!
       *[tie] Nosso duelo deu empate!
    }
race-pasteCode = No jogo, toque em “Sob medida” e cole este código:

race-you = Você
race-friend = Amigo
race-toBeat = Para superar: { piece-moves } em { $time }
race-rushToBeat = Para superar: { $solved }
race-rushRule = Ache o caminho mais curto em cada desafio.
race-rule = Vence quem fizer menos jogadas. No empate, vale o menor tempo.
race-inPlace = { $name } no lugar.
race-ahead = Você está { $gap } à frente.
race-behind = Você está { $gap } atrás.
race-level = Vocês estão lado a lado.
race-heardStanding = No lugar até agora. Você: { $own }. { $name }: { $theirs }.

race-youWin = Você venceu!
race-rivalWins = Bom duelo! Desta vez, { $name } venceu.
race-friendWins = Bom duelo! Desta vez, seu amigo venceu.
race-tie = Deu empate!
race-again = Repetir o duelo
race-rushIsPractice = Um duelo não muda os seus recordes.

help-twist = Todo dia também tem uma pegadinha: um segundo desafio, que esconde uma surpresa. Ela é fácil na segunda-feira e difícil no domingo. Não conta para a sequência.
help-squares = O resultado tem um quadrado para cada disco, começando pelo maior. Verde quer dizer sem erros. Amarelo, que você usou Desfazer ou uma dica. Laranja, que fez jogadas a mais.
help-races = Duelos
help-racesSend = Vença sem Dica nem Resolver e toque em “Desafiar um amigo”. Envie o link ou o código. O código pode ser colado em “Sob medida”.
help-racesPlay = Seu amigo joga o mesmo desafio e vê quem está na frente a cada disco que chega ao lugar. Vence quem fizer menos jogadas. No empate, vale o menor tempo. No jogo livre, você duela do mesmo jeito com o seu próprio recorde.
