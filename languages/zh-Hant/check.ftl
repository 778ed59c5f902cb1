check-title = 檢查解法
check-field = 貼上或輸入每一步
check-codeField = 或輸入題目代碼
check-example =
    A -> C
    1-2
    Move disk 1 from C to B
check-longFile = 清單太長，無法在這裡顯示。
check-open = 開啟檔案
check-drop = 把一個檔案或全班的檔案拖到這裡
check-noFiles = 這個資料夾裡沒有檔案。
check-asThat = 改用那一題來檢查
check-notLoaded = 無法載入檢查工具。
check-goalPeg =
    { $side ->
        [left] 左
        [middle] 中
        [right] 右
       *[numbered] { $peg }
    }
check-goalAny = 不限
check-goalOwn = 依照代碼
check-run = 檢查

grade-perfect = 用最少步數解開
grade-solved = 已解開
grade-unconfirmed = 需要你回答
grade-otherPuzzle = 解開的是另一題
grade-unfinished = 未解開
grade-wrong = 有錯

question-pegs = 柱子由左到右必須是{ $names }，這個解法才成立。
question-order = 每一行必須是先寫圓盤要去的柱子，這個解法才成立。
question-largestFirst = 最大的圓盤必須是編號最小的，這個解法才成立。
question-number = 第{ $line }行的數字必須不是圓盤的編號，這個解法才成立。
question-remark = 第{ $line }行必須不算一步，這個解法才成立。如果它不是一步，請刪掉這一行。
question-move = 第{ $line }行必須算一步，這個解法才成立。如果它是一步，請寫得和其他步一樣。

answers-title = 這些步該怎麼讀
answers-needed = 需要你回答
answers-pegs = 柱子的名稱，由左到右
answers-order = 像「A C」這樣的一步，A是圓盤的起點，還是終點？
answers-disks = 哪個圓盤的編號最小？
answers-open = 未設定
answers-source = 起點
answers-target = 終點
answers-smallest = 最小的
answers-biggest = 最大的
answers-ignored = 忽略

verdict-wrong = 第{ $line }行有錯
verdict-boardBefore = 第{ $line }行之前的盤面
verdict-otherTower =
    { $kind ->
        [perfect] 這是{ $disks }個圓盤的完美解法，終點是{ piece-peg }。
       *[longer] 這是{ $disks }個圓盤的解法，終點是{ piece-peg }。
    }
verdict-otherPuzzle =
    { $kind ->
        [perfect] 這是題目{ $code }的完美解法。
       *[longer] 這是題目{ $code }的解法。
    }
verdict-solvedDetail = 一共走了{ $moves }步。最少步數是{ $minimum }。
verdict-unsolvedDetail = 走了{ $moves }步，都符合規則。還要{ $left }步才能完成。
verdict-puzzle = 題目{ $code }。
verdict-ownPuzzle = 清單的標題寫著題目{ $code }，所以用這一題來檢查。
verdict-names = 柱子由左到右讀作{ $names }。
verdict-sourceFirst = 每一行都讀作「起點、終點」。
verdict-targetFirst = 每一行都讀作「終點、起點」。
verdict-skipped = 第{ $lines }行沒有讀到任何一步。
verdict-skippedMany = 第{ $lines }行和另外{ $more }行沒有讀到任何一步。

listForm-movesAndPositions = 每一步附帶的盤面沒有檢查。
listForm-positions = 每一步是從前後盤面的差別讀出來的。
listForm-table = 各欄是依照標題來讀的。

diskNumbers-smallestIsOne = 1號盤當作最小的圓盤。
diskNumbers-smallestIsZero = 0號盤當作最小的圓盤。
diskNumbers-largestIsOne = 1號盤當作最大的圓盤。
diskNumbers-largestIsZero = 0號盤當作最大的圓盤。
diskNumbers-notRead = 每一行的另一個數字沒有當作圓盤的編號。

mistake-illegal = 第{ $number }步：{ $rule }
mistake-wrongDisk = 第{ $number }步：寫的是{ $named }號盤，但最上面是{ $top }號盤。
mistake-notAPeg = 第{ $number }步：「{ $name }」不是柱子。
mistake-alreadySolved = 第{ $number }步：題目在這之前就解開了。

listFault-tooLarge = 內容太大了。上限是{ $mostMib } MiB。
listFault-tooManyMoves = 步數太多了。上限是{ $most }步。
listFault-empty = 找不到任何一步。請每行寫一步，例如1-3或A->C。
listFault-noMoves = 沒有一行能讀成一步，像「{ $text }」就不行。請每行寫一步，例如1-3或A->C。
listFault-unreadable = 第{ $line }行不是一步：「{ $text }」。
listFault-tooWordy = 文字太長了，超過{ $most }步的清單該有的長度。
listFault-tooManyFiles = 檔案太多了。上限是{ $most }個。
listFault-notOpened = 無法開啟。系統回報「{ $cause }」。
listFault-notText = 這不是純文字。請用UTF-8格式儲存。
listFault-unclearPegs = 第{ $line }行「{ $text }」看不出是哪兩根柱子。請印出每一步的起點和終點。
listFault-pegNames = 請替柱子取{ $pegs }個不同的名稱，中間用半形逗號隔開。
listFault-tooManyPegNames = 名稱太多組了。上限是{ $most }組。
listFault-moveOrRemark = 第{ $line }行「{ $text }」可能是一步，也可能是備註。請刪掉它，或寫得和其他步一樣。
listFault-unclearNames = 從第{ $line }行「{ $text }」這類內容裡，找不出{ $pegs }根柱子。請用英文字母或數字表示柱子。
listFault-notOneMove = 從上一個盤面走一步，到不了第{ $line }行「{ $text }」的盤面。
listFault-manyRounds = 從第{ $line }行起是第二局。請只留下其中一局的資料。
listFault-tooManyDisks = 這座塔太高了。最多只能檢查{ $most }個圓盤。

class-checking = 正在檢查檔案…
class-summary = 共{ $files }份，{ $solved }份已解開
class-unconfirmed = 需要你回答的檔案：{ $unconfirmed }
class-notSaved = 這張表格不會儲存。關閉或重新載入遊戲前，請先匯出。
class-name = 名稱
class-verdict = 結果
class-moves = 步數
class-fault = 第一個錯誤
class-noVerdict = 無法檢查
class-atLine = 第{ $line }行。{ $fault }
class-export = 匯出為CSV
class-oneList = 檢查一份解法
class-show = 回到這{ $files }個檔案
