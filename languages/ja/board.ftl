piece-side =
    { $side ->
        [left] 左
        [middle] まん中
       *[right] 右
    }
piece-otherSide =
    { $otherSide ->
        [left] 左
        [middle] まん中
       *[right] 右
    }
piece-peg =
    { $side ->
        [left] 左の棒
        [middle] まん中の棒
        [right] 右の棒
       *[numbered] { $peg }番の棒
    }
piece-otherPeg =
    { $otherSide ->
        [left] 左の棒
        [middle] まん中の棒
        [right] 右の棒
       *[numbered] { $otherPeg }番の棒
    }
piece-place =
    { $side ->
        [left] 左
        [middle] まん中
        [right] 右
       *[numbered] 棒{ "\u2060" }{ $peg }
    }
piece-otherPlace =
    { $otherSide ->
        [left] 左
        [middle] まん中
        [right] 右
       *[numbered] 棒{ "\u2060" }{ $otherPeg }
    }
piece-goal =
    { $goals ->
        [1] { piece-peg }
        [2] { piece-peg }か{ piece-otherPeg }
       *[other] ゴールの印がある棒のどれか
    }
piece-stack =
    { $count ->
        [0] 円盤なし
        [1] 円盤{ $disks }
       *[other] 上から円盤{ $disks }
    }

disk-light = { $size }（うすい色）
disk-dark = { $size }（こい色）
disk-plusUp = { $size }（プラスが上）
disk-minusUp = { $size }（マイナスが上）

board-name = 盤面
board-goal = ゴール
board-goalEitherUp = ゴール：どちらの面が上でもOK
board-goalLabel = { $peg } · ゴール
board-peg = { piece-peg }：{ piece-stack }
board-goalPeg = { piece-peg }、ゴール：{ piece-stack }
board-readPeg = { piece-peg }：{ piece-stack }。

puzzle-disks = 円盤{ $disks }枚
puzzle-pegs = 棒{ $pegs }本
puzzle-cyclic = 一方通行
puzzle-adjacent = となりだけ
puzzle-twins = ふたご
puzzle-magnets = じしゃく
puzzle-custom = カスタム

illegal-emptyPeg = { piece-peg }には円盤がありません。
illegal-tooBig = 円盤{ "\u2060" }{ $disk }は大きいので、円盤{ "\u2060" }{ $onto }の上には置けません。
illegal-notNext = 矢印の向きに動かしましょう。{ piece-place }からは{ piece-otherPlace }にだけ行けます。
illegal-notNeighbour = 円盤は、となりの棒にだけ動かせます。
illegal-twoPlus = プラスどうしは、はじき合います。別の棒に置きましょう。
illegal-twoMinus = マイナスどうしは、はじき合います。別の棒に置きましょう。
illegal-samePeg = 円盤を、取った棒と同じ棒に置いています。
illegal-noSuchPeg = 棒は{ $pegs }本しかありません。

play-moves = 手数
play-movesOfFewest = 手数 / 最少
play-ofMinimum = 手動かしました。いちばん少ない手数は
play-time = タイム
play-tools = ツール
play-undo = もどす
play-redo = すすめる
play-hint = ヒント
play-solve = お手本
play-stop = 停止
play-step = 1手だけ
play-stepMove = 次の手
play-stepCall = 次の呼び出し
play-speed = お手本の速さ
play-speedName =
    { $speed ->
        [0] とてもおそい
        [1] おそい
        [2] ふつう
        [3] 速い
       *[4] いちばん速い
    }
play-pause = ポーズ
play-why = なぜ？
play-whyNext = それから？
play-whyDone = わかった
play-stepLimit = このプレイはもういっぱいです。動かす・もどす・ヒントが、合わせて{ $most }回になりました。「やり直し」をすると、また遊べます。
play-wrongPeg = 塔ができましたね！次は{ piece-goal }へ運びましょう。
play-wrongOrder = おしい！ふたごの円盤{ $size }を入れかえましょう。
play-canBringBack = やり直しました。前のプレイには、ポーズ画面からもどれます。
play-broughtBack = 前のプレイにもどりました。

task-tower = 円盤を全部、{ piece-goal }へ運びましょう。
task-pattern = ゴールの絵と同じ形にしましょう。
task-classic = 小さい円盤の上には置けません。
task-cyclic = 矢印の向きに進みましょう。最後の棒の次は、最初の棒です。
task-adjacent = 円盤は、となりの棒にだけ動かせます。
task-twins = ふたごどうしは重ねられます。
task-magnets = 動かすたびに円盤がうら返ります。プラスはマイナスとだけくっつきます。

