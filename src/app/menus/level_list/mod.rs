//! "My levels", and the levels of one pack or folder in it.

mod row;
mod screen;

pub use screen::LevelList;
