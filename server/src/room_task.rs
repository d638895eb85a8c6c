//! The task that gives one [`Room`] its messages, its clock and its turns at long work.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Duration;

use axum::extract::ws::Utf8Bytes;
use lianliankan::internal::game::Millis;
use lianliankan::internal::room::{Delivery, Line, Notice, Request, Room};
use lianliankan::internal::solve::SLICE;
use tokio::sync::mpsc::{Sender, UnboundedReceiver, UnboundedSender, unbounded_channel};
use tokio::sync::{Semaphore, watch};
use tokio::task::yield_now;
use tokio::time::{Instant, sleep_until};
use tracing::debug;

/// The way to a connection. Dropping it ends the connection.
pub type Outbox = Sender<Utf8Bytes>;

enum Call {
    Connect(Outbox),
    Request(Request),
    HangUp,
}

/// The way into a room. Its queue needs no bound, since each connection's rate has one.
pub struct Door(UnboundedSender<(Line, Call)>);

/// One connection's way into a room. Dropping it hangs up.
pub struct Entrance {
    door: Door,
    line: Line,
}

impl Door {
    pub fn enter(&self, outbox: Outbox, hello: Request) -> Entrance {
        static LINES: AtomicU64 = AtomicU64::new(0);
        let entrance = Entrance { door: Self(self.0.clone()), line: LINES.fetch_add(1, Relaxed) };
        entrance.call(Call::Connect(outbox));
        entrance.pass_on(hello);
        entrance
    }
}

impl Entrance {
    pub fn pass_on(&self, request: Request) {
        self.call(Call::Request(request));
    }

    fn call(&self, call: Call) {
        self.door.0.send((self.line, call)).ok();
    }
}

impl Drop for Entrance {
    fn drop(&mut self) {
        self.call(Call::HangUp);
    }
}

pub struct RoomTask {
    room: Room,
    opened: Instant,
    calls: UnboundedReceiver<(Line, Call)>,
    outboxes: BTreeMap<Line, Outbox>,
    stopping: watch::Receiver<bool>,
}

impl RoomTask {
    pub fn new(stopping: watch::Receiver<bool>) -> (Self, Door) {
        let mut secret = [0; 32];
        getrandom::fill(&mut secret).expect("the system has random numbers");
        let (door, calls) = unbounded_channel();
        let (room, opened) = (Room::new(secret), Instant::now());
        (Self { room, opened, calls, outboxes: BTreeMap::new(), stopping }, Door(door))
    }

    pub fn has_callers(&self) -> bool {
        !self.calls.is_empty()
    }

    fn now(&self) -> Millis {
        self.opened.elapsed().as_millis() as Millis
    }

    pub async fn run_until_empty(&mut self, workbench: &Semaphore) {
        // Kept between calls, or a busy room would keep losing its place in the queue.
        let mut turn = Box::pin(workbench.acquire());
        while !self.room.is_empty() || self.has_callers() {
            let has_work = self.room.has_work();
            if !has_work {
                turn.set(workbench.acquire());
            }
            let due = self.opened + Duration::from_millis(self.room.due());
            tokio::select! {
                Some((line, call)) = self.calls.recv() => self.answer(line, call),
                () = sleep_until(due) => self.room.advance(self.now()),
                Ok(()) = self.stopping.changed() => self.room.wind_down(self.now()),
                _permit = &mut turn, if has_work => {
                    self.room.work(self.now(), SLICE);
                    // Every other task that is ready runs before the next slice does.
                    yield_now().await;
                    turn.set(workbench.acquire());
                }
            }
            self.deliver();
        }
    }

    fn answer(&mut self, line: Line, call: Call) {
        match call {
            Call::Connect(outbox) => drop(self.outboxes.insert(line, outbox)),
            Call::Request(request) if self.outboxes.contains_key(&line) => {
                self.room.receive(self.now(), line, request);
            }
            Call::Request(_) => {}
            Call::HangUp => {
                self.outboxes.remove(&line);
                self.room.hang_up(self.now(), line);
            }
        }
    }

    /// Never waits: a connection that cannot keep up is dropped, and may come back.
    fn deliver(&mut self) {
        while let Some(Delivery { to, notice }) = self.room.next_delivery() {
            let text = Utf8Bytes::from(notice.encode());
            for line in to {
                let Some(outbox) = self.outboxes.get(&line) else { continue };
                let is_behind = outbox.try_send(text.clone()).is_err();
                if is_behind || matches!(notice, Notice::Dismissed(_)) {
                    debug!(line, is_behind, "dropped a connection");
                    self.answer(line, Call::HangUp);
                }
            }
        }
    }
}
