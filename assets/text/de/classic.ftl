title = Klassisch
about = Mahjong-Steine, ohne Zeitlimit und ohne Kombo.
options = Klassik-Optionen
change = Optionen
new-game = Neues Spiel
