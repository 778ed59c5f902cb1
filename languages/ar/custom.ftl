piece-dropped =
    { $disks ->
        [zero] حُذف أكبر { $disks } قرص
        [one] حُذف أكبر قرص
        [two] حُذف أكبر قرصين
        [few] حُذفت أكبر { $disks } أقراص
        [many] حُذف أكبر { $disks } قرصًا
       *[other] حُذف أكبر { $disks } قرص
    }

custom-pegs = الأعمدة
custom-rules = القواعد
custom-side = تعديل
custom-start = عدّل البداية
custom-editGoal = عدّل الهدف
custom-about = اصنع لغزك بنفسك
custom-goal = الهدف
custom-dragHint = اسحب أي قرص إلى أي عمود.
custom-swapHint = اضغط على قرص مرتين لتبدّله مع توأمه.
custom-turnHint = اضغط على كومة مرتين لتقلبها.
custom-anyPegHint = ابنِ البرج كله على أي عمود عليه علامة الهدف.
custom-minimum =
    { $moves ->
        [0] اللغز محلول. انقل قرصًا.
       *[other] يمكن حله في { piece-movesOblique }
    }
custom-noSolution = لا يوجد حل
custom-noSolutionHint = اقلب كومة، أو انقل قرصًا.
custom-play = العب
custom-resume = تابع بعد { piece-movesOblique }
custom-disksDropped = أقصى ما تسمح به هذه القواعد { piece-mostDisks }، لذا { piece-dropped }.
custom-pairsDropped = الحد الأقصى لعدد أحجام التوائم { $most }، لذا حُذفت الأقراص الأكبر.
custom-unfinished = ألعاب لم تكتمل
custom-resumeCode = متابعة { $code }
custom-copyCode = نسخ الرمز
custom-copyLink = نسخ الرابط
custom-codeField = لديك رمز؟

rules-classic = تقليدي
rules-cyclic = اتجاه واحد
rules-adjacent = الجيران
rules-twins = التوائم
rules-magnets = المغناطيس

rulesNote-classic = ينتقل القرص إلى أي عمود.
rulesNote-cyclic = ينتقل القرص عمودًا واحدًا نحو اليمين. بعد آخر عمود يعود إلى الأول.
rulesNote-adjacent = ينتقل القرص إلى العمود الذي بجانبه فقط.
rulesNote-twins = هناك قرصان من كل حجم. يمكن وضع القرص فوق توأمه.
rulesNote-magnets = كل نقلة تقلب القرص. الموجب لا يلمس إلا السالب.

preset-startTower = اجمعها
preset-scatter = بعثرها
preset-goalLastPeg = آخر عمود
preset-goalAnyPeg = أي عمود

codeFault-noStart = هذا الرمز لا يذكر أين تبدأ الأقراص. جرّب رمزًا مثل 11111.
codeFault-noGoal = الهدف ناقص. اكتب بعد الشَّرطة وضعية أو «any».
codeFault-raceIncomplete = رمز هذه المباراة ناقص. يلزم أن يرسله صديقك كاملًا مرة أخرى.
codeFault-raceNewer = هذه المباراة من إصدار أحدث. يلزم تحديث اللعبة لتبدأ المباراة.
codeFault-tooLong = أقصى طول للرمز { piece-mostCharacters }.
codeFault-unknownOption = «{ $option }» ليس من الخيارات. استخدم 4pegs أو 5pegs أو cyclic أو adjacent أو twins أو magnets.
codeFault-conflictingOption = «{ $option }» لا يناسب خيارًا قبله. احذف أحدهما.
codeFault-notAPeg = الحرف رقم { $at }، «{ $character }»، ليس عمودًا. استخدم الأرقام من 1 إلى { $pegs }، أو الحروف من A إلى { $lastLetter }.
codeFault-tooManyDisks = في هذا الرمز { piece-disks }. تسمح هذه القواعد بعدد لا يزيد على { $most }.
codeFault-goalLength = عدد الأقراص في البداية { $start }، لكنه في الهدف { $goal }. اجعل العددين متساويين.
codeFault-startsSolved = هذا اللغز محلول أصلًا. غيّر بدايته أو هدفه.
codeFault-noSolution = لا حل لهذا اللغز. تعلق أقراص المغناطيس قبل أن تصل إلى الهدف.
codeFault-halfAPair = تحتاج التوائم إلى رقمين لكل حجم. اكتب عمود القرص الفاتح، ثم عمود القرص الداكن.
codeFault-misplacedSwap = احذف «x» عند الحرف رقم { $at }. يأتي «x» فقط بعد توأمين على العمود نفسه.
codeFault-noStackNamed = ينقص عمود بعد «f». اكتب الأعمدة التي يكون السالب في أعلى أقراصها.
codeFault-noStackThere = ليس على العمود { $peg } أقراص لتقلبها. احذفه من القائمة التي بعد «f».
codeFault-sidesInGoal = احذف «f» من الهدف. يمكن أن ينتهي المغناطيس على أي وجه.
codeFault-anyPegRefused = لا يصلح الهدف «any» للتوائم ولا للمغناطيس. اكتب وضعية، أو احذف الهدف.
