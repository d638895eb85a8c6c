//! The people in a room, and the connections that they are on.

use unicode_segmentation::UnicodeSegmentation;

use super::outbox::ConnectionId;
use crate::game::Millis;
use crate::game::race::{MAX_NAME_LETTERS, tidy_name};
use crate::room::lobby::{MAX_PRESENT, Member, MemberId, SEAT_KEPT};
use crate::text::{Language, Message};

/// The most people that a room remembers. Past that, whoever has been gone longest is forgotten.
const MAX_REMEMBERED: usize = 3 * MAX_PRESENT;

pub struct Person {
    pub id: MemberId,
    pub name: String,
    number: usize,
    pub wins: u32,
    pub watches: bool,
    pub token: String,
    pub presence: Presence,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Presence {
    On(ConnectionId),
    /// Their connection went at this time.
    Away(Millis),
    /// They chose to go at this time. They are not listed, but may still return to their wins.
    Left(Millis),
    Removed,
}

impl Person {
    pub fn connection(&self) -> Option<ConnectionId> {
        if let Presence::On(connection) = self.presence { Some(connection) } else { None }
    }

    fn gone_since(&self) -> Option<Millis> {
        match self.presence {
            Presence::Away(since) | Presence::Left(since) => Some(since),
            Presence::On(_) | Presence::Removed => None,
        }
    }

    fn is_listed(&self) -> bool {
        matches!(self.presence, Presence::On(_) | Presence::Away(_))
    }

    /// What everyone may know of them.
    pub fn member(&self) -> Member {
        let Self { id, number, wins, watches, .. } = *self;
        let is_away = self.connection().is_none();
        Member { id, name: self.name.clone(), number, wins, is_away, watches }
    }
}

/// In the order they first came.
#[derive(Default)]
pub struct Members {
    people: Vec<Person>,
    last_id: MemberId,
    /// The token of whoever made the room. It outlasts their seat.
    pub maker: Option<String>,
}

impl Members {
    /// Whether nobody is present or away.
    pub fn is_empty(&self) -> bool {
        !self.people.iter().any(Person::is_listed)
    }

    /// Adds someone who is not yet on a connection, unless all who are remembered are present.
    pub fn add(&mut self, token: String, now: Millis) -> Option<MemberId> {
        if self.people.len() == MAX_REMEMBERED {
            let absent = self.people.iter().filter(|person| person.connection().is_none());
            let id = absent.min_by_key(|person| person.gone_since().unwrap_or(Millis::MAX))?.id;
            self.people.retain(|person| person.id != id);
        }
        self.last_id += 1;
        let is_free = |number: &usize| self.people.iter().all(|person| person.number != *number);
        let (id, number) = (self.last_id, (0..MAX_REMEMBERED).find(is_free)?);
        let (name, presence) = (String::new(), Presence::Left(now));
        self.people.push(Person { id, name, number, wins: 0, watches: false, token, presence });
        Some(id)
    }

    pub fn get(&self, id: MemberId) -> Option<&Person> {
        self.people.iter().find(|person| person.id == id)
    }

    pub fn get_mut(&mut self, id: MemberId) -> Option<&mut Person> {
        self.people.iter_mut().find(|person| person.id == id)
    }

    pub fn with_token(&self, token: &str) -> Option<&Person> {
        self.people.iter().find(|person| person.token == token)
    }

    pub fn on(&self, connection: ConnectionId) -> Option<MemberId> {
        Some(self.people.iter().find(|person| person.connection() == Some(connection))?.id)
    }

    pub fn connection_of(&self, id: MemberId) -> Option<ConnectionId> {
        self.get(id)?.connection()
    }

    pub fn present(&self) -> impl Iterator<Item = (MemberId, ConnectionId)> {
        self.people.iter().filter_map(|person| Some((person.id, person.connection()?)))
    }

    pub fn connections(&self) -> impl Iterator<Item = ConnectionId> {
        self.people.iter().filter_map(Person::connection)
    }

    pub fn maker(&self) -> Option<&Person> {
        self.with_token(self.maker.as_ref()?)
    }

    pub fn host(&self) -> Option<MemberId> {
        let maker = self.maker().filter(|maker| maker.connection().is_some());
        maker.map(|maker| maker.id).or_else(|| Some(self.present().next()?.0))
    }

    /// Gives `id` the name that they ask for, with a number after it if someone else has that.
    /// A name such as "Player 3" belongs to whoever has that number, so it counts as none.
    pub fn rename(&mut self, id: MemberId, wanted: &str) {
        let others = self.people.iter().filter(|person| person.id != id && person.is_listed());
        let taken: Vec<String> = others.map(|person| person.name.to_lowercase()).collect();
        let wanted = tidy_name(wanted);
        let numbered = (2..).map(|number| with_number(&wanted, number));
        let mut names = std::iter::once(wanted.clone()).chain(numbered);
        let free = names.find(|name| name.is_empty() || !taken.contains(&name.to_lowercase()));
        let free = free.map(|name| if is_default_name(&name) { String::new() } else { name });
        if let Some((person, name)) = self.get_mut(id).zip(free) {
            person.name = name;
        }
    }

    /// When the next kept seat is lost, and whose it is.
    pub fn next_expiry(&self) -> Option<(Millis, MemberId)> {
        self.people.iter().filter_map(|it| Some((it.gone_since()? + SEAT_KEPT, it.id))).min()
    }

    pub fn forget(&mut self, id: MemberId) {
        self.people.retain(|person| person.id != id);
    }

    pub fn listed(&self) -> Vec<Member> {
        self.people.iter().filter(|person| person.is_listed()).map(Person::member).collect()
    }
}

fn is_default_name(name: &str) -> bool {
    let number: String = name.chars().filter(char::is_ascii_digit).collect();
    let default = Message::new("race.player").with("number", &number);
    let bare = |name: &str| name.replace(' ', "").to_lowercase();
    !number.is_empty() && Language::ALL.iter().any(|it| bare(&default.render(*it)) == bare(name))
}

/// As much of `name` as leaves room for `number` after it.
fn with_number(name: &str, number: usize) -> String {
    let start = |letters| name.graphemes(true).take(letters).collect::<String>();
    let mut names =
        (0..MAX_NAME_LETTERS).rev().map(|letters| format!("{} {number}", start(letters)));
    names.find(|name| tidy_name(name) == *name).unwrap_or_else(|| number.to_string())
}
