custom-pegs = 柱子
custom-rules = 规则
custom-side = 编辑
custom-start = 初始
custom-goal = 目标
custom-dragHint = 圆盘可以随意拖到任何柱子上。
custom-swapHint = 点一个圆盘两下，它就和自己的双胞胎交换位置。
custom-turnHint = 点一叠圆盘两下，就能把它翻面。
custom-anyPegHint = 把整座塔搭在任意一根标有目标的柱子上。
custom-minimum =
    { $moves ->
        [0] 一开局就已完成
       *[other] 最少{ $moves }步
    }
custom-noSolution = 无解
custom-noSolutionHint = 把一叠圆盘翻面，或移动一个圆盘。
custom-play = 开始
custom-resume = 继续（已走{ $moves }步）
custom-disksDropped = 这套规则最多允许{ $most }个圆盘，所以去掉了最大的{ $disks }个。
custom-pairsDropped = 双胞胎最多有{ $most }种大小，所以去掉了更大的圆盘。
custom-unfinished = 未完成
custom-resumeCode = 继续{ $code }
custom-copyCode = 复制代码
custom-copyLink = 复制链接
custom-codeField = 有谜题代码？

rules-classic = 经典
rules-cyclic = 循环
rules-adjacent = 相邻
rules-twins = 双胞胎
rules-magnets = 磁铁

rulesNote-classic = 可以移到任何柱子。
rulesNote-cyclic = 每次向右移一根柱子，从最后一根绕回第一根。
rulesNote-adjacent = 只能移到相邻的柱子。
rulesNote-twins = 每种大小的圆盘有两个。双胞胎可以叠在一起。
rulesNote-magnets = 圆盘每移一次就翻个面。正极只能贴着负极。

preset-startTower = 整塔
preset-scatter = 打乱
preset-goalLastPeg = 最右柱
preset-goalAnyPeg = 任意柱

codeFault-noStart = 代码里要有初始局面，例如11111。
codeFault-noGoal = 短横线后面要写目标：一个局面，或“any”。
codeFault-raceIncomplete = 这个比赛代码不完整。请朋友把完整的代码再发一次。
codeFault-raceNewer = 这场比赛来自较新版本的游戏。更新游戏后就能玩了。
codeFault-tooLong = 代码最多{ $most }个字符。
codeFault-unknownOption = 没有“{ $option }”这个选项。可用的有4pegs、5pegs、cyclic、adjacent、twins和magnets。
codeFault-conflictingOption = “{ $option }”与前面的选项冲突。
codeFault-notAPeg = 第{ $at }个字符“{ $character }”不是柱子的编号。请用1到{ $pegs }，或A到{ $lastLetter }。
codeFault-tooManyDisks = 共有{ $disks }个圆盘，这套规则最多允许{ $most }个。
codeFault-goalLength = 初始局面有{ $start }个圆盘，目标却有{ $goal }个。
codeFault-startsSolved = 这道题一开局就已完成。
codeFault-noSolution = 这道题无解。磁铁还没到目标就会卡住。
codeFault-halfAPair = 双胞胎的每种大小要写两个数字：先写浅色圆盘的柱子，再写深色圆盘的柱子。
codeFault-misplacedSwap = 第{ $at }个字符“x”只能跟在同一根柱子上的一对双胞胎后面。
codeFault-noStackNamed = “f”后面要写出哪些柱子上的圆盘是负极朝上。
codeFault-noStackThere = “f”后面写了{ $peg }号柱，可它上面没有圆盘可以翻面。
codeFault-sidesInGoal = 磁铁的目标只写位置。请去掉目标里的“f”。
codeFault-anyPegRefused = 双胞胎和磁铁不能用“any”作目标。请写一个局面，或者不写目标。
