language-name = Deutsch

app-name = Türme von Hanoi
app-shortName = Hanoi
app-summary = Das klassische Knobelspiel, mit Kampagne, Tagesrätsel und Trainer
app-tagline = Versetz den Turm, Scheibe für Scheibe
app-description = Bring einen Turm aus Scheiben auf einen anderen Stab. Leg nie eine Scheibe auf eine kleinere! Spiel frei mit drei bis zehn Scheiben, hol Sterne in einer Kampagne mit sechs Leveln oder löse jeden Tag ein neues Rätsel.
app-features = Tipps erklären dir den Zug, auf der Reise warten Lektionen und Rätsel mit Trick, und du kannst jedes Spiel analysieren. Alles geht auch offline.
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
    Das Spiel muss beendet werden, weil die WebView des Systems immer wieder abstürzt.

    Dein Rätsel ist pausiert. Es wird beim Beenden gespeichert.

start-failedInApp = Das Spiel konnte nicht starten. Dein Fortschritt ist sicher. Schließ das Spiel und versuch es nochmal. Hilft das nicht, aktualisiere die WebView deines Systems.
start-failedInTab = Das Spiel konnte nicht starten. Dein Fortschritt ist sicher. Prüf deine Verbindung und lade die Seite neu.
start-loading = Türme von Hanoi wird geladen …
start-noScript = Das Spiel braucht JavaScript. Schalte es ein und lade die Seite neu.
start-tooOld = Dieser Browser ist zu alt für das Spiel. Nimm Chrome 113, Safari 16.4, Firefox 121 oder neuer. WebAssembly muss eingeschaltet sein.
