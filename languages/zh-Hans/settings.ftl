settings-look = 外观
settings-language = 语言
settings-languageOfDevice = 跟随设备
settings-languageNotLoaded = 无法加载该语言。
settings-theme = 主题
settings-motion = 动画
settings-feel = 声音与按键
settings-diskNumbers = 显示圆盘编号
settings-clock = 显示计时
settings-clockNote = 隐藏计时不会影响得分
settings-sound = 声音
settings-haptics = 振动
settings-shortcuts = 单键快捷键
settings-shortcutsNote = 方向键、Enter和Esc始终可用
settings-about = 关于
settings-version = 汉诺塔 { $version }
settings-aboutBody = 采用MIT许可证的自由软件。
settings-privacy = 隐私
settings-licences = 许可证

theme-system = 自动
theme-dark = 深色
theme-light = 浅色

motion-system = 自动
motion-reduced = 少一些
motion-full = 完整

licence-about = 关于这些许可证
licence-andMore = { $name }及另外{ $more }项

privacy-collects = 游戏不收集你的任何信息，没有账号、广告或统计分析。
privacy-app = 游戏从不联网。除非你导出或分享，进度只会留在本设备及其备份中。
privacy-web = 只有加载游戏时才会联网。网站的托管方可能会记录这次访问。除非你导出或分享，进度只会留在这个浏览器里。

data-title = 你的进度
data-titleOf = { $name }的进度
data-intro = 你玩的每一局都保存在本设备上。要换设备，先在这里点“导出”，再到那边点“导入”。
exported-saved = 文件已保存。
data-saveFailed = 无法保存文件：{ $reason }
data-openFailed = 无法读取文件：{ $reason }
data-import = 导入
data-importTitle = 要导入这份进度吗？
data-importFor = 要为{ $name }导入这份进度吗？
data-importAsNew = 导入为新玩家
data-exporting = 正在写入文件…
data-reading = 正在读取文件…
data-importing = 正在导入…
data-nothingNew = 该文件里的内容这里都已经有了。
data-nothingToImport = 该文件里没有可导入的内容。
data-imported = 进度已导入。
data-importNotSaved = 导入的内容还没保存。关闭游戏时它可能会丢失，所以请留好文件。
data-unchanged = 没有做任何更改。
data-erase = 清除全部进度
data-eraseTitle = 要清除全部进度吗？
data-eraseBody = 这会清除本设备上所有的记录、连胜和未完成的游戏。清除后就找不回来了。你的设置会保留。
data-eraseYes = 清除
data-eraseRefused = 暂时无法更改存档，所以什么也没有清除。
data-erased = 已清除全部进度。
data-eraseOf = 清除{ $name }的进度
data-eraseTitleOf = 要清除{ $name }的进度吗？
data-eraseBodyOf = { $name }的星星、连胜、最佳用时和未完成的游戏都会清除。清除后就找不回来了。其他玩家的会保留。
data-erasedOf = 已清除{ $name }的进度。

export-progress = 导出
export-roundsCsv = 导出每一局（CSV）
export-stepsCsv = 导出每一步（CSV）

preview-adds = 将添加{ $things }。
preview-replaces = 文件里有{ $things }更好或较新。它们会换掉这里的。
preview-finished = 你在另一台设备上完成了{ $count }局。这里没玩完的同一局会被删除。
preview-recounted = 有{ $count }局游戏算不算成绩，将按文件中较新的选择来定。
preview-otherName = 这个文件属于玩家“{ $name }”。
preview-name = 下次记录成绩时，名字将改用“{ $name }”。
preview-leftOut = 不会导入{ $things }。
preview-settings = 你的设置保持不变。
preview-choose = 本设备和文件里，有{ $count }局未完成的游戏不一样。请选择要保留哪一边的。
preview-ours = 本设备
preview-theirs = 文件
preview-further = 玩得更远
preview-level =
    { $moves ->
        [0] 第{ $level }关，{ $points }分
       *[other] 第{ $level }关，{ $points }分，已走{ $moves }步
    }
preview-rush = 完成{ $points }题，用时{ $time }
preview-round = 已走{ $moves }步，用时{ $time }

leftOut-outdone = { $count }条成绩（这里的更好或较新）
leftOut-behind = { $count }局游戏（你在这里玩得更远）
leftOut-impossible = { $count }条成绩（日期或步数不合理）

adds-rounds = { $count }局已完成的游戏
adds-campaigns = { $count }条闯关得分
adds-dailies = { $count }条每日一题成绩
adds-twists = { $count }条花样题成绩
adds-rushes = { $count }条冲刺成绩
adds-unfinished = { $count }局未完成的游戏
adds-steps = { $count }道学习之旅的题
adds-unknown = 来自较新版本的{ $count }项内容
adds-prediction = 1个预测
adds-lessons = { $count }节课

importFault-tooLarge = 这个文件太大了。上限是{ $mostMib } MiB。
importFault-tooManyUnfinished = 进度中未完成的游戏太多。上限是{ $most }局。
importFault-empty = 该文件是空的。
importFault-notProgress = 这不是进度文件。请选择从这个游戏导出的文件。
importFault-newerVersion = 这个文件来自较新版本的游戏。请更新游戏，再试一次。
importFault-cutShort = 这个文件少了结尾。请重新复制或导出。
importFault-encoding = 这个文件不是用UTF-8或UTF-16保存的。请重新导出。
importFault-syntax = 这个文件的第{ $line }行第{ $column }列损坏了。请重新导出。
importFault-badEntry = 这个文件第{ $line }行的条目{ $entry }损坏了。请重新导出。

fileFault-diskFull = 设备存满了。请腾出一些空间。
fileFault-readOnly = 这个磁盘只能读，不能写。
fileFault-denied = 游戏没有权限使用这个文件或文件夹。
fileFault-missing = 找不到文件或它所在的文件夹。
fileFault-notAFolder = 本该是文件夹的地方，现在是一个文件。
fileFault-isAFolder = 有个文件夹和这个文件同名。
fileFault-tooManyUnfinished = { importFault-tooManyUnfinished }
fileFault-overImportLimit = 文件会大到无法导入。上限是{ $mostMib } MiB。
fileFault-browserRefuses = 浏览器不让这个网站保存任何内容。
fileFault-noAnswer = 存储空间没有响应。
fileFault-other = 系统报告：“{ $cause }”。

notice-dismiss = 关闭这条消息

trouble-recovered = 你的一份存档损坏了，所以游戏打开了另一份。
trouble-salvaged = 你的存档损坏了。能找回的，游戏都找回来了。损坏的文件也还留着。
trouble-historyMissing = 有些文件不见了，所以少了一部分历史记录。其余的都还在。
trouble-interrupted = 游戏关闭时，历史记录还没有保存完。如果当时正在导入文件，请重新导入。
trouble-joined = 你的存档在这个窗口之外被改动过。这些改动已经加进你的进度。
trouble-rewritten = 有些存档文件不见了。游戏正在重新保存，所以什么都不会丢。
trouble-newerVersion = 你的存档没有丢，但要用较新的版本才能打开。请更新游戏。更新之前，你玩的内容不会保存。
trouble-otherWindow = 游戏已在另一个窗口中打开。请关闭那个窗口，这里才能保存。
trouble-unreadable = 游戏打不开你的存档，也没有改动它。{ $reason }你可以玩，但不会保存。
trouble-notSaving = 你的游戏现在保存不了。{ $reason }游戏会继续尝试。
