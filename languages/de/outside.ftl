language-name = Deutsch

app-name = Türme von Hanoi
app-shortName = Hanoi
app-summary = Das klassische Knobelspiel, mit Kampagne, Tagesrätsel und Trainer
app-tagline = Versetz den Turm, Scheibe für Scheibe
app-description = Bau einen Turm aus Scheiben auf einem anderen Stab wieder auf, ohne je eine größere Scheibe auf eine kleinere zu legen. Spiel frei mit drei bis zehn Scheiben, sammle Punkte in einer Kampagne mit sechs Leveln oder halte deine Serie bei den Tagesrätseln am Laufen.
app-features = Tipps kommen mit Erklärung, eine Reise führt von zwei Scheiben zu acht, und jede Runde lässt sich analysieren. Funktioniert auch offline.
app-keywords = Rätsel;Knobelspiel;Scheiben;Rekursion;

shell-openFile = Datei öffnen
shell-saveFile = Datei speichern
shell-failedStart =
    Das Spiel konnte nicht starten: { $cause }

    Dein gespeicherter Fortschritt ist unverändert.
shell-noPage =
    Das Spiel konnte nicht starten: Die WebView des Systems hat es nicht geladen.

    Dein gespeicherter Fortschritt ist unverändert.
shell-keepsCrashing =
    Das Spiel muss beendet werden: Die WebView des Systems stürzt immer wieder ab.

    Deine Runde ist pausiert und wird beim Beenden gespeichert.

start-failedInApp = Das Spiel konnte nicht starten. Dein Fortschritt ist sicher. Schließ das Spiel und versuch es erneut. Hilft das nicht, aktualisiere die WebView deines Systems.
start-failedInTab = Das Spiel konnte nicht starten. Dein Fortschritt ist sicher. Prüf deine Verbindung und lade die Seite neu.
start-loading = Türme von Hanoi wird geladen …
start-noScript = Das Spiel braucht JavaScript, doch das ist ausgeschaltet.
start-tooOld = Dieser Browser ist zu alt für das Spiel. Es braucht WebAssembly und Chrome 113, Safari 16.4 oder Firefox 121.
