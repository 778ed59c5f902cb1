piece-points =
    { $points ->
        [zero] { $points } نقطة
        [one] نقطة واحدة
        [two] نقطتان
        [few] { $points } نقاط
        [many] { $points } نقطة
       *[other] { $points } نقطة
    }
piece-pointsOblique =
    { $points ->
        [zero] { $points } نقطة
        [one] نقطة واحدة
        [two] نقطتين
        [few] { $points } نقاط
        [many] { $points } نقطة
       *[other] { $points } نقطة
    }
piece-stars =
    { $stars ->
        [zero] { $stars } نجمة
        [one] نجمة واحدة
        [two] نجمتان
        [few] { $stars } نجوم
        [many] { $stars } نجمة
       *[other] { $stars } نجمة
    }
piece-starsOblique =
    { $stars ->
        [zero] { $stars } نجمة
        [one] نجمة واحدة
        [two] نجمتين
        [few] { $stars } نجوم
        [many] { $stars } نجمة
       *[other] { $stars } نجمة
    }
piece-mostStarsOblique =
    { $most ->
        [zero] { $most } نجمة
        [one] نجمة واحدة
        [two] نجمتين
        [few] { $most } نجوم
        [many] { $most } نجمة
       *[other] { $most } نجمة
    }
piece-hints =
    { $hints ->
        [0] بلا تلميحات
        [zero] { $hints } تلميح
        [one] تلميح واحد
        [two] تلميحان
        [few] { $hints } تلميحات
        [many] { $hints } تلميحًا
       *[other] { $hints } تلميح
    }
