journey-detail = 从两个圆盘到五根柱子
journey-count = { $done }/{ $steps }
journey-aside = 支线
journey-practice = 更多练习
journey-curious = 延伸探索
journey-next = 下一站
journey-begun = 已开始
journey-done = 已完成
journey-starred = 已得星
journey-about =
    { $chapter ->
       *[method] 四节小课
        [road] 帮助越来越少
        [scattered] 先管最大的圆盘
        [patterns] 照着图来摆
        [longWay] 移一次，还是两次？
        [neighbours] 一根一根地挪
        [oneWay] 不走回头路
        [fourthPeg] 塔该从哪里分开
        [twins] 一浅一深，成双成对
        [magnets] 正极要贴着负极
        [recursion] 五行代码就够了
    }
journey-idea =
    { $chapter ->
       *[method] 要搬一座塔，先把上面的小塔挪开，最大的圆盘就能移过去了。
        [road] 1号盘每隔一步移一次，始终朝同一个方向绕圈。照这样走下去，什么塔都能搬好。
        [scattered] 找出还没到位的最大圆盘。比它小的都得先到备用柱上集合。
        [patterns] 从最大的圆盘开始，照着图来摆。它到位以后，就不用再管它了。
        [longWay] 最大的圆盘可以在备用柱上停一下。虽然多走一步，有时却能省下好多步。
        [neighbours] 圆盘只能移到相邻的柱子，所以都得经过中柱。
        [oneWay] 圆盘只能向右移，到了最右边再绕回最左边。往前搬一格和搬两格，做法可不一样。
        [fourthPeg] 把上面几个圆盘暂放到一根备用柱上，再用另外三根柱子搬剩下的。诀窍在于暂放几个。
        [twins] 双胞胎圆盘可以叠在一起。两个都直接移到另一根柱子，上下就会对调。
        [magnets] 圆盘每移一次就翻个面。正极只能贴着负极，所以放下时朝向要对。
        [recursion] 搬一座塔，就是把小一层的塔搬两次。
    }

journey-puzzle = 第{ $number }题
journey-hintCost = 不得星
journey-takenBack = 这一步已退回。
journey-startOver = 从头学这一课
journey-round = 轮到1号盘了。它绕着圈走，从{ piece-side }到{ piece-otherSide }。
journey-other = 这次不动1号盘，只有一种走法。
journey-watched = 失误会自动退回。
journey-firstMilestone = 先让{ $next }号盘到位。
journey-milestone = { $home }号盘到位了，接下来是{ $next }号盘。

journey-passed = 做得好
journey-star = 步数最少，零提示、零撤销、零失误。
journey-noStar =
    { $flaw ->
       *[moves] 未得星：步数还可以更少。
        [correction] 未得星：有失误被退回了。
        [help] 未得星：你用了提示。
        [undo] 未得星：你用了“撤销”。
        [earlierTask] 未得星：前面的任务用过提示或撤销，或有过失误。
    }
journey-firstMistake = 首次失误：第{ $number }步
journey-trick = 窍门
journey-nudge = 给下一次的小线索
journey-showTrick = 看看窍门
journey-watch = 走给我看
journey-keyPosition = 第{ $number }步之后
journey-onTo = 下一站：{ $step }
journey-toMap = 返回学习之旅

lesson-ask =
    { $lesson ->
       *[1]
            { $task ->
               *[1] 把两个圆盘都移到右柱。点一根柱子拿起圆盘，再点另一根放下。
                [2] 现在有三个。先把上面两个放到中柱，3号盘就能移过去了。
            }
        [2]
            { $task ->
               *[1] 把1～3号盘看成一组，整组搬到中柱。
                [2] 路让开了，移动4号盘吧。
                [3] 再搬一次这一组，叠到4号盘上。
                [4] 搬一组、移大盘、再搬一组，一步也别浪费。先把1号盘移到中柱。
            }
        [3]
            { $task ->
               *[1] 1号盘每隔一步移一次，始终朝同一个方向绕圈。
                [2] 圆盘个数是偶数时，它就朝反方向绕圈。
                [3] 五个圆盘，你自己来。是奇数还是偶数？
            }
        [4]
            { $task ->
               *[1] 节奏在这里不管用了。从最大的圆盘起，逐个推理。
                [2] 轮到你了。5号盘要去哪儿？那4号盘又该去哪儿？
            }
        [5]
            { $task ->
               *[1] 点“调用”或“移动”逐步执行，看看函数怎样调用自己。
                [2] 你来当计算机。按最新一次调用的要求走一步。
            }
    }
lesson-learnt =
    { $lesson ->
       *[1]
            { $task ->
               *[1] 一次移一个，大的不能压小的。规则就这么简单。
                [2] 其他圆盘都让开了，最大的才能移过去。
            }
        [2]
            { $task ->
               *[1] 三个圆盘一组，不管搬到哪儿都是7步。
                [2] 4号盘从头到尾只需要走这一步。
                [3] 搬一组、移大盘、再搬一组：7 + 1 + 7 = 15。每多一个圆盘，步数就翻倍再加一。
                [4] 搬任何一座塔，都是把小一层的塔搬两次。
            }
        [3]
            { $task ->
               *[1] 圆盘个数是奇数时，1号盘第一步去右柱。
                [2] 偶数先去中柱，奇数先去右柱。
                [3] 按这个节奏，不管是8个还是64个圆盘，都能一步不多地搬完。
            }
        [4]
            { $task ->
               *[1] 最大的要去哪儿？其余的到备用柱集合。就这样重复下去。
                [2] 这个办法什么局面都能用：每日一题能用，走乱了也能用。
            }
        [5]
            { $task ->
               *[1] 每次调用都把更小的塔交给下一次调用，直到没有圆盘可搬。
                [2] 五行代码就能搬好任何一座塔。这就是递归。
            }
    }
lesson-detail = 第{ $lesson }课 · { $task }/{ $tasks }
lesson-callStack = 调用栈
lesson-call = move({ $disks }, { piece-side }, { piece-otherSide }, { $spare })
lesson-spare = { piece-side }
lesson-newestCall = { lesson-call }：{ $doing }。
lesson-done = 第{ $lesson }课完成
lesson-continue = 继续

statement-enter = 开始
statement-return = 没有圆盘可搬
statement-clear = 正在让路
statement-carry = 移动{ $disks }号盘
statement-follow = 正在叠回去
