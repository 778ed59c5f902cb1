settings-look = 外觀
settings-language = 語言
settings-languageOfDevice = 和裝置相同
settings-languageNotLoaded = 無法載入這個語言。
settings-theme = 主題
settings-motion = 動畫
settings-feel = 聲音和按鍵
settings-diskNumbers = 顯示圓盤編號
settings-clock = 顯示計時器
settings-clockNote = 隱藏它不會影響你的分數
settings-sound = 聲音
settings-haptics = 震動
settings-shortcuts = 單鍵快速鍵
settings-shortcutsNote = 方向鍵、Enter和Esc隨時都能用
settings-about = 關於
settings-version = 河內塔 { $version }
settings-aboutBody = 這是採用MIT授權條款的自由軟體。
settings-privacy = 隱私權
settings-licences = 授權條款

theme-system = 自動
theme-dark = 深色
theme-light = 淺色

motion-system = 自動
motion-reduced = 較少
motion-full = 完整

licence-about = 關於這些授權條款
licence-andMore = { $name }和另外{ $more }項

privacy-collects = 遊戲不會收集你的任何資料。它沒有帳號、廣告或使用分析。
privacy-app = 它完全不使用網路。除非你匯出或分享，你的進度只會留在這部裝置和裝置本身的備份裡。
privacy-web = 它只在載入遊戲時使用網路。網站的主機可能會記錄那次造訪。除非你匯出或分享，你的進度只會留在這個瀏覽器裡。

data-title = 你的進度
data-titleOf = { $name }的進度
data-intro = 你的進度儲存在這部裝置上。想搬到另一部裝置，請在這裡按「匯出」，再到那裡按「匯入」。
exported-saved = 檔案已儲存。
data-saveFailed = 無法儲存檔案：{ $reason }
data-openFailed = 無法讀取檔案：{ $reason }
data-import = 匯入
data-importTitle = 要匯入這份進度嗎？
data-importFor = 要把這份進度匯入給{ $name }嗎？
data-importAsNew = 匯入為新玩家
data-exporting = 正在寫入檔案…
data-reading = 正在讀取檔案…
data-importing = 正在匯入…
data-nothingNew = 檔案裡的內容，這裡都已經有了。
data-nothingToImport = 這個檔案沒有可以匯入的內容。
data-imported = 進度已匯入。
data-importNotSaved = 匯入的內容還沒儲存。遊戲關閉時它可能會遺失，所以請留著檔案。
data-unchanged = 沒有做任何變更。
data-erase = 清除所有進度
data-eraseTitle = 要清除所有進度嗎？
data-eraseBody = 這會刪除這部裝置上所有的紀錄、連續天數和還沒玩完的遊戲。刪除後就無法復原。你的設定會保留。
data-eraseYes = 清除
data-eraseRefused = 現在無法修改存檔，所以沒有清除任何東西。
data-erased = 所有進度都已清除。
data-eraseOf = 清除{ $name }的進度
data-eraseTitleOf = 要清除{ $name }的進度嗎？
data-eraseBodyOf = { $name }會失去所有的星星、連續天數、最佳時間和還沒玩完的遊戲。清除後就無法復原。其他玩家的進度會保留。
data-erasedOf = { $name }的進度已清除。

export-progress = 匯出
export-roundsCsv = 匯出每一局（CSV）
export-stepsCsv = 匯出每一步（CSV）

preview-adds = 會新增{ $things }。
preview-replaces = 檔案裡有{ $things }比較好或比較新。它們會取代這裡的版本。
preview-finished = 你在另一部裝置上完成了{ $count }局。這幾局留在這裡的未完成進度會被移除。
preview-recounted = 你在另一部裝置上改過{ $count }局算不算成績。這裡也會跟著改。
preview-otherName = 這個檔案屬於一位叫「{ $name }」的玩家。
preview-name = 你下一筆成績的名字會變成「{ $name }」。
preview-leftOut = 會略過{ $things }。
preview-settings = 你的設定會保留。
preview-choose = 這部裝置和檔案裡，還沒玩完的遊戲不一樣。請選擇要保留哪一邊的。
preview-ours = 這部裝置
preview-theirs = 檔案
preview-further = 進度較多
preview-level =
    { $moves ->
        [0] 第{ $level }關，{ $points }分
       *[other] 第{ $level }關，{ $points }分，已走{ $moves }步
    }
