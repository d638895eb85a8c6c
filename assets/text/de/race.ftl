title = Rennen
about = Gegen Freunde oder Computer
computers = Computergegner
start-computers = Gegen den Computer
people = Mit Freunden
two-players = Zu zweit an einem Gerät
resume = Rennen fortsetzen
board = Brett
before = zurück
after = weiter
items = Items
best-runs = Gegen deinen Rekord
no-runs = Löse ein Level, dann wartet dein schnellster Lauf hier als Geist.
your-name = Dein Name, wie Freunde ihn sehen
choose-name = Namen wählen
named = Dein Name: { $name }
you = Du
player = Spieler { $number }
a-friend = Ein Freund
your-best = Dein Rekord
cat = Katze
panda = Panda
fox = Fuchs
frog = Frosch
penguin = Pinguin
owl = Eule
challenge-friend = Freunde herausfordern
challenged = Jemand fordert dich heraus!
challenged-by = { $name } fordert dich heraus!
ghost-result =
    { $score ->
        [one] Abgeräumt in { $time }, mit { $score } Punkt. Bist du schneller?
       *[other] Abgeräumt in { $time }, mit { $score } Punkten. Bist du schneller?
    }
not-now = Nicht jetzt
ghost-damaged = Diese Aufzeichnung ist beschädigt. Du kannst nicht gegen sie antreten.
unproven = Dieses Brett ist vielleicht nicht lösbar und eignet sich daher nicht für ein Rennen.
goal = Wer zuerst abräumt, gewinnt.
items-about = Jedes { $count }. Paar einer Kombo bringt ein Item.
keyboard-side = Touch oder Pfeile und Leertaste
mouse-side = Touch oder Maus
go = Los!
menu = Menü
rank = { $place } von { $count }
rival =
    { $count ->
        [one] { $name }, noch { $count } Stein
       *[other] { $name }, noch { $count } Steine
    }
watching = Du siehst: { $name }
stuck = Sackgasse. Wird gemischt…
taken-back = Mischen half nicht mehr, daher sind einige Paare zurück.
finished = { $name } ist im Ziel!
last-call =
    { $seconds ->
        [one] { $name } gewinnt. Noch { $seconds } Sekunde!
       *[other] { $name } gewinnt. Noch { $seconds } Sekunden!
    }
goes-on = Das Rennen läuft weiter
give-up = Aufgeben
leave = Verlassen
item-hint = Tipp
item-shuffle = Mischen
item-free-pair = Joker
item-freeze = Frost
item-mirror = Spiegel
item-fog = Nebel
earned = Neues Item: { $item }.
hit = { $name } greift an: { $item }!
shielded = { $name } war geschützt.
no-target = Gerade ist niemand angreifbar.
you-won = Du hast gewonnen!
won = { $name } gewinnt
best-stands = Dein Rekord hält
over = Das Rennen ist vorbei
still-racing = Spielt · noch { $count }
gave-up = Aufgegeben · noch { $count }
result = Platz { $place }: { $name }, { $result }. Siege: { $wins }. Noch mal ansehen.
scores = Deine Punkte: { $own }. Geist: { $other }.
rematch = Revanche
watch = Ansehen
race-best = Rekordjagd
goal-boards = Wer zuerst alle Bretter abräumt, gewinnt.
board-of = Brett { $number } von { $count }
head-start = Vorsprung
head-start-for = { $name } zuerst
cleared = Geschafft!
finished-waiting = Fertig, bitte warten…
aiming = Tipp einen Gegner an, um zu zielen.
about-hint = Zeigt einen Gewinnzug.
about-shuffle = Mischt dein Brett neu.
about-free-pair = Entfernt ein Paar für dich.
about-freeze = Hält einen Gegner kurz an.
about-mirror = Spiegelt ein Gegnerbrett.
about-fog = Vernebelt ein Gegnerbrett.
