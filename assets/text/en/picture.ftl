## Why an image or a picture is refused

# $cause is one of the sentences below.
refused = { $file } was not added. { $cause }
listed = Picture { $number } in "pictures": { $cause }
# $label is the symbol that stands for some tiles in the board, such as A.
named = The picture for { $label } in "pictures": { $cause }
unknown = It is not an image that the game can read. Save it as JPEG or PNG.
broken = The image is damaged or cut off.
huge-file = The file is too large. An image must be under { $limit } MiB.
huge-image = At { $width } × { $height } pixels it is too large. The limit is { $limit } megapixels.
heavy = The image is over { $limit } KiB. Add it in the editor, which shrinks it.
wide = The image is { $width } × { $height } pixels, and the limit is { $limit } a side. Add it in the editor, which shrinks it.
address = This is an address or a file name, and a level never fetches anything. Add the photo in the editor, which keeps it inside the level.
long = This is too long for a tile. The most characters that fit is { $limit }.
unseen = This is blank, or has a character that cannot be seen.
repeated = It is there already, so it is left out.
many = There are too many pictures. The limit is { $limit }.
# Ends the sentence that says what a key of a level file must be.
wanted = a list of emoji, characters or photos, such as ["🎂", "猫"]

## The editor's picker, where an author chooses what the tiles show

title = Pictures
# Shown in the editor's options while the author has chosen no pictures: the game picks them.
automatic = Automatic
chosen-count = { $count } chosen
# A wide button in the palette of tiles, which opens the picker.
more = More emoji, words and photos
done = Done
undo = Undo
# Removes all the chosen pictures.
clear = Clear
add-photos = Photos
# A button for typing characters or words to show on tiles.
type = Type
type-question = Type or paste emoji or characters. Put spaces between words.
# A switch: tiles with no picture of their own show A, B, C.
letters = Letters on other tiles
none-yet = Choose emoji, type characters, or add your own photos.
# Under the chosen pictures. A "kind" is a set of tiles that match each other.
too-few =
    { $count ->
        [one] The game adds { $count } more, for the remaining kind of tile.
       *[other] The game adds { $count } more, for the remaining kinds of tile.
    }
too-many =
    { $count ->
        [one] { $count } is not used: the level has too few kinds of tile.
       *[other] { $count } are not used: the level has too few kinds of tile.
    }
exact = Every kind of tile has its picture.
none-dealt = These go on dealt tiles, and you can paint with them.
# A button that sets the number of kinds to the number of chosen pictures.
fit = Use just these
full = No more fit. The limit is { $limit } pictures.
nothing-new = Those are there already.
no-glyph = The game cannot draw { $text }.
no-dialog = No photo was chosen. If no dialog opened, drop photos on this window.
adding = Adding photos…
# $first is the reason why the first of several files was refused.
refused-more = { $first } Other files not added: { $count }.
loading = Loading…
not-loaded = The emoji could not be loaded. Check the connection.
retry = Try again
# For screen readers. $what is an emoji, a character or "Photo 2".
remove = Remove { $what }
photo = Photo { $number }
stand-ins = Some of this level's pictures cannot be shown, so others stand in for them.
group-smileys = Smileys
group-people = People
group-nature = Animals and nature
group-food = Food and drink
group-travel = Travel and places
group-activities = Activities
group-objects = Objects
group-symbols = Symbols
group-flags = Flags
group-letters = Letters and numbers
