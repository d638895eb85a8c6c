//! A server with one room, and the slow lines to it. The app's tests and the fuzzer use it too.

use std::collections::{BTreeMap, VecDeque};

use crate::game::Millis;
use crate::room::{Delivery, Line, Notice, Request, Room};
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
    /// When each arrives. No text is a hang-up.
    to_room: VecDeque<(Millis, Line, Option<String>)>,
    to_clients: BTreeMap<Line, VecDeque<(Millis, Event)>>,
    open: Vec<Line>,
}

impl Network {
    pub fn new(seed: u8, delay: Millis) -> Self {
        let (to_room, to_clients, open) = Default::default();
        Self {
            room: Room::new([seed; 32]),
            now: 0,
            delay,
            is_down: false,
            to_room,
            to_clients,
            open,
        }
    }

    pub fn open(&mut self) -> Line {
        let line = self.to_clients.len() as Line;
        self.open.extend((!self.is_down).then_some(line));
        self.tell(line, if self.is_down { Event::Closed } else { Event::Opened });
        line
    }

    pub fn send(&mut self, line: Line, text: &str) {
        self.to_room.push_back((self.now + self.delay, line, Some(text.to_owned())));
    }

    /// What was sent first still arrives.
    pub fn close(&mut self, line: Line) {
        self.to_room.push_back((self.now + self.delay, line, None));
    }

    /// Whatever is on its way is lost.
    pub fn cut(&mut self, line: Line) {
        self.to_clients.entry(line).or_default().clear();
        self.hang_up(line);
    }

    /// Cuts every line, and takes no new ones.
    pub fn go_down(&mut self) {
        self.is_down = true;
        self.open.clone().into_iter().for_each(|line| self.cut(line));
    }

    pub fn next_event(&mut self, line: Line) -> Option<Event> {
        let events = self.to_clients.get_mut(&line)?;
        Some(events.pop_front_if(|(time, _)| *time <= self.now)?.1)
    }

    /// Wakes the room only when it asks to be, as the server does.
    pub fn run_to(&mut self, end: Millis) {
        loop {
            while self.room.has_work() {
                self.room.work(self.now, 50 * SLICE);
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
                Some((_, line, text)) => self.arrive(line, text.as_deref()),
                None => self.room.advance(self.now),
            }
        }
    }

    fn arrive(&mut self, line: Line, text: Option<&str>) {
        match text.filter(|_| self.open.contains(&line)).map(Request::decode) {
            Some(Ok(request)) => self.room.receive(self.now, line, request),
            Some(Err(_)) | None => self.hang_up(line),
        }
    }

    fn deliver(&mut self) {
        while let Some(Delivery { to, notice }) = self.room.next_delivery() {
            for line in to {
                self.tell(line, Event::Text(notice.encode()));
                if matches!(notice, Notice::Dismissed(_)) {
                    self.hang_up(line);
                }
            }
        }
    }

    fn tell(&mut self, line: Line, event: Event) {
        self.to_clients.entry(line).or_default().push_back((self.now + self.delay, event));
    }

    fn hang_up(&mut self, line: Line) {
        self.open.retain(|open| *open != line);
        self.tell(line, Event::Closed);
        self.room.hang_up(self.now, line);
    }
}
