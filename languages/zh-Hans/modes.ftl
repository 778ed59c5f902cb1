piece-hints =
    { $hints ->
        [0] 未用提示
       *[other] 提示{ $hints }次
    }
piece-usedHints =
    { $hints ->
        [0] 没有用提示
       *[other] 用了{ $hints }次提示
    }

common-back = 返回
common-home = 主页
common-close = 关闭
common-cancel = 取消
common-copied = 已复制
common-copyFailed = 复制失败
common-working = 处理中…
common-newer = 较新
common-older = 较早
common-page = { $page }/{ $pages }
common-stars = { $stars }颗星，共3颗
common-disks = 圆盘
common-moreDisks = 增加一个圆盘
common-fewerDisks = 减少一个圆盘

join-sentences = { $first }{ $second }
join-items = { $first }、{ $second }
join-clauses = { $first }，{ $second }

time-seconds = { $seconds }秒
time-minutes = { $minutes }分钟
time-hours = { $hours }小时{ $minutes }分钟

home-title = 汉诺塔
home-nextStep = 下一站：{ $step }
home-journeyAbout = 小课堂，还有藏着窍门的谜题
home-journeyDone = 你全部完成啦！
home-menu = 菜单
players-change = { $name }正在玩。切换玩家
players-playing = { $name }正在玩。
players-unnamed = 玩家{ $number }
custom-title = 自定义
help-title = 玩法
settings-title = 设置
home-offer = 学着玩 · 1分钟
home-play = 开始
home-resume = 继续
home-action = { $action }：{ $mode }

rush-title = 冲刺
rush-unfinished = 还有一局冲刺等着你

journey-title = 学习之旅
journey-chapter =
    { $chapter ->
       *[method] 基本方法
        [road] 迈向八层塔
        [scattered] 散落的圆盘
        [patterns] 摆图案
        [longWay] 绕道而行
        [neighbours] 左邻右舍
        [oneWay] 单行道
        [fourthPeg] 第四根柱子
        [twins] 双胞胎
        [magnets] 磁铁
        [recursion] 递归
    }
journey-help =
    { $help ->
        [guided] 跟着箭头
        [watched] 教练陪你
       *[alone] 自己来
    }
journey-tower = { $disks }个圆盘
journey-towerStep = { journey-tower } · { journey-help }
journey-puzzleStep = { journey-chapter } { $number }
name-scattered =
    { $number ->
       *[1] 让一让
        [2] 借过一下
        [4] 近在眼前
        [6] 抢先一步
    }
name-patterns =
    { $number ->
       *[1] 散开啦
        [2] 去去就回
        [3] 搬新家
        [4] 照镜子
    }
name-longWay =
    { $number ->
       *[1] 闪一边
        [2] 你先请
        [3] 一直走
        [4] 退一步
        [5] 难分高下
        [6] 巨人的背
        [7] 险胜
        [8] 小诱惑
        [9] 稳住别慌
        [10] 看看风景
    }
name-twins =
    { $number ->
       *[1] 天生一对
        [2] 换一换
        [3] 抢椅子
        [4] 懂礼貌
        [5] 原封不动
        [6] 斑马
        [7] 白天黑夜
        [8] 半路见
        [9] 一日游
        [10] 趁现在
        [11] 爬楼梯
        [12] 回来接你
    }
name-fourthPeg =
    { $number ->
       *[1] 一人一根
        [2] 停车位
        [3] 两个两个来
        [4] 一半一半
        [5] 腾个地方
        [6] 先拿三个
        [7] 拉拉链
        [8] 早就停好啦
        [9] 大杂烩
        [10] 击个掌
    }
name-magnets =
    { $number ->
       *[1] 正负相吸
        [2] 抢跑
        [3] 垫脚石
        [4] 准备好了
        [5] 正是时候
        [6] 一小步
        [7] 磁铁塔
        [8] 别挡道
        [9] 接力赛
        [10] 稳扎稳打
        [11] 就快到了
        [12] 磁铁大王
    }
name-neighbours =
    { $number ->
       *[1] 串个门
        [2] 来来回回
        [7] 环游世界
    }
name-oneWay =
    { $number ->
       *[1] 出发啦
        [2] 坐两站
        [5] 绕一整圈
    }
lesson-title =
    { $lesson ->
       *[1] 规则
        [2] 小塔
        [3] 节奏
        [4] 打乱的圆盘
        [5] 递归
    }

result-perfect = 完美！
result-perfectTower = { $disks }个圆盘，完美！
result-firstPerfect = 你掌握了{ $disks }层塔！
result-solved = 完成啦！
result-moves = 步数
result-minimum = 最少步数
result-time = 用时
result-again = 再玩一局
result-againShort = 再试一次
result-review = 复盘

