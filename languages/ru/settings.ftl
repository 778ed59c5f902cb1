settings-look = Внешний вид
settings-language = Язык
settings-languageOfDevice = Как на устройстве
settings-languageNotLoaded = Не удалось загрузить этот язык.
settings-theme = Тема
settings-motion = Анимация
settings-feel = Звук и клавиши
settings-diskNumbers = Номера на дисках
settings-clock = Показывать таймер
settings-clockNote = На очки это не влияет
settings-sound = Звук
settings-haptics = Вибрация
settings-shortcuts = Команды одной клавишей
settings-shortcutsNote = Стрелки, Enter и Esc работают всегда
settings-about = Об игре
settings-version = Ханойская башня { $version }
settings-aboutBody = Свободная программа под лицензией MIT.
settings-privacy = Приватность
settings-licences = Лицензии

theme-system = Авто
theme-dark = Тёмная
theme-light = Светлая

motion-system = Авто
motion-reduced = Меньше
motion-full = Полная

licence-about = Об этих лицензиях
licence-andMore = { $name } и ещё { $more }

privacy-collects = Игра не собирает о тебе никаких данных. В ней нет аккаунтов, рекламы и аналитики.
privacy-app = Она никогда не выходит в сеть. Твой прогресс остаётся на этом устройстве и в его резервных копиях, если только ты не экспортируешь его или не поделишься им.
privacy-web = Сеть нужна ей только для собственной загрузки, которую хостинг сайта может записать в журнал. Твой прогресс остаётся в этом браузере, если только ты не экспортируешь его или не поделишься им.

data-title = Твой прогресс
data-titleOf = Прогресс: { $name }
data-intro = Всё хранится на этом устройстве. Чтобы перейти на другое, сделай экспорт здесь и импорт там.
exported-saved = Файл сохранён.
data-saveFailed = Не удалось сохранить файл. { $reason }
data-openFailed = Не удалось прочитать файл. { $reason }
data-import = Импорт
data-importTitle = Импортировать этот прогресс?
data-importFor = Импортировать этот прогресс для игрока «{ $name }»?
data-importAsNew = Импорт для нового игрока
data-exporting = Записываем файл…
data-reading = Читаем файл…
data-importing = Импортируем…
data-nothingNew = Всё из этого файла здесь уже есть.
data-nothingToImport = В этом файле нечего импортировать.
data-imported = Прогресс импортирован.
data-importNotSaved = Импорт не сохранён. Он пропадёт при закрытии игры, если до тех пор сохранение не заработает. Не удаляй файл.
data-unchanged = Ничего не изменилось.
data-erase = Стереть весь прогресс
data-eraseTitle = Стереть весь прогресс?
data-eraseBody = Все рекорды, серии и незаконченные игры на этом устройстве исчезнут навсегда. Настройки останутся.
data-eraseYes = Стереть
data-eraseRefused = Ничего не стёрто: сохранённые данные сейчас нельзя изменить.
data-erased = Весь прогресс стёрт.
data-eraseOf = Стереть прогресс: { $name }
data-eraseTitleOf = Стереть прогресс игрока «{ $name }»?
data-eraseBodyOf = { $name } навсегда потеряет все звёзды, серии, рекорды времени и незаконченные игры. У других игроков всё останется.
data-erasedOf = Прогресс игрока «{ $name }» стёрт.

export-progress = Экспорт
export-roundsCsv = Партии в CSV
export-stepsCsv = Шаги в CSV

preview-adds = Что добавится: { $things }.
preview-replaces = Что заменится (в файле результат лучше или пройдено больше): { $things }.
preview-finished =
    { $count ->
        [one] { $count } начатая здесь игра закончена на другом устройстве и будет убрана.
        [few] { $count } начатые здесь игры закончены на другом устройстве и будут убраны.
        [many] { $count } начатых здесь игр закончены на другом устройстве и будут убраны.
       *[other] { $count } начатой здесь игры закончены на другом устройстве и будут убраны.
    }
preview-recounted =
    { $count ->
        [one] В файле есть более новый выбор, учитывать ли { $count } партию.
        [few] В файле есть более новый выбор, учитывать ли { $count } партии.
        [many] В файле есть более новый выбор, учитывать ли { $count } партий.
       *[other] В файле есть более новый выбор, учитывать ли { $count } партии.
    }
preview-otherName = Это файл игрока «{ $name }».
preview-name = Следующий результат будет записан на имя «{ $name }».
preview-leftOut = Что не войдёт: { $things }.
preview-settings = Твои настройки останутся.
preview-choose =
    { $count ->
        [1] И на этом устройстве, и в файле есть начатая игра. Выбери, какую продолжить.
       *[other] И на этом устройстве, и в файле есть начатые игры. Выбери, какие продолжить.
    }
preview-ours = Это устройство
preview-theirs = Файл
preview-further = Впереди
preview-level =
    { $moves ->
        [0] Уровень { $level }, { piece-points }
       *[other] Уровень { $level }, { piece-points }, { piece-moves }
    }
preview-rush = Решено: { $points } за { $time }
preview-round = { piece-moves }, { $time }

leftOut-outdone =
    { $count ->
        [one] { $count } результат (здесь есть лучше или новее)
        [few] { $count } результата (здесь есть лучше или новее)
        [many] { $count } результатов (здесь есть лучше или новее)
       *[other] { $count } результата (здесь есть лучше или новее)
    }
