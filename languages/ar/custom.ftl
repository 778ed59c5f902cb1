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
custom-start = البداية
custom-goal = الهدف
custom-dragHint = اسحب أي قرص إلى أي عمود.
custom-swapHint = اضغط على قرص مرتين لتبدّله مع توأمه.
custom-turnHint = اضغط على كومة مرتين لتقلبها.
custom-anyPegHint = البرج كاملًا، على أي عمود عليه علامة الهدف.
custom-minimum =
    { $moves ->
        [0] محلول من البداية
       *[other] أقصر حل: { piece-moves }
    }
custom-noSolution = لا يوجد حل
custom-noSolutionHint = اقلب كومة، أو انقل قرصًا.
custom-play = العب
custom-resume = متابعة ({ piece-moves })
custom-disksDropped = الحد الأقصى بهذه القواعد { piece-mostDisks }، لذا { piece-dropped }.
custom-pairsDropped = الحد الأقصى لعدد أحجام التوائم { $most }، لذا حُذفت الأقراص الأكبر.
custom-unfinished = لم تكتمل
custom-resumeCode = متابعة { $code }
custom-copyCode = نسخ الرمز
custom-copyLink = نسخ الرابط
custom-codeField = لديك رمز؟

rules-classic = تقليدي
rules-cyclic = دائري
rules-adjacent = متجاور
rules-twins = التوائم
rules-magnets = المغناطيس

rulesNote-classic = إلى أي عمود.
rulesNote-cyclic = عمود واحد نحو اليمين، ومن الأخير إلى الأول.
rulesNote-adjacent = إلى عمود مجاور فقط.
rulesNote-twins = قرصان من كل حجم. يمكن وضع القرص فوق توأمه.
rulesNote-magnets = كل نقلة تقلب القرص. الموجب لا يلمس إلا السالب.

preset-startTower = برج
preset-scatter = بعثرة
preset-goalLastPeg = آخر عمود
preset-goalAnyPeg = أي عمود

codeFault-noStart = يحتاج الرمز إلى وضعية بداية، مثل 11111.
codeFault-noGoal = بعد الشَّرطة يأتي الهدف: وضعية، أو «any».
codeFault-raceIncomplete = رمز هذه المباراة ناقص. يلزم أن يرسله صديقك كاملًا مرة أخرى.
codeFault-raceNewer = هذه المباراة من إصدار أحدث. يلزم تحديث اللعبة لتبدأ المباراة.
codeFault-tooLong = أقصى طول للرمز { piece-mostCharacters }.
codeFault-unknownOption = «{ $option }» ليس من الخيارات. اختر 4pegs أو 5pegs أو cyclic أو adjacent أو twins أو magnets.
codeFault-conflictingOption = «{ $option }» يتعارض مع خيار سابق.
codeFault-notAPeg = الحرف رقم { $at }، «{ $character }»، ليس عمودًا. استخدم الأرقام من 1 إلى { $pegs }، أو الحروف من A إلى { $lastLetter }.
codeFault-tooManyDisks = في الرمز { piece-disks }، والحد الأقصى بهذه القواعد { $most }.
codeFault-goalLength = عدد الأقراص في البداية { $start }، وفي الهدف { $goal }.
codeFault-startsSolved = هذا اللغز محلول من البداية.
codeFault-noSolution = لا حل لهذا اللغز. تعلق أقراص المغناطيس قبل أن تصل إلى الهدف.
codeFault-halfAPair = تحتاج التوائم إلى رقمين لكل حجم: عمود القرص الفاتح، ثم عمود الداكن.
codeFault-misplacedSwap = الحرف رقم { $at }، «x»، لا يأتي إلا بعد توأمين على عمود واحد.
codeFault-noStackNamed = بعد «f»، اكتب أعمدة الكومات التي وجهها السالب في الأعلى.
codeFault-noStackThere = العمود { $peg } مكتوب بعد «f»، لكن لا أقراص عليه لتقلبها.
codeFault-sidesInGoal = هدف المغناطيس يحدد الأماكن فقط. احذف «f» منه.
codeFault-anyPegRefused = لا يصلح الهدف «any» للتوائم ولا للمغناطيس. اكتب وضعية، أو لا تكتب هدفًا.
