tab-other = 遊戲已經在另一個分頁開啟。
tab-takeOver = 在這裡玩
tab-badLink = 這個連結不能用。請對方再傳一個新的。{ $reason }
tab-stopped = 遊戲停止了。你儲存的進度都還在。
tab-lacksPart = 遊戲有一部分沒有載入。
tab-tryConnecting = 請連上網路，再試一次。
tab-tryReloading = 請重新載入網頁，再試一次。
tab-reload = 重新載入
tab-dataIntro = 你的進度儲存在這個瀏覽器裡。清除網站資料時，進度也會被刪除。按「匯出」可以留一份備份，或把進度搬到另一部裝置。

advice-install = 這個瀏覽器可能會刪除你的進度。想保住進度，請從瀏覽器的選單安裝遊戲。你也可以到「設定」匯出進度。
advice-homeScreen = 如果你一個星期沒來玩，Safari可能會刪除你的進度。想保住進度，請先到「設定」匯出。再把遊戲加入主畫面，從那裡匯入。
advice-dock = 如果你一個星期沒來玩，Safari可能會刪除你的進度。想保住進度，請先到「設定」匯出。再把遊戲加入Dock，從那裡匯入。

exported-downloaded = 檔案在瀏覽器的下載項目裡。
exported-shared = 檔案已經傳到你選的地方。
exported-awaitsTap = 檔案準備好了。再按一次按鈕就能儲存。
