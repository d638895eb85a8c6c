//! The task that gives one [`Room`] its messages, its clock and its turns at long work.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Duration;

use axum::extract::ws::Utf8Bytes;
use lianliankan::internal::game::Millis;
use lianliankan::internal::room::{ConnectionId, Delivery, Notice, Pack, Problem, Request, Room};
use lianliankan::internal::solve::SLICE;
use tokio::sync::mpsc::error::TrySendError;
use tokio::sync::mpsc::{Sender, UnboundedReceiver, UnboundedSender, unbounded_channel};
use tokio::sync::{OwnedSemaphorePermit, Semaphore, watch};
use tokio::task::{spawn_blocking, yield_now};
use tokio::time::{Instant, sleep_until};
use tracing::debug;

/// Sends to a connection. Dropping it ends the connection.
pub type Outbox = Sender<Utf8Bytes>;

enum Call {
    Connect(Outbox),
    Request(Request),
    Disconnect,
    #[cfg(test)]
    Panic,
}

/// Sends to a room's task. Its queue needs no bound, since each connection's rate has one.
pub struct RoomHandle(UnboundedSender<(ConnectionId, Call)>);

/// One connection's place in a room. Dropping it tells the room that the connection has closed.
pub struct Membership {
    room: RoomHandle,
    connection: ConnectionId,
}

impl RoomHandle {
    pub fn join(&self, outbox: Outbox, hello: Request) -> Membership {
        static NEXT_ID: AtomicU64 = AtomicU64::new(0);
        let membership =
            Membership { room: Self(self.0.clone()), connection: NEXT_ID.fetch_add(1, Relaxed) };
        membership.call(Call::Connect(outbox));
        membership.send(hello);
        membership
    }
}

impl Membership {
    pub fn send(&self, request: Request) {
        self.call(Call::Request(request));
    }

    #[cfg(test)]
    pub fn make_room_panic(&self) {
        self.call(Call::Panic);
    }

    fn call(&self, call: Call) {
        self.room.0.send((self.connection, call)).ok();
    }
}

impl Drop for Membership {
    fn drop(&mut self) {
        self.call(Call::Disconnect);
    }
}

pub struct RoomTask {
    room: Room,
    opened: Instant,
    calls: UnboundedReceiver<(ConnectionId, Call)>,
    outboxes: BTreeMap<ConnectionId, Outbox>,
    stopping: watch::Receiver<bool>,
    /// Its share of the server's space for packs: the size of the largest that it has been offered.
    pack_space: OwnedSemaphorePermit,
}

impl RoomTask {
    pub fn new(stopping: watch::Receiver<bool>, pack_space: Arc<Semaphore>) -> (Self, RoomHandle) {
        let mut secret = [0; 32];
        getrandom::fill(&mut secret).expect("the system has random numbers");
        let (sender, calls) = unbounded_channel();
        let pack_space = pack_space.try_acquire_many_owned(0).expect("it is never closed");
        let (room, opened) = (Room::new(secret), Instant::now());
        (
            Self { room, opened, calls, outboxes: BTreeMap::new(), stopping, pack_space },
            RoomHandle(sender),
        )
    }

    pub fn has_messages(&self) -> bool {
        !self.calls.is_empty()
    }

    fn now(&self) -> Millis {
        self.opened.elapsed().as_millis() as Millis
    }

    pub async fn run_until_empty(&mut self, work_turns: &Semaphore) {
        // Kept between calls, or a busy room would keep losing its place in the queue.
        let mut turn = Box::pin(work_turns.acquire());
        while !self.room.is_empty() || self.has_messages() {
            let has_work = self.room.has_work();
            if !has_work {
                turn.set(work_turns.acquire());
            }
            let due = self.opened + Duration::from_millis(self.room.due());
            tokio::select! {
                Some((connection, call)) = self.calls.recv() => self.answer(connection, call),
                () = sleep_until(due) => self.room.advance(self.now()),
                Ok(()) = self.stopping.changed() => self.room.wind_down(self.now()),
                _permit = &mut turn, if has_work => {
                    self.room.work(self.now(), SLICE);
                    // Every other task that is ready runs before the next slice does.
                    yield_now().await;
                    turn.set(work_turns.acquire());
                }
            }
            if let Some(text) = self.room.take_upload() {
                let pack = self.read_pack(text).await;
                self.room.accept_pack(self.now(), pack);
            }
            self.deliver();
        }
    }

    /// Only this room waits for it.
    async fn read_pack(&mut self, text: String) -> Result<Pack, Problem> {
        let more = text.len().saturating_sub(self.pack_space.num_permits()) as u32;
        let space = Arc::clone(self.pack_space.semaphore()).try_acquire_many_owned(more);
        self.pack_space.merge(space.or(Err(Problem::NoSpace))?);
        spawn_blocking(|| Pack::read(text)).await.ok().flatten().ok_or(Problem::PackTooLarge)
    }

    fn answer(&mut self, connection: ConnectionId, call: Call) {
        match call {
            Call::Connect(outbox) => drop(self.outboxes.insert(connection, outbox)),
            Call::Request(request) if self.outboxes.contains_key(&connection) => {
                self.room.receive(self.now(), connection, request);
            }
            Call::Request(_) => {}
            #[cfg(test)]
            Call::Panic => panic!("the test asked for it"),
            Call::Disconnect => {
                self.outboxes.remove(&connection);
                self.room.disconnect(self.now(), connection);
            }
        }
    }

    /// Never waits: a connection that cannot keep up is dropped, and may come back.
    fn deliver(&mut self) {
        while let Some(Delivery { to, notice }) = self.room.next_delivery() {
            let text = Utf8Bytes::from(notice.encode());
            for connection in to {
                let Some(outbox) = self.outboxes.get(&connection) else { continue };
                // One that has closed is kept until its last requests, such as to leave, are read.
                let is_behind = matches!(outbox.try_send(text.clone()), Err(TrySendError::Full(_)));
                if is_behind || matches!(notice, Notice::Closing(_)) {
                    debug!(connection, is_behind, "dropped a connection");
                    self.answer(connection, Call::Disconnect);
                }
            }
        }
    }
}
