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
home-journeyAbout = レッスンと、コツで解くパズル
home-journeyDone = 全部クリアしました！
home-menu = メニュー
players-change = { $name }がプレイ中です。プレイヤーを交代
players-playing = { $name }がプレイ中です。
players-unnamed = プレイヤー{ $number }
custom-title = カスタム
help-title = 遊び方
settings-title = 設定
home-offer = 遊び方をおぼえよう · 1分
home-play = プレイ
home-resume = 再開
home-action = { $action }：{ $mode }

rush-title = ラッシュ
rush-unfinished = 途中のラッシュがあります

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
        [guided] 矢印つき
        [watched] コーチつき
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
       *[1] しゅっぱつ！
        [2] ふた駅先へ
        [5] ぐるっと1周
    }
lesson-title =
    { $lesson ->
       *[1] ルール
        [2] 小さい塔
        [3] リズム
        [4] ばらばらの円盤
        [5] 再帰
    }

result-perfect = パーフェクト！
result-perfectTower = { $disks }枚でパーフェクト！
result-firstPerfect = { $disks }枚の塔をマスター！
result-solved = クリア！
result-moves = 手数
result-minimum = 最少手数
result-time = タイム
result-again = もう一度プレイ
result-againShort = もう一度
result-review = ふり返り

free-title = フリープレイ
free-soFar = 現在{ $moves }手
free-best = 自己ベスト：{ $moves }手、{ $time }
free-noBest = 円盤の枚数を選びましょう
free-hintCost = ヒントを使うと、自己ベストにはなりません。
free-helped =
    { $help ->
        [solve] こうやって解きます。次はあなたの番です！お手本を使ったプレイは、自己ベストにはなりません。
       *[hint] よくできました！ヒントなしで解いて、自己ベストをねらいましょう。
    }
free-firstPerfect =
    { $disks ->
        [8] 8枚をマスターしました！世界で最初のハノイの塔も8枚でした。
        [10] いちばん高い塔をマスターしました！
       *[other] この塔をマスターしました！「記録」で見てみましょう。
    }
free-firstBest = これが今の自己ベストです！
free-newBest = 自己ベスト更新！前のベストは{ $moves }手、{ $time }でした。
free-standingBest = 自己ベストは{ $moves }手、{ $time }です。
free-more = { $disks }枚でプレイ

speed-split = 円盤{ $disk }が到着
speed-gap = { $gap }秒
speed-average = 最近{ $rounds }回の平均
speed-best = ベスト { $time }
speed-newBest = ベスト更新！

race-against = { $name }と対戦中
race-againstFriend = 友だちと対戦中

campaign-title = チャレンジ
campaign-startOver = 最初から
campaign-startOverTitle = 最初から始めますか？
campaign-startOverBody = レベル{ $level }からレベル1にもどります。今の{ $points }点はなくなります。
campaign-startOverFirst = レベル1をもう一度始めます。ヒントは使わなかったことになるので、星3つをねらえます。
campaign-restart = レベルをやり直し
campaign-level = レベル{ $level }
campaign-inProgress = レベル{ $level }/{ $levels } · { $points }点
campaign-unplayed = 全{ $levels }レベルで星を集めよう
campaign-topScore = 最高得点：{ $score }
campaign-score = 得点
campaign-speedBonus = スピードボーナス +{ $bonus }
campaign-starsOf = 星{ $most }個中{ $stars }個
campaign-limit = { $moves }手以内で星{ $stars }つ
campaign-noLimit = クリアで星1つ
campaign-hintTitle = ヒントを使いますか？
campaign-hintCap = ヒントを使うと、このレベルの星は{ $stars }つまでになります。やり直しても同じです。
campaign-hintYes = ヒントを見る
campaign-won = レベル{ $level }クリア！
campaign-played = { $moves }手、{ $time }で解きました。
campaign-fewest = これより少ない手数では、だれにも解けません！
campaign-hintStays = ヒントを使ったので、このレベルの星は{ $stars }つまでです。
campaign-nextStar =
    { $stars ->
        [3] { $moves }手で解くと、星が3つもらえます。
       *[other] { $moves }手以内で解くと、星が{ $stars }つもらえます。
    }
campaign-starSum = 星{ $stars }つ × { $starPoints }
campaign-bonus = スピード
campaign-levelScore = このレベル
campaign-total = 得点
campaign-nextLevel = 次のレベル

