//! Deals that can be won.
//!
//! **This module is frozen.** One level and seed give one board in every release, so every random
//! draw, every limit and every charge to the meter here is part of the level format. What it uses
//! from elsewhere is either frozen with it or fixed by the rules.
//!
//! The first method shuffles, and keeps a board that random play wins, which leaves the game its
//! real difficulty. Where that fails, the others clear the board with its dealt tiles blank, so
//! that any two of them match, and then give each pair they removed a kind. A shape has a winnable
//! deal exactly when its blank board can be cleared.
//!
//! Every method asks a position what is legal, except `sweep`: the fast path for `plain`.

mod attempt;
mod backtracking;
mod deck;
mod forward;
mod goals;
mod plain;
mod shuffling;
mod sweep;

use backtracking::Method;
pub(super) use deck::Deck;
pub use deck::{Dealt, NoDeal};

use super::random::{Purpose, StableRng};
use super::rooms::has_odd_room;
use super::sliced::{Meter, Sliced};
use super::solver::is_quickly_proven_lost;
use crate::board::{Board, Move, Shape};
use crate::rules::Position;

/// Gives the dealt tiles of `shape` up to `kinds` kinds, numbered after the fixed ones and spread
/// as evenly as pairs allow.
pub fn deal(shape: &Shape, kinds: usize, seed: u64) -> Result<Dealt, NoDeal> {
    Dealer::new(shape, kinds, seed).0.finish()
}

/// Deals the tiles of `board` again, onto the same cells. Marks stay in place, and the fuse as it is.
pub fn shuffle(board: &Board, seed: u64) -> Result<Dealt, NoDeal> {
    Dealer::shuffling(board, seed).0.finish()
}

/// A deal made in slices.
#[derive(Debug)]
pub struct Dealer(Sliced<Result<Dealt, NoDeal>>);

impl Dealer {
    /// Gets ready to do what [`deal`] does.
    pub fn new(shape: &Shape, kinds: usize, seed: u64) -> Self {
        Self::with(Deck::for_shape(shape, kinds), seed)
    }

    /// Gets ready to do what [`shuffle`] does.
    pub fn shuffling(board: &Board, seed: u64) -> Self {
        Self::with(Deck::from_board(board), seed)
    }

    fn with(deck: Result<Deck, NoDeal>, seed: u64) -> Self {
        Self(Sliced::new(|meter| async move { deal_deck(&deck?, seed, &meter).await }))
    }

    /// Does about `work` more. The result does not depend on how the work is sliced.
    pub fn step(&mut self, work: u64) -> Option<Result<Dealt, NoDeal>> {
        self.0.step(work)
    }
}

pub(super) async fn deal_deck(deck: &Deck, seed: u64, meter: &Meter) -> Result<Dealt, NoDeal> {
    meter.spend(3 * deck.board.rows() * deck.board.cols()).await;
    if has_odd_room(&deck.board) {
        return Err(NoDeal);
    }
    let rng = &mut StableRng::new(seed, Purpose::Dealing);
    if let Some(dealt) = shuffling::deal(deck, rng, meter).await {
        return Ok(dealt);
    }
    let solution = clear_blank_board(deck, rng, meter).await.ok_or(NoDeal)?;
    Ok(deck.deal_along(solution, rng, meter).await)
}

async fn clear_blank_board(deck: &Deck, rng: &mut StableRng, meter: &Meter) -> Option<Vec<Move>> {
    let Deck { board, blank, .. } = deck;
    if let Some(solution) = forward::clear(board, *blank, rng, meter).await {
        Some(solution)
    } else if is_quickly_proven_lost(board, meter).await {
        // A proof can only hasten a refusal, so the solver stays free to change.
        None
    } else {
        let is_fast = Position::new(board).suits_fast_paths();
        let method = if is_fast { Method::Sweep } else { Method::Plain };
        backtracking::clear(board, *blank, method, rng, meter).await
    }
}
