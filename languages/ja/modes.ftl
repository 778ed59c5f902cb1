piece-hints =
    { $hints ->
        [0] ヒントなし
       *[other] ヒント{ $hints }回
    }

common-back = もどる
common-home = ホーム
common-close = 閉じる
common-cancel = キャンセル
common-copied = コピー完了
common-copyFailed = コピー失敗
common-working = 処理中…
common-newer = 新しい方
common-older = 古い方
common-page = { $page }/{ $pages }
common-stars = 星3個中{ $stars }個
common-disks = 円盤
common-moreDisks = 1枚増やす
common-fewerDisks = 1枚減らす

join-sentences = { $first }{ $second }
join-items = { $first }、{ $second }
join-clauses = { $first }、{ $second }

time-seconds = { $seconds }秒
time-minutes = { $minutes }分
time-hours = { $hours }時間{ $minutes }分

home-title = ハノイの塔
home-nextStep = 次：{ $step }
home-journeyDone = すべてクリア
home-menu = メニュー
players-change = { $name }がプレイ中です。プレイヤーを交代
players-playing = { $name }がプレイ中です。
players-unnamed = プレイヤー{ $number }
custom-title = カスタム
help-title = 遊び方
settings-title = 設定
home-offer = はじめてなら1分レッスン
home-declineOffer = レッスンをスキップ
home-play = プレイ
home-resume = 再開
home-action = { $action }：{ $mode }

rush-title = ラッシュ
rush-length = { $minutes }分間
rush-yourBest = ベスト{ $best }問
rush-unfinished = 挑戦の途中

journey-title = 学びの旅
journey-chapter =
    { $chapter ->
       *[method] 解き方
        [road] 8枚への道
        [scattered] ばらばら
        [patterns] 形づくり
        [longWay] 急がば回れ
        [neighbours] となりだけ
        [oneWay] 一方通行
        [fourthPeg] 4本目の棒
        [twins] ふたご
        [magnets] じしゃく
        [recursion] 再帰
    }
journey-help =
    { $help ->
        [guided] ガイドつき
        [watched] 見守りつき
       *[alone] ひとりで
    }
journey-tower = 円盤{ $disks }枚
journey-towerStep = { journey-tower } · { journey-help }
journey-puzzleStep = { journey-chapter } { $number }
name-scattered =
    { $number ->
       *[1] 道をあけて
        [2] 通してください
        [4] あとちょっと？
        [6] 一歩リード
    }
name-patterns =
    { $number ->
       *[1] 広がれ！
        [2] 行ってきます
        [3] おひっこし
        [4] かがみの国
    }
name-longWay =
    { $number ->
       *[1] ひょいと横へ
        [2] お先にどうぞ
        [3] まっすぐゴー
        [4] 一歩さがって
        [5] いい勝負
        [6] 巨人のせなか
        [7] 紙ひとえ
        [8] あまいさそい
        [9] あわてずに
        [10] ぶらり寄り道
    }
name-twins =
    { $number ->
       *[1] そっくりさん
        [2] とりかえっこ
        [3] いす取りゲーム
        [4] ゆずりあい
        [5] もとどおり
        [6] しまうま
        [7] 昼と夜
        [8] 待ち合わせ
        [9] みんなでおでかけ
        [10] 今のうちに
        [11] かいだん
        [12] むかえに行くよ
    }
name-fourthPeg =
    { $number ->
       *[1] ひとり1本
        [2] ちゅう車場
        [3] 2枚と2枚
        [4] はんぶんこ
        [5] つめてください
        [6] 上から3枚
        [7] ファスナー
        [8] もう止めてあるよ
        [9] ごちゃまぜ
        [10] ハイタッチ
    }
name-magnets =
    { $number ->
       *[1] はんたいどうし
        [2] フライング
        [3] とび石
        [4] じゅんびオーケー
        [5] ナイスタイミング
        [6] 小さな一歩
        [7] じしゃくの塔
        [8] どいてどいて
        [9] リレー
        [10] ゆっくりじっくり
        [11] もうすぐゴール
        [12] じしゃく大王
    }
name-neighbours =
    { $number ->
       *[1] おとなりさん
        [2] 行ったり来たり
        [7] 大旅行
    }
name-oneWay =
    { $number ->
       *[1] メリーゴーランド
        [2] ふた駅先へ
        [5] ぐるっと1周
    }
lesson-title =
    { $lesson ->
       *[1] ルール
        [2] かたまり
        [3] リズム
        [4] 大きい順に
        [5] 再帰
    }

result-perfect = パーフェクト
result-perfectTower =
    { $disks ->
        [3] 3枚パーフェクト
        [4] 4枚パーフェクト
        [5] 5枚パーフェクト
        [6] 6枚パーフェクト
        [7] 7枚パーフェクト
        [8] 8枚パーフェクト
        [9] 9枚パーフェクト
        [10] 10枚パーフェクト
       *[other] パーフェクト
    }
