//! A word list in a few figures.

use crate::level::{LevelSet, Words};
use crate::text::Message;

pub fn boards(set: &LevelSet) -> impl Iterator<Item = &Words> {
    set.levels.iter().filter_map(|level| level.words.as_ref())
}

/// How many pairs and boards a list has.
pub fn summary(set: &LevelSet) -> Message {
    let pairs: usize = boards(set).map(|words| words.pairs().len()).sum();
    Message::new("words.summary").with("pairs", pairs).with("boards", boards(set).count())
}
