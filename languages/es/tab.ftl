tab-other = El juego está abierto en otra pestaña.
tab-takeOver = Jugar aquí
tab-badLink = Ese enlace no contiene ningún reto. { $reason }
tab-stopped = El juego se detuvo. Lo que ya estaba guardado está a salvo.
tab-lacksPart = Una parte del juego no se descargó.
tab-tryConnecting = Conéctate a internet e inténtalo de nuevo.
tab-tryReloading = Recarga la página e inténtalo de nuevo.
tab-reload = Recargar
tab-dataIntro = Todo se guarda en este navegador y se pierde si se borran los datos del sitio. Expórtalo para tener una copia, o para importarlo en la app o en otro dispositivo.

advice-install = Este navegador puede borrar tu progreso. Para conservarlo, instala el juego desde el menú del navegador o exporta el progreso en Ajustes.
advice-homeScreen = Safari puede borrar tu progreso si pasas una semana sin entrar. Para conservarlo, expórtalo en Ajustes, añade el juego a tu pantalla de inicio e impórtalo allí.
advice-dock = Safari puede borrar tu progreso si pasas una semana sin entrar. Para conservarlo, expórtalo en Ajustes, añade el juego al Dock e impórtalo allí.

exported-downloaded = El archivo está en las descargas de tu navegador.
exported-shared = El archivo está en el lugar que elegiste.
exported-awaitsTap = El archivo está listo. Pulsa el botón otra vez para guardarlo.
