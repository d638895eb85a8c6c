//! Following a link: to a room, a ghost, a level or a pack.

use crate::app::context::Context;
use crate::app::screens::play::{SetStart, open_set};
use crate::app::screens::race::open_challenge;
use crate::app::screens::room::open_invitation;
use crate::game::race::Ghost;
use crate::level::LevelSet;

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
