check-title = Lösung prüfen
check-field = Ausgabe eines Programms oder ein Zug pro Zeile
check-example =
    A -> C
    1-2
    Move disk 1 from C to B
check-longFile = Die Liste ist zu lang, um sie hier zu zeigen.
check-open = Dateien öffnen
check-drop = Leg hier eine Datei ab oder die einer ganzen Klasse
check-noFiles = In diesem Ordner sind keine Dateien.
check-asThat = So prüfen
check-notLoaded = Das Prüfprogramm konnte nicht geladen werden.
check-goalPeg =
    { $side ->
        [left] Links
        [middle] Mitte
        [right] Rechts
       *[numbered] { $peg }
    }
check-goalAny = Egal
check-goalOwn = Vorgabe
check-run = Prüfen

grade-perfect = Mit dem Minimum gelöst
grade-solved = Gelöst
grade-unconfirmed = Unbestätigt
grade-otherPuzzle = Anderes Rätsel
grade-unfinished = Nicht gelöst
grade-wrong = Falsch

question-pegs = Die Liste löst das Rätsel nur, wenn die Stäbe von links { $names } heißen.
question-order = Die Liste löst das Rätsel nur, wenn jede Zeile zuerst den Zielstab nennt.
question-largestFirst = Die Liste löst das Rätsel nur, wenn die größte Scheibe die kleinste Nummer hat.
question-number = Die Liste löst das Rätsel nur, wenn die Zahl in Zeile { $line } nicht die Nummer der Scheibe ist.
question-remark = Die Liste löst das Rätsel nur, wenn Zeile { $line } kein Zug ist. Entferne die Zeile, wenn sie keiner ist.
question-move = Die Liste löst das Rätsel nur, wenn Zeile { $line } ein Zug ist. Schreib sie dann wie die anderen Züge.

answers-title = So werden die Züge gelesen
answers-needed = Deine Antwort fehlt
answers-pegs = Die Namen der Stäbe, von links nach rechts
answers-order = Welchen Stab nennt eine Zeile zuerst?
answers-disks = Welche Scheibe hat die kleinste Nummer?
answers-open = Offen
answers-source = Start
answers-target = Ziel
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
verdict-solvedDetail = { piece-moves }; das Minimum ist { $minimum }.
verdict-unsolvedDetail =
    { $moves ->
        [one] { $moves } gültiger Zug, noch { $left } bis zum Ziel.
       *[other] { $moves } gültige Züge, noch { $left } bis zum Ziel.
    }
verdict-puzzle = Rätsel { $code }.
verdict-ownPuzzle = Geprüft wurde das Rätsel { $code }, denn die Überschrift der Liste nennt es.
verdict-names = Die Stäbe wurden von links als { $names } gelesen.
verdict-sourceFirst = Der erste Stab jeder Zeile wurde als Start des Zugs gelesen.
verdict-targetFirst = Der erste Stab jeder Zeile wurde als Ziel des Zugs gelesen.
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

diskNumbers-smallestIsOne = Die kleinste Scheibe wurde als 1 gezählt.
diskNumbers-smallestIsZero = Die kleinste Scheibe wurde als 0 gezählt.
diskNumbers-largestIsOne = Die größte Scheibe wurde als 1 gezählt.
diskNumbers-largestIsZero = Die größte Scheibe wurde als 0 gezählt.
diskNumbers-notRead = Die andere Zahl in jeder Zeile wurde nicht als Scheibe gelesen.

mistake-illegal = Zug { $number }: { $rule }
mistake-wrongDisk = Zug { $number }: Genannt ist Scheibe { $named }, aber oben liegt Scheibe { $top }.
mistake-notAPeg = Zug { $number }: „{ $name }“ ist kein Stab.
mistake-alreadySolved = Zug { $number }: Das Rätsel war schon gelöst.

listFault-tooLarge = Das liegt über der Grenze von { $mostMib } MiB.
listFault-tooManyMoves = Das liegt über der Grenze von { $most } Zügen.
listFault-empty = Keine Züge gefunden. Schreib einen pro Zeile, etwa 1-3 oder A->C.
listFault-noMoves = „{ $text }“ ist kein Zug, und auch sonst steht in keiner Zeile einer. Schreib einen pro Zeile, etwa 1-3 oder A->C.
listFault-unreadable = Zeile { $line } ist kein Zug: „{ $text }“.
listFault-tooWordy = Das sind mehr Wörter und Zeichen, als eine Liste mit { $most } Zügen hätte.
listFault-tooManyFiles = Das sind mehr als die erlaubten { $most } Dateien.
listFault-notOpened = Die Datei ließ sich nicht öffnen. Das System meldet „{ $cause }“.
listFault-notText = Das ist kein reiner Text. Speichere die Datei als UTF-8.
listFault-unclearPegs = Zeile { $line }, „{ $text }“, nennt nicht eindeutig zwei Stäbe. Gib für jeden Zug Start und Ziel aus.
listFault-pegNames = Gib den Stäben { $pegs } verschiedene Namen, mit Kommas dazwischen.
listFault-tooManyPegNames = Das sind mehr als die erlaubten { $most } Gruppen von Namen.
listFault-moveOrRemark = Zeile { $line }, „{ $text }“, kann ein Zug oder eine Anmerkung sein, und davon hängt das Ergebnis ab. Entferne sie oder schreib sie wie die anderen Züge.
listFault-unclearNames = Die Namen in Zeilen wie { $line }, „{ $text }“, ergeben keine { $pegs } Stäbe. Nimm Buchstaben oder Zahlen für die Stäbe.
listFault-notOneMove = Die Stellung in Zeile { $line }, „{ $text }“, ist nicht genau einen Zug von der vorigen entfernt.
listFault-manyRounds = In Zeile { $line } beginnt eine zweite Runde. Lass nur die Zeilen einer Runde stehen.
listFault-tooManyDisks = Die Liste bewegt einen Turm mit mehr als { $most } Scheiben. So viele lassen sich nicht prüfen.

class-checking = Dateien werden geprüft …
class-summary = { $solved } von { $files } gelöst
class-unconfirmed = Unbestätigt: { $unconfirmed }
class-notSaved = Diese Tabelle ist nicht gespeichert. Exportiere sie, bevor du das Spiel schließt oder neu lädst.
class-name = Name
class-verdict = Ergebnis
class-moves = Züge
class-fault = Erster Fehler
class-noVerdict = Kein Ergebnis
class-atLine = Zeile { $line }. { $fault }
class-export = CSV exportieren
class-oneList = Eine Liste prüfen
class-show =
    { $files ->
        [one] Zurück zu { $files } Datei
       *[other] Zurück zu den { $files } Dateien
    }
