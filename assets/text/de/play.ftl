board = Brett. Pfeiltasten bewegen, Enter wählt, F1 zeigt die Tasten.
cell = { $what }, Zeile { $row }, Spalte { $column }.
wall = Mauer
empty = Leer
selected = Gewählt: { $tile }
linked =
    { $left ->
        [one] Verbunden, { $points } Punkte. Noch { $left } Stein.
       *[other] Verbunden, { $points } Punkte. Noch { $left } Steine.
    }
needs-turns =
    { $turns ->
        [one] Dieses Paar braucht { $turns } Knick. Erlaubt sind zwei.
       *[other] Dieses Paar braucht { $turns } Knicke. Erlaubt sind zwei.
    }
no-path = Noch verbindet kein Weg dieses Paar.
hint = Tipp
thinking = Moment…
hinted = Tipp: { $first } { $second }
hint-guess = Ab hier ist kein Sieg sicher. Der Tipp ist nur geraten und daher gratis.
no-hints = Keine Tipps mehr.
position-lost = Diese Stellung ist nicht lösbar.
go-back =
    { $steps ->
        [one] { $steps } Zug zurück
       *[other] { $steps } Züge zurück
    }
shuffle = Mischen
shuffled = Gemischt. Dieses Brett ist lösbar.
no-shuffles = Du kannst nicht mehr mischen.
shuffle-cannot-help = Keine lösbare Mischung gefunden, der Versuch zählt nicht. Nimm Züge zurück oder starte neu.
undo = Undo
redo = Redo
undone = Zug zurückgenommen.
redone = Zug wiederholt.
pause = Pause
paused = Pause
resume = Weiter
restart = Neustart
share = Teilen
leave = Verlassen
to-editor = Editor
stuck-title = Keine Züge mehr
stuck = Nichts geht mehr. Misch die Steine oder nimm Züge zurück.
stuck-no-shuffles = Kein Zug, kein Mischen mehr. Nimm Züge zurück oder starte neu.
won = Geschafft!
new-best = Neuer Rekord!
time-up = Die Zeit ist um
score = Punkte
combo = Kombo ×{ $times }
time = Zeit
help-used = Hilfen
time-points = Davon { $points } für die Restzeit
three-stars = Ohne Hilfe gibt es drei Sterne
to-beat = Zu schlagen: { $score }
beaten = Du hast { $score } Punkte übertroffen!
next-level = Nächstes Level
next-stage = Nächste Etappe
new-deal = Neu auslegen
again = Noch mal
try-again = Neuer Versuch
show-me = Lösung zeigen
solution = Lösung: { $move } von { $moves }
marathon-stage = Marathon · Etappe { $stage }
tiles-left =
    { $count ->
        [one] Noch { $count } Stein
       *[other] Noch { $count } Steine
    }
open-pairs = Freie Paare: { $count }
pinch = Zoomen: zwei Finger oder Mausrad
x-ray = Röntgen
frozen = Dieser Stein ist vereist. Entferne erst einen Nachbarn.
locked = Dieser Stein hat ein Schloss. Entferne erst alle Schlüssel.
thawed = Steine aufgetaut: { $count }.
turned-up = Steine aufgedeckt: { $count }.
crates-broken = Kisten zerbrochen: { $count }.
unlocked = Schlösser geöffnet: { $count }.
fuse = Züge bis zur Explosion: { $fuse }.
exploded-title = Bumm!
exploded = Eine Bombe ist explodiert. Geh zurück und entferne sie früher.
lost-or-shuffle = Diese Stellung ist nicht lösbar. Geh zurück oder mische.
shuffling = Wird gemischt… Die Uhr steht.
dealing = Ein lösbares Brett wird ausgelegt…
skipped = „{ $name }“ wurde übersprungen: { $cause }
skipped-several = { $count } Level wurden übersprungen, zuerst „{ $name }“: { $cause }
level-gone = Dieses Level steht nicht mehr unter „Meine Level“.
restart-question = Dieses Spiel neu starten? Deine bisherigen Züge gehen verloren.
new-run = Neuer Lauf
end-run-question = Diesen Marathon beenden und neu beginnen? Dein Ergebnis von { $score } zählt für den Rekord.
new-deal-question = Das laufende Spiel ({ $title }) aufgeben und neu auslegen?
unfinished = Begonnen
clock-relaxed = Uhr: „Entspannt“ ist eingestellt
place-in-set = { $number } von { $count }
set-progress = Level { $number } von { $count }
set-end = Level { $number } von { $count }: Das war das letzte
campaign-end = Das war das letzte Level der Kampagne
daily-yesterday = Rätsel von gestern
daily-earlier =
    { $days ->
        [one] Rätsel von vor { $days } Tag
       *[other] Rätsel von vor { $days } Tagen
    }
daily-ahead = Künftiges Rätsel
daily-late = Frühere Rätsel zählen nicht für die Serie
time-up-with =
    { $count ->
        [one] Zeit um, { $count } Stein blieb übrig
       *[other] Zeit um, { $count } Steine blieben übrig
    }
missed = Zielpunktzahl verfehlt: { $score }
tied = Zielpunktzahl genau erreicht: { $score }
challenge-needs-clock = Schalte „Entspannt“ aus, um { $score } Punkte zu schlagen
slide-none = Die Steine bleiben liegen.
slide-down = Steine rutschen nach unten.
slide-up = Steine rutschen nach oben.
slide-left = Steine rutschen nach links.
slide-right = Steine rutschen nach rechts.
slide-out-x = Jede Zeilenhälfte rutscht nach außen.
slide-in-x = Jede Zeilenhälfte rutscht zur Mitte.
slide-out-y = Die obere Hälfte rutscht hoch, die untere runter.
slide-in-y = Beide Hälften rutschen senkrecht zur Mitte.
slide-twist-x = Oben rutscht alles nach links, unten nach rechts.
slide-twist-y = Links rutscht alles abwärts, rechts aufwärts.
slide-out = Steine rutschen in die Ecken.
slide-in = Steine rutschen zur Mitte.
help-marks-title = Besondere Steine
help-ice = Eis: Der Stein ist erst wählbar, wenn ein Nachbar entfernt wird.
help-hidden = Verdeckt: Der Stein zeigt sein Motiv, solange er gewählt ist, und wird aufgedeckt, wenn ein Nachbar entfernt wird.
help-crate = Kiste: eine Mauer, die zerbricht, wenn ein Stein daneben entfernt wird.
help-key = Schlüssel: Entferne alle, um die Schlösser zu öffnen.
help-lock = Schloss: Der Stein ist nicht wählbar, solange noch ein Schlüssel da ist.
help-bomb = Bombe: Entferne sie in so vielen Zügen, wie sie anzeigt.
help-mahjong = Bei Mahjong-Steinen passt jede Blume zu jeder Blume und jede Jahreszeit zu jeder Jahreszeit.
why = Warum?
turn = Drehen
chapter-won = Kapitel geschafft!
campaign-won = Kampagne geschafft!
all-of-chapter-won = { $chapter }: alle Level gelöst
all-levels-won =
    { $count ->
        [one] { $count } Level gelöst. Danke fürs Spielen!
       *[other] Alle { $count } Level gelöst. Danke fürs Spielen!
    }
daily-shared = Lianliankan-Tagesrätsel, { $date }
daily-figures =
    { $score ->
        [one] { $time } · { $score } Punkt
       *[other] { $time } · { $score } Punkte
    }
