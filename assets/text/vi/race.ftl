title = Đua
about = Với bạn bè hoặc với máy

computers = Đối thủ máy
start-computers = Đua với máy
people = Với bạn bè
two-players = Hai người một máy
resume = Đua tiếp
board = Bàn
before = trước
after = sau
items = Vật phẩm
best-runs = Đua với kỷ lục
no-runs = Thắng một màn bất kỳ, lượt nhanh nhất của bạn sẽ thành bóng ma chờ ở đây.
your-name = Tên bạn bè sẽ thấy
choose-name = Đặt tên của bạn
named = Tên bạn: { $name }

you = Bạn
player = Tay đua { $number }
a-friend = Bạn bè
your-best = Kỷ lục
cat = Mèo
panda = Gấu trúc
fox = Cáo
frog = Ếch
penguin = Cánh cụt
owl = Cú

challenged = Có người thách đấu bạn!
challenged-by = { $name } thách đấu bạn!
ghost-result = Dọn sạch trong { $time }, được { $score } điểm. Bạn nhanh hơn được không?
not-now = Để sau
ghost-damaged = Bản ghi này bị hỏng nên không đua được.
unproven = Chưa rõ bàn này có thắng được không, nên không thể dùng để đua.

goal = Ai dọn sạch bàn trước sẽ thắng.
items-about = Cứ { $count } cặp trong combo được một vật phẩm.
keyboard-side = Chạm, hoặc mũi tên và Space
mouse-side = Chạm, hoặc dùng chuột
go = Đua!

menu = Menu
rank = Hạng { $place }/{ $count }
rival = { $name }, còn { $count } quân
watching = Đang xem { $name }
stuck = Hết đường. Đang xáo…
taken-back = Xáo cũng không cứu được bàn này, nên vài cặp đã được trả lại.
finished = { $name } đã về đích!
idle = Nối một cặp trong { $seconds } giây, kẻo bị loại!
last-call = { $name } đã thắng. Còn { $seconds } giây!
goes-on = Cuộc đua vẫn tiếp tục
give-up = Bỏ cuộc
leave = Thoát

item-hint = Gợi ý
item-shuffle = Xáo
item-free-pair = Nối hộ
item-freeze = Đóng băng
item-mirror = Gương
item-fog = Sương mù
earned = Vật phẩm mới: { $item }.
hit = { $name } tấn công: { $item }!
shielded = { $name } đang có khiên.
no-target = Lúc này chưa tấn công được ai.

you-won = Bạn thắng!
won = { $name } thắng
best-stands = Kỷ lục cũ vẫn đứng vững
over = Cuộc đua kết thúc
still-racing = Đang đua · còn { $count }
gave-up = Bỏ cuộc · còn { $count }
out = Bị loại · còn { $count }
result = Hạng { $place }: { $name }, { $result }. Số trận thắng: { $wins }. Xem lại.
scores = Điểm của bạn: { $own }. Của bóng ma: { $other }.
rematch = Đua lại
watch = Xem lại
race-best = Đua với kỷ lục
