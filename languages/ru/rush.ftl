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
        [0] без промахов
        [one] { $slips } промах
        [few] { $slips } промаха
        [many] { $slips } промахов
       *[other] { $slips } промаха
    }
piece-slipsEndRun = { piece-slips } — и забег окончен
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

rush-about = Только кратчайший путь
rush-form =
    { $form ->
        [untimed] Без таймера
       *[timed] На время
    }
rush-rule =
    { $form ->
        [untimed] Не торопись. Лишний ход — это промах. { piece-slipsEndRun }.
       *[timed] Реши как можно больше коротких задач за { piece-minutesAccusative }. Лишний ход отменяется и отнимает { piece-secondsAccusative }.
    }
rush-waiting = { piece-solvedSoFar }
rush-waitingTimed = { piece-solvedSoFar }, осталось { $time }
rush-bests = Пять лучших
rush-slipCount = { piece-slips }
rush-paceOf = { $pace } хода в секунду

rush-solved = Решено
rush-left = Осталось
rush-slipsLeft = Жизни
rush-puzzle = Задача { $number }
rush-marks = Из последних задач решено без промахов: { $flawless } из { $shown }
rush-start = Таймер включится, когда возьмёшь диск.
rush-canBringBack = Прежний забег можно вернуть через паузу.
rush-restart = Новый забег
rush-end = Закончить забег
rush-bringBack = Вернуть забег ({ piece-solved })
rush-cost = −{ $seconds } с

slip-otherDisk = Сейчас ходит диск { $best }, а диск { $made } ждёт.
slip-againstRound = Диск 1 идёт по кругу в другую сторону — на { piece-peg }.
slip-wrongBlock =
    { $disks ->
        [1] Диску 2 нужно, чтобы диск 1 был { piece-onOtherSide }.
       *[other] Диск 1 идёт на { piece-side } стержень, чтобы диски 1–{ $disks } оказались { piece-onOtherSide }.
    }
slip-longerWay = Есть путь короче: диск { $best } на { piece-peg }.

rush-heardSolved = Решено.
rush-heardCost = Промах, минус { piece-seconds }.
rush-heardSlip =
    { $left ->
        [1] Промах. Ещё один — и забег окончен.
       *[other] Промах. Осталось: { $left }.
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

rush-haltTime = Время вышло
rush-haltSlip = Последний промах
rush-ended =
    { $solved ->
        [0] Ничего не решено
       *[other] Решено: { $solved }
    }
rush-lastSlip = Последний промах — в задаче { $number }. { $slip }
rush-firstBest = Твой первый результат. Теперь побей его.
rush-newBest = Новый рекорд. Прежний — { $best }.
rush-equalsBest = Твой рекорд повторён.
rush-standingBest = Твой рекорд — { $best }.
rush-slips = Промахи
rush-pace = Ходы в секунду
rush-missed = Попробуй их ещё раз
rush-retry = Решить задачу { $number } ещё раз, { piece-slips }
rush-shared =
    { $form ->
        [untimed] Ханойская башня · Спринт без таймера
       *[timed] Ханойская башня · Спринт
    }
    { piece-solved } · { piece-slips } · { $pace } хода в секунду

help-rushRun = Реши как можно больше коротких задач за { piece-minutesAccusative }. Время идёт с первого взятого диска, а задачи становятся всё длиннее. Сначала цель — правый стержень, потом любой, а затем добавляются узоры.
help-rushSlips = Ход, который не лежит ни на одном кратчайшем пути, — это промах. Он отменяется и отнимает { piece-secondsAccusative }, а за ход не по правилам штрафа нет. Без таймера: { piece-slipsEndRun }. Советов и отмены здесь нет.
