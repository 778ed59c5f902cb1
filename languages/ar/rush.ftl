piece-solved =
    { $solved ->
        [zero] { $solved } لغز
        [one] لغز واحد
        [two] لغزان
        [few] { $solved } ألغاز
        [many] { $solved } لغزًا
       *[other] { $solved } لغز
    }
piece-solvedOblique =
    { $solved ->
        [zero] { $solved } لغز
        [one] لغزًا واحدًا
        [two] لغزين
        [few] { $solved } ألغاز
        [many] { $solved } لغزًا
       *[other] { $solved } لغز
    }
piece-slips =
    { $slips ->
        [0] بلا أخطاء
        [zero] { $slips } خطأ
        [one] خطأ واحد
        [two] خطآن
        [few] { $slips } أخطاء
        [many] { $slips } خطأً
       *[other] { $slips } خطأ
    }
piece-minutes =
    { $minutes ->
        [zero] { $minutes } دقيقة
        [one] دقيقة واحدة
        [two] دقيقتان
        [few] { $minutes } دقائق
        [many] { $minutes } دقيقة
       *[other] { $minutes } دقيقة
    }
piece-slipsOblique =
    { $slips ->
        [0] { $slips } خطأ
        [zero] { $slips } خطأ
        [one] خطأ واحد
        [two] خطأين
        [few] { $slips } أخطاء
        [many] { $slips } خطأً
       *[other] { $slips } خطأ
    }
piece-seconds =
    { $seconds ->
        [zero] { $seconds } ثانية
        [one] ثانية واحدة
        [two] ثانيتان
        [few] { $seconds } ثوانٍ
        [many] { $seconds } ثانية
       *[other] { $seconds } ثانية
    }
piece-secondsOblique =
    { $seconds ->
        [zero] { $seconds } ثانية
        [one] ثانية واحدة
        [two] ثانيتين
        [few] { $seconds } ثوانٍ
        [many] { $seconds } ثانية
       *[other] { $seconds } ثانية
    }
piece-minutesOblique =
    { $minutes ->
        [zero] { $minutes } دقيقة
        [one] دقيقة واحدة
        [two] دقيقتين
        [few] { $minutes } دقائق
        [many] { $minutes } دقيقة
       *[other] { $minutes } دقيقة
    }

rush-about = ابحث عن أقصر طريق في كل لغز
rush-form =
    { $form ->
        [untimed] بلا مؤقّت
       *[timed] مع المؤقّت
    }
rush-rule =
    { $form ->
        [untimed] خذ وقتك. كل نقلة زائدة خطأ، وتخسر بها فرصة. تنتهي اللعبة بعد { piece-slipsOblique }.
       *[timed] حُلّ أكبر عدد من الألغاز القصيرة في { piece-minutesOblique }. كل نقلة زائدة خطأ، وتخسر بها { piece-secondsOblique }.
    }
rush-waiting = حللت { piece-solvedOblique } حتى الآن
rush-waitingTimed = حللت { piece-solvedOblique }، والمتبقي { $time }
rush-bests = أفضل نتائجك
rush-slipCount = { piece-slips }
rush-paceOf = { $pace } نقلة في الثانية

rush-solved = حللت
rush-left = الوقت الباقي
rush-slipsLeft = الفرص
rush-puzzle = اللغز { $number }
rush-marks = حللت { $flawless } من آخر { $shown } بلا خطأ
rush-start = يبدأ المؤقّت حين ترفع قرصًا.
rush-canBringBack = لعبتك السابقة تنتظرك في قائمة «استراحة».
rush-restart = لعبة جديدة
rush-end = أنهِ هذه اللعبة
rush-bringBack = ارجع إلى لعبتك السابقة (حللت { piece-solvedOblique })
rush-cost = −{ $seconds } ث

slip-otherDisk = اترك القرص { $made } حيث هو. انقل القرص { $best }.
slip-againstRound = هذا الطريق أطول. انقل القرص 1 إلى { piece-place }.
slip-wrongBlock =
    { $disks ->
        [1] أفسح الطريق للقرص 2. انقل القرص 1 إلى { piece-otherSide }.
        [2] انقل القرص 1 إلى { piece-side }. يجب أن يجتمع القرصان 1 و2 { piece-onOtherSide }.
       *[other] انقل القرص 1 إلى { piece-side }. يجب أن تجتمع الأقراص من 1 إلى { $disks } { piece-onOtherSide }.
    }
slip-longerWay = هناك طريق أقصر. انقل القرص { $best } إلى { piece-place }.

rush-heardSolved = تم الحل.
rush-heardCost = خطأ. خسرت { piece-secondsOblique }.
rush-heardSlip =
    { $left ->
        [zero] خطأ. بقيت لك { $left } فرصة.
        [one] خطأ. الخطأ التالي ينهي اللعبة.
        [two] خطأ. بقيت لك فرصتان.
        [few] خطأ. بقيت لك { $left } فرص.
        [many] خطأ. بقيت لك { $left } فرصة.
       *[other] خطأ. بقيت لك { $left } فرصة.
    }
rush-heardMinutes = بقيت { piece-minutes }.
rush-heardSeconds = بقيت { piece-seconds }.
rush-heardStanding = حللت { piece-solvedOblique }، وبقيت { piece-seconds }.
rush-heardUntimedStanding = حللت { piece-solvedOblique }. { piece-slips } حتى الآن.

rush-haltTime = انتهى الوقت!
rush-haltSlip = انتهت فرصك
rush-ended =
    { $solved ->
        [0] محاولة جيدة!
       *[other] حللت { piece-solvedOblique }!
    }
rush-lastSlip = عند آخر خطأ لك، في اللغز { $number }، قال المدرّب: «{ $slip }»
rush-firstBest = هذه أول نتيجة لك. هل يمكنك التفوق عليها؟
rush-newBest = رقم قياسي جديد! كان رقمك السابق { $best }.
rush-equalsBest = عادلت رقمك القياسي!
rush-standingBest = رقمك القياسي { $best }.
rush-slips = الأخطاء
rush-pace = نقلات في الثانية
rush-missed = جرّب هذه مجددًا
rush-retry = جرّب اللغز { $number } مجددًا. في محاولتك السابقة: { piece-slips }.
rush-shared =
    { $form ->
        [untimed] برج هانوي · السباق بلا مؤقّت
       *[timed] برج هانوي · السباق
    }
    { piece-solved } · { piece-slips } · { $pace } نقلة في الثانية

help-rushRun = حُلّ أكبر عدد من الألغاز القصيرة في { piece-minutesOblique }. يبدأ المؤقّت حين ترفع قرصًا. تطول الألغاز ويتغير الهدف، فانظر جيدًا قبل أن تنقل.
help-rushSlips = كل نقلة زائدة خطأ. تُلغى هذه النقلة، وتخسر { piece-secondsOblique }. النقلة التي تخالف القواعد لا تخسر بها شيئًا. إذا لعبت بلا مؤقّت، تنتهي اللعبة بعد { piece-slipsOblique }. لا يوجد هنا «تلميح» ولا «تراجع».
