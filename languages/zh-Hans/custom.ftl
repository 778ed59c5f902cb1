custom-pegs = 柱子
custom-rules = 移动规则
custom-side = 编辑
custom-start = 初始
custom-goal = 目标
custom-dragHint = 圆盘可以随意拖到任何柱子上。
custom-anyPegHint = 把整座塔搭在任意一根标有目标的柱子上。
custom-minimum =
    { $moves ->
        [0] 一开局就已完成
       *[other] 最少{ $moves }步
    }
custom-play = 开始
custom-resume = 继续（已走{ $moves }步）
custom-disksDropped = 这套规则最多允许{ $most }个圆盘，所以去掉了最大的{ $disks }个。
custom-unfinished = 未完成
custom-resumeCode = 继续{ $code }
custom-copyCode = 复制代码
custom-copyLink = 复制链接
custom-codeField = 有谜题代码？

rules-classic = 经典
rules-cyclic = 循环
rules-adjacent = 相邻

rulesNote-classic = 可以移到任何柱子。
rulesNote-cyclic = 每次向右移一根柱子，从最后一根绕回第一根。
rulesNote-adjacent = 只能移到相邻的柱子。

preset-startTower = 整塔
preset-scatter = 打乱
preset-goalLastPeg = 最右柱
preset-goalAnyPeg = 任意柱

codeFault-noStart = 代码里要有初始局面，例如11111。
codeFault-noGoal = 短横线后面要写目标：一个局面，或“any”。
codeFault-tooLong = 代码最多{ $most }个字符。
codeFault-unknownOption = 没有“{ $option }”这个选项。可用的有4pegs、5pegs、cyclic和adjacent。
codeFault-conflictingOption = “{ $option }”与前面的选项冲突。
codeFault-notAPeg = 第{ $at }个字符“{ $character }”不是柱子的编号。请用1到{ $pegs }，或A到{ $lastLetter }。
codeFault-tooManyDisks = 共有{ $disks }个圆盘，这套规则最多允许{ $most }个。
codeFault-goalLength = 初始局面有{ $start }个圆盘，目标却有{ $goal }个。
codeFault-startsSolved = 这道题一开局就已完成。
