about-link = Die Suche des Spiels. A* expandiert den offenen Zustand mit dem kleinsten F = G + H + C: Schritte, Restdistanz und Knicke. Die Breitensuche (BFS) breitet sich Knick für Knick aus. Male Mauern und ziehe die Steine. Zeige oder tippe auf ein Feld, um seine Zustände zu sehen; ein zweites Tippen bemalt es. Dieser Tab nutzt höchstens 60×60 Felder.
about-route = Zwei Verfahren suchen im selben Gitter einen kürzesten Weg. Male Mauern, ziehe Start und Ziel und sieh, welches weniger Arbeit hat.
about-waypoints = Punkte an Mauerecken werden über Sichtlinien verbunden und mit A* durchsucht. Ziehe das Ziel, und der Läufer plant neu.
about-crowd = Zwei Läufer dürfen weder ein Feld teilen noch ihre Felder tauschen. „Priorität“ löst jede Kollision, wenn sie auftritt; LaCAM plant für alle zugleich und schafft auch dichtes Gedränge. Starts und Ziele lassen sich ziehen.
about-maze = Drei genetische Algorithmen züchten je 60 Routen im selben Irrgarten, und Bob folgt der besten Route eines von ihnen. Blockiert ein Hindernis die beste Route eines Algorithmus, zählt die Tabelle die Generationen, bis er wieder eine freie hat, höchstens 1,2-mal so lang wie die kürzeste. Hindernisse versperren nie den einzigen Weg. Male Bob eine Mauer in den Weg.
cell = Zeile { $row }, Spalte { $col }: { $what }
cell-free = frei
cell-wall = Mauer
cell-carried = Endpunkt wird bewegt
count-length = Länge
count-expanded = Expandiert
count-time = Zeit
count-turns = Knicke
count-points = Wegpunkte
count-plans = Pläne
count-step = Schritt
count-home = Am Ziel
count-cost = Kosten
count-ratio = Verhältnis
count-generation = Generation
count-changes = Änderungen
count-best = Beste Route
count-arrivals = Ankünfte
count-no_path = keiner
count-blocked = blockiert
crowd-priority = Priorität
crowd-lacam = LaCAM
crowd-too_many = Zu viele Läufer: Diese Karte erlaubt { $limit }
crowd-shared_start = Läufer { $one } und { $other } haben denselben Start
crowd-shared_goal = Läufer { $one } und { $other } haben dasselbe Ziel
crowd-unreachable = Mauern trennen Läufer { $one } von seinem Ziel
crowd-impossible = Es gibt keinen Plan: Die Läufer kommen nicht aneinander vorbei
crowd-gave_up = Der Planer hat aufgegeben, obwohl es einen Plan geben könnte
crowd-title = { $planner } · Läufer: { $walkers }
crowd-planning = Planung läuft. { $percent } % des erlaubten Aufwands sind verbraucht.
crowd-improving = Plan wird verbessert…
crowd-solved = Der Plan steht. Spiel ihn ab und sieh zu.
done = Fertig
file-line = Zeile { $line }: { $cause }
file-too_big = die Datei überschreitet die Grenze von { $limit } MiB
file-expected = "{ $expected }" erwartet, aber "{ $found }" gefunden
file-ended = "{ $expected }" erwartet, aber die Datei endet
file-number = "{ $found }" ist keine ganze Zahl ab 0
file = { $file }: { $cause }
key-start = Start
key-goal = Ziel
key-open = Offen
key-closed = Erledigt
key-open_from_goal = Offen, vom Ziel
key-closed_from_goal = Erledigt, vom Ziel
key-path = Kürzester Weg
key-turns_0 = Gerade
key-turns_1 = 1 Knick
key-turns_2 = 2 Knicke
key-turns_more = Zu viele
key-walker = Läufer
key-target = Ziel
key-sight = Sichtlinie
key-route = Route
key-waits = Wer auf wen wartet
key-obstacle = Hindernis
key-population = Population
key-best = Beste Route
key-home = Zuhause
key-latest = Eben expandiert
keys = Tasten
keys-tab = Tab wählen
keys-move = Cursor bewegen
keys-paint = Malen, Endpunkt greifen
keys-run = Abspielen oder Pause
keys-step = Schritt zurück, vor
keys-jump = Zum Anfang, zum Ende
keys-speed = Langsamer, schneller
keys-zoom = Verkleinern, vergrößern
keys-open = Karte öffnen
keys-pointer = Ziehen malt Mauern, von einer Mauer aus löscht es sie. Zoomen: Mausrad oder Finger spreizen. Schieben: rechte Maustaste oder zwei Finger.
link-astar = A*, nach kleinstem F
link-bfs = BFS, nach Knicken
map-side = { $name } ist { $found }, muss aber eine ganze Zahl von 1 bis höchstens { $limit } sein
map-symbol = unbekanntes Feld "{ $symbol }" in Spalte { $column }; frei sind . G S und blockiert @ O T W
map-row_width =
    { $found ->
        [one] falsche Größe: Diese Zeile hat { $found } Feld, die Breite ist aber { $width }
       *[other] falsche Größe: Diese Zeile hat { $found } Felder, die Breite ist aber { $width }
    }
