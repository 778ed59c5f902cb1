tab-other = Das Spiel ist in einem anderen Tab offen.
tab-takeOver = Hier spielen
tab-badLink = Dieser Link funktioniert nicht. Lass dir einen neuen schicken. { $reason }
tab-stopped = Das Spiel läuft nicht mehr. Dein gespeicherter Fortschritt ist sicher.
tab-lacksPart = Ein Teil des Spiels wurde nicht geladen.
tab-tryConnecting = Geh online und versuch es erneut.
tab-tryReloading = Lade die Seite neu und versuch es erneut.
tab-reload = Neu laden
tab-dataIntro = Deine Spiele werden in diesem Browser gespeichert. Löschst du seine Websitedaten, sind sie weg. Drück „Exportieren“, um eine Kopie zu behalten oder sie auf ein anderes Gerät mitzunehmen.

advice-install = Dieser Browser könnte deinen Fortschritt löschen. Installiere das Spiel über das Browsermenü, damit er sicher ist. Oder exportiere deinen Fortschritt unter „Optionen“.
advice-homeScreen = Safari könnte deinen Fortschritt löschen, wenn du eine Woche nicht spielst. Exportiere ihn zur Sicherheit unter „Optionen“. Füge das Spiel dann zum Home-Bildschirm hinzu und importiere ihn dort.
advice-dock = Safari könnte deinen Fortschritt löschen, wenn du eine Woche nicht spielst. Exportiere ihn zur Sicherheit unter „Optionen“. Füge das Spiel dann zum Dock hinzu und importiere ihn dort.

exported-downloaded = Die Datei liegt in den Downloads deines Browsers.
exported-shared = Die Datei wurde an den Ort geschickt, den du gewählt hast.
exported-awaitsTap = Die Datei ist fertig. Tippe noch einmal auf die Taste, um sie zu speichern.
