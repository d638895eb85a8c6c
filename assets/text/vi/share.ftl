scan = Quét bằng camera điện thoại, hoặc gửi liên kết.
no-qr-code = Liên kết quá dài để tạo mã QR, nhưng vẫn gửi được.
only-file = Quá lớn cho một liên kết, nên hãy gửi thành tệp ({ $size } KB). Người nhận bấm Mở tệp trong Kho màn để mở.
no-site = Bạn bè có game có thể dán mã này vào. Để có liên kết và mã QR cho mọi trình duyệt, hãy đặt địa chỉ trang.
too-large = Quá lớn để chia sẻ: tệp màn chơi tối đa 1 MiB. Hãy bớt màn hoặc ảnh.
copy-link = Chép liên kết
copy-code = Chép mã
save-file = Lưu thành tệp

site = Địa chỉ trang
set-site = Đặt địa chỉ trang
site-about = Địa chỉ của game trên web. Các liên kết bạn chia sẻ sẽ mở ở đó, bằng trình duyệt nào cũng được.
not-an-address = “{ $text }” không phải địa chỉ web. Hãy nhập theo dạng example.org/game/
