refused = 找不到有解的牌局。{ $cause }
fuse = 引线太短，来不及消除所有炸弹。
ice = 有些冰无法融化。
locks = 有钥匙因为锁而无法消除。
fixed-tiles = 有些指定牌无法配对。
walls = 墙把一些牌隔开了。
shape = 这个形状会让一些牌无法配对。
