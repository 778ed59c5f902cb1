custom-pegs = 棒
custom-rules = ルール
custom-side = 編集
custom-start = スタート
custom-goal = ゴール
custom-dragHint = 好きな円盤を、好きな棒へドラッグできます。
custom-swapHint = 円盤を2回タップすると、ふたごの相手と入れかわります。
custom-turnHint = 円盤の山を2回タップすると、うら返ります。
custom-anyPegHint = ゴールの印がある棒なら、どこに塔を作ってもかまいません。
custom-minimum =
    { $moves ->
        [0] 最初から完成しています
       *[other] 最短{ $moves }手
    }
custom-noSolution = 解けません
custom-noSolutionHint = 山をうら返すか、円盤を動かしましょう。
custom-play = プレイ
custom-resume = 再開（{ $moves }手目）
custom-disksDropped =
    { $disks ->
        [1] このルールでは円盤は{ $most }枚までなので、いちばん大きい円盤を外しました。
       *[other] このルールでは円盤は{ $most }枚までなので、大きいほうから{ $disks }枚を外しました。
    }
custom-pairsDropped = ふたごの大きさは{ $most }種類までなので、それより大きい円盤を外しました。
custom-unfinished = プレイ途中
custom-resumeCode = { $code }を再開
custom-copyCode = コードをコピー
custom-copyLink = リンクをコピー
custom-codeField = コードを入力

rules-classic = ふつう
rules-cyclic = 一方通行
rules-adjacent = となりだけ
rules-twins = ふたご
rules-magnets = じしゃく

rulesNote-classic = どの棒にも動かせます。
rulesNote-cyclic = 右どなりの棒へ。最後の棒からは最初の棒へ回ります。
rulesNote-adjacent = となりの棒にだけ動かせます。
rulesNote-twins = 同じ大きさの円盤が2枚ずつ。ふたごどうしは重ねられます。
rulesNote-magnets = 動かすたびに円盤がうら返ります。プラスはマイナスとだけくっつきます。

preset-startTower = 塔
preset-scatter = ばらばら
preset-goalLastPeg = 最後の棒
preset-goalAnyPeg = どの棒でも

codeFault-noStart = コードには、11111のようなスタートの配置が必要です。
codeFault-noGoal = ハイフンのあとには、ゴールの配置か「any」を書きます。
codeFault-raceIncomplete = この対戦コードは一部が欠けています。友だちに、もう一度全部送ってもらいましょう。
codeFault-raceNewer = この対戦は、新しいバージョンのゲームで作られました。遊ぶには、ゲームを更新してください。
codeFault-tooLong = コードは{ $most }文字までです。
codeFault-unknownOption = 「{ $option }」というオプションはありません。使えるのは4pegs、5pegs、cyclic、adjacent、twins、magnetsです。
codeFault-conflictingOption = 「{ $option }」は、前にあるオプションといっしょには使えません。
codeFault-notAPeg = { $at }文字目の「{ $character }」という棒はありません。1{ "\u2060" }〜{ "\u2060" }{ $pegs }か、A{ "\u2060" }〜{ "\u2060" }{ $lastLetter }を使ってください。
codeFault-tooManyDisks = 円盤が{ $disks }枚あります。このルールでは{ $most }枚までです。
codeFault-goalLength = 円盤がスタートには{ $start }枚、ゴールには{ $goal }枚あり、数が合いません。
codeFault-startsSolved = そのパズルは最初から完成しています。
codeFault-noSolution = そのパズルは解けません。ゴールの前に、じしゃくが行きづまってしまいます。
codeFault-halfAPair = ふたごでは、大きさごとに数字が2つ必要です。うすい色の円盤の棒、こい色の円盤の棒の順に書きます。
codeFault-misplacedSwap = { $at }文字目の「x」は、同じ棒にあるふたごのペアのあとにだけ書けます。
codeFault-noStackNamed = 「f」のあとには、マイナスが上になっている山の棒を書きます。
codeFault-noStackThere = 「f」のあとに棒{ $peg }がありますが、その棒にはうら返す円盤がありません。
codeFault-sidesInGoal = じしゃくのゴールには、場所だけを書きます。ゴールの「f」は消してください。
codeFault-anyPegRefused = ふたごとじしゃくでは、ゴールに「any」は使えません。配置を書くか、ゴールを書かないでください。
