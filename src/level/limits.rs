//! The most that a file may hold, so that its cost stays in step with its size.
//!
//! Only files are held to these. What the game stored or shared before a limit was set still opens.

use crate::text::Message;

/// The largest file. A caller need read only one byte more to have a larger one refused.
pub const MAX_FILE_BYTES: usize = 1 << 20;
/// The most levels in a pack.
pub const MAX_PACK_LEVELS: usize = 5000;
/// The longest `name`, `author` or `theme`. A pack's author is copied to each of its levels.
pub const MAX_TEXT_CHARS: usize = 500;
/// The longest `intro` or `outro`.
pub const MAX_MESSAGE_CHARS: usize = 1000;
/// The longest word for a kind of tile, which is written once for each tile.
pub(super) const MAX_LABEL_CHARS: usize = 100;

/// Refuses a `text` for `key` that is past the limit.
pub(super) fn check_text(key: &str, text: &str) -> Result<(), Message> {
    let limit = if matches!(key, "intro" | "outro") { MAX_MESSAGE_CHARS } else { MAX_TEXT_CHARS };
    check_length(text, limit, "level.limit.text").map_err(|long| long.with("key", key))
}

/// Refuses a kind's `label` that is past the limit.
pub(super) fn check_label(label: &str) -> Result<(), Message> {
    check_length(label, MAX_LABEL_CHARS, "level.limit.label")
}

fn check_length(text: &str, limit: usize, refusal: &'static str) -> Result<(), Message> {
    match text.chars().count() {
        count if count > limit => {
            Err(Message::new(refusal).with("count", count).with("limit", limit))
        }
        _ => Ok(()),
    }
}
