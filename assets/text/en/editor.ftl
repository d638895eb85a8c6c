### The level editor. Its tools are small buttons: about 8 letters each.

title = Editor
# A verb.
edit = Edit
# The name of a new level.
untitled = My level
unsaved = Not saved
board = Level board. Arrow keys move, Enter paints, and the question mark lists the other keys.
# The brush for tiles whose pictures are dealt anew at each play.
dealt = Random
dealt-tile = Random tile
picture = Picture
wall = Wall
# The brush that empties a cell.
gap = Erase
# The paint bucket.
fill = Fill
# Symmetrical painting.
mirror = Mirror
mirror-off = off
mirror-across = left and right
mirror-down = top and bottom
mirror-both = both ways
# For screen readers. $what names the brush, and $mirror is one of the four above.
painting = Brush: { $what }. Mirror: { $mirror }.
filling = Fill: { $what }. Mirror: { $mirror }.
# While the pen is down, the arrow keys paint.
pen-down = Pen down.
pen-up = Pen up.
undo = Undo
redo = Redo
undone = Undone.
redone = Redone.
pinch = Use two fingers to zoom and move
options = Options
menu = Menu
keys = Keyboard
close = Close
save = Save
share = Share
# A verb: play the level to try it.
test = Test
new = New level
open = Open a level
save-copy = Save a copy
save-file = Save as a file
palette = Choose a picture
# For screen readers. $what names a picture.
in-use = { $what }, { $count } on the board
choose = Choose a level to edit
open-file = Open file
drafts = Other unsaved drafts
name = Level name
author = Author
cols = Columns
rows = Rows
# How many kinds the random tiles have.
kinds = Random kinds
border = Links may go round the edge
time-limit = Time limit
time-bonus = Time per pair
hints = Hints
shuffles = Shuffles
# The number that fixes a deal.
seed = Seed
# Titles of dialogs that ask for a number.
ask-cols = Columns, from 1 to 60
ask-rows = Rows, from 1 to 60
ask-kinds = Kinds, or blank for automatic
ask-time-limit = Time limit, such as 90 or 1:30
ask-time-bonus = Seconds gained per pair
ask-hints = Number of hints
ask-shuffles = Number of shuffles
ask-seed = Seed, or blank for any
# Shown in place of a value that is not set.
unset-author = None
unset-kinds = Auto
unset-time-limit = None
unset-seed = New each play
seconds = { $seconds } s
not-whole = Type a whole number from { $least } to { $most }, not "{ $text }".
not-time = Type seconds, such as 90 or 1:30, not "{ $text }".
new-deal = New deal
keep-solution = Keep solution
fixed = Every tile is now fixed, and the level carries its solution.
no-solution = No solution is known for this board.
# $why is a whole sentence.
not-yet = The level is not ready. { $why }
share-anyway = { $why } Share it anyway?
saved = Saved "{ $name }" in My levels.
not-kept = The level could not be stored, and will be gone once the game closes. Save it as a file, or share it.
discard = Discard
discard-question = "{ $name }" has changes that are not saved. Discard them?
replace-question = Replace "{ $name }" in My levels, or keep both?
replace = Replace
keep-both = Keep both
# Each status is a short headline and a detail of at most two lines.
status-blank = Draw your level
status-blank-detail = Tap or drag on the board to lay tiles.
status-odd = A tile has no partner
# $what names a tile. $count and $others are numbers.
status-odd-detail = { $what } × { $count }: add or remove one.
status-odd-more = { $what } × { $count }: add or remove one. Other odd kinds: { $others }.
status-kinds = Too many kinds
status-kinds-detail = Pictures and random kinds can be { $most } in all. Use fewer.
status-invalid = Something is wrong
status-pending = Checking…
status-pending-detail = Looking for a way to win.
status-no-deal = No winning deal found
status-some-fail = Some deals fail
status-some-fail-detail = This deal can be won. Keep it, or loosen the board.
status-unwinnable = Cannot be won
status-unwinnable-detail = No order of moves clears this board.
status-undecided = Not proven
status-undecided-detail = The search found no win, and could not rule one out.
status-winnable = Can be won
status-winnable-detail = A solution is known.
status-rated =
    { $tiles ->
        [one] { $tiles } tile. Random play wins { $percent }%.
       *[other] { $tiles } tiles. Random play wins { $percent }%.
    }
# $detail is a whole sentence.
status-settles = { $detail } Loose tiles slide after move one.
# What each key does.
key-move = Move the cursor
key-paint = Paint, erase
key-pen = Pen down or up, for lines
key-brushes = Random, picture, wall, erase
key-pictures = Previous, next picture or mark
key-pick = Paint with what is here
key-modes = Fill, mirror
key-undo = Undo, redo
key-zoom = Zoom
key-options = Name, options
key-pack = The pack and its levels
key-test = Test
key-share = Share
key-save = Save in My levels
key-open = Open a level
# A cell with nothing in it.
empty = Empty
marks = Marks
choose-mark = Choose a mark
mark-ice = Ice
mark-ice-rule = Thaws when a neighbour goes
mark-hidden = Face down
mark-hidden-rule = Turns up when a neighbour goes
mark-crate = Crate
mark-crate-rule = Breaks when a neighbour goes
mark-key = Key
mark-key-rule = The last one opens every lock
mark-lock = Lock
mark-lock-rule = Shut while a key is left
mark-bomb = Bomb
mark-bomb-rule = Must go before the fuse ends
mark-none = No mark
mark-none-rule = Leaves the tile or wall
# For screen readers: a tile and its mark.
marked = { $what }, { $mark }
needs-tile = This mark goes on a tile. Lay one first.
fuse = Fuse
ask-fuse = Moves to clear every bomb
fuse-set =
    { $fuse ->
        [one] Bombs must go within { $fuse } move. Change that with Fuse, in the options.
       *[other] Bombs must go within { $fuse } moves. Change that with Fuse, in the options.
    }
slide = Tiles slide
keep-deal = Keep this deal
too-long =
    { $most ->
        [one] Only the first { $most } character was kept.
       *[other] Only the first { $most } characters were kept.
    }
status-no-key = A lock has no key
status-no-key-detail = Row { $row }, column { $column } is locked. Put a key on a tile.
status-no-move = Cannot be won
status-no-move-detail = No pair can be removed at the start.
key-marks = Mark, no mark
key-fault = Go to the next problem
