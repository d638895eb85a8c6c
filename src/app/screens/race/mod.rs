//! Races. One screen shows them all, and a [`Feed`] brings it the opponents.

mod action;
mod cards;
mod challenge;
mod choices;
mod feed;
mod hud;
mod items;
mod layout;
mod local;
mod overlays;
mod overview;
mod people;
mod report;
mod rivals;
mod screen;
mod seat_view;
mod starting;
mod state;
mod track;
mod view;

pub use challenge::open_challenge;
pub use choices::{add_board_choices, add_head_start, add_items_switch, add_strengths};
pub use feed::Feed;
pub use items::draw_item_guide;
pub use people::{draw_portrait, name_of};
pub use report::ClassReport;
pub use screen::RaceScreen;
pub use starting::{race_best, resume, start};
pub use track::FLAG;
