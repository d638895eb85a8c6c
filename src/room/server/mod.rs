//! The server's side of a room.

mod audience;
mod dealing;
mod members;
mod model;
mod outbox;
mod referee;
mod unclaimed;

pub use model::Room;
pub use outbox::{ConnectionId, Delivery};
