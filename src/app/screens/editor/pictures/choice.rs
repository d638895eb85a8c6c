//! What the picker changes in a level.

use crate::level::{Level, Picture, Pictures};

#[derive(Clone, PartialEq)]
pub struct PictureChoice {
    pub listed: Vec<Picture>,
    pub letters: bool,
    /// Whether to deal just as many kinds as there are pictures.
    pub sets_kinds: bool,
}

impl PictureChoice {
    pub fn of(level: &Level) -> Self {
        Self { listed: level.pictures.listed().to_vec(), letters: level.letters, sets_kinds: false }
    }

    pub fn apply(&self, level: &mut Level) {
        let mut named = level.pictures.named().to_vec();
        // Letters would otherwise go on showing the emoji that were named for them.
        if self.letters && !level.letters {
            named.retain(|(_, picture)| matches!(picture, Picture::Photo(_)));
        }
        level.pictures = Pictures::new(self.listed.clone(), named);
        level.letters = self.letters;
        if self.sets_kinds && !self.listed.is_empty() && level.shape.dealt_count() > 0 {
            let shown = level.shown();
            let on_fixed = |picture: &&Picture| {
                level.fixed_kinds().iter().any(|kind| shown[kind.index()].as_ref() == Some(picture))
            };
            let dealt = self.listed.iter().filter(|picture| !on_fixed(picture)).count();
            level.kinds = Some(dealt.max(1));
        }
    }
}
