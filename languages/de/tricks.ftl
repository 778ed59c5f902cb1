trick-scattered =
    { $number ->
       *[1] Scheibe 3 braucht rechts einen leeren Stab. Leg Scheibe 1 auf Scheibe 2, dann ist der Weg frei.
        [2] Scheibe 4 kann erst hinüber, wenn alle anderen in der Mitte liegen. Zwei Züge bringen sie dorthin.
        [4] Der kleine Turm steht im Ziel, aber Scheibe 4 gehört darunter. Bring den Turm in die Mitte und hol ihn später zurück.
        [6] Scheibe 6 ist schon am Platz, also vergiss sie. Denk von Scheibe 5 aus und sammle die kleineren in der Mitte.
    }
trick-patterns =
    { $number ->
       *[1] Bau das Bild von der größten Scheibe an auf. Scheibe 2 geht ihr aus dem Weg und ist dann schon am Platz.
        [2] Nur Scheibe 4 liegt falsch. Die zwei kleinsten machen ihr Platz und gehen dann zurück.
        [3] Die drei kleineren Scheiben warten rechts, während Scheibe 4 hinübergeht. Scheibe 3 geht zuerst dorthin.
        [4] Scheibe 5 bleibt liegen. Die drei kleinsten gehen nach rechts, damit Scheibe 4 in die Mitte kann.
    }
trick-longWay =
    { $number ->
       *[1] Scheibe 3 zieht zweimal und macht in der Mitte Rast. Das sind zusammen 5 Züge. Direkt sind es 7.
        [2] Scheibe 4 weicht nach links aus. So muss der Turm nur einmal umziehen. Das sind 9 Züge statt 15.
        [3] Diesmal geht Scheibe 4 direkt. Das sind zusammen 10 Züge. Mit Rast sind es 15.
        [4] Die größte Scheibe zieht zweimal und macht rechts Rast. Das sind zusammen 12 Züge. Direkt sind es 15.
        [5] Scheibe 4 geht direkt, aber es ist knapp. Das sind zusammen 13 Züge. Mit Rast sind es 14.
        [6] Scheibe 5 macht unterwegs auf Scheibe 6 Rast. Das sind zusammen 20 Züge. Direkt sind es 31.
        [7] Scheibe 5 macht rechts Rast, denn dort ist schnell Platz. Das sind zusammen 23 Züge. Direkt sind es 25.
        [8] Überlass die Mitte den kleineren Scheiben. Scheibe 5 geht direkt. Das sind 24 Züge. Mit Rast sind es 31.
        [9] Scheibe 6 geht direkt. Das sind zusammen 39 Züge. Mit Rast sind es 60.
        [10] Scheibe 6 macht rechts Rast. So zieht Scheibe 5 nur einmal. Das sind 45 Züge statt 63.
    }
trick-twins =
    { $number ->
       *[1] Zieht ein Paar direkt auf einen anderen Stab, tauschen oben und unten. Das große Paar zieht einmal. Das kleine zieht zweimal und liegt dann wie am Anfang.
        [2] Die dunkle Scheibe 2 wartet rechts und geht zuletzt in die Mitte. Ein Paar muss sich unterwegs trennen, damit seine Reihenfolge bleibt.
        [3] Die dunkle Scheibe 2 weicht nach rechts aus, und ihr Zwilling nimmt ihren Platz ein. Sonst liegt das kleine Paar am Ende verkehrt herum.
        [4] Das kleine Paar nimmt den leeren Stab. So kann die dunkle Scheibe 2 in der Mitte warten. Die kleinen Zwillinge trennen sich einmal, damit ihre Reihenfolge bleibt.
        [5] Die dunkle Scheibe 2 macht in der Mitte Rast, damit ihr Zwilling zuerst ins Ziel kommt. Ein Paar trennt sich unterwegs. Das spart einen Zug.
        [6] Die dunkle Scheibe 3 geht sofort nach rechts und zieht später noch einmal. So kann Paar 2 direkt nach links.
        [7] Paar 2 macht auf dem Weg nach links in der Mitte Rast. So kommt der helle Zwilling nach unten und kann dort bleiben.
        [8] Sammle die kleinen Scheiben rechts. Dann kann die dunkle Scheibe 3 auf ihren Zwilling klettern, und beide gehen zusammen hinüber.
        [9] Die großen Zwillinge gehen zusammen über die Mitte nach rechts. So zieht der kleine Turm nur zweimal um. Das sind 17 Züge statt 26.
        [10] Die helle Scheibe 3 geht sofort in die Mitte, und ihr Zwilling wartet links. Das sind 22 Züge statt 32.
        [11] Paar 2 geht zuerst nach links. So zieht es insgesamt viermal um und liegt am Ende in derselben Reihenfolge wie am Anfang.
        [12] Die dunkle Scheibe 3 verlässt das Ziel und klettert auf ihren Zwilling. Dann kommen beide zusammen zurück, mit einer Rast in der Mitte.
    }
