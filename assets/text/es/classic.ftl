title = Clásico
about = Fichas de mahjong, sin límite de tiempo ni combos.
options = Opciones de Clásico
change = Opciones
new-game = Nueva partida
