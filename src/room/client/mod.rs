//! A player's side of a room.

mod model;
mod packs;
mod race_log;
mod replica;

pub use model::{Client, SocketCommand, Status};
pub use replica::Replica;
