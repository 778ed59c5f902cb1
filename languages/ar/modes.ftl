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
piece-levels =
    { $levels ->
        [zero] { $levels } مستوى
        [one] مستوى واحد
        [two] مستويين
        [few] { $levels } مستويات
        [many] { $levels } مستوى
       *[other] { $levels } مستوى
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
        [zero] { $rounds } لعبة
        [one] لعبة واحدة
        [two] لعبتين
        [few] { $rounds } ألعاب
        [many] { $rounds } لعبة
       *[other] { $rounds } لعبة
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
home-journeyAbout = دروس، وألغاز فيها حيلة
home-journeyDone = لقد أكملتها!
home-menu = القائمة
players-change = الآن دور { $name }. تغيير اللاعب
players-playing = الآن دور { $name }.
players-unnamed = اللاعب { $number }
custom-title = مخصص
help-title = كيف تلعب
settings-title = الإعدادات
home-offer = تعلّم اللعب · دقيقة واحدة
home-play = العب
home-resume = متابعة
home-action = { $action }‏: { $mode }

rush-title = السباق
rush-unfinished = لعبة سباق تنتظرك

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
        [guided] مع الأسهم
        [watched] مع المدرّب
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
       *[1] هيا ننطلق
        [2] محطتان
        [5] دورة كاملة
    }
lesson-title =
    { $lesson ->
       *[1] القواعد
        [2] الأبراج الصغيرة
        [3] الإيقاع
        [4] الأقراص المبعثرة
        [5] الاستدعاء الذاتي
    }

result-perfect = حل مثالي!
result-perfectTower = حل مثالي مع { piece-disksOblique }!
result-firstPerfect = أتقنت برجًا من { piece-disksOblique }!
result-solved = حللته!
result-moves = النقلات
result-minimum = أقل عدد ممكن
result-time = الوقت
result-again = العب مرة أخرى
result-againShort = حاول مجددًا
result-review = مراجعة

free-title = اللعب الحر
free-soFar = لعبت { piece-movesOblique }
free-best = رقمك القياسي: { piece-moves } في { $time }
free-noBest = اختر عدد الأقراص
free-hintCost = مع التلميح لا تسجّل رقمًا قياسيًا.
free-helped =
    { $help ->
        [solve] هكذا يُحلّ اللغز. الآن جرّب أنت! مع زر «الحل» لا تسجّل رقمًا قياسيًا.
       *[hint] أحسنت! لتسجّل رقمًا قياسيًا، حُلّه بلا تلميح.
    }
free-firstPerfect =
    { $disks ->
        [8] أتقنت 8 أقراص! وكان في أول برج هانوي 8 أقراص أيضًا.
        [10] أتقنت أعلى برج!
       *[other] أتقنت هذا البرج! شاهده في «السجلات».
    }
free-firstBest = هذه أفضل نتيجة لك حتى الآن!
free-newBest = رقم قياسي جديد! رقمك السابق: { piece-moves } في { $time }.
free-standingBest = رقمك القياسي { piece-moves } في { $time }.
free-more = جرّب { piece-disksOblique }

speed-split = القرص { $disk } في مكانه
speed-gap = { $gap } ث
speed-average = متوسط آخر { $rounds }
speed-best = الأفضل { $time }
speed-newBest = رقم قياسي جديد!

race-against = مباراة مع { $name }
race-againstFriend = مباراة مع صديق