result-firstPerfect = { $disks }枚の塔で初のパーフェクト。かざり棚にならびます。
result-solved = クリア
result-moves = 手数
result-minimum = 最短
result-time = タイム
result-again = もう一度プレイ
result-againShort = もう一度
result-review = ふり返り

free-title = フリープレイ
free-soFar = 現在{ $moves }手
free-best = 自己ベスト：{ $moves }手、{ $time }
free-noBest = 得点なしで、のんびりと
free-hintCost = ベスト対象外
free-helped =
    { $help ->
        [solve] 「お手本」を使ったので、自己ベストにはなりません。
       *[hint] ヒントを使ったので、自己ベストにはなりません。
    }
free-firstPerfect =
    { $disks ->
        [3] 初達成です。「記録」のかざり棚に、この塔がならびました。
        [8] 初達成です。1883年のおもちゃと同じ塔です。
        [10] 初達成です。これより高い塔はありません。
       *[other] 初達成です。かざり棚に、この塔がならびました。
    }
free-firstBest = 自己ベストが出ました。
free-newBest = 自己ベスト更新！これまでは{ $moves }手、{ $time }でした。
free-standingBest = 自己ベストは{ $moves }手、{ $time }です。
free-more = { $disks }枚でプレイ

speed-split = 円盤{ $disk }ゴール
speed-gap = { $gap }秒
speed-average = { $rounds }回の平均
speed-best = ベスト { $time }
speed-newBest = ベスト更新

race-against = { $name }と対戦中
race-againstFriend = 友だちと対戦中

campaign-title = チャレンジ
campaign-startOver = 最初から
campaign-startOverTitle = 最初から始めますか？
campaign-startOverBody = レベル{ $level }からレベル1にもどり、今の{ $points }点はなくなります。
campaign-startOverFirst = ヒントなしでレベル1をやり直します。星を3つとも取れるようになります。
campaign-restart = レベルをやり直し
campaign-level = レベル{ $level }
campaign-inProgress = レベル{ $level }/{ $levels } · { $points }点
campaign-unplayed = 全{ $levels }レベルで得点勝負
campaign-topScore = 最高得点：{ $score }
campaign-score = 得点
campaign-speedBonus = スピード+{ $bonus }
campaign-starsOf = 星{ $most }個中{ $stars }個
campaign-limit = { $moves }手以内で星{ $stars }つ
campaign-noLimit = クリアで星1つ
campaign-hintCap = 星{ $stars }つまで
campaign-won = レベル{ $level }クリア
campaign-played = { $moves }手、タイムは{ $time }。
campaign-fewest = 最短手数です。
campaign-fewestWithHint = 最短手数です。ヒントなしなら星3つでした。
campaign-hintStays = 「もう一度」でもヒントありのままです。
campaign-againCost = この結果は取り消し
campaign-nextStar = あと{ $moves }手減らして{ $needed }手にすると、星が増えます。
campaign-nextStarWithoutHint = ヒントなしで{ $moves }手減らして{ $needed }手にすると、星が増えます。
campaign-starSum = 星{ $stars }つ × { $starPoints }
campaign-bonus = スピード
campaign-levelScore = レベル得点
campaign-total = 合計
campaign-nextLevel = 次のレベル

finale-title = チャレンジ達成
finale-outOf = （{ $points }点満点）
finale-lastLevel = レベル{ $level }：星{ $stars }つ × { $starPoints } + スピード{ $bonus }点。
finale-levels = レベル別の結果
finale-level = レベル
finale-stars = 星
finale-moves = 手数
finale-time = タイム
finale-score = 得点
finale-missedTop = 今回はトップ5にとどきませんでした。

top-title = トップ5
top-stars = 星{ $stars }個
top-noName = 名前なし
top-yourName = あなたの名前
top-saveName = 保存
top-rename = { $points }点の記録の名前を変更

top-nameLimit = 名前は{ $most }文字までです。
top-nameCut = それより後ろは保存されません。