map-missing_rows =
    { $found ->
        [one] falsche Größe: Die Karte endet nach { $found } Zeile, die Höhe ist aber { $height }
       *[other] falsche Größe: Die Karte endet nach { $found } Zeilen, die Höhe ist aber { $height }
    }
map-extra_rows = falsche Größe: Die Karte hat mehr Zeilen als ihre Höhe von { $height }
map-opened = { $width }×{ $height } Felder
map-cropped = zu sehen sind die mittleren { $cols }×{ $rows } von { $width }×{ $height } Feldern. Die lab-Befehle nutzen die ganze Karte.
maze-bounce = Abprallen
maze-periodic = Periodisch
maze-jitter = Zittern
maze-standard = Standard
maze-standard-what = Züchtet Routen und behält die beste
maze-niche = Nische
maze-niche-what = Behält auch die beste je Heimweg
maze-immune = Immun
maze-immune-what = Nutzt auch Teile der blockierten Route
maze-title = Bob geht heim
maze-plot = Geringste Kosten je Generation
maze-results = Erfolg in 5, 20 und 100 Generationen
maze-blocks = Blockiert
maze-setting_out = Bob wartet auf die ersten Routen.
maze-walking = Bob folgt der besten Route von „{ $algorithm }“.
maze-obstructed = Die beste Route von „{ $algorithm }“ ist blockiert. Bob geht bis zum Hindernis.
maze-walled_in = Mauern versperren Bob den Heimweg. Lösche eine.
option-search = Suche
option-bidirectional = Beidseitig
option-jumps = Sprünge
option-diagonals = Diagonale Schritte
option-pace = Felder pro Sekunde
option-turning = Grad pro Sekunde
option-planner = Planer
option-walkers = Läufer
option-motion = Hindernisse
option-guide = Bob folgt
option-grid = Neues Gitter
option-clear = Leer
option-open = Karte öffnen
option-size = Größe
option-poor-ties = A* mit schlechtem Tie-Break
option-my-grid = Mein Gitter
options = Optionen
preset-bars = Balken
preset-random = Zufall
preset-rooms = Räume
preset-maze = Irrgarten
route-astar = A*
route-astar_poor_ties = A*, schlechter Tie-Break
route-bidirectional = A* bidirektional
route-jump_points = Sprungpunkte
route-waypoints = Wegpunkte
route-too_many_points = Zu viele Ecken für Wegpunkte
route-searching = Ein kürzester Weg wird gesucht.
route-found = Beide fanden einen kürzesten Weg. Die Zahlen zeigen ihren Aufwand.
route-no_path = Mauern versperren jeden Weg zum Ziel.
route-chasing = Ziehe das Ziel, und der Läufer plant neu.
scenario-fields = eine Anfrage hat 9 Angaben (Bucket, Karte, Breite, Höhe, Start x, Start y, Ziel x, Ziel y, Länge), diese aber { $found }
scenario-size = falsche Größe: Die Anfrage gilt für Breite { $width } und Höhe { $height }, die Karte hat aber Breite { $map_width } und Höhe { $map_height }
scenario-length = die Länge "{ $found }" ist keine Zahl
scenario-outside =
    { $end ->
        [start] der Start (x { $x }, y { $y }) liegt außerhalb der Karte
       *[goal] das Ziel (x { $x }, y { $y }) liegt außerhalb der Karte
    }
