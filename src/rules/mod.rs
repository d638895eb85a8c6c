//! The rules: what may be picked, and what a move does. Everything else asks a [`Position`].

mod change;
mod fast_paths;
mod foresight;
mod position;
mod refusal;

pub use change::Change;
pub(crate) use change::Effect;
pub(crate) use foresight::RelaxedGame;
pub use position::{Position, Standing, matches};
pub use refusal::Refusal;

use crate::board::{Board, Move, Pos};
use crate::link::Link;

/// The link between the tiles at `from` and `to`, or why they are not a legal move.
pub fn find_link(board: &Board, from: Pos, to: Pos) -> Result<Link, Refusal> {
    Position::new(board).link(Move::new(from, to))
}

/// Every legal move, each pair once, in no particular order.
pub fn all_moves(board: &Board) -> Vec<Move> {
    Position::new(board).moves()
}

/// Removes a linked pair and lets the tiles settle. A refused move leaves the board as it was.
pub fn play(board: &mut Board, pair: Move) -> Result<Link, Refusal> {
    let mut position = Position::new(board);
    let link = position.link(pair)?;
    position.advance(pair, |_| {});
    Ok(link)
}
