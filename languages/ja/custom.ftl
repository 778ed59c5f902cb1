custom-pegs = 棒
custom-rules = 動き方
custom-side = 編集
custom-start = スタート
custom-goal = ゴール
custom-dragHint = 好きな円盤を、好きな棒へドラッグできます。
custom-anyPegHint = ゴールの印がある棒なら、どこに塔を作ってもかまいません。
custom-minimum =
    { $moves ->
        [0] 最初から完成しています
       *[other] 最短{ $moves }手
    }
custom-play = プレイ
custom-resume = 再開（{ $moves }手目）
custom-disksDropped =
    { $disks ->
        [1] このルールでは円盤は{ $most }枚までなので、いちばん大きい円盤を外しました。
       *[other] このルールでは円盤は{ $most }枚までなので、大きいほうから{ $disks }枚を外しました。
    }
custom-unfinished = プレイ途中
custom-resumeCode = { $code }を再開
custom-copyCode = コードをコピー
custom-copyLink = リンクをコピー
custom-codeField = コードを入力

rules-classic = ふつう
rules-cyclic = 一方通行
rules-adjacent = となりだけ

rulesNote-classic = どの棒にも動かせます。
rulesNote-cyclic = 右どなりの棒へ。最後の棒からは最初の棒へ回ります。
rulesNote-adjacent = となりの棒にだけ動かせます。

preset-startTower = 塔
preset-scatter = ばらばら
preset-goalLastPeg = 最後の棒
preset-goalAnyPeg = どの棒でも

codeFault-noStart = コードには、11111のようなスタートの配置が必要です。
codeFault-noGoal = ハイフンのあとには、ゴールの配置か「any」を書きます。
codeFault-tooLong = コードは{ $most }文字までです。
codeFault-unknownOption = 「{ $option }」というオプションはありません。使えるのは4pegs、5pegs、cyclic、adjacentです。
codeFault-conflictingOption = 「{ $option }」は、前にあるオプションといっしょには使えません。
codeFault-notAPeg = { $at }文字目の「{ $character }」という棒はありません。1{ "\u2060" }〜{ "\u2060" }{ $pegs }か、A{ "\u2060" }〜{ "\u2060" }{ $lastLetter }を使ってください。
codeFault-tooManyDisks = 円盤が{ $disks }枚あります。このルールでは{ $most }枚までです。
codeFault-goalLength = 円盤がスタートには{ $start }枚、ゴールには{ $goal }枚あり、数が合いません。
codeFault-startsSolved = そのパズルは最初から完成しています。
