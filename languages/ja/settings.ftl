settings-look = 表示
settings-language = 言語
settings-languageOfDevice = 端末と同じ
settings-languageNotLoaded = その言語を読み込めませんでした。
settings-theme = テーマ
settings-motion = アニメーション
settings-feel = 音とキー
settings-diskNumbers = 円盤の番号
settings-clock = タイマーを表示
settings-clockNote = かくしても得点は変わりません
settings-sound = 音
settings-haptics = バイブレーション
settings-shortcuts = キー1つのショートカット
settings-shortcutsNote = 矢印、Enter、Escはいつでも使えます
settings-about = このゲームについて
settings-version = ハノイの塔 { $version }
settings-aboutBody = MITライセンスの自由ソフトウェアです。
settings-privacy = プライバシー
settings-licences = ライセンス

theme-system = 自動
theme-dark = ダーク
theme-light = ライト

motion-system = 自動
motion-reduced = 少なめ
motion-full = すべて

licence-about = これらのライセンスについて
licence-andMore = { $name }ほか{ $more }件

privacy-collects = このゲームは、あなたの情報をいっさい集めません。アカウントも、広告も、利用状況の分析もありません。
privacy-app = ネットワークはまったく使いません。セーブデータは、書き出しやシェアをしないかぎり、この端末とそのバックアップの中だけにあります。
privacy-web = ネットワークを使うのは、ゲームを読み込むときだけです。サイトのサーバーが、そのアクセスを記録することがあります。セーブデータは、書き出しやシェアをしないかぎり、このブラウザの中だけにあります。

data-title = セーブデータ
data-titleOf = { $name }のセーブデータ
data-intro = プレイは、この端末に保存されます。別の端末に移すには、ここで「書き出し」を、移す先で「取り込み」をおしてください。
exported-saved = ファイルを保存しました。
data-saveFailed = ファイルを保存できませんでした。{ $reason }
data-openFailed = ファイルを読み込めませんでした。{ $reason }
data-import = 取り込み
data-importTitle = このセーブデータを取り込みますか？
data-importFor = このセーブデータを{ $name }のデータに取り込みますか？
data-importAsNew = 新しいプレイヤーとして取り込む
data-exporting = ファイルを書き出し中…
data-reading = ファイルを読み込み中…
data-importing = 取り込み中…
data-nothingNew = そのファイルの内容は、すでにすべて入っています。
data-nothingToImport = そのファイルには、取り込めるものがありません。
data-imported = セーブデータを取り込みました。
data-importNotSaved = 取り込んだ内容は、まだ保存されていません。ゲームを閉じると消えるかもしれないので、ファイルは残しておいてください。
data-unchanged = 何も変更していません。
data-erase = セーブデータをすべて消去
data-eraseTitle = セーブデータをすべて消去しますか？
data-eraseBody = この端末の記録、連続記録、途中のプレイをすべて消去します。元にはもどせません。設定は残ります。
data-eraseYes = 消去
data-eraseRefused = 今はセーブデータを変更できないため、何も消去しませんでした。
data-erased = セーブデータをすべて消去しました。
data-eraseOf = { $name }のセーブデータを消去
data-eraseTitleOf = { $name }のセーブデータを消去しますか？
data-eraseBodyOf = { $name }の星、連続記録、ベストタイム、途中のプレイがすべて消えます。元にはもどせません。ほかのプレイヤーの分は残ります。
data-erasedOf = { $name }のセーブデータを消去しました。

export-progress = 書き出し
export-roundsCsv = プレイを書き出す（CSV）
export-stepsCsv = 手順を書き出す（CSV）

preview-adds = { $things }を追加します。
preview-replaces = { $things }は、ファイルのほうが良いか、新しい内容です。この端末のものと入れかえます。
preview-finished = 別の端末でクリアしたプレイが{ $count }件あります。この端末に途中のまま残っている分は、削除します。
preview-recounted = プレイ{ $count }件を記録に入れるかどうかは、ファイルにある新しい選び方に合わせます。
preview-otherName = このファイルは「{ $name }」のデータです。
preview-name = 次の得点につく名前は「{ $name }」になります。
preview-leftOut = { $things }は取り込みません。
preview-settings = 設定は変わりません。
preview-choose = この端末とファイルで、途中のプレイが{ $count }件ちがいます。残すほうを選んでください。
preview-ours = この端末
preview-theirs = ファイル
preview-further = 先まで進んでいる
preview-level =
    { $moves ->
        [0] レベル{ $level }、{ $points }点
       *[other] レベル{ $level }、{ $points }点、現在{ $moves }手
    }
