language-name = Español

app-name = Torre de Hanói
app-shortName = Hanói
app-summary = El rompecabezas clásico, con campaña, reto diario y entrenador
app-tagline = Mueve la torre, disco a disco
app-description = Reconstruye una torre de discos en otro poste sin poner nunca un disco grande sobre uno más pequeño. Juega libremente con entre tres y diez discos, suma puntos en una campaña de seis niveles o mantén tu racha de retos diarios.
app-features = Las pistas explican el porqué, un viaje te lleva de dos discos a ocho y puedes repasar cada partida. Funciona sin conexión.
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
    El juego tiene que cerrarse: la vista web del sistema falla una y otra vez.

    Tu partida está en pausa y se guardará al cerrar.

start-failedInApp = No se pudo iniciar el juego. Tu progreso está a salvo. Cierra el juego e inténtalo de nuevo; si no funciona, actualiza la vista web del sistema.
start-failedInTab = No se pudo iniciar el juego. Tu progreso está a salvo. Revisa tu conexión y recarga la página.
start-loading = Cargando Torre de Hanói…
start-noScript = El juego necesita JavaScript, que está desactivado.
start-tooOld = Este navegador es demasiado antiguo para el juego, que necesita WebAssembly y Chrome 113, Safari 16.4 o Firefox 121.
