loading = Memuat
no-webgl = Game ini butuh WebGL, yang dimatikan atau tidak tersedia di browser ini.
not-loaded = Game gagal dimuat. Periksa koneksi, lalu muat ulang halaman.
no-script = Game ini butuh JavaScript.
too-old = Browser ini terlalu lama untuk game ini. Perbarui, atau buka halaman di browser yang lebih baru.