free-title = 自由模式
free-soFar = 已走{ $moves }步
free-best = 你的最佳：{ $moves }步，{ $time }
free-noBest = 选一选用几个圆盘
free-hintCost = 用了提示，这局就不能创纪录。
free-helped =
    { $help ->
        [solve] 就是这样走的。现在你来试试！用了“演示”的一局不能创纪录。
       *[hint] 真棒！想创纪录，就试试不用提示完成。
    }
free-firstPerfect =
    { $disks ->
        [8] 你掌握了8层塔！最早的汉诺塔也是8层。
        [10] 你掌握了最高的塔！
       *[other] 你掌握了这座塔！去“记录”里看看它吧。
    }
free-firstBest = 这是你目前最好的成绩！
free-newBest = 新纪录！你原来的最佳是{ $moves }步，用时{ $time }。
free-standingBest = 你的最佳是{ $moves }步，用时{ $time }。
free-more = 试试{ $disks }个圆盘

speed-split = { $disk }号盘到位
speed-gap = { $gap }秒
speed-average = 最近{ $rounds }局平均
speed-best = 最佳{ $time }
speed-newBest = 新纪录！

race-against = 正在和{ $name }比赛
race-againstFriend = 正在和朋友比赛

campaign-title = 闯关
campaign-startOver = 从头开始
campaign-startOverTitle = 要从头开始吗？
campaign-startOverBody = 你会从第{ $level }关回到第1关，现在的{ $points }分也会清零。
campaign-startOverFirst = 你会重新开始第1关。用过的提示不再算，所以3颗星都有机会拿到。
campaign-restart = 重新开始本关
campaign-level = 第{ $level }关
campaign-inProgress = 第{ $level }/{ $levels }关 · { $points }分
campaign-unplayed = 闯{ $levels }关，赢星星
campaign-topScore = 最高分：{ $score }
campaign-score = 得分
campaign-speedBonus = 速度奖励 +{ $bonus }
campaign-starsOf = { $stars }颗星，共{ $most }颗
campaign-limit = { $moves }步内完成得{ $stars }颗星
campaign-noLimit = 完成就得1颗星
campaign-hintTitle = 要用提示吗？
campaign-hintCap = 用了提示，这一关最多能得{ $stars }颗星，再试一次也一样。
campaign-hintYes = 看提示
campaign-won = 第{ $level }关完成！
campaign-played = 你走了{ $moves }步，用时{ $time }。
campaign-fewest = 谁也不能用更少的步数完成！
campaign-hintStays = 你用了提示，所以这一关最多能得{ $stars }颗星。
campaign-nextStar =
    { $stars ->
        [3] 用{ $moves }步完成，就能得3颗星。
       *[other] 在{ $moves }步内完成，就能得{ $stars }颗星。
    }
campaign-starSum = { $stars }星 × { $starPoints }
campaign-bonus = 速度
campaign-levelScore = 本关
campaign-total = 得分
campaign-nextLevel = 下一关

finale-title = 闯关成功！
finale-outOf = （满分{ $points }分）
finale-lastLevel = 第{ $level }关：{ $stars }星 × { $starPoints } + 速度奖励{ $bonus }。
finale-levels = 各关成绩
finale-level = 关卡
finale-stars = 星星
finale-moves = 步数
finale-time = 用时
finale-score = 得分
finale-missedTop = 玩得不错！再试一次，争取进入前5名。

top-title = 前5名
top-stars = { $stars }颗星
top-noName = 未留名
top-yourName = 你的名字
top-saveName = 保存
top-rename = 修改{ $points }分这条成绩的名字

top-nameLimit = 名字最多{ $most }个字符。
top-nameCut = 多出的部分不会保存。

daily-title = 每日一题
daily-name = 每日一题#{ $day }
daily-archive = 日历
daily-streakDays = 连胜{ $days }天
daily-atRisk = 还剩{ $wait }来保住{ $days }天连胜
daily-streak = 连胜{ $current }天 · 你的最佳：{ $best }天
daily-atBest = { $moves }步就能完成
daily-clearedIn = 用{ $moves }步完成了
daily-clear = { $moves }步（最少{ $minimum }步） · { $time } · { piece-hints }
daily-next = { $wait }后有新题
daily-nextAt = 下一题在{ $wait }后（{ $time }）
daily-nextTime = { $time }有新题
daily-isOpen = 每日一题#{ $day }可以玩了
daily-practice = 练习
daily-finish = 完成每日一题#{ $day }，保住连胜
daily-practise = 再玩一局
daily-share = 分享
daily-includesRestarts = 前几次尝试的用时和提示也会算上。
daily-shared = 汉诺塔 · { $name }
daily-won = 每日一题#{ $day }完成！
daily-notAClear = 你看过演示，所以这道题不算成绩。
daily-wasPractice = 练得不错！成绩还是按第一次的算：{ $result }。
daily-perfect = 完美！你的步数最少，也没有用提示。
daily-onTime = 真棒！你{ piece-usedHints }。
daily-late = 真棒！你{ piece-usedHints }。只有今天的题才算进连胜。
daily-revealTitle = 要看演示吗？
daily-revealBody = 看了演示，这道每日一题就再也不能算完成。它也不会算进连胜。
daily-reveal = 看演示