trick-fourthPeg =
    { $number ->
       *[1] Bei vier Stäben bekommt jede kleine Scheibe ihren eigenen Stab, während Scheibe 3 hinübergeht.
        [2] Verteile die drei kleinen Scheiben auf beide Hilfsstäbe. Parke eine oder zwei davon und bewege dann den Rest.
        [3] Leg Scheibe 1 auf Scheibe 2 und Scheibe 3 auf Scheibe 4. Dann kann Scheibe 5 hinüber.
        [4] Parke zwei oder drei Scheiben auf einem Hilfsstab. Bewege den Rest mit den drei anderen Stäben.
        [5] Parke nur die drei kleinsten. Scheibe 4 kommt auf Scheibe 5, auf dem anderen Hilfsstab.
        [6] Parke genau drei Scheiben. Die anderen drei ziehen dann wie bei drei Stäben.
        [7] Sortiere sie nicht erst. Leg Scheibe 1 zu den geraden Scheiben und räum die Scheiben 5 und 3 beiseite. Dann kann Scheibe 7 hinüber.
        [8] Die drei kleinsten sind schon geparkt. Lass sie liegen, bis Scheibe 7 drüben ist.
        [9] Teil den kleinen Turm auf. Seine Scheiben sitzen auf den größeren, auf beiden Hilfsstäben, während Scheibe 7 hinübergeht.
        [10] Verteile die sieben kleineren Scheiben auf alle drei Hilfsstäbe. Kein Stab muss mehr als vier tragen.
    }
trick-magnets =
    { $number ->
       *[1] Jeder Zug dreht eine Scheibe um. Scheibe 1 braucht einen Zug mehr, damit sie genauso herum landet wie Scheibe 2.
        [2] Scheibe 2 braucht zwei Züge, um mit Plus oben zu landen. Scheibe 1 wartet im Ziel und macht ihr so einen Stab frei. Dann geht Scheibe 1 wieder weg.
        [3] Scheibe 3 geht zuerst nach rechts. So wird links Platz für Scheibe 2, und Scheibe 1 hat einen Landeplatz.
        [4] Scheibe 2 geht erst nach links, dann in die Mitte. So wartet sie mit Minus oben und landet mit einem Zug auf Scheibe 4.
        [5] Gib Scheibe 2 ihren Extrazug früh. Sie geht in die Mitte und dann nach rechts, bevor Scheibe 3 zieht. Später landet sie mit einem Zug.
        [6] Scheibe 3 steigt zuerst auf Scheibe 4. So kommt sie rechts mit Minus oben an, und Scheibe 2 kann mit einem Zug auf ihr landen.
        [7] Spiel wie bei einem normalen Turm, mit einem Unterschied: Scheibe 2 würde verkehrt herum landen. Darum macht sie einmal mehr Rast.
        [8] Scheibe 4 weicht in die Mitte aus. So zieht der kleine Turm nur einmal um. Das sind 15 Züge statt 30.
        [9] Sammle die Scheiben 1–3 rechts. Scheibe 4 macht in der Mitte Rast. Sie geht hinüber, wenn die drei weg sind.
        [10] Scheibe 3 geht erst nach rechts, dann in die Mitte. So wartet sie mit Plus oben und landet mit einem Zug auf Scheibe 4.
        [11] Scheibe 4 geht zuerst in die Mitte. Nach ihrem zweiten Zug hat sie Plus oben. Dann kann Scheibe 3 mit einem Zug auf ihr landen.
        [12] Das ist der Turm aus drei Scheiben, eine Nummer größer. Scheibe 4 zieht direkt. Scheibe 3 würde verkehrt herum landen. Darum macht sie einmal mehr Rast.
    }
trick-neighbours =
    { $number ->
       *[1] Scheibe 2 macht zwei Schritte. Vor jedem geht ihr Scheibe 1 aus dem Weg.
        [2] Scheibe 3 braucht nur einen Schritt. Dann wandert Scheibe 2 hinüber, während Scheibe 1 hin und her geht.
        [7] Es gibt nur einen Weg nach vorn, also kehr nie um. Unterwegs siehst du jede Stellung, die es mit drei Scheiben gibt.
    }
trick-oneWay =
    { $number ->
       *[1] Scheibe 2 macht einen Schritt. Scheibe 1 wartet rechts und folgt dann den Pfeilen über den Stab links.
        [2] Scheibe 2 braucht zwei Schritte. Vor jedem geht Scheibe 1 weiter und macht ihr Platz.
        [5] Scheibe 3 macht einen Schritt. Scheibe 2 geht ihr mit zwei Schritten aus dem Weg und kommt mit zwei weiteren wieder zu ihr.
    }

