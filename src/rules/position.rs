//! A board, and the three questions about it: can these two be picked, what are the legal moves,
//! and what does this move change?

use std::borrow::{Borrow, BorrowMut};

use super::change::{Change, Effect, Effects};
use super::refusal::Refusal;
use crate::board::{Board, Cell, Kind, Mark, Move, Pos};
use crate::link::{self, Link, MAX_TURNS, Search, astar, bfs};

/// Whether tiles of these kinds make a pair, whatever their marks.
pub const fn matches(a: Kind, b: Kind) -> bool {
    a.index() == b.index()
}

/// Whether play can go on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    /// There is a legal move.
    Open,
    /// No tile is left.
    Won,
    /// Tiles are left, but no move.
    Stuck,
    /// The fuse ran out with a bomb on the board.
    Exploded,
}

/// A board under the rules. It may own the board or borrow it.
#[derive(Clone, Debug)]
pub struct Position<B = Board> {
    board: B,
    /// Whether it is known that no tile has room to slide.
    is_settled: bool,
}

impl<B: Borrow<Board>> PartialEq for Position<B> {
    fn eq(&self, other: &Self) -> bool {
        self.board() == other.board()
    }
}

impl<B: Borrow<Board>> Eq for Position<B> {}

impl<B: Borrow<Board>> Position<B> {
    /// The position on `board`.
    pub fn new(board: B) -> Self {
        Self { board, is_settled: false }
    }

    /// The board as it is now.
    pub fn board(&self) -> &Board {
        self.board.borrow()
    }

    /// Gives the board back.
    pub fn into_board(self) -> B {
        self.board
    }

    /// Whether no tile is left.
    pub fn is_won(&self) -> bool {
        self.board().tile_count() == 0
    }

    /// Whether the fuse ran out with a bomb on the board.
    pub fn has_exploded(&self) -> bool {
        self.board().fuse() == Some(0)
    }

    /// Whether play can go on, and if not, why.
    pub fn standing(&self) -> Standing {
        if self.is_won() {
            Standing::Won
        } else if self.has_exploded() {
            Standing::Exploded
        } else if self.moves().is_empty() {
            Standing::Stuck
        } else {
            Standing::Open
        }
    }

    /// The kind of the tile at `pos`, or why it cannot be picked.
    pub fn pick(&self, pos: Pos) -> Result<Kind, Refusal> {
        let board = self.board();
        let kind = board.kind_at(pos).ok_or(Refusal::NoTile(pos))?;
        match board.mark(pos) {
            _ if self.has_exploded() => Err(Refusal::Exploded),
            Some(Mark::Ice) => Err(Refusal::Frozen(pos)),
            Some(Mark::Lock) if board.count_of(Mark::Key) > 0 => Err(Refusal::Locked(pos)),
            Some(Mark::Hidden | Mark::Crate | Mark::Key | Mark::Lock | Mark::Bomb) | None => {
                Ok(kind)
            }
        }
    }

    /// The kind of `pair`, if it lacks nothing but perhaps a path.
    pub fn pick_pair(&self, Move { from, to }: Move) -> Result<Kind, Refusal> {
        if let Some(pos) = [from, to].into_iter().find(|&pos| self.board().kind_at(pos).is_none()) {
            return Err(Refusal::NoTile(pos));
        } else if from == to {
            return Err(Refusal::SameTile);
        }
        let kind = self.pick(from)?;
        if matches(kind, self.pick(to)?) { Ok(kind) } else { Err(Refusal::DifferentKinds) }
    }

    /// The link between the tiles of `pair`, or why they are not a legal move.
    pub fn link(&self, pair: Move) -> Result<Link, Refusal> {
        self.pick_pair(pair)?;
        let (board, Move { from, to }) = (self.board(), pair);
        match astar(board, from, to).or_else(|| bfs(board, from, to, u32::MAX)) {
            Some(link) if link.turns <= MAX_TURNS => Ok(link),
            Some(link) => Err(Refusal::TooManyTurns(link)),
            None => Err(Refusal::NoPath),
        }
    }

    /// Whether [`Position::link`] would find a link. It builds no path, so it is far quicker.
    pub fn is_legal(&self, pair: Move) -> bool {
        self.pick_pair(pair).is_ok() && link::is_linked(self.board(), pair.from, pair.to)
    }

    /// [`Position::is_legal`] for two different tiles that are known to match.
    pub(crate) fn can_join(&self, from: Pos, to: Pos) -> bool {
        link::is_linked(self.board(), from, to)
            && (!self.board().has_marks() || self.can_pick_both(Move::new(from, to)))
    }

    fn can_pick_both(&self, pair: Move) -> bool {
        self.pick(pair.from).is_ok() && self.pick(pair.to).is_ok()
    }

    /// Every legal move, each pair once, in no particular order.
    pub fn moves(&self) -> Vec<Move> {
        let mut moves = Vec::with_capacity(64);
        self.list_moves(usize::MAX, &mut moves);
        moves
    }

