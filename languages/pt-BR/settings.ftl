settings-look = Aparência
settings-language = Idioma
settings-languageOfDevice = O mesmo do dispositivo
settings-languageNotLoaded = Não foi possível carregar esse idioma.
settings-theme = Tema
settings-motion = Animação
settings-feel = Som e teclas
settings-diskNumbers = Números nos discos
settings-clock = Mostrar o relógio
settings-clockNote = Esconder o relógio não muda seus pontos
settings-sound = Som
settings-haptics = Vibração
settings-shortcuts = Atalhos de uma tecla
settings-shortcutsNote = Setas, Enter e Esc sempre funcionam
settings-about = Sobre
settings-version = Torre de Hanói { $version }
settings-aboutBody = Software livre sob a licença MIT.
settings-privacy = Privacidade
settings-licences = Licenças

theme-system = Automático
theme-dark = Escuro
theme-light = Claro

motion-system = Automática
motion-reduced = Menos
motion-full = Completa

licence-about = Sobre estas licenças
licence-andMore = { $name } e mais { $more }

privacy-collects = O jogo não coleta nada sobre você. Não tem conta, anúncios nem análise de uso.
privacy-app = Ele nunca usa a rede. Seu progresso fica neste dispositivo e nos backups do próprio dispositivo, a menos que você o exporte ou compartilhe.
privacy-web = Ele só usa a rede para carregar o jogo. O servidor do site pode registrar essa visita. Seu progresso fica neste navegador, a menos que você o exporte ou compartilhe.

data-title = Seu progresso
data-titleOf = Progresso de { $name }
data-intro = Suas partidas ficam salvas neste dispositivo. Para levá-las a outro, aperte Exportar aqui e Importar lá.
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
data-importNotSaved = O que você importou ainda não foi salvo. Isso pode se perder quando o jogo fechar, então guarde o arquivo.
data-unchanged = Nada foi alterado.
data-erase = Apagar todo o progresso
data-eraseTitle = Apagar todo o progresso?
data-eraseBody = Isso apaga todos os recordes, sequências e partidas em andamento deste dispositivo. Não dá para desfazer. Seus ajustes não mudam.
data-eraseYes = Apagar
data-eraseRefused = Nada foi apagado, porque não é possível alterar as partidas salvas agora.
data-erased = Todo o progresso foi apagado.
data-eraseOf = Apagar o progresso de { $name }
data-eraseTitleOf = Apagar o progresso de { $name }?
data-eraseBodyOf = { $name } vai perder todas as estrelas, sequências, melhores tempos e partidas em andamento. Não dá para desfazer. Os outros jogadores não perdem nada.
data-erasedOf = O progresso de { $name } foi apagado.

export-progress = Exportar
export-roundsCsv = Exportar partidas (CSV)
export-stepsCsv = Exportar jogadas (CSV)

preview-adds = Adiciona { $things }.
preview-replaces = O arquivo tem versões melhores ou mais recentes de { $things }. Elas substituem as daqui.
preview-finished =
    { $count ->
        [one] Você terminou { $count } partida no outro dispositivo. A cópia em andamento daqui será removida.
        [many] Você terminou { $count } de partidas no outro dispositivo. As cópias em andamento daqui serão removidas.
       *[other] Você terminou { $count } partidas no outro dispositivo. As cópias em andamento daqui serão removidas.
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
        [one] Este dispositivo e o arquivo têm partidas em andamento diferentes. Escolha qual manter.
        [many] Este dispositivo e o arquivo têm partidas em andamento diferentes. Escolha quais manter.
       *[other] Este dispositivo e o arquivo têm partidas em andamento diferentes. Escolha quais manter.
    }
preview-ours = Este dispositivo
preview-theirs = O arquivo
preview-further = Mais adiantada
preview-level =
    { $moves ->
        [0] Nível { $level }, { piece-points }
       *[other] Nível { $level }, { piece-points }, { piece-moves } até agora
    }
preview-rush =
    { $points ->
        [0] { $points } resolvidos em { $time }
        [one] { $points } resolvido em { $time }
        [many] { $points } resolvidos em { $time }
       *[other] { $points } resolvidos em { $time }
    }
preview-round = { piece-moves } até agora, em { $time }

