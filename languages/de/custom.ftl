custom-pegs = Stäbe
custom-rules = Regeln
custom-side = Ändern
custom-start = Start
custom-goal = Ziel
custom-dragHint = Zieh die Scheiben auf beliebige Stäbe.
custom-swapHint = Tippe eine Scheibe zweimal an, dann tauscht sie mit ihrem Zwilling.
custom-turnHint = Tippe einen Stapel zweimal an, um ihn umzudrehen.
custom-anyPegHint = Der ganze Turm, auf einem der markierten Zielstäbe.
custom-minimum =
    { $moves ->
        [0] Schon am Start gelöst
       *[other] Minimum: { piece-moves }
    }
custom-noSolution = Keine Lösung
custom-noSolutionHint = Dreh einen Stapel um oder versetz eine Scheibe.
custom-play = Spielen
custom-resume = Weiter nach { piece-movesDative }
custom-disksDropped =
    { $disks ->
        [one] Diese Regeln erlauben höchstens { $most } Scheiben, darum fällt die größte weg.
       *[other] Diese Regeln erlauben höchstens { $most } Scheiben, darum fallen die { $disks } größten weg.
    }
custom-pairsDropped = Zwillinge gibt es in höchstens { $most } Größen, darum fallen die größeren Scheiben weg.
custom-unfinished = Angefangen
custom-resumeCode = Weiter mit { $code }
custom-copyCode = Code kopieren
custom-copyLink = Link kopieren
custom-codeField = Hast du einen Code?

rules-classic = Klassisch
rules-cyclic = Im Kreis
rules-adjacent = Nebenan
rules-twins = Zwillinge
rules-magnets = Magnete

rulesNote-classic = Auf jeden Stab.
rulesNote-cyclic = Einen Stab nach rechts, vom letzten wieder zum ersten.
rulesNote-adjacent = Nur auf einen Stab nebenan.
rulesNote-twins = Zwei Scheiben je Größe. Eine Scheibe darf auf ihren Zwilling.
rulesNote-magnets = Jeder Zug dreht eine Scheibe um. Plus darf nur Minus berühren.

preset-startTower = Turm
preset-scatter = Mischen
preset-goalLastPeg = Letzter Stab
preset-goalAnyPeg = Stab egal

codeFault-noStart = Ein Code braucht eine Startstellung, etwa 11111.
codeFault-noGoal = Nach dem Strich kommt ein Ziel: eine Stellung oder „any“.
codeFault-raceIncomplete = Dieser Duell-Code ist nicht vollständig. Lass dir den ganzen Code nochmal schicken.
codeFault-raceNewer = Dieses Duell kommt aus einer neueren Version des Spiels. Aktualisiere das Spiel, um mitzumachen.
codeFault-tooLong = Ein Code hat höchstens { $most } Zeichen.
codeFault-unknownOption = „{ $option }“ ist keine Option. Es gibt 4pegs, 5pegs, cyclic, adjacent, twins und magnets.
codeFault-conflictingOption = „{ $option }“ widerspricht einer Option davor.
codeFault-notAPeg = Zeichen { $at }, „{ $character }“, ist kein Stab. Nimm 1 bis { $pegs } oder A bis { $lastLetter }.
codeFault-tooManyDisks = Das sind { $disks } Scheiben; diese Regeln erlauben höchstens { $most }.
codeFault-goalLength =
    { $start ->
        [one] Der Start hat { $start } Scheibe, das Ziel aber { $goal }.
       *[other] Der Start hat { $start } Scheiben, das Ziel aber { $goal }.
    }
codeFault-startsSolved = Dieses Rätsel ist schon am Start gelöst.
codeFault-noSolution = Dieses Rätsel hat keine Lösung. Die Magnete bleiben vor dem Ziel stecken.
codeFault-halfAPair = Zwillinge brauchen zwei Ziffern je Größe: erst den Stab der hellen Scheibe, dann den der dunklen.
codeFault-misplacedSwap = Zeichen { $at }, „x“, darf nur nach zwei Zwillingen stehen, die auf demselben Stab liegen.
codeFault-noStackNamed = Nenne nach dem „f“ die Stäbe, deren Stapel Minus oben haben.
codeFault-noStackThere = Stab { $peg } steht nach dem „f“, hat aber keine Scheiben zum Umdrehen.
codeFault-sidesInGoal = Ein Ziel für Magnete nennt nur die Plätze. Lass dort das „f“ weg.
codeFault-anyPegRefused = Bei Zwillingen und Magneten geht das Ziel „any“ nicht. Gib eine Stellung an oder lass das Ziel weg.
