scan = Pindai dengan kamera ponsel, atau kirim tautannya.
no-qr-code = Tautan ini terlalu panjang untuk kode QR, tapi tetap bisa dikirim.
only-file = Terlalu besar untuk tautan, jadi kirim sebagai file ({ $size } KB). Temanmu membukanya lewat Buka level, di Levelku.
no-site = Teman yang punya game ini bisa menempel kode ini. Untuk tautan dan kode QR yang terbuka di browser mana pun, atur alamat situs.
too-large = Terlalu besar untuk dibagikan: file level maksimal 1 MiB. Kurangi level atau foto.
copy-link = Salin tautan
copy-code = Salin kode
save-file = Simpan ke file

site = Alamat situs
set-site = Atur alamat situs
site-about = Alamat game ini di web. Tautan yang kamu bagikan terbuka di sana, di browser mana pun.
not-an-address = “{ $text }” bukan alamat web. Ketik alamat seperti example.org/game/
