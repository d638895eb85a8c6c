clock = 在時間用完前清空棋盤。暫停時不計時。
slide = 每走一步，牌都會朝箭頭方向滑動。
time-left = 剩餘時間：{ $time }。
hints-left = 剩餘提示：{ $count }。
shuffles-left = 剩餘洗牌：{ $count }。
slid = 滑動的牌：{ $count }。
stars = 星星：{ $count } 顆，共 3 顆。
counts-as-help = 算作求助
