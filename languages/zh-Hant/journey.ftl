journey-detail = 幾堂課，還有藏著訣竅的題目
journey-count = { $done } / { $steps }
journey-aside = 更高的塔
journey-practice = 更多練習
journey-curious = 給好奇的你
journey-next = 下一個
journey-begun = 已開始
journey-done = 已完成
journey-starred = 已得到星星
journey-about =
    { $chapter ->
       *[method] 四堂簡短的課
        [road] 一路練到八個圓盤
        [scattered] 從最大的圓盤想起
        [patterns] 照著圖排
        [longWay] 多走一步，可能省下好幾步
        [neighbours] 一次只走一根柱子
        [oneWay] 跟著箭頭走
        [fourthPeg] 善用多出來的柱子
        [twins] 一淺一深，成雙成對
        [magnets] 正極要碰負極
        [recursion] 電腦是怎麼解的
    }
journey-idea =
    { $chapter ->
       *[method] 要移動一座塔，先把比較小的圓盤移開。然後再移最大的圓盤。
        [road] 先移1號盤，再移另一個，然後再移1號盤。1號盤要一直往同一個方向走。
        [scattered] 在還沒就位的圓盤裡，找出最大的。把比它小的圓盤移開，讓路給它。
        [patterns] 排得和目標圖一樣。先讓最大的圓盤就位，再換第二大的。
        [longWay] 有時候，最大的圓盤要先在別的柱子停一下。多走這一步，可以省下好多步。
        [neighbours] 圓盤只能移到隔壁的柱子。它不能跳過中間。
        [oneWay] 跟著箭頭走。到了最後一根柱子，就繞回第一根。
        [fourthPeg] 把上面幾個圓盤暫放在備用的柱子上。再用其他柱子移動剩下的。該暫放幾個呢？
        [twins] 雙胞胎可以疊在一起。兩個都直接移到另一根柱子時，上下會對調。
        [magnets] 圓盤每走一步就會翻面。正極只能碰負極，所以先看看哪一面會朝下。
        [recursion] 要移動一座塔，就把小一點的塔移動兩次。
    }

journey-puzzle = 第{ $number }題
journey-hintCost = 不用提示解開，才能得到星星。
journey-takenBack = 教練把剛才那一步退回去了。
journey-startOver = 這一課從頭開始
journey-round = 現在把最小的圓盤從{ piece-side }移到{ piece-otherSide }。
journey-other = 現在移動另一個圓盤。只有一個能動。
journey-watched = 如果多走了一步，教練會幫你退回去。
journey-firstMilestone = 先想辦法讓{ $next }號盤到達目標。
journey-milestone = { $home }號盤就位了！接下來是{ $next }號盤。

journey-passed = 你做到了！
journey-star = 你得到星星了！你沒有失誤，也沒有靠幫忙。
journey-noStar =
    { $flaw ->
       *[moves] 用{ $moves }步解開，就能得到星星。
        [correction] 解開時沒有失誤，就能得到星星。
        [help] 不用提示解開，就能得到星星。
        [undo] 不按「復原」解開，就能得到星星。
        [earlierTask] 每個部分都沒有失誤，也不用提示和「復原」，就能得到星星。
    }
journey-firstMistake = 看看第{ $number }步
journey-trick = 訣竅
journey-nudge = 給你下一次的線索
journey-showTrick = 看訣竅
journey-watch = 看看怎麼走
journey-keyPosition = 第{ $number }步之後
journey-onTo = 下一個：{ $step }
journey-toMap = 回到學習之旅
welcome-title = 學習玩法
welcome-next = 玩第1關

lesson-ask =
    { $lesson ->
       *[1]
            { $task ->
               *[1] 把兩個圓盤都移到右邊的柱子。先點小圓盤，再點中間的柱子。
                [2] 現在試試三個圓盤。先把上面兩個移到中間。這樣3號盤就能去右邊。
            }
        [2]
            { $task ->
               *[1] 上面三個圓盤是一座小塔。把這座小塔移到中間，一次移一個圓盤。
                [2] 現在4號盤可以走了。把它移到右邊。
                [3] 再移一次小塔。這次把它疊在4號盤上。
                [4] 現在自己完成這三個步驟。先把1號盤移到中間。
            }
        [3]
            { $task ->
               *[1] 先移1號盤，再移另一個，然後再移1號盤。箭頭會告訴你1號盤要去哪裡。
                [2] 有4個圓盤時，箭頭的方向相反。先把最小的移到中間。
                [3] 現在試試5個圓盤，沒有箭頭。5是奇數還是偶數？最小的要先去哪裡？
            }
        [4]
            { $task ->
               *[1] 這些圓盤被打亂了。最大的圓盤要去哪裡？照著計畫把它送過去。
                [2] 換你了！5號盤已經就位。4號盤要去哪裡？
            }
        [5]
            { $task ->
               *[1] 給會寫程式的你：這個函式會呼叫自己。一步一步執行，看看它怎麼運作。
                [2] 現在你就是電腦。照著最新的呼叫走一步。
            }
    }
lesson-sizeRule = 大圓盤不能放在小圓盤上。繼續把兩個都移到右邊的柱子。
lesson-learnt =
    { $lesson ->
       *[1]
            { $task ->
               *[1] 一次移一個圓盤。大圓盤不能放在小圓盤上。規則就只有這些！
                [2] 其他圓盤都讓開了，最大的圓盤才能走。
            }
        [2]
            { $task ->
               *[1] 三個圓盤的塔不管移到哪根柱子，都要走7步。
                [2] 最大的圓盤只要走一次。
                [3] 你先移小塔，再移大圓盤，然後再移小塔。一共是7 + 1 + 7 = 15步。
                [4] 每座塔都是這樣移的。先移小塔，再移大圓盤，然後再移小塔。
            }
        [3]
            { $task ->
               *[1] 圓盤有奇數個時，先把最小的移到右邊。
                [2] 圓盤有偶數個時，先把最小的移到中間。
                [3] 照著這個節奏，再高的塔都能用最少步數解開。
            }
        [4]
            { $task ->
               *[1] 在還沒就位的圓盤裡，找出最大的。把比它小的移開，讓路給它。然後再照樣做一次。
                [2] 不管圓盤有多亂，這個方法都有用。到「每日一題」試試看吧！
            }
        [5]
            { $task ->
               *[1] 每個呼叫都會請另一個呼叫去移動小一點的塔。沒有圓盤可以移時，就停下來。
                [2] 這五行程式能解開任何一座塔。函式呼叫自己，就叫做遞迴。
            }
    }
lesson-detail = 第{ $lesson }課 · 第{ $task }/{ $tasks }部分
lesson-callStack = 呼叫堆疊
lesson-call = move({ $disks }, { piece-side }, { piece-otherSide }, { $spare })
lesson-spare = { piece-side }
lesson-newestCall = { lesson-call }：{ $doing }。
lesson-done = 第{ $lesson }課完成！
lesson-continue = 繼續

statement-enter = 開始
statement-return = 沒有圓盤要移
statement-clear = 正在讓路
statement-carry = 移動{ $disks }號盤
statement-follow = 正在疊上去
