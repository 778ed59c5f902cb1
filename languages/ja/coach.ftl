piece-moveRange =
    { $length ->
        [1] { $first }手目
       *[other] { $first }〜{ $last }手目
    }

review-title = ふり返り
review-unsolved = { $moves }手 · 未完成
review-minimal = { $moves }手 · 最短
review-wasteful = { $moves }手 · 最短より{ $over }手多い
review-copyMoves = 手順をコピー
review-show = 表示
review-board = 盤面
review-map = マップ
review-scrubber = 動かした手数
review-play = 再生
review-pause = ポーズ
review-previous = 前の手
review-next = 次の手
review-start = スタート
review-move = { $number }手目：円盤{ $disk }を{ piece-place }へ
review-toGo = あと{ $moves }手
review-took = 考えた時間 { $time }
review-movesLeft = 残り手数
review-thinking = 考えた時間
review-chart = 動かした手数と残り手数のグラフ。{ $moves }手で、残りは{ $first }手から{ $last }手になりました。遠回りは{ $detours }回です。
review-mapPicture =
    { $detours ->
        [0] すべての配置のマップです。最短ルートを通っています。
       *[other] すべての配置のマップです。遠回りが{ $detours }回あり、この画面に一覧があります。
    }
review-zoomIn = 拡大
review-zoomOut = 縮小
review-detours = 遠回り
review-detour = { $first }手目
review-cost = +{ $moves }手
review-more = もっと見る（{ $hidden }）
review-tryIt = ここから練習
review-showMe = 正解を見る
review-perfect = むだな手はゼロ
review-perfectBody = これより少ない手数では、だれにも解けません。
review-soFar = ここまで、すべて最善の手です。
review-slowest = 時間がかかったところ
review-stretch = { piece-moveRange } · { $time }

leg-shortest = 最短
leg-detour = 遠回り
leg-back = もどり道

practice-title = 練習
practice-detail = 記録には残りません
practice-ask = まちがえたのはここです。どう動かしますか？
practice-found = それが最善の手です。このまま続けても、もどってもかまいません。
practice-missed = その手はもどしましょう。
practice-again = もう一度

mistake-evenStart = { $disks }枚は偶数なので、円盤1はまず{ piece-side }の棒へ動かします。
mistake-oddStart = { $disks }枚は奇数なので、円盤1はまず{ piece-side }の棒へ動かします。
mistake-againstRound = 円盤1の回る向きが逆です。{ piece-side }の次は{ piece-otherSide }です。
mistake-wrongBlock =
    { $disks ->
        [1] 円盤2を動かすには、円盤1を{ piece-side }ではなく{ piece-otherSide }に置きます。
       *[other] それだと円盤1{ "\u2060" }〜{ "\u2060" }{ $disks }が{ piece-side }に来ます。{ piece-otherSide }に集めないと、円盤{ "\u2060" }{ $larger }が動けません。
    }
mistake-longWayRound = 急がば回れです。円盤{ $disk }は、まず{ piece-side }に立ち寄りましょう。{ $moves }手少なくなります。
mistake-instead = 円盤1は{ piece-side }へ動かします。
mistake-sameDiskTwice = 円盤{ $disk }を2回続けて動かしました。
mistake-otherWasDue = 円盤1はもう道をあけていました。
mistake-smallestWasDue = 先に円盤1を動かします。
mistake-longerWay = それだと手数が増えます。

legend-title = 伝説
legend-about = 64枚の黄金の円盤
legend-open = 64枚の円盤を見る
legend-field = 何手目
legend-scrubber = 動かした手数（1目もりごとに2倍）
legend-start = 始まり
legend-priests = 今のお坊さんたち
legend-end = 終わり
legend-pace = 1秒に1手なら
legend-noTime = 0秒
legend-ended = 塔が右に完成し、世界は終わります。
legend-priestsAreHere = 1883年に始めたお坊さんたちは、今ここにいます。
legend-moved =
    { $disks ->
        [0] 円盤はまだ1枚も動いていません。
       *[other] 64枚のうち{ $disks }枚が動きました。
    }
legend-move = 円盤{ $disk }を{ piece-side }の棒から{ piece-otherSide }の棒へ。
legend-stack = { piece-side }の棒に{ $disks }枚

span-years = { $count }年
span-days = { $count }日
span-hours = { $count }時間
span-minutes = { $count }分
span-seconds = { $count }秒

numberFault-empty = 何手目かを数字で入力してください。
numberFault-tooLarge = 最後は{ $most }手目です。
numberFault-notADigit = 「{ $character }」は整数には使えません。
