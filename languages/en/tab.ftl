## Only in a browser. A $reason is one of the sentences under codeFault.

tab-other = The game is open in another tab. Nothing played here is saved until you take over.
tab-takeOver = Play here
tab-badLink = That link has no puzzle in it. { $reason }
tab-advice = This browser may clear your progress. To keep it, install the game from the browser’s menu, or export it in Settings.
tab-adviceOnIos = Safari may clear your progress after a week away. To keep it, export it in Settings, add the game to your Home Screen, and import it there.
tab-working = Working…
tab-stopped = The game has stopped. What it had saved is safe.
tab-lacksPart = Part of the game did not arrive. Check your connection, and reload.
tab-reload = Reload
tab-dataIntro = Everything is saved in this browser, and goes if its site data is cleared. Export it to keep a copy, or to import it in the app or on another device.
tab-exported = The file has gone to your browser’s downloads.
