cap-enter = Enter
cap-space = Leertaste
cap-escape = Esc
cap-shift = Umschalt+{ $key }
cap-control = Strg+{ $key }
cap-command = Cmd+{ $key }

keys-title = Tasten
keys-peg = Eine Scheibe von diesem Stab anheben oder dort ablegen
keys-cursor = Einen Stab wählen
keys-atCursor = Am gewählten Stab eine Scheibe anheben oder ablegen
keys-undo = Zug zurück
keys-redo = Zug vor
keys-hint = Tipp
keys-solve = Lösen oder das Lösen stoppen
keys-restart = Neustart
keys-escape = Scheibe zurücklegen oder Pause
keys-readBoard = Spielbrett vorlesen
keys-listKeys = Tasten anzeigen

help-goal = Das Ziel
help-goalBody = Bring den ganzen Turm auf den Stab rechts. In der Mitte kannst du unterwegs Scheiben parken.
help-fromHere = Von hier
help-toHere = Hierhin

help-rules = Die Regeln
help-rulesMoving = Bewege immer nur eine Scheibe, die oberste auf einem Stab. Leg sie auf einen leeren Stab oder auf eine größere Scheibe. Leg sie nie auf eine kleinere.
help-rulesUndo = Du kannst nicht verlieren. Mit „Zurück“ nimmst du einen Zug zurück, sooft du willst. Dieser Zug zählt dann nicht.

help-controls = Steuerung
help-controlsBody = Tippe einen Stab an, um seine oberste Scheibe anzuheben. Tippe dann den Stab an, auf den sie soll. Du kannst sie auch hinüberziehen. Grüne Ringe zeigen, wohin sie darf.

help-tips = Rat für den Anfang
help-tipsStart = Fang mit { piece-disks } an. Schaffst du es mit den wenigsten Zügen? Dann nimm eine Scheibe dazu. Auf der Reise lernst du es Schritt für Schritt.
help-tipsRhythm = Bewege die kleinste Scheibe, dann eine andere, dann wieder die kleinste. Bewege die kleinste immer in dieselbe Richtung. Dazwischen kann nur eine andere Scheibe ziehen.
help-tipsLost = Weißt du nicht weiter? Such die größte Scheibe, die noch nicht am Platz ist. Räum ihr alle kleineren aus dem Weg, auf einen einzigen Stab.

help-bests = Dein Rekord und die Uhr
help-bestsBody = Im freien Spiel hast du für jedes Rätsel einen Rekord. Die wenigsten Züge gewinnen. Bei Gleichstand gewinnt die schnellere Zeit.
help-bestsHelp = Spiele mit „Tipp“ oder „Lösen“ bringen keinen Rekord, auch wenn du die Züge zurücknimmst.
help-bestsSpeed = Spiel ein Rätsel nochmal. Dann siehst du, wann die größten Scheiben am Platz waren, verglichen mit deinem Rekord. Du siehst auch den Schnitt deiner letzten 5 und 12 Spiele ohne Hilfe. Das schnellste und das langsamste zählen dabei nicht. Drück beim Ergebnis Enter, um nochmal zu spielen.
help-clock = Die Uhr startet, sobald du eine Scheibe anhebst oder „Tipp“ oder „Lösen“ drückst. Sie hält an, wenn du Pause machst oder aufhörst. „Zurück“ gibt dir keine Zeit wieder.

help-keeping = Aufhören und neu starten
help-keepingRounds = Hör auf, wann du willst. Jedes angefangene Spiel wartet auf dich.
help-keepingRestart = Willst du neu anfangen? Drück „Pause“ und dann „Neustart“. Überlegst du es dir anders, drück wieder „Pause“ und geh zurück zum vorigen Spiel. Es wartet, bis du das neue gewinnst. Nach zwei Neustarts wartet das Spiel mit mehr Zügen.

help-scoring = Sterne und Punkte
help-scoringStars = In der Kampagne bekommst du einen Stern, wenn du ein Level schaffst. Mit weniger Zügen holst du mehr Sterne. Nach einem Tipp kannst du höchstens { piece-stars } holen. Drückst du „Neuer Versuch“, ersetzt dein neues Ergebnis das alte.
help-scoringPoints = Jeder Stern bringt dir Punkte. Dazu bekommst du einen Tempobonus. Er beginnt bei { $bonus } und wird mit der Zeit kleiner. Eine perfekte Kampagne bringt { $most } Punkte.
help-scoringTop = Schaff alle sechs Level und versuch, in die Top 5 auf diesem Gerät zu kommen.
help-level = Level
help-disks = Scheiben
help-threeStars = Züge für 3 Sterne
help-twoStars = Züge für 2 Sterne
help-starPoints = Punkte pro Stern
help-bonusEnds = Bonus endet nach

help-daily = Das Tagesrätsel
help-dailyOpens = Jeden Tag gibt es ein neues Rätsel mit { $disks } gemischten Scheiben. Alle bekommen dasselbe. Bei dir kommt es um { $time }.
help-dailyStreak = Deine erste Lösung ist dein Ergebnis für den Tag. Tipps sind erlaubt, „Lösen“ nicht. Deine Serie zählt, an wie vielen Tagen hintereinander du das Rätsel löst. Fang jedes Rätsel an seinem Tag an. Dann hast du noch einen Tag länger Zeit dafür. Frühere Tage kannst du im Kalender spielen.

help-toys = Zwillinge und Magnete
help-toysTwins = Zwillinge sind immer ein Paar: eine helle und eine dunkle Scheibe in jeder Größe. Die dunkle hat goldene Linien. Eine Scheibe darf auf ihren Zwilling. Ist das Ziel ein Bild, muss der richtige Zwilling oben liegen.
help-toysMagnets = Ein Magnet hat eine rote Plusseite und eine blaue Minusseite. Er dreht sich um, wenn du ihn anhebst. Plus darf nur Minus berühren. Darum braucht eine Scheibe manchmal einen Zug mehr, bevor sie landen kann. Im Ziel ist egal, welche Seite oben ist.
help-toysWhere = Beide haben ein eigenes Kapitel in der Reise. Unter „Eigenbau“ baust du eigene Rätsel damit.

help-minimum = Warum du 2ⁿ − 1 Züge brauchst
help-minimumWhy = Die größte Scheibe kann erst ziehen, wenn alle anderen auf dem Hilfsstab liegen. Du bewegst also den kleineren Turm, dann die größte Scheibe, dann wieder den kleineren Turm.
help-minimumDoubles = Jede weitere Scheibe verdoppelt die Züge, und einer kommt dazu: { $minimums }. Jede dieser Zahlen ist um eins kleiner als eine Zweierpotenz.
help-aside = Bewege den kleinen Turm
help-across = Bewege die große Scheibe
help-onTop = Setz den Turm darauf

help-history = Geschichte und Legende
help-historyLucas = Der Mathematiker Édouard Lucas verkaufte dieses Spielzeug 1883, mit acht Scheiben. Er nannte sich dafür N. Claus de Siam. Das sind dieselben Buchstaben wie in Lucas d’Amiens. Heute lernt man damit beim Programmieren die Rekursion. Die Psychologie erforscht damit, wie Menschen planen.
help-historyTale = Zum Spielzeug gab es eine Geschichte. In einem Tempel in Benares bewegen Priester die 64 goldenen Scheiben vom Turm des Brahma. Wenn sie fertig sind, geht die Welt unter. Sie brauchen { $moves } Züge. Bei einem Zug pro Sekunde dauert das etwa { $billions } Milliarden Jahre.
