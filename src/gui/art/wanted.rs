//! The emoji and glyphs that are not built in come in parts. This notes which have been missed.

use std::cell::RefCell;
use std::collections::BTreeSet;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum ArtPart {
    /// Some families of emoji.
    Emoji(usize),
    /// The list of emoji by group.
    EmojiGroups,
    /// A slice of Unicode.
    Glyphs(u32),
}

thread_local! {
    static WANTED: RefCell<BTreeSet<ArtPart>> = RefCell::default();
}

pub(super) fn want(part: ArtPart) {
    WANTED.with_borrow_mut(|wanted| wanted.insert(part));
}

/// The parts that have been missed since the last call.
pub fn take_wanted() -> BTreeSet<ArtPart> {
    WANTED.take()
}
