//! Playing the level in a share link.

use lianliankan::internal::level::{LevelSet, Share};

use super::context::Context;
use super::play::{SetStart, open_set};

pub fn open_link(text: &str, cx: &mut Context) {
    match Share::decode(text) {
        Ok(Share { level, score }) => {
            let set = LevelSet::of(level);
            open_set(SetStart { set, index: None, seed: None, to_beat: score, file: None }, cx);
        }
        Err(error) => cx.complain(error.message()),
    }
}
