//! The checked move: what happens when a player picks two tiles.

use std::{error, fmt};

use super::{Link, MAX_TURNS, astar, bfs};
use crate::board::{Board, Move, Pos};

/// Why two positions are not a legal move.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Refusal {
    /// This position is empty, a wall, or off the board.
    NoTile(Pos),
    /// Both positions are the same.
    SameTile,
    /// The tiles are not equal.
    DifferentKinds,
    /// No path joins the tiles, however many turns it takes.
    NoPath,
    /// Even this path, which has the fewest turns, has more than two.
    TooManyTurns(Link),
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NoTile(pos) => write!(f, "there is no tile at {pos}"),
            Self::SameTile => f.write_str("that is the same tile twice"),
            Self::DifferentKinds => f.write_str("the tiles are of different kinds"),
            Self::NoPath => f.write_str("no path joins the tiles"),
            Self::TooManyTurns(link) => {
                write!(f, "the path needs {} turns, and {MAX_TURNS} is the most", link.turns)
            }
        }
    }
}

impl error::Error for Refusal {}

/// The link between the tiles at `from` and `to`, or why there is none.
pub fn find_link(board: &Board, from: Pos, to: Pos) -> Result<Link, Refusal> {
    let kind_at = |pos| board.kind_at(pos).ok_or(Refusal::NoTile(pos));
    if kind_at(from)? != kind_at(to)? {
        return Err(Refusal::DifferentKinds);
    }
    if from == to {
        return Err(Refusal::SameTile);
    }
    match astar(board, from, to).or_else(|| bfs(board, from, to, u32::MAX)) {
        Some(link) if link.turns <= MAX_TURNS => Ok(link),
        Some(link) => Err(Refusal::TooManyTurns(link)),
        None => Err(Refusal::NoPath),
    }
}

/// Removes a linked pair and lets the tiles settle. A refused move leaves the board as it was.
pub fn play(board: &mut Board, pair: Move) -> Result<Link, Refusal> {
    let link = find_link(board, pair.from, pair.to)?;
    board.remove(pair, |_, _| {});
    Ok(link)
}
