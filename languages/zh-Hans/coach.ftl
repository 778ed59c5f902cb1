piece-moveRange =
    { $length ->
        [1] 第{ $first }步
       *[other] 第{ $first }～{ $last }步
    }

review-title = 复盘
review-unsolved = { $moves }步 · 未完成
review-minimal = { $moves }步 · 已是最少
review-wasteful = { $moves }步 · 多走{ $over }步
review-copyMoves = 复制走法
review-show = 显示
review-board = 盘面
review-map = 地图
review-scrubber = 已走步数
review-play = 播放
review-pause = 暂停
review-previous = 上一步
review-next = 下一步
review-start = 开局
review-move = 第{ $number }步：{ $disk }号盘移到{ piece-peg }
review-toGo = 还差{ $moves }步
review-took = 用时{ $time }
review-movesLeft = 还要走几步
review-thinking = 思考时间
review-chart = 这张图显示每走一步后还差几步。你走了{ $moves }步，剩余步数从{ $first }变成{ $last }，失误{ $detours }次。
review-mapPicture =
    { $detours ->
        [0] 这张地图上有所有的局面。你走的是最短的路。
       *[other] 这张地图上有所有的局面。你有{ $detours }次失误，都列在这一页上。
    }
review-zoomIn = 放大
review-zoomOut = 缩小
review-detours = 失误
review-detour = 第{ $first }步
review-cost = +{ $moves }步
review-more = 显示更多（{ $hidden }）
review-tryIt = 从这里试试
review-showMe = 走给我看
review-perfect = 一步也没多走！
review-perfectBody = 谁也不能用更少的步数完成。
review-soFar = 到现在你还没有失误。
review-slowest = 你想得最久的几步
review-stretch = { piece-moveRange } · { $time }

leg-shortest = 最短的路
leg-detour = 失误
leg-back = 又走对了

practice-title = 练习
practice-detail = 这局不算成绩
practice-ask = 你在这里失误了。能找到更好的一步吗？
practice-found = 这一步最好！可以接着玩，也可以返回。
practice-missed = 点“撤销”，再试一次。
practice-again = 再试一次

mistake-start = 有{ $disks }个圆盘时，先把最小的移到{ piece-side }。
mistake-againstRound = 最小的圆盘走反了。把它从{ piece-side }移到{ piece-otherSide }。
mistake-wrongBlock =
    { $disks ->
        [1] 1号盘在{ piece-side }会挡路。把它移到{ piece-otherSide }，2号盘就能动了。
       *[other] 这样1{ "\u2060" }～{ "\u2060" }{ $disks }号盘会到{ piece-side }。它们得去{ piece-otherSide }，给{ $larger }号盘让路。
    }
mistake-longWayRound = 试试绕道而行。让{ $disk }号盘先在{ piece-side }停一下。这样能省{ $moves }步。
mistake-instead = 把1号盘移到{ piece-side }。
mistake-sameDiskTwice = { $disk }号盘连着移了两次。
mistake-otherWasDue = 1号盘本来就已经让开了。
mistake-smallestWasDue = 得先移1号盘。
mistake-longerWay = 还有更短的路。

legend-title = 传说
legend-about = 僧侣们在搬64个金圆盘
legend-open = 看看这64个圆盘
legend-field = 第几步
legend-scrubber = 已走步数。每滑一格，步数就翻一倍。
legend-start = 开始
legend-priests = 僧侣今天的进度
legend-end = 结束
legend-pace = 已用时间（每秒一步）
legend-noTime = 0秒
legend-ended = 塔搬完了，世界也就结束了。
legend-priestsAreHere = 如果僧侣们从1883年开始搬，今天也才搬到这里。
legend-moved =
    { $disks ->
        [0] 还没有圆盘移动过。
       *[other] 64个圆盘中，有{ $disks }个移动过。
    }
legend-move = { $disk }号盘从{ piece-side }移到{ piece-otherSide }。
legend-stack = { piece-side }有{ $disks }个圆盘

span-years = { $count }年
span-days = { $count }天
span-hours = { $count }小时
span-minutes = { $count }分钟
span-seconds = { $count }秒

numberFault-empty = 请输入要看第几步。
numberFault-tooLarge = 最后一步是第{ $most }步。
numberFault-notADigit = 请输入整数，不要带“{ $character }”。
