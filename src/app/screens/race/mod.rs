//! Races. One screen shows them all, and a [`Feed`] brings it the opponents.

mod action;
mod arena;
mod cards;
mod challenge;
mod choices;
mod feed;
mod hud;
mod items;
mod layout;
mod local;
mod people;
mod rivals;
mod screen;
mod spells;
mod starting;
mod state;
mod station;

pub use challenge::open_challenge;
pub use choices::{add_board_choices, add_items_switch, add_strengths};
pub use feed::Feed;
pub use hud::FLAG;
pub use people::{draw_portrait, name_of};
pub use screen::RaceScreen;
pub use starting::{race_best, resume, start};
