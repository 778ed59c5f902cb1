settings-look = Hiển thị
settings-language = Ngôn ngữ
settings-languageOfDevice = Theo thiết bị
settings-languageNotLoaded = Không tải được ngôn ngữ đó.
settings-theme = Giao diện
settings-motion = Hiệu ứng
settings-feel = Âm thanh và phím
settings-diskNumbers = Hiện số trên đĩa
settings-clock = Hiện đồng hồ
settings-clockNote = Cách tính điểm không đổi
settings-sound = Âm thanh
settings-haptics = Rung
settings-shortcuts = Phím tắt một phím
settings-shortcutsNote = Phím mũi tên, Enter và Esc luôn dùng được
settings-about = Giới thiệu
settings-version = Tháp Hà Nội { $version }
settings-aboutBody = Phần mềm tự do theo giấy phép MIT.
settings-privacy = Quyền riêng tư
settings-licences = Giấy phép

theme-system = Hệ thống
theme-dark = Tối
theme-light = Sáng

motion-system = Hệ thống
motion-reduced = Giảm
motion-full = Đầy đủ

licence-about = Về các giấy phép này
licence-andMore = { $name } và { $more } mục khác

privacy-collects = Trò chơi không thu thập gì về bạn. Không có tài khoản, quảng cáo hay công cụ phân tích.
privacy-app = Trò chơi không bao giờ dùng mạng. Tiến trình của bạn chỉ nằm trên thiết bị này và trong các bản sao lưu của thiết bị, trừ khi bạn xuất hoặc chia sẻ.
privacy-web = Trò chơi chỉ dùng mạng để tải chính nó, và nơi lưu trữ trang web có thể ghi lại việc đó. Tiến trình của bạn chỉ nằm trong trình duyệt này, trừ khi bạn xuất hoặc chia sẻ.

data-title = Tiến trình của bạn
data-titleOf = Tiến trình của { $name }
data-intro = Mọi thứ được lưu trên thiết bị này. Để chuyển sang thiết bị khác, hãy xuất ở đây rồi nhập ở đó.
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
data-importNotSaved = Phần vừa nhập chưa được lưu, và sẽ mất nếu trò chơi đóng trước khi lưu lại được. Hãy giữ tệp.
data-unchanged = Không có gì thay đổi.
data-erase = Xóa toàn bộ tiến trình
data-eraseTitle = Xóa toàn bộ tiến trình?
data-eraseBody = Mọi thành tích, chuỗi và ván chơi dở trên thiết bị này sẽ mất vĩnh viễn. Cài đặt được giữ nguyên.
data-eraseYes = Xóa
data-eraseRefused = Chưa xóa gì: hiện không thể thay đổi dữ liệu đã lưu.
data-erased = Đã xóa toàn bộ tiến trình.
data-eraseOf = Xóa tiến trình của { $name }
data-eraseTitleOf = Xóa tiến trình của { $name }?
data-eraseBodyOf = { $name } sẽ mất vĩnh viễn mọi ngôi sao, chuỗi, kỷ lục thời gian và ván chơi dở. Những người chơi khác không mất gì.
data-erasedOf = Đã xóa tiến trình của { $name }.

export-progress = Xuất
export-roundsCsv = Các ván (CSV)
export-stepsCsv = Các bước (CSV)

preview-adds = Sẽ thêm { $things }.
preview-replaces = Sẽ thay { $things } bằng bản tốt hơn hoặc đã chơi xa hơn trong tệp.
preview-finished = { $count } ván chơi dở ở đây đã xong trên thiết bị kia, nên sẽ được bỏ đi.
preview-recounted = Với { $count } ván, tệp có lựa chọn mới hơn về việc tính hay không tính.
preview-otherName = Tệp này là của người chơi tên “{ $name }”.
preview-name = Tên cho điểm số tiếp theo của bạn sẽ là “{ $name }”.
preview-leftOut = Sẽ bỏ qua { $things }.
preview-settings = Cài đặt của bạn được giữ nguyên.
preview-choose = Cả thiết bị này và tệp đều có ván chơi dở. Hãy chọn bên bạn muốn chơi tiếp.
preview-ours = Thiết bị này
preview-theirs = Tệp
preview-further = Chơi xa hơn
preview-level =
    { $moves ->
        [0] Màn { $level }, { piece-points }
       *[other] Màn { $level }, { piece-points }, đã đi { piece-moves }
    }
