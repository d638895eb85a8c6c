//! One player's WebSocket. Whatever it does wrong ends here, and its room only hears that it has gone.

use std::net::IpAddr;
use std::time::Duration;

use axum::extract::ws::{Message, Utf8Bytes, WebSocket};
use lianliankan::internal::room::{CloseReason, Code, Notice, Request};
use tokio::sync::mpsc::{Receiver, channel};
use tokio::time::{Instant, interval_at, timeout};
use tracing::debug;

use crate::rate::Rate;
use crate::room_task::Membership;
use crate::rooms::Rooms;

/// An empty message goes out this often, and the game sends one back.
const PULSE: Duration = Duration::from_secs(4);
/// For the greeting, between messages, and for each write.
const TIMEOUT: Duration = Duration::from_secs(15);
/// How long a connection that cannot be written to is still read.
const LAST_READ: Duration = Duration::from_millis(10);
/// A client with this many messages waiting for it is too slow.
const BACKLOG: usize = 1024;

struct Connection {
    socket: WebSocket,
    rate: Rate,
    opened: Instant,
    last_heard: Instant,
}

/// Why a connection ends.
enum End {
    Closed,
    Unwritable,
    Refused(CloseReason),
}

/// `address` is the client's, or `None` if it is past a limit and is only to be told so.
pub async fn serve(socket: WebSocket, code: Code, address: Option<IpAddr>, rooms: Rooms) {
    let now = Instant::now();
    let mut connection = Connection { socket, rate: Rate::new(), opened: now, last_heard: now };
    let _counted = rooms.count_connection();
    if let Err(End::Refused(why)) = connection.visit(code, address, &rooms).await {
        debug!(?why, "closed a connection");
        connection.write(Notice::Closing(why).encode().into()).await.ok();
    }
    connection.close().await;
}

impl Connection {
    async fn visit(
        &mut self,
        code: Code,
        address: Option<IpAddr>,
        rooms: &Rooms,
    ) -> Result<(), End> {
        let address = address.ok_or(End::Refused(CloseReason::ServerFull))?;
        let greeting = timeout(TIMEOUT, self.socket.recv()).await.or(Err(End::Closed))?;
        let Some(hello @ Request::Hello { .. }) = self.read(greeting)? else {
            return Err(End::Refused(CloseReason::BadMessage));
        };
        let (outbox, notices) = channel(BACKLOG);
        let membership = rooms.join(code, outbox, hello, address).map_err(End::Refused)?;
        let end = self.relay(&membership, notices).await;
        if matches!(end, Err(End::Unwritable)) {
            // A client that leaves says so and closes, so a write can fail before that is read.
            while let Ok(message) = timeout(LAST_READ, self.socket.recv()).await {
                self.read(message)?.into_iter().for_each(|request| membership.send(request));
            }
        }
        end
    }

    async fn relay(
        &mut self,
        room: &Membership,
        mut notices: Receiver<Utf8Bytes>,
    ) -> Result<(), End> {
        let mut pulse = interval_at(Instant::now() + PULSE, PULSE);
        loop {
            tokio::select! {
                notice = notices.recv() => self.write(notice.ok_or(End::Closed)?).await?,
                message = self.socket.recv() => {
                    if let Some(request) = self.read(message)? {
                        room.send(request);
                    }
                }
                _ = pulse.tick() => {
                    if self.last_heard.elapsed() > TIMEOUT {
                        return Err(End::Closed);
                    }
                    self.write(Utf8Bytes::default()).await?;
                }
            }
        }
    }

    /// The request in `message`, unless it only shows that the client is alive.
    fn read(
        &mut self,
        message: Option<Result<Message, axum::Error>>,
    ) -> Result<Option<Request>, End> {
        let text = match message {
            Some(Ok(Message::Text(text))) => text,
            Some(Ok(Message::Ping(_) | Message::Pong(_))) => Utf8Bytes::default(),
            Some(Ok(Message::Binary(_))) => return Err(End::Refused(CloseReason::BadMessage)),
            Some(Ok(Message::Close(_)) | Err(_)) | None => return Err(End::Closed),
        };
        self.last_heard = Instant::now();
        if !self.rate.allows(text.len(), self.opened.elapsed()) {
            return Err(End::Refused(CloseReason::TooFast));
        }
        (!text.is_empty()).then(|| Request::decode(&text)).transpose().map_err(End::Refused)
    }

    async fn write(&mut self, text: Utf8Bytes) -> Result<(), End> {
        let written = timeout(TIMEOUT, self.socket.send(Message::Text(text))).await;
        if matches!(written, Ok(Ok(()))) { Ok(()) } else { Err(End::Unwritable) }
    }

    /// Waits a moment for the client's own goodbye. To close with its messages unread would reset
    /// the connection, which can lose the last that it was sent.
    async fn close(mut self) {
        let goodbyes = async {
            self.socket.send(Message::Close(None)).await.ok();
            while let Some(Ok(_)) = self.socket.recv().await {}
        };
        timeout(Duration::from_secs(1), goodbyes).await.ok();
    }
}
