//! Rounds, their logs and saves, and the modes.

mod ghosts;
mod modes;
mod races;
mod rivals;
pub mod rooms;
mod rounds;
mod saves;

use rand::RngExt;
use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;

use crate::game::{Command, Dealing, Game, Mode, Outlook, Setup};
use crate::level::Level;
use crate::solve::shuffle;

pub fn deal(setup: Setup) -> Game {
    Dealing::new(setup, false).finish().unwrap()
}

/// A game of the level in this file, as the only one of its set.
fn game_of(file: &str, seed: u64) -> Game {
    let level = Level::parse("level", file.as_bytes()).unwrap();
    deal(Setup::new(Mode::Set { id: "set".into(), index: 0, count: 1, to_beat: None }, level, seed))
}

pub fn play_winning_move(game: &mut Game) {
    let Some(Outlook::Winning(pair)) = game.think(u64::MAX) else { panic!("no proven move") };
    game.apply(Command::Pair(pair)).unwrap();
}

pub fn win(game: &mut Game) {
    while game.round().board().tile_count() > 0 {
        play_winning_move(game);
    }
}

/// Does one thing that a player might, whether or not the round allows it.
fn act_at_random(game: &mut Game, rng: &mut ChaCha8Rng) {
    let command = match rng.random_range(0..20) {
        0 => Some(Command::Undo(rng.random_range(0..4))),
        1 => Some(Command::Undo(1)),
        2 | 3 => Some(Command::Redo),
        4 => Some(Command::XRay),
        5 => {
            game.think(10_000);
            game.hint();
            None
        }
        6 => {
            if let Ok(dealt) = shuffle(game.round().board(), rng.random()) {
                game.shuffle(dealt).ok();
            }
            None
        }
        _ => game.round().position().moves().choose(rng).copied().map(Command::Pair),
    };
    if let Some(command) = command {
        game.apply(command).ok();
    }
}
