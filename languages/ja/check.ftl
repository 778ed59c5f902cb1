check-title = 解答チェック
check-field = 手順をはりつけるか、入力してください
check-codeField = またはパズルコード
check-example =
    A -> C
    1-2
    Move disk 1 from C to B
check-longFile = リストが長すぎるため、ここには表示できません。
check-open = ファイルを開く
check-drop = ファイルを1つ、またはクラス全員分をドロップ
check-noFiles = そのフォルダーにはファイルがありません。
check-asThat = そのパズルとしてチェック
check-notLoaded = チェック機能を読み込めませんでした。
check-goalPeg =
    { $side ->
        [left] 左
        [middle] まん中
        [right] 右
       *[numbered] { $peg }
    }
check-goalAny = どれでも
check-goalOwn = コードのとおり
check-run = チェック

grade-perfect = いちばん少ない手数で正解
grade-solved = 正解
grade-unconfirmed = 回答が必要です
grade-otherPuzzle = 別のパズルの解答です
grade-unfinished = 未完成
grade-wrong = まちがい

question-pegs = 棒が左から順に{ $names }の場合にだけ、正解になります。
question-order = 各行で円盤の行き先の棒を先に書いている場合にだけ、正解になります。
question-largestFirst = いちばん大きい円盤の番号がいちばん小さい場合にだけ、正解になります。
question-number = { $line }行目の数が円盤の番号でない場合にだけ、正解になります。
question-remark = { $line }行目が手でない場合にだけ、正解になります。手でなければ、その行を消してください。
question-move = { $line }行目が手である場合にだけ、正解になります。手なら、ほかの手と同じ形で書いてください。

answers-title = 手の読み方
answers-needed = 回答が必要です
answers-pegs = 棒の名前（左から順に）
answers-order = 「A C」のような手では、Aは移動元ですか、移動先ですか？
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
        [perfect] 円盤{ $disks }枚を{ piece-peg }へ運ぶ、パーフェクトな解答です。
       *[longer] 円盤{ $disks }枚を{ piece-peg }へ運ぶ解答です。
    }
verdict-otherPuzzle =
    { $kind ->
        [perfect] パズル{ $code }のパーフェクトな解答です。
       *[longer] パズル{ $code }の解答です。
    }
verdict-solvedDetail = { $moves }手で解いています。いちばん少ない手数は{ $minimum }手です。
verdict-unsolvedDetail = ルールどおりに{ $moves }手動かしています。完成まで、あと{ $left }手です。
verdict-puzzle = パズルは{ $code }です。
verdict-ownPuzzle = リストの見出しにパズル{ $code }とあるため、そのパズルでチェックしました。
verdict-names = 棒は、左から順に{ $names }として読みました。
verdict-sourceFirst = 各行は「移動元、移動先」の順に読みました。
verdict-targetFirst = 各行は「移動先、移動元」の順に読みました。
verdict-skipped = { $lines }行目は、手として読み取っていません。
verdict-skippedMany = { $lines }行目とほか{ $more }行は、手として読み取っていません。

listForm-movesAndPositions = 手といっしょに書かれた配置は、チェックしていません。
listForm-positions = 前後の配置のちがいから手を読み取りました。
listForm-table = 各列は、見出しにしたがって読みました。

diskNumbers-smallestIsOne = 円盤1を、いちばん小さい円盤として読みました。
diskNumbers-smallestIsZero = 円盤0を、いちばん小さい円盤として読みました。
diskNumbers-largestIsOne = 円盤1を、いちばん大きい円盤として読みました。
diskNumbers-largestIsZero = 円盤0を、いちばん大きい円盤として読みました。
diskNumbers-notRead = 各行のもう1つの数は、円盤の番号としては読みませんでした。

mistake-illegal = { $number }手目：{ $rule }
mistake-wrongDisk = { $number }手目：円盤{ "\u2060" }{ $named }とありますが、いちばん上は円盤{ "\u2060" }{ $top }です。
mistake-notAPeg = { $number }手目：「{ $name }」という棒はありません。
mistake-alreadySolved = { $number }手目：パズルはすでに完成しています。

listFault-tooLarge = 大きすぎます。上限は{ $mostMib } MiBです。
listFault-tooManyMoves = 手が多すぎます。上限は{ $most }手です。
listFault-empty = 手が見つかりません。1-3やA->Cのように、1行に1手ずつ書いてください。
listFault-noMoves = 手として読める行がありません。たとえば「{ $text }」は読めません。1-3やA->Cのように、1行に1手ずつ書いてください。
listFault-unreadable = { $line }行目の「{ $text }」は、手として読めません。
listFault-tooWordy = { $most }手のリストとしては、文章が長すぎます。
listFault-tooManyFiles = ファイルが多すぎます。上限は{ $most }件です。
listFault-notOpened = 開けませんでした。システムからの報告は「{ $cause }」です。
listFault-notText = プレーンテキストではありません。UTF-8で保存してください。
listFault-unclearPegs = { $line }行目の「{ $text }」からは、2本の棒がはっきり読み取れません。1手ごとに、移動元と移動先を出力してください。
listFault-pegNames = 棒に別々の名前を{ $pegs }つ、コンマで区切って付けてください。
listFault-tooManyPegNames = 名前の組が多すぎます。上限は{ $most }組です。
listFault-moveOrRemark = { $line }行目の「{ $text }」は、手かコメントかわかりません。消すか、ほかの手と同じ形で書いてください。
listFault-unclearNames = { $line }行目の「{ $text }」などから、{ $pegs }本の棒を見つけられません。棒はアルファベットか数字で書いてください。
listFault-notOneMove = { $line }行目の配置「{ $text }」は、前の配置から1手では作れません。
listFault-manyRounds = { $line }行目から、2回目のプレイが始まっています。1回分の行だけを残してください。
listFault-tooManyDisks = 塔が高すぎます。チェックできるのは円盤{ $most }枚までです。

class-checking = ファイルをチェック中…
class-summary = { $files }件中{ $solved }件が正解
class-unconfirmed = 回答が必要なファイル：{ $unconfirmed }件
class-notSaved = この表は保存されていません。ゲームを閉じたり再読み込みしたりする前に、書き出してください。
class-name = 名前
class-verdict = 結果
class-moves = 手数
class-fault = 最初のミス
class-noVerdict = チェックできませんでした
class-atLine = { $line }行目。{ $fault }
class-export = CSVで書き出し
class-oneList = 解答を1つチェック
class-show = { $files }件の一覧にもどる
