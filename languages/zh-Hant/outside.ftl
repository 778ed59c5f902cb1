language-name = 繁體中文

app-name = 河內塔
app-shortName = 河內塔
app-summary = 經典益智遊戲，有闖關、每日一題，還有教練陪你玩
app-tagline = 一次一個圓盤，移動整座塔
app-description = 把一座圓盤疊成的塔移到另一根柱子。大圓盤不能放在小圓盤上！你可以用三到十個圓盤自由玩，連闖六關收集星星，或是每天解一道新題目。
app-features = 提示會告訴你為什麼。「學習之旅」有幾堂課，還有藏著訣竅的題目。每一局都可以回顧。離線也能玩。
app-keywords = 益智;圓盤;遞迴;

shell-openFile = 開啟檔案
shell-saveFile = 儲存檔案
shell-failedStart =
    遊戲無法啟動：{ $cause }

    你儲存的進度沒有受到影響。
shell-noPage =
    遊戲無法啟動：系統的WebView沒有載入遊戲。

    你儲存的進度沒有受到影響。
shell-keepsCrashing =
    系統的WebView一直當機，所以遊戲必須關閉。

    這一局已經暫停。遊戲關閉時會把它存起來。

start-failedInApp = 遊戲無法啟動。你的進度都還在。請關閉遊戲再試一次。如果還是不行，請更新系統的WebView。
start-failedInTab = 遊戲無法啟動。你的進度都還在。請檢查網路連線，再重新載入網頁。
start-loading = 正在載入河內塔…
start-noScript = 遊戲需要JavaScript。請啟用它，再重新載入網頁。
start-tooOld = 這個瀏覽器太舊，無法執行遊戲。請使用Chrome 113、Safari 16.4、Firefox 121或更新的版本，並啟用WebAssembly。
