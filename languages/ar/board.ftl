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
        [two] القرصين { $disks }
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
puzzle-cyclic = اتجاه واحد
puzzle-adjacent = الجيران
puzzle-twins = التوائم
puzzle-magnets = المغناطيس
puzzle-custom = مخصص

illegal-emptyPeg = { piece-peg } فارغ.
illegal-tooBig = القرص { $disk } أكبر من أن يوضع فوق القرص { $onto }.
illegal-notNext = اتبع الأسهم. من { piece-place } يذهب القرص إلى { piece-otherPlace } فقط.
illegal-notNeighbour = ينتقل القرص إلى العمود الذي بجانبه فقط.
illegal-twoPlus = الوجهان الموجبان يدفع أحدهما الآخر. جرّب عمودًا آخر.
illegal-twoMinus = الوجهان السالبان يدفع أحدهما الآخر. جرّب عمودًا آخر.
illegal-samePeg = يبدأ القرص وينتهي على العمود نفسه.
illegal-noSuchPeg = في اللوحة { piece-pegs } فقط.

play-moves = النقلات
play-movesOfFewest = الأقل / نقلاتك
play-ofMinimum = حتى الآن. أقل عدد ممكن:
play-time = الوقت
play-tools = الأدوات
play-undo = تراجع
play-redo = إعادة
play-hint = تلميح
play-solve = الحل
play-stop = إيقاف
play-step = نقلة واحدة
play-stepMove = نقلة تالية
play-stepCall = استدعاء تالٍ
play-speed = سرعة الحل
play-speedName =
    { $speed ->
        [0] بطيء جدًا
        [1] بطيء
        [2] متوسط
        [3] سريع
       *[4] أقصى سرعة
    }
play-pause = استراحة
play-why = لماذا؟
play-whyNext = ثم ماذا؟
play-whyDone = فهمت
play-stepLimit = امتلأت هذه اللعبة: فيها { piece-mostSteps } من نقلات وتراجعات وتلميحات. ابدأ من جديد لتواصل اللعب.
play-wrongPeg = برج جميل! الآن انقله إلى { piece-goal }.
play-wrongOrder = اقتربت! يجب أن يتبادل القرص { $size } وتوأمه مكانيهما.
play-canBringBack = بدأت من جديد. لعبتك السابقة تنتظرك في قائمة «استراحة».
play-broughtBack = عادت لعبتك السابقة.

task-tower = انقل كل الأقراص إلى { piece-goal }.
task-pattern = رتّب الأقراص مثل صورة الهدف.
task-classic = لا تضع قرصًا فوق قرص أصغر منه.
task-cyclic = اتبع الأسهم. بعد آخر عمود تعود إلى الأول.
task-adjacent = ينتقل القرص إلى العمود الذي بجانبه فقط.
task-twins = يمكن وضع القرص فوق توأمه.
task-magnets = كل نقلة تقلب القرص. الموجب لا يلمس إلا السالب.

hint-clears = يجب أن يذهب القرص { $larger } إلى { piece-otherPlace }. انقل أولًا القرص { $disk } إلى { piece-place }.
hint-belongs = انقل القرص { $disk } إلى { piece-peg }. هذا مكانه.
hint-onItsWay = انقل القرص { $disk } إلى { piece-peg }. إنه في طريقه إلى { piece-otherPlace }.
hint-walks = أفسح الطريق للقرص { $larger }. انقل القرص { $disk } من عمود إلى عمود حتى يصل إلى { piece-place }.
hint-firstStep = نقلته الأولى تنتهي في { piece-place }.
hint-aim = ضع { $places }. بعدها يذهب القرص { $larger } إلى { piece-otherPlace }.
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
        [1] يجب أن يذهب القرص { $disk } إلى { piece-side }. ولإفساح الطريق، يجب أن يصل القرص 1 إلى { piece-otherSide }.
        [2] يجب أن يذهب القرص { $disk } إلى { piece-side }. ولإفساح الطريق، يجب أن يصل القرصان 1 و2 إلى { piece-otherSide }.
       *[other] يجب أن يذهب القرص { $disk } إلى { piece-side }. ولإفساح الطريق، يجب أن تصل الأقراص من 1 إلى { $smaller } إلى { piece-otherSide }.
    }
hint-free = يمكن نقل القرص { $disk } الآن. ضعه على { piece-peg }.
hint-move = انقل القرص { $disk } إلى { piece-place }.
hint-makesRoom = أفسح الطريق للقرص { $larger }. انقل القرص { $disk } إلى { piece-place }.

arrival-onTheWay =
    { $top ->
        [plusUp] الخطة أن يصل القرص { $size } إلى { piece-place } والموجب في الأعلى.
        [minusUp] الخطة أن يصل القرص { $size } إلى { piece-place } والسالب في الأعلى.
        [light] الخطة أن يصل الزوج { $size } إلى { piece-place } وقرصه الفاتح في الأعلى.
       *[dark] الخطة أن يصل الزوج { $size } إلى { piece-place } وقرصه الداكن في الأعلى.
    }
arrival-moves = يمكنه الوصول في { piece-movesOblique }.
arrival-atTheGoal =
    { $top ->
        [plusUp] يجب أن ينتهي القرص { $size } والموجب في الأعلى، مثل القرص الذي تحته.
        [minusUp] يجب أن ينتهي القرص { $size } والسالب في الأعلى، مثل القرص الذي تحته.
        [light] يجب أن ينتهي الزوج { $size } وقرصه الفاتح في الأعلى.
       *[dark] يجب أن ينتهي الزوج { $size } وقرصه الداكن في الأعلى.
    }

heard-pickedUp = رفعت القرص { $disk }.
heard-putBack = أعدت القرص { $disk } إلى عموده.
heard-moved = القرص { $disk } إلى { piece-place }.
heard-undone = تراجعت. القرص { $disk } إلى { piece-place }.
heard-redone = أعدت النقلة. القرص { $disk } إلى { piece-place }.
heard-hint = تلميح. ابدأ من { piece-peg }. { $hint }
heard-title = { $title }.
heard-keys = على لوحة المفاتيح، اختر عمودًا بمفاتيح الأسهم. اضغط Enter لرفع قرص أو وضعه.
heard-restarted = بدأت من جديد.
heard-solving = جارٍ الحل.
heard-stopped = توقف الحل بعد { piece-movesOblique }.
heard-held = القرص { $disk } في يدك.
heard-progress = لعبت { piece-movesOblique }.
heard-minimum = يمكن حل اللغز في { piece-movesOblique }.
heard-goalTower = الهدف هو { piece-goal }.
heard-goalPattern = الهدف: { $pegs }

pause-title = استراحة
pause-resume = متابعة
pause-restart = من جديد
pause-bringBack = ارجع إلى لعبتك السابقة ({ $puzzle }، { piece-moves })
pause-bringBackResult = ارجع إلى نتيجتك في المستوى { $level }
pause-bringBackLevel = ارجع إلى محاولتك السابقة (المستوى { $level }، { piece-moves })
