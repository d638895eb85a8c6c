//! The pretend platform's socket. It leads to a real room, which drivers may share.

use std::cell::RefCell;
use std::rc::Rc;

use crate::platform::SocketEvent;
use crate::room::ConnectionId;
use crate::tests::game::rooms::network::Event;
pub use crate::tests::game::rooms::network::Network;

pub struct Socket {
    pub network: Rc<RefCell<Network>>,
    pub connection: Option<ConnectionId>,
    /// The last that was opened.
    pub url: String,
}

/// To a room of its own, which answers at once.
impl Default for Socket {
    fn default() -> Self {
        Self {
            network: Rc::new(RefCell::new(Network::new(0, 0))),
            connection: None,
            url: String::new(),
        }
    }
}

impl Socket {
    pub fn open(&mut self, url: &str) {
        self.close();
        (self.connection, self.url) = (Some(self.network.borrow_mut().open()), url.to_owned());
    }

    pub fn send(&mut self, text: &str) {
        self.connection
            .into_iter()
            .for_each(|connection| self.network.borrow_mut().send(connection, text));
    }

    pub fn close(&mut self) {
        self.connection
            .take()
            .into_iter()
            .for_each(|connection| self.network.borrow_mut().close(connection));
    }

    pub fn poll(&mut self, now: f64) -> Option<SocketEvent> {
        let (connection, mut network) = (self.connection?, self.network.borrow_mut());
        let now = network.now.max((now * 1000.0) as u64);
        network.run_to(now);
        Some(match network.next_event(connection)? {
            Event::Opened => SocketEvent::Opened,
            Event::Text(text) => SocketEvent::Text(text),
            Event::Closed => {
                self.connection = None;
                SocketEvent::Closed
            }
        })
    }
}
