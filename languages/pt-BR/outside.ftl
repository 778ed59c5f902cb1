language-name = Português (Brasil)

app-name = Torre de Hanói
app-shortName = Hanói
app-summary = O quebra-cabeça clássico, com campanha, desafio diário e treinador
app-tagline = Mova a torre, um disco por vez
app-description = Leve uma torre de discos para outro pino. Nunca ponha um disco sobre um menor! Jogue à vontade com três a dez discos, ganhe estrelas numa campanha de seis níveis ou resolva um desafio novo todo dia.
app-features = As dicas explicam o porquê, a Jornada tem lições e desafios com truque, e você pode revisar cada partida. Funciona sem internet.
app-keywords = quebra-cabeça;discos;recursão;recursividade;

shell-openFile = Abrir arquivo
shell-saveFile = Salvar arquivo
shell-failedStart =
    Não foi possível iniciar o jogo: { $cause }

    Seu progresso salvo continua intacto.
shell-noPage =
    Não foi possível iniciar o jogo: o WebView do sistema não o carregou.

    Seu progresso salvo continua intacto.
shell-keepsCrashing =
    O jogo precisa fechar, porque o WebView do sistema está falhando sem parar.

    Seu desafio está em pausa. Ele será salvo quando o jogo fechar.

start-failedInApp = Não foi possível iniciar o jogo. Seu progresso está seguro. Feche o jogo e tente de novo. Se não der certo, atualize o WebView do sistema.
start-failedInTab = Não foi possível iniciar o jogo. Seu progresso está seguro. Verifique sua conexão e recarregue a página.
start-loading = Carregando Torre de Hanói…
start-noScript = O jogo precisa de JavaScript. Ative-o e recarregue a página.
start-tooOld = Este navegador é antigo demais para o jogo. Use Chrome 113, Safari 16.4, Firefox 121 ou uma versão mais nova, com o WebAssembly ativado.
