piece-side =
    { $side ->
        [left] 左邊
        [middle] 中間
       *[right] 右邊
    }
piece-otherSide =
    { $otherSide ->
        [left] 左邊
        [middle] 中間
       *[right] 右邊
    }
piece-peg =
    { $side ->
        [left] 左邊的柱子
        [middle] 中間的柱子
        [right] 右邊的柱子
       *[numbered] { $peg }號柱
    }
piece-otherPeg =
    { $otherSide ->
        [left] 左邊的柱子
        [middle] 中間的柱子
        [right] 右邊的柱子
       *[numbered] { $otherPeg }號柱
    }
piece-place =
    { $side ->
        [left] 左邊
        [middle] 中間
        [right] 右邊
       *[numbered] { $peg }號柱
    }
piece-otherPlace =
    { $otherSide ->
        [left] 左邊
        [middle] 中間
        [right] 右邊
       *[numbered] { $otherPeg }號柱
    }
piece-goal =
    { $goals ->
        [1] { piece-peg }
        [2] { piece-peg }或{ piece-otherPeg }
       *[other] 任何一根標有「目標」的柱子
    }
piece-stack =
    { $count ->
        [0] 沒有圓盤
        [1] { $disks }號盤
       *[other] 由上到下是{ $disks }號盤
    }
# The joiners keep a range such as 1～3 on one line.
piece-to = { "\u2060" }～{ "\u2060" }

disk-light = 淺色{ $size }
disk-dark = 深色{ $size }
disk-plusUp = 正極朝上的{ $size }
disk-minusUp = 負極朝上的{ $size }

board-name = 盤面
board-goal = 目標
board-goalEitherUp = 目標：哪面朝上都可以
board-goalLabel = { $peg } · 目標
board-peg = { piece-peg }：{ piece-stack }
board-goalPeg = { piece-peg }，也是目標：{ piece-stack }
board-readPeg = { piece-peg }：{ piece-stack }。

puzzle-disks = { $disks }個圓盤
puzzle-pegs = { $pegs }根柱子
puzzle-cyclic = 單行道
puzzle-adjacent = 鄰居
puzzle-twins = 雙胞胎
puzzle-magnets = 磁鐵
puzzle-custom = 自訂

illegal-emptyPeg = { piece-peg }上沒有圓盤。
illegal-tooBig = { $disk }號盤太大了，不能放在{ $onto }號盤上。
illegal-notNext = 請跟著箭頭走。圓盤從{ piece-place }只能移到{ piece-otherPlace }。
illegal-notNeighbour = 圓盤只能移到隔壁的柱子。
illegal-twoPlus = 兩個正極會互相推開。換一根柱子試試。
illegal-twoMinus = 兩個負極會互相推開。換一根柱子試試。
illegal-samePeg = 圓盤的起點和終點是同一根柱子。
illegal-noSuchPeg = 柱子只有{ $pegs }根。

play-moves = 步數
play-movesOfFewest = 步數 / 最少
play-ofMinimum = 步。最少步數：
play-time = 時間
play-tools = 工具
play-undo = 復原
play-redo = 重做
play-hint = 提示
play-solve = 示範
play-stop = 停止
play-step = 走一步
play-stepMove = 下一步
play-stepCall = 下個呼叫
play-speed = 示範速度
play-speedName =
    { $speed ->
        [0] 很慢
        [1] 慢
        [2] 適中
        [3] 快
       *[4] 最快
    }
play-pause = 暫停
play-why = 為什麼？
play-whyNext = 然後呢？
play-whyDone = 我懂了
play-stepLimit = 這一局滿了：移動、復原和提示一共有{ $most }次。請重新開始再玩。
play-wrongPeg = 塔疊得很好！現在把它移到{ piece-goal }。
play-wrongOrder = 只差一點！兩個{ $size }號盤要交換位置。
play-canBringBack = 已重新開始。按「暫停」可以找回上一局。
play-broughtBack = 上一局回來了。

