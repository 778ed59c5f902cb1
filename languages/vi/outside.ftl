language-name = Tiếng Việt

app-name = Tháp Hà Nội
app-shortName = Tháp Hà Nội
app-summary = Trò giải đố kinh điển, có chiến dịch, câu đố mỗi ngày và người kèm
app-tagline = Chuyển cả tòa tháp, từng đĩa một
app-description = Chuyển một tháp đĩa sang cọc khác. Đừng đặt đĩa lớn lên đĩa nhỏ nhé! Chơi tự do với ba đến mười đĩa, giành sao trong chiến dịch sáu màn, hoặc giải một câu đố mới mỗi ngày.
app-features = Gợi ý cho bạn biết vì sao. Hành trình có bài học và câu đố có bí quyết. Ván nào cũng xem lại được. Không có mạng vẫn chơi được.
app-keywords = câu đố;giải đố;đĩa;đệ quy;

shell-openFile = Mở tệp
shell-saveFile = Lưu tệp
shell-failedStart =
    Không khởi động được trò chơi: { $cause }

    Tiến trình đã lưu của bạn vẫn nguyên vẹn.
shell-noPage =
    Không khởi động được trò chơi: WebView của hệ thống không tải được.

    Tiến trình đã lưu của bạn vẫn nguyên vẹn.
shell-keepsCrashing =
    Trò chơi phải đóng, vì WebView của hệ thống liên tục gặp sự cố.

    Câu đố của bạn đã tạm dừng. Nó sẽ được lưu khi trò chơi đóng.

start-failedInApp = Trò chơi không khởi động được. Tiến trình của bạn vẫn an toàn. Hãy đóng trò chơi rồi thử lại. Nếu vẫn không được, hãy cập nhật WebView của hệ thống.
start-failedInTab = Không khởi động được trò chơi. Tiến trình của bạn vẫn an toàn. Hãy kiểm tra kết nối rồi tải lại trang.
start-loading = Đang tải Tháp Hà Nội…
start-noScript = Trò chơi cần JavaScript. Hãy bật nó lên, rồi tải lại trang.
start-tooOld = Trình duyệt này quá cũ để chạy trò chơi. Hãy dùng Chrome 113, Safari 16.4, Firefox 121 trở lên, và bật WebAssembly.
