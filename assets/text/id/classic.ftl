title = Klasik
about = Ubin mahjong, tanpa batas waktu dan kombo.
options = Opsi Klasik
change = Opsi
new-game = Main baru
