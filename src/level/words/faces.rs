//! Which face lies in which cell.
//!
//! A pair can have either of two kinds. With the first pair's kind `A`, its first face is on the
//! tile that comes first in reading order, and with `a` its second face is. So a board says by
//! itself where every face lies, and saves, ghosts and races need to carry nothing more.

use std::sync::Arc;

use super::pair::{WordPair, digest};
use crate::board::{Board, Kind, Pos};
use crate::level::picture::Picture;

/// After this many capitals and as many small letters, the kinds' symbols are Greek.
const LATIN: usize = 26;
/// The pairs that the Greek symbols are enough for.
const GREEK: usize = 6;

/// The word pairs on one board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Words {
    digest: u64,
    pairs: Arc<[WordPair]>,
    per_board: usize,
}

impl Words {
    pub(in crate::level) fn new(pairs: Vec<WordPair>, per_board: usize) -> Self {
        Self { digest: digest(&pairs), pairs: pairs.into(), per_board }
    }

    /// The pairs, in their list's order.
    pub fn pairs(&self) -> &[WordPair] {
        &self.pairs
    }

    /// The most pairs that their list puts on a board.
    pub fn per_board(&self) -> usize {
        self.per_board
    }

    /// Tells these pairs from others. Deals and stored ids depend on it.
    pub(in crate::level) fn digest(&self) -> u64 {
        self.digest
    }

    /// The place in [`Words::pairs`] of the pair that tiles of this kind show.
    pub fn index_of(&self, kind: Kind) -> Option<usize> {
        Some(meaning(kind).0).filter(|index| *index < self.pairs.len())
    }

    /// The pair that tiles of this kind show.
    pub fn pair_of(&self, kind: Kind) -> Option<&WordPair> {
        self.pairs.get(meaning(kind).0)
    }

    /// Which face of its pair the tile at `pos` shows: 0 or 1.
    pub fn side_at(board: &Board, pos: Pos) -> Option<usize> {
        let kind = board.kind_at(pos)?;
        let (first, _) = board.tiles().find(|(_, other)| *other == kind)?;
        Some(Self::side_of(kind, first == pos))
    }

    /// Which face is on the tile of this kind that comes first in reading order, or on the other.
    pub fn side_of(kind: Kind, is_first: bool) -> usize {
        usize::from(meaning(kind).1 == is_first)
    }

    /// The face on the tile at `pos`.
    pub fn face_at(&self, board: &Board, pos: Pos) -> Option<&Picture> {
        Some(&self.pair_of(board.kind_at(pos)?)?.faces[Self::side_at(board, pos)?])
    }

    /// Each cell's text, row by row, with none where there is no tile.
    pub fn face_rows(&self, board: &Board) -> Vec<Vec<String>> {
        let mut rows = vec![Vec::new(); board.rows()];
        for (pos, _) in board.cells() {
            let text = self.face_at(board, pos).map_or("", Picture::as_face_text);
            rows[pos.row as usize].push(text.to_owned());
        }
        rows
    }
}

/// The kind of the pair at `index`, whose second face comes first on the board if `is_reversed`.
pub(super) fn kind_for(index: usize, is_reversed: bool) -> Kind {
    let (first, gap) = if index < LATIN { (index, LATIN) } else { (index + LATIN, GREEK) };
    Kind::new(first + if is_reversed { gap } else { 0 })
}

/// The reverse of [`kind_for`].
pub fn meaning(kind: Kind) -> (usize, bool) {
    match kind.index().checked_sub(2 * LATIN) {
        None => (kind.index() % LATIN, kind.index() >= LATIN),
        Some(greek) => (LATIN + greek % GREEK, greek >= GREEK),
    }
}
