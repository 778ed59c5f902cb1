journey-detail = レッスンと、コツで解くパズル
journey-count = { $done }/{ $steps }
journey-aside = もっと高い塔
journey-practice = もっと練習
journey-curious = もっと知りたい人へ
journey-next = 次はここ
journey-begun = 途中
journey-done = クリア
journey-starred = 星ゲット
journey-about =
    { $chapter ->
       *[method] 4つの短いレッスン
        [road] 円盤8枚をめざそう
        [scattered] 大きい円盤から考えよう
        [patterns] 絵と同じ形を作ろう
        [longWay] 1手ふやすと何手もへることも
        [neighbours] となりへ1歩ずつ
        [oneWay] 矢印の向きに進もう
        [fourthPeg] 増えた棒をうまく使おう
        [twins] うすい色とこい色のペア
        [magnets] プラスとマイナスを合わせよう
        [recursion] コンピューターの解き方
    }
journey-idea =
    { $chapter ->
       *[method] 塔を運ぶには、まず小さい円盤をどかしましょう。それから、いちばん大きい円盤を動かします。
        [road] 円盤1と別の円盤を、かわりばんこに動かしましょう。円盤1は、いつも同じ向きに進めます。
        [scattered] まだ正しい場所にない、いちばん大きい円盤をさがしましょう。小さい円盤をどかして、道をあけます。
        [patterns] ゴールの絵と同じ形にしましょう。大きい円盤から順に、正しい場所に置きます。
        [longWay] いちばん大きい円盤を、いったん別の棒に置くといいことがあります。その1手で、手数がぐっとへることも。
        [neighbours] 円盤は、となりの棒にだけ動かせます。まん中はとびこえられません。
        [oneWay] 矢印の向きに進みましょう。最後の棒の次は、最初の棒です。
        [fourthPeg] 上の円盤を、予備の棒によけておきましょう。残りは、ほかの棒を使って運びます。何枚よけるといいでしょう？
        [twins] ふたごどうしは重ねられます。2枚をまっすぐ別の棒へ動かすと、上と下が入れかわります。
        [magnets] 動かすたびに円盤がうら返ります。プラスはマイナスとだけくっつきます。どちらの面が下になるか、たしかめましょう。
        [recursion] 塔を運ぶには、小さい塔を2回運びます。
    }

journey-puzzle = 第{ $number }問
journey-hintCost = 星は、ヒントなしで解くともらえます。
journey-takenBack = コーチが今の手をもどしました。
journey-startOver = レッスンを最初から
journey-round = 次は、いちばん小さい円盤を{ piece-side }から{ piece-otherSide }へ動かしましょう。
journey-other = 次は別の円盤を動かしましょう。動かせるのは1枚だけです。
journey-watched = よぶんな手は、コーチがもどしてくれます。
journey-firstMilestone = まず、円盤{ "\u2060" }{ $next }をゴールへ運びましょう。
journey-milestone = 円盤{ "\u2060" }{ $home }が正しい場所に着きました！次は円盤{ "\u2060" }{ $next }です。

journey-passed = できました！
journey-star = 星をゲット！ミスも助けもなしで解けました。
journey-noStar =
    { $flaw ->
       *[moves] { $moves }手で解くと、星がもらえます。
        [correction] ミスなしで解くと、星がもらえます。
        [help] ヒントなしで解くと、星がもらえます。
        [undo] 「もどす」を使わずに解くと、星がもらえます。
        [earlierTask] どのパートもミス、ヒント、「もどす」なしで解くと、星がもらえます。
    }
journey-firstMistake = { $number }手目を見る
journey-trick = コツ
journey-nudge = 次に解くときの手がかり
journey-showTrick = コツを見る
journey-watch = 動きを見る
journey-keyPosition = { $number }手目のあと
journey-onTo = 次へ：{ $step }
journey-toMap = 学びの旅にもどる
welcome-title = 遊び方をおぼえよう
welcome-next = レベル1で遊ぶ

