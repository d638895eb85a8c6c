play = Main
continue = Lanjutkan
quick-options = Opsi main cepat
daily-new = { $date } · baru
daily-done = { $date } · selesai
daily-open = Teka-teki hari ini menunggumu.
daily-play = Main teka-teki hari ini
daily-again = Main lagi
daily-past = Hari yang sudah lewat tetap bisa dimainkan, tapi hanya kemenangan pada harinya yang dihitung beruntun.
earlier = Bulan sebelumnya
later = Bulan berikutnya
weekdays = Sen Sel Rab Kam Jum Sab Min
date = { $day } { month-name } { $year }
day-and-month = { $day } { month-name }
month-and-year = { month-name } { $year }
month-name =
    { $month ->
        [1] Januari
        [2] Februari
        [3] Maret
        [4] April
        [5] Mei
        [6] Juni
        [7] Juli
        [8] Agustus
        [9] September
        [10] Oktober
        [11] November
       *[12] Desember
    }
statistics = Statistik
statistics-overall = Semua permainan
statistics-wins = Papan tuntas
statistics-points = Poin
statistics-time = Waktu bermain
statistics-duration = { $hours } jam { $minutes } mnt
statistics-combo = Kombo terbaik
statistics-levels = Level tuntas
statistics-stars = Bintang
statistics-runs = Teka-teki harian dan maraton
statistics-streak = Hari beruntun
statistics-longest-streak = Rekor beruntun
statistics-dailies = Teka-teki tuntas
statistics-marathon = Rekor maraton
statistics-best-times = Rekor waktu Main cepat
