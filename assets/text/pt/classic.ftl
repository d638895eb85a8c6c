title = Clássico
about = Peças de mahjong, sem limite de tempo nem combo.
options = Opções do Clássico
change = Opções
new-game = Novo jogo
