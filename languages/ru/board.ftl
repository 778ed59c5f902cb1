piece-side =
    { $side ->
        [left] левый
        [middle] средний
       *[right] правый
    }
piece-otherSide =
    { $otherSide ->
        [left] левый
        [middle] средний
       *[right] правый
    }
piece-fromSide =
    { $side ->
        [left] с левого
        [middle] со среднего
       *[right] с правого
    }
piece-onSide =
    { $side ->
        [left] слева
        [middle] посередине
       *[right] справа
    }
piece-onOtherSide =
    { $otherSide ->
        [left] слева
        [middle] посередине
       *[right] справа
    }
piece-peg =
    { $side ->
        [left] левый стержень
        [middle] средний стержень
        [right] правый стержень
       *[numbered] стержень { $peg }
    }
piece-otherPeg =
    { $otherSide ->
        [left] левый стержень
        [middle] средний стержень
        [right] правый стержень
       *[numbered] стержень { $otherPeg }
    }
piece-place =
    { $side ->
        [left] левый
        [middle] средний
        [right] правый
       *[numbered] стержень { $peg }
    }
piece-fromPeg =
    { $side ->
        [left] с левого стержня
        [middle] со среднего стержня
        [right] с правого стержня
       *[numbered] со стержня { $peg }
    }
piece-otherPlace =
    { $otherSide ->
        [left] левый
        [middle] средний
        [right] правый
       *[numbered] стержень { $otherPeg }
    }
piece-pegHeading =
    { $side ->
        [left] Левый стержень
        [middle] Средний стержень
        [right] Правый стержень
       *[numbered] Стержень { $peg }
    }
piece-goal =
    { $goals ->
        [1] { piece-peg }
        [2] { piece-peg } или { piece-otherPeg }
       *[other] любой стержень, отмеченный как цель
    }
piece-stack =
    { $count ->
        [0] пусто
        [1] диск { $disks }
       *[other] сверху вниз диски { $disks }
    }
piece-thoseDisks =
    { $count ->
        [1] диск { $disks }
       *[other] диски { $disks }
    }
piece-moves =
    { $moves ->
        [one] { $moves } ход
        [few] { $moves } хода
        [many] { $moves } ходов
       *[other] { $moves } хода
    }
piece-movesGenitive =
    { $moves ->
        [one] { $moves } хода
        [few] { $moves } ходов
        [many] { $moves } ходов
       *[other] { $moves } хода
    }
piece-disks =
    { $disks ->
        [one] { $disks } диск
        [few] { $disks } диска
        [many] { $disks } дисков
       *[other] { $disks } диска
    }
piece-disksGenitive =
    { $disks ->
        [one] { $disks } диска
        [few] { $disks } дисков
        [many] { $disks } дисков
       *[other] { $disks } диска
    }
piece-mostDisksGenitive =
    { $most ->
        [one] { $most } диска
        [few] { $most } дисков
        [many] { $most } дисков
       *[other] { $most } диска
    }
piece-pegs =
    { $pegs ->
        [one] { $pegs } стержень
        [few] { $pegs } стержня
        [many] { $pegs } стержней
       *[other] { $pegs } стержня
    }

disk-light = { $size } (светлый)
disk-dark = { $size } (тёмный)
disk-plusUp = { $size } (плюсом вверх)
disk-minusUp = { $size } (минусом вверх)

board-name = Поле
board-goal = Цель
board-goalEitherUp = Цель: любой стороной вверх
board-goalLabel = { $peg } · ЦЕЛЬ
board-peg = { piece-pegHeading }: { piece-stack }
board-goalPeg = { piece-pegHeading }, цель: { piece-stack }
board-readPeg = { piece-pegHeading }: { piece-stack }.

puzzle-disks = { piece-disks }
puzzle-pegs = { piece-pegs }
puzzle-cyclic = По кругу
puzzle-adjacent = Соседи
puzzle-twins = Близнецы
puzzle-magnets = Магниты
puzzle-custom = Своя задача

illegal-emptyPeg = { piece-pegHeading } пуст.
illegal-tooBig = Диск { $disk } слишком велик: на диск { $onto } его не положить.
illegal-notNext = Ходи по стрелкам. Диск { piece-fromPeg } может пойти только на { piece-otherPlace }.
illegal-notNeighbour = Диск ходит только на соседний стержень.
illegal-twoPlus = Два плюса отталкиваются. Попробуй другой стержень.
illegal-twoMinus = Два минуса отталкиваются. Попробуй другой стержень.
illegal-samePeg = Диск берут и кладут на один и тот же стержень.
illegal-noSuchPeg = Здесь всего { piece-pegs }.

play-moves = Ходы
play-movesOfFewest = Ходы / можно за
play-ofMinimum = сделано. Можно решить за
play-time = Время
play-tools = Инструменты
play-undo = Отмена
play-redo = Повтор
play-hint = Совет
play-solve = Решить
play-stop = Стоп
play-step = Один ход
play-stepMove = Ещё ход
play-stepCall = Ещё вызов
play-speed = Скорость решения
play-speedName =
    { $speed ->
        [0] Еле-еле
        [1] Медленно
        [2] Средне
        [3] Быстро
       *[4] Молнией
    }
