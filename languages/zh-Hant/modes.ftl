piece-hints =
    { $hints ->
        [0] 沒用提示
       *[other] 用了{ $hints }次提示
    }

common-back = 返回
common-home = 首頁
common-close = 關閉
common-cancel = 取消
common-copied = 已複製
common-copyFailed = 無法複製
common-working = 處理中…
common-newer = 較新
common-older = 較舊
common-page = { $page } / { $pages }
common-stars = 3顆星中得到{ $stars }顆
common-disks = 圓盤
common-moreDisks = 多一個圓盤
common-fewerDisks = 少一個圓盤

join-sentences = { $first }{ $second }
join-items = { $first }、{ $second }
join-clauses = { $first }，{ $second }

time-seconds = { $seconds }秒
time-minutes = { $minutes }分鐘
time-hours = { $hours }小時{ $minutes }分

home-title = 河內塔
home-nextStep = 下一個：{ $step }
home-journeyAbout = 幾堂課，還有藏著訣竅的題目
home-journeyDone = 你全部完成了！
home-menu = 選單
players-change = 現在是{ $name }在玩。切換玩家
players-playing = 現在是{ $name }在玩。
players-unnamed = 玩家{ $number }
custom-title = 自訂
help-title = 怎麼玩
settings-title = 設定
home-offer = 學習玩法 · 1分鐘
home-play = 開始
home-resume = 繼續
home-action = { $action }：{ $mode }

rush-title = 衝刺
rush-unfinished = 有一局衝刺還沒玩完

journey-title = 學習之旅
journey-chapter =
    { $chapter ->
       *[method] 基本方法
        [road] 邁向八層塔
        [scattered] 七零八落
        [patterns] 排圖案
        [longWay] 繞遠路
        [neighbours] 鄰居
        [oneWay] 單行道
        [fourthPeg] 第四根柱子
        [twins] 雙胞胎
        [magnets] 磁鐵
        [recursion] 遞迴
    }
journey-help =
    { $help ->
        [guided] 跟著箭頭
        [watched] 教練陪你
       *[alone] 自己來
    }
journey-tower = { $disks }個圓盤
journey-towerStep = { journey-tower } · { journey-help }
journey-puzzleStep = { journey-chapter } { $number }
name-scattered =
    { $number ->
       *[1] 借過一下
        [2] 讓出一條路
        [4] 近在眼前
        [6] 贏在起跑點
    }
name-patterns =
    { $number ->
       *[1] 各就各位
        [2] 去了又回
        [3] 搬家
        [4] 照鏡子
    }
name-longWay =
    { $number ->
       *[1] 往旁邊一閃
        [2] 你先請
        [3] 勇往直前
        [4] 以退為進
        [5] 好險
        [6] 巨人的肩膀
        [7] 毫釐之差
        [8] 好心動
        [9] 穩住別慌
        [10] 沿路看風景
    }
name-twins =
    { $number ->
       *[1] 天生一對
        [2] 換位子
        [3] 大風吹
        [4] 禮讓
        [5] 原封不動
        [6] 斑馬
        [7] 白天和黑夜
        [8] 半路見
        [9] 一起去郊遊
        [10] 趁現在
        [11] 爬樓梯
        [12] 回頭來接你
    }
name-fourthPeg =
    { $number ->
       *[1] 一人一根
        [2] 停車位
        [3] 兩兩一組
        [4] 一半一半
        [5] 擠一擠
        [6] 先拿三個
        [7] 拉鍊
        [8] 早就停好了
        [9] 打成一片
        [10] 五指擊掌
    }
name-magnets =
    { $number ->
       *[1] 異極相吸
        [2] 偷跑
        [3] 墊腳石
        [4] 準備好了
        [5] 抓準時機
        [6] 一小步
        [7] 磁鐵塔
        [8] 讓一讓
        [9] 接力賽
        [10] 穩紮穩打
        [11] 快到了
        [12] 超級大磁鐵
    }
name-neighbours =
    { $number ->
       *[1] 就在隔壁
        [2] 來來回回
        [7] 環遊世界
    }
name-oneWay =
    { $number ->
       *[1] 出發囉
        [2] 搭兩站
        [5] 繞一整圈
    }
lesson-title =
    { $lesson ->
       *[1] 規則
        [2] 小塔
        [3] 節奏
        [4] 打亂的圓盤
        [5] 遞迴
    }

result-perfect = 完美！
result-perfectTower = { $disks }個圓盤，完美！
result-firstPerfect = 你精通{ $disks }層塔了！
result-solved = 解開了！
result-moves = 步數
result-minimum = 最少步數
result-time = 時間
result-again = 再玩一次
result-againShort = 再試一次
result-review = 回顧

