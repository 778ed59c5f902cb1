race-challenge = 挑戰朋友
race-challengeBack = 回傳你的成績
race-about = 朋友會玩同一題，和你比步數、比時間。朋友看不到你是怎麼走的。
race-aboutRush = 朋友會拿到同樣的題目，和你比分數。
race-nameField = 你的名字（可以不填）
race-linkCopied = 連結複製好了。把它貼到訊息裡，傳給朋友吧。
race-codeCopied = 代碼複製好了。把它貼到訊息裡，傳給朋友吧。

race-shared = 河內塔，{ $puzzle }：我走了{ $moves }步，花了{ $time }。你能贏過我嗎？
race-sharedRush = 河內塔，衝刺：我解開了{ $solved }題。你能贏過我嗎？
race-answer =
    { $winner ->
        [player] 這場比賽我贏了！
        [rival] 這場比賽你贏了！
       *[tie] 這場比賽我們平手！
    }
race-pasteCode = 在遊戲裡按「自訂」，再貼上這個代碼：

race-you = 你
race-friend = 朋友
race-toBeat = 要贏過：{ $moves }步，{ $time }
race-rushToBeat = 要贏過的分數：{ $solved }
race-rushRule = 找出每一題最短的路。
race-rule = 步數少的贏。步數一樣時，時間短的贏。
race-inPlace = { $name }就位了。
race-ahead = 你領先{ $gap }。
race-behind = 你落後{ $gap }。
race-level = 目前平手。
race-heardStanding = 目前就位的數量。你：{ $own }。{ $name }：{ $theirs }。

race-youWin = 你贏了！
race-rivalWins = 比得很精彩！這次是{ $name }贏了。
race-friendWins = 比得很精彩！這次是朋友贏了。
race-tie = 平手！
race-again = 再比一次
race-rushIsPractice = 比賽不會改變你的最佳成績。

help-twist = 每天還有第二道題目，叫做變化題，要用新的想法才解得開。星期一的簡單，星期日的困難。變化題不算連續天數。
help-squares = 成績裡每個圓盤都有一個方塊，從最大的排起。綠色表示沒有失誤。黃色表示用了「復原」或提示。橙色表示多走了幾步。
help-races = 比賽
help-racesSend = 不用「提示」和「示範」解開一題，再按「挑戰朋友」。把連結或代碼傳給朋友。要開啟代碼，就按「自訂」再貼上。
help-racesPlay = 朋友會玩同一題。每當有圓盤就位，就能看到誰領先。步數少的贏。步數一樣時，時間短的贏。在「自由玩」裡，你也會這樣和自己的最佳成績比賽。
