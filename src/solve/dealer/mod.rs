//! Deals that can be won.
//!
//! **This module is frozen.** One level and seed give one board in every release, so every random
//! draw, every limit and every charge to the meter here is part of the level format. What it uses
//! from elsewhere is either frozen with it or fixed by the rules.
//!
//! The first method shuffles, and keeps a board that random play wins, which leaves the game its
//! real difficulty. Where that fails, the others clear the board with its dealt tiles blank, so
//! that any two of them match, and then give each pair they removed a kind. A shape has a winnable
//! deal exactly when its blank board can be cleared. The last of them ignores the seed, so that
//! whether a level opens does not depend on luck.
//!
//! Every method asks a position what is legal, except `sweep`: the fast path for `plain`.

mod attempt;
mod backtracking;
mod beam;
mod causes;
mod deck;
mod forward;
mod goals;
mod last_resort;
mod plain;
mod quick;
mod routes;
mod shuffling;
mod sweep;

pub(super) use deck::Deck;
pub use deck::{Dealt, NoDeal};

use super::random::{Purpose, StableRng};
use super::rooms::has_odd_room;
use super::sliced::{Meter, Sliced};
use super::solver::is_quickly_proven_lost;
use crate::board::{Board, Mark, Shape};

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
        let deck = Deck::for_shape(shape, kinds);
        Self(Sliced::new(|meter| async move { deal_deck(&deck?, seed, &meter).await }))
    }

    /// Gets ready to do what [`shuffle`] does. Saved races of version 1 hold only the seed of each
    /// shuffle, so its results and its refusals must never change.
    pub fn shuffling(board: &Board, seed: u64) -> Self {
        let deck = Deck::from_board(board);
        Self(Sliced::new(|meter| async move {
            let rng = &mut StableRng::new(seed, Purpose::Dealing);
            deal_by_seed(&deck?, rng, &meter).await.or(Err(NoDeal::Shape))
        }))
    }

    /// Like [`Dealer::shuffling`], but it gives up within about 15 ms on bombs that it cannot reach
    /// in time. The result may change between releases, so store the board and not the seed.
    pub fn shuffling_quickly(board: &Board, seed: u64) -> Self {
        if board.count_of(Mark::Bomb) == 0 {
            return Self::shuffling(board, seed);
        }
        let deck = Deck::from_board(board);
        Self(Sliced::new(|meter| async move {
            let rng = &mut StableRng::new(seed, Purpose::Dealing);
            quick::deal(&deck?, rng, &meter).await.ok_or(NoDeal::Shape)
        }))
    }

    /// Does about `work` more. The result does not depend on how the work is sliced.
    pub fn step(&mut self, work: u64) -> Option<Result<Dealt, NoDeal>> {
        self.0.step(work)
    }
}

pub(super) async fn deal_deck(deck: &Deck, seed: u64, meter: &Meter) -> Result<Dealt, NoDeal> {
    let rng = &mut StableRng::new(seed, Purpose::Dealing);
    let solution = match deal_by_seed(deck, rng, meter).await {
        Ok(dealt) => return Ok(dealt),
        Err(Failure::Impossible) => None,
        Err(Failure::NotFound) => {
            last_resort::clear(&deck.board, deck.blank, last_resort::WORK, meter).await
        }
    };
    match solution {
        Some(solution) => Ok(deck.deal_along(solution, rng, meter).await),
        None => Err(causes::find(deck, meter).await),
    }
}

enum Failure {
    Impossible,
    NotFound,
}

/// The three methods that use the seed.
async fn deal_by_seed(deck: &Deck, rng: &mut StableRng, meter: &Meter) -> Result<Dealt, Failure> {
    let Deck { board, blank, .. } = deck;
    meter.spend(3 * board.rows() * board.cols()).await;
    if has_odd_room(board) {
        return Err(Failure::Impossible);
    }
    if let Some(dealt) = shuffling::deal(deck, rng, meter).await {
        return Ok(dealt);
    }
    let solution = match forward::clear(board, *blank, rng, meter, forward::WORK).await {
        Some(solution) => solution,
        // A proof can only hasten a refusal, so the solver stays free to change.
        None if is_quickly_proven_lost(board, meter).await => return Err(Failure::Impossible),
        None => backtracking::clear(board, *blank, rng, meter, backtracking::WORK)
            .await
            .ok_or(Failure::NotFound)?,
    };
    Ok(deck.deal_along(solution, rng, meter).await)
}
