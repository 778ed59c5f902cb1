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
custom-rules = الحركة
custom-side = تعديل
custom-start = البداية
custom-goal = الهدف
custom-dragHint = اسحب أي قرص إلى أي عمود.
custom-anyPegHint = البرج كاملًا، على أي عمود عليه علامة الهدف.
custom-minimum =
    { $moves ->
        [0] محلول من البداية
       *[other] أقصر حل: { piece-moves }
    }
custom-play = العب
custom-resume = متابعة ({ piece-moves })
custom-disksDropped = الحد الأقصى بهذه القواعد { piece-mostDisks }، لذا { piece-dropped }.
custom-unfinished = لم تكتمل
custom-resumeCode = متابعة { $code }
custom-copyCode = نسخ الرمز
custom-copyLink = نسخ الرابط
custom-codeField = لديك رمز؟

rules-classic = تقليدي
rules-cyclic = دائري
rules-adjacent = متجاور

rulesNote-classic = إلى أي عمود.
rulesNote-cyclic = عمود واحد نحو اليمين، ومن الأخير إلى الأول.
rulesNote-adjacent = إلى عمود مجاور فقط.

preset-startTower = برج
preset-scatter = بعثرة
preset-goalLastPeg = آخر عمود
preset-goalAnyPeg = أي عمود

codeFault-noStart = يحتاج الرمز إلى وضعية بداية، مثل 11111.
codeFault-noGoal = بعد الشَّرطة يأتي الهدف: وضعية، أو «any».
codeFault-tooLong = أقصى طول للرمز { piece-mostCharacters }.
codeFault-unknownOption = «{ $option }» ليس من الخيارات. اختر 4pegs أو 5pegs أو cyclic أو adjacent.
codeFault-conflictingOption = «{ $option }» يتعارض مع خيار سابق.
codeFault-notAPeg = الحرف رقم { $at }، «{ $character }»، ليس عمودًا. استخدم الأرقام من 1 إلى { $pegs }، أو الحروف من A إلى { $lastLetter }.
codeFault-tooManyDisks = في الرمز { piece-disks }، والحد الأقصى بهذه القواعد { $most }.
codeFault-goalLength = عدد الأقراص في البداية { $start }، وفي الهدف { $goal }.
codeFault-startsSolved = هذا اللغز محلول من البداية.