play-pause = Пауза
play-why = Зачем?
play-whyNext = А потом?
play-whyDone = Понятно
play-stepLimit = Партия заполнена: ходов, отмен и советов в ней уже { $most }. Начни заново, чтобы играть дальше.
play-wrongPeg = Хорошая башня! Теперь перенеси её на { piece-goal }.
play-wrongOrder = Почти! Диск { $size } и его близнец должны поменяться местами.
play-canBringBack = Играем заново. Прежняя партия ждёт в меню паузы.
play-broughtBack = Прежняя партия снова на поле.

task-tower = Перенеси все диски на { piece-goal }.
task-pattern = Разложи диски, как на картинке.
task-classic = Не клади большой диск на маленький.
task-cyclic = Ходи по стрелкам. За последним стержнем идёт первый.
task-adjacent = Диск ходит только на соседний стержень.
task-twins = Диск можно класть на его близнеца.
task-magnets = Каждый ход переворачивает диск. Плюс может касаться только минуса.

hint-clears = Диску { $larger } нужно на { piece-otherPeg }. Сначала положи диск { $disk } на { piece-place }.
hint-belongs = Положи диск { $disk } на { piece-peg }. Там его место.
hint-onItsWay = Положи диск { $disk } на { piece-peg }. Потом он пойдёт на { piece-otherPlace }.
hint-walks = Диску { $larger } нужно место. Шаг за шагом веди диск { $disk } на { piece-peg }.
hint-firstStep = Его первый ход — на { piece-peg }.
hint-aim = Положи { $places }. Тогда диск { $larger } пройдёт на { piece-otherPeg }.
hint-place =
    { $side ->
        [left] { piece-thoseDisks } слева
        [middle] { piece-thoseDisks } посередине
        [right] { piece-thoseDisks } справа
       *[numbered] { piece-thoseDisks } на стержень { $peg }
    }
hint-diskRange = { $first }–{ "\u2060" }{ $last }
hint-reason =
    { $smaller ->
        [1] Диску { $disk } нужно на { piece-side } стержень. Чтобы освободить место, диск 1 должен попасть на { piece-otherSide }.
       *[other] Диску { $disk } нужно на { piece-side } стержень. Чтобы освободить место, диски 1–{ $smaller } должны попасть на { piece-otherSide }.
    }
hint-free = Диск { $disk } уже может ходить. Положи его на { piece-peg }.
hint-move = Положи диск { $disk } на { piece-peg }.
hint-makesRoom = Диску { $larger } нужно место. Положи диск { $disk } на { piece-peg }.

arrival-onTheWay =
    { $top ->
        [plusUp] План: привести диск { $size } на { piece-place } плюсом вверх.
        [minusUp] План: привести диск { $size } на { piece-place } минусом вверх.
        [light] План: привести пару { $size } на { piece-place } светлым диском вверх.
       *[dark] План: привести пару { $size } на { piece-place } тёмным диском вверх.
    }
arrival-moves = Туда можно дойти за { piece-moves }.
arrival-atTheGoal =
    { $top ->
        [plusUp] В конце диск { $size } должен лежать плюсом вверх, как диск под ним.
        [minusUp] В конце диск { $size } должен лежать минусом вверх, как диск под ним.
        [light] В конце в паре { $size } сверху должен быть светлый диск.
       *[dark] В конце в паре { $size } сверху должен быть тёмный диск.
    }

heard-pickedUp = Диск { $disk } взят.
heard-putBack = Диск { $disk } положен обратно.
heard-moved = Диск { $disk } на { piece-peg }.
heard-undone = Ход отменён. Диск { $disk } на { piece-peg }.
heard-redone = Ход повторён. Диск { $disk } на { piece-peg }.
heard-hint = Совет. Возьми диск { piece-fromPeg }. { $hint }
heard-title = { $title }.
heard-keys = На клавиатуре выбирай стержень стрелками. Нажми Enter, чтобы взять или положить диск.
heard-restarted = Начали заново.
heard-solving = Идёт решение.
heard-stopped = Остановлено после { piece-movesGenitive }.
heard-held = У тебя в руке диск { $disk }.
heard-progress = У тебя { piece-moves }.
heard-minimum = Задачу можно решить за { piece-moves }.
heard-goalTower = Цель — { piece-goal }.
heard-goalPattern = Цель: { $pegs }

pause-title = Пауза
pause-resume = Продолжить
pause-restart = Заново
pause-bringBack = Вернуться к прежней партии ({ $puzzle }, { piece-moves })
pause-bringBackResult = Вернуться к результату уровня { $level }
pause-bringBackLevel = Вернуться к прежней попытке (уровень { $level }, { piece-moves })
