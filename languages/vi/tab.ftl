tab-other = Trò chơi đang mở ở thẻ khác.
tab-takeOver = Chơi ở đây
tab-badLink = Liên kết đó không dùng được. Hãy xin một liên kết mới. { $reason }
tab-stopped = Trò chơi đã ngừng chạy. Tiến trình đã lưu của bạn vẫn an toàn.
tab-lacksPart = Một phần trò chơi chưa tải được.
tab-tryConnecting = Hãy kết nối Internet rồi thử lại.
tab-tryReloading = Hãy tải lại trang rồi thử lại.
tab-reload = Tải lại
tab-dataIntro = Các ván của bạn được lưu trong trình duyệt này. Xóa dữ liệu trang web sẽ làm mất chúng. Hãy nhấn Xuất để giữ một bản sao, hoặc để chuyển sang thiết bị khác.

advice-install = Trình duyệt này có thể xóa tiến trình của bạn. Để giữ an toàn, hãy cài trò chơi từ menu của trình duyệt. Hoặc xuất tiến trình trong Cài đặt.
advice-homeScreen = Safari có thể xóa tiến trình nếu bạn không vào chơi một tuần. Để giữ an toàn, hãy xuất tiến trình trong Cài đặt. Rồi thêm trò chơi vào Màn hình chính, và nhập tiến trình ở đó.
advice-dock = Safari có thể xóa tiến trình nếu bạn không vào chơi một tuần. Để giữ an toàn, hãy xuất tiến trình trong Cài đặt. Rồi thêm trò chơi vào Dock, và nhập tiến trình ở đó.

exported-downloaded = Tệp nằm trong mục tải xuống của trình duyệt.
exported-shared = Tệp đã được gửi đến nơi bạn chọn.
exported-awaitsTap = Tệp đã sẵn sàng. Hãy nhấn nút lần nữa để lưu.
