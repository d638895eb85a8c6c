refused = 找不到有解的牌局。{ $cause }
fuse = 引信太短，來不及消除所有炸彈。
ice = 有些冰無法融化。
locks = 有鑰匙因為鎖而無法消除。
fixed-tiles = 有些指定牌無法配對。
walls = 有牌被牆隔開了。
shape = 這個形狀會讓一些牌無法配對。
