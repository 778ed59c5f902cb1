tab-other = 游戏已在另一个标签页中打开。
tab-takeOver = 在这里玩
tab-badLink = 这个链接用不了。请再要一个新的。{ $reason }
tab-stopped = 游戏停止了。你保存的进度没有丢失。
tab-lacksPart = 游戏有一部分没加载出来。
tab-tryConnecting = 请联网后再试。
tab-tryReloading = 请重新加载页面后再试。
tab-reload = 重新加载
tab-dataIntro = 你玩的每一局都保存在这个浏览器里。清除网站数据会把它们删掉。想留备份或者换设备，请点“导出”。

advice-install = 这个浏览器可能会删除你的进度。想保住进度，请从浏览器菜单安装游戏。也可以在“设置”里导出进度。
advice-homeScreen = 一周不玩，Safari就可能删除你的进度。想保住进度，请先在“设置”里导出。再把游戏添加到主屏幕，在那里导入。
advice-dock = 一周不玩，Safari就可能删除你的进度。想保住进度，请先在“设置”里导出。再把游戏添加到程序坞，在那里导入。

exported-downloaded = 文件在浏览器的“下载”里。
exported-shared = 文件已发到你选的地方。
exported-awaitsTap = 文件已准备好。再按一次按钮即可保存。
