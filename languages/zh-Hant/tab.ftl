tab-other = 游戏已在另一个标签页中打开。
tab-takeOver = 在这里玩
tab-badLink = 这个链接里没有谜题。{ $reason }
tab-stopped = 游戏已停止运行，已保存的内容没有丢失。
tab-lacksPart = 游戏有一部分没能加载。
tab-tryConnecting = 请联网后再试。
tab-tryReloading = 请重新加载页面后再试。
tab-reload = 重新加载
tab-dataIntro = 所有数据都保存在这个浏览器中，清除网站数据时会一并丢失。导出后可以留作备份，也可以导入到应用或其他设备中。

advice-install = 这个浏览器可能会清除你的进度。要保留进度，请从浏览器菜单安装游戏，或在“设置”中导出。
advice-homeScreen = 一周不玩，Safari就可能清除你的进度。要保留进度，请先在“设置”中导出，再把游戏添加到主屏幕，然后在那里导入。
advice-dock = 一周不玩，Safari就可能清除你的进度。要保留进度，请先在“设置”中导出，再把游戏添加到程序坞，然后在那里导入。

exported-downloaded = 文件已存入浏览器的下载位置。
exported-shared = 文件已发送到你选择的位置。
exported-awaitsTap = 文件已准备好。再按一次按钮即可保存。
