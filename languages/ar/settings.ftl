piece-results =
    { $count ->
        [zero] { $count } نتيجة
        [one] نتيجة واحدة
        [two] نتيجتان
        [few] { $count } نتائج
        [many] { $count } نتيجة
       *[other] { $count } نتيجة
    }

settings-look = المظهر
settings-language = اللغة
settings-languageOfDevice = لغة الجهاز
settings-languageNotLoaded = تعذّر تحميل هذه اللغة.
settings-theme = السمة
settings-motion = الحركة
settings-feel = الصوت والمفاتيح
settings-diskNumbers = أرقام على الأقراص
settings-clock = إظهار المؤقّت
settings-clockNote = حساب النقاط واحد في الحالتين
settings-sound = الصوت
settings-haptics = الاهتزاز
settings-shortcuts = اختصارات بمفتاح واحد
settings-shortcutsNote = تعمل الأسهم ومفتاحا Enter وEsc دائمًا
settings-about = حول اللعبة
settings-version = برج هانوي { $version }
settings-aboutBody = برنامج حر بترخيص MIT.
settings-privacy = الخصوصية
settings-licences = التراخيص

theme-system = النظام
theme-dark = داكنة
theme-light = فاتحة

motion-system = النظام
motion-reduced = مخفّفة
motion-full = كاملة

licence-about = حول هذه التراخيص
licence-andMore = { $name } مع { $more } غيره

privacy-collects = لا تجمع اللعبة أي معلومات عنك. وليس فيها حسابات ولا إعلانات ولا تحليلات.
privacy-app = لا تستخدم اللعبة الشبكة أبدًا. يبقى تقدمك على هذا الجهاز وفي نسخه الاحتياطية، إلا إذا صدّرته أو شاركته.
privacy-web = لا تستخدم اللعبة الشبكة إلا لتحميل نفسها، وقد يسجّل مضيف الموقع ذلك. يبقى تقدمك في هذا المتصفح، إلا إذا صدّرته أو شاركته.

data-title = تقدمك
data-titleOf = تقدم { $name }
data-intro = كل شيء محفوظ على هذا الجهاز. للانتقال إلى جهاز آخر، صدّر تقدمك هنا واستورده هناك.
exported-saved = حُفظ الملف.
data-saveFailed = تعذّر حفظ الملف: { $reason }
data-openFailed = تعذّرت قراءة الملف: { $reason }
data-import = استيراد
data-importTitle = هل تريد استيراد هذا التقدم؟
data-importFor = هل تريد استيراد هذا التقدم باسم { $name }؟
data-importAsNew = استيراد للاعب جديد
data-exporting = جارٍ حفظ الملف…
data-reading = جارٍ فتح الملف…
data-importing = جارٍ الاستيراد…
data-nothingNew = كل ما في هذا الملف موجود هنا بالفعل.
data-nothingToImport = ليس في هذا الملف ما يُستورد.
data-imported = تم استيراد التقدم.
data-importNotSaved = لم يُحفظ ما استوردته. سيزول عند إغلاق اللعبة، إلا إذا عاد الحفظ قبل ذلك. احتفظ بالملف.
data-unchanged = لم يتغير شيء.
data-erase = مسح كل التقدم
data-eraseTitle = هل تريد مسح كل التقدم؟
data-eraseBody = ستُمسح نهائيًا كل السجلات والسلاسل والألعاب غير المكتملة على هذا الجهاز. وتبقى الإعدادات.
data-eraseYes = مسح
data-eraseRefused = لم يُمسح شيء: لا يمكن تغيير البيانات المحفوظة الآن.
data-erased = تم مسح كل التقدم.
data-eraseOf = مسح تقدم { $name }
data-eraseTitleOf = هل تريد مسح تقدم { $name }؟
data-eraseBodyOf = سيُمسح نهائيًا كل ما لدى { $name } من نجوم وسلاسل وأوقات قياسية وألعاب غير مكتملة. ويبقى تقدم اللاعبين الآخرين كما هو.
data-erasedOf = تم مسح تقدم { $name }.

export-progress = تصدير
export-roundsCsv = الجولات بصيغة CSV
export-stepsCsv = الخطوات بصيغة CSV

