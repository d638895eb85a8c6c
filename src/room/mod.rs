//! Rooms online: the messages, and both ends of them. Neither end has a clock or a socket: messages
//! and the time go in, and messages come out.

mod client;
mod invitation;
mod lobby;
mod pack;
mod results;
mod server;
mod wire;

pub use client::{Client, Replica, SocketCommand, Status};
pub use invitation::{Code, Invitation, is_local};
pub use lobby::{Lobby, MAX_RACERS, Member, MemberId, Options, Participant, Phase, TimeLimit};
pub use pack::{Pack, PackInfo};
pub use results::ClassResults;
pub use server::{ConnectionId, Delivery, Room};
pub use wire::{
    CloseReason, DealtRace, Intent, MAX_REQUEST_BYTES, Notice, Problem, Request, VERSION,
};