task-tower = 把所有圓盤移到{ piece-goal }。
task-pattern = 把圓盤排得和目標圖一樣。
task-classic = 大圓盤不能放在小圓盤上。
task-cyclic = 跟著箭頭走。到了最後一根柱子，就繞回第一根。
task-adjacent = 圓盤只能移到隔壁的柱子。
task-twins = 一樣大的雙胞胎可以疊在一起。
task-magnets = 圓盤每走一步就會翻面。正極只能碰負極。

hint-clears = { $larger }號盤要去{ piece-otherPlace }。先把{ $disk }號盤移到{ piece-place }。
hint-belongs = 把{ $disk }號盤移到{ piece-place }。那裡就是它的位置。
hint-onItsWay = 把{ $disk }號盤移到{ piece-place }。它之後要去{ piece-otherPlace }。
hint-walks = 要讓路給{ $larger }號盤。把{ $disk }號盤一根一根地移到{ piece-place }。
hint-firstStep = 它的第一步是走到{ piece-place }。
hint-aim = 先把{ $places }。這樣{ $larger }號盤就能去{ piece-otherPlace }。
hint-place = { $disks }號盤放到{ piece-place }
hint-diskRange = { $first }{ piece-to }{ $last }
hint-reason =
    { $smaller ->
        [1] { $disk }號盤要去{ piece-side }。為了讓路，1號盤得想辦法到{ piece-otherSide }。
       *[other] { $disk }號盤要去{ piece-side }。為了讓路，1{ piece-to }{ $smaller }號盤都得想辦法到{ piece-otherSide }。
    }
hint-free = { $disk }號盤現在可以動了。把它放到{ piece-place }。
hint-move = 把{ $disk }號盤移到{ piece-place }。
hint-makesRoom = 要讓路給{ $larger }號盤。把{ $disk }號盤移到{ piece-place }。

arrival-onTheWay =
    { $top ->
        [plusUp] 我們要讓{ $size }號盤到{ piece-place }，而且正極朝上。
        [minusUp] 我們要讓{ $size }號盤到{ piece-place }，而且負極朝上。
        [light] 我們要讓兩個{ $size }號盤到{ piece-place }，而且淺色盤在上。
       *[dark] 我們要讓兩個{ $size }號盤到{ piece-place }，而且深色盤在上。
    }
arrival-moves = 走{ $moves }步就能到。
arrival-atTheGoal =
    { $top ->
        [plusUp] { $size }號盤最後要正極朝上，和它下面的圓盤一樣。
        [minusUp] { $size }號盤最後要負極朝上，和它下面的圓盤一樣。
        [light] 兩個{ $size }號盤最後要淺色盤在上。
       *[dark] 兩個{ $size }號盤最後要深色盤在上。
    }

heard-pickedUp = 已拿起{ $disk }號盤。
heard-putBack = 已放回{ $disk }號盤。
heard-moved = { $disk }號盤移到{ piece-place }。
heard-undone = 已復原。{ $disk }號盤移到{ piece-place }。
heard-redone = 已重做。{ $disk }號盤移到{ piece-place }。
heard-hint = 提示。從{ piece-peg }開始。{ $hint }
heard-title = { $title }。
heard-keys = 用鍵盤時，按方向鍵選柱子。按Enter鍵拿起或放下圓盤。
heard-restarted = 已重新開始。
heard-solving = 正在示範。
heard-stopped = 走了{ $moves }步後停止。
heard-held = 你正拿著{ $disk }號盤。
heard-progress = 你走了{ $moves }步。
heard-minimum = 這一題走{ $moves }步就能解開。
heard-goalTower = 目標是{ piece-goal }。
heard-goalPattern = 目標：{ $pegs }

pause-title = 已暫停
pause-resume = 繼續
pause-restart = 重新開始
pause-bringBack = 回到上一局（{ $puzzle }，{ $moves }步）
pause-bringBackResult = 回到第{ $level }關的成績
pause-bringBackLevel = 回到上一局（第{ $level }關，{ $moves }步）
