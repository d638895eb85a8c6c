//! The keys of the format, and the slips that people make for them.

/// Every key: first those that only a level has, then those it shares with a pack. `index` means
/// nothing here: a level that `deal` printed from a pack carries it.
#[rustfmt::skip]
pub(super) const KEYS: [&str; 29] = [
    "board", "rows", "cols", "legend", "kinds", "shift", "gravity", "border", "time_limit",
    "time_bonus", "hints", "shuffles", "seed", "solution", "marks", "fuse", "theme", "pairs",
    "per_board",
    "$schema", "version", "name", "author", "pictures", "letters", "intro", "outro", "levels",
    "index",
];
pub(super) const LEVEL_ONLY_KEYS: &[&str] = KEYS.split_at(KEYS.len() - 10).0;

/// Words that other games put beside a key, as in `kindCount` and `num_rows`.
const FILLERS: [&str; 7] = ["count", "number", "num", "max", "total", "of_", "tile"];

/// The spelling that keys and shifts are compared in.
pub(super) fn folded(word: &str) -> String {
    word.trim().to_lowercase().replace('-', "_")
}

/// The known key that the folded `name` is a slip or a near word for.
pub(super) fn closest<'k>(name: &str, known: &[&'k str]) -> Option<&'k str> {
    const LONGEST_SLIP: usize = 24;
    if name.len() > LONGEST_SLIP {
        return None;
    }
    let bare = FILLERS.iter().fold(name.to_owned(), |name, filler| name.replace(filler, ""));
    let other_word = match bare.trim_matches('_') {
        "column" | "columns" | "width" => "cols",
        "height" => "rows",
        "title" => "name",
        "words" | "cards" | "terms" | "vocabulary" => "pairs",
        "images" | "photos" | "emoji" | "emojis" | "icons" | "faces" => "pictures",
        "message" | "description" | "introduction" | "greeting" => "intro",
        "type" | "types" => "kinds",
        "time" | "timer" => "time_limit",
        "map" | "grid" | "layout" | "mask" => "board",
        word => word,
    };
    let scored = known.iter().map(|&key| (strsim::osa_distance(other_word, key), key));
    let (edits, key) = scored.min_by_key(|&(edits, _)| edits)?;
    (edits <= (key.len() + 1) / 3).then_some(key)
}
