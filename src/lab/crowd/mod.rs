//! Many walkers. Each step every one moves to a side neighbour or waits, and no two share a cell
//! or swap cells.

mod flood;
mod improve;
mod lacam;
mod pibt;
mod plan;
mod planning;
mod priority;
mod problem;
mod scout;

pub use plan::{Plan, Wait};
pub use planning::{Crowd, Failure, Planner, Status};
pub use problem::{MAX_WALKERS, Trip};

/// Stands for no walker in a table of walkers.
const NOBODY: u16 = u16::MAX;
