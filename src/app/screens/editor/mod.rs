//! The level editor. Every change goes to a draft, which is stored and appraised at once.

mod actions;
mod board;
mod brush;
mod cards;
mod command;
mod document;
mod fields;
mod layout;
mod numbers;
mod options;
mod pack_actions;
mod pack_view;
mod painter;
mod pictures;
mod shortcuts;

mod level_picker;
mod saving;
mod screen;
mod sources;
mod state;
mod status;
mod tasks;
mod texts;
mod tools;
mod world_picker;

pub use screen::{edit_from_set, open_editor, reopen_editor};
