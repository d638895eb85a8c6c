//! The library's tests. They lie in the crate so that nothing is exported for their sake.

mod boards;
mod campaign;
#[path = "../../tests/cases/mod.rs"]
mod cases;
mod dealer;
mod difficulty;
mod files;
pub mod game;
mod grids;
mod level_files;
mod level_fixtures;
mod links;
mod pictures;
mod players;
mod plays;
mod schema;
mod shapes;
mod share;
mod solver;
pub mod store;
mod stored;
mod word_tables;
mod words;
mod workbooks;
