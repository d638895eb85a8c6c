### Saving, exporting and importing.

# This, damaged and too-large are the $why of the messages below.
newer = it comes from a newer version of the game
damaged = it is damaged or cut off
set-aside = A save could not be opened: { $why }. It is kept as { $name }.
cannot-save = Progress cannot be saved: the storage is full or forbidden. You can play on, and export it from Settings.
not-imported = { $file } was not imported: { $why }.
too-large = it is larger than { $limit } MiB
# A sign of one line.
unsaved = Not saved: export from Settings
saved-again = Nothing is waiting to be saved now.
may-evict = This browser may erase your progress if you stay away for a week. Export a copy from Settings to be safe.
left-out = The export leaves out what is too large for one file. Packs or games left out: { $count }.
imported = Imported. The better of each result was kept.
partly-imported = Part of the backup is damaged or from a newer version of the game, and was left out. Items left out: { $count }.
import-unsaved = Items that could not be stored: { $count }. They last only until the game closes, so keep the file.
# The name of a level that has none.
pasted = Pasted level
report = Problems in files
remarks = Left out: { $errors }. Warnings: { $warnings }.
empty-folder = { $folder }: this folder holds no level files.
# $summary is remarks, above.
see-report = { $summary } The full list is in My levels.
one-map = { $file }: the lab shows one map at a time. Open this one by itself.
listed = Files listed in My levels: { $count } of { $all }.
# $files is one or more file names.
import-question = Import { $files }? A backup adds its results, games and levels to yours, and replaces your settings.
# Of a game, for screen readers.
unfinished = unfinished
storage = Storage
free-room = Free some room
full = The storage is full. Export a copy, then remove something to make room.
forbidden = Nothing can be stored here. Export a copy before you leave.
what-takes-room = What takes the room, with its photos and unfinished games.
empty = Nothing is stored but settings and results.
size = { $size } KB
draft = Draft: { $name }
other-games = Unfinished games
grids = Lab grids
unreadable-saves = Unreadable saves
remove-question = Remove "{ $name }" for good?
discard-race = Discard this unfinished race?
album-wanted = names, each with a photo as a data: address
best-runs = Best runs
