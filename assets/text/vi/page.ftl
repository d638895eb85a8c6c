loading = Đang tải
no-webgl = Game cần WebGL, nhưng trình duyệt này đã tắt hoặc không hỗ trợ.
not-loaded = Không tải được game. Hãy kiểm tra kết nối rồi tải lại trang.
no-script = Game cần JavaScript.
too-old = Trình duyệt này quá cũ để chạy game. Hãy cập nhật hoặc mở trang bằng trình duyệt mới hơn.
