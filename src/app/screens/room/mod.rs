//! Rooms online: the way in, the lobby, and what feeds a room's race to the race screen.

mod feed;
mod invite;
mod level_choice;
mod lobby;
mod lobby_action;
mod lobby_view;
mod menu;
mod options;
mod roster;
mod upkeep;

pub use lobby::reopen;
pub use menu::{OnlineMenu, open_invitation};
pub use upkeep::update;
