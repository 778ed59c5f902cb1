cap-enter = Enter
cap-space = 空格
cap-escape = Esc
cap-shift = Shift+{ $key }
cap-control = Ctrl+{ $key }
cap-command = Cmd+{ $key }

keys-title = 按键
keys-peg = 从那根柱子拿起圆盘，或把圆盘放上去
keys-cursor = 选一根柱子
keys-atCursor = 在选中的柱子上拿起或放下圆盘
keys-undo = 撤销
keys-redo = 重做
keys-hint = 提示
keys-solve = 开始或停止演示
keys-restart = 重新开始
keys-escape = 放回圆盘，或暂停
keys-readBoard = 朗读盘面
keys-listKeys = 查看按键列表

help-goal = 目标
help-goalBody = 把整座塔搬到右边的柱子上。途中可以把圆盘暂放在中间的柱子上。
help-fromHere = 从这里
help-toHere = 到这里

help-rules = 规则
help-rulesMoving = 每次只移柱子最上面的一个圆盘。把它放到空柱子上，或者更大的圆盘上。大圆盘不能放在小圆盘上。
help-rulesUndo = 放心，你不会输。点“撤销”就能退回一步，退多少次都行。撤销掉的那一步不算步数。

help-controls = 操作
help-controlsBody = 点一根柱子，拿起最上面的圆盘。再点你想放的那根柱子。也可以直接拖过去。有绿圈的地方都能放。

help-tips = 新手窍门
help-tipsStart = 先从{ $disks }个圆盘玩起。能用最少步数完成了，就再加一个。“学习之旅”会一点一点教你。
help-tipsRhythm = 先移最小的圆盘，再移别的圆盘，然后又移最小的。最小的圆盘总是朝同一个方向走。轮到别的圆盘时，只有一个能动。
help-tipsLost = 不知道怎么走了？找到还没到位的最大圆盘。把比它小的都移到同一根柱子上，给它让路。

help-bests = 个人最佳与计时
help-bestsBody = 自由模式会记住每道题你玩得最好的一局。步数越少越好。步数一样，就比谁更快。
help-bestsHelp = 用了“提示”或“演示”的一局不能创纪录，撤销了也不行。
help-bestsSpeed = 再玩同一道题，就能看到最大的几个圆盘何时到位，和你的最佳比一比。你还能看到最近5局和12局的平均成绩，只算没靠帮助的局。其中最快和最慢的不算。在成绩页按Enter，就能再玩一局。
help-clock = 第一次拿起圆盘，或者点“提示”或“演示”，就开始计时。暂停或离开时，计时会停下。“撤销”不会退回时间。

help-keeping = 离开与重新开始
help-keepingRounds = 你随时都可以离开。没玩完的每一局都会等你回来。
help-keepingRestart = 想重来，就点“暂停”，再点“重新开始”。改主意了，就再点“暂停”，回到刚才那局。它会一直保留到你完成新的一局。如果重新开始了两次，会保留步数多的那局。

help-scoring = 星星与得分
help-scoringStars = 闯关时，完成一关就能得一颗星。步数越少，星星越多。用了提示，最多能得{ $stars }颗星。点“再试一次”，新成绩就会换掉旧成绩。
help-scoringPoints = 每颗星都能得分。你还能得到速度奖励。它从{ $bonus }分开始，随着时间慢慢变少。闯关的满分是{ $most }分。
help-scoringTop = 闯过全部六关，就有机会进入本设备的前5名。
help-level = 关卡
help-disks = 圆盘
help-threeStars = 3星步数
help-twoStars = 2星步数
help-starPoints = 每颗星得分
help-bonusEnds = 奖励时限

help-daily = 每日一题
help-dailyOpens = 每天都有一道新题，里面是{ $disks }个打乱的圆盘。大家玩的都是同一道。新题会在你当地时间{ $time }出现。
help-dailyStreak = 第一次完成的成绩，就是你当天的成绩。可以用“提示”，但不能用“演示”。连续几天完成，就是连胜几天。每道题要在当天开始。开始以后，第二天完成也来得及。以前的题可以在日历里玩。

help-toys = 双胞胎与磁铁
help-toysTwins = 双胞胎圆盘成对出现：每种大小都有一个浅色的和一个深色的。深色的带金线。双胞胎可以叠在一起。目标是一幅图时，谁在上面也要和图里一样。
help-toysMagnets = 磁铁一面是红色的正极，一面是蓝色的负极。一拿起来，它就会翻面。正极只能贴着负极，所以圆盘有时要多走一步才能放下。到了目标，哪面朝上都可以。
help-toysWhere = 它们在“学习之旅”里各有一章。你也可以在“自定义”里自己出题。

help-minimum = 为什么要2ⁿ − 1步
help-minimumWhy = 其他圆盘都在备用柱上时，最大的圆盘才能移动。所以要先搬小塔，再移最大的圆盘，最后再搬一次小塔。
help-minimumDoubles = 每多一个圆盘，步数就翻一倍再加1：{ $minimums }。这些数都比2的某次方少1。
help-aside = 搬走小塔
help-across = 移大圆盘
help-onTop = 把小塔叠上去

help-history = 历史与传说
help-historyLucas = 1883年，数学家爱德华·卢卡斯开始出售这个玩具，当时有八个圆盘。他的署名是N. Claus de Siam。把这些字母换换顺序，就是Lucas d’Amiens（亚眠的卢卡斯）。今天，程序员用它学习递归。心理学家用它研究人怎样做计划。
help-historyTale = 这个玩具还带着一个故事。在贝拿勒斯的一座神庙里，僧侣们正在搬梵天塔的64个金圆盘。等他们搬完，世界就会结束。他们一共要走{ $moves }步。每秒走一步，大约要{ $billions }0亿年。
