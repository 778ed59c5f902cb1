cap-enter = Enter
cap-space = 空白鍵
cap-escape = Esc
cap-shift = Shift+{ $key }
cap-control = Ctrl+{ $key }
cap-command = Cmd+{ $key }

keys-title = 按鍵
keys-peg = 從那根柱子拿起圓盤，或把圓盤放上去
keys-cursor = 選一根柱子
keys-atCursor = 在選好的柱子上拿起或放下圓盤
keys-undo = 復原
keys-redo = 重做
keys-hint = 提示
keys-solve = 開始或停止示範
keys-restart = 重新開始
keys-escape = 放回圓盤，或暫停
keys-readBoard = 朗讀盤面
keys-listKeys = 列出所有按鍵

help-goal = 目標
help-goalBody = 把整座塔移到右邊的柱子。途中可以把圓盤暫放在中間的柱子上。
help-fromHere = 從這裡
help-toHere = 到這裡

help-rules = 規則
help-rulesMoving = 一次只能移動一個圓盤，而且要拿最上面的。把它放到空的柱子上，或比較大的圓盤上。不能放在比較小的圓盤上。
help-rulesUndo = 你不會輸。按「復原」就能退回一步，按幾次都可以。退回的那一步不算步數。

help-controls = 操作方式
help-controlsBody = 點一根柱子，拿起最上面的圓盤。再點它要去的柱子。你也可以直接把它拖過去。有綠色圓圈的地方就可以放。

help-tips = 給新手的建議
help-tipsStart = 先從{ $disks }個圓盤開始。能用最少步數完成以後，再加一個圓盤。「學習之旅」會一步一步教你。
help-tipsRhythm = 先移最小的圓盤，再移另一個，然後再移最小的。最小的圓盤要一直往同一個方向走。輪到其他圓盤時，只有一個能動。
help-tipsLost = 不知道怎麼走嗎？在還沒就位的圓盤裡，找出最大的。把比它小的圓盤都移到同一根柱子上，讓路給它。

help-bests = 最佳成績和計時
help-bestsBody = 「自由玩」會記住你每一題最好的一局。步數少的贏。步數一樣時，時間短的贏。
help-bestsHelp = 用過「提示」或「示範」的那一局不算紀錄，就算復原也一樣。
help-bestsSpeed = 同一題再玩一次，就能看到最大的幾個圓盤何時就位，還能和你的最佳成績比一比。你也會看到最近5局和12局的平均，只算沒靠幫忙的。最快和最慢的一局不算在內。在成績畫面按Enter，就能再玩一次。
help-clock = 你第一次拿起圓盤，或按「提示」或「示範」時，就開始計時。暫停或離開時，計時會停下來。「復原」不會退回時間。

help-keeping = 離開和重新開始
help-keepingRounds = 你隨時都可以離開。玩到一半的每一局都會等你回來。
help-keepingRestart = 想從頭玩，先按「暫停」，再按「重新開始」。如果改變心意，再按一次「暫停」，就能回到上一局。上一局會保留到你完成新的一局。如果重新開始兩次，會保留步數比較多的那一局。

help-scoring = 星星和分數
help-scoringStars = 在「闖關」裡，過一關就能得到一顆星。步數越少，星星越多。用了提示以後，最多只能得到{ $stars }顆星。如果按「再試一次」，新的成績會取代舊的。
help-scoringPoints = 每顆星都能得分。你還會得到速度加分，它從{ $bonus }分開始，隨著時間慢慢減少。闖關的滿分是{ $most }分。
help-scoringTop = 六關全部完成，就有機會擠進這部裝置的前5名。
help-level = 關卡
help-disks = 圓盤
help-threeStars = 3顆星的步數
help-twoStars = 2顆星的步數
help-starPoints = 每顆星的分數
help-bonusEnds = 加分時限

help-daily = 每日一題
help-dailyOpens = 每天都有一道新題目，裡面有{ $disks }個打亂的圓盤。大家拿到的都是同一題。新題目會在你當地時間{ $time }出現。
help-dailyStreak = 第一次完成的成績，就是你當天的成績。可以用「提示」，但不能用「示範」。連續天數就是你一連幾天都解開了題目。每一題都要在當天開始玩，最晚隔天完成。以前的題目可以從月曆裡找來玩。

help-toys = 雙胞胎和磁鐵
help-toysTwins = 雙胞胎都是一對一對的：每種大小都有一個淺色和一個深色的圓盤。深色的有金色線條。一樣大的雙胞胎可以疊在一起。如果目標是一張圖，顏色也要排得一樣。
help-toysMagnets = 磁鐵的一面是紅色的正極，另一面是藍色的負極。你一拿起來，它就會翻面。正極只能碰負極，所以圓盤有時要多走一步才放得上去。到了目標，哪面朝上都可以。
help-toysWhere = 這兩種玩法在「學習之旅」裡各有一章。你也可以在「自訂」裡自己出題。

help-minimum = 為什麼要走2ⁿ − 1步
help-minimumWhy = 其他圓盤都到了備用的柱子上，最大的圓盤才能走。所以你要先移小塔，再移最大的圓盤，然後再移一次小塔。
help-minimumDoubles = 每多一個圓盤，步數就變成兩倍再加一：{ $minimums }。這些數都比2的某個次方少1。
help-aside = 移開小塔
help-across = 移動大圓盤
help-onTop = 把小塔疊上去

help-history = 歷史和傳說
help-historyLucas = 1883年，數學家愛德華・盧卡斯（Édouard Lucas）推出了這個玩具，當時有八個圓盤。他署名N. Claus de Siam，用的字母和Lucas d’Amiens一模一樣。今天，程式設計師用它來學遞迴。心理學家用它來研究人怎麼做計畫。
# $billions counts thousands of millions, so a zero after it gives 億.
help-historyTale = 這個玩具還附了一個故事。在貝拿勒斯的一座神廟裡，僧侶正在搬動梵天塔的64個黃金圓盤。等他們搬完，就是世界末日。他們要走{ $moves }步。每秒走一步的話，大約要{ $billions }0億年。
