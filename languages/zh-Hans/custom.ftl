custom-pegs = 柱子
custom-rules = 规则
custom-side = 编辑
custom-start = 编辑开局
custom-editGoal = 编辑目标
custom-about = 自己出一道题
custom-goal = 目标
custom-dragHint = 圆盘可以随意拖到任何柱子上。
custom-swapHint = 点一个圆盘两下，它就和自己的双胞胎交换位置。
custom-turnHint = 点一叠圆盘两下，就能把它翻面。
custom-anyPegHint = 选一根标有目标的柱子，把整座塔搭在上面。
custom-minimum =
    { $moves ->
        [0] 已经是完成的样子了。移动一个圆盘吧。
       *[other] { $moves }步就能完成
    }
custom-noSolution = 无解
custom-noSolutionHint = 把一叠圆盘翻面，或移动一个圆盘。
custom-play = 开始
custom-resume = 继续（已走{ $moves }步）
custom-disksDropped = 这种规则最多能用{ $most }个圆盘，所以去掉了最大的{ $disks }个。
custom-pairsDropped = 双胞胎最多有{ $most }种大小，所以去掉了更大的圆盘。
custom-unfinished = 未完成的游戏
custom-resumeCode = 继续{ $code }
custom-copyCode = 复制代码
custom-copyLink = 复制链接
custom-codeField = 有谜题代码？

rules-classic = 经典
rules-cyclic = 单行道
rules-adjacent = 左邻右舍
rules-twins = 双胞胎
rules-magnets = 磁铁

rulesNote-classic = 圆盘可以移到任何一根柱子上。
rulesNote-cyclic = 圆盘每次向右移一格。过了最后一根柱子，就回到第一根。
rulesNote-adjacent = 圆盘只能移到紧挨着的柱子上。
rulesNote-twins = 每种大小都有两个圆盘。双胞胎圆盘可以叠在一起。
rulesNote-magnets = 圆盘每移一次就翻个面。正极只能贴着负极。

preset-startTower = 叠成塔
preset-scatter = 打乱
preset-goalLastPeg = 最右柱
preset-goalAnyPeg = 任意柱

codeFault-noStart = 这个代码没写圆盘开局时在哪里。试试11111这样的代码。
codeFault-noGoal = 还少一个目标。请在“-”后面输入一个局面，或者“any”。
codeFault-raceIncomplete = 这个比赛代码不完整。请朋友把完整的代码再发一次。
codeFault-raceNewer = 这场比赛来自较新版本的游戏。更新游戏后就能玩了。
codeFault-tooLong = 代码最多{ $most }个字符。
codeFault-unknownOption = 没有“{ $option }”这个选项。请用4pegs、5pegs、cyclic、adjacent、twins或magnets。
codeFault-conflictingOption = “{ $option }”不能和前面的选项一起用。请删掉其中一个。
codeFault-notAPeg = 第{ $at }个字符“{ $character }”不是柱子的编号。请用1到{ $pegs }，或A到{ $lastLetter }。
codeFault-tooManyDisks = 这个代码有{ $disks }个圆盘。这种规则最多能用{ $most }个。
codeFault-goalLength = 开局有{ $start }个圆盘，目标却有{ $goal }个。请改成一样多。
codeFault-startsSolved = 这道题一开始就完成了。请改一改开局或目标。
codeFault-noSolution = 这道题无解。磁铁还没到目标就会卡住。
codeFault-halfAPair = 双胞胎的每种大小要写两个数字。先写浅色圆盘的柱子，再写深色圆盘的柱子。
codeFault-misplacedSwap = 请删掉第{ $at }个字符“x”。“x”只能写在同一根柱子上的一对双胞胎后面。
codeFault-noStackNamed = “f”后面少了柱子。请写出哪些柱子上的圆盘是负极朝上。
codeFault-noStackThere = { $peg }号柱上没有圆盘可以翻面。请把它从“f”后面删掉。
codeFault-sidesInGoal = 请删掉目标里的“f”。磁铁最后哪面朝上都行。
codeFault-anyPegRefused = 双胞胎和磁铁的目标不能是“any”。请输入一个局面，或者不写目标。
