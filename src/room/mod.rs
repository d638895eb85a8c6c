//! Rooms online: what is said on the wire, and both ends of it. Neither end has a clock or a socket:
//! messages and the time go in, and messages come out.

mod choice;
mod client;
mod invitation;
mod members;
mod model;
mod record;
mod referee;
mod replica;
mod wire;

pub use choice::{Choice, OwnLevel};
pub use client::{Client, Order, Presence};
pub use invitation::{Code, Invitation, is_local};
pub use members::Line;
pub use model::{Delivery, Room};
pub use replica::Replica;
pub use wire::{
    Dismissal, Heat, Lobby, MAX_REQUEST_BYTES, Notice, Phase, Request, Starter, VERSION,
};
#[cfg(test)]
pub use {members::MAX_MEMBERS, model::IDLE_LIMIT, wire::Problem};
