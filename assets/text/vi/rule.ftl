clock = Dọn sạch bàn trước khi hết giờ. Đồng hồ dừng khi bạn tạm dừng.
slide = Sau mỗi nước đi, các quân trượt theo hướng mũi tên.
time-left = Thời gian còn lại: { $time }.
hints-left = Gợi ý còn lại: { $count }.
shuffles-left = Lượt xáo còn lại: { $count }.
slid = Số quân đã trượt: { $count }.
stars = Sao: { $count } trên 3.
counts-as-help = tính là trợ giúp
