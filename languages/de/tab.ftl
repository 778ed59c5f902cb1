tab-other = Das Spiel ist in einem anderen Tab offen.
tab-takeOver = Hier spielen
tab-badLink = Dieser Link enthält kein Rätsel. { $reason }
tab-stopped = Das Spiel läuft nicht mehr. Was gespeichert war, ist sicher.
tab-lacksPart = Ein Teil des Spiels ist nicht angekommen.
tab-tryConnecting = Geh online und versuch es erneut.
tab-tryReloading = Lade die Seite neu und versuch es erneut.
tab-reload = Neu laden
tab-dataIntro = Alles wird in diesem Browser gespeichert und geht verloren, wenn seine Websitedaten gelöscht werden. Exportiere es, um eine Kopie zu behalten oder es in der App oder auf einem anderen Gerät zu importieren.

advice-install = Dieser Browser könnte deinen Fortschritt löschen. Um ihn zu behalten, installiere das Spiel über das Browsermenü oder exportiere ihn unter „Optionen“.
advice-homeScreen = Safari könnte deinen Fortschritt nach einer Woche Pause löschen. Um ihn zu behalten, exportiere ihn unter „Optionen“, füge das Spiel zum Home-Bildschirm hinzu und importiere ihn dort.
advice-dock = Safari könnte deinen Fortschritt nach einer Woche Pause löschen. Um ihn zu behalten, exportiere ihn unter „Optionen“, füge das Spiel zum Dock hinzu und importiere ihn dort.

exported-downloaded = Die Datei liegt in den Downloads deines Browsers.
exported-shared = Die Datei ist an dem Ort, den du gewählt hast.
exported-awaitsTap = Die Datei ist fertig. Tippe noch einmal auf die Taste, um sie zu speichern.
