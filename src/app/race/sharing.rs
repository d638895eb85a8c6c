//! Sending a win to a friend.

use lianliankan::internal::game::race::Ghost;

use crate::app::context::Context;
use crate::app::sharing::ShareCard;

pub fn share_ghost(ghost: &Ghost, lines: Option<String>, cx: &mut Context) {
    let card = ShareCard::new(cx.text("race.challenge-friend"), format!("#{}", ghost.encode()));
    card.with_lines(lines).open(cx);
}
