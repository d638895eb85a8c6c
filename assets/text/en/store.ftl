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
import-unsaved = The backup could not be stored. It lasts only until the game closes, so keep its file.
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
