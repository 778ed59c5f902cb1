tab-other = O jogo está aberto em outra aba.
tab-takeOver = Jogar aqui
tab-badLink = Esse link não tem nenhum desafio. { $reason }
tab-stopped = O jogo parou. O que já estava salvo está seguro.
tab-lacksPart = Uma parte do jogo não foi baixada.
tab-tryConnecting = Conecte-se à internet e tente de novo.
tab-tryReloading = Recarregue a página e tente de novo.
tab-reload = Recarregar
tab-dataIntro = Tudo fica salvo neste navegador e some se os dados do site forem apagados. Exporte para guardar uma cópia, ou para importar no app ou em outro dispositivo.

advice-install = Este navegador pode apagar seu progresso. Para não perdê-lo, instale o jogo pelo menu do navegador ou exporte o progresso em Ajustes.
advice-homeScreen = O Safari pode apagar seu progresso após uma semana sem uso. Para mantê-lo, exporte-o em Ajustes, adicione o jogo à Tela de Início e importe-o lá.
advice-dock = O Safari pode apagar seu progresso após uma semana sem uso. Para mantê-lo, exporte-o em Ajustes, adicione o jogo ao Dock e importe-o lá.

exported-downloaded = O arquivo está nos downloads do navegador.
exported-shared = O arquivo foi para o lugar que você escolheu.
exported-awaitsTap = O arquivo está pronto. Toque no botão de novo para salvá-lo.
