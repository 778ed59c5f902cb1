cap-enter = Enter
cap-space = 空格
cap-escape = Esc
cap-shift = Shift+{ $key }
cap-control = Ctrl+{ $key }
cap-command = Cmd+{ $key }

keys-title = 按键
keys-peg = 在对应的柱子上拿起或放下
keys-cursor = 移动光标
keys-atCursor = 在光标处拿起或放下
keys-undo = 撤销
keys-redo = 重做
keys-hint = 提示
keys-solve = 开始或停止演示
keys-restart = 重新开始
keys-escape = 放回圆盘，或暂停
keys-readBoard = 朗读盘面
keys-listKeys = 查看按键列表

help-goal = 目标
help-goalBody = 把整座塔搬到右柱上。中柱只是临时放圆盘的地方。
help-fromHere = 从这里
help-toHere = 到这里

help-rules = 规则
help-rulesMoving = 每次只能移动一根柱子最上面的那个圆盘。它可以放在空柱子上或更大的圆盘上，不能压在更小的圆盘上。
help-rulesUndo = 放心，你不会输。点“撤销”就能退回一步，这一步不计入步数，想撤销几次都行。

help-controls = 操作
help-controlsBody = 点一根柱子，拿起最上面的圆盘，再点你想放的柱子。也可以直接拖动。能放的柱子会显示绿圈。

help-tips = 新手窍门
help-tipsStart = 先从{ $disks }个圆盘玩起，每拿到一次“完美”就加一个。“学习之旅”会带你一步步进阶。
help-tipsRhythm = 从一座完整的塔开始时，每隔一步就移一次最小的圆盘，始终朝同一个方向绕圈。其余各步不动它，每次都只有一种走法。
help-tipsLost = 没头绪了？找出还没到位的最大圆盘，把比它小的都集中到它用不着的那根柱子上。

help-bests = 个人最佳与计时
help-bestsBody = 在自由模式中，每道题都有个人最佳：步数越少越好，步数相同再比用时。
help-bestsHelp = 用过“提示”或“演示”的一局不计入个人最佳，撤销了也一样。
help-bestsSpeed = 同一道题从第二局起，结果里会显示分段用时：最大的几个圆盘何时到位，并与个人最佳对比。玩得多了，还会显示最近5局和12局的平均用时（只算不靠帮助的局，去掉最快和最慢的一局）。从第二局起，在结果页按Enter就能再玩一局。
help-clock = 第一次拿起圆盘、使用“提示”或“演示”时开始计时，暂停或离开盘面时停止。“撤销”不会退回时间。

help-keeping = 离开与重新开始
help-keepingRounds = 随时都可以离开。开始过的每一局都会等你回来。
help-keepingRestart = “重新开始”在暂停界面上，点了就生效，不会再确认。如果反悔了，再次暂停就能恢复上一局，但要赶在新的一局完成之前。重新开始两次，会留下步数较多的那一局。

help-scoring = 星星与得分
help-scoringStars = 闯关时，步数越少，星星越多，只要过关就有1颗星。用了提示，这一关最多得{ $stars }颗星。在一关的结果页点“重玩”，会放弃这次成绩，再试一次。
help-scoringPoints = 每关的得分是星星的分数加上速度奖励，奖励从{ $bonus }分起随时间减少。满分是{ $most }分。
help-scoringTop = 闯过全部六关，你的总分和名字就有机会登上本设备的前5名。
help-level = 关卡
help-disks = 圆盘
help-threeStars = 3星步数
help-twoStars = 2星步数
help-starPoints = 每星得分
help-bonusEnds = 奖励时限

help-daily = 每日一题
help-dailyOpens = { $disks }个打乱的圆盘，所有人的题目都一样。每天在你当地时间{ $time }开放新的一期。
help-dailyStreak = 不管用没用提示，第一次完成的成绩就是当天的成绩。用了“演示”就等于放弃这份成绩。想保持连胜，每道题都要在当天打开，并在下一期结束前完成。往期题目都在日历里。

help-toys = 双胞胎与磁铁
help-toysTwins = 双胞胎圆盘成对出现：每种大小都有一个浅色的和一个深色的。深色的带金线。双胞胎可以叠在一起。目标是一幅图时，谁在上面也要和图里一样。
help-toysMagnets = 磁铁一面是红色的正极，一面是蓝色的负极。一拿起来，它就会翻面。正极只能贴着负极，所以圆盘有时要多走一步才能放下。到了目标，哪面朝上都可以。
help-toysWhere = 它们在“学习之旅”里各有一章。你也可以在“自定义”里自己出题。

help-minimum = 为什么最少是2ⁿ − 1步
help-minimumWhy = 只有其他圆盘都在备用柱上时，最大的圆盘才能移过去。所以上面的小塔要搬两次，中间再加一步。
help-minimumDoubles = 每多一个圆盘，步数就翻倍再加一：{ $minimums }。每个数都比2的某次方少1。
help-aside = 让开
help-across = 移过去
help-onTop = 叠上去

help-history = 历史与传说
help-historyLucas = 1883年，数学家爱德华·卢卡斯把它做成八个圆盘的玩具出售，署名N. Claus de Siam，这是把Lucas d’Amiens（亚眠的卢卡斯）的字母重新排列得来的。如今，人们用它讲解递归，心理学家也用它研究规划能力。
help-historyTale = 玩具还附带一个故事：在贝拿勒斯的一座神庙里，僧侣们在搬动梵天塔的64个黄金圆盘，搬完之时，世界就会终结。就算每秒一步，走完这{ $moves }步也要大约{ $billions }0亿年。
