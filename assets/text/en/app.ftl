### Menus, settings, help and files. docs/languages.md has the glossary and the rules.

# Leave this as it is.
verbatim = { $text }
# A screen reader says these four after a switch's or a stepper's name.
on = on
off = off
less = less
more = more
back = Back
ok = OK
# Buttons that play a search back, as on a video player.
playhead-reset = Back to the start
playhead-step-back = Step back
playhead-run = Run
playhead-pause = Pause
playhead-step = Step
playhead-finish = Go to the end
playhead-speed = { $speed }×
cancel = Cancel
link-copied = Link copied. Send it to a friend.
code-copied = Code copied. A friend can paste it into their game.
no-clipboard = Nothing was copied: the clipboard could not be used.
nothing-to-paste = The clipboard holds no text.
# $index and $count are numbers.
no-such-index = { $file }: there is no level { $index }. It holds { $count }, counted from 0.
# $cause is a whole sentence.
in-file = { $file }: { $cause }
# $cause is one of file-… below.
unreadable = { $file } cannot be read: { $cause }
unwritable = { $file } cannot be written: { $cause }
file-missing = there is no such file or folder.
file-forbidden = you do not have permission.
file-full = the disk is full.
file-folder = it is a folder.
file-silent = it does not answer.
file-refused = the system refused.
url-loading = Loading { $file }…
# $status is a code such as 404.
url-missing = { $file } was not found: the server answered { $status }.
url-refused = { $file } was refused: the server answered { $status }.
url-broken = { $file } could not be loaded: its server has a fault ({ $status }). Try again later.
url-silent =
    { $seconds ->
        [one] { $file } did not arrive within { $seconds } second. Reload to try again.
       *[other] { $file } did not arrive within { $seconds } seconds. Reload to try again.
    }
url-unreachable = { $file } could not be reached. Check the connection and the address. A file on another site loads only if that site allows it (CORS).
file-unreadable = { $file } cannot be read. If it is a folder, open it and drop the files inside.
files-too-large = Those files are over { $limit } MiB together. Open fewer at a time.
copy-by-hand = Copy this link to share it
licences = Licences
licences-about = The game is made with these works, under these terms.
licences-loading = Loading…
licences-unavailable = The licences could not be loaded. Check the connection, then open them again.
bad-parameter = In the address, { $name } must be a whole number from 0, not "{ $value }".
saved = Saved { $file }
nothing-opened = Nothing opened.
nothing-saved = No file was written.
no-open-dialog = Nothing opened. You can also drop a file here, or give its path on the command line.
no-save-dialog = No file was written. If no dialog appeared, install xdg-desktop-portal or zenity.
# What the game goes by in this language.
game-name = Lianliankan
tagline = Every deal can be won.
# $title names an unfinished game.
continue = Continue: { $title }
campaign = Campaign
stars =
    { $all ->
        [one] { $earned } of { $all } star
       *[other] { $earned } of { $all } stars
    }
quick = Quick play
daily = Daily puzzle
# $days is the number of days in a row on which the daily puzzle was won.
streak = { $days }-day streak
marathon = Marathon
# Under the name, on half the width of a phone.
marathon-about = One clock, endless boards
# This, lab and open are small buttons, four in a row: about 10 letters each.
levels = My levels
lab = Lab
open = Open level
open-folder = Open folder
open-link = Paste link
paste-link = Paste a share link or code
no-levels = Levels that you open or save are listed here.
examples = Examples
# $won is how many of them.
pack-about =
    { $count ->
        [one] { $count } level, { $won } won
       *[other] { $count } levels, { $won } won
    }
remove = Remove
remove-question = Remove "{ $name }" from My levels? Its file, if it has one, is kept.
# $results is a score and a time, such as "1200 · 1:05".
best = Best: { $results }
# $text is a score or a time.
with-help = { $text } (with help)
no-best = Not won yet
size = Size
difficulty = Difficulty
easy = Easy
normal = Normal
hard = Hard
# A heading over the choices below.
shift = Tiles slide
# Tiles do not slide.
shift-none = Still
shift-down = Down
shift-up = Up
shift-left = Left
shift-right = Right
shift-out-x = To the sides
shift-in-x = In from the sides
shift-out-y = To top and bottom
shift-in-y = In from top and bottom
clock = Clock
timed = Timed
untimed = Untimed
# A button.
start = Play
settings = Settings
language = Language
# The name of your language in itself, as plain text on this one line.
language-name = English
# $language is the name of a language in itself.
language-unavailable = { $language } could not be loaded. Check the connection, then choose it again.
# Dark or light colours.
theme = Theme
dark = Dark
light = Light
tiles = Tiles
pictures = Pictures
mahjong = Mahjong
letters = Letters
reduced-motion = Reduce motion
sound = Sound
# The loudness of sound effects.
volume = Effects
music = Music
mute = Mute
sound-on = Sound on
sound-off = Sound off
# A heading over the switches below.
in-play = In play
relaxed = Relaxed: new games have no clock
highlight-kind = Highlight tiles of the selected kind
open-pairs = Show how many pairs are open
auto-shuffle = Shuffle by itself when stuck
warn-lost = Warn as soon as a move loses
progress = Progress, levels and settings
export = Export
import = Import
# The manual. The help that costs stars is help-used in play.ftl.
help = Help
help-rule-title = How to play
help-rule = Pick two equal tiles. They vanish if a line with at most two turns joins them through empty cells, or round the edge of the board. Clear every tile to win.
help-aids-title = When you need a hand
help-aids = Every deal and every shuffle can be won, though a wrong move can spoil it. A hint is a move proven to win; if none is proven it says so and is free. The X-ray, in the pause, shows the search for any pair, and counts as help once it has.
help-score-title = Score and stars
# All are numbers. $help is how many times help may be used.
help-score = A pair is { $pair } points, times your combo: each pair within { $seconds } seconds of the last raises it, up to ×{ $most }. A win adds { $second } points per second left. Three stars need no help, and two allow { $help }. Hints, shuffles, undo and the X-ray count as help.
help-keys-title = Keyboard
# What each key does.
help-key-move = Move the cursor or the focus
help-key-pick = Pick a tile, press a button
help-key-tab = Next button
help-key-hint = Hint
help-key-shuffle = Shuffle
help-key-undo = Undo, redo
help-key-x-ray = X-ray
# Four keys: step back, step on, show BFS, try the next pair.
help-key-x-ray-steps = X-ray: back, on, BFS, next pair
help-key-turn = Turn the board
help-key-zoom = Zoom a large board
help-key-pause = Pause, go back
help-key-mute = Mute
help-key-full-screen = Full screen
help-credits-title = Credits
help-credits = Pictures from Twemoji, by Twitter and other contributors (CC BY 4.0), with an outline added. Fonts: Noto Sans (SIL Open Font License 1.1) and Droid Sans Fallback (Apache 2.0).
