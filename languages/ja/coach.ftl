piece-moveRange =
    { $length ->
        [1] { $first }手目
       *[other] { $first }〜{ $last }手目
    }

review-title = ふり返り
review-unsolved = { $moves }手 · 未完成
review-minimal = { $moves }手 · いちばん少ない手数
review-wasteful = { $moves }手 · よぶんな手は{ $over }手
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
review-movesLeft = ゴールまでの手数
review-thinking = 考えた時間
review-chart = 1手ごとの残り手数のグラフです。{ $moves }手で、残りは{ $first }手から{ $last }手になりました。ミスは{ $detours }回です。
review-mapPicture =
    { $detours ->
        [0] すべての配置のマップです。いちばんの近道を通りました。
       *[other] すべての配置のマップです。ミスは{ $detours }回でした。この画面に一覧があります。
    }
review-zoomIn = 拡大
review-zoomOut = 縮小
review-detours = ミス
review-detour = { $first }手目
review-cost = +{ $moves }手
review-more = もっと見る（{ $hidden }）
review-tryIt = ここから練習
review-showMe = 正解を見る
review-perfect = よぶんな手はゼロ！
review-perfectBody = これより少ない手数では、だれにも解けません。
review-soFar = ここまでミスはありません。
review-slowest = 時間がかかった手
review-stretch = { piece-moveRange } · { $time }

leg-shortest = いちばんの近道
leg-detour = ミス
leg-back = 近道にもどった

practice-title = 練習
practice-detail = 記録には入りません
practice-ask = ここでミスがありました。もっといい手を見つけられますか？
practice-found = それがいちばんいい手です！続けても、もどってもOKです。
practice-missed = 「もどす」をおして、もう一度どうぞ。
practice-again = もう一度

mistake-start = { $disks }枚のときは、いちばん小さい円盤をまず{ piece-side }へ動かしましょう。
mistake-againstRound = いちばん小さい円盤が逆に進みました。{ piece-side }から{ piece-otherSide }へ動かしましょう。
mistake-wrongBlock =
    { $disks ->
        [1] 円盤{ "\u2060" }1が{ piece-side }だと、じゃまになります。{ piece-otherSide }に置けば、円盤{ "\u2060" }2が動けます。
       *[other] それだと円盤{ "\u2060" }1{ "\u2060" }〜{ "\u2060" }{ $disks }が{ piece-side }に集まります。円盤{ "\u2060" }{ $larger }のために、{ piece-otherSide }に集めましょう。
    }
mistake-longWayRound = 急がば回れです。円盤{ "\u2060" }{ $disk }をいったん{ piece-side }に置きましょう。{ $moves }手へらせます。
mistake-instead = 円盤{ "\u2060" }1を{ piece-side }へ動かしましょう。
mistake-sameDiskTwice = 円盤{ $disk }を2回続けて動かしました。
mistake-otherWasDue = 円盤1はもう道をあけていました。
mistake-smallestWasDue = 先に円盤1を動かします。
mistake-longerWay = もっと近道があります。

legend-title = 伝説
legend-about = お坊さんが金の円盤64枚を運びます
legend-open = 64枚の円盤を見る
legend-field = 何手目
legend-scrubber = 動かした手数。1目もりごとに2倍になります。
legend-start = 始まり
legend-priests = 今のお坊さんたち
legend-end = 終わり
legend-pace = ここまでの時間（1秒に1手）
legend-noTime = 0秒
legend-ended = 塔が完成しました。これで世界は終わりです。
legend-priestsAreHere = お坊さんたちが1883年に始めていても、今はまだここです。
legend-moved =
    { $disks ->
        [0] 円盤はまだ1枚も動いていません。
       *[other] 64枚のうち{ $disks }枚が動きました。
    }
legend-move = 円盤{ $disk }が{ piece-side }から{ piece-otherSide }へ動きます。
legend-stack = { piece-side }に{ $disks }枚

span-years = { $count }年
span-days = { $count }日
span-hours = { $count }時間
span-minutes = { $count }分
span-seconds = { $count }秒

numberFault-empty = 何手目かを数字で入力してください。
numberFault-tooLarge = 最後は{ $most }手目です。
numberFault-notADigit = 「{ $character }」は使わずに、整数を入力してください。
