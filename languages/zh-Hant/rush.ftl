piece-slips =
    { $slips ->
        [0] 零失误
       *[other] 失误{ $slips }次
    }

rush-about = 只有最短路线才算数
rush-form =
    { $form ->
        [untimed] 不限时
       *[timed] 限时
    }
rush-rule =
    { $form ->
        [untimed] 不用着急。走了多余的一步就算失误，{ piece-slips }就结束本轮。
       *[timed] 在{ $minutes }分钟内完成尽可能多的小谜题。多余的一步会被退回，并扣掉{ $seconds }秒。
    }
rush-waiting = 已完成{ $solved }题
rush-waitingTimed = 已完成{ $solved }题，还剩{ $time }
rush-bests = 前5名
rush-slipCount = { piece-slips }
rush-paceOf = 每秒{ $pace }步

rush-solved = 已完成
rush-left = 剩余
rush-slipsLeft = 剩余机会
rush-puzzle = 第{ $number }题
rush-marks = 最近{ $shown }题中，有{ $flawless }题零失误完成
rush-start = 拿起圆盘就开始计时。
rush-canBringBack = 暂停后可以恢复上一轮。
rush-restart = 新的一轮
rush-end = 结束这一轮
rush-bringBack = 恢复上一轮（已完成{ $solved }题）
rush-cost = −{ $seconds }秒

slip-otherDisk = 该移{ $best }号盘了，{ $made }号盘先别动。
slip-againstRound = 1号盘要朝反方向绕，去{ piece-peg }。
slip-wrongBlock =
    { $disks ->
        [1] 1号盘得去{ piece-otherSide }，给2号盘让路。
       *[other] 1号盘要去{ piece-side }，这样1{ "\u2060" }～{ "\u2060" }{ $disks }号盘才会叠到{ piece-otherSide }。
    }
slip-longerWay = 把{ $best }号盘移到{ piece-peg }，步数更少。

rush-heardSolved = 完成。
rush-heardCost = 失误，扣{ $seconds }秒。
rush-heardSlip =
    { $left ->
        [1] 失误。再失误一次，本轮就结束。
       *[other] 失误，还剩{ $left }次机会。
    }
rush-heardMinutes = 还剩{ $minutes }分钟。
rush-heardSeconds = 还剩{ $seconds }秒。
rush-heardStanding = 已完成{ $solved }题，还剩{ $seconds }秒。
rush-heardUntimedStanding = 已完成{ $solved }题，{ piece-slips }。

rush-haltTime = 时间到
rush-haltSlip = 机会用完了
rush-ended =
    { $solved ->
        [0] 完成0题
       *[other] 完成{ $solved }题
    }
rush-lastSlip = 最后一次失误在第{ $number }题：{ $slip }
rush-firstBest = 有了第一个成绩，再来刷新它吧！
rush-newBest = 刷新个人最佳！之前是{ $best }题。
rush-equalsBest = 追平了个人最佳。
rush-standingBest = 你的个人最佳是{ $best }题。
rush-slips = 失误
rush-pace = 每秒步数
rush-missed = 再试试这几题
rush-retry = 再试第{ $number }题（{ piece-slips }）
rush-shared =
    { $form ->
        [untimed] 汉诺塔 · 不限时冲刺
       *[timed] 汉诺塔 · 冲刺
    }
    { $solved }题 · { piece-slips } · 每秒{ $pace }步

help-rushRun = 从第一次拿起圆盘算起，在{ $minutes }分钟内完成尽可能多的小谜题。越往后，需要的步数越多。目标起初是右柱，接着是任意柱，再往后还会有图案。
help-rushSlips = 走出的一步如果不在任何最短路线上，就算失误，会被退回，并扣掉{ $seconds }秒；违反规则、放不下去的操作不扣时间。不限时模式下，{ piece-slips }就结束本轮。冲刺中不能用提示和撤销。
