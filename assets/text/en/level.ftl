### Problems in level files. Words in straight quotes, such as "board", and JSON are typed into
### files: leave them as they are. $pos is a place, worded as in `cell`. $count and $limit are numbers.

# $source is one of source-… below. $cause and $note are whole sentences.
at = { $source }: { $cause }
at_line = { $source }, line { $line }: { $cause }
noted = { $cause } { $note }
source-file = { $file }
source-pack = { $file }, level { $number } of { $count }
source-link = The level in this link
file-huge = The file is too large: the limit is 1 MiB.
file-empty = The file is empty.
# $what is one of type-… below, and $advice a whole sentence.
file-other = This is { $what }, not a level. { $advice }
file-encoding = The file is not UTF-8 text. If it came from a spreadsheet, open the .xlsx workbook itself or paste its cells. Otherwise save it as UTF-8 in a text editor.
file-fence = Remove the ``` lines that were copied with the level.
type-level = a level
type-backup = a backup of the game
type-map = a Moving AI map
type-scenario = a Moving AI scenario
type-picture = a picture
type-workbook = a spreadsheet workbook
type-document = a formatted document or an archive
type-web_page = a web page (HTML)
advice-backup = Import it in Settings.
advice-lab = Open it in the lab.
advice-text = A level is a plain text file, with a character for each cell.
advice-workbook = Save it as .xlsx with no password or as CSV (UTF-8), or copy its cells and paste them into the game.
advice-web_page = Use the address of the raw file, or download the file itself.
# $slip is one of the clauses below.
json-broken = Broken JSON at column { $column }: { $slip }.
json-cut_off = the file ends before every quote, bracket and comment is closed
json-comment = text needs double quotes, and a comment starts with // or /*
json-bare = { $word } is not a number, true, false or null, and text needs double quotes
json-quote = use a straight double quote (") in place of { $mark }
json-wide = type { $mark } as plain ASCII punctuation, not full-width
json-no_comma = a comma or a closing bracket is missing before this
json-no_colon = a colon is missing after the key
json-open_quote = a quote is not closed, or a tab stands inside it
json-escape = write a backslash as \\
json-more = more follows the last closing bracket
json-other = this cannot stand here
grid-title = If line { $line } is a title, write name: before it.
grid-late_key = "{ $key }" is read as cells. Keys go above the grid and any other text.
grid-misspelt_key = "{ $key }" is no key, so its line is read as cells. Did you mean "{ $real }"?
grid-numbers = Each character is read as a cell. For longer numbers, put commas between the cells.
grid-quote = A quote is not closed on this line.
grid-board = The file has both "board" and a grid. Keep one.
not_level = A level is a JSON object or a list of rows, not { $value }.
version-newer = The format version is { $version }, newer than this game reads ({ $known }). Update the game.
key-repeated = The key "{ $key }" is repeated. Keep one.
key-respelt = The key "{ $earlier }" is repeated as "{ $key }". Keep one.
key-unknown = The unknown key "{ $key }" is ignored.
key-misspelt = The unknown key "{ $key }" is ignored. Did you mean "{ $real }"?
# $wanted is one of wanted-… below. $value is what the file holds.
value-wrong = "{ $key }" must be { $wanted }, not { $value }.
wanted-text = text
wanted-seconds = a number of seconds, 0 or more
wanted-whole = a whole number from { $least } to { $most }
wanted-switch = true or false
wanted-version = a whole number from 1 to { $known }
wanted-legend = an object such as {"{"}"empty": -1, "wall": 9{"}"}
wanted-cell = a whole number or text
wanted-levels = a list of one or more levels
wanted-marks = a list of text rows such as ["i.", ".i"]
theme-unknown = The unknown theme { $value } is ignored. Use one of: { $valid }.
shift-unknown = Unknown shift { $value }. Use one of: { $valid }.
pack-board = A file has either "levels" or "board", not both.
pack-nested = A pack cannot hold another pack.
pack-misplaced = "{ $key }" is ignored on a pack. Put it in each level.
# It follows a warning about a key.
pack-same_key =
    { $count ->
        [one] The pack has it { $count } time.
       *[other] The pack has it { $count } times.
    }
board-missing = A level needs "board", or both "rows" and "cols".
board-not_rows = "board" must be a list of rows such as ["AB", "BA"], not { $value }.
board-differs = "{ $key }" is { $value }, but the board has { $real }.
row-ragged = Rows must be of equal length, but row { $row } has length { $count } where another has { $usual }.
row-wrong = Each row must be text or a list of cells, but row { $row } is { $value }.
row-object = An object stands where row { $row } should be. Several levels go in {"{"}"levels": [...]{"}"}.
cell = row { $row }, column { $column }
cell-space = The row has a space at { $pos }, which could be a cell or a separator. Write "." for an empty cell, and nothing between cells.
cell-comma = The row has a comma at { $pos }, which could be a cell or a separator. Write nothing between cells, or make the row a list such as [1, 2].
cell-invisible = The row has an invisible character ({ $code }) at { $pos }. Delete it.
cell-wrong = The cell at { $pos } must be a whole number, text or null, not { $value }.
legend-twice = "legend" gives { $value } two meanings.
legend-digits = Every digit in a text row is a tile, even 0. If this is a mask, add { $legend }.
legend-ring = The outer ring of -1 is read as walls. If -1 means empty, add { $legend }.
legend-mask = Most tiles are 1, which is read as one kind. If this is a mask, add { $legend }, and "wall" there if it has walls.
legend-dash = "{ $dash }" is read as a kind of tile. If it means a gap, add { $legend }.
limit-rows = The board has { $count } rows; the limit is 60 rows.
limit-cols = The board has { $count } columns; the limit is 60 columns.
limit-kinds = The level has { $count } kinds of tile; the limit is 64 kinds.
limit-mixed_kinds = The level has { $count } kinds of tile ({ $fixed } fixed, { $dealt } dealt); the limit is 64 kinds in all. Lower "kinds".
limit-levels = The pack has { $count } levels; the limit is { $limit } levels.
limit-text = "{ $key }" is { $count } characters long; the limit is { $limit } characters.
limit-label = A cell of the board is { $count } characters long; the limit is { $limit } characters.
kinds-none = "kinds" must be at least 1 where there are dealt tiles.
tiles-none = The board has no tiles.
tiles-odd_kind = Tiles come in pairs, but "{ $label }" has an odd count: { $count }, the first at { $pos }.
tiles-odd_dealt = Tiles come in pairs, but dealt tiles have an odd count: { $count }.
mark-ice = ice
mark-hidden = hidden
mark-crate = crate
mark-key = key
mark-lock = lock
mark-bomb = bomb
marks-rows = "marks" must be the size of the board, but its number of rows is { $count } where the board's is { $real }.
marks-cols =
    { $real ->
        [one] "marks" must be the size of the board, but its row { $row } has length { $count } where the board has { $real } column.
       *[other] "marks" must be the size of the board, but its row { $row } has length { $count } where the board has { $real } columns.
    }
marks-unknown = Unknown mark "{ $letter }" at { $pos }. In "marks", use . (none), i (ice), h (hidden), c (crate), k (key), l (lock) or b (bomb).
# $mark is one of mark-… above.
marks-no_tile = The { $mark } mark ("{ $letter }") at { $pos } must be on a tile.
marks-no_wall = The { $mark } mark ("{ $letter }") at { $pos } must be on a wall.
marks-no_key = The lock at { $pos } has no key. Mark a tile with a key ("k").
marks-no_fuse = The bomb at { $pos } needs a "fuse": the number of moves within which every bomb must be gone.
marks-no_bomb = "fuse" is ignored: no tile has a bomb.
settle = The board will settle after the first move: with shift "{ $shift }", the tile at { $pos } has room to slide.
solution-dealt = The solution is dropped: a board with dealt tiles cannot have one.
solution-illegal = The solution is dropped: move { $number }, { $from } to { $to }, is not legal.
solution-short =
    { $count ->
        [one] The solution is dropped: it leaves { $count } tile on the board.
       *[other] The solution is dropped: it leaves { $count } tiles on the board.
    }
solution-unreadable = The solution is dropped.
moves-not_list = Moves must be a list such as [[[0, 0], [0, 1]]], not { $value }.
moves-wrong = Move { $number } must be [[row, col], [row, col]], not { $value }.
share-none = This is not a link to a level, or its code is missing.
share-cut_off = This link is cut off. Copy the whole of it and try again.
share-damaged = This link is damaged. Ask for it to be sent again.
share-newer = This link is from a newer version of the game. Update the game to open it.
share-huge = The level in this link is too large: the limit is 1 MiB.
workbook-damaged = The workbook cannot be read. Save it again as .xlsx or as CSV (UTF-8), or paste its cells.
workbook-huge = The workbook is too large: the limit is { $limit } MiB unpacked. Paste just the cells that you need.
workbook-cells = The sheet is too large: the limit on cells, counted from A1, is { $limit }. Paste just the cells that you need.
type-xml = an XML file
type-mahjong = a stacked mahjong layout
advice-xml = If it is a Tiled map, export it as JSON or CSV.
advice-mahjong = A board here has one layer, written as plain text or JSON and never as XML.
advice-scenario = Open its .map file in the lab. The scenario itself is for the command "lianliankan route".
legend-tiled = -1 is read as a wall and 0 as a gap. If this comes from Tiled, where -1 is the gap, add { $legend }.
flat-length = The list of cells has length { $count }, but a board { $cols } wide and { $rows } high needs { $wanted }.
flat-packed = These cells cannot be read. In Tiled's map properties, turn off Infinite and set Tile Layer Format to CSV.
