piece-slips =
    { $slips ->
        [0] ミスなし
       *[other] ミス{ $slips }回
    }

rush-about = 最短ルートだけが正解
rush-form =
    { $form ->
        [untimed] 時間制限なし
       *[timed] 時間制限あり
    }
rush-rule =
    { $form ->
        [untimed] じっくり考えましょう。むだな手はミスになり、{ piece-slips }で終了です。
       *[timed] { $minutes }分間で、短いパズルをできるだけたくさん解きましょう。むだな手はもどされて、残り時間が{ $seconds }秒減ります。
    }
rush-waiting = ここまで{ $solved }問クリア
rush-waitingTimed = { $solved }問クリア、残り{ $time }
rush-bests = トップ5
rush-slipCount = { piece-slips }
rush-paceOf = 毎秒{ $pace }手

rush-solved = クリア
rush-left = 残り
rush-slipsLeft = 残りミス
rush-puzzle = 第{ $number }問
rush-marks = 直近{ $shown }問のうち{ $flawless }問をミスなしでクリア
rush-start = 円盤を持つと、タイマーが動き出します。
rush-canBringBack = ポーズすると、前の挑戦を復元できます。
rush-restart = 新しく挑戦
rush-end = 挑戦を終える
rush-bringBack = 前の挑戦（{ $solved }問クリア）を復元
rush-cost = −{ $seconds }秒

slip-otherDisk = 次は円盤{ "\u2060" }{ $best }の番です。円盤{ "\u2060" }{ $made }は動かしません。
slip-againstRound = 円盤1は逆向きに回って、{ piece-place }へ行きます。
slip-wrongBlock =
    { $disks ->
        [1] 円盤2を動かすには、円盤1を{ piece-otherSide }に置きます。
       *[other] 円盤1{ "\u2060" }〜{ "\u2060" }{ $disks }を{ piece-otherSide }に集めるため、円盤1は{ piece-side }へ動かします。
    }
slip-longerWay = 円盤{ $best }を{ piece-place }へ動かすほうが近道です。

rush-heardSolved = クリア。
rush-heardCost = ミス、マイナス{ $seconds }秒。
rush-heardSlip =
    { $left ->
        [1] ミス。次のミスで終了です。
       *[other] ミス。残り{ $left }回。
    }
rush-heardMinutes = 残り{ $minutes }分。
rush-heardSeconds = 残り{ $seconds }秒。
rush-heardStanding = { $solved }問クリア、残り{ $seconds }秒。
rush-heardUntimedStanding = { $solved }問クリア、{ piece-slips }。

rush-haltTime = タイムアップ
rush-haltSlip = ミスで終了
rush-ended =
    { $solved ->
        [0] クリアなし
       *[other] { $solved }問クリア
    }
rush-lastSlip = 最後のミス（第{ $number }問）：{ $slip }
rush-firstBest = 初記録です。次は更新をねらいましょう。
rush-newBest = 自己ベスト更新！これまでは{ $best }問でした。
rush-equalsBest = 自己ベストにならびました。
rush-standingBest = 自己ベストは{ $best }問です。
rush-slips = ミス
rush-pace = 毎秒の手数
rush-missed = もう一度解いてみましょう
rush-retry = 第{ $number }問をもう一度（{ piece-slips }）
rush-shared =
    { $form ->
        [untimed] ハノイの塔 · ラッシュ（時間制限なし）
       *[timed] ハノイの塔 · ラッシュ
    }
    { $solved }問 · { piece-slips } · 毎秒{ $pace }手

help-rushRun = 最初に円盤を持ってから{ $minutes }分間で、短いパズルをできるだけたくさん解きます。進むほどパズルは長くなります。ゴールは、はじめは右の棒、次はどの棒でもよくなり、やがて形づくりも加わります。
help-rushSlips = どの最短ルートからも外れる手はミスです。その手はもどされて、残り時間が{ $seconds }秒減ります。ルール上置けない棒に置こうとしただけなら、減りません。時間制限なしでは、{ piece-slips }で終了です。「ヒント」と「もどす」は使えません。
