piece-side =
    { $side ->
        [left] اليسار
        [middle] الوسط
       *[right] اليمين
    }
piece-otherSide =
    { $otherSide ->
        [left] اليسار
        [middle] الوسط
       *[right] اليمين
    }
piece-whichPeg =
    { $side ->
        [left] الأيسر
        [middle] الأوسط
       *[right] الأيمن
    }
piece-whichOtherPeg =
    { $otherSide ->
        [left] الأيسر
        [middle] الأوسط
       *[right] الأيمن
    }
piece-onSide =
    { $side ->
        [left] على اليسار
        [middle] في الوسط
       *[right] على اليمين
    }
piece-onOtherSide =
    { $otherSide ->
        [left] على اليسار
        [middle] في الوسط
       *[right] على اليمين
    }
piece-peg =
    { $side ->
        [left] العمود الأيسر
        [middle] العمود الأوسط
        [right] العمود الأيمن
       *[numbered] العمود { $peg }
    }
piece-otherPeg =
    { $otherSide ->
        [left] العمود الأيسر
        [middle] العمود الأوسط
        [right] العمود الأيمن
       *[numbered] العمود { $otherPeg }
    }
piece-place =
    { $side ->
        [left] اليسار
        [middle] الوسط
        [right] اليمين
       *[numbered] العمود { $peg }
    }
piece-otherPlace =
    { $otherSide ->
        [left] اليسار
        [middle] الوسط
        [right] اليمين
       *[numbered] العمود { $otherPeg }
    }
piece-goal =
    { $goals ->
        [1] { piece-peg }
        [2] { piece-peg } أو { piece-otherPeg }
       *[other] أي عمود عليه علامة الهدف
    }
piece-stack =
    { $count ->
        [0] فارغ
        [zero] الأقراص { $disks }، بدءًا من الأعلى
        [one] القرص { $disks }
        [two] القرصان { $disks }، بدءًا من الأعلى
        [few] الأقراص { $disks }، بدءًا من الأعلى
        [many] الأقراص { $disks }، بدءًا من الأعلى
       *[other] الأقراص { $disks }، بدءًا من الأعلى
    }
piece-thoseDisks =
    { $count ->
        [zero] الأقراص { $disks }
        [one] القرص { $disks }
        [two] القرصان { $disks }
        [few] الأقراص { $disks }
        [many] الأقراص { $disks }
       *[other] الأقراص { $disks }
    }
piece-moves =
    { $moves ->
        [zero] { $moves } نقلة
        [one] نقلة واحدة
        [two] نقلتان
        [few] { $moves } نقلات
        [many] { $moves } نقلة
       *[other] { $moves } نقلة
    }
piece-movesOblique =
    { $moves ->
        [zero] { $moves } نقلة
        [one] نقلة واحدة
        [two] نقلتين
        [few] { $moves } نقلات
        [many] { $moves } نقلة
       *[other] { $moves } نقلة
    }
piece-disks =
    { $disks ->
        [zero] { $disks } قرص
        [one] قرص واحد
        [two] قرصان
        [few] { $disks } أقراص
        [many] { $disks } قرصًا
       *[other] { $disks } قرص
    }
piece-disksOblique =
    { $disks ->
        [zero] { $disks } قرص
        [one] قرص واحد
        [two] قرصين
        [few] { $disks } أقراص
        [many] { $disks } قرصًا
       *[other] { $disks } قرص
    }
piece-pegs =
    { $pegs ->
        [zero] { $pegs } عمود
        [one] عمود واحد
        [two] عمودان
        [few] { $pegs } أعمدة
        [many] { $pegs } عمودًا
       *[other] { $pegs } عمود
    }
piece-mostSteps =
    { $most ->
        [zero] { $most } خطوة
        [one] خطوة واحدة
        [two] خطوتان
        [few] { $most } خطوات
        [many] { $most } خطوة
       *[other] { $most } خطوة
    }
piece-mostCharacters =
    { $most ->
        [zero] { $most } حرف
        [one] حرف واحد
        [two] حرفان
        [few] { $most } أحرف
        [many] { $most } حرفًا
       *[other] { $most } حرف
    }
piece-mostDisks =
    { $most ->
        [zero] { $most } قرص
        [one] قرص واحد
        [two] قرصان
        [few] { $most } أقراص
        [many] { $most } قرصًا
       *[other] { $most } قرص
    }

disk-light = { $size } (الفاتح)
disk-dark = { $size } (الداكن)
disk-plusUp = { $size } (الموجب في الأعلى)
disk-minusUp = { $size } (السالب في الأعلى)

board-name = اللوحة
board-goal = الهدف
board-goalEitherUp = الهدف: لا يهم الوجه الأعلى
board-goalLabel = { $peg } · الهدف
board-peg = { piece-peg }‏: { piece-stack }
board-goalPeg = { piece-peg }، وهو الهدف: { piece-stack }
board-readPeg = { piece-peg }‏: { piece-stack }.

puzzle-disks = { piece-disks }
puzzle-pegs = { piece-pegs }
puzzle-cyclic = دائري
puzzle-adjacent = متجاور
puzzle-twins = التوائم
puzzle-magnets = المغناطيس
puzzle-custom = مخصص

illegal-emptyPeg = { piece-peg } فارغ.
illegal-tooBig = القرص { $disk } أكبر من أن يوضع فوق القرص { $onto }.
illegal-notNext = تدور الأقراص في اتجاه واحد: من { piece-peg } إلى { piece-otherPeg } فقط.
illegal-notNeighbour = لا ينتقل القرص إلا إلى عمود مجاور.
illegal-twoPlus = الوجهان الموجبان يدفع أحدهما الآخر. جرّب عمودًا آخر.
illegal-twoMinus = الوجهان السالبان يدفع أحدهما الآخر. جرّب عمودًا آخر.
illegal-samePeg = تنتهي النقلة عند العمود الذي بدأت منه.
illegal-noSuchPeg = في اللوحة { piece-pegs } فقط.