scenario-on_wall =
    { $end ->
        [start] der Start (x { $x }, y { $y }) liegt auf einer Mauer
       *[goal] das Ziel (x { $x }, y { $y }) liegt auf einer Mauer
    }
tab-link = Linie
tab-route = Route
tab-crowd = Menge
tab-maze = Irrgarten
unit-micros = { $value } µs
unit-millis = { $value } ms
x-ray = Röntgen
x-ray-pick = Wähle zwei gleiche Steine und sieh der Suche zu.
x-ray-pick-second = Wähle jetzt einen Stein mit demselben Motiv.
x-ray-about = Hier wird kein Stein entfernt. Zusehen zählt als Hilfe.
x-ray-about-astar = A* expandiert stets den offenen Zustand mit dem kleinsten F. G zählt die Schritte, H die Restdistanz und C die Knicke. Jedes Feld zeigt sein kleinstes F. Tippe oder zeige auf ein Feld, um seine Zustände zu sehen.
x-ray-about-bfs = Die Breitensuche geht Knick für Knick vor: erst zu allen Feldern in gerader Linie vom Stein, dann zu allen in gerader Linie von diesen. Jedes Feld zeigt, wie viele Knicke bis dorthin nötig sind.
x-ray-hidden = Röntgen zeigt keine verdeckten Motive.
x-ray-next-pair = Anderes Paar
x-ray-f = Summe
x-ray-g = Schritte
x-ray-h = Rest
x-ray-c = Knicke
x-ray-sum = F { $f } ist G { $g } (Schritte) plus H { $h } (Rest) plus C { $c } (Knicke).
x-ray-step = Expandiert: { $step } von { $steps }. Offen: { $open }.
x-ray-astar-end = Expandiert: { $steps }. { $outcome }
x-ray-bfs-start = BFS beginnt beim ersten Stein.
x-ray-layer = Knicke: { $turns }. Damit neu erreichte Felder: { $cells }.
x-ray-bfs-end = Expandiert: { $expanded }. { $outcome }
x-ray-linked = Verbunden. Knicke: { $turns }, Schritte: { $length }.
x-ray-boxed-in = Keine Linie: Der rot umrandete Stein hat kein freies Nachbarfeld.
x-ray-too-many-turns =
    { $turns ->
        [one] Keine Linie: Der geradeste Weg braucht { $turns } Knick, erlaubt sind zwei.
       *[other] Keine Linie: Der geradeste Weg braucht { $turns } Knicke, erlaubt sind zwei.
    }
x-ray-no-path = Keine Linie: Es gibt keinen Weg, egal mit wie vielen Knicken.
x-ray-open-list = Offene Liste, nächster Zustand zuerst
x-ray-cell = Feld
x-ray-more = und { $count } weitere
x-ray-nothing-open = Nichts ist offen
x-ray-unreached = A* war nicht hier
x-ray-blocked = Dieser Stein ist noch nicht wählbar.
crowd-finished = Alle sind am Ziel. Schritte: { $steps }.
crowd-figures = Die Gesamtkosten sind die Summe aller Laufzeiten. Das Verhältnis vergleicht sie mit dem Weg allein: Bei 1.00 wurde niemand aufgehalten.
maze-arrived = Bob ist zu Hause. Er startet nun wieder am Eingang.
maze-figures = Die Tabelle zählt, wie oft ein Hindernis die beste Route sperrte und wie oft rechtzeitig eine kurze freie gefunden wurde. Die Kurve zeigt die Kosten der besten Route: je niedriger, desto besser.
