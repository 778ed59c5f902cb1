check-title = 检查解法
check-field = 粘贴或输入走法
check-codeField = 或者输入谜题代码
check-example =
    A -> C
    1-2
    Move disk 1 from C to B
check-longFile = 列表太长，无法在这里显示。
check-open = 打开文件
check-drop = 把一个文件或全班的文件拖到这里
check-noFiles = 这个文件夹里没有文件。
check-asThat = 按那道题检查
check-notLoaded = 无法加载检查工具。
check-goalPeg =
    { $side ->
        [left] 左
        [middle] 中
        [right] 右
       *[numbered] { $peg }
    }
check-goalAny = 任意
check-goalOwn = 和代码一样
check-run = 检查

grade-perfect = 用最少步数完成
grade-solved = 已完成
grade-unconfirmed = 需要你来回答
grade-otherPuzzle = 解的是另一道题
grade-unfinished = 未完成
grade-wrong = 有错

question-pegs = 只有柱子从左到右依次是{ $names }，它才是正确解法。
question-order = 只有每行先写的是圆盘要去的柱子，它才是正确解法。
question-largestFirst = 只有最大的圆盘编号最小，它才是正确解法。
question-number = 只有第{ $line }行的数字不是圆盘编号，它才是正确解法。
question-remark = 只有第{ $line }行不是走法，它才是正确解法。如果不是，请删掉这一行。
question-move = 只有第{ $line }行是走法，它才是正确解法。如果是，请写成和其他走法一样的格式。

answers-title = 如何读取走法
answers-needed = 需要你来回答
answers-pegs = 柱子的名称（从左到右）
answers-order = 像“A C”这样的一步，A是圆盘的起点还是终点？
answers-disks = 哪个圆盘的编号最小？
answers-open = 未设置
answers-source = 起点
answers-target = 终点
answers-smallest = 最小的
answers-biggest = 最大的
answers-ignored = 不检查

verdict-wrong = 第{ $line }行有错
verdict-boardBefore = 第{ $line }行之前的盘面
verdict-otherTower =
    { $kind ->
        [perfect] 这是把{ $disks }个圆盘移到{ piece-peg }的完美解法。
       *[longer] 这是把{ $disks }个圆盘移到{ piece-peg }的一种解法。
    }
verdict-otherPuzzle =
    { $kind ->
        [perfect] 这是谜题{ $code }的完美解法。
       *[longer] 这是谜题{ $code }的一种解法。
    }
verdict-solvedDetail = 它走了{ $moves }步。最少要{ $minimum }步。
verdict-unsolvedDetail = 它按规则走了{ $moves }步。还要再走{ $left }步才能完成。
verdict-puzzle = 谜题：{ $code }。
verdict-ownPuzzle = 列表的标题写的是谜题{ $code }，所以按这道题检查。
verdict-names = 柱子从左到右读作{ $names }。
verdict-sourceFirst = 每行按“起点，终点”读取。
verdict-targetFirst = 每行按“终点，起点”读取。
verdict-skipped = 第{ $lines }行没有读到走法。
verdict-skippedMany = 第{ $lines }行及另外{ $more }行没有读到走法。

listForm-movesAndPositions = 随走法列出的局面未作检查。
listForm-positions = 走法是根据前后局面的差别读出的。
listForm-table = 各列按表头读取。

diskNumbers-smallestIsOne = 已把1号盘当作最小的圆盘。
diskNumbers-smallestIsZero = 已把0号盘当作最小的圆盘。
diskNumbers-largestIsOne = 已把1号盘当作最大的圆盘。
diskNumbers-largestIsZero = 已把0号盘当作最大的圆盘。
diskNumbers-notRead = 每行的另一个数字没有当作圆盘编号。

mistake-illegal = 第{ $number }步：{ $rule }
mistake-wrongDisk = 第{ $number }步：写的是{ $named }号盘，但最上面是{ $top }号盘。
mistake-notAPeg = 第{ $number }步：没有叫“{ $name }”的柱子。
mistake-alreadySolved = 第{ $number }步：谜题在这之前就已经完成了。

listFault-tooLarge = 内容太大了。上限是{ $mostMib } MiB。
listFault-tooManyMoves = 步数太多了。上限是{ $most }步。
listFault-empty = 没有找到走法。请每行写一步，例如1-3或A->C。
listFault-noMoves = 没有一行是走法，比如“{ $text }”就不是。请每行写一步，例如1-3或A->C。
listFault-unreadable = 第{ $line }行不是走法：“{ $text }”。
listFault-tooWordy = 文字太长了，{ $most }步的列表用不了这么多。
listFault-tooManyFiles = 文件太多了。上限是{ $most }个。
listFault-notOpened = 无法打开。系统报告：“{ $cause }”。
listFault-notText = 这不是纯文本。请保存为UTF-8。
listFault-unclearPegs = 第{ $line }行“{ $text }”没写清是哪两根柱子。请输出每一步的起点和终点。
listFault-pegNames = 请给柱子起{ $pegs }个不同的名称，用逗号隔开。
listFault-tooManyPegNames = 名称的组数太多了。上限是{ $most }组。
listFault-moveOrRemark = 第{ $line }行“{ $text }”可能是走法，也可能是说明。请删掉它，或写成和其他走法一样的格式。
listFault-unclearNames = 在第{ $line }行“{ $text }”这样的行里，找不到{ $pegs }根柱子。请用字母或数字表示柱子。
listFault-notOneMove = 第{ $line }行的局面“{ $text }”无法从上一个局面一步走到。
listFault-manyRounds = 从第{ $line }行起是第二局。请只保留一局的内容。
listFault-tooManyDisks = 这座塔太高了。最多能检查{ $most }个圆盘。

class-checking = 正在检查文件…
class-summary = 共{ $files }份，{ $solved }份完成
class-unconfirmed = 需要你来回答的文件：{ $unconfirmed }份
class-notSaved = 这张表没有保存。关闭或重新加载游戏前，请先导出。
class-name = 名字
class-verdict = 结果
class-moves = 步数
class-fault = 第一个失误
class-noVerdict = 无法检查
class-atLine = 第{ $line }行。{ $fault }
class-export = 导出为CSV
class-oneList = 检查一份解法
class-show = 返回{ $files }份结果
