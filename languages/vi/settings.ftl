settings-look = Hiển thị
settings-language = Ngôn ngữ
settings-languageOfDevice = Theo thiết bị
settings-languageNotLoaded = Không tải được ngôn ngữ đó.
settings-theme = Giao diện
settings-motion = Hiệu ứng động
settings-feel = Âm thanh và phím
settings-diskNumbers = Hiện số trên đĩa
settings-clock = Hiện đồng hồ
settings-clockNote = Ẩn đồng hồ không làm đổi điểm của bạn
settings-sound = Âm thanh
settings-haptics = Rung
settings-shortcuts = Phím tắt một phím
settings-shortcutsNote = Phím mũi tên, Enter và Esc luôn dùng được
settings-about = Giới thiệu
settings-version = Tháp Hà Nội { $version }
settings-aboutBody = Phần mềm tự do theo giấy phép MIT.
settings-privacy = Quyền riêng tư
settings-licences = Giấy phép

theme-system = Tự động
theme-dark = Tối
theme-light = Sáng

motion-system = Tự động
motion-reduced = Ít hơn
motion-full = Đầy đủ

licence-about = Về các giấy phép này
licence-andMore = { $name } và { $more } mục khác

privacy-collects = Trò chơi không thu thập gì về bạn. Không có tài khoản, quảng cáo hay công cụ phân tích.
privacy-app = Trò chơi không bao giờ dùng mạng. Tiến trình của bạn chỉ nằm trên thiết bị này và trong các bản sao lưu của thiết bị, trừ khi bạn xuất hoặc chia sẻ.
privacy-web = Mạng chỉ được dùng để tải trò chơi. Máy chủ của trang web có thể ghi lại lần truy cập đó. Tiến trình của bạn chỉ nằm trong trình duyệt này, trừ khi bạn xuất hoặc chia sẻ.

data-title = Tiến trình của bạn
data-titleOf = Tiến trình của { $name }
data-intro = Các ván của bạn được lưu trên thiết bị này. Để chuyển sang thiết bị khác, hãy nhấn Xuất ở đây và nhấn Nhập ở đó.
exported-saved = Đã lưu tệp.
data-saveFailed = Không lưu được tệp: { $reason }
data-openFailed = Không đọc được tệp: { $reason }
data-import = Nhập
data-importTitle = Nhập tiến trình này?
data-importFor = Nhập tiến trình này cho { $name }?
data-importAsNew = Nhập thành người chơi mới
data-exporting = Đang ghi tệp…
data-reading = Đang đọc tệp…
data-importing = Đang nhập…
data-nothingNew = Mọi thứ trong tệp đó đều đã có ở đây.
data-nothingToImport = Tệp đó không có gì để nhập.
data-imported = Đã nhập tiến trình.
data-importNotSaved = Phần vừa nhập chưa được lưu. Nó có thể mất khi trò chơi đóng, nên hãy giữ lại tệp.
data-unchanged = Không có gì thay đổi.
data-erase = Xóa toàn bộ tiến trình
data-eraseTitle = Xóa toàn bộ tiến trình?
data-eraseBody = Việc này sẽ xóa mọi thành tích, chuỗi và ván chơi dở trên thiết bị này. Bạn sẽ không lấy lại được. Cài đặt của bạn vẫn còn.
data-eraseYes = Xóa
data-eraseRefused = Chưa có gì bị xóa, vì lúc này không thể thay đổi các ván đã lưu.
data-erased = Đã xóa toàn bộ tiến trình.
data-eraseOf = Xóa tiến trình của { $name }
data-eraseTitleOf = Xóa tiến trình của { $name }?
data-eraseBodyOf = { $name } sẽ mất mọi ngôi sao, chuỗi, kỷ lục thời gian và ván chơi dở. Bạn sẽ không lấy lại được. Những người chơi khác không mất gì.
data-erasedOf = Đã xóa tiến trình của { $name }.

export-progress = Xuất
export-roundsCsv = Xuất các ván (CSV)
export-stepsCsv = Xuất các nước (CSV)

preview-adds = Sẽ thêm { $things }.
preview-replaces = Tệp có bản tốt hơn hoặc mới hơn của { $things }. Chúng sẽ thay các bản ở đây.
preview-finished = Bạn đã chơi xong { $count } ván trên thiết bị kia. Bản chơi dở ở đây sẽ được bỏ đi.
preview-recounted = Với { $count } ván, tệp có lựa chọn mới hơn về việc tính hay không tính.
preview-otherName = Tệp này là của người chơi tên “{ $name }”.
preview-name = Tên cho điểm số tiếp theo của bạn sẽ là “{ $name }”.
preview-leftOut = Sẽ bỏ qua { $things }.
preview-settings = Cài đặt của bạn được giữ nguyên.
preview-choose = Thiết bị này và tệp có các ván chơi dở khác nhau. Hãy chọn ván bạn muốn giữ.
preview-ours = Thiết bị này
preview-theirs = Tệp
preview-further = Đã chơi xa hơn
preview-level =
    { $moves ->
        [0] Màn { $level }, { piece-points }
       *[other] Màn { $level }, { piece-points }, đã đi { piece-moves }
    }
