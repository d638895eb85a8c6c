//! The WebSocket to a room's server. It has a thread, so that no frame waits for the network.

mod connecting;
mod tls;

use std::io::ErrorKind;
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel};
use std::time::{Duration, Instant};

use tungstenite::{Error, Message};

use super::pacer::FrameWaker;
use crate::platform::SocketEvent;
use connecting::{Connection, connect};

/// How often the thread looks for messages. What the game sends goes at once.
const READ_EVERY: Duration = Duration::from_millis(8);
/// The server sends an empty message every four seconds, so after this long the connection is lost.
const LONGEST_SILENCE: Duration = Duration::from_secs(10);
const LONGEST_CLOSE: Duration = Duration::from_secs(2);

/// Dropping it closes the connection, once what has been sent has gone.
pub struct Socket {
    outgoing: Sender<String>,
    events: Receiver<SocketEvent>,
}

impl Socket {
    pub fn open(url: &str) -> Self {
        let ((outgoing, to_send), (reporter, events)) = (channel(), channel());
        let (url, waker) = (url.to_owned(), FrameWaker::new());
        std::thread::spawn(move || {
            let report = |event| {
                reporter.send(event).ok();
                waker.wake();
            };
            match connect(&url) {
                Ok(mut connection) => {
                    report(SocketEvent::Opened);
                    relay(&mut connection, &to_send, &report);
                    report(SocketEvent::Closed);
                }
                Err(failure) => report(failure),
            }
        });
        Self { outgoing, events }
    }

    pub fn send(&self, text: &str) {
        self.outgoing.send(text.to_owned()).ok();
    }

    pub fn next_event(&self) -> Option<SocketEvent> {
        self.events.try_recv().ok()
    }
}

/// Passes messages both ways until either side closes.
fn relay(connection: &mut Connection, to_send: &Receiver<String>, report: &dyn Fn(SocketEvent)) {
    let mut last_heard = Instant::now();
    while last_heard.elapsed() < LONGEST_SILENCE {
        let sent = match to_send.recv_timeout(READ_EVERY) {
            Ok(text) => connection.send(Message::text(text)),
            Err(RecvTimeoutError::Timeout) => connection.flush(),
            Err(RecvTimeoutError::Disconnected) => return close(connection),
        };
        if sent.is_err_and(|error| !must_wait(&error)) {
            return;
        }
        loop {
            match connection.read() {
                Ok(Message::Text(text)) if text.is_empty() => {
                    connection.write(Message::Text(text)).ok();
                }
                Ok(Message::Text(text)) => report(SocketEvent::Text(text.as_str().to_owned())),
                Ok(_) => {}
                Err(error) if must_wait(&error) => break,
                Err(_) => return,
            }
            last_heard = Instant::now();
        }
    }
}

/// Reads on until the server has closed too. To close with its messages unread would reset the
/// connection, which can lose the last that was sent, such as a request to leave.
fn close(connection: &mut Connection) {
    connection.close(None).ok();
    let started = Instant::now();
    while started.elapsed() < LONGEST_CLOSE {
        match connection.read() {
            Ok(_) => {}
            Err(error) if must_wait(&error) => std::thread::sleep(READ_EVERY),
            Err(_) => return,
        }
    }
}

/// Nothing is lost then: tungstenite keeps what it could not write.
fn must_wait(error: &Error) -> bool {
    matches!(error, Error::Io(cause) if cause.kind() == ErrorKind::WouldBlock)
}
