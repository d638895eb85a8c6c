//! The pretend platform's socket. It leads to a real room, which drivers may share.

use std::cell::RefCell;
use std::rc::Rc;

use crate::platform::SocketEvent;
use crate::room::Line;
use crate::tests::game::rooms::network::Event;
pub use crate::tests::game::rooms::network::Network;

pub struct Socket {
    pub network: Rc<RefCell<Network>>,
    pub line: Option<Line>,
    /// The last that was opened.
    pub url: String,
}

/// To a room of its own, which answers at once.
impl Default for Socket {
    fn default() -> Self {
        Self { network: Rc::new(RefCell::new(Network::new(0, 0))), line: None, url: String::new() }
    }
}

impl Socket {
    pub fn open(&mut self, url: &str) {
        self.close();
        (self.line, self.url) = (Some(self.network.borrow_mut().open()), url.to_owned());
    }

    pub fn send(&mut self, text: &str) {
        self.line.into_iter().for_each(|line| self.network.borrow_mut().send(line, text));
    }

    pub fn close(&mut self) {
        self.line.take().into_iter().for_each(|line| self.network.borrow_mut().close(line));
    }

    pub fn poll(&mut self, now: f64) -> Option<SocketEvent> {
        let (line, mut network) = (self.line?, self.network.borrow_mut());
        let now = network.now.max((now * 1000.0) as u64);
        network.run_to(now);
        Some(match network.next_event(line)? {
            Event::Opened => SocketEvent::Opened,
            Event::Text(text) => SocketEvent::Text(text),
            Event::Closed => {
                self.line = None;
                SocketEvent::Closed
            }
        })
    }
}