hint-clears = 円盤{ "\u2060" }{ $larger }を{ piece-otherPlace }へ運びたいですね。まず円盤{ "\u2060" }{ $disk }を{ piece-place }へ動かしましょう。
hint-belongs = 円盤{ "\u2060" }{ $disk }を{ piece-place }へ動かしましょう。そこが正しい場所です。
hint-onItsWay = 円盤{ "\u2060" }{ $disk }を{ piece-place }へ動かしましょう。{ piece-otherPlace }へ行く途中です。
hint-walks = 円盤{ "\u2060" }{ $larger }の道をあけます。円盤{ "\u2060" }{ $disk }を1歩ずつ{ piece-place }へ進めましょう。
hint-firstStep = 1手目の行き先は{ piece-place }です。
hint-aim = { $places }動かしましょう。すると円盤{ "\u2060" }{ $larger }が{ piece-otherPlace }へ行けます。
hint-place = 円盤{ "\u2060" }{ $disks }を{ piece-place }へ
hint-diskRange = { $first }{ "\u2060" }〜{ "\u2060" }{ $last }
hint-reason =
    { $smaller ->
        [1] 円盤{ "\u2060" }{ $disk }を{ piece-side }へ運びたいですね。道をあけるには、円盤{ "\u2060" }1を{ piece-otherSide }まで運ぶ必要があります。
       *[other] 円盤{ "\u2060" }{ $disk }を{ piece-side }へ運びたいですね。道をあけるには、円盤{ "\u2060" }1{ "\u2060" }〜{ "\u2060" }{ $smaller }を{ piece-otherSide }まで運ぶ必要があります。
    }
hint-free = 円盤{ "\u2060" }{ $disk }はもう動かせます。{ piece-place }に置きましょう。
hint-move = 円盤{ "\u2060" }{ $disk }を{ piece-place }へ動かしましょう。
hint-makesRoom = 円盤{ "\u2060" }{ $larger }の道をあけます。円盤{ "\u2060" }{ $disk }を{ piece-place }へ動かしましょう。

arrival-onTheWay =
    { $top ->
        [plusUp] 円盤{ $size }を、プラスを上にして{ piece-place }に置く作戦です。
        [minusUp] 円盤{ $size }を、マイナスを上にして{ piece-place }に置く作戦です。
        [light] ペア{ $size }を、うすい色の円盤を上にして{ piece-place }に置く作戦です。
       *[dark] ペア{ $size }を、こい色の円盤を上にして{ piece-place }に置く作戦です。
    }
arrival-moves = { $moves }回動かせば着けます。
arrival-atTheGoal =
    { $top ->
        [plusUp] 円盤{ $size }は、下の円盤と同じく、最後にプラスを上にします。
        [minusUp] 円盤{ $size }は、下の円盤と同じく、最後にマイナスを上にします。
        [light] ペア{ $size }は、最後にうすい色の円盤が上になるようにします。
       *[dark] ペア{ $size }は、最後にこい色の円盤が上になるようにします。
    }

heard-pickedUp = 円盤{ $disk }を持ちました。
heard-putBack = 円盤{ $disk }を元の棒に置きました。
heard-moved = 円盤{ $disk }を{ piece-place }へ。
heard-undone = もどしました。円盤{ $disk }を{ piece-place }へ。
heard-redone = すすめました。円盤{ $disk }を{ piece-place }へ。
heard-hint = ヒント。{ piece-peg }から取ります。{ $hint }
heard-title = { $title }。
heard-keys = キーボードでは、矢印キーで棒を選びます。Enterキーで円盤を持ったり、置いたりします。
heard-restarted = やり直しました。
heard-solving = お手本を再生中です。
heard-stopped = { $moves }手で停止しました。
heard-held = 円盤{ $disk }を持っています。
heard-progress = ここまで{ $moves }手動かしました。
heard-minimum = このパズルは{ $moves }手で解けます。
heard-goalTower = ゴールは{ piece-goal }です。
heard-goalPattern = ゴール：{ $pegs }

pause-title = ポーズ中
pause-resume = 再開
pause-restart = やり直し
pause-bringBack = 前のプレイにもどる（{ $puzzle }、{ $moves }手）
pause-bringBackResult = レベル{ $level }の結果にもどる
pause-bringBackLevel = 前のプレイにもどる（レベル{ $level }、{ $moves }手）
