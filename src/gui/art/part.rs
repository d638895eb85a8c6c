//! The emoji and glyphs that are not built in come in parts.

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum ArtPart {
    /// Some families of emoji.
    Emoji(usize),
    /// The list of emoji by group.
    EmojiGroups,
    /// A slice of Unicode.
    Glyphs(u32),
}
