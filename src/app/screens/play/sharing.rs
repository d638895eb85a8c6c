//! A game as a friend gets it.

use super::words;
use crate::app::assets::worlds::World;
use crate::app::context::Context;
use crate::app::widgets::sharing::{share_deal, share_ghost};
use crate::game::Game;
use crate::game::race::Ghost;
use crate::level::Share;

/// Offers the link: to its ghost if it is won, and otherwise to its deal.
pub fn share(game: &Game, world: &World, cx: &mut Context) {
    let lines = words::daily_result(game, cx);
    match ghost(game, world, &cx.settings().name, cx) {
        Some(ghost) => share_ghost(&ghost, lines, cx),
        None => share_deal(&deal(game, world, cx), lines, cx),
    }
}

/// The game as a ghost called `name`, once it is won. A marathon's stage is only part of one.
pub fn ghost(game: &Game, world: &World, name: &str, cx: &Context) -> Option<Ghost> {
    game.is_finished().then(|| Ghost::of(&deal(game, world, cx).level, game.round(), name))?
}

/// This very deal, with the name and the world that it has here.
fn deal(game: &Game, world: &World, cx: &Context) -> Share {
    let mut share = game.share();
    share.level.name = words::name_of(game, cx);
    if !world.is_classic() {
        share.level.theme = Some(world.id.to_owned());
    }
    share
}
