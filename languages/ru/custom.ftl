piece-largestGone =
    { $disks ->
        [one] { $disks } самый большой убран
        [few] { $disks } самых больших убраны
        [many] { $disks } самых больших убраны
       *[other] { $disks } самых больших убраны
    }

custom-pegs = Стержни
custom-rules = Правила
custom-side = Изменить
custom-start = Начало
custom-goal = Цель
custom-dragHint = Перетащи любой диск на любой стержень.
custom-swapHint = Нажми на диск дважды, чтобы поменять близнецов местами.
custom-turnHint = Нажми на стопку дважды, чтобы перевернуть её.
custom-anyPegHint = Вся башня — на любом стержне, отмеченном как цель.
custom-minimum =
    { $moves ->
        [0] Уже решена
       *[other] Минимум { piece-moves }
    }
custom-noSolution = Решения нет
custom-noSolutionHint = Переверни стопку или переложи диск.
custom-play = Играть
custom-resume = Продолжить ({ piece-moves })
custom-disksDropped =
    { $disks ->
        [1] По этим правилам можно не больше { piece-mostDisksGenitive }, поэтому самый большой убран.
       *[other] По этим правилам можно не больше { piece-mostDisksGenitive }, поэтому { piece-largestGone }.
    }
custom-pairsDropped = Размеров у близнецов не больше { $most }, поэтому диски покрупнее убраны.
custom-unfinished = Начатые
custom-resumeCode = Продолжить { $code }
custom-copyCode = Копировать код
custom-copyLink = Копировать ссылку
custom-codeField = Есть код?

rules-classic = Классика
rules-cyclic = По кругу
rules-adjacent = По соседним
rules-twins = Близнецы
rules-magnets = Магниты

rulesNote-classic = На любой стержень.
rulesNote-cyclic = На один стержень вправо, а с последнего — на первый.
rulesNote-adjacent = Только на соседний стержень.
rulesNote-twins = По два диска каждого размера. Диск можно класть на его близнеца.
rulesNote-magnets = Каждый ход переворачивает диск. Плюс может касаться только минуса.

preset-startTower = Башня
preset-scatter = Вразброс
preset-goalLastPeg = Последний
preset-goalAnyPeg = Любой

codeFault-noStart = В коде нужна начальная позиция, например 11111.
codeFault-noGoal = После дефиса идёт цель: позиция или «any».
codeFault-raceIncomplete = Этот код гонки неполный. Попроси друга прислать его ещё раз целиком.
codeFault-raceNewer = Эта гонка из более новой версии игры. Обнови игру, чтобы сыграть.
codeFault-tooLong = В коде может быть не больше { piece-mostCharactersGenitive }.
codeFault-unknownOption = Параметра «{ $option }» нет. Есть 4pegs, 5pegs, cyclic, adjacent, twins и magnets.
codeFault-conflictingOption = «{ $option }» противоречит одному из предыдущих параметров.
codeFault-notAPeg = Символ { $at }, «{ $character }», — не стержень. Используй цифры от 1 до { $pegs } или латинские буквы от A до { $lastLetter }.
codeFault-tooManyDisks = Здесь { piece-disks }, а по этим правилам можно не больше { $most }.
codeFault-goalLength =
    { $start ->
        [one] В начальной позиции { $start } диск, а в цели — { $goal }.
        [few] В начальной позиции { $start } диска, а в цели — { $goal }.
        [many] В начальной позиции { $start } дисков, а в цели — { $goal }.
       *[other] В начальной позиции { $start } диска, а в цели — { $goal }.
    }
codeFault-startsSolved = Эта задача решена с самого начала.
codeFault-noSolution = У этой задачи нет решения. Магниты застрянут, не дойдя до цели.
codeFault-halfAPair = Близнецам нужны две цифры на каждый размер: стержень светлого диска, потом стержень тёмного.
codeFault-misplacedSwap = Символ { $at }, «x», может стоять только после пары близнецов на одном стержне.
codeFault-noStackNamed = После «f» перечисли стержни, где стопки лежат минусом вверх.
codeFault-noStackThere = После «f» указан стержень { $peg }, но на нём нет дисков. Переворачивать нечего.
codeFault-sidesInGoal = В цели для магнитов указывают только места. Убери из неё «f».
codeFault-anyPegRefused = Для близнецов и магнитов цель «any» не подходит. Укажи позицию или не указывай цель.
