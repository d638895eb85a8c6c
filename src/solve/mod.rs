//! The dealer, the solver and the difficulty rating.

mod dealer;
mod dice;
mod difficulty;
mod line;
mod playout;
mod rating;
mod rooms;
mod sliced;
mod solver;

pub use dealer::{Dealer, Dealt, NoDeal, deal, shuffle};
pub use dice::luby;
pub use difficulty::{Difficulty, Size, kinds_for, seed_for};
pub use line::Line;
pub use rating::{Rating, rate};
pub use sliced::SLICE;
pub use solver::{Solver, Verdict, solve};