free-title = 自由玩
free-soFar = 已走{ $moves }步
free-best = 你的最佳：{ $moves }步，{ $time }
free-noBest = 選擇要幾個圓盤
free-hintCost = 用了提示，這一局就不算紀錄。
free-helped =
    { $help ->
        [solve] 就是這樣解的。換你試試看！用了「示範」的這一局不算紀錄。
       *[hint] 做得好！不用提示解開，就能留下紀錄。
    }
free-firstPerfect =
    { $disks ->
        [8] 你精通8層塔了！最早的河內塔也是8個圓盤。
        [10] 你精通最高的塔了！
       *[other] 你精通這座塔了！到「紀錄」裡看看吧。
    }
free-firstBest = 這是你目前的最佳成績！
free-newBest = 破紀錄了！你原本的最佳成績是{ $moves }步，{ $time }。
free-standingBest = 你的最佳成績是{ $moves }步，{ $time }。
free-more = 試試{ $disks }個圓盤

speed-split = { $disk }號盤就位
speed-gap = { $gap }秒
speed-average = 最近{ $rounds }局平均
speed-best = 最佳{ $time }
speed-newBest = 破紀錄！

race-against = 和{ $name }比賽
race-againstFriend = 和朋友比賽

campaign-title = 闖關
campaign-startOver = 從頭開始
campaign-startOverTitle = 要從頭開始嗎？
campaign-startOverBody = 你會從第{ $level }關回到第1關，已經得到的{ $points }分也會歸零。
campaign-startOverFirst = 你會重新開始第1關。用過的提示不算，所以3顆星都有機會得到。
campaign-restart = 重玩這一關
campaign-level = 第{ $level }關
campaign-inProgress = 第{ $level }/{ $levels }關 · { $points }分
campaign-unplayed = 闖{ $levels }關，收集星星
campaign-topScore = 最高分：{ $score }
campaign-score = 分數
campaign-speedBonus = 速度加分 +{ $bonus }
campaign-starsOf = { $stars } / { $most }顆星
campaign-limit = { $moves }步內完成可得{ $stars }顆星
campaign-noLimit = 完成可得1顆星
campaign-hintTitle = 要用提示嗎？
campaign-hintCap = 用了提示以後，這一關最多只能得到{ $stars }顆星，再試一次也一樣。
campaign-hintYes = 看提示
campaign-won = 第{ $level }關完成！
campaign-played = 你走了{ $moves }步，花了{ $time }。
campaign-fewest = 沒有人能用更少的步數完成！
campaign-hintStays = 你用了提示，所以這一關最多是{ $stars }顆星。
campaign-nextStar =
    { $stars ->
        [3] 用{ $moves }步解開，就能得到3顆星。
       *[other] 在{ $moves }步內解開，就能得到{ $stars }顆星。
    }
campaign-starSum = { $stars }顆星 × { $starPoints }
campaign-bonus = 速度
campaign-levelScore = 這一關
campaign-total = 分數
campaign-nextLevel = 下一關

finale-title = 闖關成功！
finale-outOf = 滿分{ $points }分
finale-lastLevel = 第{ $level }關：{ $stars }顆星 × { $starPoints } + 速度加分{ $bonus }。
finale-levels = 各關成績
finale-level = 關卡
finale-stars = 星星
finale-moves = 步數
finale-time = 時間
finale-score = 分數
finale-missedTop = 玩得很好！再試一次，擠進前5名吧。

top-title = 前5名
top-stars = { $stars }顆星
top-noName = 沒有名字
top-yourName = 你的名字
top-saveName = 儲存
top-rename = 修改{ $points }分這筆成績的名字

top-nameLimit = 名字最多只能有{ $most }個字。
top-nameCut = 名字超出的部分不會儲存。

daily-title = 每日一題
daily-name = 每日一題#{ $day }
daily-archive = 月曆
daily-streakDays = 連續{ $days }天
daily-atRisk = 還剩{ $wait }可以保住連續{ $days }天的紀錄
daily-streak = 連續天數：{ $current } · 你的最佳：{ $best }
daily-atBest = 走{ $moves }步就能解開
daily-clearedIn = 用{ $moves }步解開
daily-clear = { $moves }步（最少{ $minimum }步）· { $time } · { piece-hints }
daily-next = { $wait }後有新題目
daily-nextAt = 下一題在{ $time }，還有{ $wait }
daily-nextTime = { $time }有新題目
daily-isOpen = 每日一題#{ $day }可以玩了
daily-practice = 練習
daily-finish = 完成每日一題#{ $day }，保住連續天數
daily-practise = 再玩一次
daily-share = 分享
daily-includesRestarts = 前幾次花的時間和用的提示也算在內。
daily-shared = 河內塔 · { $name }
daily-won = 每日一題#{ $day }解開了！
daily-notAClear = 你看過解答，所以這一題不算成績。
daily-wasPractice = 練習得不錯！成績以第一次為準：{ $result }。
daily-perfect = 完美！你用了最少步數，也沒用提示。
daily-onTime = 做得好！你{ piece-hints }。
daily-late = 做得好！你{ piece-hints }。只有今天的題目才能增加連續天數。
daily-revealTitle = 要看解答嗎？
daily-revealBody = 看了解答，這一題就再也不能算解開。連續天數也不會增加。
daily-reveal = 看解答