preview-adds = ما سيُضاف: { $things }.
preview-replaces = ما سيحلّ محله الأفضل أو الأكثر تقدمًا في الملف: { $things }.
preview-finished =
    { $count ->
        [zero] { $count } لعبة غير مكتملة هنا اكتملت على الجهاز الآخر، وستُحذف.
        [one] لعبة واحدة غير مكتملة هنا اكتملت على الجهاز الآخر، وستُحذف.
        [two] لعبتان غير مكتملتين هنا اكتملتا على الجهاز الآخر، وستُحذفان.
        [few] { $count } ألعاب غير مكتملة هنا اكتملت على الجهاز الآخر، وستُحذف.
        [many] { $count } لعبة غير مكتملة هنا اكتملت على الجهاز الآخر، وستُحذف.
       *[other] { $count } لعبة غير مكتملة هنا اكتملت على الجهاز الآخر، وستُحذف.
    }
preview-recounted =
    { $count ->
        [zero] في الملف اختيار أحدث يحدد هل تُحسب { $count } جولة أم لا.
        [one] في الملف اختيار أحدث يحدد هل تُحسب جولة واحدة أم لا.
        [two] في الملف اختيار أحدث يحدد هل تُحسب جولتان أم لا.
        [few] في الملف اختيار أحدث يحدد هل تُحسب { $count } جولات أم لا.
        [many] في الملف اختيار أحدث يحدد هل تُحسب { $count } جولة أم لا.
       *[other] في الملف اختيار أحدث يحدد هل تُحسب { $count } جولة أم لا.
    }
preview-otherName = هذا الملف مسجَّل باسم «{ $name }».
preview-name = ستُسجَّل نتيجتك التالية باسم «{ $name }».
preview-leftOut = ما لن يُستورد: { $things }.
preview-settings = تبقى إعداداتك كما هي.
preview-choose =
    { $count ->
        [zero] في كلٍّ من هذا الجهاز والملف ألعاب جارية. اختر ما تريد متابعته.
        [one] في كلٍّ من هذا الجهاز والملف لعبة جارية. اختر التي تريد متابعتها.
        [two] في كلٍّ من هذا الجهاز والملف لعبتان جاريتان. اختر ما تريد متابعته.
        [few] في كلٍّ من هذا الجهاز والملف ألعاب جارية. اختر ما تريد متابعته.
        [many] في كلٍّ من هذا الجهاز والملف ألعاب جارية. اختر ما تريد متابعته.
       *[other] في كلٍّ من هذا الجهاز والملف ألعاب جارية. اختر ما تريد متابعته.
    }
preview-ours = هذا الجهاز
preview-theirs = الملف
preview-further = أكثر تقدمًا
preview-level =
    { $moves ->
        [0] المستوى { $level }، { piece-points }
       *[other] المستوى { $level }، { piece-points }، { piece-moves } حتى الآن
    }
preview-rush = حللت { $points } في { $time }
preview-round = { piece-moves } حتى الآن، { $time }

leftOut-outdone = { piece-results } يوجد هنا أفضل { piece-thanThem } أو أحدث
piece-thanThem =
    { $count ->
        [zero] منها
        [one] منها
        [two] منهما
        [few] منها
        [many] منها
       *[other] منها
    }
leftOut-behind =
    { $count ->
        [zero] { $count } لعبة تقدمت فيها أكثر هنا أو أنهيتها
        [one] لعبة واحدة تقدمت فيها أكثر هنا أو أنهيتها
        [two] لعبتان تقدمت فيهما أكثر هنا أو أنهيتهما
        [few] { $count } ألعاب تقدمت فيها أكثر هنا أو أنهيتها
        [many] { $count } لعبة تقدمت فيها أكثر هنا أو أنهيتها
       *[other] { $count } لعبة تقدمت فيها أكثر هنا أو أنهيتها
    }
leftOut-impossible = { piece-results } بتاريخ أو عدد نقلات غير ممكن

adds-rounds =
    { $count ->
        [zero] { $count } جولة مكتملة
        [one] جولة مكتملة واحدة
        [two] جولتان مكتملتان
        [few] { $count } جولات مكتملة
        [many] { $count } جولة مكتملة
       *[other] { $count } جولة مكتملة
    }
adds-campaigns = { piece-results } في الحملة
adds-dailies = { piece-results } في اللغز اليومي
adds-twists = { piece-results } في المفاجأة
adds-rushes =
    { $count ->
        [zero] { $count } شوط سباق
        [one] شوط سباق واحد
        [two] شوطا سباق
        [few] { $count } أشواط سباق
        [many] { $count } شوط سباق
       *[other] { $count } شوط سباق
    }
