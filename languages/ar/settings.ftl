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
settings-motion = المؤثرات الحركية
settings-feel = الصوت والمفاتيح
settings-diskNumbers = أرقام على الأقراص
settings-clock = إظهار المؤقّت
settings-clockNote = إخفاؤه لا يغيّر نقاطك
settings-sound = الصوت
settings-haptics = الاهتزاز
settings-shortcuts = اختصارات بمفتاح واحد
settings-shortcutsNote = تعمل الأسهم ومفتاحا Enter وEsc دائمًا
settings-about = حول اللعبة
settings-version = برج هانوي { $version }
settings-aboutBody = برنامج حر بترخيص MIT.
settings-privacy = الخصوصية
settings-licences = التراخيص

theme-system = تلقائية
theme-dark = داكنة
theme-light = فاتحة

motion-system = تلقائية
motion-reduced = أقل
motion-full = كاملة

licence-about = حول هذه التراخيص
licence-andMore = { $name } مع { $more } غيره

privacy-collects = لا تجمع اللعبة أي معلومات عنك. وليس فيها حسابات ولا إعلانات ولا تحليلات.
privacy-app = لا تستخدم اللعبة الشبكة أبدًا. يبقى تقدمك على هذا الجهاز وفي نسخه الاحتياطية، إلا إذا صدّرته أو شاركته.
privacy-web = تستخدم اللعبة الشبكة للتحميل فقط. قد يسجّل مضيف الموقع هذه الزيارة. يبقى تقدمك في هذا المتصفح، إلا إذا صدّرته أو شاركته.

data-title = تقدمك
data-titleOf = تقدم { $name }
data-intro = ألعابك محفوظة على هذا الجهاز. لتنقلها إلى جهاز آخر، اضغط «تصدير» هنا، ثم «استيراد» هناك.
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
data-importNotSaved = ما استوردته لم يُحفظ بعد. قد يضيع عند إغلاق اللعبة، فاحتفظ بالملف.
data-unchanged = لم يتغير شيء.
data-erase = مسح كل التقدم
data-eraseTitle = هل تريد مسح كل التقدم؟
data-eraseBody = ستُمسح كل السجلات والسلاسل والألعاب غير المكتملة على هذا الجهاز. لا يمكنك التراجع عن ذلك. تبقى إعداداتك كما هي.
data-eraseYes = مسح
data-eraseRefused = لم يُمسح شيء، لأنه لا يمكن تغيير الألعاب المحفوظة الآن.
data-erased = تم مسح كل التقدم.
data-eraseOf = مسح تقدم { $name }
data-eraseTitleOf = هل تريد مسح تقدم { $name }؟
data-eraseBodyOf = سيُمسح كل ما لدى { $name } من نجوم وسلاسل وأوقات قياسية وألعاب غير مكتملة. لا يمكنك التراجع عن ذلك. يحتفظ اللاعبون الآخرون بتقدمهم.
data-erasedOf = تم مسح تقدم { $name }.

export-progress = تصدير
export-roundsCsv = تصدير الألعاب (CSV)
export-stepsCsv = تصدير النقلات (CSV)

preview-adds = ما سيُضاف: { $things }.
preview-replaces = في الملف نسخ أفضل أو أحدث مما يلي: { $things }. ستحلّ محل النسخ الموجودة هنا.
preview-finished =
    { $count ->
        [zero] أنهيت { $count } لعبة على الجهاز الآخر. ستُحذف من هنا نسخها غير المكتملة.
        [one] أنهيت لعبة واحدة على الجهاز الآخر. ستُحذف من هنا نسختها غير المكتملة.
        [two] أنهيت لعبتين على الجهاز الآخر. ستُحذف من هنا نسختاهما غير المكتملتين.
        [few] أنهيت { $count } ألعاب على الجهاز الآخر. ستُحذف من هنا نسخها غير المكتملة.
        [many] أنهيت { $count } لعبة على الجهاز الآخر. ستُحذف من هنا نسخها غير المكتملة.
       *[other] أنهيت { $count } لعبة على الجهاز الآخر. ستُحذف من هنا نسخها غير المكتملة.
    }