lesson-ask =
    { $lesson ->
       *[1]
            { $task ->
               *[1] 2枚とも右の棒へ運びましょう。まず小さい円盤をタップして、次にまん中の棒をタップします。
                [2] 今度は3枚です。まず上の2枚をまん中へ運びましょう。すると円盤3が右へ行けます。
            }
        [2]
            { $task ->
               *[1] 上の3枚は、小さい塔です。この塔を、1枚ずつまん中へ運びましょう。
                [2] 円盤4の道があきました。右へ動かしましょう。
                [3] もう一度、小さい塔を運びましょう。今度は円盤4の上に積みます。
                [4] 今の3つを、自分でやってみましょう。まず円盤1をまん中へ動かします。
            }
        [3]
            { $task ->
               *[1] 円盤1と別の円盤を、かわりばんこに動かしましょう。円盤1は矢印の向きに進めます。
                [2] 4枚のときは、矢印が逆向きです。いちばん小さい円盤を、まずまん中へ動かしましょう。
                [3] 今度は矢印なしで5枚です。5は奇数？偶数？いちばん小さい円盤は、まずどこへ動かしますか？
            }
        [4]
            { $task ->
               *[1] 円盤がばらばらです。いちばん大きい円盤の行き先はどこでしょう？作戦どおりに運びましょう。
                [2] あなたの番です！円盤5は正しい場所にあります。円盤4の行き先はどこでしょう？
            }
        [5]
            { $task ->
               *[1] プログラマー向けです。この関数は自分自身を呼び出します。少しずつ進めて、動きを見ましょう。
                [2] 今度はあなたがコンピューターです。いちばん新しい呼び出しのとおりに動かしましょう。
            }
    }
lesson-sizeRule = 小さい円盤の上には置けません。その調子で、2枚とも右の棒へ運びましょう。
lesson-learnt =
    { $lesson ->
       *[1]
            { $task ->
               *[1] 円盤は1枚ずつ動かします。小さい円盤の上には置けません。ルールはこれだけです！
                [2] いちばん大きい円盤は、ほかの円盤がどいてから動かせます。
            }
        [2]
            { $task ->
               *[1] 3枚の塔は、どの棒へ運んでも7手です。
                [2] いちばん大きい円盤は、1回動かすだけですみます。
                [3] 小さい塔、大きい円盤、また小さい塔の順に動かしましたね。7 + 1 + 7 = 15手です。
                [4] どんな塔でも同じです。小さい塔、大きい円盤、また小さい塔の順に動かしましょう。
            }
        [3]
            { $task ->
               *[1] 枚数が奇数なら、いちばん小さい円盤をまず右へ動かします。
                [2] 枚数が偶数なら、いちばん小さい円盤をまずまん中へ動かします。
                [3] このリズムなら、どんな高さの塔も、いちばん少ない手数で解けます。
            }
        [4]
            { $task ->
               *[1] まだ正しい場所にない、いちばん大きい円盤をさがします。小さい円盤をどかして、道をあけます。あとは、そのくり返しです。
                [2] どんなにばらばらでも、このやり方で解けます。デイリーパズルでためしてみましょう！
            }
        [5]
            { $task ->
               *[1] どの呼び出しも、小さい塔を運ぶ仕事を次の呼び出しにたのみます。円盤がなくなると止まります。
                [2] この5行で、どんな塔も解けます。関数が自分自身を呼び出すことを「再帰」といいます。
            }
    }
lesson-detail = レッスン{ $lesson } · パート{ $task }/{ $tasks }
lesson-callStack = 呼び出しスタック
lesson-call = move({ $disks }, { piece-side }, { piece-otherSide }, { $spare })
lesson-spare = { piece-side }
lesson-newestCall = { lesson-call }：{ $doing }。
lesson-done = レッスン{ $lesson }クリア！
lesson-continue = 次へ

statement-enter = 始める
statement-return = 動かす円盤なし
statement-clear = 道をあける
statement-carry = 円盤{ $disks }を動かす
statement-follow = 上に積む
