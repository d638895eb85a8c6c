### Rooms: races online, between people who have joined by a link.

## The way in.

# A button on the race menu, and the title of the screen that it opens.
online = Play online
about = Race friends or a whole class, wherever they are. Open a room and send them its link. Nobody needs an account.
new = Open a room
join = Join a room
# The title of a box to type in.
link-or-code = The room's link or code
no-site = A room is held by the game's website. Set the site's address, or join by a friend's link.
bad-code = “{ $code }” is not a room's code. A code is 4 to 32 letters and digits.

## The lobby, where people wait for a race.

# Also a button on the results, which leads back here.
title = Room
joining = Joining the room…
# A heading over the QR code and the room's code.
invite = Invite friends
scan = Scan the code, or send the link.
only-here = This link works only on this computer. To invite others, open the game at this computer's network address.
# A short button that copies the room's link, or opens a phone's share sheet.
send-link = Share link
racers = Racers
# Short lines under a name. The host is the player who sets up the race.
host = Host
you = You
you-host = You · host
away = Away
computer = Computer
free-seat = Free seat
you-watch = All the seats are taken, so you will watch.
next-race = The next race
# Buttons that choose between a plain rectangle of tiles and a level that the host has.
full-board = Full board
own-level = My level
level-tiles =
    { $count ->
        [one] { $name } · { $count } tile
       *[other] { $name } · { $count } tiles
    }
items-on = With items
items-off = No items
start = Start the race
dealing = Dealing the tiles…
wait-for-host = The host starts the next race.
wait-for-others = Others are still racing.
# A button.
watch = Watch the race

## Choosing a level of one's own.

choose-level = Choose a level
open-file = Open a level file
no-levels = Levels that you make or open are listed here.

## Trouble.

alone = A race takes two. Invite a friend, or add a computer rival.
level-too-large = This is too large for a room. The most cells are { $cells } on a board and { $total } in all, and the largest file is { $size } MB.
unproven = No deal of this level was found that can surely be won. Choose another.
# These two are shown on one line during a race: about 45 letters.
reconnecting = Connection lost. Reconnecting…
finish-alone = The room is gone. You can finish alone.
# A heading over one of the messages below.
not-in = You are not in the room
try-again = Try again
# $site is like example.org. lianliankan-server is the name of a program.
no-server = No room server answers at { $site }. Rooms need a connection, and a site that runs lianliankan-server. Everything else in the game works without it.
untrusted = This computer does not trust the certificate of { $site }, so the game did not connect.
server-gone = The server has not answered for half an hour, and your seat is no longer kept.
other-version = The server runs another version of the game. Reload the page, or update the game.
misunderstood = The server could not follow this game's moves, and closed the connection.
full = This room is full.
server-full = The server is too busy just now. Try again in a few minutes.
replaced = Your seat is now being used in another window.
idle = The room was closed, since nobody had played in it for half an hour.
stopping = The server is shutting down.
watching = Watching
only-watch = Only watch
lock = Lock the room
ask-remove = Remove { $name } from the room?
remove = Remove
time-after-first = After a win
pack-boards = { $name } · boards: { $count }
rule-words = Pick a word, and then its partner.
start-late = Join the race
fetching = Fetching the boards…
end-race = End the race
ask-leave = Leave the room? The race goes on, and the code { $code } brings you back.
ask-end = End the race for everyone?
race-lost = The server has lost this race.
no-such-room = There is no room with this code. Check it with the host.
is-locked = The host has locked this room.
removed = The host has removed you from this room.
