piece-slips =
    { $slips ->
        [0] ミスなし
       *[other] ミス{ $slips }回
    }

rush-about = いちばんの近道で次々に解こう
rush-form =
    { $form ->
        [untimed] 時間制限なし
       *[timed] 時間制限あり
    }
rush-rule =
    { $form ->
        [untimed] ゆっくり考えましょう。よぶんな手はミスになり、ライフが1つへります。{ piece-slips }で終わりです。
       *[timed] { $minutes }分で、短いパズルをできるだけたくさん解きましょう。よぶんな手はミスになり、時間が{ $seconds }秒へります。
    }
rush-waiting = ここまで{ $solved }問クリア
rush-waitingTimed = { $solved }問クリア、残り{ $time }
rush-bests = 自己ベスト
rush-slipCount = { piece-slips }
rush-paceOf = 毎秒{ $pace }手

rush-solved = クリア
rush-left = 残り時間
rush-slipsLeft = ライフ
rush-puzzle = 第{ $number }問
rush-marks = 最近の{ $shown }問のうち、{ $flawless }問をミスなしで解きました
rush-start = 円盤を持つと、タイマーが動き出します。
rush-canBringBack = 前のプレイには、ポーズ画面からもどれます。
rush-restart = 新しくプレイ
rush-end = このプレイを終える
rush-bringBack = 前のプレイにもどる（{ $solved }問クリア）
rush-cost = −{ $seconds }秒

slip-otherDisk = 円盤{ "\u2060" }{ $made }はそのままで、円盤{ "\u2060" }{ $best }を動かしましょう。
slip-againstRound = それは遠回りです。円盤{ "\u2060" }1を{ piece-place }へ動かしましょう。
slip-wrongBlock =
    { $disks ->
        [1] 円盤{ "\u2060" }2の道をあけます。円盤{ "\u2060" }1を{ piece-otherSide }へ動かしましょう。
       *[other] 円盤{ "\u2060" }1を{ piece-side }へ動かしましょう。円盤{ "\u2060" }1{ "\u2060" }〜{ "\u2060" }{ $disks }は{ piece-otherSide }に集めます。
    }
slip-longerWay = 近道があります。円盤{ "\u2060" }{ $best }を{ piece-place }へ動かしましょう。

rush-heardSolved = クリア。
rush-heardCost = ミスです。時間が{ $seconds }秒へります。
rush-heardSlip =
    { $left ->
        [1] ミスです。次のミスで終わりです。
       *[other] ミスです。ライフはあと{ $left }つです。
    }
rush-heardMinutes = 残り{ $minutes }分。
rush-heardSeconds = 残り{ $seconds }秒。
rush-heardStanding = { $solved }問クリア、残り{ $seconds }秒。
rush-heardUntimedStanding = { $solved }問クリア、{ piece-slips }。

rush-haltTime = 時間です！
rush-haltSlip = ライフがなくなりました
rush-ended =
    { $solved ->
        [0] ナイストライ！
       *[other] { $solved }問クリア！
    }
rush-lastSlip = 最後のミスは第{ $number }問でした。そのときのコーチの言葉：「{ $slip }」
rush-firstBest = はじめての記録です。次はこえられるでしょうか？
rush-newBest = 自己ベスト更新！前のベストは{ $best }問でした。
rush-equalsBest = 自己ベストにならびました！
rush-standingBest = 自己ベストは{ $best }問です。
rush-slips = ミス
rush-pace = 毎秒の手数
rush-missed = もう一度解いてみましょう
rush-retry = 第{ $number }問をもう一度解く。さっきは{ piece-slips }でした。
rush-shared =
    { $form ->
        [untimed] ハノイの塔 · ラッシュ（時間制限なし）
       *[timed] ハノイの塔 · ラッシュ
    }
    { $solved }問 · { piece-slips } · 毎秒{ $pace }手

help-rushRun = { $minutes }分で、短いパズルをできるだけたくさん解きましょう。円盤を持つと、タイマーが動き出します。パズルはだんだん長くなり、ゴールも変わります。よく見てから動かしましょう。
help-rushSlips = よぶんな手はミスになります。その手はもどされて、時間が{ $seconds }秒へります。ルールで置けない場所に置こうとしても、何もへりません。「時間制限なし」では、{ piece-slips }で終わりです。「ヒント」と「もどす」はありません。
