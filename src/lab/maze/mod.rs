//! Bob goes home through moving obstacles, on routes that evolve.

mod breed;
mod evolution;
mod niche;
mod race;
mod route;
mod trial;
mod world;

pub use evolution::{Algorithm, Evolution};
pub use race::{Race, Sample};
pub use route::Route;
pub use trial::{DEADLINE, Response, Summary, Trial};
pub use world::{Maze, Motion, Obstacle};
