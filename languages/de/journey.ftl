journey-detail = Von 2 Scheiben bis zu 5 Stäben
journey-count = { $done } von { $steps }
journey-aside = Nebenbei
journey-practice = Mehr zum Üben
journey-curious = Für Neugierige
journey-next = Jetzt dran
journey-begun = Begonnen
journey-done = Geschafft
journey-starred = Mit Stern
journey-about =
    { $chapter ->
       *[method] Vier kurze Lektionen
        [road] Mit immer weniger Hilfe
        [scattered] Die größte Scheibe zuerst
        [patterns] Bau das Bild nach
        [longWay] Einmal oder zweimal?
        [neighbours] Von Stab zu Stab
        [oneWay] Umkehren verboten
        [fourthPeg] Wo du den Turm teilst
        [twins] Hell und dunkel, in Paaren
        [magnets] Plus muss an Minus
        [recursion] Die ganze Lösung in fünf Zeilen
    }
journey-idea =
    { $chapter ->
       *[method] Um einen Turm zu versetzen, räum den kleineren Turm beiseite. Dann kann die größte Scheibe hinüber.
        [road] Scheibe 1 ist bei jedem zweiten Zug dran und kreist immer in dieselbe Richtung. Bleib dabei, dann gelingt jeder Turm.
        [scattered] Such die größte Scheibe, die noch nicht im Ziel ist. Alle kleineren müssen erst auf den Hilfsstab.
        [patterns] Bau das Bild von der größten Scheibe an auf. Liegt sie richtig, kannst du sie vergessen.
        [longWay] Die größte Scheibe darf auf dem Hilfsstab Rast machen. Das kostet einen Zug und spart manchmal viele.
        [neighbours] Eine Scheibe darf nur auf den Stab nebenan. Also muss alles durch die Mitte.
        [oneWay] Die Scheiben ziehen nur nach rechts und von ganz rechts wieder nach ganz links. Ein Stab weiter und zwei Stäbe weiter sind verschiedene Aufgaben.
        [fourthPeg] Parke die oberen Scheiben auf einem Hilfsstab und versetz den Rest mit den drei anderen Stäben. Die Kunst ist, die richtige Anzahl zu parken.
        [twins] Eine Scheibe darf auf ihren Zwilling. Ziehen beide direkt auf einen anderen Stab, tauschen oben und unten.
        [magnets] Jeder Zug dreht eine Scheibe um. Plus darf nur Minus berühren. Also muss eine Scheibe richtig herum ankommen.
        [recursion] Ein Turm ist ein kleinerer Turm, zweimal versetzt.
    }

journey-puzzle = Rätsel { $number }
journey-hintCost = kein Stern
journey-takenBack = Zurückgenommen.
journey-startOver = Lektion neu starten
journey-round = Scheibe 1 ist dran. Sie wandert im Kreis, vom { piece-sideAdjective } Stab zum { piece-otherSideAdjective }.
journey-other = Jetzt der einzige Zug ohne Scheibe 1.
journey-watched = Patzer werden zurückgenommen.
journey-firstMilestone = Bring zuerst Scheibe { $next } ins Ziel.
journey-milestone = Scheibe { $home } ist im Ziel. Jetzt Scheibe { $next }.

journey-passed = Gut gemacht
journey-star = Das Minimum, ohne Tipp, „Zurück“ oder Patzer.
journey-noStar =
    { $flaw ->
       *[moves] Kein Stern: Es geht mit weniger Zügen.
        [correction] Kein Stern: Ein Patzer wurde zurückgenommen.
        [help] Kein Stern: Du hast einen Tipp genutzt.
        [undo] Kein Stern: Du hast „Zurück“ genutzt.
        [earlierTask] Kein Stern: In einer früheren Aufgabe gab es einen Tipp, ein „Zurück“ oder einen Patzer.
    }
