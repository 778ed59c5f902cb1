piece-moveRange =
    { $length ->
        [1] النقلة { $first }
        [2] النقلتان { $first } و{ $last }
       *[other] النقلات من { $first } إلى { $last }
    }
piece-detours =
    { $detours ->
        [zero] { $detours } خطأ
        [one] خطأ واحد
        [two] خطآن
        [few] { $detours } أخطاء
        [many] { $detours } خطأً
       *[other] { $detours } خطأ
    }

review-title = المراجعة
review-unsolved = { piece-moves } · لم يُحل
review-minimal = { piece-moves } · أقل عدد ممكن
review-wasteful = { piece-moves } · بزيادة { $over }
review-copyMoves = نسخ النقلات
review-show = العرض
review-board = اللوحة
review-map = الخريطة
review-scrubber = النقلات المنفّذة
review-play = تشغيل
review-pause = إيقاف
review-previous = النقلة السابقة
review-next = النقلة التالية
review-start = البداية
review-move = { $number }. القرص { $disk } إلى { piece-place }
review-toGo = المتبقي { $moves }
review-took = استغرقت { $time }
review-movesLeft = نقلات حتى الهدف
review-thinking = وقت التفكير
review-chart = رسم للنقلات المتبقية بعد كل نقلة. يبدأ من { $first } ويصل إلى { $last } في { piece-movesOblique }. وفيه { piece-detours }.
review-mapPicture =
    { $detours ->
        [0] خريطة لكل الوضعيات. لقد سلكت أقصر طريق.
       *[other] خريطة لكل الوضعيات. في طريقك { piece-detours }. تجد التفاصيل في هذه الشاشة.
    }
review-zoomIn = تكبير
review-zoomOut = تصغير
review-detours = الأخطاء
review-detour = عند النقلة { $first }
review-cost = { piece-moves } زيادة
review-more = المزيد ({ $hidden })
review-tryIt = جرّب من هنا
review-showMe = أرِني
review-perfect = بلا أي نقلة زائدة!
review-perfectBody = لا أحد يستطيع حلّه بنقلات أقل.
review-soFar = لم تخطئ حتى الآن.
review-slowest = أبطأ نقلاتك
review-stretch = { piece-moveRange }‏ · { $time }

leg-shortest = أقصر طريق
leg-detour = خطأ
leg-back = عدت إلى الطريق

practice-title = تدريب
practice-detail = هذه اللعبة لا تُحسب
practice-ask = أخطأت هنا. هل تجد نقلة أفضل؟
practice-found = هذه أفضل نقلة! تابع اللعب، أو ارجع.
practice-missed = اضغط «تراجع» وحاول مجددًا.
practice-again = حاول مجددًا

mistake-start = في برج من { piece-disksOblique }، انقل الأصغر إلى { piece-side } أولًا.
mistake-againstRound = ذهب أصغر قرص في الاتجاه الخطأ. انقله من { piece-side } إلى { piece-otherSide }.
mistake-wrongBlock =
    { $disks ->
        [1] سيسدّ القرص 1 الطريق { piece-onSide }. انقله إلى { piece-otherSide }، ليتحرك القرص 2.
        [2] هكذا يذهب القرصان 1 و2 إلى { piece-side }. القرص { $larger } يريدهما { piece-onOtherSide }.
       *[other] هكذا تذهب الأقراص من 1 إلى { $disks } إلى { piece-side }. القرص { $larger } يريدها { piece-onOtherSide }.
    }
mistake-longWayRound = اسلك الطريق الطويل. دع القرص { $disk } يتوقف { piece-onSide } أولًا. هكذا توفّر { piece-movesOblique }.
mistake-instead = انقل القرص 1 إلى { piece-side }.
mistake-sameDiskTwice = تحرّك القرص { $disk } مرتين متتاليتين.
mistake-otherWasDue = كان القرص 1 قد أخلى الطريق.
mistake-smallestWasDue = يجب أن يتحرك القرص 1 أولًا.
mistake-longerWay = هناك طريق أقصر.

legend-title = الأسطورة
legend-about = كهنة ينقلون 64 قرصًا من ذهب
legend-open = شاهد الأقراص الـ64
legend-field = رقم النقلة
legend-scrubber = عدد النقلات. كل خطوة تضاعفه.
legend-start = البداية
legend-priests = الكهنة اليوم
legend-end = النهاية
legend-pace = بنقلة كل ثانية، نصل إلى هنا بعد
legend-noTime = 0 ثانية
legend-ended = اكتمل البرج، وبهذا ينتهي العالم.
legend-priestsAreHere = لو بدأ الكهنة عام 1883، لوصلوا اليوم إلى هنا فقط.
legend-moved =
    { $disks ->
        [0] لم يتحرك أي قرص بعد.
       *[other] تحرّك حتى الآن { piece-disks } من أصل 64.
    }
legend-move = يذهب القرص { $disk } من { piece-side } إلى { piece-otherSide }.
legend-stack = { piece-disks }‏ { piece-onSide }

span-years =
    { $count ->
        [zero] { $count } سنة
        [one] سنة واحدة
        [two] سنتين
        [few] { $count } سنوات
        [many] { $count } سنة
       *[other] { $count } سنة
    }
span-days =
    { $count ->
        [zero] { $count } يوم
        [one] يوم واحد
        [two] يومين
        [few] { $count } أيام
        [many] { $count } يومًا
       *[other] { $count } يوم
    }
span-hours =
    { $count ->
        [zero] { $count } ساعة
        [one] ساعة واحدة
        [two] ساعتين
        [few] { $count } ساعات
        [many] { $count } ساعة
       *[other] { $count } ساعة
    }
span-minutes =
    { $count ->
        [zero] { $count } دقيقة
        [one] دقيقة واحدة
        [two] دقيقتين
        [few] { $count } دقائق
        [many] { $count } دقيقة
       *[other] { $count } دقيقة
    }
span-seconds =
    { $count ->
        [zero] { $count } ثانية
        [one] ثانية واحدة
        [two] ثانيتين
        [few] { $count } ثوانٍ
        [many] { $count } ثانية
       *[other] { $count } ثانية
    }

numberFault-empty = اكتب رقم نقلة.
numberFault-tooLarge = رقم آخر نقلة هو { $most }.
numberFault-notADigit = اكتب عددًا صحيحًا، من دون «{ $character }».
