title = Balapan
about = Lawan teman atau komputer

computers = Lawan komputer
start-computers = Tantang komputer
people = Bersama teman
two-players = Berdua satu layar
resume = Lanjutkan balapan
board = Papan
before = sebelumnya
after = berikutnya
items = Item
best-runs = Lawan rekormu
no-runs = Menangkan level mana pun, dan permainan tercepatmu menunggu di sini sebagai bayangan.
your-name = Nama yang dilihat temanmu
choose-name = Pilih namamu
named = Namamu: { $name }

you = Kamu
player = Pemain { $number }
a-friend = Teman
your-best = Rekormu
cat = Kucing
panda = Panda
fox = Rubah
frog = Katak
penguin = Penguin
owl = Celepuk

challenged = Teman menantangmu!
challenged-by = { $name } menantangmu!
ghost-result = Selesai dalam { $time }, dengan { $score } poin. Bisa lebih cepat?
not-now = Nanti saja
ghost-damaged = Rekaman ini rusak dan tidak bisa dilawan.
unproven = Papan ini belum pasti bisa dimenangkan, jadi tidak bisa untuk balapan.

goal = Habiskan papan lebih dulu untuk menang.
items-about = Tiap { $count } pasang dalam kombo memberi satu item.
keyboard-side = Sentuh, atau panah dan Spasi
mouse-side = Sentuh, atau mouse
go = Mulai!

menu = Menu
rank = { $place } dari { $count }
rival = { $name }, sisa { $count } ubin
watching = Menonton { $name }
stuck = Buntu. Mengacak…
taken-back = Diacak pun tetap buntu, jadi beberapa pasangan dikembalikan.
finished = { $name } sudah selesai!
idle = Sambung sepasang dalam { $seconds } detik, atau kamu gugur!
last-call = { $name } menang. Sisa { $seconds } detik!
goes-on = Balapan terus berjalan
give-up = Menyerah
leave = Keluar

item-hint = Petunjuk
item-shuffle = Acak
item-free-pair = Sambung
item-freeze = Bekukan
item-mirror = Cermin
item-fog = Kabut
earned = Item baru: { $item }.
hit = { $name } menyerang: { $item }!
shielded = { $name } terlindung perisai.
no-target = Belum ada yang bisa diserang.

you-won = Kamu menang!
won = { $name } menang
best-stands = Rekormu masih bertahan
over = Balapan selesai
still-racing = Bermain · sisa { $count }
gave-up = Menyerah · sisa { $count }
out = Gugur · sisa { $count }
result = Peringkat { $place }: { $name }, { $result }. Menang { $wins } kali. Tonton ulang.
scores = Skormu: { $own }. Skor bayangan: { $other }.
rematch = Tanding ulang
watch = Tonton ulang
race-best = Lawan rekormu
