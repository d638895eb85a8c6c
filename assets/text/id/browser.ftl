downloading = Mengunduh { $file }. Jika file tidak muncul, buka halaman ini di browser, bukan di dalam aplikasi lain.
long-link = Beberapa aplikasi chat memotong tautan sepanjang ini, jadi kirim file-nya. Temanmu membukanya lewat Buka level, di Levelku.
