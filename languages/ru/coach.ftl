piece-moveRange =
    { $length ->
        [1] Ход { $first }
       *[other] Ходы { $first }–{ $last }
    }
piece-detours =
    { $detours ->
        [one] { $detours } ошибка
        [few] { $detours } ошибки
        [many] { $detours } ошибок
       *[other] { $detours } ошибки
    }

review-title = Разбор
review-unsolved = { piece-moves } · не решено
review-minimal = { piece-moves } · меньше не бывает
review-wasteful = { piece-moves } · лишних: { $over }
review-copyMoves = Копировать ходы
review-show = Вид
review-board = Поле
review-map = Карта
review-scrubber = Сделано ходов
review-play = Пуск
review-pause = Пауза
review-previous = Ход назад
review-next = Ход вперёд
review-start = Начало
review-move = { $number }. Диск { $disk } на { piece-place }
review-toGo = до цели { $moves }
review-took = за { $time }
review-movesLeft = Ходов до цели
review-thinking = Время на ход
review-chart = График показывает, сколько оставалось до цели после каждого хода. Он идёт от { $first } до { $last } за { piece-moves }. На нём { piece-detours }.
review-mapPicture =
    { $detours ->
        [0] Карта всех позиций. Твой путь — самый короткий.
       *[other] Карта всех позиций. У тебя { piece-detours }. Список есть на этом экране.
    }
review-zoomIn = Приблизить
review-zoomOut = Отдалить
review-detours = Ошибки
review-detour = На ходу { $first }
review-cost = +{ piece-moves }
review-more = Показать ещё ({ $hidden })
review-tryIt = Играть отсюда
review-showMe = Покажи
review-perfect = Без лишних ходов!
review-perfectBody = Короче не решит никто.
review-soFar = Пока у тебя нет ни одной ошибки.
review-slowest = Самые долгие ходы
review-stretch = { piece-moveRange } · { $time }

leg-shortest = Кратчайший путь
leg-detour = Ошибка
leg-back = Снова к цели

practice-title = Тренировка
practice-detail = Эта партия не в счёт
practice-ask = Здесь была ошибка. Найдёшь ход получше?
practice-found = Это лучший ход! Играй дальше или вернись.
practice-missed = Нажми «Отмена» и попробуй ещё раз.
practice-again = Ещё раз

mistake-start = Когда в башне { piece-disks }, сначала клади самый маленький { piece-onSide }.
mistake-againstRound = Самый маленький диск пошёл не туда. Переложи его { piece-fromSide } стержня на { piece-otherSide }.
mistake-wrongBlock =
    { $disks ->
        [1] Диск 1 будет мешать { piece-onSide }. Положи его { piece-onOtherSide }, чтобы прошёл диск 2.
       *[other] Так диски 1–{ $disks } окажутся { piece-onSide }. Диску { $larger } они нужны { piece-onOtherSide }.
    }
mistake-longWayRound = Иди в обход. Пусть диск { $disk } сначала остановится { piece-onSide }. Выйдет на { piece-moves } меньше.
mistake-instead = Положи диск 1 на { piece-side } стержень.
mistake-sameDiskTwice = Диск { $disk } ходил два раза подряд.
mistake-otherWasDue = Диск 1 уже не мешал.
mistake-smallestWasDue = Сначала должен пойти диск 1.
mistake-longerWay = Есть путь короче.

legend-title = Легенда
legend-about = Жрецы переносят 64 золотых диска
legend-open = Взглянуть на 64 диска
legend-field = Номер хода
legend-scrubber = Сделано ходов. Каждый шаг удваивает их число.
legend-start = Начало
legend-priests = Жрецы сегодня
legend-end = Конец
legend-pace = Прошло времени, по ходу в секунду
legend-noTime = 0 секунд
legend-ended = Башня собрана, и наступает конец света.
legend-priestsAreHere = Жрецы, начавшие в 1883 году, сегодня дошли бы только досюда.
legend-moved =
    { $disks ->
        [0] Ни один диск ещё не ходил.
        [one] Уже ходил { $disks } диск из 64.
        [few] Уже ходили { $disks } диска из 64.
        [many] Уже ходили { $disks } дисков из 64.
       *[other] Уже ходили { $disks } диска из 64.
    }
legend-move = Диск { $disk } идёт { piece-fromSide } стержня на { piece-otherSide }.
legend-stack = { piece-disks } { piece-onSide }

span-years =
    { $count ->
        [one] { $count } год
        [few] { $count } года
        [many] { $count } лет
       *[other] { $count } года
    }
span-days =
    { $count ->
        [one] { $count } день
        [few] { $count } дня
        [many] { $count } дней
       *[other] { $count } дня
    }
span-hours =
    { $count ->
        [one] { $count } час
        [few] { $count } часа
        [many] { $count } часов
       *[other] { $count } часа
    }
span-minutes =
    { $count ->
        [one] { $count } минута
        [few] { $count } минуты
        [many] { $count } минут
       *[other] { $count } минуты
    }
span-seconds =
    { $count ->
        [one] { $count } секунда
        [few] { $count } секунды
        [many] { $count } секунд
       *[other] { $count } секунды
    }

numberFault-empty = Введи номер хода.
numberFault-tooLarge = Номер последнего хода — { $most }.
numberFault-notADigit = Введи целое число, без «{ $character }».
