//! Rooms online: the way in, the lobby, and what feeds a room's race to the race screen.

mod entrance;
mod feed;
mod invite;
mod level_choice;
mod lobby;
mod options;
mod roster;
mod socket;

pub use entrance::{Entrance, open_invitation};
pub use lobby::join;
pub use socket::{hear, tend};
