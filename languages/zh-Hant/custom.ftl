custom-pegs = 柱子
custom-rules = 規則
custom-side = 編輯
custom-start = 編輯起點
custom-editGoal = 編輯目標
custom-about = 自己出題
custom-goal = 目標
custom-dragHint = 把圓盤拖到任何一根柱子上。
custom-swapHint = 點圓盤兩下，雙胞胎就會交換位置。
custom-turnHint = 點一疊圓盤兩下，就能把它們翻面。
custom-anyPegHint = 把整座塔疊在任何一根標有「目標」的柱子上。
custom-minimum =
    { $moves ->
        [0] 已經解開了。請移動一個圓盤。
       *[other] 走{ $moves }步就能解開
    }
custom-noSolution = 解不開
custom-noSolutionHint = 把一疊圓盤翻面，或移動一個圓盤。
custom-play = 開始
custom-resume = 繼續（已走{ $moves }步）
custom-disksDropped = 這種規則最多只能有{ $most }個圓盤，所以拿掉了最大的{ $disks }個。
custom-pairsDropped = 雙胞胎最多只有{ $most }種大小，所以拿掉了更大的圓盤。
custom-unfinished = 還沒玩完的遊戲
custom-resumeCode = 繼續玩{ $code }
custom-copyCode = 複製代碼
custom-copyLink = 複製連結
custom-codeField = 有代碼嗎？

rules-classic = 經典
rules-cyclic = 單行道
rules-adjacent = 鄰居
rules-twins = 雙胞胎
rules-magnets = 磁鐵

rulesNote-classic = 圓盤可以移到任何一根柱子。
rulesNote-cyclic = 圓盤每次往右移一根柱子。到了最後一根，就繞回第一根。
rulesNote-adjacent = 圓盤只能移到隔壁的柱子。
rulesNote-twins = 每種大小都有兩個圓盤。一樣大的雙胞胎可以疊在一起。
rulesNote-magnets = 圓盤每走一步就會翻面。正極只能碰負極。

preset-startTower = 疊好
preset-scatter = 打亂
preset-goalLastPeg = 最後一根
preset-goalAnyPeg = 任何一根

codeFault-noStart = 這個代碼沒有寫圓盤從哪裡開始。試試像11111這樣的代碼。
codeFault-noGoal = 少了目標。請在「-」後面輸入盤面或「any」。
codeFault-raceIncomplete = 這個比賽代碼不完整。請朋友把整個代碼再傳一次。
codeFault-raceNewer = 這場比賽來自較新版本的遊戲。請先更新遊戲再玩。
codeFault-tooLong = 代碼最多只能有{ $most }個字元。
codeFault-unknownOption = 沒有「{ $option }」這個選項。請用4pegs、5pegs、cyclic、adjacent、twins或magnets。
codeFault-conflictingOption = 「{ $option }」不能和前面的選項一起用。請刪掉其中一個。
codeFault-notAPeg = 第{ $at }個字元「{ $character }」不是柱子。請用1到{ $pegs }，或A到{ $lastLetter }。
codeFault-tooManyDisks = 這個代碼有{ $disks }個圓盤。這種規則最多只能有{ $most }個。
codeFault-goalLength = 起點有{ $start }個圓盤，目標卻有{ $goal }個。請改成一樣多。
codeFault-startsSolved = 這一題已經解開了。請修改起點或目標。
codeFault-noSolution = 這一題解不開。磁鐵還沒到目標就會卡住。
codeFault-halfAPair = 雙胞胎的每種大小都要兩個數字。先寫淺色圓盤的柱子，再寫深色圓盤的柱子。
codeFault-misplacedSwap = 請刪掉第{ $at }個字元「x」。一對雙胞胎在同一根柱子上，後面才能加「x」。
codeFault-noStackNamed = 「f」後面少了柱子。請列出哪些柱子上的圓盤是負極朝上。
codeFault-noStackThere = { $peg }號柱上沒有圓盤可以翻面。請把它從「f」後面刪掉。
codeFault-sidesInGoal = 請刪掉目標裡的「f」。磁鐵最後哪面朝上都可以。
codeFault-anyPegRefused = 雙胞胎和磁鐵的目標不能是「any」。請輸入盤面，或不要寫目標。
