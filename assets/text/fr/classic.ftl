title = Classique
about = Tuiles de mah-jong, sans limite de temps ni combo.
options = Options du Classique
change = Options
new-game = Nouvelle partie