preview-rush = 解開{ $points }題，花了{ $time }
preview-round = 已走{ $moves }步，花了{ $time }

leftOut-outdone = { $count }筆成績（這裡的比較好或比較新）
leftOut-behind = { $count }局遊戲（這裡的進度比較多）
leftOut-impossible = { $count }筆日期或步數不合理的成績

adds-rounds = { $count }局已完成的遊戲
adds-campaigns = { $count }筆闖關成績
adds-dailies = { $count }筆每日一題的成績
adds-twists = { $count }筆變化題的成績
adds-rushes = { $count }筆衝刺成績
adds-unfinished = { $count }局還沒玩完的遊戲
adds-steps = { $count }道學習之旅的題目
adds-unknown = { $count }筆來自較新版本的資料
adds-prediction = 1個預測
adds-lessons = { $count }堂課

importFault-tooLarge = 這個檔案太大了。上限是{ $mostMib } MiB。
importFault-tooManyUnfinished = 這份進度裡還沒玩完的遊戲太多了。上限是{ $most }局。
importFault-empty = 這個檔案是空的。
importFault-notProgress = 這不是進度檔案。請選擇你從這個遊戲匯出的檔案。
importFault-newerVersion = 這個檔案來自較新版本的遊戲。請更新遊戲，再試一次。
importFault-cutShort = 這個檔案的結尾不見了。請重新複製或匯出。
importFault-encoding = 這個檔案不是用UTF-8或UTF-16儲存的。請重新匯出。
importFault-syntax = 這個檔案在第{ $line }行第{ $column }個字元損壞了。請重新匯出。
importFault-badEntry = 這個檔案在第{ $line }行的項目{ $entry }損壞了。請重新匯出。

fileFault-diskFull = 裝置的空間滿了。請清出一些空間。
fileFault-readOnly = 這個磁碟是唯讀的。
fileFault-denied = 遊戲沒有權限使用這個檔案或資料夾。
fileFault-missing = 找不到檔案或它的資料夾。
fileFault-notAFolder = 該是資料夾的地方，卻是一個檔案。
fileFault-isAFolder = 有一個資料夾和這個檔案同名。
fileFault-tooManyUnfinished = { importFault-tooManyUnfinished }
fileFault-overImportLimit = 檔案會大到無法匯入。上限是{ $mostMib } MiB。
fileFault-browserRefuses = 瀏覽器不讓這個網站儲存任何資料。
fileFault-noAnswer = 儲存空間沒有回應。
fileFault-other = 系統回報「{ $cause }」。

notice-dismiss = 關閉這則訊息

trouble-recovered = 你的存檔有一份損壞了，所以遊戲開啟了另一份。
trouble-salvaged = 你的存檔損壞了。遊戲已經盡量救回內容，也保留了損壞的檔案。
trouble-historyMissing = 有些檔案不見了，所以少了一部分歷史紀錄。其他的都還在。
trouble-interrupted = 歷史紀錄還沒存完，遊戲就關閉了。如果你當時正在匯入檔案，請再匯入一次。
trouble-joined = 你的存檔在這個視窗以外被改過。那些變更已經加進你的進度。
trouble-rewritten = 有些存檔不見了。遊戲正在重新儲存，所以不會遺失任何進度。
trouble-newerVersion = 你的存檔還在，但需要較新的版本才能開啟。請更新遊戲。更新之前，你玩的進度不會儲存。
trouble-otherWindow = 遊戲已經在另一個視窗開啟。請關閉那個視窗，這裡才能儲存。
trouble-unreadable = 遊戲無法開啟你的存檔，也沒有更動它。{ $reason }你還是可以玩，但進度不會儲存。
trouble-notSaving = 你的進度現在無法儲存。{ $reason }遊戲會繼續嘗試。
