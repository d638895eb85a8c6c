//! Playing a game. The round changes the moment that a pair is picked, and the picture follows.

mod action;
mod advice;
mod author_notes;
mod autosave;
mod cards;
mod celebration;
mod guide;
mod hud;
mod launch;
mod layout;
mod loading;
mod missed;
mod narration;
mod points;
mod rule_layout;
mod screen;
mod session;
mod sharing;
mod shuffler;
mod starting;
mod strip;
mod words;

pub use launch::chosen_quick;
pub use layout::board_is_rotated;
pub use starting::{
    SetStart, continue_latest, open_set, play_entry, play_from_set, restore, resume_or_start,
    start, try_level,
};
pub use words::title_of;