leftOut-behind =
    { $count ->
        [one] { $count } игра (здесь она пройдена дальше или закончена)
        [few] { $count } игры (здесь они пройдены дальше или закончены)
        [many] { $count } игр (здесь они пройдены дальше или закончены)
       *[other] { $count } игры (здесь они пройдены дальше или закончены)
    }
leftOut-impossible =
    { $count ->
        [one] { $count } результат с невозможной датой или числом ходов
        [few] { $count } результата с невозможной датой или числом ходов
        [many] { $count } результатов с невозможной датой или числом ходов
       *[other] { $count } результата с невозможной датой или числом ходов
    }

adds-rounds =
    { $count ->
        [one] { $count } законченная партия
        [few] { $count } законченные партии
        [many] { $count } законченных партий
       *[other] { $count } законченной партии
    }
adds-campaigns =
    { $count ->
        [one] { $count } результат кампании
        [few] { $count } результата кампании
        [many] { $count } результатов кампании
       *[other] { $count } результата кампании
    }
adds-dailies =
    { $count ->
        [one] { $count } результат задачи дня
        [few] { $count } результата задач дня
        [many] { $count } результатов задач дня
       *[other] { $count } результата задач дня
    }
adds-twists =
    { $count ->
        [one] { $count } результат сюрприза
        [few] { $count } результата сюрпризов
        [many] { $count } результатов сюрпризов
       *[other] { $count } результата сюрпризов
    }
adds-rushes =
    { $count ->
        [one] { $count } забег Спринта
        [few] { $count } забега Спринта
        [many] { $count } забегов Спринта
       *[other] { $count } забега Спринта
    }
adds-unfinished =
    { $count ->
        [one] { $count } незаконченная игра
        [few] { $count } незаконченные игры
        [many] { $count } незаконченных игр
       *[other] { $count } незаконченной игры
    }
adds-steps =
    { $count ->
        [one] { $count } шаг Тропы
        [few] { $count } шага Тропы
        [many] { $count } шагов Тропы
       *[other] { $count } шага Тропы
    }
adds-unknown =
    { $count ->
        [one] { $count } запись из более новой версии
        [few] { $count } записи из более новой версии
        [many] { $count } записей из более новой версии
       *[other] { $count } записи из более новой версии
    }
adds-lessons =
    { $count ->
        [one] { $count } урок
        [few] { $count } урока
        [many] { $count } уроков
       *[other] { $count } урока
    }

importFault-tooLarge = Этот файл превышает предел в { $mostMib } МиБ.
importFault-tooManyUnfinished = В прогрессе слишком много незаконченных игр. Предел — { $most }.
importFault-empty = Этот файл пуст.
importFault-notProgress = Это не файл прогресса, экспортированный из этой игры.
importFault-newerVersion = Этот файл из более новой версии игры. Сначала обнови игру.
importFault-cutShort = Этот файл обрывается. Скопируй или экспортируй его ещё раз.
importFault-encoding = Этот файл сохранён не в кодировке UTF-8 или UTF-16.
importFault-syntax = Этот файл повреждён: строка { $line }, столбец { $column }.
importFault-badEntry = Запись { $entry } в строке { $line } этого файла повреждена или нарушает правила.

fileFault-diskFull = На устройстве не осталось места.
fileFault-readOnly = Накопитель доступен только для чтения.
fileFault-denied = Нет доступа.
fileFault-missing = Файл или его папка не найдены.
fileFault-notAFolder = На месте нужной папки находится файл.
fileFault-isAFolder = Имя файла уже занято папкой.
fileFault-tooManyUnfinished = { importFault-tooManyUnfinished }
fileFault-overImportLimit = Прогресс больше { $mostMib } МиБ, а это предел для импорта.
fileFault-browserRefuses = Браузер не разрешает этому сайту ничего хранить.
fileFault-noAnswer = Хранилище не отвечает.
fileFault-other = Система сообщает: «{ $cause }».

notice-dismiss = Скрыть

trouble-recovered = Одна копия сохранения была повреждена, поэтому загружена другая.
trouble-salvaged = Твоё сохранение было повреждено. Всё, что удалось прочитать, на месте, а повреждённые файлы отложены отдельно.
trouble-historyMissing = Часть файлов твоей истории пропала. Остальное на месте.
trouble-interrupted = Игра закрылась, не успев сохранить всю твою историю. Если в это время шёл импорт файла, импортируй его ещё раз.
trouble-joined = Сохранённые данные изменились вне этого окна. Они объединены с твоим прогрессом здесь.
trouble-rewritten = Часть сохранённых файлов исчезла. У игры остались их данные, и она сохранит их снова.
trouble-newerVersion = Твоё сохранение из более новой версии и оставлено как есть. Играть можно, но ничего не сохранится, пока ты не обновишь игру.
trouble-otherWindow = Сохранённые данные заняты другим окном игры. Пока оно открыто, сыгранное здесь не сохраняется.
trouble-unreadable = Твоё сохранение не удалось прочитать, и оно оставлено как есть. { $reason } Играть можно, но ничего не сохранится.
trouble-notSaving = Игра не сохраняется. { $reason } Сохранение возобновится, как только это станет возможно.
