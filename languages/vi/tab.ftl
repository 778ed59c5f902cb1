tab-other = Trò chơi đang mở ở thẻ khác.
tab-takeOver = Chơi ở đây
tab-badLink = Liên kết đó không chứa câu đố nào. { $reason }
tab-stopped = Trò chơi đã ngừng chạy. Những gì đã lưu vẫn an toàn.
tab-lacksPart = Một phần trò chơi chưa tải được.
tab-tryConnecting = Hãy kết nối Internet rồi thử lại.
tab-tryReloading = Hãy tải lại trang rồi thử lại.
tab-reload = Tải lại
tab-dataIntro = Mọi thứ được lưu trong trình duyệt này, và sẽ mất nếu dữ liệu trang web bị xóa. Hãy xuất để giữ một bản sao, hoặc để nhập vào ứng dụng hay thiết bị khác.

advice-install = Trình duyệt này có thể xóa tiến trình của bạn. Để giữ lại, hãy cài trò chơi từ menu của trình duyệt, hoặc xuất tiến trình trong Cài đặt.
advice-homeScreen = Safari có thể xóa tiến trình nếu bạn vắng một tuần. Để giữ lại, hãy xuất tiến trình trong Cài đặt, thêm trò chơi vào Màn hình chính, rồi nhập ở đó.
advice-dock = Safari có thể xóa tiến trình nếu bạn vắng một tuần. Để giữ lại, hãy xuất tiến trình trong Cài đặt, thêm trò chơi vào Dock, rồi nhập ở đó.

exported-downloaded = Tệp đã nằm trong mục tải xuống của trình duyệt.
exported-shared = Tệp đã được gửi đến nơi bạn chọn.
exported-awaitsTap = Tệp đã sẵn sàng. Hãy nhấn nút lần nữa để lưu.
