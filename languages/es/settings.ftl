settings-look = Aspecto
settings-language = Idioma
settings-languageOfDevice = El del dispositivo
settings-languageNotLoaded = No se pudo cargar ese idioma.
settings-theme = Tema
settings-motion = Animación
settings-feel = Sonido y teclas
settings-diskNumbers = Números en los discos
settings-clock = Mostrar el reloj
settings-clockNote = No afecta a los puntos
settings-sound = Sonido
settings-haptics = Vibración
settings-shortcuts = Atajos de una tecla
settings-shortcutsNote = Las flechas, Enter y Esc siempre funcionan
settings-about = Acerca de
settings-version = Torre de Hanói { $version }
settings-aboutBody = Software libre con licencia MIT.
settings-privacy = Privacidad
settings-licences = Licencias

theme-system = Sistema
theme-dark = Oscuro
theme-light = Claro

motion-system = Sistema
motion-reduced = Reducida
motion-full = Completa

licence-about = Acerca de estas licencias
licence-andMore = { $name } y { $more } más

privacy-collects = El juego no recopila nada sobre ti. No tiene cuentas, anuncios ni análisis de uso.
privacy-app = Nunca usa la red. Tu progreso se queda en este dispositivo y en sus propias copias de seguridad, salvo que lo exportes o lo compartas.
privacy-web = Solo usa la red para descargarse, lo que puede quedar registrado en el servidor del sitio. Tu progreso se queda en este navegador, salvo que lo exportes o lo compartas.

data-title = Tu progreso
data-titleOf = Progreso de { $name }
data-intro = Todo se guarda en este dispositivo. Para pasar a otro, exporta aquí e importa allí.
exported-saved = Archivo guardado.
data-saveFailed = No se pudo guardar el archivo. { $reason }
data-openFailed = No se pudo leer el archivo. { $reason }
data-import = Importar
data-importTitle = ¿Importar este progreso?
data-importFor = ¿Importar este progreso para { $name }?
data-importAsNew = Importar como nuevo jugador
data-exporting = Escribiendo el archivo…
data-reading = Leyendo el archivo…
data-importing = Importando…
data-nothingNew = Todo lo de ese archivo ya está aquí.
data-nothingToImport = Ese archivo no tiene nada que importar.
data-imported = Progreso importado.
data-importNotSaved = Lo importado no se guardó. Solo estará aquí hasta que se cierre el juego, salvo que antes se pueda volver a guardar. Conserva el archivo.
data-unchanged = No se cambió nada.
data-erase = Borrar todo el progreso
data-eraseTitle = ¿Borrar todo el progreso?
data-eraseBody = Se borrarán para siempre todos los récords, las rachas y las partidas sin terminar de este dispositivo. Los ajustes se conservan.
data-eraseYes = Borrar
data-eraseRefused = No se borró nada: ahora mismo no se pueden modificar los datos guardados.
data-erased = Se borró todo el progreso.
data-eraseOf = Borrar el progreso de { $name }
data-eraseTitleOf = ¿Borrar el progreso de { $name }?
data-eraseBodyOf = { $name } perderá para siempre sus estrellas, rachas, mejores tiempos y partidas sin terminar. Los demás conservan su progreso.
data-erasedOf = Se borró el progreso de { $name }.

export-progress = Exportar
export-roundsCsv = Partidas en CSV
export-stepsCsv = Pasos en CSV

preview-adds = Añade { $things }.
preview-replaces = Reemplaza { $things } por la versión del archivo, que es mejor o más avanzada.
preview-finished =
    { $count ->
        [one] { $count } partida pendiente aquí ya se terminó en el otro dispositivo, y se quitará.
        [many] { $count } de partidas pendientes aquí ya se terminaron en el otro dispositivo, y se quitarán.
       *[other] { $count } partidas pendientes aquí ya se terminaron en el otro dispositivo, y se quitarán.
    }
preview-recounted =
    { $count ->
        [one] Para { $count } partida, el archivo tiene una decisión más reciente sobre si cuenta o no.
        [many] Para { $count } de partidas, el archivo tiene una decisión más reciente sobre si cuentan o no.
       *[other] Para { $count } partidas, el archivo tiene una decisión más reciente sobre si cuentan o no.
    }
preview-otherName = El archivo es de alguien que se llama «{ $name }».
preview-name = El nombre para tu próximo resultado será «{ $name }».
preview-leftOut = Deja fuera { $things }.
preview-settings = Tus ajustes se conservan.
preview-choose =
    { $count ->
        [one] Este dispositivo y el archivo tienen cada uno una partida en curso. Elige con cuál seguir.
        [many] Tanto este dispositivo como el archivo tienen partidas en curso. Elige con cuáles seguir.
       *[other] Tanto este dispositivo como el archivo tienen partidas en curso. Elige con cuáles seguir.
    }
preview-ours = Este dispositivo
preview-theirs = El archivo
preview-further = Más avanzada
preview-level =
    { $moves ->
        [0] Nivel { $level }, { piece-points }
       *[other] Nivel { $level }, { piece-points }, { piece-moves }
    }
preview-rush =
    { $points ->
        [one] { $points } resuelto en { $time }
        [many] { $points } resueltos en { $time }
       *[other] { $points } resueltos en { $time }
    }