piece-withHints =
    { $hints ->
        [0] بلا تلميحات
        [zero] مع { $hints } تلميح
        [one] بتلميح واحد
        [two] بتلميحين
        [few] مع { $hints } تلميحات
        [many] مع { $hints } تلميحًا
       *[other] مع { $hints } تلميح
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
piece-levels =
    { $levels ->
        [zero] { $levels } مستوى
        [one] مستوى واحد
        [two] مستويان
        [few] { $levels } مستويات
        [many] { $levels } مستوى
       *[other] { $levels } مستوى
    }
piece-neededOblique =
    { $needed ->
        [zero] { $needed } نقلة
        [one] نقلة واحدة
        [two] نقلتين
        [few] { $needed } نقلات
        [many] { $needed } نقلة
       *[other] { $needed } نقلة
    }
piece-daysRunning =
    { $current ->
        [0] لا سلسلة حاليًا
        [zero] { $current } يوم على التوالي
        [one] يوم واحد
        [two] يومان متتاليان
        [few] { $current } أيام متتالية
        [many] { $current } يومًا متتاليًا
       *[other] { $current } يوم على التوالي
    }
piece-roundsOblique =
    { $rounds ->
        [zero] { $rounds } جولة
        [one] جولة واحدة
        [two] جولتين
        [few] { $rounds } جولات
        [many] { $rounds } جولة
       *[other] { $rounds } جولة
    }

common-back = رجوع
common-home = الرئيسية
common-close = إغلاق
common-cancel = إلغاء
common-copied = تم النسخ
common-copyFailed = تعذّر النسخ
common-working = لحظة من فضلك…
common-newer = الأحدث
common-older = الأقدم
common-page = { $page } من { $pages }
common-stars = { $stars } من 3 نجوم
common-disks = الأقراص
common-moreDisks = زيادة قرص
common-fewerDisks = إنقاص قرص

join-sentences = { $first }‏ { $second }
join-items = { $first }‏، { $second }
join-clauses = { $first }؛ { $second }

time-seconds = { $seconds } ث
time-minutes = { $minutes } د
time-hours = { $hours } س { $minutes } د

home-title = برج هانوي
home-nextStep = التالي: { $step }
home-journeyDone = أكملتها كلها
home-menu = القائمة
players-change = الآن دور { $name }. تغيير اللاعب
players-playing = الآن دور { $name }.
players-unnamed = اللاعب { $number }
custom-title = لغز مخصص
help-title = كيف تلعب
settings-title = الإعدادات
home-offer = أول مرة؟ تعلّم في دقيقة
home-declineOffer = بلا درس، شكرًا
home-play = العب
home-resume = متابعة
home-action = { $action }‏: { $mode }

rush-title = السباق
rush-length = { piece-minutes }
rush-yourBest = الأفضل { $best }
rush-unfinished = شوط ينتظرك

journey-title = الرحلة
journey-chapter =
    { $chapter ->
       *[method] الطريقة
        [road] الطريق إلى الثمانية
        [scattered] أقراص مبعثرة
        [patterns] أشكال
        [longWay] الطريق الطويل
        [neighbours] الجيران
        [oneWay] اتجاه واحد
        [fourthPeg] العمود الرابع
        [twins] التوائم
        [magnets] المغناطيس
        [recursion] الاستدعاء الذاتي
    }
journey-help =
    { $help ->
        [guided] مع إرشاد
        [watched] مع تصحيح
       *[alone] وحدك
    }
journey-tower = { piece-disks }
journey-towerStep = { journey-tower }‏ · { journey-help }
journey-puzzleStep = { journey-chapter }‏ { $number }
name-scattered =
    { $number ->
       *[1] أفسح الطريق
        [2] مكان للعبور
        [4] قريب جدًا
        [6] بداية متقدمة
    }
name-patterns =
    { $number ->
       *[1] انتشروا!
        [2] ذهاب وعودة
        [3] بيت جديد
        [4] المرآة
    }
name-longWay =
    { $number ->
       *[1] خطوة إلى الجانب
        [2] تفضّل أولًا
        [3] إلى الأمام
        [4] خطوة إلى الوراء
        [5] على الحافة
        [6] ظهر العملاق
        [7] بفارق شعرة
        [8] لا تنخدع
        [9] يد ثابتة
        [10] طريق النزهة
    }
name-twins =
    { $number ->
       *[1] فولة وانقسمت
        [2] مكاني ومكانك
        [3] لعبة الكراسي
        [4] حُسن الأدب
        [5] كما كان
        [6] الحمار الوحشي
        [7] ليل ونهار
        [8] نلتقي في الطريق
        [9] نزهة يوم
        [10] قبل فوات الأوان
        [11] الدَّرَج
        [12] سأعود لأجلك
    }
name-fourthPeg =
    { $number ->
       *[1] لكل قرص عمود
        [2] موقف السيارات
        [3] اثنان واثنان
        [4] نصف ونصف
        [5] أفسح مكانًا
        [6] ثلاثة من فوق
        [7] السحّاب
        [8] في الموقف سلفًا
        [9] صغار وكبار
        [10] كفّك!
    }
name-magnets =
    { $number ->
       *[1] الأضداد
        [2] بداية خادعة
        [3] حجر العبور
        [4] جاهز ومستعد
        [5] في الوقت المناسب
        [6] خطوة صغيرة
        [7] برج المغناطيس
        [8] ابتعد قليلًا
        [9] سباق التتابع
        [10] في التأني السلامة
        [11] كدنا نصل
        [12] المغناطيس العظيم
    }
name-neighbours =
    { $number ->
       *[1] الباب المجاور
        [2] الأرجوحة
        [7] الجولة الكبرى
    }
name-oneWay =
    { $number ->
       *[1] الدوّار
        [2] محطتان
        [5] دورة كاملة
    }
lesson-title =
    { $lesson ->
       *[1] القواعد
        [2] الكتل
        [3] الإيقاع
        [4] الأكبر أولًا
        [5] الاستدعاء الذاتي
    }

result-perfect = حل مثالي
result-perfectTower =
    { $disks ->
        [3] برج ثلاثي مثالي
        [4] برج رباعي مثالي
        [5] برج خماسي مثالي
        [6] برج سداسي مثالي
        [7] برج سباعي مثالي
        [8] برج ثُماني مثالي
        [9] برج تُساعي مثالي
        [10] برج عُشاري مثالي
       *[other] حل مثالي
    }
result-firstPerfect = أول برج مثالي لك من { piece-disksOblique }، ومكانه على رفّك.
result-solved = تم الحل
result-moves = النقلات
result-minimum = الحد الأدنى
result-time = الوقت
result-again = العب مرة أخرى
result-againShort = مرة أخرى
result-review = مراجعة

free-title = اللعب الحر
free-soFar = لعبت { piece-movesOblique }
free-best = رقمك القياسي: { piece-moves }، { $time }
free-noBest = بلا نقاط، وعلى مهلك
free-hintCost = لا رقم قياسي
free-helped =
    { $help ->
        [solve] استخدمت «الحل»، فلا تُحسب هذه الجولة رقمًا قياسيًا.
       *[hint] استخدمت تلميحًا، فلا تُحسب هذه الجولة رقمًا قياسيًا.
    }
free-firstPerfect =
    { $disks ->
        [3] لأول مرة! صار البرج على رفّك، في «السجلات».
        [8] لأول مرة! وهو برج اللعبة الأصلية من عام 1883.
        [10] لأول مرة! ولا برج أعلى منه.
       *[other] لأول مرة! صار البرج على رفّك.
    }
free-firstBest = رقم قياسي جديد.
free-newBest = رقم قياسي جديد. السابق: { piece-moves }، { $time }.
free-standingBest = رقمك القياسي: { piece-moves }، { $time }.
free-more = جرّب { piece-disksOblique }

speed-split = وصول القرص { $disk }
speed-gap = { $gap } ث
speed-average = متوسط آخر { $rounds }
speed-best = الأفضل { $time }
speed-newBest = رقم قياسي جديد

race-against = مباراة مع { $name }
race-againstFriend = مباراة مع صديق

campaign-title = الحملة
campaign-startOver = من البداية
campaign-startOverTitle = هل تعود إلى البداية؟
campaign-startOverBody = ستعود من المستوى { $level } إلى المستوى 1، وتخسر { piece-pointsOblique }.
campaign-startOverFirst = ستبدأ المستوى 1 من جديد بلا تلميح، ويمكنك الفوز بالنجوم الثلاث.
campaign-restart = المستوى من جديد
campaign-level = المستوى { $level }
campaign-inProgress = المستوى { $level } من { $levels } · { piece-points }
campaign-unplayed = { piece-levels }، بالنقاط
campaign-topScore = أعلى نتيجة: { $score }
campaign-score = النقاط
campaign-speedBonus = السرعة +{ $bonus }
campaign-starsOf = { $stars } من { piece-mostStarsOblique }
campaign-limit = { piece-stars } حتى النقلة { $moves }
campaign-noLimit = نجمة عند الإنهاء
campaign-hintCap = الأقصى { piece-stars }
campaign-won = اكتمل المستوى { $level }
campaign-played = { piece-moves } في { $time }.
campaign-fewest = أقل عدد ممكن من النقلات.
campaign-fewestWithHint = أقل عدد ممكن من النقلات. لولا التلميح لحصلت على 3 نجوم.
campaign-hintStays = يبقى التلميح محسوبًا بعد «مرة أخرى».
campaign-againCost = تخسر هذه النتيجة
campaign-nextStar = تتطلب النجمة التالية { piece-neededOblique }، والفارق { piece-moves }.
campaign-nextStarWithoutHint = تتطلب النجمة التالية { piece-neededOblique } بلا تلميح، والفارق { piece-moves }.
campaign-starSum = { piece-stars }‏ × { $starPoints }
campaign-bonus = السرعة
campaign-levelScore = المستوى
campaign-total = المجموع
campaign-nextLevel = المستوى التالي

finale-title = اكتملت الحملة
finale-outOf = من { piece-pointsOblique }
finale-lastLevel = المستوى { $level }: { piece-stars } × { $starPoints } + { $bonus } للسرعة.
finale-levels = تفاصيل المستويات
finale-level = المستوى
finale-stars = النجوم
finale-moves = النقلات
finale-time = الوقت
finale-score = النقاط
finale-missedTop = لم تكفِ النقاط لدخول «أفضل 5» هذه المرة.

top-title = أفضل 5
top-stars = { piece-stars }
top-noName = بلا اسم
top-yourName = اسمك
top-saveName = حفظ
top-rename = تغيير اسم صاحب النتيجة: { piece-points }

top-nameLimit = أقصى طول للاسم { piece-mostCharacters }.
top-nameCut = لن تُحفظ بقية هذا الاسم.

daily-title = اللغز اليومي
daily-name = اللغز اليومي { $day }
daily-archive = التقويم
daily-streakDays = أيام السلسلة: { $days }
daily-atRisk = تنتهي سلسلتك ({ $days }) بعد { $wait }
daily-streak = السلسلة { $current } · الأفضل { $best }
daily-atBest = أقصر حل: { piece-moves }
daily-clearedIn = اجتزته في { piece-movesOblique }
daily-clear = { piece-moves } (الأدنى { $minimum }) · { $time } · { piece-hints }
daily-next = التالي بعد { $wait }
daily-nextAt = التالي بعد { $wait }، الساعة { $time }
daily-nextTime = اللغز التالي في الساعة { $time }
daily-isOpen = اللغز اليومي { $day } متاح الآن
daily-practice = تدريب
daily-finish = أكمل اللغز اليومي { $day }: ما زال يُحسب
daily-practise = تدرّب
daily-share = مشاركة
daily-includesRestarts = يشمل الوقت والتلميحات محاولاتك قبل البدء من جديد.
daily-shared = برج هانوي · { $name }
daily-won = اجتزت اللغز اليومي { $day }
daily-notAClear = شاهدت الحل، فلا يُحسب هذا اجتيازًا.
daily-wasPractice = كان هذا تدريبًا. تبقى نتيجة اليوم كما هي: { $result }.
daily-perfect = مثالي: أقل عدد من النقلات، وبلا تلميح.
daily-onTime = { piece-withHints }.
daily-late = { piece-withHints }. الألغاز الماضية لا تزيد السلسلة.
daily-revealTitle = هل تريد رؤية الحل؟
daily-revealBody = سيحمل هذا اللغز علامة «كُشف الحل» دائمًا. لن تستطيع اجتيازه بعد ذلك، ولن يزيد سلسلتك.
daily-reveal = اعرضه

twist-name = المفاجأة { $day }
twist-named = المفاجأة { $day }: { $kind }
twist-today = مفاجأة اليوم: { $kind }
twist-ofThatDay = مفاجأة ذلك اليوم: { $kind }
twist-won = حللت المفاجأة { $day }!
twist-solvedIn = حللت المفاجأة في { piece-movesOblique }
twist-revealBody = ستحمل هذه المفاجأة علامة «كُشف الحل» دائمًا. يمكنك لعبها مرة أخرى، لكنها لن تُحسب.
twist-meetTwins = هذه هي التوائم
twist-meetMagnets = هذا هو المغناطيس
twist-begin = هيا نلعب
twist-title = المفاجأة
twist-inCalendar = لغز المفاجأة: { $state }

square-disk = القرص { $size }
square-pair = الزوج { $size }
square-clean = { $name }: بلا هفوات.
square-undo = { $name }: استخدمت «تراجع».
square-hint = { $name }: استخدمت تلميحًا.
square-wasted =
    { $moves ->
        [zero] { $name }: { $moves } نقلة مهدرة.
        [one] { $name }: نقلة مهدرة واحدة.
        [two] { $name }: نقلتان مهدرتان.
        [few] { $name }: { $moves } نقلات مهدرة.
        [many] { $name }: { $moves } نقلة مهدرة.
       *[other] { $name }: { $moves } نقلة مهدرة.
    }
square-firstTry = من أول محاولة!
square-about = يبيّن كل مربع كيف أوصلت ذلك القرص إلى مكانه.
square-cleanDisks = أقراص بلا هفوة ولا مساعدة: { $clean } من { $all }
square-cleanPairs = أزواج بلا هفوة ولا مساعدة: { $clean } من { $all }

day-new = لم يُلعب
day-begun = بدأته
day-cleared = اجتزته
day-perfect = مثالي
day-late = متأخر
day-solutionSeen = كُشف الحل

calendar-streak = { piece-daysRunning } · الأفضل { $best }
calendar-noStreak = اجتز لغز اليوم لتبدأ سلسلة
calendar-earlier = الشهر السابق
calendar-later = الشهر التالي
calendar-day = { $date }، اللغز اليومي { $day }: { $state }
calendar-puzzle = اللغز
calendar-hints = التلميحات
calendar-past = الألغاز الماضية لا تزيد السلسلة.
calendar-noReview = لم يحفظ إصدار أقدم من اللعبة نقلاته.

records-title = السجلات
records-noScores = أنهِ مستويات الحملة الستة لتدخل «أفضل 5».
records-stars = أكثر النجوم
records-campaign = أفضل 5 في الحملة
records-shelf = رف الأبراج
records-standing =
    { $perfect ->
        [0] لكل برج مثالي مكان على الرف
       *[other] الأبراج المثالية: { $perfect } من { $towers }
    }
records-perfectTower = { piece-disks }: برج مثالي، في { $time }
records-missingTower = { piece-disks }: لا برج مثالي بعد
records-rounds =
    { $rounds ->
        [0] لم يكتمل بعد
        [zero] { $rounds } جولة
        [one] جولة واحدة
        [two] جولتان
        [few] { $rounds } جولات
        [many] { $rounds } جولة
       *[other] { $rounds } جولة
    }
records-bestMoves = رقمك القياسي
records-reviewBest = مراجعة الأفضل
records-toShelve = ابنِه بأقل عدد من النقلات وبلا مساعدة، لتضعه على الرف.
records-fromCampaign = حل مثالي في { $time }، ضمن الحملة.
records-fromJourney = حل مثالي في { $time }، ضمن الرحلة.
records-others = ألغاز أخرى
records-dayTotal = نتيجة اليوم { $time } { piece-withHints }، لأنها تشمل محاولاتك قبل البدء من جديد.
records-history = الجولات السابقة
records-noHistory = تظهر هنا كل جولة تنهيها.
records-helped =
    { $help ->
        [solve] باستخدام «الحل»
       *[hint] بتلميح
    }
records-moves = { piece-moves } (الأدنى { $minimum })
records-pace = { $pace } في الثانية
records-reviewOf = مراجعة: { $round }، { $date }

chart-measure = المقياس
chart-trend =
    { $measure ->
       *[moves] النقلات خلال { piece-roundsOblique }: { $first } في الأولى، ثم { $last } في الأخيرة.
        [time] الوقت خلال { piece-roundsOblique }: { $first } في الأولى، ثم { $last } في الأخيرة.
        [pace] النقلات في الثانية خلال { piece-roundsOblique }: { $first } في الأولى، ثم { $last } في الأخيرة.
    }

measure-moves = النقلات
measure-time = الوقت
measure-pace = نقلات في الثانية
