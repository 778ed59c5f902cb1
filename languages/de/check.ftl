check-title = Lösung prüfen
check-field = Füge die Züge ein oder schreib sie auf
check-codeField = Oder ein Rätsel-Code
check-example =
    A -> C
    1-2
    Move disk 1 from C to B
check-longFile = Die Liste ist zu lang, um sie hier zu zeigen.
check-open = Dateien öffnen
check-drop = Zieh eine Datei hierher oder die Dateien einer ganzen Klasse
check-noFiles = In diesem Ordner sind keine Dateien.
check-asThat = Als dieses Rätsel prüfen
check-notLoaded = Das Prüfprogramm konnte nicht geladen werden.
check-goalPeg =
    { $side ->
        [left] Links
        [middle] Mitte
        [right] Rechts
       *[numbered] { $peg }
    }
check-goalAny = Egal
check-goalOwn = Wie im Code
check-run = Prüfen

grade-perfect = Mit den wenigsten Zügen gelöst
grade-solved = Gelöst
grade-unconfirmed = Deine Antwort fehlt
grade-otherPuzzle = Löst ein anderes Rätsel
grade-unfinished = Nicht gelöst
grade-wrong = Falsch

question-pegs = Die Liste löst das Rätsel nur, wenn die Stäbe von links { $names } heißen.
question-order = Die Liste löst das Rätsel nur, wenn jede Zeile zuerst sagt, wohin die Scheibe geht.
question-largestFirst = Die Liste löst das Rätsel nur, wenn die größte Scheibe die kleinste Nummer hat.
question-number = Die Liste löst das Rätsel nur, wenn die Zahl in Zeile { $line } nicht die Nummer der Scheibe ist.
question-remark = Die Liste löst das Rätsel nur, wenn Zeile { $line } kein Zug ist. Entferne die Zeile, wenn sie keiner ist.
question-move = Die Liste löst das Rätsel nur, wenn Zeile { $line } ein Zug ist. Schreib sie dann wie die anderen Züge.

answers-title = So werden die Züge gelesen
answers-needed = Deine Antwort fehlt
answers-pegs = Die Namen der Stäbe, von links nach rechts
answers-order = Kommt die Scheibe bei einem Zug wie „A C“ von A, oder geht sie nach A?
answers-disks = Welche Scheibe hat die kleinste Nummer?
answers-open = Offen
answers-source = Von dort
answers-target = Dorthin
answers-smallest = Kleinste
answers-biggest = Größte
answers-ignored = Nicht prüfen

verdict-wrong = Fehler in Zeile { $line }
verdict-boardBefore = Das Spielbrett vor Zeile { $line }
verdict-otherTower =
    { $kind ->
        [perfect] Das ist eine perfekte Lösung für { piece-disks }. Sie bringt den Turm { piece-toPeg }.
       *[longer] Das ist eine Lösung für { piece-disks }. Sie bringt den Turm { piece-toPeg }.
    }
verdict-otherPuzzle =
    { $kind ->
        [perfect] Das ist eine perfekte Lösung für das Rätsel { $code }.
       *[longer] Das ist eine Lösung für das Rätsel { $code }.
    }
verdict-solvedDetail = Die Lösung braucht { piece-moves }. Die kürzeste braucht { $minimum }.
verdict-unsolvedDetail =
    { $moves ->
        [one] Die Liste hat { $moves } erlaubten Zug. Bis zum Ziel braucht sie noch { $left }.
       *[other] Die Liste hat { $moves } erlaubte Züge. Bis zum Ziel braucht sie noch { $left }.
    }
verdict-puzzle = Rätsel { $code }.
verdict-ownPuzzle = Geprüft wurde das Rätsel { $code }, denn die Überschrift der Liste nennt es.
verdict-names = Die Stäbe wurden von links nach rechts als { $names } gelesen.
verdict-sourceFirst = Jede Zeile wurde als „von, nach“ gelesen.
verdict-targetFirst = Jede Zeile wurde als „nach, von“ gelesen.
verdict-skipped =
    { $count ->
        [one] In Zeile { $lines } wurde kein Zug erkannt.
       *[other] In den Zeilen { $lines } wurde kein Zug erkannt.
    }