play-moves = النقلات
play-ofMinimum = والحد الأدنى
play-time = الوقت
play-tools = الأدوات
play-undo = تراجع
play-redo = إعادة
play-hint = تلميح
play-solve = الحل
play-stop = إيقاف
play-step = خطوة
play-stepMove = نقلة
play-stepCall = استدعاء
play-speed = سرعة الحل
play-speedName =
    { $speed ->
        [0] بطيء
        [1] هادئ
        [2] نشيط
        [3] سريع
       *[4] أقصى سرعة
    }
play-pause = استراحة
play-why = لماذا؟
play-whyNext = ثم ماذا؟
play-whyDone = فهمت
play-stepLimit = امتلأت هذه الجولة، فحدّها الأقصى { piece-mostSteps }.
play-wrongPeg = البرج كامل، لكن عليك نقله إلى { piece-goal }.
play-wrongOrder = اقتربت! يجب أن يتبادل القرص { $size } وتوأمه مكانيهما.
play-canBringBack = بدأت من جديد. اضغط «استراحة» لاسترجاع جولتك السابقة.
play-broughtBack = عادت جولتك السابقة.

task-tower = انقل كل الأقراص إلى { piece-goal }.
task-pattern = رتّب الأقراص كما في الهدف.
task-cyclic = تدور الأقراص في اتجاه واحد.
task-adjacent = ينتقل القرص إلى عمود مجاور فقط.
task-twins = يمكن وضع القرص فوق توأمه.
task-magnets = كل نقلة تقلب القرص. الموجب لا يلمس إلا السالب.

hint-clears = القرص { $disk } إلى { piece-place }، ليخلو طريق القرص { $larger } إلى { piece-otherPlace }.
hint-belongs = القرص { $disk } إلى { piece-place }، فهذا مكانه.
hint-onItsWay = القرص { $disk } إلى { piece-place }، في طريقه إلى { piece-otherPlace }.
hint-prepares = القرص { $disk } إلى { piece-place }. الخطة: { $places }؛ ثم القرص { $larger } إلى { piece-otherPlace }.
hint-aim = أولًا { $places }؛ ثم القرص { $larger } إلى { piece-otherPlace }.
hint-place =
    { $side ->
        [left] { piece-thoseDisks } على اليسار
        [middle] { piece-thoseDisks } في الوسط
        [right] { piece-thoseDisks } على اليمين
       *[numbered] { piece-thoseDisks } على العمود { $peg }
    }
hint-diskRange = { $first }‏–{ "\u2060" }{ $last }
hint-reason =
    { $smaller ->
        [1] وجهة القرص { $disk } هي { piece-side }، لذا ينتظر القرص 1 { piece-onOtherSide }.
        [2] وجهة القرص { $disk } هي { piece-side }، لذا يجتمع القرصان 1 و2 { piece-onOtherSide }.
       *[other] وجهة القرص { $disk } هي { piece-side }، لذا تجتمع الأقراص من 1 إلى { $smaller } { piece-onOtherSide }.
    }
hint-free = طريق القرص { $disk } إلى { piece-place } مفتوح. هذه هي النقلة.
hint-move = القرص { $disk } إلى { piece-place }.
hint-makesRoom = القرص { $disk } إلى { piece-place }، ليفسح المكان أمام القرص { $larger }.

arrival-onTheWay =
    { $top ->
        [plusUp] يجب أن يصل القرص { $size } إلى { piece-place } والموجب في الأعلى.
        [minusUp] يجب أن يصل القرص { $size } إلى { piece-place } والسالب في الأعلى.
        [light] يجب أن يصل الزوج { $size } إلى { piece-place } والفاتح في الأعلى.
       *[dark] يجب أن يصل الزوج { $size } إلى { piece-place } والداكن في الأعلى.
    }
arrival-moves = يمكنه الوصول في { piece-movesOblique }.
arrival-atTheGoal =
    { $top ->
        [plusUp] يجب أن ينتهي القرص { $size } والموجب في الأعلى، مثل القرص الذي تحته.
        [minusUp] يجب أن ينتهي القرص { $size } والسالب في الأعلى، مثل القرص الذي تحته.
        [light] يجب أن ينتهي الزوج { $size } والفاتح في الأعلى.
       *[dark] يجب أن ينتهي الزوج { $size } والداكن في الأعلى.
    }

heard-pickedUp = رفعت القرص { $disk }.
heard-putBack = أعدت القرص { $disk } إلى عموده.
heard-moved = القرص { $disk } إلى { piece-peg }.
heard-undone = تم التراجع. القرص { $disk } إلى { piece-peg }.
heard-redone = تمت الإعادة. القرص { $disk } إلى { piece-peg }.
heard-hint = تلميح، من { piece-peg }: { $hint }
heard-restarted = بدأت من جديد.
heard-solving = جارٍ الحل.
heard-stopped = توقف الحل بعد { piece-movesOblique }.
heard-held = القرص { $disk } في يدك.
heard-progress = لعبت { piece-movesOblique }، والحد الأدنى { $minimum }.
heard-goalTower = الهدف هو { piece-goal }.
heard-goalPattern = الهدف: { $pegs }

pause-title = استراحة
pause-resume = متابعة
pause-restart = من جديد
pause-bringBack = استرجع جولتك: { $puzzle }، { piece-moves }
pause-bringBackResult = استرجع نتيجتك في المستوى { $level }
pause-bringBackLevel = استرجع المستوى { $level } ({ piece-moves })
