clock = Despeja el tablero antes de que acabe el tiempo. En pausa, el reloj se detiene.
slide = Tras cada jugada, las fichas se deslizan según la flecha.
time-left = Tiempo restante: { $time }.
hints-left = Pistas restantes: { $count }.
shuffles-left = Mezclas restantes: { $count }.
slid = Fichas deslizadas: { $count }.
stars = Estrellas: { $count } de 3.
counts-as-help = cuenta como ayuda
