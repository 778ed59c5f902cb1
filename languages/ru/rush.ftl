piece-solved =
    { $solved ->
        [one] { $solved } задача
        [few] { $solved } задачи
        [many] { $solved } задач
       *[other] { $solved } задачи
    }
piece-solvedSoFar =
    { $solved ->
        [one] Решена { $solved } задача
        [few] Решено { $solved } задачи
        [many] Решено { $solved } задач
       *[other] Решено { $solved } задачи
    }
piece-slips =
    { $slips ->
        [0] без ошибок
        [one] { $slips } ошибка
        [few] { $slips } ошибки
        [many] { $slips } ошибок
       *[other] { $slips } ошибки
    }
piece-slipsEndRun = { piece-slips } — и партия окончена
piece-seconds =
    { $seconds ->
        [one] { $seconds } секунда
        [few] { $seconds } секунды
        [many] { $seconds } секунд
       *[other] { $seconds } секунды
    }
piece-secondsAccusative =
    { $seconds ->
        [one] { $seconds } секунду
        [few] { $seconds } секунды
        [many] { $seconds } секунд
       *[other] { $seconds } секунды
    }
piece-minutesAccusative =
    { $minutes ->
        [one] { $minutes } минуту
        [few] { $minutes } минуты
        [many] { $minutes } минут
       *[other] { $minutes } минуты
    }

rush-about = Найди кратчайший путь в каждой задаче
rush-form =
    { $form ->
        [untimed] Без таймера
       *[timed] На время
    }
rush-rule =
    { $form ->
        [untimed] Не торопись. Любой лишний ход — это ошибка. Она отнимает жизнь. { piece-slipsEndRun }.
       *[timed] Реши как можно больше коротких задач за { piece-minutesAccusative }. Любой лишний ход — это ошибка. Она отнимает { piece-secondsAccusative }.
    }
rush-waiting = { piece-solvedSoFar }
rush-waitingTimed = { piece-solvedSoFar }, осталось { $time }
rush-bests = Твои рекорды
rush-slipCount = { piece-slips }
rush-paceOf = { $pace } хода в секунду

rush-solved = Решено
rush-left = Осталось
rush-slipsLeft = Жизни
rush-puzzle = Задача { $number }
rush-marks = Из последних задач решено без ошибок: { $flawless } из { $shown }
rush-start = Таймер включится, когда возьмёшь диск.
rush-canBringBack = Прежняя партия ждёт в меню паузы.
rush-restart = Новая партия
rush-end = Закончить партию
rush-bringBack = Вернуться к прежней партии (решено: { piece-solved })
rush-cost = −{ $seconds } с

slip-otherDisk = Оставь диск { $made } где он есть. Переложи диск { $best }.
slip-againstRound = Так дольше. Положи диск 1 на { piece-peg }.
slip-wrongBlock =
    { $disks ->
        [1] Диску 2 нужно место. Положи диск 1 { piece-onOtherSide }.
       *[other] Положи диск 1 { piece-onSide }. Диски 1–{ $disks } надо собрать { piece-onOtherSide }.
    }
slip-longerWay = Есть путь короче. Положи диск { $best } на { piece-peg }.

rush-heardSolved = Решено.
rush-heardCost = Ошибка. Ты теряешь { piece-secondsAccusative }.
rush-heardSlip =
    { $left ->
        [1] Ошибка. Ещё одна — и партия окончена.
       *[other] Ошибка. Осталось жизней: { $left }.
    }
rush-heardMinutes =
    { $minutes ->
        [one] Осталась { $minutes } минута.
        [few] Осталось { $minutes } минуты.
        [many] Осталось { $minutes } минут.
       *[other] Осталось { $minutes } минуты.
    }
rush-heardSeconds =
    { $seconds ->
        [one] Осталась { $seconds } секунда.
        [few] Осталось { $seconds } секунды.
        [many] Осталось { $seconds } секунд.
       *[other] Осталось { $seconds } секунды.
    }
rush-heardStanding = { piece-solvedSoFar }, в запасе { piece-seconds }.
rush-heardUntimedStanding = { piece-solvedSoFar }, { piece-slips }.

rush-haltTime = Время вышло!
rush-haltSlip = Жизни кончились
rush-ended =
    { $solved ->
        [0] Хорошая попытка!
       *[other] { piece-solvedSoFar }!
    }
rush-lastSlip = После твоей последней ошибки, в задаче { $number }, тренер сказал: «{ $slip }»
rush-firstBest = Это твой первый результат. Сможешь лучше?
rush-newBest = Новый рекорд! Прежний был { $best }.
rush-equalsBest = Столько же, сколько в твоём рекорде!
rush-standingBest = Твой рекорд — { $best }.
rush-slips = Ошибки
rush-pace = Ходы в секунду
rush-missed = Попробуй их ещё раз
rush-retry = Реши задачу { $number } ещё раз. В прошлый раз: { piece-slips }.
rush-shared =
    { $form ->
        [untimed] Ханойская башня · Спринт без таймера
       *[timed] Ханойская башня · Спринт
    }
    { piece-solved } · { piece-slips } · { $pace } хода в секунду

help-rushRun = Реши как можно больше коротких задач за { piece-minutesAccusative }. Таймер включится, когда возьмёшь диск. Задачи становятся длиннее, а цель меняется. Поэтому сначала смотри, а потом ходи.
help-rushSlips = Любой лишний ход — это ошибка. Он отменяется и отнимает { piece-secondsAccusative }. Ход не по правилам ничего не отнимает. Без таймера иначе: { piece-slipsEndRun }. Кнопок «Совет» и «Отмена» здесь нет.
