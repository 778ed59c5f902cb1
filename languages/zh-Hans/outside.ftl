language-name = 简体中文

app-name = 汉诺塔
app-shortName = 汉诺塔
app-summary = 经典益智游戏，有闯关、每日一题，还有教练指点
app-tagline = 一次一个圆盘，搬动整座塔
app-description = 把一座圆盘塔搬到另一根柱子上。大圆盘可不能放在小圆盘上！你可以用3到10个圆盘自由地玩，连闯六关赢星星，或者每天解一道新题。
app-features = 提示会告诉你为什么。“学习之旅”里有小课堂，还有藏着窍门的谜题。每一局都能复盘。不联网也能玩。
app-keywords = 益智;谜题;圆盘;递归;

shell-openFile = 打开文件
shell-saveFile = 保存文件
shell-failedStart =
    游戏无法启动：{ $cause }

    你保存的进度没有受到影响。
shell-noPage =
    游戏无法启动：系统的WebView未能加载游戏。

    你保存的进度没有受到影响。
shell-keepsCrashing =
    系统的WebView一再崩溃，游戏只好关闭。

    你的这一局已暂停。游戏关闭时会把它保存好。

start-failedInApp = 游戏无法启动。你的进度没有丢失。请关闭游戏，再试一次。如果还不行，请更新系统的WebView。
start-failedInTab = 游戏无法启动，你的进度没有丢失。请检查网络连接，然后重新加载页面。
start-loading = 正在加载汉诺塔…
start-noScript = 游戏需要JavaScript。请开启它，再重新加载页面。
start-tooOld = 这个浏览器太旧，玩不了这个游戏。请用Chrome 113、Safari 16.4、Firefox 121或更新的版本，并开启WebAssembly。