finale-title = チャレンジクリア！
finale-outOf = （{ $points }点満点）
finale-lastLevel = レベル{ $level }：星{ $stars }つ × { $starPoints } + スピード{ $bonus }点。
finale-levels = レベル別の結果
finale-level = レベル
finale-stars = 星
finale-moves = 手数
finale-time = タイム
finale-score = 得点
finale-missedTop = がんばりましたね！もう一度遊んで、トップ5をめざしましょう。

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
daily-atRisk = あと{ $wait }のうちに解けば{ $days }日連続をキープ
daily-streak = { $current }日連続 · ベストは{ $best }日
daily-atBest = { $moves }手で解けます
daily-clearedIn = { $moves }手でクリア
daily-clear = { $moves }手（最少{ $minimum }手） · { $time } · { piece-hints }
daily-next = 次のパズルまで{ $wait }
daily-nextAt = 次は{ $wait }後の{ $time }
daily-nextTime = 次のパズルは{ $time }
daily-isOpen = デイリー#{ $day }がとどきました
daily-practice = 練習
daily-finish = デイリー#{ $day }を解いて連続記録をのばそう
daily-practise = もう一度プレイ
daily-share = シェア
daily-includesRestarts = やり直す前のタイムとヒントも、結果に入ります。
daily-shared = ハノイの塔 · { $name }
daily-won = デイリー#{ $day }クリア！
daily-notAClear = お手本を見たので、このパズルは記録に入りません。
daily-wasPractice = いい練習になりましたね！記録に入るのは最初の結果です：{ $result }。
daily-perfect = パーフェクト！ヒントなしで、いちばん少ない手数で解けました。
daily-onTime = よくできました！{ piece-hints }でクリアです。
daily-late = よくできました！{ piece-hints }でクリアです。連続記録がのびるのは、今日のパズルだけです。
daily-revealTitle = お手本を見ますか？
daily-revealBody = お手本を見ると、このデイリーはもうクリアになりません。連続記録ものびません。
daily-reveal = 見る

twist-name = アレンジ#{ $day }
twist-named = アレンジ#{ $day }：{ $kind }
twist-today = 今日のアレンジ：{ $kind }
twist-ofThatDay = この日のアレンジ：{ $kind }
twist-won = アレンジ#{ $day }クリア！
twist-solvedIn = アレンジを{ $moves }手でクリア
twist-revealBody = お手本を見ると、このアレンジはもうクリアになりません。遊ぶことはできます。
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
square-about = マス1つが円盤1枚です。チェックはミスなしの印です。「+」の数字は、よぶんな手の数です。
square-cleanDisks = ミスも助けもなしの円盤：{ $all }枚中{ $clean }枚
square-cleanPairs = ミスも助けもなしのペア：{ $all }組中{ $clean }組

day-new = 未プレイ
day-begun = 途中
day-cleared = クリア
day-perfect = パーフェクト
day-late = あとからクリア
day-solutionSeen = お手本を見た

calendar-streak =
    { $current ->
        [0] 今は連続記録なし · ベストは{ $best }日
       *[other] { $current }日連続 · ベストは{ $best }日
    }
calendar-noStreak = 今日のパズルを解いて、連続記録を始めよう
calendar-earlier = 前の月
calendar-later = 次の月
calendar-day = { $date }、デイリー#{ $day }：{ $state }
calendar-puzzle = パズル
calendar-hints = ヒント
calendar-past = 連続記録がのびるのは、今日のパズルだけです。
calendar-noReview = 古いバージョンでクリアしたので、手順は保存されていません。

records-title = 記録
records-noScores = チャレンジの全6レベルをクリアすると、最初のスコアがのります。
records-stars = 星の最高記録
records-campaign = チャレンジのトップ5
records-shelf = パーフェクトの塔
records-standing =
    { $perfect ->
        [0] いちばん少ない手数で解いて、塔をマスターしよう
       *[other] { $towers }個中{ $perfect }個をマスターしました
    }
records-perfectTower = 円盤{ $disks }枚：パーフェクト、{ $time }
records-missingTower = 円盤{ $disks }枚：パーフェクトはまだ
records-rounds =
    { $rounds ->
        [0] クリアはまだ
       *[other] { $rounds }回プレイ
    }
records-bestMoves = 自己ベスト
records-reviewBest = ベストをふり返る
records-toShelve = 助けなしで、いちばん少ない手数で解くと、この塔をマスターできます。
records-elsewhere = { $time }でパーフェクトに解きました（{ $game }）。
records-others = ほかのパズル
records-dayTotal = やり直す前の分も合わせると、この日の結果は{ $time }、{ piece-hints }です。
records-history = プレイ履歴
records-noHistory = クリアしたプレイが、全部ここにならびます。
records-helped =
    { $help ->
        [solve] お手本あり
       *[hint] ヒントあり
    }
records-moves = { $moves }手（最少{ $minimum }手）
records-pace = 毎秒{ $pace }手
records-reviewOf = { $round }（{ $date }）のふり返り

chart-measure = グラフに出すもの
chart-trend =
    { $measure ->
       *[moves] { $rounds }回のプレイの手数です。最初は{ $first }、最新は{ $last }でした。
        [time] { $rounds }回のプレイのタイムです。最初は{ $first }、最新は{ $last }でした。
        [pace] { $rounds }回のプレイの毎秒の手数です。最初は{ $first }、最新は{ $last }でした。
    }

measure-moves = 手数
measure-time = タイム
measure-pace = 毎秒の手数
