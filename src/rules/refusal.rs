//! Why a tile cannot be picked, or two are not a move.

use std::{error, fmt};

use crate::board::Pos;
use crate::link::{Link, MAX_TURNS};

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
    /// This tile is in ice, until a neighbour is removed.
    Frozen(Pos),
    /// This tile is locked, until every key is removed.
    Locked(Pos),
    /// A bomb has gone off, so no move is legal.
    Exploded,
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
            Self::Frozen(pos) => write!(f, "the tile at {pos} is in ice"),
            Self::Locked(pos) => write!(f, "the tile at {pos} is locked while a key is left"),
            Self::Exploded => f.write_str("a bomb has gone off"),
        }
    }
}

impl error::Error for Refusal {}
