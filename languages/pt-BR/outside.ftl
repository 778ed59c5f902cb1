language-name = Português (Brasil)

app-name = Torre de Hanói
app-shortName = Hanói
app-summary = O quebra-cabeça clássico, com campanha, desafio diário e treinador
app-tagline = Mova a torre, um disco por vez
app-description = Remonte uma torre de discos em outro pino sem nunca pôr um disco maior sobre um menor. Jogue à vontade com três a dez discos, some pontos numa campanha de seis níveis ou mantenha uma sequência de desafios diários.
app-features = As dicas explicam o porquê, uma jornada leva você de dois a oito discos e toda partida pode ser revisada. Funciona sem internet.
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
    O jogo precisa fechar: o WebView do sistema está falhando sem parar.

    Sua partida está em pausa e será salva ao fechar.

start-failedInApp = Não foi possível iniciar o jogo. Seu progresso está seguro. Feche o jogo e tente de novo; se não der certo, atualize o WebView do sistema.
start-failedInTab = Não foi possível iniciar o jogo. Seu progresso está seguro. Verifique sua conexão e recarregue a página.
start-loading = Carregando Torre de Hanói…
start-noScript = O jogo precisa de JavaScript, que está desativado.
start-tooOld = Este navegador é antigo demais para o jogo, que precisa de WebAssembly e do Chrome 113, Safari 16.4 ou Firefox 121.
