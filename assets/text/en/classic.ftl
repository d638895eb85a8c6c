title = Classic
about = Mahjong tiles, with no time limit and no combo.
options = Classic options
change = Options
new-game = New game
