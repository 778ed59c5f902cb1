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
home-journeyDone = 全部完成
home-menu = 菜单
players-change = { $name }正在玩。切换玩家
players-playing = { $name }正在玩。
players-unnamed = 玩家{ $number }
custom-title = 自定义
help-title = 玩法
settings-title = 设置
home-offer = 新手？一分钟学会
home-declineOffer = 不用了，谢谢
home-play = 开始
home-resume = 继续
home-action = { $action }：{ $mode }

rush-title = 冲刺
rush-length = { $minutes }分钟
rush-yourBest = 最佳{ $best }题
rush-unfinished = 本轮待继续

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
        [guided] 引导
        [watched] 陪练
       *[alone] 独立
    }
journey-tower = { $disks }层塔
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
       *[1] 旋转木马
        [2] 坐两站
        [5] 绕一整圈
    }
lesson-title =
    { $lesson ->
       *[1] 规则
        [2] 整组搬
        [3] 节奏
        [4] 从大到小
        [5] 递归
    }

result-perfect = 完美
result-perfectTower =
    { $disks ->
        [3] 完美三层塔
        [4] 完美四层塔
        [5] 完美五层塔
        [6] 完美六层塔
        [7] 完美七层塔
        [8] 完美八层塔
        [9] 完美九层塔
        [10] 完美十层塔
       *[other] 完美
    }
result-firstPerfect = 你的第一座完美{ $disks }层塔，已摆上陈列架。
result-solved = 完成
result-moves = 步数
result-minimum = 最少步数
result-time = 用时
result-again = 再玩一局
result-againShort = 重玩
result-review = 复盘

free-title = 自由模式
free-soFar = 已走{ $moves }步
free-best = 个人最佳：{ $moves }步，{ $time }
free-noBest = 不计分，慢慢来
free-hintCost = 不计最佳
free-helped =
    { $help ->
        [solve] 你用了“演示”，这一局不计入个人最佳。
       *[hint] 你用了提示，这一局不计入个人最佳。
    }
free-firstPerfect =
    { $disks ->
        [3] 首次达成！它已摆上“记录”里的陈列架。
        [8] 首次达成！1883年的那款玩具正是这座塔。
        [10] 首次达成！没有比这更高的塔了。
       *[other] 首次达成！它已摆上你的陈列架。
    }
free-firstBest = 创下了个人最佳。
free-newBest = 刷新个人最佳！之前是{ $moves }步，{ $time }。
free-standingBest = 你的个人最佳是{ $moves }步，{ $time }。
free-more = 试试{ $disks }个圆盘

speed-split = { $disk }号盘到位
speed-gap = { $gap }秒
speed-average = { $rounds }局平均
speed-best = 最佳{ $time }
speed-newBest = 刷新最佳

race-against = 正在和{ $name }比赛
race-againstFriend = 正在和朋友比赛

campaign-title = 闯关
campaign-startOver = 从头开始
campaign-startOverTitle = 要从头开始吗？
campaign-startOverBody = 你将从第{ $level }关回到第1关，并放弃已得的{ $points }分。
campaign-startOverFirst = 你将重玩第1关，不算用过提示，可以拿到全部3颗星。
campaign-restart = 重新开始本关
campaign-level = 第{ $level }关
campaign-inProgress = 第{ $level }/{ $levels }关 · { $points }分
campaign-unplayed = { $levels }关计分挑战
campaign-topScore = 最高分：{ $score }
campaign-score = 得分
campaign-speedBonus = 速度+{ $bonus }
campaign-starsOf = { $stars }颗星，共{ $most }颗
campaign-limit = { $moves }步内得{ $stars }星
campaign-noLimit = 过关即得1星
campaign-hintCap = 最多{ $stars }星
campaign-won = 第{ $level }关完成
campaign-played = 共{ $moves }步，用时{ $time }。
campaign-fewest = 这就是最少步数。
campaign-fewestWithHint = 这就是最少步数。不用提示就能得3颗星。
campaign-hintStays = 点“重玩”后，用过的提示仍然算数。
campaign-againCost = 放弃本次成绩
campaign-nextStar = 再少走{ $moves }步，在{ $needed }步内完成，就能多得一颗星。
campaign-nextStarWithoutHint = 不用提示，再少走{ $moves }步，在{ $needed }步内完成，就能多得一颗星。
campaign-starSum = { $stars }星 × { $starPoints }
campaign-bonus = 速度
campaign-levelScore = 本关
campaign-total = 总分
campaign-nextLevel = 下一关

