language-name = 日本語

app-name = ハノイの塔
app-shortName = ハノイの塔
app-summary = チャレンジ、デイリーパズル、コーチつきの定番パズル
app-tagline = 円盤を1枚ずつ動かして、塔を運ぼう
app-description = 小さい円盤の上に大きい円盤を置かないようにして、塔を別の棒へ移しましょう。3〜10枚で自由に遊んだり、全6レベルのチャレンジで得点をめざしたり、デイリーパズルで連続記録をのばしたりできます。
app-features = ヒントは理由まで教えてくれます。「学びの旅」で円盤2枚から8枚まで上達でき、どのプレイもあとからふり返れます。オフラインでも遊べます。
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
    システムのWebViewが何度も異常終了するため、ゲームを終了します。

    今のプレイはポーズ中で、終了するときに保存されます。

start-failedInApp = ゲームを起動できませんでした。セーブデータは無事です。いったん閉じて、もう一度お試しください。直らないときは、システムのWebViewを更新してください。
start-failedInTab = ゲームを起動できませんでした。セーブデータは無事です。接続を確認して、ページを再読み込みしてください。
start-loading = ハノイの塔を読み込み中…
start-noScript = このゲームにはJavaScriptが必要ですが、オフになっています。
start-tooOld = このブラウザは古いため、ゲームを動かせません。WebAssemblyが使えるChrome 113以降、Safari 16.4以降、またはFirefox 121以降が必要です。
