piece-mostMovesOblique =
    { $most ->
        [zero] { $most } نقلة
        [one] نقلة واحدة
        [two] نقلتين
        [few] { $most } نقلات
        [many] { $most } نقلة
       *[other] { $most } نقلة
    }
piece-pegsOblique =
    { $pegs ->
        [zero] { $pegs } عمود
        [one] عمود واحد
        [two] عمودين
        [few] { $pegs } أعمدة
        [many] { $pegs } عمودًا
       *[other] { $pegs } عمود
    }
piece-legalMoves =
    { $moves ->
        [zero] { $moves } نقلة صحيحة
        [one] نقلة صحيحة واحدة
        [two] نقلتان صحيحتان
        [few] { $moves } نقلات صحيحة
        [many] { $moves } نقلة صحيحة
       *[other] { $moves } نقلة صحيحة
    }
piece-thoseLines =
    { $count ->
        [zero] الأسطر
        [one] السطر
        [two] السطرين
        [few] الأسطر
        [many] الأسطر
       *[other] الأسطر
    }

check-title = فحص الحلول
check-field = الصق النقلات أو اكتبها
check-codeField = أو رمز لغز
check-example =
    A -> C
    1-2
    Move disk 1 from C to B
check-longFile = القائمة أطول من أن تُعرض هنا.
check-open = فتح ملفات
check-drop = أفلت هنا ملفًا واحدًا، أو ملفات الصف كله
check-noFiles = لا توجد ملفات في هذا المجلد.
check-asThat = افحصه على أنه ذلك اللغز
check-notLoaded = تعذّر تحميل أداة الفحص.
check-goalPeg =
    { $side ->
        [left] الأيسر
        [middle] الأوسط
        [right] الأيمن
       *[numbered] { $peg }
    }
check-goalAny = أي عمود
check-goalOwn = كما في الرمز
check-run = فحص

grade-perfect = محلول بأقل عدد من النقلات
grade-solved = محلول
grade-unconfirmed = يحتاج إلى إجابتك
grade-otherPuzzle = يحل لغزًا آخر
grade-unfinished = غير محلول
grade-wrong = خطأ

question-pegs = لا يصح هذا الحل إلا إذا كانت الأعمدة، بدءًا من اليسار: { $names }.
question-order = لا يصح هذا الحل إلا إذا بدأ كل سطر بالعمود الذي يذهب إليه القرص.
question-largestFirst = لا يصح هذا الحل إلا إذا كان أكبر قرص يحمل أصغر رقم.
question-number = لا يصح هذا الحل إلا إذا لم يكن الرقم في السطر { $line } رقم القرص.
question-remark = لا يصح هذا الحل إلا إذا لم يكن السطر { $line } نقلة. إن لم يكن نقلة فاحذفه.
question-move = لا يصح هذا الحل إلا إذا كان السطر { $line } نقلة. إن كان نقلة فاكتبه مثل بقية النقلات.

answers-title = طريقة قراءة النقلات
answers-needed = يحتاج إلى إجابتك
answers-pegs = أسماء الأعمدة، من اليسار إلى اليمين
answers-order = في نقلة مثل «{ "A C" }»، هل ينتقل القرص من A، أم إليه؟
answers-disks = أي قرص يحمل أصغر رقم؟
answers-open = غير محدد
answers-source = منه
answers-target = إليه
answers-smallest = الأصغر
answers-biggest = الأكبر
answers-ignored = بلا تحقق

verdict-wrong = خطأ في السطر { $line }
verdict-boardBefore = اللوحة قبل السطر { $line }
verdict-otherTower =
    { $kind ->
        [perfect] هذا حل مثالي لبرج من { piece-disksOblique }، ينتهي على { piece-peg }.
       *[longer] هذا حل لبرج من { piece-disksOblique }، ينتهي على { piece-peg }.
    }
verdict-otherPuzzle =
    { $kind ->
        [perfect] هذا حل مثالي للّغز { $code }.
       *[longer] هذا حل للّغز { $code }.
    }
verdict-solvedDetail = في هذا الحل { piece-moves }. أقل عدد ممكن هو { $minimum }.
verdict-unsolvedDetail = في هذا الحل { piece-legalMoves }. النقلات الباقية لإكماله: { $left }.
verdict-puzzle = اللغز { $code }.
verdict-ownPuzzle = يذكر عنوان القائمة اللغز { $code }، ففُحصت على أساسه.
verdict-names = قُرئت الأعمدة من اليسار هكذا: { $names }.
verdict-sourceFirst = قُرئ كل سطر هكذا: «من، إلى».
verdict-targetFirst = قُرئ كل سطر هكذا: «إلى، من».
verdict-skipped = لم تُقرأ أي نقلة في { piece-thoseLines } { $lines }.
verdict-skippedMany = لم تُقرأ أي نقلة في الأسطر { $lines }، ولا في { $more } غيرها.

