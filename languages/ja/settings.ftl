settings-look = 表示
settings-language = 言語
settings-languageOfDevice = 端末と同じ
settings-languageNotLoaded = その言語を読み込めませんでした。
settings-theme = テーマ
settings-motion = アニメーション
settings-feel = 音とキー
settings-diskNumbers = 円盤の番号
settings-clock = タイマーを表示
settings-clockNote = どちらでも得点は変わりません
settings-sound = 音
settings-haptics = 振動
settings-shortcuts = キー1つのショートカット
settings-shortcutsNote = 矢印、Enter、Escはいつでも使えます
settings-about = このゲームについて
settings-version = ハノイの塔 { $version }
settings-aboutBody = MITライセンスの自由ソフトウェアです。
settings-privacy = プライバシー
settings-licences = ライセンス

theme-system = システム
theme-dark = ダーク
theme-light = ライト

motion-system = システム
motion-reduced = 少なめ
motion-full = すべて

licence-about = これらのライセンスについて
licence-andMore = { $name }ほか{ $more }件

privacy-collects = このゲームは、あなたの情報をいっさい集めません。アカウントも、広告も、利用状況の分析もありません。
privacy-app = ネットワークはまったく使いません。セーブデータは、書き出しやシェアをしないかぎり、この端末とそのバックアップの中だけにあります。
privacy-web = ネットワークはゲーム本体の取得にだけ使います。そのアクセスは、サイトのホストに記録されることがあります。セーブデータは、書き出しやシェアをしないかぎり、このブラウザの中だけにあります。

data-title = セーブデータ
data-titleOf = { $name }のセーブデータ
data-intro = データはすべてこの端末に保存されます。別の端末に移すには、ここで書き出して、移す先で取り込みます。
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
data-importNotSaved = 取り込んだ内容は保存されていません。保存が再開されないままゲームを閉じると、消えてしまいます。ファイルは残しておいてください。
data-unchanged = 何も変更していません。
data-erase = セーブデータをすべて消去
data-eraseTitle = セーブデータをすべて消去しますか？
data-eraseBody = この端末の記録、連続記録、途中のゲームがすべて消え、元にはもどせません。設定は残ります。
data-eraseYes = 消去
data-eraseRefused = 今はセーブデータを変更できないため、何も消去しませんでした。
data-erased = セーブデータをすべて消去しました。
data-eraseOf = { $name }のセーブデータを消去
data-eraseTitleOf = { $name }のセーブデータを消去しますか？
data-eraseBodyOf = { $name }の星、連続記録、ベストタイム、途中のゲームがすべて消え、元にはもどせません。ほかのプレイヤーのデータは残ります。
data-erasedOf = { $name }のセーブデータを消去しました。

export-progress = 書き出し
export-roundsCsv = プレイ履歴のCSV
export-stepsCsv = 操作履歴のCSV

preview-adds = { $things }を追加します。
preview-replaces = { $things }を、ファイルにあるもっと良い結果や、もっと進んだ内容に置きかえます。
preview-finished = この端末でプレイ途中のゲーム{ $count }件は、もう一方の端末で終わっているため、なくなります。
preview-recounted = プレイ{ $count }件を記録に入れるかどうかは、ファイルにある新しい選び方に合わせます。
preview-otherName = このファイルは「{ $name }」のデータです。
preview-name = 次の得点につく名前は「{ $name }」になります。
preview-leftOut = { $things }は取り込みません。
preview-settings = 設定は変わりません。
preview-choose = この端末とファイルの両方に、途中のゲームがあります。続けるほうを選んでください。
preview-ours = この端末
preview-theirs = ファイル
preview-further = より進んでいる
preview-level =
    { $moves ->
        [0] レベル{ $level }、{ $points }点
       *[other] レベル{ $level }、{ $points }点、{ $moves }手目
    }
preview-rush = { $time }で{ $points }問クリア
preview-round = { $moves }手目、{ $time }

leftOut-outdone = 結果{ $count }件（この端末のほうが良い、または新しい）
leftOut-behind = ゲーム{ $count }件（この端末のほうが進んでいる、または終了済み）
leftOut-impossible = 日付や手数がありえない結果{ $count }件

adds-rounds = クリアしたプレイ{ $count }件
adds-campaigns = チャレンジの得点{ $count }件
adds-dailies = デイリーの結果{ $count }件
adds-twists = アレンジの結果{ $count }件
adds-rushes = ラッシュの挑戦{ $count }件
adds-unfinished = 途中のゲーム{ $count }件
adds-steps = 学びの旅のステップ{ $count }件
adds-unknown = 新しいバージョンの項目{ $count }件
adds-lessons = レッスン{ $count }件

importFault-tooLarge = そのファイルは上限の{ $mostMib } MiBをこえています。
importFault-tooManyUnfinished = セーブデータに途中のゲームが多すぎます。上限は{ $most }件です。
importFault-empty = そのファイルは空です。
importFault-notProgress = このゲームから書き出したセーブデータのファイルではありません。
importFault-newerVersion = そのファイルは、もっと新しいバージョンで作られています。先にゲームを更新してください。
importFault-cutShort = そのファイルは途中で切れています。もう一度コピーするか、書き出してください。
importFault-encoding = そのファイルは、UTF-8でもUTF-16でもない文字コードで保存されています。
importFault-syntax = そのファイルは、{ $line }行目の{ $column }文字目がこわれています。
importFault-badEntry = そのファイルの{ $entry }件目（{ $line }行目）は、こわれているか、ルールに合っていません。

fileFault-diskFull = 端末に空き容量がありません。
fileFault-readOnly = ディスクが読み取り専用です。
fileFault-denied = アクセスが許可されていません。
fileFault-missing = ファイルかそのフォルダーが見つかりません。
fileFault-notAFolder = フォルダーがあるはずの場所に、ファイルがあります。
fileFault-isAFolder = ファイルと同じ名前のフォルダーがあります。
fileFault-tooManyUnfinished = { importFault-tooManyUnfinished }
fileFault-overImportLimit = セーブデータが、取り込める上限の{ $mostMib } MiBをこえています。
fileFault-browserRefuses = ブラウザが、このサイトのデータ保存を許可していません。
fileFault-noAnswer = ストレージが応答しません。
fileFault-other = システムからの報告は「{ $cause }」です。

notice-dismiss = 閉じる

trouble-recovered = セーブデータの1つがこわれていたため、もう1つのコピーを使いました。
trouble-salvaged = セーブデータがこわれていました。読める部分はすべて読み込み、こわれたファイルは別に残してあります。
trouble-historyMissing = プレイ履歴のファイルが一部見つかりません。それ以外は残っています。
trouble-interrupted = プレイ履歴を保存し終える前に、ゲームが終了しました。ファイルの取り込み中だった場合は、もう一度取り込んでください。
trouble-joined = このウィンドウの外でセーブデータが変更されました。その内容は、こちらのデータと1つにまとめました。
trouble-rewritten = セーブデータのファイルが一部なくなっていました。ゲーム内に残っていたので、保存し直します。
trouble-newerVersion = セーブデータがもっと新しいバージョンのものなので、そのままにしてあります。遊べますが、ゲームを更新するまで何も保存されません。
trouble-otherWindow = ゲームの別のウィンドウがセーブデータを使っています。そちらを閉じるまで、ここでのプレイは保存されません。
trouble-unreadable = セーブデータを読み込めなかったため、そのままにしてあります。{ $reason }ゲームは遊べますが、何も保存されません。
trouble-notSaving = ゲームを保存できていません。{ $reason }できるようになりしだい、保存を再開します。