preview-round = { piece-moves }, { $time }

leftOut-outdone =
    { $count ->
        [one] { $count } resultado que aquí es mejor o más reciente
        [many] { $count } de resultados que aquí son mejores o más recientes
       *[other] { $count } resultados que aquí son mejores o más recientes
    }
leftOut-behind =
    { $count ->
        [one] { $count } partida que aquí está más avanzada o terminada
        [many] { $count } de partidas que aquí están más avanzadas o terminadas
       *[other] { $count } partidas que aquí están más avanzadas o terminadas
    }
leftOut-impossible =
    { $count ->
        [one] { $count } resultado con fecha o número de jugadas imposible
        [many] { $count } de resultados con fecha o número de jugadas imposible
       *[other] { $count } resultados con fecha o número de jugadas imposible
    }

adds-rounds =
    { $count ->
        [one] { $count } partida terminada
        [many] { $count } de partidas terminadas
       *[other] { $count } partidas terminadas
    }
adds-campaigns =
    { $count ->
        [one] { $count } resultado de campaña
        [many] { $count } de resultados de campaña
       *[other] { $count } resultados de campaña
    }
adds-dailies =
    { $count ->
        [one] { $count } resultado del reto diario
        [many] { $count } de resultados del reto diario
       *[other] { $count } resultados del reto diario
    }
adds-twists =
    { $count ->
        [one] { $count } resultado del especial
        [many] { $count } de resultados del especial
       *[other] { $count } resultados del especial
    }
adds-rushes =
    { $count ->
        [one] { $count } carrera de Sprint
        [many] { $count } de carreras de Sprint
       *[other] { $count } carreras de Sprint
    }
adds-unfinished =
    { $count ->
        [one] { $count } partida sin terminar
        [many] { $count } de partidas sin terminar
       *[other] { $count } partidas sin terminar
    }
adds-steps =
    { $count ->
        [one] { $count } etapa del Viaje
        [many] { $count } de etapas del Viaje
       *[other] { $count } etapas del Viaje
    }
adds-unknown =
    { $count ->
        [one] { $count } entrada de una versión más reciente
        [many] { $count } entradas de una versión más reciente
       *[other] { $count } entradas de una versión más reciente
    }
adds-lessons =
    { $count ->
        [one] { $count } lección
        [many] { $count } de lecciones
       *[other] { $count } lecciones
    }

importFault-tooLarge = Ese archivo supera el límite de { $mostMib } MiB.
importFault-tooManyUnfinished = El progreso tiene demasiadas partidas sin terminar. El límite es { $most }.
importFault-empty = Ese archivo está vacío.
importFault-notProgress = Ese no es un archivo de progreso exportado por este juego.
importFault-newerVersion = Ese archivo es de una versión más reciente del juego. Actualiza primero esta.
importFault-cutShort = Ese archivo está incompleto. Cópialo o expórtalo de nuevo.
importFault-encoding = Ese archivo se guardó con una codificación que no es UTF-8 ni UTF-16.
importFault-syntax = Ese archivo está dañado en la línea { $line }, columna { $column }.
importFault-badEntry = La entrada { $entry } de ese archivo, en la línea { $line }, está dañada o no cumple las reglas.

fileFault-diskFull = No queda espacio en el dispositivo.
fileFault-readOnly = La unidad es de solo lectura.
fileFault-denied = Permiso denegado.
fileFault-missing = No se encuentra el archivo o su carpeta.
fileFault-notAFolder = Hay un archivo en el lugar de su carpeta.
fileFault-isAFolder = Hay una carpeta con el nombre del archivo.
fileFault-tooManyUnfinished = { importFault-tooManyUnfinished }
fileFault-overImportLimit = El progreso supera el límite de importación de { $mostMib } MiB.
fileFault-browserRefuses = El navegador no deja que este sitio guarde nada.
fileFault-noAnswer = El almacenamiento no responde.
fileFault-other = El sistema indica: «{ $cause }».

notice-dismiss = Cerrar

trouble-recovered = Una copia de tus datos guardados estaba dañada, así que se usó la otra.
trouble-salvaged = Tus datos guardados estaban dañados. Aquí está todo lo que se pudo leer, y los archivos dañados se conservan aparte.
trouble-historyMissing = Faltan algunos archivos de tu historial. El resto está aquí.
trouble-interrupted = El juego se cerró antes de guardar todo tu historial. Si estabas importando un archivo, vuelve a importarlo.
trouble-joined = Tus datos guardados cambiaron fuera de esta ventana. Lo que contenían se unió a tu progreso de aquí.
trouble-rewritten = Algunos de tus archivos guardados desaparecieron. El juego aún los tenía y los vuelve a guardar.
trouble-newerVersion = Tus datos guardados son de una versión más reciente y quedan intactos. Puedes jugar, pero no se guardará nada hasta que actualices.
trouble-otherWindow = Otra ventana del juego está usando tus datos guardados, así que nada de lo que juegues aquí se guardará hasta que la cierres.
trouble-unreadable = No se pudieron leer tus datos guardados, que quedan intactos. { $reason } Puedes jugar, pero no se guardará nada.
trouble-notSaving = Tu progreso no se está guardando. { $reason } Volverá a guardarse en cuanto sea posible.
