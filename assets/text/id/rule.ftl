clock = Bersihkan papan sebelum waktu habis. Jam berhenti saat dijeda.
slide = Setelah tiap langkah, ubin bergeser searah panah.
time-left = Sisa waktu: { $time }.
hints-left = Sisa petunjuk: { $count }.
shuffles-left = Sisa acak: { $count }.
slid = Ubin yang bergeser: { $count }.
stars = Bintang: { $count } dari 3.
counts-as-help = dihitung bantuan
