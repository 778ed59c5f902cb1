cap-enter = Enter
cap-space = Leertaste
cap-escape = Esc
cap-shift = Umschalt+{ $key }
cap-control = Strg+{ $key }
cap-command = Cmd+{ $key }

keys-title = Tasten
keys-peg = An diesem Stab anheben oder ablegen
keys-cursor = Cursor bewegen
keys-atCursor = Am Cursor anheben oder ablegen
keys-undo = Zug zurück
keys-redo = Zug vor
keys-hint = Tipp
keys-solve = Lösen oder das Lösen stoppen
keys-restart = Neustart
keys-escape = Scheibe zurücklegen oder Pause
keys-readBoard = Spielbrett vorlesen
keys-listKeys = Tasten anzeigen

help-goal = Das Ziel
help-goalBody = Bau den Turm auf dem rechten Stab wieder auf. Der mittlere ist nur zum Parken da.
help-fromHere = Von hier
help-toHere = Hierhin

help-rules = Die Regeln
help-rulesMoving = Bewege immer nur eine Scheibe, und zwar die oberste eines Stabs. Sie darf auf einen leeren Stab oder auf eine größere Scheibe, nie auf eine kleinere.
help-rulesUndo = Verlieren kannst du nicht. Mit „Zurück“ nimmst du Züge zurück, sooft du willst. Sie zählen dann nicht mehr.

help-controls = Steuerung
help-controlsBody = Tippe einen Stab an, um die oberste Scheibe anzuheben, und dann den Stab, auf den sie soll. Oder zieh sie hinüber. Grüne Ringe zeigen, wohin sie darf.

help-tips = Rat für den Anfang
help-tipsStart = Beginne mit { piece-disks } und nimm nach jeder perfekten Runde eine dazu. Die Reise führt dich Schritt für Schritt dorthin.
help-tipsRhythm = Startest du mit einem ganzen Turm, bewege bei jedem zweiten Zug die kleinste Scheibe, immer in derselben Richtung im Kreis. Dazwischen gibt es nur einen Zug ohne sie.
help-tipsLost = Verirrt? Such die größte Scheibe, die noch falsch liegt, und sammle alle kleineren auf dem Stab, den sie nicht braucht.

help-bests = Rekorde und die Uhr
help-bestsBody = Im freien Spiel hast du für jedes Rätsel einen Rekord: Erst zählen die wenigsten Züge, dann die kürzeste Zeit.
help-bestsHelp = Eine Runde mit „Tipp“ oder „Lösen“ bringt keinen Rekord, auch wenn du die Züge zurücknimmst.
help-bestsSpeed = Ab der zweiten Runde eines Rätsels zeigt das Ergebnis Zwischenzeiten: wann die größten Scheiben im Ziel waren, verglichen mit deinem Rekord. Später kommt der Schnitt deiner letzten 5 und 12 Runden ohne Hilfe dazu, ohne die schnellste und die langsamste. Mit Enter spielst du es dann nochmal.
help-clock = Die Uhr startet mit dem ersten Anheben, „Tipp“ oder „Lösen“. Sie steht, wenn du pausierst oder das Spielbrett verlässt. „Zurück“ bringt keine Zeit wieder.

help-keeping = Aufhören und neu starten
help-keepingRounds = Hör auf, wann du willst. Jedes angefangene Spiel wartet auf dich.
help-keepingRestart = „Neustart“ findest du in der Pause, und es gibt keine Rückfrage. Überlegst du es dir anders, pausiere erneut und hol die vorige Runde zurück, bevor du die neue gewinnst. Nach zwei Neustarts wartet die mit mehr Zügen.

help-scoring = Sterne und Punkte
help-scoringStars = In der Kampagne bringen weniger Züge mehr Sterne, und einen gibt es fürs Ankommen immer. Mit einem Tipp bringt das Level höchstens { piece-stars }. Mit „Nochmal“ gibst du das Ergebnis eines Levels für einen neuen Versuch auf.
help-scoringPoints = Ein Level bringt Punkte für seine Sterne, dazu einen Tempobonus, der bei { $bonus } beginnt und dann schrumpft. Ein makelloses Spiel bringt { $most } Punkte.
help-scoringTop = Schaffst du alle sechs Level, kann deine Gesamtpunktzahl mit deinem Namen in die Top 5 dieses Geräts kommen.
help-level = Level
help-disks = Scheiben
help-threeStars = Züge für 3 Sterne
help-twoStars = Züge für 2 Sterne
help-starPoints = Punkte je Stern
help-bonusEnds = Bonus endet

help-daily = Das Tagesrätsel
help-dailyOpens = { $disks } verstreute Scheiben, für alle gleich. Jeden Tag um { $time } deiner Zeit gibt es ein neues.
help-dailyStreak = Deine erste Lösung ist das Tagesergebnis, mit Tipps oder ohne. Mit „Lösen“ verzichtest du darauf. Für eine Serie musst du jedes Rätsel an seinem Tag öffnen und es schaffen, bevor das nächste endet. Im Kalender findest du alle früheren Tage.

help-toys = Zwillinge und Magnete
help-toysTwins = Zwillinge sind immer ein Paar: eine helle und eine dunkle Scheibe in jeder Größe. Die dunkle hat goldene Linien. Eine Scheibe darf auf ihren Zwilling. Ist das Ziel ein Bild, muss der richtige Zwilling oben liegen.
help-toysMagnets = Ein Magnet hat eine rote Plusseite und eine blaue Minusseite. Er dreht sich um, wenn du ihn anhebst. Plus darf nur Minus berühren. Darum braucht eine Scheibe manchmal einen Zug mehr, bevor sie landen kann. Im Ziel ist egal, welche Seite oben ist.
help-toysWhere = Beide haben ein eigenes Kapitel in der Reise. Unter „Eigenbau“ baust du eigene Rätsel damit.

help-minimum = Warum das Minimum 2ⁿ − 1 ist
help-minimumWhy = Die größte Scheibe kann erst hinüber, wenn alle anderen auf dem Hilfsstab liegen. Du versetzt also zweimal den kleineren Turm, mit einem Zug dazwischen.
help-minimumDoubles = Jede Scheibe verdoppelt die Zahl der Züge, und einer kommt dazu: { $minimums }. Das ist immer eins weniger als eine Zweierpotenz.
help-aside = Beiseite
help-across = Hinüber
help-onTop = Obendrauf

help-history = Geschichte und Legende
help-historyLucas = Der Mathematiker Édouard Lucas brachte das Spiel 1883 mit acht Scheiben heraus, unter dem Namen N. Claus de Siam, einem Anagramm von Lucas d’Amiens. Heute lernt man daran Rekursion, und die Psychologie erforscht damit, wie Menschen planen.
help-historyTale = Dazu gab es eine Legende: In einem Tempel in Benares versetzen Priester den Turm des Brahma mit seinen 64 goldenen Scheiben, und wenn sie fertig sind, geht die Welt unter. Bei einem Zug pro Sekunde dauern ihre { $moves } Züge etwa { $billions } Milliarden Jahre.
