piece-slips =
    { $slips ->
        [0] 零失误
       *[other] 失误{ $slips }次
    }

rush-about = 找出每道题最短的路
rush-form =
    { $form ->
        [untimed] 不限时
       *[timed] 限时
    }
rush-rule =
    { $form ->
        [untimed] 不着急，慢慢想。多走一步就是失误，会少一条命。{ piece-slips }，这局就结束。
       *[timed] 在{ $minutes }分钟里做小题，完成得越多越好。多走一步就是失误，会扣{ $seconds }秒。
    }
rush-waiting = 已完成{ $solved }题
rush-waitingTimed = 已完成{ $solved }题，还剩{ $time }
rush-bests = 你的最佳成绩
rush-slipCount = { piece-slips }
rush-paceOf = 每秒{ $pace }步

rush-solved = 已完成
rush-left = 剩余时间
rush-slipsLeft = 生命
rush-puzzle = 第{ $number }题
rush-marks = 最近{ $shown }题里，你有{ $flawless }题没有失误
rush-start = 拿起圆盘就开始计时。
rush-canBringBack = 刚才那局还在暂停菜单里等着你。
rush-restart = 新开一局
rush-end = 结束这局
rush-bringBack = 回到刚才那局（已完成{ $solved }题）
rush-cost = −{ $seconds }秒

slip-otherDisk = 先别动{ $made }号盘。去移{ $best }号盘。
slip-againstRound = 这样就绕远了。把1号盘移到{ piece-peg }。
slip-wrongBlock =
    { $disks ->
        [1] 要给2号盘让路。把1号盘移到{ piece-otherSide }。
       *[other] 把1号盘移到{ piece-side }。1{ "\u2060" }～{ "\u2060" }{ $disks }号盘最后都要到{ piece-otherSide }。
    }
slip-longerWay = 还有更短的路。把{ $best }号盘移到{ piece-peg }。

rush-heardSolved = 完成。
rush-heardCost = 失误了。扣{ $seconds }秒。
rush-heardSlip =
    { $left ->
        [1] 失误了。再失误一次，这局就结束。
       *[other] 失误了。你还有{ $left }条命。
    }
rush-heardMinutes = 还剩{ $minutes }分钟。
rush-heardSeconds = 还剩{ $seconds }秒。
rush-heardStanding = 已完成{ $solved }题，还剩{ $seconds }秒。
rush-heardUntimedStanding = 已完成{ $solved }题，{ piece-slips }。

rush-haltTime = 时间到！
rush-haltSlip = 生命用完了
rush-ended =
    { $solved ->
        [0] 敢试就很棒！
       *[other] 你完成了{ $solved }题！
    }
rush-lastSlip = 你最后一次失误在第{ $number }题。当时教练说：“{ $slip }”
rush-firstBest = 这是你的第一个成绩。你能超过它吗？
rush-newBest = 新纪录！你原来的最佳是{ $best }题。
rush-equalsBest = 和你的最佳一样好！
rush-standingBest = 你的个人最佳是{ $best }题。
rush-slips = 失误
rush-pace = 每秒步数
rush-missed = 再试试这几题
rush-retry = 再试一次第{ $number }题。这题你刚才{ piece-slips }。
rush-shared =
    { $form ->
        [untimed] 汉诺塔 · 不限时冲刺
       *[timed] 汉诺塔 · 冲刺
    }
    { $solved }题 · { piece-slips } · 每秒{ $pace }步

help-rushRun = 在{ $minutes }分钟里做小题，完成得越多越好。拿起圆盘就开始计时。题目会越来越长，目标也会变，所以看清楚再走。
help-rushSlips = 多走一步就是失误。这一步会被退回，还会扣{ $seconds }秒。不合规则的一步不会扣什么。选“不限时”的话，{ piece-slips }，这局就结束。这里没有“提示”和“撤销”。
