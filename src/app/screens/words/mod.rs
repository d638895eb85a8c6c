//! Word lists: the way in, and their editor.

mod action;
mod document;
mod editor;
mod face_button;
mod lists;
mod pair_card;
mod rows;
mod summary;

pub use editor::WordEditor;
pub use lists::WordLists;