    /// Adds the legal moves to `moves`, and may stop early once that holds `enough`. Returns the
    /// number of tiles and pairs tested.
    pub(crate) fn list_moves(&self, enough: usize, moves: &mut Vec<Move>) -> usize {
        if self.board().has_marks() {
            link::scan(self.board(), enough, moves, |pair| self.can_pick_both(pair))
        } else {
            link::scan(self.board(), enough, moves, |_| true)
        }
    }

    /// Whether the board holds any mark of which `is_meant` is true.
    pub(super) fn has_mark(&self, is_meant: impl Fn(Mark) -> bool) -> bool {
        Mark::ALL.into_iter().any(|mark| is_meant(mark) && self.board().count_of(mark) > 0)
    }

    /// Every legal move with its turns and length, in reading order, as `search` alone finds them.
    pub fn links(&self, search: Search) -> Vec<(Move, u32, u32)> {
        let board = self.board();
        let measure = |pair @ Move { from, to }| match search {
            Search::AStar => astar(board, from, to).map(|link| (link.turns, link.length)),
            Search::Bfs => bfs(board, from, to, MAX_TURNS).map(|link| (link.turns, link.length)),
            Search::Scan => link::measure(board, pair),
        };
        let mut pairs = if search == Search::Scan { self.moves() } else { self.matching_pairs() };
        pairs.sort_unstable();
        let measured = |pair| measure(pair).map(|(turns, length)| (pair, turns, length));
        pairs.into_iter().filter_map(measured).collect()
    }

    /// Every two tiles that match and can be picked, linked or not, in reading order.
    pub fn matching_pairs(&self) -> Vec<Move> {
        let tiles: Vec<_> =
            self.board().tiles().filter(|&(pos, _)| self.pick(pos).is_ok()).collect();
        let mut pairs = Vec::new();
        for (index, &(from, kind)) in tiles.iter().enumerate() {
            let partners = tiles[index + 1..].iter().filter(|&&(_, other)| matches(kind, other));
            pairs.extend(partners.map(|&(to, _)| Move::new(from, to)));
        }
        pairs
    }
}

impl<B: BorrowMut<Board>> Position<B> {
    /// Plays `pair`. A refused move changes nothing.
    pub fn play(&mut self, pair: Move) -> Result<Change, Refusal> {
        let (kind, link) = (self.pick_pair(pair)?, self.link(pair)?);
        let taken = [pair.from, pair.to].map(|pos| self.board().mark(pos));
        let mut effects = Effects::default();
        self.advance(pair, |effect| effects.add(effect));
        let (slides, fuse) = (effects.slides(), self.board().fuse());
        Ok(Change { pair, kind, link, taken, cleared: effects.cleared, slides, fuse })
    }

    pub(super) fn board_mut(&mut self) -> &mut Board {
        self.is_settled = false;
        self.board.borrow_mut()
    }

    /// Plays a move that is known to be legal.
    pub(crate) fn advance(&mut self, pair: Move, mut report: impl FnMut(Effect)) {
        debug_assert!(self.is_legal(pair), "{pair:?} is not a legal move");
        let board: &mut Board = self.board.borrow_mut();
        board.set(pair.from, Cell::Empty);
        board.set(pair.to, Cell::Empty);
        if board.has_marks() {
            let crates = board.count_of(Mark::Crate);
            clear_neighbours(board, pair.from, &mut report);
            clear_neighbours(board, pair.to, &mut report);
            open_locks(board, &mut report);
            board.set_fuse(board.fuse().map(|fuse| fuse - 1));
            self.is_settled &= board.count_of(Mark::Crate) == crates;
        }
        let slid = |from, to| report(Effect::Slid(from, to));
        if self.is_settled {
            board.settle_lines_of(pair, slid);
        } else {
            board.settle(slid);
            // A second pass can open gaps in the lines of the first.
            self.is_settled = board.shift().passes().count() < 2;
        }
    }
}

/// Melts the ice, turns up the faces and breaks the crates beside a tile that was `removed`.
pub(super) fn clear_neighbours(board: &mut Board, removed: Pos, report: &mut impl FnMut(Effect)) {
    for pos in removed.neighbours() {
        let Some(mark) = board.mark(pos) else { continue };
        match mark {
            Mark::Ice | Mark::Hidden => board.set_mark(pos, None),
            Mark::Crate => board.set(pos, Cell::Empty),
            Mark::Key | Mark::Lock | Mark::Bomb => continue,
        }
        report(Effect::Cleared(pos, mark));
    }
}

/// Clears every lock, once no key is left.
fn open_locks(board: &mut Board, report: &mut impl FnMut(Effect)) {
    if board.count_of(Mark::Key) == 0 && board.count_of(Mark::Lock) > 0 {
        for pos in board.marked(Mark::Lock).collect::<Vec<_>>() {
            board.set_mark(pos, None);
            report(Effect::Cleared(pos, Mark::Lock));
        }
    }
}
