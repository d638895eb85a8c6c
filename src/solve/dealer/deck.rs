//! What there is to deal, and where. Frozen, like all of the dealer.

use std::{error, fmt};

use crate::board::{Board, Cell, Kind, MAX_KINDS, Move, Shape, Slot};
use crate::solve::playout::Playout;
use crate::solve::random::StableRng;
use crate::solve::sliced::Meter;

/// A board, and the proof that it can be won.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Dealt {
    /// The board as it starts.
    pub board: Board,
    /// Moves that clear it.
    pub solution: Vec<Move>,
}

/// No deal that can be won was found, and what stood in the way.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoDeal {
    /// The bombs cannot be taken before the fuse runs out.
    Fuse,
    /// Some ice cannot melt.
    Ice,
    /// The keys cannot be taken while the locks are shut.
    Locks,
    /// Some fixed tiles cannot be paired.
    FixedTiles,
    /// Walls keep some tiles apart.
    Walls,
    /// None of those. A shuffle always gives this, since it does not look for the cause.
    Shape,
}

impl fmt::Display for NoDeal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("no deal that can be won was found")
    }
}

impl error::Error for NoDeal {}

/// The pairs to deal, and the board to deal them on.
pub(in crate::solve) struct Deck {
    /// The board with every dealt tile of the kind `blank`, which no fixed tile has.
    pub(super) board: Board,
    pub(super) blank: Kind,
    /// The kind of each pair to be dealt.
    pub(super) pairs: Vec<Kind>,
}

impl Deck {
    pub fn for_shape(shape: &Shape, kinds: usize) -> Result<Self, NoDeal> {
        let after = |slot: &Slot| if let Slot::Fixed(kind) = slot { kind.index() + 1 } else { 0 };
        let first = shape.slots.iter().map(after).max().unwrap_or(0);
        if first == MAX_KINDS {
            return Err(NoDeal::FixedTiles);
        }
        let kinds = kinds.clamp(1, MAX_KINDS - first);
        let pairs =
            (0..shape.dealt_count() / 2).map(|pair| Kind::new(first + pair % kinds)).collect();
        let blank = Kind::new(first);
        Ok(Self { board: shape.fill(|| blank), blank, pairs })
    }

    /// Picks up every tile of `board`. The marks stay where they are.
    pub(super) fn from_board(board: &Board) -> Result<Self, NoDeal> {
        let (mut blanked, blank) = (board.clone(), Kind::new(0));
        let (mut pairs, mut is_odd) = (Vec::new(), [false; MAX_KINDS]);
        for (pos, kind) in board.tiles() {
            if is_odd[kind.index()] {
                pairs.push(kind);
            }
            is_odd[kind.index()] ^= true;
            blanked.set(pos, Cell::Tile(blank));
        }
        if is_odd.contains(&true) {
            Err(NoDeal::Shape)
        } else {
            Ok(Self { board: blanked, blank, pairs })
        }
    }

    /// Gives a kind to each pair of blanks that `solution` removes.
    pub(super) async fn deal_along(
        &self,
        solution: Vec<Move>,
        rng: &mut StableRng,
        meter: &Meter,
    ) -> Dealt {
        let mut pairs = self.pairs.clone();
        rng.shuffle(&mut pairs);
        let mut board = self.board.clone();
        let mut game = Playout::new(self.board.clone());
        for &pair in &solution {
            let (from, to) = (game.tile_at(pair.from), game.tile_at(pair.to));
            if let Some(kind) = pairs.pop_if(|_| from.kind == self.blank) {
                board.set(from.start, Cell::Tile(kind));
                board.set(to.start, Cell::Tile(kind));
            }
            meter.spend(game.play(pair)).await;
        }
        Dealt { board, solution }
    }
}