listForm-movesAndPositions = لم تُفحص الوضعيات المرفقة بالنقلات.
listForm-positions = استُنتجت النقلات من الفروق بين الوضعيات.
listForm-table = قُرئت أعمدة الجدول حسب عناوينها.

diskNumbers-smallestIsOne = قُرئ القرص 1 على أنه الأصغر.
diskNumbers-smallestIsZero = قُرئ القرص 0 على أنه الأصغر.
diskNumbers-largestIsOne = قُرئ القرص 1 على أنه الأكبر.
diskNumbers-largestIsZero = قُرئ القرص 0 على أنه الأكبر.
diskNumbers-notRead = لم يُقرأ الرقم الآخر في كل سطر على أنه قرص.

mistake-illegal = النقلة { $number }: { $rule }
mistake-wrongDisk = النقلة { $number }: تذكر القرص { $named }، لكن الذي في الأعلى هو القرص { $top }.
mistake-notAPeg = النقلة { $number }: «{ $name }» ليس عمودًا.
mistake-alreadySolved = النقلة { $number }: كان اللغز محلولًا قبلها.

listFault-tooLarge = الحجم كبير جدًا. الحد الأقصى { $mostMib } MiB.
listFault-tooManyMoves = النقلات كثيرة جدًا. الحد الأقصى { $most }.
listFault-empty = لم يُعثر على نقلات. اكتب نقلة في كل سطر، مثل { "1-3" } أو { "A->C" }.
listFault-noMoves = لا توجد نقلة في أي سطر. مثلًا، «{ $text }» ليس نقلة. اكتب نقلة واحدة في كل سطر، مثل { "1-3" } أو { "A->C" }.
listFault-unreadable = السطر { $line } ليس نقلة: «{ $text }».
listFault-tooWordy = هذا النص أطول من أن يكون قائمة من { piece-mostMovesOblique }.
listFault-tooManyFiles = الملفات كثيرة جدًا. الحد الأقصى { $most }.
listFault-notOpened = تعذّر فتح الملف. رسالة النظام: «{ $cause }».
listFault-notText = هذا ليس نصًا عاديًا. احفظه بترميز UTF-8.
listFault-unclearPegs = السطر { $line }، «{ $text }»، لا يذكر عمودين بوضوح. اطبع من أين تبدأ كل نقلة، وإلى أين تذهب.
listFault-pegNames = أعطِ الأعمدة { $pegs } أسماء مختلفة، بينها فواصل.
listFault-tooManyPegNames = مجموعات الأسماء كثيرة جدًا. الحد الأقصى { $most }.
listFault-moveOrRemark = السطر { $line }، «{ $text }»، قد يكون نقلة أو ملاحظة. احذفه، أو اكتبه مثل بقية النقلات.
listFault-unclearNames = لم تعثر أداة الفحص على { piece-pegsOblique } في أسطر مثل السطر { $line }، «{ $text }». سمِّ الأعمدة بحروف أو أرقام.
listFault-notOneMove = الوضعية في السطر { $line }، «{ $text }»، لا تنتج عن سابقتها بنقلة واحدة.
listFault-manyRounds = تبدأ لعبة ثانية في السطر { $line }. اترك أسطر لعبة واحدة فقط.
listFault-tooManyDisks = هذا البرج عالٍ جدًا. أقصى ما يمكن فحصه { piece-mostDisks }.

class-checking = جارٍ فحص الملفات…
class-summary = تم حل { $solved } من { $files }
class-unconfirmed = ملفات تحتاج إلى إجابتك: { $unconfirmed }
class-notSaved = هذا الجدول غير محفوظ. صدّره قبل إغلاق اللعبة أو إعادة تحميلها.
class-name = الاسم
class-verdict = النتيجة
class-moves = النقلات
class-fault = أول خطأ
class-noVerdict = تعذّر فحصه
class-atLine = السطر { $line }. { $fault }
class-export = تصدير CSV
class-oneList = افحص حلًا واحدًا
class-show = العودة إلى الملفات ({ $files })
