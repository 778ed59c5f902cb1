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
check-field = مخرجات برنامج، أو نقلة في كل سطر
check-example =
    A -> C
    1-2
    Move disk 1 from C to B
check-longFile = القائمة أطول من أن تُعرض هنا.
check-open = فتح ملفات
check-drop = أفلت هنا ملفًا، أو ملفات صف كامل
check-noFiles = لا توجد ملفات في هذا المجلد.
check-asThat = افحصه على هذا الأساس
check-notLoaded = تعذّر تحميل أداة الفحص.
check-goalPeg =
    { $side ->
        [left] الأيسر
        [middle] الأوسط
        [right] الأيمن
       *[numbered] { $peg }
    }
check-goalAny = أي عمود
check-goalOwn = كما حُدّد
check-run = فحص

grade-perfect = حل مثالي
grade-solved = محلول
grade-unconfirmed = غير مؤكَّد
grade-otherPuzzle = حل للغز آخر
grade-unfinished = غير محلول
grade-wrong = خطأ

question-pegs = لا يصح هذا الحل إلا إذا كانت الأعمدة، بدءًا من اليسار: { $names }.
question-order = لا يصح هذا الحل إلا إذا كان كل سطر يذكر عمود الوجهة أولًا.
question-largestFirst = لا يصح هذا الحل إلا إذا كان أكبر قرص يحمل أصغر رقم.
question-number = لا يصح هذا الحل إلا إذا لم يكن الرقم في السطر { $line } رقم القرص.
question-remark = لا يصح هذا الحل إلا إذا لم يكن السطر { $line } نقلة. إن لم يكن نقلة فاحذفه.
question-move = لا يصح هذا الحل إلا إذا كان السطر { $line } نقلة. إن كان نقلة فاكتبه مثل بقية النقلات.

answers-title = طريقة قراءة النقلات
answers-needed = يحتاج إلى إجابتك
answers-pegs = أسماء الأعمدة، من اليسار إلى اليمين
answers-order = أي عمود يذكره السطر أولًا؟
answers-disks = أي قرص يحمل أصغر رقم؟
answers-open = غير محدد
answers-source = المصدر
answers-target = الوجهة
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
verdict-solvedDetail = { piece-moves }، والحد الأدنى { $minimum }.
verdict-unsolvedDetail = { piece-legalMoves }، والمتبقي { $left }.
verdict-puzzle = اللغز { $code }.
verdict-ownPuzzle = يذكر عنوان القائمة اللغز { $code }، ففُحصت على أساسه.
verdict-names = فُهمت أسماء الأعمدة، بدءًا من اليسار، هكذا: { $names }.
verdict-sourceFirst = قُرئ أول عمود في كل سطر على أنه المصدر.
verdict-targetFirst = قُرئ أول عمود في كل سطر على أنه الوجهة.
verdict-skipped = لم تُقرأ أي نقلة في { piece-thoseLines } { $lines }.
verdict-skippedMany = لم تُقرأ أي نقلة في الأسطر { $lines }، ولا في { $more } غيرها.

listForm-movesAndPositions = لم تُفحص الوضعيات المرفقة بالنقلات.
listForm-positions = استُنتجت النقلات من الفروق بين الوضعيات.
listForm-table = قُرئت أعمدة الجدول حسب عناوينها.

diskNumbers-smallestIsOne = فُهم أن رقم أصغر قرص هو 1.
diskNumbers-smallestIsZero = فُهم أن رقم أصغر قرص هو 0.
diskNumbers-largestIsOne = فُهم أن رقم أكبر قرص هو 1.
diskNumbers-largestIsZero = فُهم أن رقم أكبر قرص هو 0.
diskNumbers-notRead = لم يُقرأ الرقم الآخر في كل سطر على أنه قرص.

mistake-illegal = النقلة { $number }: { $rule }
mistake-wrongDisk = النقلة { $number }: تذكر القرص { $named }، لكن الذي في الأعلى هو القرص { $top }.
mistake-notAPeg = النقلة { $number }: «{ $name }» ليس عمودًا.
mistake-alreadySolved = النقلة { $number }: كان اللغز محلولًا قبلها.

listFault-tooLarge = الحجم يتجاوز الحد الأقصى، وهو { $mostMib } MiB.
listFault-tooManyMoves = القائمة أطول من { piece-mostMovesOblique }، وهو الحد الأقصى.
listFault-empty = لم يُعثر على نقلات. اكتب نقلة في كل سطر، مثل { "1-3" } أو { "A->C" }.
listFault-noMoves = «{ $text }» ليس نقلة، ولا نقلة في أي سطر آخر. اكتب نقلة في كل سطر، مثل { "1-3" } أو { "A->C" }.
listFault-unreadable = السطر { $line } ليس نقلة: «{ $text }».
listFault-tooWordy = في النص كلمات وعلامات أكثر مما في قائمة من { piece-mostMovesOblique }.
listFault-tooManyFiles = عدد الملفات يتجاوز الحد الأقصى، وهو { $most }.
listFault-notOpened = تعذّر فتح الملف. رسالة النظام: «{ $cause }».
listFault-notText = هذا ليس نصًا عاديًا. احفظه بترميز UTF-8.
listFault-unclearPegs = السطر { $line }، «{ $text }»، لا يذكر عمودين بوضوح. اطبع مصدر كل نقلة ووجهتها.
listFault-pegNames = أعطِ الأعمدة { $pegs } أسماء مختلفة، بينها فواصل.
listFault-tooManyPegNames = عدد مجموعات الأسماء يتجاوز الحد الأقصى، وهو { $most }.
listFault-moveOrRemark = السطر { $line }، «{ $text }»، قد يكون نقلة أو ملاحظة، والحكم يتوقف على ذلك. احذفه، أو اكتبه مثل بقية النقلات.
listFault-unclearNames = الأسماء في السطر { $line }، «{ $text }»، وأمثاله لا تدل على { piece-pegsOblique }. استخدم الحروف أو الأرقام للأعمدة.
listFault-notOneMove = الوضعية في السطر { $line }، «{ $text }»، لا تنتج عن سابقتها بنقلة واحدة.
listFault-manyRounds = تبدأ جولة ثانية في السطر { $line }. أبقِ أسطر جولة واحدة فقط.
listFault-tooManyDisks = تنقل القائمة برجًا أكبر مما يمكن فحصه، فالحد الأقصى { piece-mostDisks }.

class-checking = جارٍ فحص الملفات…
class-summary = تم حل { $solved } من { $files }
class-unconfirmed = غير مؤكَّد: { $unconfirmed }
class-notSaved = هذا الجدول غير محفوظ. صدّره قبل إغلاق اللعبة أو إعادة تحميلها.
class-name = الاسم
class-verdict = الحكم
class-moves = النقلات
class-fault = أول خطأ
class-noVerdict = بلا حكم
class-atLine = السطر { $line }. { $fault }
class-export = تصدير CSV
class-oneList = فحص قائمة واحدة
class-show = العودة إلى الملفات ({ $files })
