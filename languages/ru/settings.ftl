settings-look = Внешний вид
settings-language = Язык
settings-languageOfDevice = Как на устройстве
settings-languageNotLoaded = Не удалось загрузить этот язык.
settings-theme = Тема
settings-motion = Анимация
settings-feel = Звук и клавиши
settings-diskNumbers = Номера на дисках
settings-clock = Показывать таймер
settings-clockNote = Если скрыть его, счёт не изменится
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
privacy-web = Сеть нужна только для загрузки игры. Хостинг сайта может записать это посещение. Твой прогресс остаётся в этом браузере, если ты не экспортируешь его и не поделишься им.

data-title = Твой прогресс
data-titleOf = Прогресс: { $name }
data-intro = Твои партии хранятся на этом устройстве. Чтобы перенести их на другое, нажми «Экспорт» здесь и «Импорт» там.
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
data-importNotSaved = Импорт ещё не сохранён. Он может пропасть, когда игра закроется, поэтому не удаляй файл.
data-unchanged = Ничего не изменилось.
data-erase = Стереть весь прогресс
data-eraseTitle = Стереть весь прогресс?
data-eraseBody = С этого устройства пропадут все рекорды, серии и незаконченные партии. Отменить это нельзя. Твои настройки останутся.
data-eraseYes = Стереть
data-eraseRefused = Ничего не стёрто, потому что сохранённые партии сейчас нельзя изменить.
data-erased = Весь прогресс стёрт.
data-eraseOf = Стереть прогресс: { $name }
data-eraseTitleOf = Стереть прогресс игрока «{ $name }»?
data-eraseBodyOf = { $name } потеряет все звёзды, серии, рекорды времени и незаконченные партии. Отменить это нельзя. У других игроков всё останется.
data-erasedOf = Прогресс игрока «{ $name }» стёрт.

export-progress = Экспорт
export-roundsCsv = Экспорт партий (CSV)
export-stepsCsv = Экспорт ходов (CSV)

preview-adds = Что добавится: { $things }.
preview-replaces = Вот что в файле лучше или новее: { $things }. Эти записи заменят здешние.
preview-finished =
    { $count ->
        [1] Одна партия закончена на другом устройстве. Её незаконченная копия здесь удалится.
       *[other] На другом устройстве закончено партий: { $count }. Их незаконченные копии здесь удалятся.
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
        [1] На этом устройстве и в файле разные незаконченные партии. Выбери, какую оставить.
       *[other] На этом устройстве и в файле разные незаконченные партии. Выбери, какие оставить.
    }
preview-ours = Это устройство
preview-theirs = Файл
preview-further = Пройдено дальше
preview-level =
    { $moves ->
        [0] Уровень { $level }, { piece-points }
       *[other] Уровень { $level }, { piece-points }, пока { piece-moves }
    }
preview-rush = Решено: { $points } за { $time }
preview-round = Пока { piece-moves } за { $time }

leftOut-outdone =
    { $count ->
        [one] { $count } результат (здесь есть лучше или новее)
        [few] { $count } результата (здесь есть лучше или новее)
        [many] { $count } результатов (здесь есть лучше или новее)
       *[other] { $count } результата (здесь есть лучше или новее)
    }
leftOut-behind =
    { $count ->
        [one] { $count } партия, которая здесь пройдена дальше
        [few] { $count } партии, которые здесь пройдены дальше
        [many] { $count } партий, которые здесь пройдены дальше
       *[other] { $count } партии, которые здесь пройдены дальше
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
        [one] { $count } результат Спринта
        [few] { $count } результата Спринта
        [many] { $count } результатов Спринта
       *[other] { $count } результата Спринта
    }
adds-unfinished =
    { $count ->
        [one] { $count } незаконченная партия
        [few] { $count } незаконченные партии
        [many] { $count } незаконченных партий
       *[other] { $count } незаконченной партии
    }
adds-steps =
    { $count ->
        [one] { $count } задача Тропы
        [few] { $count } задачи Тропы
        [many] { $count } задач Тропы
       *[other] { $count } задачи Тропы
    }
adds-unknown =
    { $count ->
        [one] { $count } запись из более новой версии
        [few] { $count } записи из более новой версии
        [many] { $count } записей из более новой версии
       *[other] { $count } записи из более новой версии
    }
adds-prediction = один прогноз
adds-lessons =
    { $count ->
        [one] { $count } урок
        [few] { $count } урока
        [many] { $count } уроков
       *[other] { $count } урока
    }

importFault-tooLarge = Этот файл слишком большой. Можно не больше { $mostMib } МиБ.
importFault-tooManyUnfinished = В прогрессе слишком много незаконченных партий. Можно не больше { $most }.
importFault-empty = Этот файл пуст.
importFault-notProgress = Это не файл с прогрессом. Выбери файл, экспортированный из этой игры.
importFault-newerVersion = Этот файл из более новой версии игры. Обнови игру и попробуй ещё раз.
importFault-cutShort = У этого файла не хватает конца. Скопируй или экспортируй его ещё раз.
importFault-encoding = Этот файл сохранён не в UTF-8 и не в UTF-16. Экспортируй его ещё раз.
importFault-syntax = Этот файл повреждён в строке { $line }, в столбце { $column }. Экспортируй его ещё раз.
importFault-badEntry = Этот файл повреждён в строке { $line }, в записи { $entry }. Экспортируй его ещё раз.

fileFault-diskFull = Память устройства заполнена. Освободи немного места.
fileFault-readOnly = На этот накопитель нельзя записывать.
fileFault-denied = У игры нет доступа к этому файлу или папке.
fileFault-missing = Файл или его папка не найдены.
fileFault-notAFolder = На месте нужной папки лежит файл.
fileFault-isAFolder = Есть папка с таким же именем, как у файла.
fileFault-tooManyUnfinished = { importFault-tooManyUnfinished }
fileFault-overImportLimit = Файл вышел бы слишком большим для импорта. Можно не больше { $mostMib } МиБ.
fileFault-browserRefuses = Браузер не даёт этому сайту ничего сохранять.
fileFault-noAnswer = Хранилище не отвечает.
fileFault-other = Система сообщает: «{ $cause }».

notice-dismiss = Закрыть это сообщение

trouble-recovered = Одна копия твоего сохранения была повреждена. Поэтому игра открыла другую.
trouble-salvaged = Твоё сохранение было повреждено. Игра спасла всё, что смогла. Повреждённые файлы она не удалила.
trouble-historyMissing = Часть твоей истории пропала вместе с её файлами. Остальное на месте.
trouble-interrupted = Игра закрылась, не успев сохранить всю твою историю. Если в это время шёл импорт файла, импортируй его ещё раз.
trouble-joined = Твоё сохранение изменилось вне этого окна. Эти изменения добавлены к твоему прогрессу.
trouble-rewritten = Часть сохранённых файлов исчезла. Ничего не потеряно: игра записывает их заново.
trouble-newerVersion = Твоё сохранение цело, но ему нужна версия поновее. Обнови игру. До тех пор новые партии не сохраняются.
trouble-otherWindow = Игра открыта в другом окне. Закрой то окно, чтобы здесь всё сохранялось.
trouble-unreadable = Игра не смогла открыть твоё сохранение и не меняла его. { $reason } Играть можно, но ничего не сохранится.
trouble-notSaving = Твой прогресс не сохраняется. { $reason } Игра будет пробовать снова.
