## Only in a browser. A $reason is one of the sentences under codeFault.

tab-other = The game is open in another tab.
tab-takeOver = Play here
tab-badLink = That link has no puzzle in it. { $reason }
tab-stopped = The game has stopped. What it had saved is safe.
tab-lacksPart = Part of the game did not arrive.
# One of these follows a sentence that says what could not be loaded.
tab-tryConnecting = Connect to the internet, and try again.
tab-tryReloading = Reload the page, and try again.
tab-reload = Reload
tab-dataIntro = Everything is saved in this browser, and goes if its site data is cleared. Export it to keep a copy, or to import it in the app or on another device.

advice-install = This browser may clear your progress. To keep it, install the game from the browser’s menu, or export it in Settings.
advice-homeScreen = Safari may clear your progress after a week away. To keep it, export it in Settings, add the game to your Home Screen, and import it there.
advice-dock = Safari may clear your progress after a week away. To keep it, export it in Settings, add the game to your Dock, and import it there.

exported-downloaded = The file has gone to your browser’s downloads.
exported-shared = The file has gone to the place that you chose.
exported-awaitsTap = The file is ready. Press the button again to save it.
