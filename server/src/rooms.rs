//! The open rooms, by code.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard};
use std::time::Duration;

use lianliankan::internal::room::{Code, Dismissal, Request};
use tokio::sync::{Semaphore, watch};
use tokio::time::timeout;
use tracing::{Instrument, info, info_span};

use crate::admission::Ticket;
use crate::room_task::{Door, Entrance, Outbox, RoomTask};

#[derive(Clone)]
pub struct Rooms(Arc<Shared>);

struct Shared {
    most: usize,
    open: Mutex<HashMap<Code, Door>>,
    /// Whether the server is stopping. Each room holds a receiver.
    stopping: watch::Sender<bool>,
    /// Each connection holds a receiver.
    connections: watch::Sender<()>,
    /// Rooms queue here for each slice of dealing or shuffling, so a move waits for one at most.
    workbench: Semaphore,
}

impl Rooms {
    pub fn new(most: usize) -> Self {
        Self(Arc::new(Shared {
            most,
            open: Mutex::default(),
            stopping: watch::Sender::new(false),
            connections: watch::Sender::new(()),
            workbench: Semaphore::new(1),
        }))
    }

    fn open(&self) -> MutexGuard<'_, HashMap<Code, Door>> {
        self.0.open.lock().expect("nothing panics with the list in hand")
    }

    pub fn count(&self) -> usize {
        self.open().len()
    }

    pub fn is_stopping(&self) -> bool {
        *self.0.stopping.borrow()
    }

    /// The server gives a connection time for its last words while this is kept.
    pub fn count_connection(&self) -> watch::Receiver<()> {
        self.0.connections.subscribe()
    }

    /// Joins the room with this code, and makes it if it is new.
    pub fn enter(
        &self,
        code: Code,
        outbox: Outbox,
        hello: Request,
        ticket: &Arc<Ticket>,
    ) -> Result<Entrance, Dismissal> {
        let mut open = self.open();
        if let Some(door) = open.get(&code) {
            return Ok(door.enter(outbox, hello));
        }
        if self.is_stopping() {
            return Err(Dismissal::Stopping);
        }
        if open.len() >= self.0.most {
            return Err(Dismissal::ServerFull);
        }
        let (task, door) = RoomTask::new(self.0.stopping.subscribe());
        let entrance = door.enter(outbox, hello);
        open.insert(code.clone(), door);
        // A code is all that it takes to join, so the log has only its start.
        let span = info_span!("room", code = &code.as_str()[..3]);
        tokio::spawn(self.clone().hold(code, task, Arc::clone(ticket)).instrument(span));
        Ok(entrance)
    }

    /// A room keeps its maker's ticket, so that one address cannot fill the server with rooms.
    async fn hold(self, code: Code, mut task: RoomTask, _ticket: Arc<Ticket>) {
        info!("opened");
        loop {
            task.run_until_empty(&self.0.workbench).await;
            // People enter only with the list in hand, so nobody can slip in after this.
            let mut open = self.open();
            if !task.has_callers() {
                open.remove(&code);
                break;
            }
        }
        info!("closed");
    }

    /// Starts no more rooms or races, and ends when the last race has.
    pub async fn wind_down(&self) {
        self.0.stopping.send_replace(true);
        self.0.stopping.closed().await;
        timeout(Duration::from_secs(2), self.0.connections.closed()).await.ok();
    }
}
