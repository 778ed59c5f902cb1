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
        [0] بلا هفوات
        [zero] { $slips } هفوة
        [one] هفوة واحدة
        [two] هفوتان
        [few] { $slips } هفوات
        [many] { $slips } هفوة
       *[other] { $slips } هفوة
    }
piece-slipsOblique =
    { $slips ->
        [0] { $slips } هفوة
        [zero] { $slips } هفوة
        [one] هفوة واحدة
        [two] هفوتين
        [few] { $slips } هفوات
        [many] { $slips } هفوة
       *[other] { $slips } هفوة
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

rush-about = لا يُحسب إلا أقصر طريق
rush-form =
    { $form ->
        [untimed] بلا مؤقّت
       *[timed] مع المؤقّت
    }
rush-rule =
    { $form ->
        [untimed] خذ وقتك. كل نقلة مهدرة هفوة، وينتهي الشوط بعد { piece-slipsOblique }.
       *[timed] حُلّ ما استطعت من الألغاز القصيرة في { piece-minutesOblique }. النقلة المهدرة تُلغى، وتكلّفك { piece-secondsOblique }.
    }
rush-waiting = حللت { piece-solvedOblique } حتى الآن
rush-waitingTimed = حللت { piece-solvedOblique }، والمتبقي { $time }
rush-bests = أفضل 5
rush-slipCount = { piece-slips }
rush-paceOf = { $pace } نقلة في الثانية

rush-solved = حللت
rush-left = المتبقي
rush-slipsLeft = هفوات باقية
rush-puzzle = اللغز { $number }
rush-marks = حللت { $flawless } من آخر { $shown } بلا هفوة
rush-start = يبدأ المؤقّت حين ترفع قرصًا.
rush-canBringBack = اضغط «استراحة» لاسترجاع شوطك السابق.
rush-restart = شوط جديد
rush-end = إنهاء الشوط
rush-bringBack = استرجع شوطك ({ piece-solved })
rush-cost = −{ $seconds } ث

slip-otherDisk = الدور للقرص { $best }، فيبقى القرص { $made } حيث هو.
slip-againstRound = يدور القرص 1 في الاتجاه المعاكس، إلى { piece-place }.
slip-wrongBlock =
    { $disks ->
        [1] ليعبر القرص 2، يجب أن يكون القرص 1 { piece-onOtherSide }.
        [2] يذهب القرص 1 إلى { piece-side }، ليصبح القرصان 1 و2 { piece-onOtherSide }.
       *[other] يذهب القرص 1 إلى { piece-side }، لتصبح الأقراص من 1 إلى { $disks } { piece-onOtherSide }.
    }
slip-longerWay = الطريق الأقصر أن تنقل القرص { $best } إلى { piece-place }.

rush-heardSolved = تم الحل.
rush-heardCost = هفوة، خسرت { piece-secondsOblique }.
rush-heardSlip =
    { $left ->
        [zero] هفوة، والمتبقي { $left }.
        [one] هفوة. التالية تنهي الشوط.
        [two] هفوة، وبقيت اثنتان.
        [few] هفوة، والمتبقي { $left }.
        [many] هفوة، والمتبقي { $left }.
       *[other] هفوة، والمتبقي { $left }.
    }
rush-heardMinutes = بقيت { piece-minutes }.
rush-heardSeconds = بقيت { piece-seconds }.
rush-heardStanding = حللت { piece-solvedOblique }، وبقيت { piece-seconds }.
rush-heardUntimedStanding = حللت { piece-solvedOblique }. { piece-slips } حتى الآن.

rush-haltTime = انتهى الوقت
rush-haltSlip = الهفوة الأخيرة
rush-ended =
    { $solved ->
        [0] لم تحلّ أي لغز
       *[other] حللت { piece-solvedOblique }
    }
rush-lastSlip = الهفوة الأخيرة، في اللغز { $number }: { $slip }
rush-firstBest = هذه أول نتيجة لك. والآن تفوّق عليها.
rush-newBest = رقم قياسي جديد. السابق: { $best }.
rush-equalsBest = عادلت رقمك القياسي.
rush-standingBest = رقمك القياسي { $best }.
rush-slips = الهفوات
rush-pace = نقلات في الثانية
rush-missed = جرّب هذه مجددًا
rush-retry = جرّب اللغز { $number } مجددًا، { piece-slips }
rush-shared =
    { $form ->
        [untimed] برج هانوي · السباق بلا مؤقّت
       *[timed] برج هانوي · السباق
    }
    { piece-solved } · { piece-slips } · { $pace } نقلة في الثانية

help-rushRun = حُلّ ما استطعت من الألغاز القصيرة في { piece-minutesOblique }، ويبدأ العدّ حين ترفع أول قرص. تطول الألغاز كلما تقدمت. الهدف في البداية هو العمود الأيمن، ثم أي عمود، ثم تأتي الأشكال أيضًا.
help-rushSlips = كل نقلة ليست على أحد أقصر الطرق هفوة، تُلغى وتكلّفك { piece-secondsOblique }. أما وضع قرص بما يخالف القواعد فلا يكلّفك شيئًا. وإذا لعبت بلا مؤقّت، ينتهي الشوط بعد { piece-slipsOblique }. لا تلميح هنا ولا تراجع.