verdict-skippedMany =
    { $more ->
        [one] In den Zeilen { $lines } und in { $more } weiteren Zeile wurde kein Zug erkannt.
       *[other] In den Zeilen { $lines } und in { $more } weiteren wurde kein Zug erkannt.
    }

listForm-movesAndPositions = Die Stellungen bei den Zügen wurden nicht geprüft.
listForm-positions = Die Züge wurden aus den Unterschieden zwischen den Stellungen abgeleitet.
listForm-table = Die Spalten wurden anhand der Kopfzeile gelesen.

diskNumbers-smallestIsOne = Scheibe 1 wurde als die kleinste gelesen.
diskNumbers-smallestIsZero = Scheibe 0 wurde als die kleinste gelesen.
diskNumbers-largestIsOne = Scheibe 1 wurde als die größte gelesen.
diskNumbers-largestIsZero = Scheibe 0 wurde als die größte gelesen.
diskNumbers-notRead = Die andere Zahl in jeder Zeile wurde nicht als Scheibe gelesen.

mistake-illegal = Zug { $number }: { $rule }
mistake-wrongDisk = Zug { $number }: Genannt ist Scheibe { $named }, aber oben liegt Scheibe { $top }.
mistake-notAPeg = Zug { $number }: „{ $name }“ ist kein Stab.
mistake-alreadySolved = Zug { $number }: Das Rätsel war schon gelöst.

listFault-tooLarge = Das ist zu groß. Erlaubt sind höchstens { $mostMib } MiB.
listFault-tooManyMoves = Das sind zu viele Züge. Erlaubt sind höchstens { $most }.
listFault-empty = Keine Züge gefunden. Schreib einen pro Zeile, etwa 1-3 oder A->C.
listFault-noMoves = In keiner Zeile steht ein Zug. „{ $text }“ ist zum Beispiel keiner. Schreib in jede Zeile einen Zug, etwa 1-3 oder A->C.
listFault-unreadable = Zeile { $line } ist kein Zug: „{ $text }“.
listFault-tooWordy = Der Text ist zu lang für eine Liste mit { $most } Zügen.
listFault-tooManyFiles = Das sind zu viele Dateien. Erlaubt sind höchstens { $most }.
listFault-notOpened = Die Datei ließ sich nicht öffnen. Das System meldet „{ $cause }“.
listFault-notText = Das ist kein reiner Text. Speichere die Datei als UTF-8.
listFault-unclearPegs = Zeile { $line }, „{ $text }“, nennt nicht klar zwei Stäbe. Gib für jeden Zug aus, woher die Scheibe kommt und wohin sie geht.
listFault-pegNames = Gib den Stäben { $pegs } verschiedene Namen, mit Kommas dazwischen.
listFault-tooManyPegNames = Das sind zu viele Gruppen von Namen. Erlaubt sind höchstens { $most }.
listFault-moveOrRemark = Zeile { $line }, „{ $text }“, kann ein Zug oder eine Anmerkung sein. Lösch sie oder schreib sie wie die anderen Züge.
listFault-unclearNames = Das Prüfprogramm findet keine { $pegs } Stäbe in Zeilen wie Zeile { $line }, „{ $text }“. Nimm Buchstaben oder Zahlen für die Stäbe.
listFault-notOneMove = Die Stellung in Zeile { $line }, „{ $text }“, ist nicht genau einen Zug von der vorigen entfernt.
listFault-manyRounds = In Zeile { $line } beginnt ein zweites Spiel. Behalte nur die Zeilen eines Spiels.
listFault-tooManyDisks = Der Turm ist zu hoch. Das Prüfprogramm schafft höchstens { $most } Scheiben.

class-checking = Dateien werden geprüft …
class-summary = { $solved } von { $files } gelöst
class-unconfirmed = Dateien, bei denen deine Antwort fehlt: { $unconfirmed }
class-notSaved = Diese Tabelle ist nicht gespeichert. Exportiere sie, bevor du das Spiel schließt oder neu lädst.
class-name = Name
class-verdict = Ergebnis
class-moves = Züge
class-fault = Erster Fehler
class-noVerdict = Ließ sich nicht prüfen
class-atLine = Zeile { $line }. { $fault }
class-export = CSV exportieren
class-oneList = Eine Lösung prüfen
class-show =
    { $files ->
        [one] Zurück zu { $files } Datei
       *[other] Zurück zu den { $files } Dateien
    }
