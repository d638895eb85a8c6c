//! What the picker changes in a level.

use std::rc::Rc;

use crate::board::MAX_KINDS;
use crate::level::{Level, Picture, Pictures};

#[derive(Clone, PartialEq)]
pub struct PictureChoice {
    pub listed: Vec<Picture>,
    pub letters: bool,
    /// Whether to deal just as many kinds as there are pictures.
    pub sets_kinds: bool,
    /// The list and the switch that the picker opened with.
    before: (Vec<Picture>, bool),
}

impl PictureChoice {
    /// What all of `levels` have in common. Only changes to that are applied, so each keeps its own.
    pub fn of(levels: &[Rc<Level>]) -> Self {
        let is_common =
            |it: &Picture| levels.iter().all(|level| level.pictures.listed().contains(it));
        let mut listed = levels[0].pictures.listed().to_vec();
        listed.retain(is_common);
        let letters = levels.iter().all(|level| level.letters);
        Self { before: (listed.clone(), letters), listed, letters, sets_kinds: false }
    }

    /// The same, with the number of kinds set to fit or not.
    pub fn setting_kinds(&self, sets_kinds: bool) -> Self {
        Self { sets_kinds, ..self.clone() }
    }

    fn listed_for(&self, level: &Level) -> Vec<Picture> {
        let (own, before) = (level.pictures.listed(), &self.before.0);
        if own == before {
            return self.listed.clone();
        }
        let kept = own.iter().filter(|it| self.listed.contains(it) || !before.contains(it));
        let added = self.listed.iter().filter(|it| !own.contains(it));
        kept.chain(added).take(MAX_KINDS).cloned().collect()
    }

    pub fn apply(&self, level: &mut Level) {
        let (listed, mut named) = (self.listed_for(level), level.pictures.named().to_vec());
        let letters = if self.letters == self.before.1 { level.letters } else { self.letters };
        // Letters would otherwise go on showing the emoji that were named for them.
        if letters && !level.letters {
            named.retain(|(_, picture)| matches!(picture, Picture::Photo(_)));
        }
        level.pictures = Pictures::new(listed.clone(), named);
        level.letters = letters;
        if self.sets_kinds && !listed.is_empty() && level.shape.dealt_count() > 0 {
            let shown = level.shown();
            let on_fixed = |picture: &&Picture| {
                level.fixed_kinds().iter().any(|kind| shown[kind.index()].as_ref() == Some(picture))
            };
            let dealt = listed.iter().filter(|picture| !on_fixed(picture)).count();
            level.kinds = Some(dealt.max(1));
        }
    }
}