preview-recounted =
    { $count ->
        [zero] على الجهاز الآخر، غيّرت هل تُحسب { $count } لعبة أم لا. سيتغير ذلك هنا أيضًا.
        [one] على الجهاز الآخر، غيّرت هل تُحسب لعبة واحدة أم لا. سيتغير ذلك هنا أيضًا.
        [two] على الجهاز الآخر، غيّرت هل تُحسب لعبتان أم لا. سيتغير ذلك هنا أيضًا.
        [few] على الجهاز الآخر، غيّرت هل تُحسب { $count } ألعاب أم لا. سيتغير ذلك هنا أيضًا.
        [many] على الجهاز الآخر، غيّرت هل تُحسب { $count } لعبة أم لا. سيتغير ذلك هنا أيضًا.
       *[other] على الجهاز الآخر، غيّرت هل تُحسب { $count } لعبة أم لا. سيتغير ذلك هنا أيضًا.
    }
preview-otherName = هذا الملف مسجَّل باسم «{ $name }».
preview-name = ستُسجَّل نتيجتك التالية باسم «{ $name }».
preview-leftOut = ما لن يُستورد: { $things }.
preview-settings = تبقى إعداداتك كما هي.
preview-choose =
    { $count ->
        [zero] الألعاب غير المكتملة على هذا الجهاز تختلف عما في الملف. اختر الألعاب التي تريد الاحتفاظ بها.
        [one] الألعاب غير المكتملة على هذا الجهاز تختلف عما في الملف. اختر اللعبة التي تريد الاحتفاظ بها.
        [two] الألعاب غير المكتملة على هذا الجهاز تختلف عما في الملف. اختر اللعبتين اللتين تريد الاحتفاظ بهما.
        [few] الألعاب غير المكتملة على هذا الجهاز تختلف عما في الملف. اختر الألعاب التي تريد الاحتفاظ بها.
        [many] الألعاب غير المكتملة على هذا الجهاز تختلف عما في الملف. اختر الألعاب التي تريد الاحتفاظ بها.
       *[other] الألعاب غير المكتملة على هذا الجهاز تختلف عما في الملف. اختر الألعاب التي تريد الاحتفاظ بها.
    }
preview-ours = هذا الجهاز
preview-theirs = الملف
preview-further = تقدمت فيها أكثر
preview-level =
    { $moves ->
        [0] المستوى { $level }، { piece-points }
       *[other] المستوى { $level }، { piece-points }، { piece-moves } حتى الآن
    }
preview-rush = حللت { $points } في { $time }
preview-round = { piece-moves } حتى الآن، في { $time }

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
        [zero] { $count } لعبة تقدمت فيها أكثر هنا
        [one] لعبة واحدة تقدمت فيها أكثر هنا
        [two] لعبتان تقدمت فيهما أكثر هنا
        [few] { $count } ألعاب تقدمت فيها أكثر هنا
        [many] { $count } لعبة تقدمت فيها أكثر هنا
       *[other] { $count } لعبة تقدمت فيها أكثر هنا
    }
leftOut-impossible = { piece-results } بتاريخ أو عدد نقلات غير ممكن

adds-rounds =
    { $count ->
        [zero] { $count } لعبة مكتملة
        [one] لعبة مكتملة واحدة
        [two] لعبتان مكتملتان
        [few] { $count } ألعاب مكتملة
        [many] { $count } لعبة مكتملة
       *[other] { $count } لعبة مكتملة
    }
