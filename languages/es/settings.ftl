settings-look = Aspecto
settings-language = Idioma
settings-languageOfDevice = El del dispositivo
settings-languageNotLoaded = No se pudo cargar ese idioma.
settings-theme = Tema
settings-motion = Animación
settings-feel = Sonido y teclas
settings-diskNumbers = Números en los discos
settings-clock = Mostrar el reloj
settings-clockNote = Ocultarlo no cambia tus puntos
settings-sound = Sonido
settings-haptics = Vibración
settings-shortcuts = Atajos de una tecla
settings-shortcutsNote = Las flechas, Enter y Esc siempre funcionan
settings-about = Acerca de
settings-version = Torre de Hanói { $version }
settings-aboutBody = Software libre con licencia MIT.
settings-privacy = Privacidad
settings-licences = Licencias

theme-system = Automático
theme-dark = Oscuro
theme-light = Claro

motion-system = Automática
motion-reduced = Menos
motion-full = Completa

licence-about = Acerca de estas licencias
licence-andMore = { $name } y { $more } más

privacy-collects = El juego no recopila nada sobre ti. No tiene cuentas, anuncios ni análisis de uso.
privacy-app = Nunca usa la red. Tu progreso se queda en este dispositivo y en sus propias copias de seguridad, salvo que lo exportes o lo compartas.
privacy-web = Solo usa la red para cargar el juego. El servidor del sitio puede registrar esa visita. Tu progreso se queda en este navegador, salvo que lo exportes o lo compartas.

data-title = Tu progreso
data-titleOf = Progreso de { $name }
data-intro = Tus partidas se guardan en este dispositivo. Para llevarlas a otro, pulsa Exportar aquí e Importar allí.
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
data-importNotSaved = Lo que importaste aún no está guardado. Podría perderse al cerrar el juego, así que conserva el archivo.
data-unchanged = No se cambió nada.
data-erase = Borrar todo el progreso
data-eraseTitle = ¿Borrar todo el progreso?
data-eraseBody = Esto borra todos los récords, las rachas y las partidas sin terminar de este dispositivo. No se puede deshacer. Tus ajustes se conservan.
data-eraseYes = Borrar
data-eraseRefused = No se borró nada, porque ahora mismo no se pueden cambiar las partidas guardadas.
data-erased = Se borró todo el progreso.
data-eraseOf = Borrar el progreso de { $name }
data-eraseTitleOf = ¿Borrar el progreso de { $name }?
data-eraseBodyOf = { $name } perderá todas sus estrellas, rachas, mejores tiempos y partidas sin terminar. No se puede deshacer. Los demás jugadores conservan lo suyo.
data-erasedOf = Se borró el progreso de { $name }.

export-progress = Exportar
export-roundsCsv = Exportar partidas (CSV)
export-stepsCsv = Exportar jugadas (CSV)

preview-adds = Añade { $things }.
preview-replaces = El archivo tiene versiones mejores o más recientes de { $things }. Reemplazan a las de aquí.
preview-finished =
    { $count ->
        [one] Terminaste { $count } partida en el otro dispositivo. Aquí se quita su copia sin terminar.
        [many] Terminaste { $count } de partidas en el otro dispositivo. Aquí se quitan sus copias sin terminar.
       *[other] Terminaste { $count } partidas en el otro dispositivo. Aquí se quitan sus copias sin terminar.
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
        [one] Este dispositivo y el archivo tienen distintas partidas sin terminar. Elige cuál conservar.
        [many] Este dispositivo y el archivo tienen distintas partidas sin terminar. Elige cuáles conservar.
       *[other] Este dispositivo y el archivo tienen distintas partidas sin terminar. Elige cuáles conservar.
    }
preview-ours = Este dispositivo
preview-theirs = El archivo
preview-further = Más avanzada
preview-level =
    { $moves ->
        [0] Nivel { $level }, { piece-points }
       *[other] Nivel { $level }, { piece-points }, { piece-moves } hasta ahora
    }
preview-rush =
    { $points ->
        [one] { $points } resuelto en { $time }
        [many] { $points } resueltos en { $time }
       *[other] { $points } resueltos en { $time }
    }
preview-round = { piece-moves } hasta ahora, en { $time }

