//! A server with one room, and the slow connections to it. The app's tests and the fuzzer use it too.

use std::collections::{BTreeMap, VecDeque};

use crate::game::Millis;
use crate::room::{
    ConnectionId, Delivery, MAX_REQUEST_BYTES, Notice, Pack, Problem, Request, Room,
};
use crate::solve::SLICE;

pub enum Event {
    Opened,
    Text(String),
    Closed,
}

pub struct Network {
    pub room: Room,
    pub now: Millis,
    /// Each way.
    delay: Millis,
    /// Whether new connections fail.
    pub is_down: bool,
    /// How often the room has been given a turn at long work.
    pub slices: usize,
    /// When each arrives. With no text it is the connection's end.
    to_room: VecDeque<(Millis, ConnectionId, Option<String>)>,
    to_clients: BTreeMap<ConnectionId, VecDeque<(Millis, Event)>>,
    open: Vec<ConnectionId>,
}

impl Network {
    pub fn new(seed: u8, delay: Millis) -> Self {
        let (to_room, to_clients, open) = Default::default();
        Self {
            room: Room::new([seed; 32]),
            now: 0,
            delay,
            is_down: false,
            slices: 0,
            to_room,
            to_clients,
            open,
        }
    }

    pub fn open(&mut self) -> ConnectionId {
        let connection = self.to_clients.len() as ConnectionId;
        self.open.extend((!self.is_down).then_some(connection));
        self.tell(connection, if self.is_down { Event::Closed } else { Event::Opened });
        connection
    }

    pub fn send(&mut self, connection: ConnectionId, text: &str) {
        self.to_room.push_back((self.now + self.delay, connection, Some(text.to_owned())));
    }

    /// What was sent first still arrives.
    pub fn close(&mut self, connection: ConnectionId) {
        self.to_room.push_back((self.now + self.delay, connection, None));
    }

    /// Whatever is on its way is lost.
    pub fn cut(&mut self, connection: ConnectionId) {
        self.to_clients.entry(connection).or_default().clear();
        self.disconnect(connection);
    }

    /// Cuts every connection, and takes no new ones.
    pub fn go_down(&mut self) {
        self.is_down = true;
        self.open.clone().into_iter().for_each(|connection| self.cut(connection));
    }

    pub fn next_event(&mut self, connection: ConnectionId) -> Option<Event> {
        let events = self.to_clients.get_mut(&connection)?;
        Some(events.pop_front_if(|(time, _)| *time <= self.now)?.1)
    }

    /// Wakes the room only when it asks to be, as the server does.
    pub fn run_to(&mut self, end: Millis) {
        loop {
            while self.room.has_work() {
                self.room.work(self.now, 50 * SLICE);
                self.slices += 1;
            }
            self.deliver();
            let due = if self.room.is_empty() { Millis::MAX } else { self.room.due() };
            assert!(due > self.now, "the room would keep its server busy");
            let next = self.to_room.front().map_or(due, |(time, ..)| due.min(*time));
            self.now = next.min(end).max(self.now);
            if next > end {
                return;
            }
            match self.to_room.pop_front_if(|(time, ..)| *time == next) {
                Some((_, connection, text)) => self.arrive(connection, text.as_deref()),
                None => self.room.advance(self.now),
            }
        }
    }

    fn arrive(&mut self, connection: ConnectionId, text: Option<&str>) {
        assert!(text.is_none_or(|text| text.len() <= MAX_REQUEST_BYTES));
        match text.filter(|_| self.open.contains(&connection)).map(Request::decode) {
            Some(Ok(request)) => self.room.receive(self.now, connection, request),
            Some(Err(_)) | None => self.disconnect(connection),
        }
        if let Some(text) = self.room.take_upload() {
            self.room.accept_pack(self.now, Pack::read(text).ok_or(Problem::PackTooLarge));
        }
    }

    fn deliver(&mut self) {
        while let Some(Delivery { to, notice }) = self.room.next_delivery() {
            for connection in to {
                self.tell(connection, Event::Text(notice.encode()));
                if matches!(notice, Notice::Closing(_)) {
                    self.disconnect(connection);
                }
            }
        }
    }

    fn tell(&mut self, connection: ConnectionId, event: Event) {
        self.to_clients.entry(connection).or_default().push_back((self.now + self.delay, event));
    }

    fn disconnect(&mut self, connection: ConnectionId) {
        self.open.retain(|open| *open != connection);
        self.tell(connection, Event::Closed);
        self.room.disconnect(self.now, connection);
    }
}
