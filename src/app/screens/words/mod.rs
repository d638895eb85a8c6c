//! Word lists: the way in, and their editor.

mod document;
mod editor;
mod face_button;
mod lists;
mod pair_card;
mod rows;

pub use editor::WordEditor;
pub use lists::WordLists;