leftOut-outdone =
    { $count ->
        [one] { $count } resultado que aquí es mejor o más reciente
        [many] { $count } de resultados que aquí son mejores o más recientes
       *[other] { $count } resultados que aquí son mejores o más recientes
    }
leftOut-behind =
    { $count ->
        [one] { $count } partida que aquí llevas más avanzada
        [many] { $count } de partidas que aquí llevas más avanzadas
       *[other] { $count } partidas que aquí llevas más avanzadas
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
        [one] { $count } resultado de Sprint
        [many] { $count } de resultados de Sprint
       *[other] { $count } resultados de Sprint
    }
adds-unfinished =
    { $count ->
        [one] { $count } partida sin terminar
        [many] { $count } de partidas sin terminar
       *[other] { $count } partidas sin terminar
    }
adds-steps =
    { $count ->
        [one] { $count } reto del Viaje
        [many] { $count } de retos del Viaje
       *[other] { $count } retos del Viaje
    }
adds-unknown =
    { $count ->
        [one] { $count } entrada de una versión más reciente
        [many] { $count } entradas de una versión más reciente
       *[other] { $count } entradas de una versión más reciente
    }
adds-prediction = una predicción
adds-lessons =
    { $count ->
        [one] { $count } lección
        [many] { $count } de lecciones
       *[other] { $count } lecciones
    }

importFault-tooLarge = Ese archivo es demasiado grande. El límite es de { $mostMib } MiB.
importFault-tooManyUnfinished = El progreso tiene demasiadas partidas sin terminar. El límite es { $most }.
importFault-empty = Ese archivo está vacío.
importFault-notProgress = Ese no es un archivo de progreso. Elige uno que hayas exportado desde este juego.
importFault-newerVersion = Ese archivo es de una versión más reciente del juego. Actualiza el juego y prueba otra vez.
importFault-cutShort = A ese archivo le falta el final. Cópialo o expórtalo otra vez.
importFault-encoding = Ese archivo no está guardado como UTF-8 ni UTF-16. Expórtalo otra vez.
importFault-syntax = Ese archivo está dañado en la línea { $line }, columna { $column }. Expórtalo otra vez.
importFault-badEntry = Ese archivo está dañado en la línea { $line }, en la entrada { $entry }. Expórtalo otra vez.

fileFault-diskFull = El dispositivo está lleno. Libera algo de espacio.
fileFault-readOnly = La unidad es de solo lectura.
fileFault-denied = El juego no tiene permiso para usar ese archivo o esa carpeta.
fileFault-missing = No se encuentra el archivo o su carpeta.
fileFault-notAFolder = Hay un archivo donde debería estar su carpeta.
fileFault-isAFolder = Hay una carpeta con el mismo nombre que el archivo.
fileFault-tooManyUnfinished = { importFault-tooManyUnfinished }
fileFault-overImportLimit = Sería demasiado grande para importarlo. El límite es de { $mostMib } MiB.
fileFault-browserRefuses = El navegador no deja que este sitio guarde nada.
fileFault-noAnswer = El almacenamiento no responde.
fileFault-other = El sistema indica: «{ $cause }».

notice-dismiss = Cerrar este mensaje

trouble-recovered = Una copia de tu progreso estaba dañada, así que el juego abrió la otra.
trouble-salvaged = Tu progreso guardado estaba dañado. El juego rescató todo lo que pudo y conservó los archivos dañados.
trouble-historyMissing = Falta una parte de tu historial, porque sus archivos ya no están. El resto sigue aquí.
trouble-interrupted = El juego se cerró antes de guardar todo tu historial. Si estabas importando un archivo, vuelve a importarlo.
trouble-joined = Tu progreso guardado cambió fuera de esta ventana. Esos cambios ya se añadieron aquí.
trouble-rewritten = Algunos de tus archivos guardados desaparecieron. No se perdió nada, porque el juego los está guardando otra vez.
trouble-newerVersion = Tu progreso está a salvo, pero necesita una versión más reciente. Actualiza el juego. Hasta entonces, lo que juegues no se guardará.
trouble-otherWindow = El juego está abierto en otra ventana. Ciérrala para que esta pueda guardar.
trouble-unreadable = El juego no pudo abrir tu progreso, y no lo cambió. { $reason } Puedes jugar, pero no se guardará nada.
trouble-notSaving = Tu progreso no se está guardando. { $reason } El juego seguirá intentándolo.
