piece-moveRange =
    { $length ->
        [1] 第{ $first }步
       *[other] 第{ $first }～{ $last }步
    }

review-title = 复盘
review-unsolved = { $moves }步 · 未完成
review-minimal = { $moves }步 · 最少步数
review-wasteful = { $moves }步 · 多走了{ $over }步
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
review-move = 第{ $number }步：{ $disk }号盘到{ piece-peg }
review-toGo = 还差{ $moves }步
review-took = 用时{ $time }
review-movesLeft = 剩余步数
review-thinking = 思考时间
review-chart = 剩余步数随已走步数的变化：走了{ $moves }步，从{ $first }变为{ $last }，其中有{ $detours }段弯路。
review-mapPicture =
    { $detours ->
        [0] 包含所有局面的地图。你一直走在最短路线上。
       *[other] 包含所有局面的地图。你走了{ $detours }段弯路，已在本页列出。
    }
review-zoomIn = 放大
review-zoomOut = 缩小
review-detours = 弯路
review-detour = 第{ $first }步
review-cost = +{ $moves }步
review-more = 显示更多（{ $hidden }）
review-tryIt = 从这里试试
review-showMe = 走给我看
review-perfect = 一步都没浪费
review-perfectBody = 换了谁来，步数也不会更少。
review-soFar = 到目前为止，每一步都是最佳走法。
review-slowest = 时间花在哪儿了
review-stretch = { piece-moveRange } · { $time }

leg-shortest = 最短路线
leg-detour = 弯路
leg-back = 返回路线

practice-title = 练习
practice-detail = 不计入记录
practice-ask = 就是在这里走错的。你来试试。
practice-found = 这就是最佳走法。可以接着玩，也可以返回。
practice-missed = 撤销这一步吧。
practice-again = 再试一次

mistake-evenStart = 共{ $disks }个圆盘，是偶数，所以1号盘第一步要去{ piece-side }。
mistake-oddStart = 共{ $disks }个圆盘，是奇数，所以1号盘第一步要去{ piece-side }。
mistake-againstRound = 1号盘绕反了，应该从{ piece-side }去{ piece-otherSide }。
mistake-wrongBlock =
    { $disks ->
        [1] 这样1号盘就停在了{ piece-side }，可它得去{ piece-otherSide }给2号盘让路。
       *[other] 这样1{ "\u2060" }～{ "\u2060" }{ $disks }号盘会叠到{ piece-side }，可它们得去{ piece-otherSide }给{ $larger }号盘让路。
    }
mistake-longWayRound = 试试绕道而行：{ $disk }号盘应该先在{ piece-side }停一下。这样能省{ $moves }步。
mistake-instead = 1号盘应该去{ piece-side }。
mistake-sameDiskTwice = { $disk }号盘连着移了两次。
mistake-otherWasDue = 1号盘本来就已经让开了。
mistake-smallestWasDue = 得先移1号盘。
mistake-longerWay = 这样走步数更多。

legend-title = 传说
legend-about = 64个黄金圆盘
legend-open = 看看这64个圆盘
legend-field = 第几步
legend-scrubber = 已走步数，每格翻一倍
legend-start = 开始
legend-priests = 僧侣今天的进度
legend-end = 结束
legend-pace = 按每秒一步计算
legend-noTime = 0秒
legend-ended = 塔立在了右柱上，世界就此终结。
legend-priestsAreHere = 从1883年开始搬的僧侣，现在才走到这里。
legend-moved =
    { $disks ->
        [0] 还没有圆盘移动过。
       *[other] 64个圆盘中，有{ $disks }个移动过。
    }
legend-move = { $disk }号盘，从{ piece-side }到{ piece-otherSide }。
legend-stack = { piece-side }有{ $disks }个圆盘

span-years = { $count }年
span-days = { $count }天
span-hours = { $count }小时
span-minutes = { $count }分钟
span-seconds = { $count }秒

numberFault-empty = 请输入要看第几步。
numberFault-tooLarge = 最后一步是第{ $most }步。
numberFault-notADigit = 整数里不能有“{ $character }”。
