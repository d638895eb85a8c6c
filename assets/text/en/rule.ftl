clock = Clear the board before the clock runs out. It stops while you pause.
slide = After each move the tiles slide, the way that the arrow shows.
time-left = Time left: { $time }.
hints-left = Hints left: { $count }.
shuffles-left = Shuffles left: { $count }.
slid = Tiles that slid: { $count }.
stars = Stars: { $count } of 3.
counts-as-help = counts as help
