piece-moveRange =
    { $length ->
        [1] 第{ $first }步
       *[other] 第{ $first }{ piece-to }{ $last }步
    }

review-title = 回顧
review-unsolved = { $moves }步 · 未解開
review-minimal = { $moves }步 · 最少步數
review-wasteful = { $moves }步 · 多走{ $over }步
review-copyMoves = 複製每一步
review-show = 顯示
review-board = 盤面
review-map = 地圖
review-scrubber = 已走的步數
review-play = 播放
review-pause = 暫停
review-previous = 上一步
review-next = 下一步
review-start = 開始
review-move = { $number }. { $disk }號盤移到{ piece-place }
review-toGo = 還要{ $moves }步
review-took = 花了{ $time }
review-movesLeft = 還要走幾步
review-thinking = 思考時間
review-chart = 這張圖表畫出每走一步之後還剩幾步。你走了{ $moves }步，剩下的步數從{ $first }變成{ $last }，其中有{ $detours }次失誤。
review-mapPicture =
    { $detours ->
        [0] 這是所有盤面的地圖。你走的是最短的路。
       *[other] 這是所有盤面的地圖。你有{ $detours }次失誤，都列在這個畫面上。
    }
review-zoomIn = 放大
review-zoomOut = 縮小
review-detours = 失誤
review-detour = 第{ $first }步
review-cost = +{ $moves }步
review-more = 顯示更多（{ $hidden }）
review-tryIt = 從這裡再試
review-showMe = 走給我看
review-perfect = 一步也沒多走！
review-perfectBody = 沒有人能用更少的步數完成。
review-soFar = 你到目前都沒有失誤。
review-slowest = 你想得最久的幾步
review-stretch = { piece-moveRange } · { $time }

leg-shortest = 最短的路
leg-detour = 失誤
leg-back = 回到正軌

practice-title = 練習
practice-detail = 這一局不算成績
practice-ask = 你在這裡失誤了。找得到更好的一步嗎？
practice-found = 這就是最好的一步！你可以繼續玩，也可以返回。
practice-missed = 按「復原」再試一次。
practice-again = 再試一次

mistake-start = 有{ $disks }個圓盤時，先把最小的移到{ piece-side }。
mistake-againstRound = 最小的圓盤走錯方向了。把它從{ piece-side }移到{ piece-otherSide }。
mistake-wrongBlock =
    { $disks ->
        [1] 1號盤放在{ piece-side }會擋路。把它移到{ piece-otherSide }，2號盤才能走。
       *[other] 這樣1{ piece-to }{ $disks }號盤會去{ piece-side }。它們要到{ piece-otherSide }，{ $larger }號盤才能走。
    }
mistake-longWayRound = 繞個遠路吧。先讓{ $disk }號盤停在{ piece-side }。這樣可以少走{ $moves }步。
mistake-instead = 把1號盤移到{ piece-side }。
mistake-sameDiskTwice = { $disk }號盤連續走了兩次。
mistake-otherWasDue = 1號盤本來就沒有擋路。
mistake-smallestWasDue = 1號盤要先走。
mistake-longerWay = 還有更短的路。

legend-title = 傳說
legend-about = 僧侶搬動64個黃金圓盤
legend-open = 看看64個圓盤
legend-field = 第幾步
legend-scrubber = 已走的步數。每前進一格就加倍。
legend-start = 開始
legend-priests = 今天的僧侶
legend-end = 結束
legend-pace = 已經過的時間（每秒一步）
legend-noTime = 0秒
legend-ended = 塔搬完了，世界也到了末日。
legend-priestsAreHere = 僧侶如果從1883年開始搬，到今天也只搬到這裡。
legend-moved =
    { $disks ->
        [0] 還沒有圓盤移動過。
       *[other] 64個圓盤裡，有{ $disks }個移動過。
    }
legend-move = { $disk }號盤從{ piece-side }移到{ piece-otherSide }。
legend-stack = { piece-side }有{ $disks }個圓盤

span-years = { $count }年
span-days = { $count }天
span-hours = { $count }小時
span-minutes = { $count }分鐘
span-seconds = { $count }秒

numberFault-empty = 請輸入要看第幾步。
numberFault-tooLarge = 最後一步是第{ $most }步。
numberFault-notADigit = 請輸入整數，不要有「{ $character }」。
