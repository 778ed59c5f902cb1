custom-pegs = Stäbe
custom-rules = Zugregel
custom-side = Ändern
custom-start = Start
custom-goal = Ziel
custom-dragHint = Zieh die Scheiben auf beliebige Stäbe.
custom-anyPegHint = Der ganze Turm, auf einem der markierten Zielstäbe.
custom-minimum =
    { $moves ->
        [0] Schon am Start gelöst
       *[other] Minimum: { piece-moves }
    }
custom-play = Spielen
custom-resume = Weiter nach { piece-movesDative }
custom-disksDropped =
    { $disks ->
        [one] Diese Regeln erlauben höchstens { $most } Scheiben, darum fällt die größte weg.
       *[other] Diese Regeln erlauben höchstens { $most } Scheiben, darum fallen die { $disks } größten weg.
    }
custom-unfinished = Angefangen
custom-resumeCode = Weiter mit { $code }
custom-copyCode = Code kopieren
custom-copyLink = Link kopieren
custom-codeField = Hast du einen Code?

rules-classic = Klassisch
rules-cyclic = Im Kreis
rules-adjacent = Nebenan

rulesNote-classic = Auf jeden Stab.
rulesNote-cyclic = Einen Stab nach rechts, vom letzten wieder zum ersten.
rulesNote-adjacent = Nur auf einen Stab nebenan.

preset-startTower = Turm
preset-scatter = Mischen
preset-goalLastPeg = Letzter Stab
preset-goalAnyPeg = Stab egal

codeFault-noStart = Ein Code braucht eine Startstellung, etwa 11111.
codeFault-noGoal = Nach dem Strich kommt ein Ziel: eine Stellung oder „any“.
codeFault-tooLong = Ein Code hat höchstens { $most } Zeichen.
codeFault-unknownOption = „{ $option }“ ist keine Option. Es gibt 4pegs, 5pegs, cyclic und adjacent.
codeFault-conflictingOption = „{ $option }“ widerspricht einer Option davor.
codeFault-notAPeg = Zeichen { $at }, „{ $character }“, ist kein Stab. Nimm 1 bis { $pegs } oder A bis { $lastLetter }.
codeFault-tooManyDisks = Das sind { $disks } Scheiben; diese Regeln erlauben höchstens { $most }.
codeFault-goalLength =
    { $start ->
        [one] Der Start hat { $start } Scheibe, das Ziel aber { $goal }.
       *[other] Der Start hat { $start } Scheiben, das Ziel aber { $goal }.
    }
codeFault-startsSolved = Dieses Rätsel ist schon am Start gelöst.
