//! Tells a kind's tiles apart, so that each flower and season keeps its own face as it slides.

use std::collections::HashMap;

use crate::board::{Board, Kind, MAX_KINDS, Pos};
use crate::rules::Change;

/// Numbers start again after this many tiles of a kind.
const NUMBERS: usize = 4;

#[derive(Clone, Default)]
pub struct Members(HashMap<Pos, (Kind, u8)>);

impl Members {
    pub fn number(&self, pos: Pos) -> u8 {
        self.0.get(&pos).map_or(0, |(_, number)| *number)
    }

    pub fn follow(&mut self, change: &Change) {
        self.0.remove(&change.pair.from);
        self.0.remove(&change.pair.to);
        let slid = change.slides.iter().filter_map(|(from, to)| Some((*to, self.0.remove(from)?)));
        let slid: Vec<_> = slid.collect();
        self.0.extend(slid);
    }

    /// Tiles that are where they were keep their numbers, and the others take the least used.
    pub fn match_up(&mut self, board: &Board) {
        self.0.retain(|pos, (kind, _)| board.kind_at(*pos) == Some(*kind));
        let mut uses = [[0_u32; NUMBERS]; MAX_KINDS];
        for (kind, number) in self.0.values() {
            uses[kind.index()][usize::from(*number)] += 1;
        }
        for (pos, kind) in board.tiles() {
            self.0.entry(pos).or_insert_with(|| {
                let uses = &mut uses[kind.index()];
                let number = (0..NUMBERS).min_by_key(|number| uses[*number]).unwrap_or(0);
                uses[number] += 1;
                (kind, number as u8)
            });
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::board::Move;
    use crate::board::Shift;
    use crate::rules::Position;

    use super::*;

    #[test]
    fn a_tile_keeps_its_number_as_it_slides() {
        let board = Board::from_rows(&["AAAA".to_owned()], true, Shift::Left).unwrap();
        let mut members = Members::default();
        members.match_up(&board);
        let pair = Move::new(Pos::new(0, 0), Pos::new(0, 1));
        members.follow(&Position::new(board).play(pair).unwrap());
        assert_eq!([pair.from, pair.to].map(|pos| members.number(pos)), [2, 3]);
    }
}
