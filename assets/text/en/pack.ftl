## The editor's page for a pack: several levels that are played in order and sent as one.

title = Pack
open = Make a pack of levels
# The name that a new pack starts with.
untitled = My pack
name = Pack name
about = About this pack
# The author's own words, shown to the player before the level or pack, and after winning it.
intro = Opening message
outro = Closing message
# The same, on two narrow buttons among a level's options.
intro-short = Opening words
outro-short = Closing words
# These two stand where a message has not been written yet.
no-intro = Greet the player…
no-outro = Say something at the end…
too-long = That is { $count } characters, and a message holds { $most }. Shorten it a little.
# Signs a message.
signature = — { $author }
# A backdrop, with its colours, pictures and tune.
world = World
choose-world = Choose a world
# The levels do not all have the same one.
mixed = Differs by level
levels =
    { $count ->
        [one] { $count } level
       *[other] { $count } levels
    }
# The name that a new level of a pack starts with.
new-level = Level { $number }
# A narrow button: adds a level that was saved or received before.
add-existing = Add existing
choose-to-add = Add a level
added =
    { $count ->
        [one] Added { $count } level to the pack.
       *[other] Added { $count } levels to the pack.
    }
move-up = Move up
move-down = Move down
moved = "{ $name }" is now level { $number }.
copy = Make a copy
remove-question = Remove "{ $name }" from this pack?
full = A pack in the editor holds at most { $most } levels.
# $why is the message "trouble".
not-yet = The pack is not ready. { $why }
# $status is a level's status, such as "A tile has no partner".
trouble = Level { $number }, "{ $name }": { $status }.

## My levels

search = Search
search-for = Search by name or author
clear-search = Clear the search
found = Found: { $count }.
nothing-found = No name or author has "{ $text }" in it.
# The order of the list, on a narrow button.
by-date = Newest first
by-name = By name
by-unwon = Not won first
# Very short tags on a thumbnail. The first: a level or pack that came in a link. The second: one
# exact board that a friend played and sent, and not the level that it was dealt from.
received = Received
received-deal = Their deal
to-beat = Score to beat: { $score }
