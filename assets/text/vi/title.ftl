make = Tạo
more = Thêm
drop = Bỏ ván
drop-question = Bỏ ván “{ $title }”? Các nước đã đi sẽ mất.
