journey-detail = 小课堂，还有藏着窍门的谜题
journey-count = { $done }/{ $steps }
journey-aside = 更高的塔
journey-practice = 更多练习
journey-curious = 延伸探索
journey-next = 下一站
journey-begun = 已开始
journey-done = 已完成
journey-starred = 已得星
journey-about =
    { $chapter ->
       *[method] 四节小课
        [road] 一直练到八个圆盘
        [scattered] 从最大的圆盘想起
        [patterns] 照着图来摆
        [longWay] 多走一步，也许能省好几步
        [neighbours] 一次只走一格
        [oneWay] 跟着箭头走
        [fourthPeg] 用好多出来的柱子
        [twins] 一浅一深，成双成对
        [magnets] 正极要贴着负极
        [recursion] 看看电脑怎么解
    }
journey-idea =
    { $chapter ->
       *[method] 要搬一座塔，先把小圆盘都移开。再移最大的圆盘。
        [road] 先移1号盘，再移别的圆盘，然后又移1号盘。1号盘总是朝同一个方向走。
        [scattered] 找到还没到位的最大圆盘。把小圆盘移开，给它让路。
        [patterns] 照着目标图来摆。先让最大的圆盘到位，再摆第二大的。
        [longWay] 有时，最大的圆盘要先在别的柱子上停一下。多走这一步，能省好多步。
        [neighbours] 圆盘只能移到紧挨着的柱子上。它不能跳过中柱。
        [oneWay] 跟着箭头走。过了最后一根柱子，就回到第一根。
        [fourthPeg] 把上面的圆盘暂放到一根备用柱上。再用别的柱子搬剩下的。该暂放几个呢？
        [twins] 双胞胎圆盘可以叠在一起。两个都直接移到另一根柱子，上下就会对调。
        [magnets] 圆盘每移一次就翻个面。正极只能贴着负极，所以先看看放下时哪面朝下。
        [recursion] 要搬一座塔，就把小一点的塔搬两次。
    }

journey-puzzle = 第{ $number }题
journey-hintCost = 不用提示完成一次，才能得到星星。
journey-takenBack = 教练撤销了刚才那一步。
journey-startOver = 从头学这一课
journey-round = 现在把最小的圆盘从{ piece-side }移到{ piece-otherSide }。
journey-other = 现在换一个圆盘来移。只有一个能动。
journey-watched = 要是多走了一步，教练会帮你退回去。
journey-firstMilestone = 先把{ $next }号盘移到目标上。
journey-milestone = { $home }号盘到位了！下一个是{ $next }号盘。

journey-passed = 你做到了！
journey-star = 你得到星星了！没有失误，也没靠帮助。
journey-noStar =
    { $flaw ->
       *[moves] 用{ $moves }步完成，就能得到星星。
        [correction] 一次也不失误，就能得到星星。
        [help] 不用提示完成，就能得到星星。
        [undo] 不用“撤销”完成，就能得到星星。
        [earlierTask] 每个部分都不失误，也不用提示和“撤销”，就能得到星星。
    }
journey-firstMistake = 看看第{ $number }步
journey-trick = 窍门
journey-nudge = 给下一次的小线索
journey-showTrick = 看看窍门
journey-watch = 走给我看
journey-keyPosition = 第{ $number }步之后
journey-onTo = 下一站：{ $step }
journey-toMap = 返回学习之旅
welcome-title = 学着玩
welcome-next = 去玩第1关

lesson-ask =
    { $lesson ->
       *[1]
            { $task ->
               *[1] 把两个圆盘都移到右边的柱子上。先点小圆盘，再点中间的柱子。
                [2] 现在试试三个圆盘。先把上面两个移到中柱。这样3号盘就能去右柱了。
            }
        [2]
            { $task ->
               *[1] 上面三个圆盘是一座小塔。一次移一个，把小塔搬到中柱。
                [2] 现在4号盘的路通了。把它移到右柱。
                [3] 再搬一次小塔。这次把它搭在4号盘上。
                [4] 现在自己把这三件事做一遍。先把1号盘移到中柱。
            }
        [3]
            { $task ->
               *[1] 先移1号盘，再移别的圆盘，然后又移1号盘。1号盘要跟着箭头走。
                [2] 有4个圆盘时，箭头就反过来了。先把最小的移到中柱。
                [3] 现在不看箭头，试试5个圆盘。5是单数还是双数？最小的该先去哪儿？
            }
        [4]
            { $task ->
               *[1] 圆盘被打乱了。最大的圆盘要去哪儿？照着计划把它移过去。
                [2] 轮到你了！5号盘已经到位。4号盘要去哪儿？
            }
        [5]
            { $task ->
               *[1] 给会编程的你：这个函数会调用自己。一步一步运行，看看它怎么做。
                [2] 现在你来当电脑。最新的调用让你怎么走，你就怎么走。
            }
    }
lesson-sizeRule = 大圆盘不能放在小圆盘上。接着走，把两个都移到右边的柱子上。
lesson-learnt =
    { $lesson ->
       *[1]
            { $task ->
               *[1] 一次只移一个圆盘。大圆盘不能放在小圆盘上。规则就这么多！
                [2] 别的圆盘都让开了，最大的圆盘才能移动。
            }
        [2]
            { $task ->
               *[1] 3层塔不管搬到哪根柱子，都是7步。
                [2] 最大的圆盘只要移一次。
                [3] 你先搬小塔，再移大圆盘，又搬了一次小塔。一共是7 + 1 + 7 = 15步。
                [4] 每座塔都是这样搬的。先搬小塔，再移大圆盘，最后再搬一次小塔。
            }
        [3]
            { $task ->
               *[1] 圆盘的个数是单数，就先把最小的移到右柱。
                [2] 圆盘的个数是双数，就先把最小的移到中柱。
                [3] 照这个节奏走，多高的塔都能用最少步数完成。
            }
        [4]
            { $task ->
               *[1] 找到还没到位的最大圆盘。把小圆盘移开，给它让路。然后照这样接着做。
                [2] 不管圆盘多乱，这个办法都管用。去“每日一题”里试试吧！
            }
        [5]
            { $task ->
               *[1] 每次调用都让下一次调用去搬更小的塔。没有圆盘了，就停下来。
                [2] 这五行程序能搬好任何一座塔。函数调用自己，就叫递归。
            }
    }
lesson-detail = 第{ $lesson }课 · 第{ $task }/{ $tasks }部分
lesson-callStack = 调用栈
lesson-call = move({ $disks }, { piece-side }, { piece-otherSide }, { $spare })
lesson-spare = { piece-side }
lesson-newestCall = { lesson-call }：{ $doing }。
lesson-done = 第{ $lesson }课学完啦！
lesson-continue = 继续

statement-enter = 开始
statement-return = 没有圆盘可搬
statement-clear = 正在让路
statement-carry = 移动{ $disks }号盘
statement-follow = 正在往上搭
