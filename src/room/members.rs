//! The people in a room, and the connections that they are on.

use super::wire::{Member, MemberId};
use crate::game::Millis;
use crate::game::race::tidy_name;

/// Six who race, and those who watch.
pub const MAX_MEMBERS: usize = 24;
/// How long a seat is kept for someone whose connection has gone.
pub const SEAT_KEPT: Millis = 60_000;

/// The server's number for a connection.
pub type Line = u64;

pub(super) struct Person {
    pub id: MemberId,
    pub name: String,
    pub wins: u32,
    pub token: String,
    pub whereabouts: Whereabouts,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Whereabouts {
    On(Line),
    AwayUntil(Millis),
}

impl Person {
    pub fn line(&self) -> Option<Line> {
        match self.whereabouts {
            Whereabouts::On(line) => Some(line),
            Whereabouts::AwayUntil(_) => None,
        }
    }
}

/// In the order they came.
#[derive(Default)]
pub(super) struct Members {
    people: Vec<Person>,
    last_id: MemberId,
}

impl Members {
    pub fn is_empty(&self) -> bool {
        self.people.is_empty()
    }

    /// Adds someone who is not yet on a line, if there is room.
    pub fn add(&mut self, name: &str, token: String) -> Option<&mut Person> {
        if self.people.len() == MAX_MEMBERS {
            return None;
        }
        self.last_id = self.last_id.wrapping_add(1);
        let (id, name, whereabouts) = (self.last_id, tidy_name(name), Whereabouts::AwayUntil(0));
        self.people.push(Person { id, name, wins: 0, token, whereabouts });
        self.people.last_mut()
    }

    pub fn remove(&mut self, id: MemberId) {
        self.people.retain(|person| person.id != id);
    }

    pub fn find(&mut self, is_wanted: impl Fn(&Person) -> bool) -> Option<&mut Person> {
        self.people.iter_mut().find(|person| is_wanted(person))
    }

    pub fn on(&mut self, line: Line) -> Option<&mut Person> {
        self.find(|person| person.line() == Some(line))
    }

    /// The first is the host's.
    pub fn lines(&self) -> impl Iterator<Item = Line> {
        self.people.iter().filter_map(Person::line)
    }

    /// When the next kept seat is lost, and whose it is.
    pub fn next_expiry(&self) -> Option<(Millis, MemberId)> {
        let expiry = |person: &Person| match person.whereabouts {
            Whereabouts::On(_) => None,
            Whereabouts::AwayUntil(time) => Some((time, person.id)),
        };
        self.people.iter().filter_map(expiry).min()
    }

    /// What everyone may know of them.
    pub fn listed(&self) -> Vec<Member> {
        let listed = |person @ Person { id, name, wins, .. }: &Person| Member {
            id: *id,
            name: name.clone(),
            wins: *wins,
            is_away: person.line().is_none(),
        };
        self.people.iter().map(listed).collect()
    }
}
