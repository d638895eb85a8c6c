//! Many walkers. Each step every one moves to a side neighbour or waits, and no two share a cell
//! or swap cells.

mod failure;
mod flood;
mod improve;
mod lacam;
mod pibt;
mod plan;
mod planning;
mod priority;
mod problem;
mod scout;

pub use failure::Failure;
pub use plan::{Plan, Wait};
pub use planning::{Crowd, Planner, Status};
pub use problem::{MAX_WALKERS, Trip};
