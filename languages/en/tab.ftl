## Only in a browser. A $reason is one of the sentences under codeFault.

tab-other = The game is open in another tab.
tab-takeOver = Play here
tab-badLink = That link does not work. Ask for a new one. { $reason }
tab-stopped = The game has stopped. Your saved progress is safe.
tab-lacksPart = Part of the game did not load.
# One of these follows a sentence that says what could not be loaded.
tab-tryConnecting = Connect to the internet, and try again.
tab-tryReloading = Reload the page, and try again.
tab-reload = Reload
tab-dataIntro = Your games are saved in this browser. Clearing its site data deletes them. Press Export to keep a copy, or to move them to another device.

advice-install = This browser may delete your progress. To keep it safe, install the game from the browser’s menu. Or export your progress in Settings.
advice-homeScreen = Safari may delete your progress if you stay away for a week. To keep it safe, export it in Settings. Then add the game to your Home Screen, and import it there.
advice-dock = Safari may delete your progress if you stay away for a week. To keep it safe, export it in Settings. Then add the game to your Dock, and import it there.

exported-downloaded = The file is in your browser’s downloads.
exported-shared = The file was sent to the place that you chose.
exported-awaitsTap = The file is ready. Press the button again to save it.
