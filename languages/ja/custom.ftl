custom-pegs = 棒
custom-rules = ルール
custom-side = 編集
custom-start = 始めを編集
custom-editGoal = ゴールを編集
custom-about = 自分のパズルを作ろう
custom-goal = ゴール
custom-dragHint = 好きな円盤を、好きな棒へドラッグできます。
custom-swapHint = 円盤を2回タップすると、ふたごの相手と入れかわります。
custom-turnHint = 円盤の山を2回タップすると、うら返ります。
custom-anyPegHint = ゴールの印がある棒のどれかに、円盤を全部積みましょう。
custom-minimum =
    { $moves ->
        [0] もう完成しています。円盤を動かしましょう。
       *[other] { $moves }手で解けます
    }
custom-noSolution = 解けません
custom-noSolutionHint = 山をうら返すか、円盤を動かしましょう。
custom-play = プレイ
custom-resume = { $moves }手目のあとから再開
custom-disksDropped = このルールで使える円盤は{ $most }枚までです。大きいほうから{ $disks }枚を外しました。
custom-pairsDropped = ふたごの大きさは{ $most }種類までなので、それより大きい円盤を外しました。
custom-unfinished = 途中のプレイ
custom-resumeCode = { $code }を再開
custom-copyCode = コードをコピー
custom-copyLink = リンクをコピー
custom-codeField = コードを入力

rules-classic = ふつう
rules-cyclic = 一方通行
rules-adjacent = となりだけ
rules-twins = ふたご
rules-magnets = じしゃく

rulesNote-classic = 円盤は、どの棒にも動かせます。
rulesNote-cyclic = 円盤は、右どなりの棒へ動かします。最後の棒の次は、最初の棒です。
rulesNote-adjacent = 円盤は、となりの棒にだけ動かせます。
rulesNote-twins = 同じ大きさの円盤が2枚ずつあります。ふたごどうしは重ねられます。
rulesNote-magnets = 動かすたびに円盤がうら返ります。プラスはマイナスとだけくっつきます。

preset-startTower = 積む
preset-scatter = まぜる
preset-goalLastPeg = 最後の棒
preset-goalAnyPeg = どの棒でも

codeFault-noStart = このコードには、円盤の始めの場所がありません。11111のように入力しましょう。
codeFault-noGoal = ゴールがありません。「-」のあとに、配置か「any」を入力してください。
codeFault-raceIncomplete = この対戦コードは一部が欠けています。友だちに、もう一度全部送ってもらいましょう。
codeFault-raceNewer = この対戦は、新しいバージョンのゲームで作られました。遊ぶには、ゲームを更新してください。
codeFault-tooLong = コードは{ $most }文字までです。
codeFault-unknownOption = 「{ $option }」というオプションはありません。4pegs、5pegs、cyclic、adjacent、twins、magnetsから選んでください。
codeFault-conflictingOption = 「{ $option }」は、前のオプションといっしょには使えません。どちらかを消してください。
codeFault-notAPeg = { $at }文字目の「{ $character }」という棒はありません。1{ "\u2060" }〜{ "\u2060" }{ $pegs }か、A{ "\u2060" }〜{ "\u2060" }{ $lastLetter }を使ってください。
codeFault-tooManyDisks = このコードには円盤が{ $disks }枚あります。このルールで使えるのは{ $most }枚までです。
codeFault-goalLength = 円盤が、始めは{ $start }枚なのに、ゴールは{ $goal }枚です。同じ枚数にしてください。
codeFault-startsSolved = そのパズルは、もう完成しています。始めかゴールを変えてください。
codeFault-noSolution = そのパズルは解けません。ゴールの前に、じしゃくが行きづまってしまいます。
codeFault-halfAPair = ふたごには、大きさごとに数字が2つ必要です。うすい色の円盤の棒、こい色の円盤の棒の順に書いてください。
codeFault-misplacedSwap = { $at }文字目の「x」を消してください。「x」は、同じ棒にあるふたごのあとにだけ書けます。
codeFault-noStackNamed = 「f」のあとに棒がありません。円盤のマイナスが上になる棒を書いてください。
codeFault-noStackThere = { $peg }番の棒には、うら返す円盤がありません。「f」のあとから、その棒を消してください。
codeFault-sidesInGoal = ゴールから「f」を消してください。じしゃくは、最後にどちらの面が上でもかまいません。
codeFault-anyPegRefused = ふたごとじしゃくでは、ゴールに「any」は使えません。配置を入力するか、ゴールを書かないでください。