leftOut-outdone =
    { $count ->
        [one] { $count } resultado que aqui é melhor ou mais recente
        [many] { $count } de resultados que aqui são melhores ou mais recentes
       *[other] { $count } resultados que aqui são melhores ou mais recentes
    }
leftOut-behind =
    { $count ->
        [one] { $count } partida que aqui está mais adiantada
        [many] { $count } de partidas que aqui estão mais adiantadas
       *[other] { $count } partidas que aqui estão mais adiantadas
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
        [one] { $count } resultado de Sprint
        [many] { $count } de resultados de Sprint
       *[other] { $count } resultados de Sprint
    }
adds-unfinished =
    { $count ->
        [one] { $count } partida em andamento
        [many] { $count } de partidas em andamento
       *[other] { $count } partidas em andamento
    }
adds-steps =
    { $count ->
        [one] { $count } desafio da Jornada
        [many] { $count } de desafios da Jornada
       *[other] { $count } desafios da Jornada
    }
adds-unknown =
    { $count ->
        [one] { $count } item de uma versão mais nova
        [many] { $count } itens de uma versão mais nova
       *[other] { $count } itens de uma versão mais nova
    }
adds-prediction = uma previsão
adds-lessons =
    { $count ->
        [one] { $count } lição
        [many] { $count } de lições
       *[other] { $count } lições
    }

importFault-tooLarge = Esse arquivo é grande demais. O limite é de { $mostMib } MiB.
importFault-tooManyUnfinished = O progresso tem partidas em andamento demais. O limite é { $most }.
importFault-empty = Esse arquivo está vazio.
importFault-notProgress = Esse não é um arquivo de progresso. Escolha um arquivo que você exportou deste jogo.
importFault-newerVersion = Esse arquivo é de uma versão mais nova do jogo. Atualize o jogo e tente de novo.
importFault-cutShort = Falta o final desse arquivo. Copie ou exporte de novo.
importFault-encoding = Esse arquivo não está salvo como UTF-8 nem UTF-16. Exporte de novo.
importFault-syntax = Esse arquivo está danificado na linha { $line }, coluna { $column }. Exporte de novo.
importFault-badEntry = Esse arquivo está danificado na linha { $line }, no item { $entry }. Exporte de novo.

fileFault-diskFull = O dispositivo está cheio. Libere um pouco de espaço.
fileFault-readOnly = A unidade é somente para leitura.
fileFault-denied = O jogo não tem permissão para usar esse arquivo ou essa pasta.
fileFault-missing = O arquivo ou a pasta dele não existe.
fileFault-notAFolder = Há um arquivo onde deveria estar a pasta.
fileFault-isAFolder = Há uma pasta com o mesmo nome do arquivo.
fileFault-tooManyUnfinished = { importFault-tooManyUnfinished }
fileFault-overImportLimit = Ficaria grande demais para importar. O limite é de { $mostMib } MiB.
fileFault-browserRefuses = O navegador não deixa este site salvar nada.
fileFault-noAnswer = O armazenamento não responde.
fileFault-other = O sistema informa: “{ $cause }”.

notice-dismiss = Fechar esta mensagem

trouble-recovered = Uma cópia do seu progresso estava danificada, então o jogo abriu a outra.
trouble-salvaged = Seu progresso salvo estava danificado. O jogo recuperou tudo o que pôde e guardou os arquivos danificados.
trouble-historyMissing = Falta uma parte do seu histórico, porque os arquivos dela sumiram. O resto está aqui.
trouble-interrupted = O jogo fechou antes de salvar todo o seu histórico. Se você estava importando um arquivo, importe de novo.
trouble-joined = Seu progresso salvo mudou fora desta janela. Essas mudanças já foram adicionadas aqui.
trouble-rewritten = Alguns dos seus arquivos salvos sumiram. Nada se perdeu, porque o jogo está salvando tudo de novo.
trouble-newerVersion = Seu progresso está seguro, mas precisa de uma versão mais nova. Atualize o jogo. Até lá, o que você jogar não será salvo.
trouble-otherWindow = O jogo está aberto em outra janela. Feche a outra, para esta poder salvar.
trouble-unreadable = O jogo não conseguiu abrir o seu progresso, e não mexeu nele. { $reason } Você pode jogar, mas nada será salvo.
trouble-notSaving = Seu progresso não está sendo salvo. { $reason } O jogo vai continuar tentando.
