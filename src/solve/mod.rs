//! The dealer, the solver and the difficulty rating.

mod bomb_route;
mod dealer;
mod difficulty;
mod playout;
mod random;
mod rating;
mod rooms;
mod sampler;
mod sliced;
mod solver;
mod variation;

pub use bomb_route::BombRoute;
pub use dealer::{Dealer, Dealt, NoDeal, deal, shuffle};
pub use difficulty::{Difficulty, SeedSearch, Size, kinds_for, seed_for};
pub use random::luby;
pub(crate) use random::{Purpose, StableRng};
pub use rating::{Rating, Tally, rate};
pub use sliced::SLICE;
#[cfg(test)]
pub use solver::solve_plainly;
pub use solver::{Solver, Verdict, solve};
pub use variation::Variation;