adds-campaigns = { piece-results } في الحملة
adds-dailies = { piece-results } في اللغز اليومي
adds-twists = { piece-results } في المفاجأة
adds-rushes = { piece-results } في السباق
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
        [zero] { $count } لغز من الرحلة
        [one] لغز واحد من الرحلة
        [two] لغزان من الرحلة
        [few] { $count } ألغاز من الرحلة
        [many] { $count } لغزًا من الرحلة
       *[other] { $count } لغز من الرحلة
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
adds-prediction = توقع واحد
adds-lessons =
    { $count ->
        [zero] { $count } درس
        [one] درس واحد
        [two] درسان
        [few] { $count } دروس
        [many] { $count } درسًا
       *[other] { $count } درس
    }

importFault-tooLarge = هذا الملف كبير جدًا. الحد الأقصى { $mostMib } MiB.
importFault-tooManyUnfinished = في التقدم ألعاب غير مكتملة أكثر من اللازم. الحد الأقصى هو { $most }.
importFault-empty = هذا الملف فارغ.
importFault-notProgress = هذا ليس ملف تقدم. اختر ملفًا صدّرته من هذه اللعبة.
importFault-newerVersion = هذا الملف من إصدار أحدث. حدّث اللعبة، ثم حاول مجددًا.
importFault-cutShort = نهاية هذا الملف مفقودة. انسخه أو صدّره مرة أخرى.
importFault-encoding = هذا الملف ليس محفوظًا بترميز UTF-8 ولا UTF-16. صدّره مرة أخرى.
importFault-syntax = هذا الملف تالف عند السطر { $line }، الموضع { $column }. صدّره مرة أخرى.
importFault-badEntry = هذا الملف تالف عند السطر { $line }، في العنصر { $entry }. صدّره مرة أخرى.

fileFault-diskFull = الجهاز ممتلئ. أفرغ بعض المساحة.
fileFault-readOnly = وحدة التخزين للقراءة فقط.
fileFault-denied = لا يُسمح للّعبة باستخدام هذا الملف أو المجلد.
fileFault-missing = الملف أو مجلده مفقود.
fileFault-notAFolder = يوجد ملف حيث يجب أن يكون المجلد.
fileFault-isAFolder = يوجد مجلد له اسم الملف نفسه.
fileFault-tooManyUnfinished = { importFault-tooManyUnfinished }
fileFault-overImportLimit = سيكون الملف أكبر من أن يُستورد. الحد الأقصى { $mostMib } MiB.
fileFault-browserRefuses = لا يسمح المتصفح لهذا الموقع بحفظ أي شيء.
fileFault-noAnswer = وحدة التخزين لا تستجيب.
fileFault-other = رسالة النظام: «{ $cause }».

notice-dismiss = أغلق هذه الرسالة

trouble-recovered = تلفت نسخة من لعبتك المحفوظة، ففتحت اللعبة النسخة الأخرى.
trouble-salvaged = تلفت لعبتك المحفوظة. أنقذت اللعبة كل ما استطاعت، واحتفظت بالملفات التالفة.
trouble-historyMissing = بعض ألعابك السابقة مفقود، لأن ملفاته اختفت. الباقي موجود هنا.
trouble-interrupted = أُغلقت اللعبة قبل أن تحفظ كل ألعابك السابقة. إن كنت تستورد ملفًا، فاستورده مرة أخرى.
trouble-joined = تغيّرت لعبتك المحفوظة خارج هذه النافذة. أُضيفت تلك التغييرات إلى تقدمك.
trouble-rewritten = اختفى بعض ملفاتك المحفوظة. لم يضِع شيء، لأن اللعبة تحفظها من جديد.
trouble-newerVersion = لعبتك المحفوظة في أمان، لكنها تحتاج إلى إصدار أحدث. حدّث اللعبة. لن يُحفظ ما تلعبه قبل ذلك.
trouble-otherWindow = اللعبة مفتوحة في نافذة أخرى. أغلق تلك النافذة، ليُحفظ ما تلعبه هنا.
trouble-unreadable = تعذّر فتح لعبتك المحفوظة، ولم يتغير فيها شيء. { $reason } يمكنك اللعب، لكن لن يُحفظ شيء.
trouble-notSaving = لعبتك لا تُحفظ الآن. { $reason } ستواصل اللعبة المحاولة.