daily-title = デイリー
daily-name = デイリー#{ $day }
daily-archive = カレンダー
daily-streakDays = { $days }日連続
daily-atRisk = { $days }日連続があと{ $wait }でとぎれます
daily-streak = { $current }日連続 · 最高{ $best }日
daily-atBest = 最短{ $moves }手
daily-clearedIn = { $moves }手でクリア
daily-clear = { $moves }/{ $minimum }手 · { $time } · { piece-hints }
daily-next = 次まで{ $wait }
daily-nextAt = 次まで{ $wait }（{ $time }公開）
daily-nextTime = 次のデイリーは{ $time }
daily-isOpen = デイリー#{ $day }公開中
daily-practice = 練習
daily-finish = まだ間に合う！#{ $day }の続きへ
daily-practise = 練習
daily-share = シェア
daily-includesRestarts = タイムとヒントには、やり直す前の分もふくまれます。
daily-shared = ハノイの塔 · { $name }
daily-won = デイリー#{ $day }クリア
daily-notAClear = お手本を見たので、クリアにはなりません。
daily-wasPractice = 今のは練習です。この日の結果は変わりません：{ $result }。
daily-perfect = パーフェクト！ヒントなしの最短手数です。
daily-onTime = { piece-hints }でクリアしました。
daily-late = { piece-hints }でクリアしました。過去のパズルは連続記録に入りません。
daily-revealTitle = お手本を見ますか？
daily-revealBody = このデイリーには「お手本を見た」の印がつき、あとから消せません。クリアにはならず、連続記録にも入らなくなります。
daily-reveal = 見る

twist-name = アレンジ#{ $day }
twist-named = アレンジ#{ $day }：{ $kind }
twist-today = 今日のアレンジ：{ $kind }
twist-ofThatDay = この日のアレンジ：{ $kind }
twist-won = アレンジ#{ $day }クリア！
twist-solvedIn = アレンジを{ $moves }手でクリア
twist-revealBody = このアレンジには「お手本を見た」の印がつき、あとから消せません。もう一度遊べますが、クリアにはなりません。
twist-meetTwins = ふたごの紹介
twist-meetMagnets = じしゃくの紹介
twist-begin = スタート
twist-title = アレンジ
twist-inCalendar = アレンジ：{ $state }

square-disk = 円盤{ $size }
square-pair = ペア{ $size }
square-clean = { $name }：ミスなしです。
square-undo = { $name }：「もどす」を使いました。
square-hint = { $name }：ヒントを使いました。
square-wasted = { $name }：{ $moves }手多くかかりました。
square-firstTry = 一発クリア！
square-about = それぞれのマスは、その円盤をどうゴールまで運んだかを表します。
square-cleanDisks = ミスも助けもなしの円盤：{ $all }枚中{ $clean }枚
square-cleanPairs = ミスも助けもなしのペア：{ $all }組中{ $clean }組

day-new = 未プレイ
day-begun = 途中
day-cleared = クリア
day-perfect = パーフェクト
day-late = 後日クリア
day-solutionSeen = お手本を見た

calendar-streak =
    { $current ->
        [0] 今は連続記録なし · 最高{ $best }日
       *[other] { $current }日連続 · 最高{ $best }日
    }
calendar-noStreak = 今日のクリアで連続記録がスタート
calendar-earlier = 前の月
calendar-later = 次の月
calendar-day = { $date }、デイリー#{ $day }：{ $state }
calendar-puzzle = パズル
calendar-hints = ヒント
calendar-past = 過去のパズルは連続記録に入りません。
calendar-noReview = 古いバージョンのゲームでは、手順が保存されませんでした。

records-title = 記録
records-noScores = チャレンジの全6レベルをクリアして、トップ5をめざしましょう。
records-stars = 星の最高記録
records-campaign = チャレンジのトップ5
records-shelf = 塔のかざり棚
records-standing =
    { $perfect ->
        [0] パーフェクトの塔がならびます
       *[other] { $towers }つの塔のうち{ $perfect }つがパーフェクト
    }
records-perfectTower = 円盤{ $disks }枚：パーフェクト、{ $time }
records-missingTower = 円盤{ $disks }枚：パーフェクトはまだ
records-rounds =
    { $rounds ->
        [0] 未クリア
       *[other] { $rounds }回プレイ
    }
records-bestMoves = 自己ベスト
records-reviewBest = ベストのふり返り
records-toShelve = 助けなしで最短クリアすると、この塔がかざり棚にならびます。
records-fromCampaign = チャレンジでパーフェクト。タイムは{ $time }です。
records-fromJourney = 学びの旅でパーフェクト。タイムは{ $time }です。
records-others = ほかのパズル
records-dayTotal = やり直す前の分もふくむため、この日の結果は{ $time }、{ piece-hints }です。
records-history = プレイ履歴
records-noHistory = クリアしたプレイは、すべてここに残ります。
records-helped =
    { $help ->
        [solve] お手本あり
       *[hint] ヒントあり
    }
records-moves = { $moves }/{ $minimum }手
records-pace = 毎秒{ $pace }手
records-reviewOf = { $round }（{ $date }）のふり返り

chart-measure = 表示する項目
chart-trend =
    { $measure ->
       *[moves] { $rounds }回分の手数：最初は{ $first }、最新は{ $last }。
        [time] { $rounds }回分のタイム：最初は{ $first }、最新は{ $last }。
        [pace] { $rounds }回分の毎秒の手数：最初は{ $first }、最新は{ $last }。
    }

measure-moves = 手数
measure-time = タイム
measure-pace = 毎秒の手数