nudge-scattered =
    { $number ->
       *[4] Die drei Scheiben rechts sehen fertig aus. Sind sie es?
        [6] Muss die größte Scheibe überhaupt ziehen?
    }
nudge-patterns =
    { $number ->
       *[3] Für Scheibe 4 muss die Mitte leer sein. Wo können die anderen drei warten?
        [4] Welche ist die größte Scheibe, die ziehen muss?
    }
nudge-longWay =
    { $number ->
       *[3] Braucht Scheibe 4 diesmal eine Rast? Denk beide Wege durch, bevor du anfängst.
        [4] Muss Scheibe 4 direkt nach links? Schau, welcher Stab schneller frei wird.
        [5] Beide Wege sehen für Scheibe 4 gut aus. Probier jetzt den anderen.
        [6] Scheibe 6 muss nie ziehen. Könnte Scheibe 5 auf ihr Rast machen?
        [7] Wie schnell bekommst du den Stab rechts leer?
        [8] Die Mitte ist leer. Aber ist sie der beste Platz für Scheibe 5?
        [9] Mit einer Rast müssen fünf Scheiben als ganzer Turm umziehen. Lohnt sich das hier?
        [10] Wo liegt Scheibe 5 am Ende? Kommt sie mit einem Zug dorthin?
    }
nudge-twins =
    { $number ->
       *[3] Die zwei großen Scheiben tauschen die Stäbe. Welche sollte ausweichen?
        [4] Wer braucht den leeren Stab am meisten? Und müssen Zwillinge immer zusammen reisen?
        [5] Zieht ein Paar zusammen um, tauschen oben und unten. Könnte ein Zwilling einen anderen Weg nehmen?
        [6] Der Stab rechts ist leer. Welche Scheibe könnte ihn nutzen, bevor er voll wird?
        [7] Paar 2 muss links eine Weile warten. Welche der beiden Scheiben sollte unten liegen?
        [8] Die großen Zwillinge könnten sich woanders treffen, bevor sie nach rechts gehen.
        [9] Eine große Scheibe zieht schnell um, der kleine Turm langsam. Wie oft muss der Turm mindestens umziehen?
        [10] Gibt es einen Zug, der jetzt leicht ist und später schwer wird?
        [11] Zähl, wie oft bei Paar 2 oben und unten tauschen. Wo geht ein Umzug mehr am leichtesten?
        [12] Die dunkle Scheibe 3 muss das Ziel verlassen. Muss sie allein warten?
    }
nudge-fourthPeg =
    { $number ->
       *[3] Erst muss das Ziel leer werden. Welche Scheiben können sich einen Stab teilen?
        [4] Wie viele Scheiben solltest du parken, bevor du den Rest bewegst?
        [5] Müssen alle vier kleinen Scheiben auf denselben Stab?
        [6] Versuch, eine andere Zahl von Scheiben zu parken.
        [7] Musst du die Scheiben sortieren, bevor Scheibe 7 hinüberkann?
        [8] Müssen die drei kleinen Scheiben am Anfang ziehen?
        [9] Die drei kleinen Scheiben müssen nicht zusammenbleiben. Wer könnte sie huckepack nehmen?
        [10] Jetzt gibt es drei Hilfsstäbe. Wie verteilst du sieben Scheiben darauf?
    }
nudge-magnets =
    { $number ->
       *[3] Der Stab rechts ist leer. Welche Scheibe könnte ihn gut gebrauchen?
        [4] Scheibe 2 muss in der Mitte warten. Welche Seite muss oben sein, damit sie auf Scheibe 4 landen kann?
        [5] Du musst Scheibe 2 noch umdrehen. Geht das leichter, bevor Scheibe 3 zieht, oder danach?
        [6] Scheibe 4 muss nie ziehen. Könnte sie trotzdem helfen?
        [7] Scheibe 2 beginnt mit Plus oben. Am Ende muss Minus oben sein. Mit wie vielen Zügen geht das?
        [8] Den kleinen Turm zu bewegen dauert lange. Muss er wirklich zweimal umziehen?
        [9] Scheibe 3 kann sofort nach rechts. Was bleibt dann für Scheibe 4 frei?
        [10] Scheibe 3 muss in der Mitte warten. Welche Seite ist oben, wenn sie den schnellsten Weg nimmt?
        [11] Welche Seite von Scheibe 4 sollte oben sein, damit man leicht auf ihr landet?
        [12] Scheibe 3 muss am Ende Minus oben haben. Wie viele Züge braucht sie dafür?
    }
nudge-neighbours =
    { $number ->
       *[7] Nimm nie den Zug zurück, den du gerade gemacht hast. Wie viele andere Züge gibt es?
    }
nudge-oneWay =
    { $number ->
       *[5] Scheibe 3 braucht nur einen Schritt. Wo müssen die anderen zwei warten?
    }
