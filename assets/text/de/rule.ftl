clock = Räume das Feld, bevor die Zeit abläuft. In der Pause steht die Uhr.
slide = Nach jedem Zug rutschen die Steine in Pfeilrichtung.
time-left = Restzeit: { $time }.
hints-left = Tipps übrig: { $count }.
shuffles-left = Mischen übrig: { $count }.
slid = Gerutschte Steine: { $count }.
stars = Sterne: { $count } von 3.
counts-as-help = zählt als Hilfe
