tab-other = O jogo está aberto em outra aba.
tab-takeOver = Jogar aqui
tab-badLink = Esse link não funciona. Peça um novo. { $reason }
tab-stopped = O jogo parou. Seu progresso salvo está seguro.
tab-lacksPart = Uma parte do jogo não carregou.
tab-tryConnecting = Conecte-se à internet e tente de novo.
tab-tryReloading = Recarregue a página e tente de novo.
tab-reload = Recarregar
tab-dataIntro = Suas partidas ficam salvas neste navegador. Se você limpar os dados do site, elas são apagadas. Aperte Exportar para guardar uma cópia ou para levá-las a outro dispositivo.

advice-install = Este navegador pode apagar seu progresso. Para não perder nada, instale o jogo pelo menu do navegador. Ou exporte seu progresso em Ajustes.
advice-homeScreen = O Safari pode apagar seu progresso se você ficar uma semana sem entrar. Para não perder nada, exporte o progresso em Ajustes. Depois adicione o jogo à Tela de Início e importe o progresso lá.
advice-dock = O Safari pode apagar seu progresso se você ficar uma semana sem entrar. Para não perder nada, exporte o progresso em Ajustes. Depois adicione o jogo ao Dock e importe o progresso lá.

exported-downloaded = O arquivo está nos downloads do seu navegador.
exported-shared = O arquivo foi enviado para o lugar que você escolheu.
exported-awaitsTap = O arquivo está pronto. Toque no botão de novo para salvá-lo.