campaign-title = الحملة
campaign-startOver = من البداية
campaign-startOverTitle = هل تعود إلى البداية؟
campaign-startOverBody = ستعود من المستوى { $level } إلى المستوى 1، وتخسر { piece-pointsOblique }.
campaign-startOverFirst = ستبدأ المستوى 1 من جديد. لن يُحسب تلميحك، فيمكنك أن تربح النجوم الثلاث.
campaign-restart = المستوى من جديد
campaign-level = المستوى { $level }
campaign-inProgress = المستوى { $level } من { $levels } · { piece-points }
campaign-unplayed = اربح النجوم في { piece-levels }
campaign-topScore = أعلى نتيجة: { $score }
campaign-score = النقاط
campaign-speedBonus = مكافأة السرعة +{ $bonus }
campaign-starsOf = { $stars } من { piece-mostStarsOblique }
campaign-limit = أنهِ في { piece-movesOblique } أو أقل لتربح { piece-starsOblique }
campaign-noLimit = أنهِ لتربح نجمة
campaign-hintTitle = هل تريد تلميحًا؟
campaign-hintCap = بعد التلميح، لن تربح أكثر من { piece-starsOblique } في هذا المستوى، حتى لو حاولت مجددًا.
campaign-hintYes = اعرض التلميح
campaign-won = أكملت المستوى { $level }!
campaign-played = لعبت { piece-movesOblique } في { $time }.
campaign-fewest = لا أحد يستطيع حلّه بنقلات أقل!
campaign-hintStays = استخدمت تلميحًا، لذا لن تربح أكثر من { piece-starsOblique } في هذا المستوى.
campaign-nextStar =
    { $stars ->
        [3] حُلّه في { piece-movesOblique } لتربح 3 نجوم.
       *[other] حُلّه في { piece-movesOblique } أو أقل لتربح { piece-starsOblique }.
    }
campaign-starSum = { piece-stars }‏ × { $starPoints }
campaign-bonus = السرعة
campaign-levelScore = هذا المستوى
campaign-total = النقاط
campaign-nextLevel = المستوى التالي

finale-title = أكملت الحملة!
finale-outOf = من { piece-pointsOblique }
finale-lastLevel = المستوى { $level }: { piece-stars } × { $starPoints } + { $bonus } للسرعة.
finale-levels = تفاصيل المستويات
finale-level = المستوى
finale-stars = النجوم
finale-moves = النقلات
finale-time = الوقت
finale-score = النقاط
finale-missedTop = أحسنت اللعب! حاول مجددًا لتدخل «أفضل 5».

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
daily-atRisk = لتحفظ سلسلة أيامك ({ $days })، العب خلال { $wait }
daily-streak = أيام متتالية: { $current } · رقمك القياسي: { $best }
daily-atBest = يمكن حله في { piece-movesOblique }
daily-clearedIn = حللته في { piece-movesOblique }
daily-clear = { piece-moves } (الأقل: { $minimum }) · { $time } · { piece-hints }
daily-next = لغز جديد بعد { $wait }
daily-nextAt = التالي بعد { $wait }، الساعة { $time }
daily-nextTime = لغز جديد في الساعة { $time }
daily-isOpen = اللغز اليومي { $day } جاهز
daily-practice = تدريب
daily-finish = أكمل اللغز اليومي { $day } لتستمر سلسلتك
daily-practise = العب مرة أخرى
daily-share = مشاركة
daily-includesRestarts = يُحسب أيضًا وقت محاولاتك السابقة وتلميحاتها.
daily-shared = برج هانوي · { $name }
daily-won = حللت اللغز اليومي { $day }!
daily-notAClear = شاهدت الحل، لذا لا يُحسب هذا اللغز.
daily-wasPractice = تدريب جيد! نتيجتك الأولى هي التي تُحسب: { $result }.
daily-perfect = حل مثالي! حللته بأقل عدد من النقلات، وبلا تلميح.
daily-onTime = أحسنت! حللته { piece-withHints }.
daily-late = أحسنت! حللته { piece-withHints }. لغز اليوم وحده يزيد سلسلتك.
daily-revealTitle = هل تريد رؤية الحل؟
daily-revealBody = إذا شاهدت الحل، فلن يُحسب هذا اللغز محلولًا أبدًا. ولن يزيد سلسلتك.
daily-reveal = اعرضه

twist-name = المفاجأة { $day }
twist-named = المفاجأة { $day }: { $kind }
twist-today = مفاجأة اليوم: { $kind }
twist-ofThatDay = مفاجأة ذلك اليوم: { $kind }
twist-won = حللت المفاجأة { $day }!
twist-solvedIn = حللت المفاجأة في { piece-movesOblique }
twist-revealBody = إذا شاهدت الحل، فلن تُحسب هذه المفاجأة محلولة أبدًا. لكن يمكنك أن تلعبها.
twist-meetTwins = هذه هي التوائم
twist-meetMagnets = هذا هو المغناطيس
twist-begin = هيا نلعب
twist-title = المفاجأة
twist-inCalendar = لغز المفاجأة: { $state }

