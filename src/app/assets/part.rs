//! The files that `build/` bakes. The desktop has them built in, and a page fetches them.

use crate::gui::art::ArtPart;
use crate::text::Language;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Part {
    /// A world's scenery and pictures, by its id.
    World(&'static str),
    Language(Language),
    Art(ArtPart),
}

impl Part {
    pub fn file_name(self) -> String {
        match self {
            Self::World(id) => format!("world-{id}.txt"),
            Self::Language(language) => format!("language-{}.bin", language.tag()),
            Self::Art(ArtPart::Emoji(number)) => format!("emoji-{number}.txt"),
            Self::Art(ArtPart::EmojiGroups) => "emoji-groups.txt".to_owned(),
            Self::Art(ArtPart::Glyphs(number)) => format!("glyphs-{number}.bin"),
        }
    }
}
