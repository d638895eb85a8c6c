//! The first screen.

mod entry;
mod lead;
mod logo;
mod screen;

pub use screen::Menu;
