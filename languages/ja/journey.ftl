journey-detail = 円盤2枚から、棒5本まで
journey-count = { $done }/{ $steps }
journey-aside = おまけ
journey-practice = もっと練習
journey-curious = もっと知りたい人へ
journey-next = 次はここ
journey-begun = 途中
journey-done = クリア
journey-starred = 星つき
journey-about =
    { $chapter ->
       *[method] 4つの短いレッスン
        [road] 少しずつ自分の力で
        [scattered] 大きい円盤から
        [patterns] 絵と同じ形を作ろう
        [longWay] 動かすのは1回？2回？
        [neighbours] となりの棒へ1つずつ
        [oneWay] あともどりはなし
        [fourthPeg] 塔をどこで分ける？
        [twins] うすい色とこい色のペア
        [magnets] プラスとマイナスを合わせよう
        [recursion] たった5行で全部解ける
    }
journey-idea =
    { $chapter ->
       *[method] 塔を動かすには、まず上の小さい塔をよけます。そうすれば、いちばん大きい円盤を運べます。
        [road] 円盤1は1手おきに、いつも同じ向きに回します。これを続ければ、どんな塔でも完成します。
        [scattered] まだゴールにない円盤のうち、いちばん大きいものを探します。それより小さい円盤は、先に全部、予備の棒に集めます。
        [patterns] いちばん大きい円盤から順に、絵と同じ形を作ります。置き終えた円盤は、もう忘れてかまいません。
        [longWay] いちばん大きい円盤が、予備の棒に立ち寄ってもいいのです。1手増えるかわりに、何手も減らせることがあります。
        [neighbours] 円盤はとなりの棒にしか動けません。だから、どの円盤もまん中を通ります。
        [oneWay] 円盤は右へだけ進み、右の棒からは左の棒へ回ります。1つ先へ運ぶのと2つ先へ運ぶのでは、やり方がちがいます。
        [fourthPeg] 上の何枚かを予備の棒によけて、残りをほかの3本で動かします。何枚よけるかが、うでの見せどころです。
        [twins] ふたごどうしは重ねられます。2枚ともまっすぐ別の棒へ動かすと、上と下が入れかわります。
        [magnets] 動かすたびに円盤がうら返ります。プラスはマイナスとだけくっつくので、置くときの向きを合わせましょう。
        [recursion] 塔を動かすとは、ひとまわり小さい塔を2回動かすことです。
    }

journey-puzzle = 第{ $number }問
journey-hintCost = 星なし
journey-takenBack = 1手もどしました。
journey-startOver = レッスンを最初から
journey-round = 円盤1の番です。{ piece-side }から{ piece-otherSide }へ回ります。
journey-other = 次は円盤1以外を動かします。できる手は1つだけです。
journey-watched = ミスした手は自動でもどります。
journey-firstMilestone = まずは円盤{ $next }をゴールへ運びましょう。
journey-milestone = 円盤{ $home }がゴールしました。次は円盤{ $next }です。

journey-passed = よくできました
journey-star = ヒントも「もどす」もミスもなしで、最短クリアです。
journey-noStar =
    { $flaw ->
       *[moves] 星なし：もっと少ない手数で解けます。
        [correction] 星なし：ミスでもどされた手がありました。
        [help] 星なし：ヒントを使いました。
        [undo] 星なし：「もどす」を使いました。
        [earlierTask] 星なし：前の課題で、ヒント、「もどす」、ミスのどれかがありました。
    }
journey-firstMistake = 最初のミス：{ $number }手目
journey-trick = コツ
journey-nudge = 次に解くときの手がかり
journey-showTrick = コツを見る
journey-watch = 動きを見る
journey-keyPosition = { $number }手目のあと
journey-onTo = 次へ：{ $step }
journey-toMap = 学びの旅にもどる

lesson-ask =
    { $lesson ->
       *[1]
            { $task ->
               *[1] 2枚とも右の棒へ。棒をタップして円盤を持ち、別の棒をタップして置きます。
                [2] 今度は3枚。上の2枚をまん中によけると、円盤3を運べます。
            }
        [2]
            { $task ->
               *[1] 円盤1〜3を1つのかたまりと考えて、まん中の棒へ運びましょう。
                [2] 道があきました。円盤4を動かしましょう。
                [3] 同じかたまりを、今度は円盤4の上へ運びましょう。
                [4] かたまり、円盤、かたまりの順に、むだなく運びましょう。まず円盤1をまん中へ。
            }
        [3]
            { $task ->
               *[1] 円盤1は1手おきに、いつも同じ向きに回ります。
                [2] 円盤の数が偶数のときは、逆向きに回ります。
                [3] 5枚を自分の力で。奇数でしょうか、偶数でしょうか？
            }
        [4]
            { $task ->
               *[1] ここではリズムが使えません。いちばん大きい円盤から順に考えましょう。
                [2] やってみましょう。円盤5の行き先は？そのためには、円盤4はどこへ？
            }
        [5]
            { $task ->
               *[1] 「呼び出し」か「1手」で進めて、関数が自分自身を呼び出すようすを見ましょう。
                [2] あなたがコンピューター役です。いちばん新しい呼び出しのとおりに動かしましょう。
            }
    }
lesson-learnt =
    { $lesson ->
       *[1]
            { $task ->
               *[1] 動かすのは1枚ずつ。小さい円盤の上に大きい円盤は置けません。ルールはこれだけです。
                [2] いちばん大きい円盤を運べるのは、ほかの円盤が道をあけたときだけです。
            }
        [2]
            { $task ->
               *[1] 3枚のかたまりは、どこへ運んでも7手です。
                [2] この円盤を動かすのは、この1手だけです。
                [3] かたまり、円盤、かたまりで、7 + 1 + 7 = 15。1枚増えるたびに、手数は「2倍たす1」になります。
                [4] どんな塔も、ひとまわり小さい塔を2回動かせば運べます。
            }
        [3]
            { $task ->
               *[1] 円盤の数が奇数なら、円盤1はまず右へ動かします。
                [2] 偶数なら、まずまん中へ。奇数なら、まず右へ。
                [3] このリズムなら、8枚でも64枚でも、1手もむだにせず解けます。
            }
        [4]
            { $task ->
               *[1] いちばん大きい円盤の行き先を考えて、残りは予備の棒へ。このくり返しです。
                [2] この考え方は、どんな配置でも使えます。デイリーでも、途中でまちがえたときでも。
            }
        [5]
            { $task ->
               *[1] どの呼び出しも、小さい塔を次の呼び出しにまかせます。円盤がなくなるまで続きます。
                [2] たった5行で、どんな塔でも解けます。これが再帰です。
            }
    }
lesson-detail = レッスン{ $lesson } · { $task }/{ $tasks }
lesson-callStack = 呼び出しスタック
lesson-call = move({ $disks }, { piece-side }, { piece-otherSide }, { $spare })
lesson-spare = { piece-side }
lesson-newestCall = { lesson-call }：{ $doing }。
lesson-done = レッスン{ $lesson }クリア
lesson-continue = 次へ

statement-enter = 開始
statement-return = 動かす円盤なし
statement-clear = 道をあける
statement-carry = 円盤{ $disks }を運ぶ
statement-follow = 上に重ねる
