language-name = Tiếng Việt

app-name = Tháp Hà Nội
app-shortName = Tháp Hà Nội
app-summary = Trò giải đố kinh điển, có chiến dịch, câu đố mỗi ngày và huấn luyện viên
app-tagline = Chuyển cả tòa tháp, từng đĩa một
app-description = Dựng lại tháp đĩa trên một cọc khác mà không bao giờ đặt đĩa lớn lên đĩa nhỏ. Chơi tự do với ba đến mười đĩa, ghi điểm qua chiến dịch sáu màn, hoặc giữ chuỗi câu đố mỗi ngày.
app-features = Gợi ý có kèm giải thích, một hành trình dẫn bạn từ hai đĩa đến tám đĩa, và ván nào cũng xem lại được. Chơi được khi không có mạng.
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
    Trò chơi phải đóng: WebView của hệ thống liên tục gặp sự cố.

    Ván của bạn đã tạm dừng, và sẽ được lưu khi trò chơi đóng.

start-failedInApp = Không khởi động được trò chơi. Tiến trình của bạn vẫn an toàn. Hãy đóng rồi thử lại; nếu vẫn không được, hãy cập nhật WebView của hệ thống.
start-failedInTab = Không khởi động được trò chơi. Tiến trình của bạn vẫn an toàn. Hãy kiểm tra kết nối rồi tải lại trang.
start-loading = Đang tải Tháp Hà Nội…
start-noScript = Trò chơi cần JavaScript, nhưng JavaScript đang bị tắt.
start-tooOld = Trình duyệt này quá cũ. Trò chơi cần WebAssembly và Chrome 113, Safari 16.4 hoặc Firefox 121 trở lên.
