piece-moveRange =
    { $length ->
        [1] النقلة { $first }
        [2] النقلتان { $first } و{ $last }
       *[other] النقلات من { $first } إلى { $last }
    }
piece-detours =
    { $detours ->
        [zero] { $detours } التفاف
        [one] التفاف واحد
        [two] التفافان
        [few] { $detours } التفافات
        [many] { $detours } التفافًا
       *[other] { $detours } التفاف
    }

review-title = المراجعة
review-unsolved = { piece-moves } · لم يُحل
review-minimal = { piece-moves } · الحد الأدنى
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
review-movesLeft = النقلات المتبقية
review-thinking = وقت التفكير
review-chart = النقلات المتبقية مقابل المنفّذة: من { $first } إلى { $last } خلال { piece-movesOblique }، وفي المسار { piece-detours }.
review-mapPicture =
    { $detours ->
        [0] خريطة لكل الوضعيات. مسارك يتبع أحد أقصر الطرق.
       *[other] خريطة لكل الوضعيات. في مسارك { piece-detours }، والتفاصيل في هذه الشاشة.
    }
review-zoomIn = تكبير
review-zoomOut = تصغير
review-detours = الالتفافات
review-detour = النقلة { $first }
review-cost = { piece-moves } زيادة
review-more = المزيد ({ $hidden })
review-tryIt = جرّب من هنا
review-showMe = أرِني
review-perfect = لم تهدر أي نقلة
review-perfectBody = لا أحد يستطيع حلّه بنقلات أقل.
review-soFar = كل نقلاتك حتى الآن هي الأفضل.
review-slowest = أين ذهب الوقت
review-stretch = { piece-moveRange }‏ · { $time }

leg-shortest = الأقصر
leg-detour = التفاف
leg-back = طريق العودة

practice-title = تدريب
practice-detail = لا يُسجَّل شيء
practice-ask = هنا وقع الخطأ. دورك الآن.
practice-found = هذه أفضل نقلة. تابع اللعب، أو ارجع.
practice-missed = تراجع عن هذه النقلة.
practice-again = حاول مجددًا

mistake-evenStart = عدد الأقراص ({ $disks }) زوجي، لذا يذهب القرص 1 أولًا إلى { piece-side }.
mistake-oddStart = عدد الأقراص ({ $disks }) فردي، لذا يذهب القرص 1 أولًا إلى { piece-side }.
mistake-againstRound = دار القرص 1 في الاتجاه الخطأ. طريقه من العمود { piece-whichPeg } إلى { piece-whichOtherPeg }.
mistake-wrongBlock =
    { $disks ->
        [1] هكذا يقف القرص 1 { piece-onSide }، لكن القرص 2 يريده { piece-onOtherSide }.
        [2] هكذا يصبح القرصان 1 و2 { piece-onSide }، لكن القرص { $larger } يريدهما { piece-onOtherSide }.
       *[other] هكذا تصبح الأقراص من 1 إلى { $disks } { piece-onSide }، لكن القرص { $larger } يريدها { piece-onOtherSide }.
    }
mistake-longWayRound = اسلك الطريق الطويل: يتوقف القرص { $disk } { piece-onSide } أولًا. هذا يوفّر { piece-movesOblique }.
mistake-instead = يذهب القرص 1 إلى { piece-side }.
mistake-sameDiskTwice = تحرّك القرص { $disk } مرتين متتاليتين.
mistake-otherWasDue = كان القرص 1 قد أخلى الطريق.
mistake-smallestWasDue = يجب أن يتحرك القرص 1 أولًا.
mistake-longerWay = هذا يحتاج إلى نقلات أكثر.

legend-title = الأسطورة
legend-about = 64 قرصًا من ذهب
legend-open = شاهد الأقراص الـ64
legend-field = رقم النقلة
legend-scrubber = النقلات المنفّذة، وتتضاعف مع كل خطوة
legend-start = البداية
legend-priests = الكهنة اليوم
legend-end = النهاية
legend-pace = بنقلة كل ثانية، بعد
legend-noTime = 0 ثانية
legend-ended = يكتمل البرج على اليمين، وينتهي العالم.
legend-priestsAreHere = لو بدأ الكهنة عام 1883 لكانوا هنا الآن.
legend-moved =
    { $disks ->
        [0] لم يتحرك أي قرص بعد.
       *[other] تحرّك حتى الآن { piece-disks } من أصل 64.
    }
legend-move = القرص { $disk }، من { piece-side } إلى { piece-otherSide }.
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
numberFault-notADigit = «{ $character }» ليس جزءًا من عدد صحيح.
