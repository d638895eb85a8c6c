title = 經典
about = 麻將牌，不限時，沒有連擊。
options = 經典模式選項
change = 選項
new-game = 再來一局
