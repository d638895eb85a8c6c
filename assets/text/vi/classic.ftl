title = Cổ điển
about = Quân mạt chược, không giới hạn giờ, không combo.
options = Tùy chọn Cổ điển
change = Tùy chọn
new-game = Ván mới
