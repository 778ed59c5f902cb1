custom-pegs = Stäbe
custom-rules = Regeln
custom-side = Ändern
custom-start = Start bauen
custom-editGoal = Ziel bauen
custom-about = Bau dein eigenes Rätsel
custom-goal = Ziel
custom-dragHint = Zieh die Scheiben auf beliebige Stäbe.
custom-swapHint = Tippe eine Scheibe zweimal an, dann tauscht sie mit ihrem Zwilling.
custom-turnHint = Tippe einen Stapel zweimal an, um ihn umzudrehen.
custom-anyPegHint = Bau den ganzen Turm auf einem Stab, der als Ziel markiert ist.
custom-minimum =
    { $moves ->
        [0] Schon gelöst. Bewege eine Scheibe.
       *[other] Geht in { piece-movesDative }
    }
custom-noSolution = Keine Lösung
custom-noSolutionHint = Dreh einen Stapel um oder bewege eine Scheibe.
custom-play = Spielen
custom-resume = Weiter nach { piece-movesDative }
custom-disksDropped =
    { $disks ->
        [one] Diese Regeln erlauben höchstens { $most } Scheiben. Darum ist die größte weg.
       *[other] Diese Regeln erlauben höchstens { $most } Scheiben. Darum sind die { $disks } größten weg.
    }
custom-pairsDropped = Zwillinge gibt es in höchstens { $most } Größen, darum fallen die größeren Scheiben weg.
custom-unfinished = Angefangene Spiele
custom-resumeCode = Weiter mit { $code }
custom-copyCode = Code kopieren
custom-copyLink = Link kopieren
custom-codeField = Hast du einen Code?

rules-classic = Klassisch
rules-cyclic = Im Kreis
rules-adjacent = Nachbarn
rules-twins = Zwillinge
rules-magnets = Magnete

rulesNote-classic = Eine Scheibe darf auf jeden Stab.
rulesNote-cyclic = Eine Scheibe geht einen Stab nach rechts. Nach dem letzten Stab kommt der erste.
rulesNote-adjacent = Eine Scheibe darf nur auf den Stab daneben.
rulesNote-twins = Von jeder Größe gibt es zwei Scheiben. Eine Scheibe darf auf ihren Zwilling.
rulesNote-magnets = Jeder Zug dreht eine Scheibe um. Plus darf nur Minus berühren.

preset-startTower = Stapeln
preset-scatter = Mischen
preset-goalLastPeg = Letzter Stab
preset-goalAnyPeg = Stab egal

codeFault-noStart = Dieser Code sagt nicht, wo die Scheiben starten. Probier zum Beispiel 11111.
codeFault-noGoal = Das Ziel fehlt. Gib nach dem Strich eine Stellung oder „any“ ein.
codeFault-raceIncomplete = Dieser Duell-Code ist nicht vollständig. Lass dir den ganzen Code nochmal schicken.
codeFault-raceNewer = Dieses Duell kommt aus einer neueren Version des Spiels. Aktualisiere das Spiel, um mitzumachen.
codeFault-tooLong = Ein Code darf höchstens { $most } Zeichen haben.
codeFault-unknownOption = Die Option „{ $option }“ gibt es nicht. Nimm 4pegs, 5pegs, cyclic, adjacent, twins oder magnets.
codeFault-conflictingOption = „{ $option }“ passt nicht zu einer Option davor. Lösch eine der beiden.
codeFault-notAPeg = Zeichen { $at }, „{ $character }“, ist kein Stab. Nimm 1 bis { $pegs } oder A bis { $lastLetter }.
codeFault-tooManyDisks = Dieser Code hat { $disks } Scheiben. Diese Regeln erlauben höchstens { $most }.
codeFault-goalLength =
    { $start ->
        [one] Der Start hat { $start } Scheibe, aber das Ziel hat { $goal }. Gib beiden gleich viele.
       *[other] Der Start hat { $start } Scheiben, aber das Ziel hat { $goal }. Gib beiden gleich viele.
    }
codeFault-startsSolved = Dieses Rätsel ist schon gelöst. Ändere den Start oder das Ziel.
codeFault-noSolution = Dieses Rätsel hat keine Lösung. Die Magnete bleiben vor dem Ziel stecken.
codeFault-halfAPair = Zwillinge brauchen zwei Ziffern für jede Größe. Nenne erst den Stab der hellen Scheibe, dann den der dunklen.
codeFault-misplacedSwap = Lösch das „x“ an Stelle { $at }. Ein „x“ darf nur nach zwei Zwillingen stehen, die auf demselben Stab liegen.
codeFault-noStackNamed = Nach dem „f“ fehlt ein Stab. Nenne die Stäbe, deren Scheiben Minus oben haben.
codeFault-noStackThere = Auf Stab { $peg } liegt keine Scheibe zum Umdrehen. Lösch ihn aus der Liste nach dem „f“.
codeFault-sidesInGoal = Lösch das „f“ aus dem Ziel. Bei Magneten ist egal, welche Seite am Ende oben ist.
codeFault-anyPegRefused = Bei Zwillingen und Magneten geht das Ziel „any“ nicht. Gib eine Stellung ein oder lass das Ziel weg.