finale-title = 全部通关
finale-outOf = （满分{ $points }分）
finale-lastLevel = 第{ $level }关：{ $stars }星 × { $starPoints } + 速度奖励{ $bonus }。
finale-levels = 各关成绩
finale-level = 关卡
finale-stars = 星星
finale-moves = 步数
finale-time = 用时
finale-score = 得分
finale-missedTop = 这次还差一点，没能进入前5名。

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
daily-atRisk = { $days }天连胜将在{ $wait }后中断
daily-streak = 连胜{ $current }天 · 最长{ $best }天
daily-atBest = 最少{ $moves }步
daily-clearedIn = { $moves }步完成
daily-clear = { $moves }/{ $minimum }步 · { $time } · { piece-hints }
daily-next = { $wait }后更新
daily-nextAt = { $wait }后（{ $time }）更新
daily-nextTime = 下一期{ $time }开放
daily-isOpen = 每日一题#{ $day }已开放
daily-practice = 练习
daily-finish = 完成每日一题#{ $day }，还来得及
daily-practise = 练习
daily-share = 分享
daily-includesRestarts = 用时和提示次数包含重新开始之前的尝试。
daily-shared = 汉诺塔 · { $name }
daily-won = 每日一题#{ $day }完成
daily-notAClear = 已经看过演示，所以这次不算完成。
daily-wasPractice = 这一局是练习。当天的成绩不变：{ $result }。
daily-perfect = 完美：步数最少，也没有用提示。
daily-onTime = { piece-usedHints }。
daily-late = { piece-usedHints }。往期题目不计入连胜。
daily-revealTitle = 要看演示吗？
daily-revealBody = 这一期会被永久标为“已看演示”，之后不能再算作完成，也不计入连胜。
daily-reveal = 看演示

twist-name = 花样题#{ $day }
twist-named = 花样题#{ $day }：{ $kind }
twist-today = 今日花样题：{ $kind }
twist-ofThatDay = 当天花样题：{ $kind }
twist-won = 花样题#{ $day }完成！
twist-solvedIn = 花样题{ $moves }步完成
twist-revealBody = 这道花样题会被永久标为“已看演示”。你还可以再玩，但不计成绩。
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
square-about = 每个方块表示你是怎样把那个圆盘移到位的。
square-cleanDisks = 没失误也没靠帮助的圆盘：{ $all }个中有{ $clean }个
square-cleanPairs = 没失误也没靠帮助的双胞胎：{ $all }对中有{ $clean }对

day-new = 未开始
day-begun = 已开始
day-cleared = 已完成
day-perfect = 完美
day-late = 补做
day-solutionSeen = 已看演示

calendar-streak =
    { $current ->
        [0] 暂无连胜 · 最长{ $best }天
       *[other] 已连胜{ $current }天 · 最长{ $best }天
    }
calendar-noStreak = 完成今天的题目，开启连胜
calendar-earlier = 上个月
calendar-later = 下个月
calendar-day = { $date }，每日一题#{ $day }：{ $state }
calendar-puzzle = 谜题
calendar-hints = 提示
calendar-past = 往期题目不计入连胜。
calendar-noReview = 旧版游戏没有保留这一局的走法。

records-title = 记录
records-noScores = 闯过全部六关，就有机会进入前5名。
records-stars = 最佳星数
records-campaign = 闯关前5名
records-shelf = 塔的陈列架
records-standing =
    { $perfect ->
        [0] 达成完美的塔会摆上陈列架
       *[other] 共{ $towers }座塔，{ $perfect }座已达完美
    }
records-perfectTower = { $disks }个圆盘：完美，用时{ $time }
records-missingTower = { $disks }个圆盘：未达完美
records-rounds =
    { $rounds ->
        [0] 还没完成过
       *[other] { $rounds }局
    }
records-bestMoves = 个人最佳
records-reviewBest = 复盘最佳一局
records-toShelve = 不靠帮助，用最少步数搭好它，就能摆上陈列架。
records-fromCampaign = 在闯关中达成完美，用时{ $time }。
records-fromJourney = 在学习之旅中达成完美，用时{ $time }。
records-others = 其他谜题
records-dayTotal = 算上重新开始之前的尝试，当天的成绩是用时{ $time }，{ piece-usedHints }。
records-history = 历史
records-noHistory = 你完成的每一局都会显示在这里。
records-helped =
    { $help ->
        [solve] 用了演示
       *[hint] 用了提示
    }
records-moves = { $moves }/{ $minimum }步
records-pace = 每秒{ $pace }步
records-reviewOf = 复盘：{ $round }，{ $date }

chart-measure = 指标
chart-trend =
    { $measure ->
       *[moves] { $rounds }局的步数变化：最初为{ $first }，最近为{ $last }。
        [time] { $rounds }局的用时变化：最初为{ $first }，最近为{ $last }。
        [pace] { $rounds }局的每秒步数变化：最初为{ $first }，最近为{ $last }。
    }

measure-moves = 步数
measure-time = 用时
measure-pace = 每秒步数