adds-unfinished =
    { $count ->
        [zero] { $count } لعبة غير مكتملة
        [one] لعبة واحدة غير مكتملة
        [two] لعبتان غير مكتملتين
        [few] { $count } ألعاب غير مكتملة
        [many] { $count } لعبة غير مكتملة
       *[other] { $count } لعبة غير مكتملة
    }
adds-steps =
    { $count ->
        [zero] { $count } خطوة من الرحلة
        [one] خطوة واحدة من الرحلة
        [two] خطوتان من الرحلة
        [few] { $count } خطوات من الرحلة
        [many] { $count } خطوة من الرحلة
       *[other] { $count } خطوة من الرحلة
    }
adds-unknown =
    { $count ->
        [zero] { $count } عنصر من إصدار أحدث
        [one] عنصر واحد من إصدار أحدث
        [two] عنصران من إصدار أحدث
        [few] { $count } عناصر من إصدار أحدث
        [many] { $count } عنصرًا من إصدار أحدث
       *[other] { $count } عنصر من إصدار أحدث
    }
adds-lessons =
    { $count ->
        [zero] { $count } درس
        [one] درس واحد
        [two] درسان
        [few] { $count } دروس
        [many] { $count } درسًا
       *[other] { $count } درس
    }

importFault-tooLarge = حجم الملف يتجاوز الحد الأقصى، وهو { $mostMib } MiB.
importFault-tooManyUnfinished = في التقدم ألعاب غير مكتملة أكثر من اللازم. الحد الأقصى هو { $most }.
importFault-empty = هذا الملف فارغ.
importFault-notProgress = هذا ليس ملف تقدم صدّرته هذه اللعبة.
importFault-newerVersion = هذا الملف من إصدار أحدث. حدّث اللعبة أولًا.
importFault-cutShort = هذا الملف ناقص. انسخه أو صدّره مرة أخرى.
importFault-encoding = حُفظ هذا الملف بترميز ليس UTF-8 ولا UTF-16.
importFault-syntax = هذا الملف تالف عند السطر { $line }، الموضع { $column }.
importFault-badEntry = العنصر { $entry } من هذا الملف، في السطر { $line }، تالف أو يخالف القواعد.

fileFault-diskFull = لم تبقَ مساحة على الجهاز.
fileFault-readOnly = وحدة التخزين للقراءة فقط.
fileFault-denied = رُفض الإذن.
fileFault-missing = الملف أو مجلده مفقود.
fileFault-notAFolder = يوجد ملف في مكان مجلده.
fileFault-isAFolder = يوجد مجلد يحمل اسم الملف.
fileFault-tooManyUnfinished = { importFault-tooManyUnfinished }
fileFault-overImportLimit = حجم التقدم يتجاوز حد الاستيراد، وهو { $mostMib } MiB.
fileFault-browserRefuses = لا يسمح المتصفح لهذا الموقع بتخزين أي شيء.
fileFault-noAnswer = وحدة التخزين لا تستجيب.
fileFault-other = رسالة النظام: «{ $cause }».

notice-dismiss = إخفاء

trouble-recovered = تلفت إحدى نسختي الحفظ، فاستُخدمت الأخرى.
trouble-salvaged = تلفت لعبتك المحفوظة. تجد هنا كل ما أمكنت قراءته، والملفات التالفة محفوظة جانبًا.
trouble-historyMissing = بعض ملفات جولاتك السابقة مفقود. والباقي هنا.
trouble-interrupted = أُغلقت اللعبة قبل أن تحفظ كل جولاتك السابقة. إن كنت تستورد ملفًا، فاستورده مرة أخرى.
trouble-joined = تغيّرت بياناتك المحفوظة خارج هذه النافذة، ودُمج ما فيها مع تقدمك هنا.
trouble-rewritten = اختفى بعض ملفاتك المحفوظة. ما زالت اللعبة تحتفظ بمحتواها، وستحفظها مجددًا.
trouble-newerVersion = لعبتك المحفوظة من إصدار أحدث، وتُركت كما هي. يمكنك اللعب، لكن لن يُحفظ شيء حتى تحدّث اللعبة.
trouble-otherWindow = نافذة أخرى للّعبة تستخدم بياناتك المحفوظة، فلن يُحفظ ما تلعبه هنا حتى تُغلق تلك النافذة.
trouble-unreadable = تعذّرت قراءة لعبتك المحفوظة، وتُركت كما هي: { $reason } يمكنك اللعب، لكن لن يُحفظ شيء.
trouble-notSaving = لعبتك لا تُحفظ الآن: { $reason } سيعود الحفظ حالما يمكن ذلك.