preview-rush = { $time }で{ $points }問クリア
preview-round = 現在{ $moves }手、{ $time }

leftOut-outdone = 結果{ $count }件（この端末のほうが良い、または新しい）
leftOut-behind = この端末のほうが先まで進んでいるプレイ{ $count }件
leftOut-impossible = 日付や手数がありえない結果{ $count }件

adds-rounds = クリアしたプレイ{ $count }件
adds-campaigns = チャレンジの得点{ $count }件
adds-dailies = デイリーの結果{ $count }件
adds-twists = アレンジの結果{ $count }件
adds-rushes = ラッシュの記録{ $count }件
adds-unfinished = 途中のプレイ{ $count }件
adds-steps = 学びの旅のパズル{ $count }問
adds-unknown = 新しいバージョンの項目{ $count }件
adds-prediction = 予想1件
adds-lessons = レッスン{ $count }件

importFault-tooLarge = そのファイルは大きすぎます。上限は{ $mostMib } MiBです。
importFault-tooManyUnfinished = セーブデータに途中のプレイが多すぎます。上限は{ $most }件です。
importFault-empty = そのファイルは空です。
importFault-notProgress = セーブデータのファイルではありません。このゲームで書き出したファイルを選んでください。
importFault-newerVersion = そのファイルは、新しいバージョンのゲームで作られました。ゲームを更新して、もう一度お試しください。
importFault-cutShort = ファイルの最後が欠けています。もう一度コピーするか、書き出してください。
importFault-encoding = そのファイルは、UTF-8でもUTF-16でもありません。もう一度書き出してください。
importFault-syntax = ファイルの{ $line }行目、{ $column }文字目がこわれています。もう一度書き出してください。
importFault-badEntry = ファイルの{ $line }行目、項目{ $entry }がこわれています。もう一度書き出してください。

fileFault-diskFull = 端末の容量がいっぱいです。空きを作ってください。
fileFault-readOnly = ドライブが読み取り専用です。
fileFault-denied = そのファイルやフォルダーを使う許可が、ゲームにありません。
fileFault-missing = ファイルかそのフォルダーが見つかりません。
fileFault-notAFolder = フォルダーがあるはずの場所に、ファイルがあります。
fileFault-isAFolder = ファイルと同じ名前のフォルダーがあります。
fileFault-tooManyUnfinished = { importFault-tooManyUnfinished }
fileFault-overImportLimit = 大きすぎて、取り込めないファイルになります。上限は{ $mostMib } MiBです。
fileFault-browserRefuses = ブラウザが、このサイトに保存を許可していません。
fileFault-noAnswer = ストレージが応答しません。
fileFault-other = システムからの報告は「{ $cause }」です。

notice-dismiss = このメッセージを閉じる

trouble-recovered = セーブデータの1つがこわれていたので、もう1つのコピーを開きました。
trouble-salvaged = セーブデータがこわれていました。取り出せる分は、すべて取り出しました。こわれたファイルも残してあります。
trouble-historyMissing = ファイルがなくなったため、プレイ履歴の一部が見つかりません。ほかの履歴は残っています。
trouble-interrupted = プレイ履歴を保存し終える前に、ゲームが終了しました。ファイルの取り込み中だった場合は、もう一度取り込んでください。
trouble-joined = セーブデータが、このウィンドウの外で変更されました。その変更も、今のデータに加えました。
trouble-rewritten = セーブデータのファイルがいくつか消えました。保存し直しているので、なくなるデータはありません。
trouble-newerVersion = セーブデータは無事ですが、開くには新しいバージョンが必要です。ゲームを更新してください。それまでは、遊んでも保存されません。
trouble-otherWindow = ゲームが別のウィンドウで開いています。ここで保存できるように、そのウィンドウを閉じてください。
trouble-unreadable = セーブデータを開けませんでした。データは変更していません。{ $reason }遊ぶことはできますが、保存はされません。
trouble-notSaving = プレイを保存できていません。{ $reason }保存できるまで、くり返しためします。
