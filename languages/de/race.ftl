race-challenge = Zum Duell einladen
race-challengeBack = Mit Ergebnis antworten
race-about = Dein Freund spielt dasselbe Rätsel. Er versucht, deine Züge und deine Zeit zu schlagen. Wie du es gelöst hast, sieht er nicht.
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
race-toBeat = Zu schlagen: { piece-moves } in { $time }
race-rushToBeat = Zu schlagen: { $solved } gelöst
race-rushRule = Finde in jedem Rätsel den kürzesten Weg.
race-rule = Die wenigsten Züge gewinnen. Bei Gleichstand gewinnt die schnellere Zeit.
race-inPlace = { $name } ist am Platz.
race-ahead = Du liegst { $gap } vorn.
race-behind = Du liegst { $gap } zurück.
race-level = Ihr seid gleichauf.
race-heardStanding = Bisher am Platz. Du: { $own }. { $name }: { $theirs }.

race-youWin = Du gewinnst!
race-rivalWins = Gutes Duell! Diesmal gewinnt { $name }.
race-friendWins = Gutes Duell! Diesmal gewinnt dein Freund.
race-tie = Unentschieden!
race-again = Noch ein Duell
race-rushIsPractice = Ein Duell ändert deine Rekorde nicht.

help-twist = Jeden Tag gibt es auch eine Knobelei. Das ist ein zweites Rätsel, für das du eine neue Idee brauchst. Am Montag ist sie leicht, am Sonntag schwer. Eine Serie gibt es dafür nicht.
help-squares = Ein Ergebnis hat ein Kästchen für jede Scheibe, die größte zuerst. Grün heißt: kein Fehler. Gelb heißt: „Zurück“ oder ein Tipp. Orange heißt: unnötige Züge.
help-races = Duelle
help-racesSend = Gewinne ohne „Tipp“ und „Lösen“ und drück auf „Zum Duell einladen“. Verschick den Link oder den Code. Einen Code fügt man unter „Eigenbau“ ein.
help-racesPlay = Dein Freund spielt dasselbe Rätsel. Immer wenn eine Scheibe an ihren Platz kommt, sieht er, wer vorn liegt. Die wenigsten Züge gewinnen. Bei Gleichstand gewinnt die schnellere Zeit. Im freien Spiel trittst du genauso gegen deinen eigenen Rekord an.
