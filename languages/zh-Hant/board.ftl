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
puzzle-cyclic = 循环
puzzle-adjacent = 相邻
puzzle-twins = 双胞胎
puzzle-magnets = 磁铁
puzzle-custom = 自定义

illegal-emptyPeg = { piece-peg }上没有圆盘。
illegal-tooBig = { $disk }号盘太大了，不能放在{ $onto }号盘上。
illegal-notNext = 圆盘只能朝一个方向绕圈：从{ piece-peg }只能移到{ piece-otherPeg }。
illegal-notNeighbour = 圆盘只能移到相邻的柱子上。
illegal-twoPlus = 两个正极会互相推开。换根柱子试试。
illegal-twoMinus = 两个负极会互相推开。换根柱子试试。
illegal-samePeg = 起点和终点是同一根柱子。
illegal-noSuchPeg = 一共只有{ $pegs }根柱子。

play-moves = 步数
play-ofMinimum = 步，最少步数为
play-time = 用时
play-tools = 工具
play-undo = 撤销
play-redo = 重做
play-hint = 提示
play-solve = 演示
play-stop = 停止
play-step = 单步
play-stepMove = 移动
play-stepCall = 调用
play-speed = 演示速度
play-speedName =
    { $speed ->
        [0] 慢
        [1] 适中
        [2] 较快
        [3] 快
       *[4] 最快
    }
play-pause = 暂停
play-why = 为什么？
play-whyNext = 然后呢？
play-whyDone = 明白了
play-stepLimit = 每局最多记录{ $most }次操作，这一局已经满了。
play-wrongPeg = 塔搭好了，不过要搭在{ piece-goal }上才行。
play-wrongOrder = 就差一点！两个{ $size }号盘要互换位置。
play-canBringBack = 已重新开始。暂停后可以恢复上一局。
play-broughtBack = 已恢复上一局。

task-tower = 把所有圆盘移到{ piece-goal }上。
task-pattern = 把圆盘摆成目标的样子。
task-cyclic = 圆盘只能朝一个方向绕圈。
task-adjacent = 每次只能移到相邻的柱子。
task-twins = 双胞胎圆盘可以叠在一起。
task-magnets = 圆盘每移一次就翻个面。正极只能贴着负极。

hint-clears = 把{ $disk }号盘移到{ piece-peg }，好让{ $larger }号盘去{ piece-otherPeg }。
hint-belongs = 把{ $disk }号盘移到{ piece-peg }，它就到位了。
hint-onItsWay = 先把{ $disk }号盘移到{ piece-peg }，之后它再去{ piece-otherPeg }。
hint-prepares = 把{ $disk }号盘移到{ piece-peg }。计划：{ $places }，然后{ $larger }号盘去{ piece-otherPeg }。
hint-aim = 先把{ $places }，再把{ $larger }号盘移到{ piece-otherPeg }。
hint-place = { $disks }号盘放到{ piece-peg }
hint-diskRange = { $first }{ "\u2060" }～{ "\u2060" }{ $last }
hint-reason =
    { $smaller ->
        [1] { $disk }号盘要去{ piece-side }，所以1号盘先到{ piece-otherSide }等着。
       *[other] { $disk }号盘要去{ piece-side }，所以1{ "\u2060" }～{ "\u2060" }{ $smaller }号盘先到{ piece-otherSide }集合。
    }
hint-free = { $disk }号盘可以直接移到{ piece-peg }，就走这一步。
hint-move = 把{ $disk }号盘移到{ piece-peg }。
hint-makesRoom = 把{ $disk }号盘移到{ piece-peg }，给{ $larger }号盘腾地方。

arrival-onTheWay =
    { $top ->
        [plusUp] { $size }号盘到{ piece-peg }时，要正极朝上。
        [minusUp] { $size }号盘到{ piece-peg }时，要负极朝上。
        [light] 这对{ $size }号盘到{ piece-peg }时，要浅色在上。
       *[dark] 这对{ $size }号盘到{ piece-peg }时，要深色在上。
    }
arrival-moves = 它走{ $moves }步就能到。
arrival-atTheGoal =
    { $top ->
        [plusUp] { $size }号盘最后要正极朝上，和它下面的圆盘一样。
        [minusUp] { $size }号盘最后要负极朝上，和它下面的圆盘一样。
        [light] 这对{ $size }号盘最后要浅色在上。
       *[dark] 这对{ $size }号盘最后要深色在上。
    }

heard-pickedUp = 已拿起{ $disk }号盘。
heard-putBack = 已放回{ $disk }号盘。
heard-moved = { $disk }号盘移到{ piece-peg }。
heard-undone = 已撤销。{ $disk }号盘移到{ piece-peg }。
heard-redone = 已重做。{ $disk }号盘移到{ piece-peg }。
heard-hint = 提示，从{ piece-peg }拿起：{ $hint }
heard-restarted = 已重新开始。
heard-solving = 正在演示。
heard-stopped = 走了{ $moves }步，已停止。
heard-held = 你正拿着{ $disk }号盘。
heard-progress = 已走{ $moves }步，最少步数为{ $minimum }。
heard-goalTower = 目标是{ piece-goal }。
heard-goalPattern = 目标：{ $pegs }

pause-title = 已暂停
pause-resume = 继续
pause-restart = 重新开始
pause-bringBack = 恢复“{ $puzzle }”（已{ "\u2060" }走{ "\u2060" }{ $moves }{ "\u2060" }步）
pause-bringBackResult = 恢复第{ $level }关的成绩
pause-bringBackLevel = 恢复第{ $level }关（已走{ $moves }步）
