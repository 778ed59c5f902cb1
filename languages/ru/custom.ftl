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
custom-start = Задать старт
custom-editGoal = Задать цель
custom-about = Придумай свою задачу
custom-goal = Цель
custom-dragHint = Перетащи любой диск на любой стержень.
custom-swapHint = Нажми на диск дважды, чтобы поменять близнецов местами.
custom-turnHint = Нажми на стопку дважды, чтобы перевернуть её.
custom-anyPegHint = Собери всю башню на любом стержне, отмеченном как цель.
custom-minimum =
    { $moves ->
        [0] Уже решена. Переложи диск.
       *[other] Можно решить за { piece-moves }
    }
custom-noSolution = Решения нет
custom-noSolutionHint = Переверни стопку или переложи диск.
custom-play = Играть
custom-resume = Продолжить ({ piece-moves })
custom-disksDropped =
    { $disks ->
        [1] По этим правилам можно не больше { piece-mostDisksGenitive }. Поэтому самый большой убран.
       *[other] По этим правилам можно не больше { piece-mostDisksGenitive }. Поэтому { piece-largestGone }.
    }
custom-pairsDropped = Размеров у близнецов не больше { $most }, поэтому диски покрупнее убраны.
custom-unfinished = Начатые партии
custom-resumeCode = Продолжить { $code }
custom-copyCode = Копировать код
custom-copyLink = Копировать ссылку
custom-codeField = Есть код?

rules-classic = Классика
rules-cyclic = По кругу
rules-adjacent = Соседи
rules-twins = Близнецы
rules-magnets = Магниты

rulesNote-classic = Диск ходит на любой стержень.
rulesNote-cyclic = Диск ходит на один стержень вправо. За последним стержнем идёт первый.
rulesNote-adjacent = Диск ходит только на соседний стержень.
rulesNote-twins = Здесь по два диска каждого размера. Диск можно класть на его близнеца.
rulesNote-magnets = Каждый ход переворачивает диск. Плюс может касаться только минуса.

preset-startTower = Сложить
preset-scatter = Смешать
preset-goalLastPeg = Последний
preset-goalAnyPeg = Любой

codeFault-noStart = В коде не сказано, где диски лежат в начале. Попробуй, например, 11111.
codeFault-noGoal = Не хватает цели. После дефиса введи позицию или «any».
codeFault-raceIncomplete = Этот код гонки неполный. Попроси друга прислать его ещё раз целиком.
codeFault-raceNewer = Эта гонка из более новой версии игры. Обнови игру, чтобы сыграть.
codeFault-tooLong = В коде может быть не больше { piece-mostCharactersGenitive }.
codeFault-unknownOption = Параметра «{ $option }» нет. Используй 4pegs, 5pegs, cyclic, adjacent, twins или magnets.
codeFault-conflictingOption = «{ $option }» не сочетается с одним из параметров перед ним. Убери один из них.
codeFault-notAPeg = Символ { $at }, «{ $character }», — не стержень. Используй цифры от 1 до { $pegs } или латинские буквы от A до { $lastLetter }.
codeFault-tooManyDisks = В этом коде { piece-disks }. По этим правилам можно не больше { $most }.
codeFault-goalLength = Дисков в начале — { $start }, а в цели — { $goal }. Сделай так, чтобы их было поровну.
codeFault-startsSolved = Эта задача уже решена. Измени её начало или цель.
codeFault-noSolution = У этой задачи нет решения. Магниты застрянут, не дойдя до цели.
codeFault-halfAPair = Близнецам нужны две цифры на каждый размер. Укажи стержень светлого диска, а потом — тёмного.
codeFault-misplacedSwap = Убери «x» (символ { $at }). «x» ставят только после двух близнецов на одном стержне.
codeFault-noStackNamed = После «f» не хватает стержня. Перечисли стержни, где диски лежат минусом вверх.
codeFault-noStackThere = На стержне { $peg } нечего переворачивать. Убери его из списка после «f».
codeFault-sidesInGoal = Убери «f» из цели. В конце магниты могут лежать любой стороной вверх.
codeFault-anyPegRefused = Близнецам и магнитам не подходит цель «any». Введи позицию или не указывай цель.
