clock = 在时间用完前清空棋盘。暂停时不计时。
slide = 每走一步，牌都会朝箭头方向滑动。
time-left = 剩余时间：{ $time }。
hints-left = 剩余提示：{ $count }。
shuffles-left = 剩余洗牌：{ $count }。
slid = 滑动的牌：{ $count }。
stars = 星星：{ $count } 颗，共 3 颗。
counts-as-help = 算作求助
