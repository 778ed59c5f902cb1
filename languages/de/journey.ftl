journey-detail = Lektionen und Rätsel mit Trick
journey-count = { $done } von { $steps }
journey-aside = Höhere Türme
journey-practice = Mehr zum Üben
journey-curious = Für Neugierige
journey-next = Jetzt dran
journey-begun = Angefangen
journey-done = Geschafft
journey-starred = Stern geholt
journey-about =
    { $chapter ->
       *[method] Vier kurze Lektionen
        [road] Schaff bis zu acht Scheiben
        [scattered] Plane von der größten Scheibe aus
        [patterns] Bau das Bild nach
        [longWay] Ein Zug mehr kann viele sparen
        [neighbours] Immer nur einen Stab weiter
        [oneWay] Folge den Pfeilen
        [fourthPeg] Nutze den Extrastab gut
        [twins] Hell und dunkel, in Paaren
        [magnets] Plus muss auf Minus treffen
        [recursion] So löst es ein Computer
    }
journey-idea =
    { $chapter ->
       *[method] So bewegst du einen Turm: Räum zuerst die kleineren Scheiben aus dem Weg. Bewege dann die größte.
        [road] Bewege Scheibe 1, dann eine andere, dann wieder Scheibe 1. Bewege Scheibe 1 immer in dieselbe Richtung.
        [scattered] Such die größte Scheibe, die noch nicht am Platz ist. Räum ihr die kleineren aus dem Weg.
        [patterns] Bau das Zielbild nach. Bring zuerst die größte Scheibe an ihren Platz, dann die zweitgrößte.
        [longWay] Manchmal macht die größte Scheibe besser erst auf einem anderen Stab Rast. Dieser eine Extrazug kann viele sparen.
        [neighbours] Eine Scheibe darf nur auf den Stab daneben. Sie darf nicht über die Mitte springen.
        [oneWay] Folge den Pfeilen. Nach dem letzten Stab kommt der erste.
        [fourthPeg] Parke die oberen Scheiben auf einem Hilfsstab. Bewege dann den Rest mit den anderen Stäben. Wie viele solltest du parken?
        [twins] Eine Scheibe darf auf ihren Zwilling. Ziehen beide direkt auf einen anderen Stab, liegt danach die untere oben.
        [magnets] Jeder Zug dreht eine Scheibe um. Plus darf nur Minus berühren. Schau also, auf welcher Seite sie landet.
        [recursion] Um einen Turm zu bewegen, bewegst du zweimal einen kleineren Turm.
    }

journey-puzzle = Rätsel { $number }
journey-hintCost = Versuch es ohne Tipp, um den Stern zu holen.
journey-takenBack = Der Trainer hat den Zug zurückgenommen.
journey-startOver = Lektion neu starten
journey-round = Leg jetzt die kleinste Scheibe { piece-fromSide } { piece-toOtherSide }.
journey-other = Bewege jetzt eine andere Scheibe. Nur eine kann ziehen.
journey-watched = Der Trainer nimmt jeden unnötigen Zug zurück.
journey-firstMilestone = Bring zuerst Scheibe { $next } ins Ziel.
journey-milestone = Scheibe { $home } ist am Platz! Jetzt kommt Scheibe { $next }.

journey-passed = Geschafft!
journey-star = Du hast den Stern! Du hast keinen Fehler gemacht und keine Hilfe gebraucht.
journey-noStar =
    { $flaw ->
       *[moves] Löse es in { piece-movesDative }, dann bekommst du den Stern.
        [correction] Löse es ohne Fehler, dann bekommst du den Stern.
        [help] Löse es ohne Tipp, dann bekommst du den Stern.
        [undo] Löse es ohne „Zurück“, dann bekommst du den Stern.
        [earlierTask] Schaff jeden Teil ohne Fehler, Tipp und „Zurück“, dann bekommst du den Stern.
    }
journey-firstMistake = Zug { $number } ansehen
journey-trick = Der Trick
journey-nudge = Ein Hinweis für den nächsten Versuch
journey-showTrick = Trick zeigen
journey-watch = Ansehen
journey-keyPosition = Nach Zug { $number }
journey-onTo = Weiter: { $step }
journey-toMap = Zurück zur Reise
welcome-title = Spielen lernen
welcome-next = Level 1 spielen

