refused = Không tìm ra ván nào thắng được. { $cause }
fuse = Ngòi nổ quá ngắn để gỡ hết bom.
ice = Có băng không thể tan.
locks = Ổ khóa khiến không lấy được chìa khóa.
fixed-tiles = Có quân cố định không thể nối.
walls = Tường ngăn cách vài quân.
shape = Hình này để lại quân không có cặp.
