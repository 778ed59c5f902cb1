piece-moveRange =
    { $length ->
        [1] Ход { $first }
       *[other] Ходы { $first }–{ $last }
    }
piece-detours =
    { $detours ->
        [one] { $detours } крюк
        [few] { $detours } крюка
        [many] { $detours } крюков
       *[other] { $detours } крюка
    }

review-title = Разбор
review-unsolved = { piece-moves } · не решено
review-minimal = { piece-moves } · минимум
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
review-move =
    { $side ->
        [left] { $number }. Диск { $disk } на левый
        [middle] { $number }. Диск { $disk } на средний
        [right] { $number }. Диск { $disk } на правый
       *[numbered] { $number }. Диск { $disk } на стержень { $peg }
    }
review-toGo = до цели { $moves }
review-took = за { $time }
review-movesLeft = Ходов до цели
review-thinking = Время на ход
review-chart = Сколько оставалось до цели после каждого хода: от { $first } до { $last } за { piece-moves }; { piece-detours }.
review-mapPicture =
    { $detours ->
        [0] Карта всех позиций. Твой путь совпадает с кратчайшим.
       *[other] Карта всех позиций. На твоём пути { piece-detours }, список — на этом экране.
    }
review-zoomIn = Приблизить
review-zoomOut = Отдалить
review-detours = Крюки
review-detour = Ход { $first }
review-cost = +{ piece-moves }
review-more = Показать ещё ({ $hidden })
review-tryIt = Играть отсюда
review-showMe = Покажи
review-perfect = Без лишних ходов
review-perfectBody = Короче не решит никто.
review-soFar = Пока что все ходы — лучшие.
review-slowest = На что ушло время
review-stretch = { piece-moveRange } · { $time }

leg-shortest = Кратчайший
leg-detour = Крюк
leg-back = Возврат

practice-title = Тренировка
practice-detail = Ничего не записывается
practice-ask = Вот здесь и вышла ошибка. Твой ход.
practice-found = Это лучший ход. Играй дальше или вернись.
practice-missed = Отмени этот ход.
practice-again = Ещё раз

mistake-evenStart = Дисков { $disks }, число чётное: диск 1 сначала идёт на { piece-side } стержень.
mistake-oddStart = Дисков { $disks }, число нечётное: диск 1 сначала идёт на { piece-side } стержень.
mistake-againstRound = Диск 1 пошёл по кругу не в ту сторону. Ему нужно { piece-fromSide } стержня на { piece-otherSide }.
mistake-wrongBlock =
    { $disks ->
        [1] Так диск 1 окажется { piece-onSide }, а диску 2 нужно, чтобы он был { piece-onOtherSide }.
       *[other] Так диски 1–{ $disks } окажутся { piece-onSide }, а диску { $larger } они нужны { piece-onOtherSide }.
    }
mistake-longWayRound = Иди в обход: диску { $disk } нужна сначала остановка { piece-onSide }. Это сбережёт { piece-moves }.
mistake-instead = Диск 1 идёт на { piece-side } стержень.
mistake-sameDiskTwice = Диск { $disk } ходил два раза подряд.
mistake-otherWasDue = Диск 1 уже не мешал.
mistake-smallestWasDue = Сначала должен пойти диск 1.
mistake-longerWay = Так уйдёт больше ходов.

legend-title = Легенда
legend-about = 64 золотых диска
legend-open = Взглянуть на 64 диска
legend-field = Номер хода
legend-scrubber = Сделано ходов: с каждым шагом вдвое больше
legend-start = Начало
legend-priests = Жрецы сегодня
legend-end = Конец
legend-pace = Один ход в секунду
legend-noTime = 0 секунд
legend-ended = Башня стоит справа, и наступает конец света.
legend-priestsAreHere = Жрецы, начавшие в 1883 году, сейчас здесь.
legend-moved =
    { $disks ->
        [0] Ни один диск ещё не ходил.
        [one] Уже ходил { $disks } диск из 64.
        [few] Уже ходили { $disks } диска из 64.
        [many] Уже ходили { $disks } дисков из 64.
       *[other] Уже ходили { $disks } диска из 64.
    }
legend-move = Диск { $disk }: { piece-fromSide } стержня на { piece-otherSide }.
legend-stack =
    { $side ->
        [left] { piece-disks } на левом стержне
        [middle] { piece-disks } на среднем стержне
       *[right] { piece-disks } на правом стержне
    }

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
numberFault-notADigit = В целом числе не может быть знака «{ $character }».
