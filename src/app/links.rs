//! Playing the level in a share link.

use lianliankan::internal::game::race::Ghost;
use lianliankan::internal::level::{LevelSet, Share};

use super::context::Context;
use super::play::{SetStart, open_set};
use super::race::open_challenge;

pub fn open_link(text: &str, cx: &mut Context) {
    match Ghost::decode(text) {
        Ok(Some(ghost)) => return open_challenge(ghost, cx),
        Ok(None) => {}
        Err(error) => return cx.complain(error.message()),
    }
    match Share::decode(text) {
        Ok(Share { level, score }) => {
            let set = LevelSet::of(level);
            open_set(SetStart { set, index: None, seed: None, to_beat: score, file: None }, cx);
        }
        Err(error) => cx.complain(error.message()),
    }
}
