piece-slips =
    { $slips ->
        [0] 沒有失誤
       *[other] 失誤{ $slips }次
    }

rush-about = 找出每一題最短的路
rush-form =
    { $form ->
        [untimed] 不計時
       *[timed] 計時
    }
rush-rule =
    { $form ->
        [untimed] 慢慢來。多走一步就是失誤，會少一條命。{ piece-slips }，這一局就結束。
       *[timed] 在{ $minutes }分鐘內解開小題目，越多越好。多走一步就是失誤，會扣{ $seconds }秒。
    }
rush-waiting = 已解開{ $solved }題
rush-waitingTimed = 已解開{ $solved }題，還剩{ $time }
rush-bests = 你的最佳成績
rush-slipCount = { piece-slips }
rush-paceOf = 每秒{ $pace }步

rush-solved = 已解開
rush-left = 剩餘時間
rush-slipsLeft = 生命
rush-puzzle = 第{ $number }題
rush-marks = 最近{ $shown }題裡，你有{ $flawless }題沒有失誤
rush-start = 拿起圓盤就開始計時。
rush-canBringBack = 按「暫停」可以找回上一局。
rush-restart = 新的一局
rush-end = 結束這一局
rush-bringBack = 回到上一局（已解開{ $solved }題）
rush-cost = −{ $seconds }秒

slip-otherDisk = 先別動{ $made }號盤。請移動{ $best }號盤。
slip-againstRound = 這樣走比較遠。把1號盤移到{ piece-place }。
slip-wrongBlock =
    { $disks ->
        [1] 要讓路給2號盤。把1號盤移到{ piece-otherSide }。
       *[other] 把1號盤移到{ piece-side }。1{ piece-to }{ $disks }號盤最後要到{ piece-otherSide }。
    }
slip-longerWay = 還有更短的路。把{ $best }號盤移到{ piece-place }。

rush-heardSolved = 解開了。
rush-heardCost = 失誤了。扣{ $seconds }秒。
rush-heardSlip =
    { $left ->
        [1] 失誤了。再失誤一次，這一局就結束。
       *[other] 失誤了。你還有{ $left }條命。
    }
rush-heardMinutes = 還剩{ $minutes }分鐘。
rush-heardSeconds = 還剩{ $seconds }秒。
rush-heardStanding = 已解開{ $solved }題，還剩{ $seconds }秒。
rush-heardUntimedStanding = 已解開{ $solved }題，{ piece-slips }。

rush-haltTime = 時間到！
rush-haltSlip = 生命用完了
rush-ended =
    { $solved ->
        [0] 你很努力了！
       *[other] 你解開了{ $solved }題！
    }
rush-lastSlip = 你最後一次失誤是在第{ $number }題。當時教練說：「{ $slip }」
rush-firstBest = 這是你的第一筆成績。你能超越它嗎？
rush-newBest = 破紀錄了！你原本的最佳成績是{ $best }題。
rush-equalsBest = 追平你的最佳成績了！
rush-standingBest = 你的最佳成績是{ $best }題。
rush-slips = 失誤
rush-pace = 每秒步數
rush-missed = 再試試這幾題
rush-retry = 再試一次第{ $number }題。你在這一題{ piece-slips }。
rush-shared =
    { $form ->
        [untimed] 河內塔 · 衝刺（不計時）
       *[timed] 河內塔 · 衝刺
    }
    { $solved }題 · { piece-slips } · 每秒{ $pace }步

help-rushRun = 在{ $minutes }分鐘內解開小題目，越多越好。拿起圓盤就開始計時。題目會越來越長，目標也會改變，所以先看清楚再走。
help-rushSlips = 多走一步就是失誤。那一步會被退回，還會扣{ $seconds }秒。不符合規則的走法不會扣時間。不計時的話，{ piece-slips }就結束。這裡沒有「提示」和「復原」。
