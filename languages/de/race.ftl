race-challenge = Zum Duell einladen
race-challengeBack = Mit Ergebnis antworten
race-about = Dein Freund spielt dasselbe Rätsel und tritt gegen deine Zeit an. Deine Züge bleiben geheim.
race-aboutRush = Dein Freund bekommt dieselben Rätsel und versucht, mehr zu lösen als du.
race-nameField = Dein Name (wenn du magst)
race-linkCopied = Der Link ist kopiert. Füge ihn in eine Nachricht an deinen Freund ein.
race-codeCopied = Der Code ist kopiert. Füge ihn in eine Nachricht an deinen Freund ein.

race-shared = Türme von Hanoi, { $puzzle }: Ich habe { piece-moves } und { $time } gebraucht. Kannst du das besser?
race-sharedRush = Türme von Hanoi, Sprint: Ich habe { piece-solved } gelöst. Schaffst du mehr?
race-answer =
    { $winner ->
        [player] Ich habe unser Duell gewonnen!
        [rival] Du hast unser Duell gewonnen!
       *[tie] Unser Duell ging unentschieden aus!
    }
race-pasteCode = Drück im Spiel auf „Eigenbau“ und füge diesen Code ein:

race-you = Du
race-friend = Freund
race-toBeat = Zu schlagen: { piece-moves }, { $time }
race-rushToBeat = Zu schlagen: { $solved } gelöst
race-rushRule = Jeder unnötige Zug ist ein Patzer.
race-rule = Erst zählen die wenigsten Züge, dann die kürzeste Zeit.
race-inPlace = { $name } ist am Platz.
race-ahead = Du liegst { $gap } vorn.
race-behind = Du liegst { $gap } zurück.
race-level = Ihr seid gleichauf.
race-heardStanding = Bisher am Platz. Du: { $own }. { $name }: { $theirs }.

race-youWin = Du gewinnst!
race-rivalWins = Diesmal gewinnt { $name }
race-friendWins = Diesmal gewinnt dein Freund
race-tie = Unentschieden!
race-again = Noch ein Duell
race-rushIsPractice = Ein Duell ändert deine Rekorde nicht.

help-twist = Jeden Tag gibt es auch eine Knobelei: ein zweites Rätsel, das einen Haken hat. Am Montag ist sie leicht, am Sonntag schwer. Eine Serie gibt es dafür nicht.
help-squares = Ein Ergebnis hat ein Kästchen für jede Scheibe, die größte zuerst. Grün heißt: kein Patzer. Gelb heißt: „Zurück“ oder ein Tipp. Orange heißt: unnötige Züge.
help-races = Duelle
help-racesSend = Gewinne ohne „Tipp“ und „Lösen“ und drück auf „Zum Duell einladen“. Verschick den Link oder den Code. Einen Code fügt man unter „Eigenbau“ ein.
help-racesPlay = Dein Freund spielt dasselbe Rätsel. Immer wenn eine Scheibe an ihren Platz kommt, zeigt das Spiel, wer vorn liegt. Erst zählen die wenigsten Züge, dann die kürzeste Zeit. Im freien Spiel trittst du genauso gegen deinen eigenen Rekord an.
