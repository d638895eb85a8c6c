refused = Susunan yang bisa dimenangkan tidak ditemukan. { $cause }
fuse = Sumbu terlalu pendek untuk semua bom.
ice = Ada es yang tidak bisa mencair.
locks = Gembok menghalangi sebuah kunci.
fixed-tiles = Ada ubin tetap yang tidak bisa dipasangkan.
walls = Tembok memisahkan beberapa ubin.
shape = Bentuk ini menyisakan ubin tanpa pasangan.
