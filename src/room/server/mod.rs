//! The server's side of a room.

mod audience;
mod dealing;
mod members;
mod model;
mod outbox;
mod referee;

pub use model::Room;
pub use outbox::{ConnectionId, Delivery};
