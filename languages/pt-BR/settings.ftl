settings-look = Aparência
settings-language = Idioma
settings-languageOfDevice = O mesmo do dispositivo
settings-languageNotLoaded = Não foi possível carregar esse idioma.
settings-theme = Tema
settings-motion = Animação
settings-feel = Som e teclas
settings-diskNumbers = Números nos discos
settings-clock = Mostrar o relógio
settings-clockNote = Não muda a pontuação
settings-sound = Som
settings-haptics = Vibração
settings-shortcuts = Atalhos de uma tecla
settings-shortcutsNote = Setas, Enter e Esc sempre funcionam
settings-about = Sobre
settings-version = Torre de Hanói { $version }
settings-aboutBody = Software livre sob a licença MIT.
settings-privacy = Privacidade
settings-licences = Licenças

theme-system = Sistema
theme-dark = Escuro
theme-light = Claro

motion-system = Sistema
motion-reduced = Reduzida
motion-full = Completa

licence-about = Sobre estas licenças
licence-andMore = { $name } e mais { $more }

privacy-collects = O jogo não coleta nada sobre você. Não tem conta, anúncios nem análise de uso.
privacy-app = Ele nunca usa a rede. Seu progresso fica neste dispositivo e nos backups do próprio dispositivo, a menos que você o exporte ou compartilhe.
privacy-web = Ele só usa a rede para baixar os próprios arquivos, o que o servidor do site pode registrar. Seu progresso fica neste navegador, a menos que você o exporte ou compartilhe.

data-title = Seu progresso
data-titleOf = Progresso de { $name }
data-intro = Tudo fica salvo neste dispositivo. Para mudar para outro, exporte aqui e importe lá.
exported-saved = Arquivo salvo.
data-saveFailed = Não foi possível salvar o arquivo. { $reason }
data-openFailed = Não foi possível ler o arquivo. { $reason }
data-import = Importar
data-importTitle = Importar este progresso?
data-importFor = Importar este progresso para { $name }?
data-importAsNew = Importar como novo jogador
data-exporting = Gravando o arquivo…
data-reading = Lendo o arquivo…
data-importing = Importando…
data-nothingNew = Tudo o que há nesse arquivo já está aqui.
data-nothingToImport = Esse arquivo não tem nada para importar.
data-imported = Progresso importado.
data-importNotSaved = A importação não foi salva. Ela só fica aqui até o jogo fechar, a menos que ele volte a salvar antes. Guarde o arquivo.
data-unchanged = Nada foi alterado.
data-erase = Apagar todo o progresso
data-eraseTitle = Apagar todo o progresso?
data-eraseBody = Todos os recordes, sequências e partidas em andamento deste dispositivo serão apagados para sempre. Os ajustes ficam.
data-eraseYes = Apagar
data-eraseRefused = Nada foi apagado: não é possível alterar os dados salvos agora.
data-erased = Todo o progresso foi apagado.
data-eraseOf = Apagar o progresso de { $name }
data-eraseTitleOf = Apagar o progresso de { $name }?
data-eraseBodyOf = { $name } perde para sempre todas as estrelas, sequências, melhores tempos e partidas em andamento. Os outros jogadores não perdem nada.
data-erasedOf = O progresso de { $name } foi apagado.

export-progress = Exportar
export-roundsCsv = Partidas em CSV
export-stepsCsv = Passos em CSV

preview-adds = Adiciona { $things }.
preview-replaces = Substitui { $things } pela versão do arquivo, que é melhor ou mais avançada.
preview-finished =
    { $count ->
        [one] { $count } partida em andamento aqui já foi terminada no outro dispositivo e será removida.
        [many] { $count } de partidas em andamento aqui já foram terminadas no outro dispositivo e serão removidas.
       *[other] { $count } partidas em andamento aqui já foram terminadas no outro dispositivo e serão removidas.
    }
preview-recounted =
    { $count ->
        [one] O arquivo tem uma escolha mais recente sobre contar ou não { $count } partida.
        [many] O arquivo tem uma escolha mais recente sobre contar ou não { $count } de partidas.
       *[other] O arquivo tem uma escolha mais recente sobre contar ou não { $count } partidas.
    }
preview-otherName = O arquivo é de alguém com o nome “{ $name }”.
preview-name = O nome do seu próximo resultado passa a ser “{ $name }”.
preview-leftOut = Deixa de fora { $things }.
preview-settings = Seus ajustes não mudam.
preview-choose =
    { $count ->
        [one] Este dispositivo e o arquivo têm, cada um, uma partida em andamento. Escolha qual continuar.
        [many] Tanto este dispositivo quanto o arquivo têm partidas em andamento. Escolha quais continuar.
       *[other] Tanto este dispositivo quanto o arquivo têm partidas em andamento. Escolha quais continuar.
    }
preview-ours = Este dispositivo
preview-theirs = O arquivo
preview-further = Mais avançada
preview-level =
    { $moves ->
        [0] Nível { $level }, { piece-points }
       *[other] Nível { $level }, { piece-points }, { piece-moves }
    }
preview-rush =
    { $points ->
        [0] { $points } resolvidos em { $time }
        [one] { $points } resolvido em { $time }
        [many] { $points } resolvidos em { $time }
       *[other] { $points } resolvidos em { $time }
    }
