//! The open rooms, by code.

use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::Duration;

use lianliankan::internal::room::{CloseReason, Code, Request};
use tokio::sync::{Semaphore, watch};
use tokio::time::timeout;
use tracing::{Instrument, error, info, info_span};

use crate::quota::{Permit, Quota};
use crate::room_task::{Membership, Outbox, RoomHandle, RoomTask};

/// The bytes of the hosts' files that all rooms together may hold.
const PACK_SPACE: usize = 128 << 20;

#[derive(Clone)]
pub struct Rooms(Arc<Shared>);

struct Shared {
    quota: Quota,
    open: Mutex<HashMap<Code, RoomHandle>>,
    /// Whether the server is stopping. Each room holds a receiver.
    stopping: watch::Sender<bool>,
    /// Each connection holds a receiver.
    connections: watch::Sender<()>,
    /// Rooms queue here for each slice of dealing, so a move waits for one at most.
    work_turns: Semaphore,
    pack_space: Arc<Semaphore>,
}

impl Rooms {
    pub fn new(quota: Quota) -> Self {
        Self(Arc::new(Shared {
            quota,
            open: Mutex::default(),
            stopping: watch::Sender::new(false),
            connections: watch::Sender::new(()),
            work_turns: Semaphore::new(1),
            pack_space: Arc::new(Semaphore::new(PACK_SPACE)),
        }))
    }

    fn open(&self) -> MutexGuard<'_, HashMap<Code, RoomHandle>> {
        self.0.open.lock().expect("no room's code runs while the lock is held")
    }

    pub fn count(&self) -> usize {
        self.open().len()
    }

    pub fn is_stopping(&self) -> bool {
        *self.0.stopping.borrow()
    }

    /// A stopping server waits a moment for each connection that keeps one of these.
    pub fn count_connection(&self) -> watch::Receiver<()> {
        self.0.connections.subscribe()
    }

    /// Joins the room with this code, and makes it if it is new.
    pub fn join(
        &self,
        code: Code,
        outbox: Outbox,
        hello: Request,
        address: IpAddr,
    ) -> Result<Membership, CloseReason> {
        let mut open = self.open();
        if let Some(room) = open.get(&code) {
            return Ok(room.join(outbox, hello));
        }
        if self.is_stopping() {
            return Err(CloseReason::Stopping);
        }
        let permit = self.0.quota.take(address).ok_or(CloseReason::ServerFull)?;
        let (task, room) =
            RoomTask::new(self.0.stopping.subscribe(), Arc::clone(&self.0.pack_space));
        let membership = room.join(outbox, hello);
        open.insert(code.clone(), room);
        // A code is all that it takes to join, so the log has only its start.
        let span = info_span!("room", code = &code.as_str()[..2]);
        tokio::spawn(self.clone().supervise(code, task, permit).instrument(span));
        Ok(membership)
    }

    /// A room that panics closes its own connections, and its code is free again.
    async fn supervise(self, code: Code, task: RoomTask, permit: Permit) {
        let room = self.clone().run(code.clone(), task, permit).in_current_span();
        if tokio::spawn(room).await.is_err() {
            self.open().remove(&code);
            error!("ended by a panic");
        }
    }

    async fn run(self, code: Code, mut task: RoomTask, permit: Permit) {
        info!("opened");
        loop {
            task.run_until_empty(&self.0.work_turns).await;
            // Joining takes the same lock, so nobody can join between the check and the removal.
            let mut open = self.open();
            if !task.has_messages() {
                open.remove(&code);
                break;
            }
        }
        drop(permit);
        info!("closed");
    }

    /// Starts no more rooms or races, and ends when the last race has.
    pub async fn wind_down(&self) {
        self.0.stopping.send_replace(true);
        self.0.stopping.closed().await;
        timeout(Duration::from_secs(2), self.0.connections.closed()).await.ok();
    }
}

#[cfg(test)]
mod tests {
    use axum::extract::ws::Utf8Bytes;
    use lianliankan::internal::room::{Intent, VERSION};
    use tokio::sync::mpsc::{Receiver, channel};

    use super::*;

    async fn join(rooms: &Rooms, code: &str) -> (Membership, Receiver<Utf8Bytes>) {
        let hello = Request::Hello {
            version: VERSION,
            name: String::new(),
            token: None,
            intent: Intent::Open,
        };
        let (outbox, mut notices) = channel(64);
        let membership =
            rooms.join(Code::parse(code).unwrap(), outbox, hello, [127, 0, 0, 1].into());
        assert!(notices.recv().await.unwrap().contains("welcome"));
        (membership.unwrap(), notices)
    }

    #[tokio::test]
    async fn a_panic_ends_its_own_room_and_no_other() {
        let rooms = Rooms::new(Quota::new(2, 2));
        let (mut failing, mut other) = (join(&rooms, "FAILS").await, join(&rooms, "OTHER").await);
        failing.0.make_room_panic();
        while failing.1.recv().await.is_some() {}
        other.0.send(Request::Rename("Mei".into()));
        while !other.1.recv().await.unwrap().contains("Mei") {}
        assert_eq!(rooms.count(), 1);
        join(&rooms, "FAILS").await;
    }
}
