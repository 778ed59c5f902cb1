race-challenge = 挑战朋友
race-challengeBack = 把成绩发回去
race-about = 朋友会玩同一道题，和你比步数、比用时。朋友看不到你是怎么走的。
race-aboutRush = 朋友会玩同样的题目，争取超过你的成绩。
race-nameField = 你的名字（可以不填）
race-linkCopied = 链接已复制。把它粘贴到消息里，发给朋友吧。
race-codeCopied = 代码已复制。把它粘贴到消息里，发给朋友吧。

race-shared = 汉诺塔，{ $puzzle }：我走了{ $moves }步，用时{ $time }。你能超过我吗？
race-sharedRush = 汉诺塔，冲刺：我完成了{ $solved }题。你能超过我吗？
race-answer =
    { $winner ->
        [player] 这场比赛我赢啦！
        [rival] 这场比赛你赢啦！
       *[tie] 这场比赛我们打平啦！
    }
race-pasteCode = 在游戏里点“自定义”，再粘贴这个代码：

race-you = 你
race-friend = 朋友
race-toBeat = 对手成绩：{ $moves }步，{ $time }
race-rushToBeat = 对手成绩：{ $solved }题
race-rushRule = 找出每道题最短的路。
race-rule = 步数少的赢。步数相同，更快的赢。
race-inPlace = { $name }已到位。
race-ahead = 你领先{ $gap }。
race-behind = 你落后{ $gap }。
race-level = 你们不分先后。
race-heardStanding = 目前到位的数量。你：{ $own }。{ $name }：{ $theirs }。

race-youWin = 你赢了！
race-rivalWins = 比得真精彩！这次是{ $name }赢了。
race-friendWins = 比得真精彩！这次是你的朋友赢了。
race-tie = 平局！
race-again = 再比一次
race-rushIsPractice = 比赛不会改变你的最佳成绩。

help-twist = 每天还有第二道题，叫花样题。要想出新办法才能解开。周一的简单，周日的难。花样题不计连胜。
help-squares = 成绩里每个圆盘都有一个方块，从最大的圆盘排起。绿色表示没有失误。黄色表示用了“撤销”或提示。橙色表示多走了几步。
help-races = 比赛
help-racesSend = 不用“提示”和“演示”完成一局，再点“挑战朋友”。把链接或代码发给朋友。代码可以粘贴到“自定义”里。
help-racesPlay = 朋友会玩同一道题，每有一个圆盘到位，就能看到谁领先。步数少的赢。步数相同，更快的赢。在自由模式中，你也会这样和自己的个人最佳比赛。
