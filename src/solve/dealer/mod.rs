//! Deals that can be won.
//!
//! **This module is frozen.** One level and seed give one board in every release, so every random
//! draw, every limit and every charge to the meter here is part of the level format. What it uses
//! from elsewhere is either frozen with it or fixed by the rules.
//!
//! The first method shuffles, and keeps a board that random play wins, which leaves the game its
//! real difficulty. Where that fails, the second clears the board with its dealt tiles blank, so
//! that any two of them match, and then gives each pair it removed a face. A shape has a winnable
//! deal exactly when its blank board can be cleared.

mod forward;
mod sweep;

use std::{error, fmt};

use super::dice::{Dice, Purpose};
use super::playout::Playout;
use super::rooms::has_odd_room;
use super::sliced::{Meter, Sliced};
use super::solver::is_quickly_proven_lost;
use crate::board::{Board, Cell, Kind, MAX_KINDS, Move, Pos, Shape, Slot};
use crate::rules::Position;

const SHUFFLES: usize = 48;
const GAMES_PER_SHUFFLE: usize = 16;
const SHUFFLING_WORK: u64 = 12_000_000;

/// A board, and the proof that it can be won.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Dealt {
    /// The board as it starts.
    pub board: Board,
    /// Moves that clear it.
    pub solution: Vec<Move>,
}

/// No deal that can be won was found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NoDeal;

impl fmt::Display for NoDeal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("no deal that can be won was found")
    }
}

impl error::Error for NoDeal {}

/// Gives the dealt tiles of `shape` up to `kinds` kinds, numbered after the fixed ones and spread
/// as evenly as pairs allow.
pub fn deal(shape: &Shape, kinds: usize, seed: u64) -> Result<Dealt, NoDeal> {
    Dealer::new(shape, kinds, seed).0.finish()
}

/// Deals the tiles of `board` again, onto the same cells.
pub fn shuffle(board: &Board, seed: u64) -> Result<Dealt, NoDeal> {
    Dealer::shuffling(board, seed).0.finish()
}

/// A deal made in slices.
#[derive(Debug)]
pub struct Dealer(Sliced<Result<Dealt, NoDeal>>);

impl Dealer {
    /// Gets ready to do what [`deal`] does.
    pub fn new(shape: &Shape, kinds: usize, seed: u64) -> Self {
        Self::with(Pack::for_shape(shape, kinds), seed)
    }

    /// Gets ready to do what [`shuffle`] does.
    pub fn shuffling(board: &Board, seed: u64) -> Self {
        Self::with(Pack::from_board(board), seed)
    }

    fn with(pack: Result<Pack, NoDeal>, seed: u64) -> Self {
        Self(Sliced::new(|meter| async move { pack?.deal(seed, &meter).await }))
    }

    /// Does about `work` more. The result does not depend on how the work is sliced.
    pub fn step(&mut self, work: u64) -> Option<Result<Dealt, NoDeal>> {
        self.0.step(work)
    }
}

/// What there is to deal, and where.
pub(super) struct Pack {
    /// The board with every dealt tile of the kind `blank`, which no fixed tile has.
    board: Board,
    blank: Kind,
    /// The kind of each pair to be dealt.
    faces: Vec<Kind>,
}

impl Pack {
    pub fn for_shape(shape: &Shape, kinds: usize) -> Result<Self, NoDeal> {
        let after = |slot: &Slot| if let Slot::Fixed(kind) = slot { kind.index() + 1 } else { 0 };
        let first = shape.slots.iter().map(after).max().unwrap_or(0);
        if first == MAX_KINDS {
            return Err(NoDeal);
        }
        let kinds = kinds.clamp(1, MAX_KINDS - first);
        let faces =
            (0..shape.dealt_count() / 2).map(|pair| Kind::new(first + pair % kinds)).collect();
        let blank = Kind::new(first);
        Ok(Self { board: shape.fill(|| blank), blank, faces })
    }

    fn from_board(board: &Board) -> Result<Self, NoDeal> {
        let (mut board, blank) = (board.clone(), Kind::new(0));
        let (mut faces, mut unpaired) = (Vec::new(), 0_u64);
        for (pos, kind) in board.tiles().collect::<Vec<_>>() {
            unpaired ^= 1 << kind.index();
            faces.extend((unpaired >> kind.index() & 1 == 0).then_some(kind));
            board.set(pos, Cell::Tile(blank));
        }
        if unpaired == 0 { Ok(Self { board, blank, faces }) } else { Err(NoDeal) }
    }

    pub async fn deal(&self, seed: u64, meter: &Meter) -> Result<Dealt, NoDeal> {
        meter.spend(3 * self.board.rows() * self.board.cols()).await;
        if has_odd_room(&self.board) {
            return Err(NoDeal);
        }
        let dice = &mut Dice::new(seed, Purpose::Dealing);
        if let Some(dealt) = self.shuffle_until_won(dice, meter).await {
            return Ok(dealt);
        }
        let solution = match forward::clear(&self.board, dice, meter).await {
            Some(solution) => solution,
            None if !Position::new(&self.board).suits_fast_paths() => return Err(NoDeal),
            // A proof can only hasten a refusal, so the solver stays free to change.
            None if is_quickly_proven_lost(&self.board, meter).await => return Err(NoDeal),
            None => sweep::clear(&self.board, self.blank, dice, meter).await.ok_or(NoDeal)?,
        };
        Ok(self.paint(solution, dice, meter).await)
    }

    async fn shuffle_until_won(&self, dice: &mut Dice, meter: &Meter) -> Option<Dealt> {
        let until = meter.spent() + SHUFFLING_WORK;
        let is_blank = |(pos, kind)| (kind == self.blank).then_some(pos);
        let cells: Vec<Pos> = self.board.tiles().filter_map(is_blank).collect();
        let mut faces = self.faces.repeat(2);
        for _ in 0..SHUFFLES {
            dice.shuffle(&mut faces);
            let mut board = self.board.clone();
            for (&pos, &face) in cells.iter().zip(&faces) {
                board.set(pos, Cell::Tile(face));
            }
            let start = Playout::new(board);
            meter.spend(4 * start.tiles.len()).await;
            for _ in 0..GAMES_PER_SHUFFLE {
                let mut game = start.clone();
                if game.play_out(dice, meter, until).await {
                    return Some(Dealt {
                        board: start.position.into_board(),
                        solution: game.moves,
                    });
                } else if meter.spent() >= until {
                    return None;
                }
            }
        }
        None
    }

    /// Gives a face to each pair of blanks that `solution` removes.
    async fn paint(&self, solution: Vec<Move>, dice: &mut Dice, meter: &Meter) -> Dealt {
        let mut faces = self.faces.clone();
        dice.shuffle(&mut faces);
        let mut board = self.board.clone();
        let mut game = Playout::new(self.board.clone());
        for &pair in &solution {
            let (from, to) = (game.tile_at(pair.from), game.tile_at(pair.to));
            if let Some(face) = faces.pop_if(|_| from.kind == self.blank) {
                board.set(from.start, Cell::Tile(face));
                board.set(to.start, Cell::Tile(face));
            }
            meter.spend(game.play(pair)).await;
        }
        Dealt { board, solution }
    }
}