journey-firstMistake = Der erste Patzer: Zug { $number }
journey-trick = Der Trick
journey-nudge = Ein Hinweis für den nächsten Versuch
journey-showTrick = Trick zeigen
journey-watch = Ansehen
journey-keyPosition = Nach Zug { $number }
journey-onTo = Weiter: { $step }
journey-toMap = Zurück zur Reise

lesson-ask =
    { $lesson ->
       *[1]
            { $task ->
               *[1] Bring beide Scheiben auf den rechten Stab. Tippe zum Anheben auf einen Stab, zum Ablegen auf einen anderen.
                [2] Jetzt drei. Parke die oberen zwei in der Mitte, damit Scheibe 3 hinüberkann.
            }
        [2]
            { $task ->
               *[1] Denk dir die Scheiben 1–3 als Block. Bring ihn auf den mittleren Stab.
                [2] Der Weg ist frei. Bewege Scheibe 4.
                [3] Versetz denselben Block noch einmal, auf Scheibe 4.
                [4] Block, Scheibe, Block, ohne einen Zug zu viel. Zuerst Scheibe 1 in die Mitte.
            }
        [3]
            { $task ->
               *[1] Scheibe 1 ist bei jedem zweiten Zug dran und kreist immer in dieselbe Richtung.
                [2] Bei gerader Scheibenzahl kreist sie andersherum.
                [3] Fünf Scheiben, ohne Hilfe. Gerade oder ungerade?
            }
        [4]
            { $task ->
               *[1] Hier hilft der Rhythmus nicht. Denk von der größten Scheibe aus.
                [2] Du bist dran. Wohin muss Scheibe 5, und wohin also Scheibe 4?
            }
        [5]
            { $task ->
               *[1] Geh mit „Aufruf“ oder „Zug“ weiter und sieh zu, wie die Funktion sich selbst aufruft.
                [2] Du bist der Computer. Mach den Zug, den der neueste Aufruf verlangt.
            }
    }
lesson-learnt =
    { $lesson ->
       *[1]
            { $task ->
               *[1] Immer nur eine Scheibe, und nie eine große auf eine kleine. Das ist alles.
                [2] Die größte Scheibe kann erst hinüber, wenn die anderen aus dem Weg sind.
            }
        [2]
            { $task ->
               *[1] Ein Dreierblock braucht 7 Züge, egal wohin.
                [2] Mehr als diesen einen Zug braucht sie nie.
                [3] Block, Scheibe, Block: 7 + 1 + 7 = 15. Jede Scheibe verdoppelt die Arbeit, und ein Zug kommt dazu.
                [4] Jeder Turm ist ein kleinerer Turm, zweimal versetzt.
            }
        [3]
            { $task ->
               *[1] Bei ungerader Scheibenzahl geht Scheibe 1 zuerst auf den rechten Stab.
                [2] Gerade: zuerst in die Mitte. Ungerade: zuerst nach rechts.
                [3] Mit diesem Rhythmus schaffst du acht Scheiben oder auch 64, ohne einen Zug zu viel.
            }
        [4]
            { $task ->
               *[1] Wohin muss die größte? Der Rest sammelt sich auf dem Hilfsstab. Und so weiter.
                [2] Das klappt aus jeder Stellung: im Tagesrätsel oder wenn du dich verrannt hast.
            }
        [5]
            { $task ->
               *[1] Jeder Aufruf gibt einen kleineren Turm an den nächsten weiter, bis keiner mehr übrig ist.
                [2] Fünf Zeilen lösen jeden Turm. Das ist Rekursion.
            }
    }
lesson-detail = Lektion { $lesson } · { $task } von { $tasks }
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
lesson-done = Lektion { $lesson } geschafft
lesson-continue = Weiter

statement-enter = beginnt
statement-return = nichts zu tun
statement-clear = räumt den Weg frei
statement-carry = versetzt Scheibe { $disks }
statement-follow = stapelt wieder auf
