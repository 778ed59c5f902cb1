tab-other = El juego está abierto en otra pestaña.
tab-takeOver = Jugar aquí
tab-badLink = Ese enlace no funciona. Pide uno nuevo. { $reason }
tab-stopped = El juego se detuvo. Tu progreso guardado está a salvo.
tab-lacksPart = Una parte del juego no se cargó.
tab-tryConnecting = Conéctate a internet e inténtalo de nuevo.
tab-tryReloading = Recarga la página e inténtalo de nuevo.
tab-reload = Recargar
tab-dataIntro = Tus partidas se guardan en este navegador. Si borras los datos del sitio, se pierden. Pulsa Exportar para guardar una copia o para llevarlas a otro dispositivo.

advice-install = Este navegador puede borrar tu progreso. Para protegerlo, instala el juego desde el menú del navegador. O exporta tu progreso en Ajustes.
advice-homeScreen = Safari puede borrar tu progreso si pasas una semana sin entrar. Para protegerlo, expórtalo en Ajustes. Luego añade el juego a tu pantalla de inicio e importa allí tu progreso.
advice-dock = Safari puede borrar tu progreso si pasas una semana sin entrar. Para protegerlo, expórtalo en Ajustes. Luego añade el juego al Dock e importa allí tu progreso.

exported-downloaded = El archivo está en las descargas de tu navegador.
exported-shared = El archivo se envió al lugar que elegiste.
exported-awaitsTap = El archivo está listo. Pulsa el botón otra vez para guardarlo.
