//! What follows from the rules without playing on. The plain solver's proofs rest on these answers,
//! so each may miss a loss but must never invent one.

use std::borrow::Borrow;

use super::position::{Position, clear_neighbours, matches};
use crate::board::{Board, Cell, MAX_KINDS, Mark, Move, Pos, Shift};
use crate::link::is_linked;

impl<B: Borrow<Board>> Position<B> {
    /// Whether only the choice of pairs matters from here on, and not their order: a legal move
    /// stays legal until one of its tiles goes, and does the same whenever it is played.
    pub(crate) fn is_order_free(&self) -> bool {
        let depends_on_order = |mark| match mark {
            Mark::Bomb => true,
            Mark::Ice | Mark::Hidden | Mark::Crate | Mark::Key | Mark::Lock => false,
        };
        self.board().shift() == Shift::None && !self.has_mark(depends_on_order)
    }

    /// Whether counting tiles shows that the position is lost.
    pub(crate) fn is_doomed(&self) -> bool {
        self.spare_moves().is_some_and(i64::is_negative) || self.has_key_with_no_partner()
    }

    /// While a bomb is left, how many moves the fuse allows that take none. A move takes two bombs
    /// at most, and only if they are of one kind.
    pub(crate) fn spare_moves(&self) -> Option<i64> {
        let fuse = self.board().fuse()?;
        let needed: u32 = self.count_by_kind(Mark::Bomb).iter().map(|n| n.div_ceil(2)).sum();
        Some(i64::from(fuse) - i64::from(needed))
    }

    /// Whether `pair` removes a bomb.
    pub(crate) fn takes_bomb(&self, pair: Move) -> bool {
        [pair.from, pair.to].into_iter().any(|pos| self.board().mark(pos) == Some(Mark::Bomb))
    }

    /// The keys go before any lock, so an odd number of them needs a plain tile of their kind.
    fn has_key_with_no_partner(&self) -> bool {
        let board = self.board();
        if board.count_of(Mark::Key) == 0 || board.count_of(Mark::Lock) == 0 {
            return false;
        }
        let mut needs_partner = self.count_by_kind(Mark::Key).map(|keys| keys % 2 == 1);
        for (pos, kind) in board.tiles() {
            let needs_partner = &mut needs_partner[kind.index()];
            *needs_partner =
                *needs_partner && matches!(board.mark(pos), Some(Mark::Key | Mark::Lock));
        }
        needs_partner.contains(&true)
    }

    fn count_by_kind(&self, wanted: Mark) -> [u32; MAX_KINDS] {
        let mut counts = [0; MAX_KINDS];
        for kind in self.board().marked(wanted).filter_map(|pos| self.board().kind_at(pos)) {
            counts[kind.index()] += 1;
        }
        counts
    }

    /// The board without the marks that only forbid moves. Whatever wins here wins there too.
    pub(crate) fn without_restrictions(&self) -> Board {
        let mut board = self.board().clone();
        for (pos, mark) in self.board().marks() {
            match mark {
                Mark::Ice | Mark::Lock | Mark::Bomb => board.set_mark(pos, None),
                Mark::Hidden | Mark::Crate | Mark::Key => {}
            }
        }
        board
    }
}

/// An easier game for boards where nothing slides: a tile may leave alone if it links to the cell
/// of a partner, even one that has gone, and no fuse burns. Whatever clears the real game clears
/// this one, and no removal can spoil it, so a tile that never leaves proves the position lost.
pub(crate) struct RelaxedGame {
    position: Position,
    /// Where every tile began, with those that match in a row.
    groups: Vec<Vec<Pos>>,
}

impl RelaxedGame {
    /// `None` where tiles slide.
    pub fn new(position: &Position) -> Option<Self> {
        (position.board().shift() == Shift::None).then(|| {
            let mut tiles: Vec<_> = position.board().tiles().collect();
            tiles.sort_by_key(|&(_, kind)| kind);
            let groups = tiles.chunk_by(|a, b| matches(a.1, b.1));
            let groups = groups.map(|group| group.iter().map(|&(pos, _)| pos).collect()).collect();
            Self { position: position.clone(), groups }
        })
    }

    /// How many groups of matching tiles there are.
    pub fn group_count(&self) -> usize {
        self.groups.len()
    }

    /// The number of tiles left.
    pub fn tile_count(&self) -> usize {
        self.position.board().tile_count()
    }

    /// Removes those tiles of one group that can leave, and returns how many pairs it tested.
    pub fn remove_from_group(&mut self, group: usize) -> usize {
        let mut tested = 0;
        for &tile in &self.groups[group] {
            let position = &self.position;
            let is_partner = |&other: &Pos| {
                tested += 1;
                other != tile
                    && is_linked(position.board(), tile, other)
                    && (position.board().is_open(other) || position.pick(other).is_ok())
            };
            if position.pick(tile).is_ok() && self.groups[group].iter().any(is_partner) {
                let board = self.position.board_mut();
                board.set(tile, Cell::Empty);
                clear_neighbours(board, tile, &mut |_| {});
            }
        }
        tested
    }
}
