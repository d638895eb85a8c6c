### The names of tiles, for screen readers, and of the ways in which they slide.

# Mahjong suits, such as "3 of dots". Gems and peaks are our own.
dots = { $number } of dots
bamboo = { $number } of bamboo
characters = { $number } of characters
gems = { $number } of gems
peaks = { $number } of peaks
white-dragon = white dragon
flower = flower
season = season
face-down = Face-down tile
crate = Crate
# $face names a tile.
in-ice = { $face } in ice
with-key = { $face } with a key
locked = { $face }, locked
with-bomb = { $face } with a bomb, moves left: { $fuse }
# Which way each half slides: the top half to the left, the bottom half to the right.
slide-twist-x = Top left, bottom right
slide-twist-y = Left down, right up
slide-out = To the corners
slide-in = To the centre
