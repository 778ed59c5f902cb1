language-name = 繁體中文

app-name = 汉诺塔
app-shortName = 汉诺塔
app-summary = 经典益智游戏，有闯关、每日一题，还有教练指点
app-tagline = 一次一个圆盘，搬动整座塔
app-description = 把一座圆盘塔搬到另一根柱子上，大圆盘始终不能压在小圆盘上。你可以用3到10个圆盘自由地玩，连闯六关争取高分，或者挑战每日一题、保持连胜。
app-features = 提示会讲清道理，“学习之旅”带你从两个圆盘练到八个，每一局都能复盘。离线也能玩。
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
    系统的WebView反复崩溃，游戏只能关闭。

    这一局已暂停，会在游戏关闭时保存。

start-failedInApp = 游戏无法启动，你的进度没有丢失。请关闭后再试；如果还是不行，请更新系统的WebView。
start-failedInTab = 游戏无法启动，你的进度没有丢失。请检查网络连接，然后重新加载页面。
start-loading = 正在加载汉诺塔…
start-noScript = 游戏需要JavaScript，但它已被关闭。
start-tooOld = 这个浏览器版本太旧。游戏需要WebAssembly，以及Chrome 113、Safari 16.4、Firefox 121或更高版本。
