check-title = 解答チェック
check-field = プログラムの出力、または1行に1手
check-example =
    A -> C
    1-2
    Move disk 1 from C to B
check-longFile = リストが長すぎるため、ここには表示できません。
check-open = ファイルを開く
check-drop = ファイルをドロップ（クラス全員分もOK）
check-noFiles = そのフォルダーにはファイルがありません。
check-asThat = そのパズルでチェック
check-notLoaded = チェック機能を読み込めませんでした。
check-goalPeg =
    { $side ->
        [left] 左
        [middle] まん中
        [right] 右
       *[numbered] { $peg }
    }
check-goalAny = どれでも
check-goalOwn = 設定どおり
check-run = チェック

grade-perfect = 最短で正解
grade-solved = 正解
grade-unconfirmed = 未確定
grade-otherPuzzle = 別のパズル
grade-unfinished = 未完成
grade-wrong = まちがい

question-pegs = 棒が左から順に{ $names }の場合にだけ、正解になります。
question-order = 各行が移動先の棒を先に書いている場合にだけ、正解になります。
question-largestFirst = いちばん大きい円盤の番号がいちばん小さい場合にだけ、正解になります。
question-number = { $line }行目の数が円盤の番号でない場合にだけ、正解になります。
question-remark = { $line }行目が手でない場合にだけ、正解になります。手でなければ、その行を消してください。
question-move = { $line }行目が手である場合にだけ、正解になります。手なら、ほかの手と同じ形で書いてください。

answers-title = 手の読み方
answers-needed = 回答が必要です
answers-pegs = 棒の名前（左から順に）
answers-order = 各行で先に書く棒は？
answers-disks = 番号がいちばん小さい円盤は？
answers-open = 未設定
answers-source = 移動元
answers-target = 移動先
answers-smallest = 最小
answers-biggest = 最大
answers-ignored = 確認しない

verdict-wrong = { $line }行目にまちがい
verdict-boardBefore = { $line }行目の直前の盤面
verdict-otherTower =
    { $kind ->
        [perfect] 円盤{ $disks }枚を{ piece-peg }へ運ぶ、最短の解答です。
       *[longer] 円盤{ $disks }枚を{ piece-peg }へ運ぶ解答です。
    }
verdict-otherPuzzle =
    { $kind ->
        [perfect] パズル{ $code }の最短の解答です。
       *[longer] パズル{ $code }の解答です。
    }
verdict-solvedDetail = { $moves }手で完成。最短は{ $minimum }手です。
verdict-unsolvedDetail = { $moves }手はルールどおりです。完成まであと{ $left }手です。
verdict-puzzle = パズルは{ $code }です。
verdict-ownPuzzle = リストの見出しにパズル{ $code }とあるため、そのパズルでチェックしました。
verdict-names = 棒は左から順に{ $names }とみなしました。
verdict-sourceFirst = 各行の最初の棒を、移動元として読みました。
verdict-targetFirst = 各行の最初の棒を、移動先として読みました。
verdict-skipped = { $lines }行目は、手として読み取っていません。
verdict-skippedMany = { $lines }行目とほか{ $more }行は、手として読み取っていません。

listForm-movesAndPositions = 手といっしょに書かれた配置は、チェックしていません。
listForm-positions = 前後の配置のちがいから手を読み取りました。
listForm-table = 各列は、見出しにしたがって読みました。

diskNumbers-smallestIsOne = いちばん小さい円盤を1とみなしました。
diskNumbers-smallestIsZero = いちばん小さい円盤を0とみなしました。
diskNumbers-largestIsOne = いちばん大きい円盤を1とみなしました。
diskNumbers-largestIsZero = いちばん大きい円盤を0とみなしました。
diskNumbers-notRead = 各行のもう1つの数は、円盤の番号としては読みませんでした。

mistake-illegal = { $number }手目：{ $rule }
mistake-wrongDisk = { $number }手目：円盤{ "\u2060" }{ $named }とありますが、いちばん上は円盤{ "\u2060" }{ $top }です。
mistake-notAPeg = { $number }手目：「{ $name }」という棒はありません。
mistake-alreadySolved = { $number }手目：パズルはすでに完成しています。

listFault-tooLarge = 上限の{ $mostMib } MiBをこえています。
listFault-tooManyMoves = 上限の{ $most }手をこえています。
listFault-empty = 手が見つかりません。1-3やA->Cのように、1行に1手ずつ書いてください。
listFault-noMoves = 「{ $text }」は手として読めず、ほかの行にも手がありません。1-3やA->Cのように、1行に1手ずつ書いてください。
listFault-unreadable = { $line }行目の「{ $text }」は、手として読めません。
listFault-tooWordy = { $most }手のリストだとしても、単語や記号が多すぎます。
listFault-tooManyFiles = ファイルが上限の{ $most }個を超えています。
listFault-notOpened = 開けませんでした。システムからの報告は「{ $cause }」です。
listFault-notText = プレーンテキストではありません。UTF-8で保存してください。
listFault-unclearPegs = { $line }行目の「{ $text }」からは、2本の棒がはっきりわかりません。各手の移動元と移動先を出力してください。
listFault-pegNames = 棒に別々の名前を{ $pegs }つ、コンマで区切って付けてください。
listFault-tooManyPegNames = 名前の組が上限の{ $most }組を超えています。
listFault-moveOrRemark = { $line }行目の「{ $text }」は手ともコメントとも読め、どちらかで判定が変わります。消すか、ほかの手と同じ形で書いてください。
listFault-unclearNames = { $line }行目の「{ $text }」などにある名前は、{ $pegs }本の棒に当てはまりません。棒はアルファベットか数字で書いてください。
listFault-notOneMove = { $line }行目の配置「{ $text }」は、前の配置から1手では作れません。
listFault-manyRounds = { $line }行目から2回目のプレイが始まっています。1回分の行だけを残してください。
listFault-tooManyDisks = { $most }枚をこえる塔を動かしています。チェックできるのは{ $most }枚までです。

class-checking = ファイルをチェック中…
class-summary = { $files }件中{ $solved }件が正解
class-unconfirmed = 未確定：{ $unconfirmed }件
class-notSaved = この表は保存されていません。ゲームを閉じたり再読み込みしたりする前に、書き出してください。
class-name = 名前
class-verdict = 判定
class-moves = 手数
class-fault = 最初のまちがい
class-noVerdict = 判定なし
class-atLine = { $line }行目。{ $fault }
class-export = CSVで書き出し
class-oneList = 1件だけチェック
class-show = { $files }件の一覧にもどる
