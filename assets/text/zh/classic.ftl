title = 经典
about = 麻将牌，不限时，没有连击。
options = 经典模式选项
change = 选项
new-game = 再来一局