lesson-ask =
    { $lesson ->
       *[1]
            { $task ->
               *[1] Bring beide Scheiben nach rechts. Tippe zuerst die kleine Scheibe an, dann den Stab in der Mitte.
                [2] Jetzt sind es drei. Bring erst die oberen zwei in die Mitte. Dann kann Scheibe 3 nach rechts.
            }
        [2]
            { $task ->
               *[1] Die oberen drei Scheiben sind ein kleiner Turm. Bring ihn Scheibe für Scheibe in die Mitte.
                [2] Jetzt hat Scheibe 4 Platz. Leg sie nach rechts.
                [3] Bewege den kleinen Turm nochmal. Bau ihn jetzt auf Scheibe 4.
                [4] Mach jetzt alle drei Schritte selbst. Leg zuerst Scheibe 1 in die Mitte.
            }
        [3]
            { $task ->
               *[1] Bewege Scheibe 1, dann eine andere, dann wieder Scheibe 1. Die Pfeile zeigen ihren Weg.
                [2] Bei 4 Scheiben zeigen die Pfeile andersherum. Leg die kleinste zuerst in die Mitte.
                [3] Probier 5 Scheiben ohne Pfeile. Ist 5 gerade oder ungerade? Wohin muss die kleinste zuerst?
            }
        [4]
            { $task ->
               *[1] Die Scheiben sind gemischt. Wohin muss die größte? Folge dem Plan und bring sie dorthin.
                [2] Du bist dran! Scheibe 5 ist am Platz. Wohin muss Scheibe 4?
            }
        [5]
            { $task ->
               *[1] Für alle, die programmieren: Diese Funktion ruft sich selbst auf. Geh sie Schritt für Schritt durch.
                [2] Jetzt bist du der Computer. Mach den Zug, den der neueste Aufruf verlangt.
            }
    }
lesson-sizeRule = Leg nie eine Scheibe auf eine kleinere. Mach weiter, bis beide rechts liegen.
lesson-learnt =
    { $lesson ->
       *[1]
            { $task ->
               *[1] Bewege immer nur eine Scheibe. Leg sie nie auf eine kleinere. Das sind schon alle Regeln!
                [2] Die größte Scheibe kann erst ziehen, wenn die anderen aus dem Weg sind.
            }
        [2]
            { $task ->
               *[1] Ein Turm aus drei Scheiben braucht 7 Züge, egal auf welchen Stab er soll.
                [2] Die größte Scheibe muss nur einmal ziehen.
                [3] Du hast den kleinen Turm bewegt, dann die große Scheibe, dann wieder den kleinen Turm. Das sind 7 + 1 + 7 = 15 Züge.
                [4] So geht jeder Turm. Bewege den kleinen Turm, dann die große Scheibe, dann wieder den kleinen Turm.
            }
        [3]
            { $task ->
               *[1] Ist die Zahl der Scheiben ungerade, leg die kleinste zuerst nach rechts.
                [2] Ist die Zahl der Scheiben gerade, leg die kleinste zuerst in die Mitte.
                [3] Mit diesem Rhythmus löst du jeden Turm mit den wenigsten Zügen.
            }
        [4]
            { $task ->
               *[1] Such die größte Scheibe, die noch nicht am Platz ist. Räum ihr die kleineren aus dem Weg. Mach dann genauso weiter.
                [2] Das klappt immer, egal wie die Scheiben gemischt sind. Probier es beim Tagesrätsel!
            }
        [5]
            { $task ->
               *[1] Jeder Aufruf lässt einen neuen Aufruf einen kleineren Turm bewegen. Das endet, wenn keine Scheibe übrig ist.
                [2] Diese fünf Zeilen lösen jeden Turm. Eine Funktion, die sich selbst aufruft, heißt rekursiv.
            }
    }
lesson-detail = Lektion { $lesson } · Teil { $task } von { $tasks }
lesson-callStack = Aufrufstapel
piece-side =
    { $side ->
        [left] links
        [middle] Mitte
       *[right] rechts
    }
piece-otherSide =
    { $otherSide ->
        [left] links
        [middle] Mitte
       *[right] rechts
    }
lesson-call = move({ $disks }, { piece-side }, { piece-otherSide }, { $spare })
lesson-spare = { piece-side }
lesson-newestCall = { lesson-call }: { $doing }.
lesson-done = Lektion { $lesson } geschafft!
lesson-continue = Weiter

statement-enter = fängt an
statement-return = nichts zu tun
statement-clear = macht Platz
statement-carry = bewege Scheibe { $disks }
statement-follow = baut obendrauf