preview-rush = Đã giải { $points } câu trong { $time }
preview-round = Đã đi { piece-moves }, { $time }

leftOut-outdone = { $count } kết quả mà ở đây có bản tốt hơn hoặc mới hơn
leftOut-behind = { $count } ván mà ở đây đã chơi xa hơn hoặc đã xong
leftOut-impossible = { $count } kết quả có ngày hoặc số nước vô lý

adds-rounds = { $count } ván đã xong
adds-campaigns = { $count } kết quả chiến dịch
adds-dailies = { $count } kết quả câu đố ngày
adds-twists = { $count } kết quả biến tấu
adds-rushes = { $count } lượt Thần tốc
adds-unfinished = { $count } ván chơi dở
adds-steps = { $count } bước của Hành trình
adds-unknown = { $count } mục từ phiên bản mới hơn
adds-lessons = { $count } bài học

importFault-tooLarge = Tệp đó vượt quá giới hạn { $mostMib } MiB.
importFault-tooManyUnfinished = Tiến trình có quá nhiều ván chơi dở. Giới hạn là { $most }.
importFault-empty = Tệp đó trống.
importFault-notProgress = Đó không phải tệp tiến trình do trò chơi này xuất ra.
importFault-newerVersion = Tệp đó thuộc phiên bản mới hơn. Hãy cập nhật trò chơi trước.
importFault-cutShort = Tệp đó bị thiếu phần cuối. Hãy sao chép hoặc xuất lại.
importFault-encoding = Tệp đó được lưu bằng bảng mã không phải UTF-8 hay UTF-16.
importFault-syntax = Tệp đó bị hỏng ở dòng { $line }, cột { $column }.
importFault-badEntry = Mục { $entry } của tệp, ở dòng { $line }, bị hỏng hoặc sai luật.

fileFault-diskFull = Thiết bị đã hết dung lượng.
fileFault-readOnly = Ổ đĩa chỉ cho phép đọc.
fileFault-denied = Không có quyền truy cập.
fileFault-missing = Không tìm thấy tệp hoặc thư mục chứa tệp.
fileFault-notAFolder = Có một tệp nằm ở chỗ của thư mục.
fileFault-isAFolder = Có một thư mục trùng tên với tệp.
fileFault-tooManyUnfinished = { importFault-tooManyUnfinished }
fileFault-overImportLimit = Tiến trình vượt quá mức { $mostMib } MiB có thể nhập.
fileFault-browserRefuses = Trình duyệt không cho trang này lưu gì cả.
fileFault-noAnswer = Bộ nhớ không phản hồi.
fileFault-other = Hệ thống báo “{ $cause }”.

notice-dismiss = Đóng

trouble-recovered = Một bản lưu của bạn bị hỏng, nên trò chơi đã dùng bản còn lại.
trouble-salvaged = Bản lưu của bạn bị hỏng. Những gì đọc được đều có ở đây, còn các tệp hỏng được cất riêng.
trouble-historyMissing = Một số tệp lịch sử của bạn bị thiếu. Phần còn lại vẫn ở đây.
trouble-interrupted = Trò chơi đã đóng khi chưa lưu hết lịch sử của bạn. Nếu lúc đó bạn đang nhập tệp, hãy nhập lại.
trouble-joined = Dữ liệu đã lưu của bạn bị thay đổi bên ngoài cửa sổ này. Nội dung đó đã được gộp vào tiến trình ở đây.
trouble-rewritten = Một số tệp đã lưu của bạn bị mất. Trò chơi vẫn giữ nội dung và sẽ lưu lại.
trouble-newerVersion = Bản lưu của bạn thuộc phiên bản mới hơn nên được để nguyên. Bạn vẫn chơi được, nhưng tiến trình sẽ không được lưu cho đến khi bạn cập nhật.
trouble-otherWindow = Một cửa sổ khác của trò chơi đang giữ dữ liệu đã lưu, nên những gì chơi ở đây không được lưu cho đến khi cửa sổ đó đóng.
trouble-unreadable = Trò chơi không đọc được bản lưu của bạn nên đã để nguyên: { $reason } Bạn vẫn chơi được, nhưng tiến trình sẽ không được lưu.
trouble-notSaving = Hiện không lưu được tiến trình: { $reason } Trò chơi sẽ lưu tiếp ngay khi có thể.
