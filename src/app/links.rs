//! Following a link: to a room, a ghost, a level or a pack.

use lianliankan::internal::game::race::Ghost;
use lianliankan::internal::level::LevelSet;

use super::context::Context;
use super::play::{SetStart, open_set};
use super::race::open_challenge;
use super::room::open_invitation;

pub fn open_link(text: &str, cx: &mut Context) {
    if open_invitation(text, cx) {
        return;
    }
    match Ghost::decode(text) {
        Ok(Some(ghost)) => return open_challenge(ghost, cx),
        Ok(None) => {}
        Err(error) => return cx.complain(error.message()),
    }
    match LevelSet::decode(text) {
        Ok((set, score)) => {
            open_set(SetStart { set, index: None, seed: None, to_beat: score, file: None }, cx);
        }
        Err(error) => cx.complain(error.message()),
    }
}