twist-name = 花样题#{ $day }
twist-named = 花样题#{ $day }：{ $kind }
twist-today = 今日花样题：{ $kind }
twist-ofThatDay = 当天花样题：{ $kind }
twist-won = 花样题#{ $day }完成！
twist-solvedIn = 花样题{ $moves }步完成
twist-revealBody = 看了演示，这道花样题就再也不能算完成。不过你还是可以玩。
twist-meetTwins = 认识双胞胎
twist-meetMagnets = 认识磁铁
twist-begin = 开始吧
twist-title = 花样题
twist-inCalendar = 花样题：{ $state }

square-disk = { $size }号盘
square-pair = 两个{ $size }号盘
square-clean = { $name }：没有失误。
square-undo = { $name }：你用了“撤销”。
square-hint = { $name }：你用了提示。
square-wasted = { $name }：多走了{ $moves }步。
square-firstTry = 一次成功！
square-about = 一个方块就是一个圆盘。打勾表示没有失误。加号后的数字是多走的步数。
square-cleanDisks = 没失误也没靠帮助的圆盘：{ $all }个中有{ $clean }个
square-cleanPairs = 没失误也没靠帮助的双胞胎：{ $all }对中有{ $clean }对

day-new = 未开始
day-begun = 已开始
day-cleared = 已完成
day-perfect = 完美
day-late = 后来完成
day-solutionSeen = 已看演示

calendar-streak =
    { $current ->
        [0] 现在没有连胜 · 你的最佳：{ $best }天
       *[other] 连胜{ $current }天 · 你的最佳：{ $best }天
    }
calendar-noStreak = 完成今天的题，开始连胜吧
calendar-earlier = 上个月
calendar-later = 下个月
calendar-day = { $date }，每日一题#{ $day }：{ $state }
calendar-puzzle = 谜题
calendar-hints = 提示
calendar-past = 只有今天的题才算进连胜。
calendar-noReview = 这道题是你在旧版本里完成的，那时还不会保存走法。

records-title = 记录
records-noScores = 闯过全部六关，就能留下你的第一个分数。
records-stars = 最佳星数
records-campaign = 闯关前5名
records-shelf = 你的完美之塔
records-standing =
    { $perfect ->
        [0] 用最少步数完成一座塔，就算掌握了它
       *[other] 共{ $towers }座，你掌握了{ $perfect }座
    }
records-perfectTower = { $disks }个圆盘：完美，用时{ $time }
records-missingTower = { $disks }个圆盘：还没拿到完美
records-rounds =
    { $rounds ->
        [0] 还没完成过
       *[other] { $rounds }局
    }
records-bestMoves = 个人最佳
records-reviewBest = 复盘最佳一局
records-toShelve = 不靠帮助，用最少步数完成，就能掌握这座塔。
records-elsewhere = 你完美地完成过它，用时{ $time }（{ $game }）。
records-others = 其他谜题
records-dayTotal = 算上前几次尝试，当天的成绩是用时{ $time }，{ piece-usedHints }。
records-history = 历史
records-noHistory = 你完成的每一局都会出现在这里。
records-helped =
    { $help ->
        [solve] 用了演示
       *[hint] 用了提示
    }
records-moves = { $moves }步（最少{ $minimum }步）
records-pace = 每秒{ $pace }步
records-reviewOf = 复盘：{ $round }，{ $date }

chart-measure = 图表显示什么
chart-trend =
    { $measure ->
       *[moves] 你这{ $rounds }局的步数。第一局是{ $first }，最近一局是{ $last }。
        [time] 你这{ $rounds }局的用时。第一局是{ $first }，最近一局是{ $last }。
        [pace] 你这{ $rounds }局的每秒步数。第一局是{ $first }，最近一局是{ $last }。
    }

measure-moves = 步数
measure-time = 用时
measure-pace = 每秒步数