twist-name = 變化題#{ $day }
twist-named = 變化題#{ $day }：{ $kind }
twist-today = 今天的變化題：{ $kind }
twist-ofThatDay = 這天的變化題：{ $kind }
twist-won = 變化題#{ $day }解開了！
twist-solvedIn = 變化題用{ $moves }步解開
twist-revealBody = 看了解答，這道變化題就再也不能算解開。不過你還是可以玩。
twist-meetTwins = 認識雙胞胎
twist-meetMagnets = 認識磁鐵
twist-begin = 開始玩吧
twist-title = 變化題
twist-inCalendar = 變化題：{ $state }

square-disk = { $size }號盤
square-pair = 兩個{ $size }號盤
square-clean = { $name }：沒有失誤。
square-undo = { $name }：你用了「復原」。
square-hint = { $name }：你用了提示。
square-wasted = { $name }：多走了{ $moves }步。
square-firstTry = 一次就成功！
square-about = 每個方塊代表一個圓盤。打勾表示沒有失誤。加號後面的數字是多走的步數。
square-cleanDisks = 沒失誤也沒靠幫忙的圓盤：{ $clean } / { $all }
square-cleanPairs = 沒失誤也沒靠幫忙的雙胞胎：{ $clean } / { $all }對

day-new = 還沒玩
day-begun = 已開始
day-cleared = 已解開
day-perfect = 完美
day-late = 事後解開
day-solutionSeen = 看過解答

calendar-streak =
    { $current ->
        [0] 目前沒有連續天數 · 你的最佳：{ $best }天
       *[other] 連續{ $current }天 · 你的最佳：{ $best }天
    }
calendar-noStreak = 解開今天的題目，開始累積連續天數
calendar-earlier = 上個月
calendar-later = 下個月
calendar-day = { $date }，每日一題#{ $day }：{ $state }
calendar-puzzle = 題目
calendar-hints = 提示
calendar-past = 只有今天的題目才能增加連續天數。
calendar-noReview = 這一題是你在舊版本解開的，當時沒有存下每一步。

records-title = 紀錄
records-noScores = 完成「闖關」的全部六關，就能留下你的第一個分數。
records-stars = 最多星星
records-campaign = 闖關前5名
records-shelf = 你的完美之塔
records-standing =
    { $perfect ->
        [0] 用最少步數解開一座塔，就算精通它
       *[other] { $towers }座塔裡，你精通了{ $perfect }座
    }
records-perfectTower = { $disks }個圓盤：完美，花了{ $time }
records-missingTower = { $disks }個圓盤：還沒達到完美
records-rounds =
    { $rounds ->
        [0] 還沒解開
       *[other] { $rounds }局
    }
records-bestMoves = 你的最佳
records-reviewBest = 回顧最佳的一局
records-toShelve = 不靠幫忙，用最少步數解開，就能精通這座塔。
records-elsewhere = 你曾經完美解開它，花了{ $time }（{ $game }）。
records-others = 其他題目
records-dayTotal = 加上前幾次，這天的成績是{ $time }，{ piece-hints }。
records-history = 歷史紀錄
records-noHistory = 你完成的每一局都會出現在這裡。
records-helped =
    { $help ->
        [solve] 用了示範
       *[hint] 用了提示
    }
records-moves = { $moves }步（最少{ $minimum }步）
records-pace = 每秒{ $pace }步
records-reviewOf = 回顧{ $round }，{ $date }

chart-measure = 圖表顯示的內容
chart-trend =
    { $measure ->
       *[moves] 你這{ $rounds }局的步數。第一局是{ $first }，最近一局是{ $last }。
        [time] 你這{ $rounds }局的時間。第一局是{ $first }，最近一局是{ $last }。
        [pace] 你這{ $rounds }局的每秒步數。第一局是{ $first }，最近一局是{ $last }。
    }

measure-moves = 步數
measure-time = 時間
measure-pace = 每秒步數
