downloading = Đang tải { $file }. Nếu không thấy tệp, hãy mở trang này trong trình duyệt, không phải trong ứng dụng khác.
long-link = Một số ứng dụng chat cắt liên kết dài thế này, nên hãy gửi tệp. Người nhận bấm Mở tệp trong Kho màn để mở.
