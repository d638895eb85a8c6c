online = Online spielen
about = Tritt gegen bis zu fünf Freunde an, egal wo sie sind. Erstelle einen Raum und schick ihnen den Link. Niemand braucht ein Konto.
new = Raum erstellen
join = Raum beitreten
link-or-code = Link oder Code des Raums
no-site = Räume laufen über die Website des Spiels. Gib ihre Adresse an oder tritt über einen Einladungslink bei.
bad-code = „{ $code }“ ist kein Raumcode. Ein Code hat 4 bis 32 Buchstaben und Ziffern.
title = Raum
joining = Raum wird betreten…
invite = Freunde einladen
scan = Code scannen oder Link senden.
only-here = Dieser Link funktioniert nur auf diesem Computer. Öffne das Spiel unter dessen Netzwerkadresse, um andere einzuladen.
send-link = Link teilen
racers = Spieler
host = Gastgeber
you = Du
you-host = Du · Gastgeber
away = Verbindet sich neu…
computer = Computer
free-seat = Freier Platz
watchers =
    { $count ->
        [one] { $count } weitere Person schaut zu.
       *[other] { $count } weitere Personen schauen zu.
    }
you-watch = Alle sechs Plätze sind belegt, du schaust zu.
next-race = Nächstes Rennen
full-board = Volles Brett
own-level = Mein Level
level-tiles =
    { $count ->
        [one] { $name } · { $count } Stein
       *[other] { $name } · { $count } Steine
    }
items-on = Mit Items
items-off = Ohne Items
start = Rennen starten
dealing = Steine werden ausgelegt…
wait-for-host = Der Gastgeber startet das Rennen.
wait-for-others = Die anderen spielen noch.
watch = Zuschauen
choose-level = Level wählen
open-file = Leveldatei öffnen
no-levels = Hier stehen Level, die du baust oder öffnest.
alone = Zum Rennen gehören zwei. Lade jemanden ein oder nimm einen Computergegner dazu.
level-too-large = Dieses Level ist zu groß für einen Raum: höchstens { $cells } Felder und { $size } KB.
no-photos = Fotos werden nicht in den Raum gesendet. Das Level zeigt die üblichen Bilder.
unproven = Für dieses Level wurde keine sicher lösbare Auslage gefunden. Wähle ein anderes.
reconnecting = Verbindung verloren. Neuer Versuch…
finish-alone = Der Raum ist weg. Spiel allein zu Ende.
not-in = Du bist nicht im Raum
try-again = Neuer Versuch
no-server = Unter { $site } antwortet kein Raumserver. Räume brauchen eine Verbindung und eine Website mit lianliankan-server. Alles andere im Spiel geht auch ohne.
untrusted = Dieser Computer vertraut dem Zertifikat von { $site } nicht, daher hat sich das Spiel nicht verbunden.
server-gone = Der Server antwortet seit einer Minute nicht. Dein Platz ist nicht mehr reserviert.
other-version = Auf dem Server läuft eine andere Version. Lade die Seite neu oder aktualisiere das Spiel.
misunderstood = Der Server konnte den Zügen dieses Spiels nicht folgen und hat die Verbindung getrennt.
full = Dieser Raum ist voll.
server-full = Der Server hat keinen Platz für weitere Räume. Versuch es in ein paar Minuten wieder.
replaced = Dein Platz wird jetzt in einem anderen Fenster benutzt.
idle = Der Raum wurde geschlossen, weil eine halbe Stunde niemand gespielt hat.
stopping = Der Server fährt herunter.
