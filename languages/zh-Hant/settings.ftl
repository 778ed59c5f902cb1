settings-look = 外观
settings-language = 语言
settings-languageOfDevice = 跟随设备
settings-languageNotLoaded = 无法加载该语言。
settings-theme = 主题
settings-motion = 动画
settings-feel = 声音与按键
settings-diskNumbers = 显示圆盘编号
settings-clock = 显示计时
settings-clockNote = 显示与否不影响计分
settings-sound = 声音
settings-haptics = 振动
settings-shortcuts = 单键快捷键
settings-shortcutsNote = 方向键、Enter和Esc始终可用
settings-about = 关于
settings-version = 汉诺塔 { $version }
settings-aboutBody = 采用MIT许可证的自由软件。
settings-privacy = 隐私
settings-licences = 许可证

theme-system = 跟随系统
theme-dark = 深色
theme-light = 浅色

motion-system = 跟随系统
motion-reduced = 减弱
motion-full = 完整

licence-about = 关于这些许可证
licence-andMore = { $name }及另外{ $more }项

privacy-collects = 游戏不收集你的任何信息，没有账号、广告或统计分析。
privacy-app = 游戏从不联网。除非你导出或分享，进度只会留在本设备及其备份中。
privacy-web = 游戏联网只是为了加载自身，网站的托管方可能会记录这些访问。除非你导出或分享，进度只会留在这个浏览器中。

data-title = 你的进度
data-titleOf = { $name }的进度
data-intro = 所有数据都保存在本设备上。要换设备，先在这里导出，再到那边导入。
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
data-importNotSaved = 导入的内容尚未保存。如果保存功能没有恢复，关闭游戏后这些内容就会丢失。请保留该文件。
data-unchanged = 没有做任何更改。
data-erase = 清除全部进度
data-eraseTitle = 要清除全部进度吗？
data-eraseBody = 本设备上的所有记录、连胜和未完成的游戏都将永久清除。设置会保留。
data-eraseYes = 清除
data-eraseRefused = 没有清除任何内容：暂时无法更改存档。
data-erased = 已清除全部进度。
data-eraseOf = 清除{ $name }的进度
data-eraseTitleOf = 要清除{ $name }的进度吗？
data-eraseBodyOf = { $name }的所有星星、连胜、最佳用时和未完成的游戏都将永久清除。其他玩家的进度会保留。
data-erasedOf = 已清除{ $name }的进度。

export-progress = 导出
export-roundsCsv = 各局记录CSV
export-stepsCsv = 操作记录CSV

preview-adds = 将添加{ $things }。
preview-replaces = 将用文件中成绩更好或进度领先的内容替换{ $things }。
preview-finished = 这里有{ $count }局未完成的游戏已在另一台设备上完成，将被移除。
preview-recounted = 有{ $count }局游戏算不算成绩，将按文件中较新的选择来定。
preview-otherName = 这个文件属于玩家“{ $name }”。
preview-name = 下次记录成绩时，名字将改用“{ $name }”。
preview-leftOut = 不会导入{ $things }。
preview-settings = 你的设置保持不变。
preview-choose = 本设备和文件中都有进行中的游戏。请选择要继续哪一份。
preview-ours = 本设备
preview-theirs = 文件
preview-further = 进度领先
preview-level =
    { $moves ->
        [0] 第{ $level }关，{ $points }分
       *[other] 第{ $level }关，{ $points }分，已走{ $moves }步
    }
preview-rush = 完成{ $points }题，用时{ $time }
preview-round = 已走{ $moves }步，{ $time }

leftOut-outdone = { $count }条成绩（这里的更好或较新）
leftOut-behind = { $count }局游戏（这里的进度领先或已完成）
leftOut-impossible = { $count }条成绩（日期或步数不合理）

adds-rounds = { $count }局已完成的游戏
adds-campaigns = { $count }条闯关得分
adds-dailies = { $count }条每日一题成绩
adds-twists = { $count }条花样题成绩
adds-rushes = { $count }轮冲刺
adds-unfinished = { $count }局未完成的游戏
adds-steps = 学习之旅中的{ $count }站
adds-unknown = 来自较新版本的{ $count }项内容
adds-lessons = { $count }节课

importFault-tooLarge = 该文件超过了{ $mostMib } MiB的上限。
importFault-tooManyUnfinished = 进度中未完成的游戏太多。上限是{ $most }局。
importFault-empty = 该文件是空的。
importFault-notProgress = 这不是本游戏导出的进度文件。
importFault-newerVersion = 该文件来自较新版本的游戏。请先更新游戏。
importFault-cutShort = 该文件不完整。请重新复制或导出。
importFault-encoding = 该文件的编码不是UTF-8或UTF-16。
importFault-syntax = 该文件在第{ $line }行第{ $column }列处损坏。
importFault-badEntry = 该文件的第{ $entry }项（第{ $line }行）已损坏或不符合规则。

fileFault-diskFull = 设备存储空间不足。
fileFault-readOnly = 磁盘是只读的。
fileFault-denied = 没有权限。
fileFault-missing = 找不到文件或它所在的文件夹。
fileFault-notAFolder = 本该是文件夹的位置被一个文件占用了。
fileFault-isAFolder = 有一个文件夹与该文件同名。
fileFault-tooManyUnfinished = { importFault-tooManyUnfinished }
fileFault-overImportLimit = 进度超过了{ $mostMib } MiB的导入上限。
fileFault-browserRefuses = 浏览器不允许本网站存储任何数据。
fileFault-noAnswer = 存储空间没有响应。
fileFault-other = 系统报告：“{ $cause }”。

notice-dismiss = 知道了

trouble-recovered = 有一份存档损坏了，已改用另一份。
trouble-salvaged = 你的存档损坏了。能读出的内容都已恢复，损坏的文件已另行保留。
trouble-historyMissing = 部分历史记录文件丢失了，其余的都还在。
trouble-interrupted = 游戏关闭时，历史记录还没有保存完。如果当时正在导入文件，请重新导入。
trouble-joined = 你的存档在本窗口之外被修改过，其中的内容已与这里的进度合并。
trouble-rewritten = 部分存档文件不见了。游戏里还留有这些内容，会重新保存。
trouble-newerVersion = 你的存档来自较新的版本，已原样保留。你可以继续玩，但更新游戏之前不会保存任何内容。
trouble-otherWindow = 游戏的另一个窗口正在使用存档。关闭那个窗口之前，这里玩的内容不会保存。
trouble-unreadable = 无法读取你的存档，已原样保留：{ $reason }你可以继续玩，但不会保存任何内容。
trouble-notSaving = 游戏目前无法保存：{ $reason }问题解决后会立即恢复保存。
