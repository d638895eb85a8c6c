//! The one place that says which rules the tuned solvers and the dealer's sweep are proven on.
//!
//! The matches here name every mark and shift, so a new one does not compile until it is placed.

use std::borrow::Borrow;

use super::position::{Position, matches};
use crate::board::{Board, Kind, MAX_KINDS, Mark, Shift};

// The scan and the searches look for a tile's partners among its own kind alone.
const _: () = {
    let mut pair = 0;
    while pair < MAX_KINDS * MAX_KINDS {
        let (a, b) = (pair / MAX_KINDS, pair % MAX_KINDS);
        assert!(matches(Kind::new(a), Kind::new(b)) == (a == b), "tiles are grouped by kind");
        pair += 1;
    }
};

impl<B: Borrow<Board>> Position<B> {
    /// Whether all that the fast paths assume holds from here on: any two linked tiles of a kind
    /// may be picked, walls stay, and tiles keep their line and their order in it.
    pub fn suits_fast_paths(&self) -> bool {
        let board = self.board();
        let changes_play = |mark| match mark {
            Mark::Ice | Mark::Crate | Mark::Lock | Mark::Bomb => true,
            Mark::Hidden | Mark::Key => false,
        };
        let keeps_lines = match board.shift() {
            Shift::None
            | Shift::Down
            | Shift::Up
            | Shift::Left
            | Shift::Right
            | Shift::OutX
            | Shift::InX
            | Shift::OutY
            | Shift::InY
            | Shift::TwistX
            | Shift::TwistY => true,
            Shift::Out | Shift::In => false,
        };
        keeps_lines && !self.has_mark(changes_play)
    }
}