preview-round = { piece-moves }, { $time }

leftOut-outdone =
    { $count ->
        [one] { $count } resultado que aqui é melhor ou mais recente
        [many] { $count } de resultados que aqui são melhores ou mais recentes
       *[other] { $count } resultados que aqui são melhores ou mais recentes
    }
leftOut-behind =
    { $count ->
        [one] { $count } partida que aqui está mais avançada ou terminada
        [many] { $count } de partidas que aqui estão mais avançadas ou terminadas
       *[other] { $count } partidas que aqui estão mais avançadas ou terminadas
    }
leftOut-impossible =
    { $count ->
        [one] { $count } resultado com data ou número de jogadas impossível
        [many] { $count } de resultados com data ou número de jogadas impossível
       *[other] { $count } resultados com data ou número de jogadas impossível
    }

adds-rounds =
    { $count ->
        [one] { $count } partida terminada
        [many] { $count } de partidas terminadas
       *[other] { $count } partidas terminadas
    }
adds-campaigns =
    { $count ->
        [one] { $count } resultado de campanha
        [many] { $count } de resultados de campanha
       *[other] { $count } resultados de campanha
    }
adds-dailies =
    { $count ->
        [one] { $count } resultado do desafio diário
        [many] { $count } de resultados do desafio diário
       *[other] { $count } resultados do desafio diário
    }
adds-twists =
    { $count ->
        [one] { $count } resultado de pegadinha
        [many] { $count } de resultados de pegadinhas
       *[other] { $count } resultados de pegadinhas
    }
adds-rushes =
    { $count ->
        [one] { $count } corrida de Sprint
        [many] { $count } de corridas de Sprint
       *[other] { $count } corridas de Sprint
    }
adds-unfinished =
    { $count ->
        [one] { $count } partida em andamento
        [many] { $count } de partidas em andamento
       *[other] { $count } partidas em andamento
    }
adds-steps =
    { $count ->
        [one] { $count } etapa da Jornada
        [many] { $count } de etapas da Jornada
       *[other] { $count } etapas da Jornada
    }
adds-unknown =
    { $count ->
        [one] { $count } item de uma versão mais nova
        [many] { $count } itens de uma versão mais nova
       *[other] { $count } itens de uma versão mais nova
    }
adds-lessons =
    { $count ->
        [one] { $count } lição
        [many] { $count } de lições
       *[other] { $count } lições
    }

importFault-tooLarge = Esse arquivo passa do limite de { $mostMib } MiB.
importFault-tooManyUnfinished = O progresso tem partidas em andamento demais. O limite é { $most }.
importFault-empty = Esse arquivo está vazio.
importFault-notProgress = Esse não é um arquivo de progresso exportado por este jogo.
importFault-newerVersion = Esse arquivo é de uma versão mais nova do jogo. Atualize esta primeiro.
importFault-cutShort = Esse arquivo está incompleto. Copie ou exporte de novo.
importFault-encoding = Esse arquivo foi salvo numa codificação que não é UTF-8 nem UTF-16.
importFault-syntax = Esse arquivo está danificado na linha { $line }, coluna { $column }.
importFault-badEntry = O item { $entry } desse arquivo, na linha { $line }, está danificado ou não segue as regras.

fileFault-diskFull = Não há mais espaço no dispositivo.
fileFault-readOnly = A unidade é somente leitura.
fileFault-denied = Permissão negada.
fileFault-missing = O arquivo ou a pasta dele não existe.
fileFault-notAFolder = Há um arquivo no lugar da pasta dele.
fileFault-isAFolder = Há uma pasta com o nome do arquivo.
fileFault-tooManyUnfinished = { importFault-tooManyUnfinished }
fileFault-overImportLimit = O progresso passa do limite de importação de { $mostMib } MiB.
fileFault-browserRefuses = O navegador não deixa este site guardar nada.
fileFault-noAnswer = O armazenamento não responde.
fileFault-other = O sistema informa: “{ $cause }”.

notice-dismiss = Fechar

trouble-recovered = Uma cópia dos seus dados salvos estava danificada, então a outra foi usada.
trouble-salvaged = Seus dados salvos estavam danificados. Tudo o que deu para ler está aqui, e os arquivos danificados ficam guardados à parte.
trouble-historyMissing = Faltam alguns arquivos do seu histórico. O resto está aqui.
trouble-interrupted = O jogo fechou antes de salvar todo o seu histórico. Se você estava importando um arquivo, importe de novo.
trouble-joined = Seus dados salvos foram alterados fora desta janela. O que havia neles foi somado ao seu progresso aqui.
trouble-rewritten = Alguns dos seus arquivos salvos sumiram. O jogo ainda os tinha e vai salvá-los de novo.
trouble-newerVersion = Seus dados salvos são de uma versão mais nova e ficam intactos. Você pode jogar, mas nada será salvo até você atualizar.
trouble-otherWindow = Outra janela do jogo está usando seus dados salvos, então nada do que você jogar aqui será salvo até ela fechar.
trouble-unreadable = Não foi possível ler seus dados salvos, que ficam intactos. { $reason } Você pode jogar, mas nada será salvo.
trouble-notSaving = Seu progresso não está sendo salvo. { $reason } O jogo volta a salvar assim que puder.
