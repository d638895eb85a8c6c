loading = Memuat
no-webgl = Game ini butuh WebGL, yang dimatikan atau tidak tersedia di browser ini.
not-loaded = Game gagal dimuat. Periksa koneksi, lalu muat ulang halaman.
no-script = Game ini butuh JavaScript.
