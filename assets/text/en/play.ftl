### Playing a board.

# For screen readers, down to linked.
board = Board. Arrows move, Enter picks, F1 lists the keys.
cell = { $what }, row { $row }, column { $column }.
wall = Wall
# A cell with nothing in it.
empty = Empty
selected = Selected { $tile }
linked =
    { $left ->
        [one] Linked, { $points } points. { $left } tile left.
       *[other] Linked, { $points } points. { $left } tiles left.
    }
needs-turns =
    { $turns ->
        [one] That pair needs { $turns } turn. Two is the most.
       *[other] That pair needs { $turns } turns. Two is the most.
    }
no-path = No path joins that pair yet.
# Hint, shuffle, undo and redo are small buttons: about 9 letters each.
hint = Hint
thinking = Thinking
# For screen readers. $first and $second are whole sentences.
hinted = Hint: { $first } { $second }
hint-guess = No win is proven from here, so this hint is a guess, and free.
no-hints = No hints left.
position-lost = This position cannot be won.
# A button that undoes $steps moves.
go-back = Go back { $steps }
# A verb.
shuffle = Shuffle
shuffled = Shuffled. This board can be won.
no-shuffles = No shuffles left.
shuffle-cannot-help = No shuffle was found that can be won, so none was spent. Undo or restart.
undo = Undo
redo = Redo
undone = Undone.
redone = Redone.
pause = Pause
paused = Paused
resume = Resume
restart = Restart
share = Share
leave = Leave
to-editor = Editor
stuck-title = No moves left
stuck = No move is left. Shuffle the tiles, or undo.
stuck-no-shuffles = No move is left, and no shuffle. Undo or restart.
won = Cleared!
new-best = New best!
time-up = Time is up
score = Score
combo = Combo ×{ $times }
time = Time
# A caption over how many hints, shuffles and undos were used.
help-used = Help
# $points is a number of points.
time-points = Includes { $points } for time left
three-stars = Win with no help for three stars
to-beat = Score to beat: { $score }
# $score is a friend's score.
beaten = You beat { $score }!
next-level = Next level
next-stage = Next stage
new-deal = New deal
# Play the same board again.
again = Play again
try-again = Try again
# Shows the solution.
show-me = Show me
solution = Solution: { $move } of { $moves }
marathon-stage = Marathon · stage { $stage }
tiles-left =
    { $count ->
        [one] { $count } tile left
       *[other] { $count } tiles left
    }
open-pairs = Open pairs: { $count }
pinch = Pinch or scroll to zoom
x-ray = X-ray
frozen = That tile is in ice. Remove a tile beside it first.
locked = That tile is locked. Remove every key first.
# For screen readers, down to fuse.
thawed = Tiles thawed: { $count }.
turned-up = Tiles turned face up: { $count }.
crates-broken = Crates broken: { $count }.
unlocked = Locks opened: { $count }.
fuse = Moves left on the fuse: { $fuse }.
exploded-title = Boom!
exploded = A bomb went off. Go back, and remove it sooner.
lost-or-shuffle = This position cannot be won. Go back, or shuffle.
shuffling = Shuffling… The clock is stopped.
dealing = Dealing a board that can be won…
skipped = "{ $name }" was skipped: { $cause }
# $count is 2 or more.
skipped-several = { $count } levels were skipped, the first being "{ $name }": { $cause }
level-gone = That level is no longer in My levels.
restart-question = Start this game again? Your moves so far will be lost.
# Starts another marathon.
new-run = New run
end-run-question = End this marathon and start another? Its score of { $score } counts toward your best.
new-deal-question = Give up the unfinished game, { $title }, for a new deal?
unfinished = In progress
clock-relaxed = Clock: Relaxed is on in Settings
# Level $number of a pack of $count.
place-in-set = { $number } of { $count }
set-progress = Level { $number } of { $count }
set-end = Level { $number } of { $count }: that was the last one
campaign-end = That was the campaign's last level
daily-yesterday = Yesterday's puzzle
daily-earlier =
    { $days ->
        [one] Puzzle of { $days } day ago
       *[other] Puzzle of { $days } days ago
    }
daily-ahead = A later day's puzzle
daily-late = A past day's puzzle does not count toward a streak
time-up-with =
    { $count ->
        [one] Time ran out with { $count } tile left
       *[other] Time ran out with { $count } tiles left
    }
missed = You missed the score to beat: { $score }
tied = You tied the score to beat: { $score }
# Relaxed is a setting. $score is a friend's score.
challenge-needs-clock = Turn Relaxed off to take on { $score }
# Whole sentences, for the tips in campaign.ftl.
slide-none = Tiles stay where they are.
slide-down = Tiles slide down.
slide-up = Tiles slide up.
slide-left = Tiles slide left.
slide-right = Tiles slide right.
slide-out-x = Each half of a row slides away from the middle.
slide-in-x = Each half of a row slides toward the middle.
slide-out-y = The top half slides up and the bottom half down.
slide-in-y = Top and bottom slide toward the middle.
slide-twist-x = The top half slides left and the bottom half right.
slide-twist-y = The left half slides down and the right half up.
slide-out = Tiles slide out to the corners.
slide-in = Tiles slide in to the centre.
help-marks-title = Special tiles
help-ice = Ice: it cannot be picked until a tile beside it is removed.
help-hidden = Face down: it shows its face while selected, and turns up when a tile beside it is removed.
help-crate = Crate: a wall that breaks when a tile beside it is removed.
help-key = Key: remove every key to open the locks.
help-lock = Lock: it cannot be picked while a key is left.
help-bomb = Bomb: remove it within the number of moves that it shows.
help-mahjong = With mahjong tiles, any flower matches any flower, and any season any season.
# A button that shows why two tiles do not link.
why = Why?
# A verb: rotate the board.
turn = Turn
chapter-won = Chapter complete!
campaign-won = Campaign complete!
all-of-chapter-won = { $chapter }: every level won
all-levels-won =
    { $count ->
        [one] { $count } level won. Thank you for playing!
       *[other] All { $count } levels won. Thank you for playing!
    }
daily-shared = Lianliankan daily puzzle, { $date }
daily-figures =
    { $score ->
        [one] { $time } · { $score } point
       *[other] { $time } · { $score } points
    }
