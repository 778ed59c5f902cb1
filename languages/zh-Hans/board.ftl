piece-side =
    { $side ->
        [left] 左柱
        [middle] 中柱
       *[right] 右柱
    }
piece-otherSide =
    { $otherSide ->
        [left] 左柱
        [middle] 中柱
       *[right] 右柱
    }
piece-peg =
    { $side ->
        [left] 左柱
        [middle] 中柱
        [right] 右柱
       *[numbered] { $peg }号柱
    }
piece-otherPeg =
    { $otherSide ->
        [left] 左柱
        [middle] 中柱
        [right] 右柱
       *[numbered] { $otherPeg }号柱
    }
piece-goal =
    { $goals ->
        [1] { piece-peg }
        [2] { piece-peg }或{ piece-otherPeg }
       *[other] 任意一根标有目标的柱子
    }
piece-stack =
    { $count ->
        [0] 没有圆盘
        [1] { $disks }号盘
       *[other] 从上到下是{ $disks }号盘
    }

disk-light = 浅色{ $size }
disk-dark = 深色{ $size }
disk-plusUp = 正极朝上的{ $size }
disk-minusUp = 负极朝上的{ $size }

board-name = 盘面
board-goal = 目标
board-goalEitherUp = 目标：哪面朝上都行
board-goalLabel = { $peg } · 目标
board-peg = { piece-peg }：{ piece-stack }
board-goalPeg = { piece-peg }，目标柱：{ piece-stack }
board-readPeg = { piece-peg }：{ piece-stack }。

puzzle-disks = { $disks }个圆盘
puzzle-pegs = { $pegs }根柱子
puzzle-cyclic = 单行道
puzzle-adjacent = 左邻右舍
puzzle-twins = 双胞胎
puzzle-magnets = 磁铁
puzzle-custom = 自定义

illegal-emptyPeg = { piece-peg }上没有圆盘。
illegal-tooBig = { $disk }号盘太大了，不能放在{ $onto }号盘上。
illegal-notNext = 跟着箭头走。{ piece-peg }的圆盘只能移到{ piece-otherPeg }。
illegal-notNeighbour = 圆盘只能移到紧挨着的柱子上。
illegal-twoPlus = 两个正极会互相推开。换根柱子试试。
illegal-twoMinus = 两个负极会互相推开。换根柱子试试。
illegal-samePeg = 圆盘拿起来，又放回了同一根柱子。
illegal-noSuchPeg = 一共只有{ $pegs }根柱子。

play-moves = 步数
play-movesOfFewest = 步数 / 最少
play-ofMinimum = 步。最少步数：
play-time = 用时
play-tools = 工具
play-undo = 撤销
play-redo = 重做
play-hint = 提示
play-solve = 演示
play-stop = 停止
play-step = 走一步
play-stepMove = 下一步
play-stepCall = 下次调用
play-speed = 演示速度
play-speedName =
    { $speed ->
        [0] 很慢
        [1] 慢
        [2] 中等
        [3] 快
       *[4] 最快
    }
play-pause = 暂停
play-why = 为什么？
play-whyNext = 然后呢？
play-whyDone = 明白了
play-stepLimit = 这一局满了：移动、撤销和提示一共有{ $most }次。点“重新开始”再玩吧。
play-wrongPeg = 塔搭得真好！现在把它搬到{ piece-goal }。
play-wrongOrder = 就差一点！两个{ $size }号盘要互换位置。
play-canBringBack = 已重新开始。刚才那局还在暂停菜单里等着你。
play-broughtBack = 刚才那局回来了。

task-tower = 把所有圆盘都移到{ piece-goal }。
task-pattern = 照着目标图，把圆盘摆好。
task-classic = 大圆盘不能放在小圆盘上。
task-cyclic = 跟着箭头走。过了最后一根柱子，就回到第一根。
task-adjacent = 圆盘只能移到紧挨着的柱子上。
task-twins = 双胞胎圆盘可以叠在一起。
task-magnets = 圆盘每移一次就翻个面。正极只能贴着负极。

hint-clears = { $larger }号盘要去{ piece-otherPeg }。先把{ $disk }号盘移到{ piece-peg }。
hint-belongs = 把{ $disk }号盘移到{ piece-peg }，它就到位了。
hint-onItsWay = 把{ $disk }号盘移到{ piece-peg }。它要从那里去{ piece-otherPeg }。
hint-walks = 要给{ $larger }号盘让路。把{ $disk }号盘一格一格移到{ piece-peg }。
hint-firstStep = 它的第一步是走到{ piece-peg }。
hint-aim = 先把{ $places }。这样{ $larger }号盘就能去{ piece-otherPeg }了。
hint-place = { $disks }号盘放到{ piece-peg }
hint-diskRange = { $first }{ "\u2060" }～{ "\u2060" }{ $last }
hint-reason =
    { $smaller ->
        [1] { $disk }号盘要去{ piece-side }。为了让路，1号盘得想办法到{ piece-otherSide }。
       *[other] { $disk }号盘要去{ piece-side }。为了让路，1{ "\u2060" }～{ "\u2060" }{ $smaller }号盘都得想办法到{ piece-otherSide }。
    }
hint-free = { $disk }号盘现在能动了。把它放到{ piece-peg }。
hint-move = 把{ $disk }号盘移到{ piece-peg }。
hint-makesRoom = 要给{ $larger }号盘让路。把{ $disk }号盘移到{ piece-peg }。

arrival-onTheWay =
    { $top ->
        [plusUp] 计划是让{ $size }号盘到{ piece-peg }，而且正极朝上。
        [minusUp] 计划是让{ $size }号盘到{ piece-peg }，而且负极朝上。
        [light] 计划是让这对{ $size }号盘到{ piece-peg }，而且浅色盘在上。
       *[dark] 计划是让这对{ $size }号盘到{ piece-peg }，而且深色盘在上。
    }
arrival-moves = 它走{ $moves }步就能到。
arrival-atTheGoal =
    { $top ->
        [plusUp] { $size }号盘最后要正极朝上，和它下面的圆盘一样。
        [minusUp] { $size }号盘最后要负极朝上，和它下面的圆盘一样。
        [light] 这对{ $size }号盘最后要浅色盘在上。
       *[dark] 这对{ $size }号盘最后要深色盘在上。
    }

heard-pickedUp = 已拿起{ $disk }号盘。
heard-putBack = 已放回{ $disk }号盘。
heard-moved = { $disk }号盘移到{ piece-peg }。
heard-undone = 已撤销。{ $disk }号盘移到{ piece-peg }。
heard-redone = 已重做。{ $disk }号盘移到{ piece-peg }。
heard-hint = 提示。从{ piece-peg }拿圆盘。{ $hint }
heard-title = { $title }。
heard-keys = 用键盘时，按方向键选柱子。按回车键拿起或放下圆盘。
heard-restarted = 已重新开始。
heard-solving = 正在演示。
heard-stopped = 走了{ $moves }步，已停止。
heard-held = 你正拿着{ $disk }号盘。
heard-progress = 你已经走了{ $moves }步。
heard-minimum = 这道题{ $moves }步就能完成。
heard-goalTower = 目标是{ piece-goal }。
heard-goalPattern = 目标：{ $pegs }

pause-title = 已暂停
pause-resume = 继续
pause-restart = 重新开始
pause-bringBack = 回到刚才那局（{ $puzzle }，{ $moves }步）
pause-bringBackResult = 回到第{ $level }关的成绩
pause-bringBackLevel = 回到刚才那局（第{ $level }关，{ $moves }步）
