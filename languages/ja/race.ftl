race-challenge = 挑戦状を送る
race-challengeBack = 結果を送り返す
race-about = 友だちが同じパズルを解いて、あなたの手数とタイムにいどみます。あなたの解き方は、友だちには見えません。
race-aboutRush = 友だちが同じパズルを解いて、あなたより多くのクリアをめざします。
race-nameField = あなたの名前（なくてもOK）
race-linkCopied = リンクをコピーしました。友だちへのメッセージにはりつけましょう。
race-codeCopied = コードをコピーしました。友だちへのメッセージにはりつけましょう。

race-shared = ハノイの塔、{ $puzzle }：{ $moves }手、{ $time }でクリアしました。この記録に勝てますか？
race-sharedRush = ハノイの塔、ラッシュ：{ $solved }問クリアしました。この記録に勝てますか？
race-answer =
    { $winner ->
        [player] 対戦はわたしの勝ちです！
        [rival] 対戦はあなたの勝ちです！
       *[tie] 対戦は引き分けです！
    }
race-pasteCode = ゲームで「カスタム」をおして、このコードをはりつけてください：

race-you = あなた
race-friend = 友だち
race-toBeat = 相手の記録：{ $moves }手、{ $time }
race-rushToBeat = 相手の記録：{ $solved }問
race-rushRule = どのパズルも、いちばんの近道で解きましょう。
race-rule = 手数が少ないほうの勝ち。同じなら、速いほうの勝ちです。
race-inPlace = { $name }が正しい場所に着きました。
race-ahead = { $gap }リードしています。
race-behind = { $gap }おくれています。
race-level = 相手とならんでいます。
race-heardStanding = ここまでに正しい場所に着いた数。あなた：{ $own }。{ $name }：{ $theirs }。

race-youWin = あなたの勝ち！
race-rivalWins = いい勝負でした！今回は{ $name }の勝ちです。
race-friendWins = いい勝負でした！今回は友だちの勝ちです。
race-tie = 引き分け！
race-again = もう一度対戦
race-rushIsPractice = 対戦では、自己ベストは変わりません。

help-twist = 毎日、2つめのパズル「アレンジ」もあります。解くには、新しいアイデアが必要です。月曜日はやさしく、日曜日はむずかしくなります。連続記録はありません。
help-squares = 結果には、円盤1枚につき1つのマスが、大きい円盤から順にならびます。緑はミスなしの印です。黄色は「もどす」かヒントを使った印です。オレンジは、よぶんな手があった印です。
help-races = 対戦
help-racesSend = 「ヒント」も「お手本」も使わずにクリアして、「挑戦状を送る」をおしましょう。リンクかコードを友だちに送ります。コードは「カスタム」にはりつけて使います。
help-racesPlay = 友だちは同じパズルを解きます。円盤が正しい場所に着くたびに、どちらがリードしているかがわかります。手数が少ないほうの勝ちです。同じなら、速いほうの勝ちです。フリープレイでは、同じように自己ベストと対戦できます。
