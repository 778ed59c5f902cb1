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
piece-whichPeg =
    { $side ->
        [left] левый
        [middle] средний
        [right] правый
       *[numbered] { $peg }-{ "\u2060" }й
    }
piece-whichOtherPeg =
    { $otherSide ->
        [left] левый
        [middle] средний
        [right] правый
       *[numbered] { $otherPeg }-{ "\u2060" }й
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
puzzle-cyclic = по кругу
puzzle-adjacent = по соседним
puzzle-twins = Близнецы
puzzle-magnets = Магниты
puzzle-custom = своя задача

illegal-emptyPeg = { piece-pegHeading } пуст.
illegal-tooBig = Диск { $disk } слишком велик: на диск { $onto } его не положить.
illegal-notNext = Диски ходят по кругу: { piece-fromPeg } — только на { piece-otherPlace }.
illegal-notNeighbour = Диск можно переложить только на соседний стержень.
illegal-twoPlus = Два плюса отталкиваются. Попробуй другой стержень.
illegal-twoMinus = Два минуса отталкиваются. Попробуй другой стержень.
illegal-samePeg = Он начинается и кончается на одном стержне.
illegal-noSuchPeg = Здесь всего { piece-pegs }.

play-moves = Ходы
play-ofMinimum = при минимуме
play-time = Время
play-tools = Инструменты
play-undo = Отмена
play-redo = Повтор
play-hint = Совет
play-solve = Решить
play-stop = Стоп
play-step = Шаг
play-stepMove = Ход
play-stepCall = Вызов
play-speed = Скорость решения
play-speedName =
    { $speed ->
        [0] Медленно
        [1] Спокойно
        [2] Бодро
        [3] Быстро
       *[4] Молнией
    }
play-pause = Пауза
play-why = Зачем?
play-whyNext = Дальше?
play-whyDone = Понятно
play-stepLimit =
    { $most ->
        [one] Партия вмещает { $most } шаг, и эта уже заполнена.
        [few] Партия вмещает { $most } шага, и эта уже заполнена.
        [many] Партия вмещает { $most } шагов, и эта уже заполнена.
       *[other] Партия вмещает { $most } шага, и эта уже заполнена.
    }
play-wrongPeg = Башня собрана, но её надо перенести на { piece-goal }.
play-wrongOrder = Почти! Диск { $size } и его близнец должны поменяться местами.
play-canBringBack = Начали заново. Прежнюю партию можно вернуть через паузу.
play-broughtBack = Прежняя партия возвращена.

task-tower = Перенеси все диски на { piece-goal }.
task-pattern = Разложи диски так, как показывает цель.
task-cyclic = Диски ходят по кругу в одну сторону.
task-adjacent = Ходи только на соседний стержень.
task-twins = Диск можно класть на его близнеца.
task-magnets = Каждый ход переворачивает диск. Плюс может касаться только минуса.

hint-clears = Диск { $disk } — на { piece-peg }, чтобы пропустить диск { $larger } на { piece-otherPlace }.
hint-belongs = Диск { $disk } — на { piece-peg }: там его место.
hint-onItsWay = Диск { $disk } — на { piece-peg }, по пути на { piece-otherPlace }.
hint-prepares = Диск { $disk } — на { piece-whichPeg } стержень. План: { $places }; затем диск { $larger } на { piece-whichOtherPeg }.
hint-aim = Сначала { $places }; затем диск { $larger } на { piece-whichOtherPeg } стержень.
hint-place = { piece-thoseDisks } на { piece-whichPeg }
hint-diskRange = { $first }–{ "\u2060" }{ $last }
hint-reason =
    { $smaller ->
        [1] Диску { $disk } нужно на { piece-side } стержень, поэтому диск 1 ждёт { piece-onOtherSide }.
       *[other] Диску { $disk } нужно на { piece-side } стержень, поэтому диски 1–{ $smaller } собираются { piece-onOtherSide }.
    }
hint-free = Диску { $disk } открыт путь на { piece-peg }. Это и есть нужный ход.
hint-move = Диск { $disk } — на { piece-peg }.
hint-makesRoom = Диск { $disk } — на { piece-peg }, чтобы пропустить диск { $larger }.

arrival-onTheWay =
    { $top ->
        [plusUp] Диск { $size } должен попасть на { piece-peg } плюсом вверх.
        [minusUp] Диск { $size } должен попасть на { piece-peg } минусом вверх.
        [light] Пара { $size } должна попасть на { piece-peg } светлым диском вверх.
       *[dark] Пара { $size } должна попасть на { piece-peg } тёмным диском вверх.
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
heard-undone = Отменено. Диск { $disk } на { piece-peg }.
heard-redone = Повторено. Диск { $disk } на { piece-peg }.
heard-hint = Совет, ход { piece-fromPeg }: { $hint }
heard-restarted = Начали заново.
heard-solving = Идёт решение.
heard-stopped = Остановлено после { piece-movesGenitive }.
heard-held = У тебя в руке диск { $disk }.
heard-progress = Сделано ходов: { $moves }; минимум — { $minimum }.
heard-goalTower = Цель — { piece-goal }.
heard-goalPattern = Цель: { $pegs }

pause-title = Пауза
pause-resume = Продолжить
pause-restart = Заново
pause-bringBack = Вернуть: { $puzzle }, { piece-moves }
pause-bringBackResult = Вернуть результат уровня { $level }
pause-bringBackLevel = Вернуть уровень { $level } ({ piece-moves })
