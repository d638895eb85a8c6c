//! What a room has to send.

use std::collections::VecDeque;

use crate::room::wire::Notice;

/// The server's number for a connection.
pub type ConnectionId = u64;

/// A notice, and the connections that it is for.
#[derive(Debug)]
pub struct Delivery {
    /// The connections.
    pub to: Vec<ConnectionId>,
    /// After [`Notice::Closing`] they are to be closed.
    pub notice: Notice,
}

#[derive(Default)]
pub struct Outbox(VecDeque<Delivery>);

impl Outbox {
    pub fn send(&mut self, to: impl IntoIterator<Item = ConnectionId>, notice: Notice) {
        self.0.push_back(Delivery { to: to.into_iter().collect(), notice });
    }

    pub fn take_next(&mut self) -> Option<Delivery> {
        self.0.pop_front()
    }
}
