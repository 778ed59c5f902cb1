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
illegal-notNext = 一方通行です。{ piece-peg }からは{ piece-otherPeg }にしか動かせません。
illegal-notNeighbour = 円盤はとなりの棒にしか動かせません。
illegal-twoPlus = プラスどうしは、はじき合います。別の棒に置きましょう。
illegal-twoMinus = マイナスどうしは、はじき合います。別の棒に置きましょう。
illegal-samePeg = 移動元と移動先が同じ棒です。
illegal-noSuchPeg = 棒は{ $pegs }本しかありません。

play-moves = 手数
play-ofMinimum = 手、最短手数は
play-time = タイム
play-tools = ツール
play-undo = もどす
play-redo = すすめる
play-hint = ヒント
play-solve = お手本
play-stop = 停止
play-step = コマ送り
play-stepMove = 1手
play-stepCall = 呼び出し
play-speed = お手本の速さ
play-speedName =
    { $speed ->
        [0] ゆっくり
        [1] ふつう
        [2] やや速い
        [3] 速い
       *[4] 最速
    }
play-pause = ポーズ
play-why = なぜ？
play-whyNext = 次は？
play-whyDone = わかった
play-stepLimit = 1回のプレイでできる操作は{ $most }回までです。上限に達しました。
play-wrongPeg = 塔はできましたが、ゴールは{ piece-goal }です。
play-wrongOrder = おしい！ふたごの円盤{ $size }を入れかえましょう。
play-canBringBack = やり直しました。ポーズすると、前のプレイを復元できます。
play-broughtBack = 前のプレイを復元しました。

task-tower = 円盤をすべて{ piece-goal }へ運びましょう。
task-pattern = 円盤をゴールと同じ形にならべましょう。
task-cyclic = 円盤は一方通行で回ります。
task-adjacent = 円盤はとなりの棒にだけ動かせます。
task-twins = ふたごどうしは重ねられます。
task-magnets = 動かすたびに円盤がうら返ります。プラスはマイナスとだけくっつきます。

hint-clears = 円盤{ "\u2060" }{ $disk }を{ piece-place }へ。円盤{ "\u2060" }{ $larger }が{ piece-otherPlace }へ行く道をあけるためです。
hint-belongs = 円盤{ $disk }を{ piece-place }へ。そこがゴールです。
hint-onItsWay = 円盤{ $disk }を{ piece-place }へ。{ piece-otherPlace }へ向かう途中です。
hint-prepares = 円盤{ "\u2060" }{ $disk }を{ piece-place }へ。作戦：{ $places }、次に円盤{ "\u2060" }{ $larger }を{ piece-otherPlace }へ。
hint-aim = まず{ $places }、次に円盤{ "\u2060" }{ $larger }を{ piece-otherPlace }へ。
hint-place = 円盤{ "\u2060" }{ $disks }を{ piece-place }へ
hint-diskRange = { $first }{ "\u2060" }〜{ "\u2060" }{ $last }
hint-reason =
    { $smaller ->
        [1] 円盤{ $disk }を{ piece-side }へ運ぶので、円盤1は{ piece-otherSide }で待ちます。
       *[other] 円盤{ $disk }を{ piece-side }へ運ぶので、円盤1{ "\u2060" }〜{ "\u2060" }{ $smaller }は{ piece-otherSide }に集めます。
    }
hint-free = 円盤{ $disk }は今すぐ{ piece-place }へ動かせます。これが次の手です。
hint-move = 円盤{ $disk }を{ piece-place }へ。
hint-makesRoom = 円盤{ "\u2060" }{ $disk }を{ piece-place }へ。円盤{ "\u2060" }{ $larger }の場所をあけるためです。

arrival-onTheWay =
    { $top ->
        [plusUp] 円盤{ $size }は、{ piece-place }に着いたときにプラスが上になるようにします。
        [minusUp] 円盤{ $size }は、{ piece-place }に着いたときにマイナスが上になるようにします。
        [light] ペア{ $size }は、{ piece-place }に着いたときにうすい色が上になるようにします。
       *[dark] ペア{ $size }は、{ piece-place }に着いたときにこい色が上になるようにします。
    }
arrival-moves = { $moves }回動かせば着けます。
arrival-atTheGoal =
    { $top ->
        [plusUp] 円盤{ $size }は、下の円盤と同じく、最後にプラスを上にします。
        [minusUp] 円盤{ $size }は、下の円盤と同じく、最後にマイナスを上にします。
        [light] ペア{ $size }は、最後にうすい色が上になるようにします。
       *[dark] ペア{ $size }は、最後にこい色が上になるようにします。
    }

heard-pickedUp = 円盤{ $disk }を持ちました。
heard-putBack = 円盤{ $disk }を元の棒に置きました。
heard-moved = 円盤{ $disk }を{ piece-peg }へ。
heard-undone = 1手もどしました。円盤{ $disk }を{ piece-peg }へ。
heard-redone = 1手すすめました。円盤{ $disk }を{ piece-peg }へ。
heard-hint = ヒント、{ piece-peg }から：{ $hint }
heard-restarted = やり直しました。
heard-solving = お手本を再生中です。
heard-stopped = { $moves }手で停止しました。
heard-held = 円盤{ $disk }を持っています。
heard-progress = 現在{ $moves }手、最短は{ $minimum }手です。
heard-goalTower = ゴールは{ piece-goal }です。
heard-goalPattern = ゴール：{ $pegs }

pause-title = ポーズ中
pause-resume = 再開
pause-restart = やり直し
pause-bringBack = { $puzzle }（{ $moves }手目）を復元
pause-bringBackResult = レベル{ $level }の結果を復元
pause-bringBackLevel = レベル{ $level }（{ $moves }手目）を復元