square-disk = القرص { $size }
square-pair = الزوج { $size }
square-clean = { $name }: بلا أخطاء.
square-undo = { $name }: استخدمت «تراجع».
square-hint = { $name }: استخدمت تلميحًا.
square-wasted =
    { $moves ->
        [zero] { $name }: { $moves } نقلة زائدة.
        [one] { $name }: نقلة زائدة واحدة.
        [two] { $name }: نقلتان زائدتان.
        [few] { $name }: { $moves } نقلات زائدة.
        [many] { $name }: { $moves } نقلة زائدة.
       *[other] { $name }: { $moves } نقلة زائدة.
    }
square-firstTry = من أول محاولة!
square-about = كل مربع قرص واحد. علامة الصح تعني أنك لم تخطئ. والرقم مع علامة الزائد هو عدد النقلات الزائدة.
square-cleanDisks = أقراص بلا خطأ ولا مساعدة: { $clean } من { $all }
square-cleanPairs = أزواج بلا خطأ ولا مساعدة: { $clean } من { $all }

day-new = لم يُلعب
day-begun = بدأته
day-cleared = حللته
day-perfect = مثالي
day-late = حللته متأخرًا
day-solutionSeen = كُشف الحل

calendar-streak = { piece-daysRunning } · رقمك القياسي: { $best }
calendar-noStreak = حُلّ لغز اليوم لتبدأ سلسلة
calendar-earlier = الشهر السابق
calendar-later = الشهر التالي
calendar-day = { $date }، اللغز اليومي { $day }: { $state }
calendar-puzzle = اللغز
calendar-hints = التلميحات
calendar-past = لغز اليوم وحده يزيد سلسلتك.
calendar-noReview = حللت هذا اللغز في إصدار أقدم، لم يكن يحفظ النقلات.

records-title = السجلات
records-noScores = أنهِ مستويات الحملة الستة لتسجّل أول نتيجة لك.
records-stars = أكثر النجوم
records-campaign = أفضل 5 في الحملة
records-shelf = أبراجك المثالية
records-standing =
    { $perfect ->
        [0] حُلّ برجًا بأقل عدد من النقلات لتتقنه
       *[other] أتقنت { $perfect } من { $towers }
    }
records-perfectTower = { piece-disks }: برج مثالي، في { $time }
records-missingTower = { piece-disks }: ليس مثاليًا بعد
records-rounds =
    { $rounds ->
        [0] لم تحلّه بعد
        [zero] { $rounds } لعبة
        [one] لعبة واحدة
        [two] لعبتان
        [few] { $rounds } ألعاب
        [many] { $rounds } لعبة
       *[other] { $rounds } لعبة
    }
records-bestMoves = رقمك القياسي
records-reviewBest = راجع أفضل لعبة
records-toShelve = لتتقن هذا البرج، حُلّه بأقل عدد من النقلات وبلا مساعدة.
records-elsewhere = حللته حلًا مثاليًا في { $time } ({ $game }).
records-others = ألغاز أخرى
records-dayTotal = مع محاولاتك السابقة، نتيجة اليوم هي { $time } { piece-withHints }.
records-history = الألعاب السابقة
records-noHistory = ستظهر هنا كل لعبة تنهيها.
records-helped =
    { $help ->
        [solve] باستخدام «الحل»
       *[hint] بتلميح
    }
records-moves = { piece-moves } (الأقل: { $minimum })
records-pace = { $pace } نقلة في الثانية
records-reviewOf = مراجعة: { $round }، { $date }

chart-measure = ما يعرضه الرسم
chart-trend =
    { $measure ->
       *[moves] نقلاتك في { piece-roundsOblique }. كانت { $first } في الأولى، وصارت { $last } في الأخيرة.
        [time] وقتك في { piece-roundsOblique }. كان { $first } في الأولى، وصار { $last } في الأخيرة.
        [pace] نقلاتك في الثانية خلال { piece-roundsOblique }. كانت { $first } في الأولى، وصارت { $last } في الأخيرة.
    }

measure-moves = النقلات
measure-time = الوقت
measure-pace = نقلات في الثانية
