//! Bob goes home through moving obstacles, on routes that evolve.

mod breed;
mod evolution;
mod niche;
mod obstacle;
mod race;
mod route;
mod summary;
mod tally;
mod trial;
mod world;

pub use evolution::Algorithm;
pub use race::{Race, Sample};
pub use summary::Summary;
pub use tally::{GENERATION_LIMITS, Tally};
pub use trial::{DEADLINE, Response, Trial, Walls};
pub use world::{Maze, Motion};
