//! "My levels", and the levels of one pack or folder in it.

mod filter;
mod listed;
mod row;
mod screen;

pub use screen::LevelList;