preview-rush = Đã giải { $points } câu trong { $time }
preview-round = Đã đi { piece-moves } trong { $time }

leftOut-outdone = { $count } kết quả mà ở đây có bản tốt hơn hoặc mới hơn
leftOut-behind = { $count } ván mà bạn đã chơi xa hơn ở đây
leftOut-impossible = { $count } kết quả có ngày hoặc số nước vô lý

adds-rounds = { $count } ván đã xong
adds-campaigns = { $count } kết quả chiến dịch
adds-dailies = { $count } kết quả câu đố ngày
adds-twists = { $count } kết quả biến tấu
adds-rushes = { $count } kết quả Thần tốc
adds-unfinished = { $count } ván chơi dở
adds-steps = { $count } câu đố của Hành trình
adds-unknown = { $count } mục từ phiên bản mới hơn
adds-prediction = một dự đoán
adds-lessons = { $count } bài học

importFault-tooLarge = Tệp đó lớn quá. Giới hạn là { $mostMib } MiB.
importFault-tooManyUnfinished = Tiến trình có quá nhiều ván chơi dở. Giới hạn là { $most }.
importFault-empty = Tệp đó trống.
importFault-notProgress = Đó không phải tệp tiến trình. Hãy chọn tệp bạn đã xuất từ trò chơi này.
importFault-newerVersion = Tệp đó thuộc phiên bản mới hơn. Hãy cập nhật trò chơi rồi thử lại.
importFault-cutShort = Tệp đó bị thiếu phần cuối. Hãy sao chép hoặc xuất lại.
importFault-encoding = Tệp đó không được lưu ở dạng UTF-8 hay UTF-16. Hãy xuất lại.
importFault-syntax = Tệp đó bị hỏng ở dòng { $line }, cột { $column }. Hãy xuất lại.
importFault-badEntry = Tệp đó bị hỏng ở dòng { $line }, mục { $entry }. Hãy xuất lại.

fileFault-diskFull = Thiết bị đã đầy. Hãy xóa bớt để có chỗ trống.
fileFault-readOnly = Ổ đĩa này chỉ cho đọc, không cho ghi.
fileFault-denied = Trò chơi không được phép dùng tệp hoặc thư mục đó.
fileFault-missing = Không tìm thấy tệp hoặc thư mục chứa tệp.
fileFault-notAFolder = Có một tệp nằm ở chỗ lẽ ra là thư mục.
fileFault-isAFolder = Có một thư mục trùng tên với tệp.
fileFault-tooManyUnfinished = { importFault-tooManyUnfinished }
fileFault-overImportLimit = Tệp sẽ lớn quá, không nhập được. Giới hạn là { $mostMib } MiB.
fileFault-browserRefuses = Trình duyệt không cho trang này lưu gì cả.
fileFault-noAnswer = Bộ nhớ không phản hồi.
fileFault-other = Hệ thống báo “{ $cause }”.

notice-dismiss = Đóng thông báo này

trouble-recovered = Một bản lưu của bạn bị hỏng, nên trò chơi đã mở bản còn lại.
trouble-salvaged = Bản lưu của bạn bị hỏng. Trò chơi đã cứu lại mọi thứ có thể, và vẫn giữ các tệp hỏng.
trouble-historyMissing = Một phần lịch sử của bạn bị thiếu, vì các tệp của nó đã mất. Phần còn lại vẫn ở đây.
trouble-interrupted = Trò chơi đã đóng khi chưa lưu hết lịch sử của bạn. Nếu lúc đó bạn đang nhập tệp, hãy nhập lại.
trouble-joined = Bản lưu của bạn đã thay đổi bên ngoài cửa sổ này. Các thay đổi đó đã được thêm vào tiến trình của bạn.
trouble-rewritten = Một số tệp đã lưu của bạn biến mất. Bạn không mất gì cả, vì trò chơi đang lưu lại chúng.
trouble-newerVersion = Bản lưu của bạn vẫn an toàn, nhưng cần phiên bản mới hơn. Hãy cập nhật trò chơi. Trước lúc đó, các ván bạn chơi sẽ không được lưu.
trouble-otherWindow = Trò chơi đang mở ở một cửa sổ khác. Hãy đóng cửa sổ đó để cửa sổ này lưu được.
trouble-unreadable = Trò chơi không mở được bản lưu của bạn, và vẫn để nguyên nó. { $reason } Bạn vẫn chơi được, nhưng sẽ không có gì được lưu.
trouble-notSaving = Ván của bạn đang không được lưu. { $reason } Trò chơi sẽ tiếp tục thử.
