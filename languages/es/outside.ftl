language-name = Español

app-name = Torre de Hanói
app-shortName = Hanói
app-summary = El rompecabezas clásico, con campaña, reto diario y entrenador
app-tagline = Mueve la torre, disco a disco
app-description = Lleva una torre de discos a otro poste. ¡Nunca pongas un disco sobre otro más pequeño! Juega a tu gusto con torres de tres a diez discos, gana estrellas en una campaña de seis niveles o resuelve un reto nuevo cada día.
app-features = Las pistas te explican el porqué, el Viaje tiene lecciones y retos con truco, y puedes repasar cada partida. Funciona sin conexión.
app-keywords = rompecabezas;puzle;discos;recursión;recursividad;

shell-openFile = Abrir archivo
shell-saveFile = Guardar archivo
shell-failedStart =
    No se pudo iniciar el juego: { $cause }

    Tu progreso guardado sigue intacto.
shell-noPage =
    No se pudo iniciar el juego: la vista web del sistema no lo cargó.

    Tu progreso guardado sigue intacto.
shell-keepsCrashing =
    El juego tiene que cerrarse, porque la vista web del sistema falla una y otra vez.

    Tu reto está en pausa. Se guardará al cerrarse el juego.

start-failedInApp = No se pudo iniciar el juego. Tu progreso está a salvo. Cierra el juego y prueba otra vez. Si no funciona, actualiza la vista web de tu sistema.
start-failedInTab = No se pudo iniciar el juego. Tu progreso está a salvo. Revisa tu conexión y recarga la página.
start-loading = Cargando Torre de Hanói…
start-noScript = El juego necesita JavaScript. Actívalo y recarga la página.
start-tooOld = Este navegador es demasiado antiguo para el juego. Usa Chrome 113, Safari 16.4, Firefox 121 o una versión más reciente, con WebAssembly activado.
