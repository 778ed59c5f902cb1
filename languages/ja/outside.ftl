language-name = 日本語

app-name = ハノイの塔
app-shortName = ハノイの塔
app-summary = チャレンジ、デイリーパズル、コーチつきの定番パズル
app-tagline = 円盤を1枚ずつ動かして、塔を運ぼう
app-description = 円盤の塔を、別の棒へ運びましょう。ただし、小さい円盤の上には置けません！3〜10枚で自由に遊んだり、全6レベルのチャレンジで星を集めたり、毎日新しいパズルを解いたりできます。
app-features = ヒントは理由も教えてくれます。「学びの旅」には、レッスンと、コツで解くパズルがあります。どのプレイもふり返れます。オフラインでも遊べます。
app-keywords = パズル;円盤;再帰;

shell-openFile = ファイルを開く
shell-saveFile = ファイルを保存
shell-failedStart =
    ゲームを起動できませんでした：{ $cause }

    セーブデータはそのまま残っています。
shell-noPage =
    ゲームを起動できませんでした。システムのWebViewがゲームを読み込みませんでした。

    セーブデータはそのまま残っています。
shell-keepsCrashing =
    システムのWebViewが何度も止まるため、ゲームを終了します。

    パズルはポーズ中です。終了するときに保存されます。

start-failedInApp = ゲームを起動できませんでした。セーブデータは無事です。ゲームを閉じて、もう一度お試しください。それでも起動しないときは、システムのWebViewを更新してください。
start-failedInTab = ゲームを起動できませんでした。セーブデータは無事です。接続を確認して、ページを再読み込みしてください。
start-loading = ハノイの塔を読み込み中…
start-noScript = このゲームにはJavaScriptが必要です。オンにして、ページを再読み込みしてください。
start-tooOld = このブラウザは古いため、ゲームを動かせません。Chrome 113、Safari 16.4、Firefox 121か、それより新しいものを使ってください。WebAssemblyもオンにしてください。
