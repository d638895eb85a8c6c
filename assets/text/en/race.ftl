### Racing: against the computer, a friend's recorded win (a "ghost"), or people.

# The name of the mode, on the title screen and over its menu.
title = Race
# The line under it on the title screen.
about = Against friends or the computer

## The race menu.

computers = Computer rivals
start-computers = Race the computer
people = With friends
two-players = Two on one screen
resume = Continue the race
# A heading over the size of the board and the way that tiles slide.
board = Board
# For screen readers: buttons that step through a list.
before = previous
after = next
# A switch. Items are small powers that combos earn.
items = Items
best-runs = Race your best
no-runs = Win any level, and your fastest run waits here as a ghost.
your-name = Your name, as friends will see it
choose-name = Choose your name
named = Your name: { $name }

## Names of racers. The animals are computer rivals. About 10 letters each.

you = You
player = Player { $number }
a-friend = A friend
# The ghost of the player's own fastest win.
your-best = Your best
cat = Cat
panda = Panda
fox = Fox
frog = Frog
penguin = Penguin
owl = Owl

## A friend's challenge.

# The heading over a link to the player's own win, and its QR code.
challenge-friend = Challenge a friend
challenged = A friend challenges you!
challenged-by = { $name } challenges you!
# $time is like 1:23.4.
ghost-result =
    { $score ->
        [one] Cleared in { $time }, for { $score } point. Can you be faster?
       *[other] Cleared in { $time }, for { $score } points. Can you be faster?
    }
not-now = Not now
ghost-damaged = This recorded run is damaged, and cannot be raced.
unproven = This board is not known to be winnable, so it cannot be raced on.

## The countdown.

goal = First to clear the board wins.
items-about =
    { $count ->
        [one] Every { $count } pair in a combo earns an item.
       *[other] Every { $count } pairs in a combo earn an item.
    }
# Over each half of a shared screen.
keyboard-side = Touch, or arrows and Space
mouse-side = Touch, or the mouse
# Shouted at the start. Very short.
go = Go!

## During a race.

# For screen readers: the button in the corner, in a race that cannot be paused.
menu = Menu
# The player's present place among $count racers. About 10 letters.
rank = { $place } of { $count }
# For screen readers.
rival =
    { $count ->
        [one] { $name }, { $count } tile left
       *[other] { $name }, { $count } tiles left
    }
watching = Watching { $name }
stuck = No way on. Shuffling…
taken-back = No shuffle could save that board, so some pairs came back.
finished = { $name } has finished!
last-call =
    { $seconds ->
        [one] { $name } has won. { $seconds } second left!
       *[other] { $name } has won. { $seconds } seconds left!
    }
# The heading of a card over a race that others are still running.
goes-on = The race goes on
give-up = Give up
leave = Leave

## Items. Their names are on small buttons: about 9 letters each.

item-hint = Hint
item-shuffle = Shuffle
# Removes one pair for the player.
item-free-pair = Free pair
# The next three hinder a rival.
item-freeze = Freeze
item-mirror = Mirror
item-fog = Fog
# For screen readers.
earned = New item: { $item }.
# The rival $name has used $item on the player.
hit = { $name } attacks: { $item }!
# A racer cannot be attacked for a while after an attack.
shielded = { $name } was shielded.
no-target = Nobody can be attacked just now.

## Results.

you-won = You win!
won = { $name } wins
best-stands = Your best still stands
over = The race is over
# Short lines under a racer's name. $count is the tiles left on their board.
still-racing = Racing · { $count } left
gave-up = Gave up · { $count } left
# Put out for making no pair for too long.
# For screen readers. $result is a time, or one of the lines above.
result = Place { $place }: { $name }, { $result }. Races won: { $wins }. Watch again.
scores = Your score: { $own }. The ghost's: { $other }.
rematch = Rematch
# Small buttons after a round: replay it, and race the ghost of one's fastest win.
watch = Watch again
race-best = Race your best
goal-boards = First to clear every board wins.
board-of = Board { $number } of { $count }
head-start = Head start
head-start-for = { $name } first
cleared = Cleared!
finished-waiting = Finished, waiting…
aiming = Press a rival to aim an attack.
about-hint = Shows a winning move.
about-shuffle = Deals your tiles again.
about-free-pair = Removes a pair for you.
about-freeze = Stops a rival briefly.
about-mirror = Flips a rival's board.
about-fog = Clouds a rival's board.
