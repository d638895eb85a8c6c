//! A player's side of a room. It comes back by itself when its connection is lost.

use std::collections::VecDeque;

use super::choice::{Choice, MAX_CELLS, drop_photos};
use super::invitation::Invitation;
use super::members::SEAT_KEPT;
use super::record::Record;
use super::wire::{
    Dismissal, Heat, Lobby, MAX_REQUEST_BYTES, MemberId, Notice, Problem, Request, VERSION,
};
use crate::game::Millis;
use crate::game::race::Act;
use crate::level::Level;
use crate::text::Message;

/// The seconds between two tries to come back.
const RETRY_EVERY: f64 = 1.0;

/// What a client asks of its socket.
#[derive(Debug, PartialEq, Eq)]
pub enum Order {
    /// Connects to this address.
    Open(String),
    /// Sends this.
    Send(String),
    /// Closes it.
    Close,
}

/// Whether a client is in its room.
#[derive(Clone, Debug, PartialEq)]
pub enum Presence {
    /// It has not been in yet.
    Joining,
    /// It is in.
    Present,
    /// It has been trying to come back since this time.
    Returning(f64),
    /// It has stopped trying, for this reason.
    Gone(Message),
}

/// Times are seconds on any clock.
#[derive(Debug)]
pub struct Client {
    invitation: Invitation,
    name: String,
    token: Option<String>,
    member: Option<MemberId>,
    presence: Presence,
    retry_at: Option<f64>,
    lobby: Lobby,
    /// The host's latest choice. It shows at once, and until the room has it too.
    unheard_choice: Option<Choice>,
    record: Option<Record>,
    problem: Option<Problem>,
    orders: VecDeque<Order>,
}

/// What its socket and its clock tell it.
impl Client {
    /// Starts to join, or with a token to return.
    pub fn new(invitation: Invitation, name: &str, token: Option<String>) -> Self {
        Self {
            orders: [Order::Open(invitation.socket_url())].into(),
            invitation,
            name: name.to_owned(),
            token,
            member: None,
            presence: Presence::Joining,
            retry_at: None,
            lobby: Lobby::default(),
            unheard_choice: None,
            record: None,
            problem: None,
        }
    }

    /// The socket has opened.
    pub fn opened(&mut self) {
        let (name, token) = (self.name.clone(), self.token.clone());
        let hello = Request::Hello { version: VERSION, name, token };
        self.orders.push_back(Order::Send(hello.encode()));
    }

    /// The socket has closed, or failed to open.
    pub fn closed(&mut self, now: f64) {
        match self.presence {
            Presence::Joining if self.token.is_none() => {
                self.give_up(Message::new("room.no-server").with("site", self.invitation.host()));
            }
            Presence::Joining | Presence::Present => {
                (self.presence, self.retry_at) = (Presence::Returning(now), Some(now));
            }
            Presence::Returning(since) if (now - since) * 1000.0 < SEAT_KEPT as f64 => {
                self.retry_at = Some(now + RETRY_EVERY);
            }
            Presence::Returning(_) => self.give_up(Message::new("room.server-gone")),
            Presence::Gone(_) => {}
        }
    }

    /// Stops trying.
    pub fn give_up(&mut self, why: Message) {
        (self.presence, self.retry_at) = (Presence::Gone(why), None);
        self.orders.push_back(Order::Close);
    }

    /// A message has come.
    pub fn hear(&mut self, text: &str, now: f64) {
        match Notice::decode(text) {
            Some(Notice::Welcome(member, token)) => self.take_seat(member, token),
            Some(Notice::Lobby(lobby)) => {
                self.lobby = lobby;
                let is_settled = |own: &mut Choice| {
                    *own == self.lobby.choice || self.lobby.host() != self.member
                };
                self.unheard_choice.take_if(is_settled);
                self.lobby.choice = self.unheard_choice.unwrap_or(self.lobby.choice);
            }
            Some(Notice::Race(heat, clock)) => self.take_race(*heat, clock, now),
            Some(Notice::Deed(deed)) => {
                if let Some(record) = self.record.as_mut().filter(|record| !record.is_orphaned) {
                    record.hear(deed, now);
                }
            }
            Some(Notice::Problem(problem)) => self.problem = Some(problem),
            Some(Notice::Dismissed(why)) => self.give_up(why.message()),
            None => self.give_up(Dismissal::Version.message()),
        }
    }

    fn take_seat(&mut self, member: MemberId, token: String) {
        if let Some(record) = &mut self.record {
            record.is_orphaned |= self.token.as_ref() != Some(&token);
            record.is_behind = true;
        }
        (self.member, self.token) = (Some(member), Some(token));
        (self.presence, self.unheard_choice) = (Presence::Present, None);
    }

    fn take_race(&mut self, heat: Heat, clock: Millis, now: f64) {
        match self.record.as_mut().filter(|record| record.heat.id == heat.id) {
            Some(record) if record.is_orphaned => {}
            Some(record) => {
                record.catch_up(&heat, clock, now);
                let again = record.pending.iter().map(|(at, act)| Request::Act(heat.id, *at, *act));
                self.orders.extend(again.map(|request| Order::Send(request.encode())));
            }
            None if heat.set_up().is_none() => self.give_up(Dismissal::Version.message()),
            None => {
                let seat = self.member.and_then(|member| heat.seat_of(member));
                self.record = Some(Record::new(heat, seat, clock, now));
            }
        }
    }

    /// When [`Client::next_order`] will have an order, if nothing comes first.
    pub fn due(&self) -> Option<f64> {
        self.retry_at
    }

    /// The next thing for its socket to do.
    pub fn next_order(&mut self, now: f64) -> Option<Order> {
        self.orders.pop_front().or_else(|| {
            self.retry_at.take_if(|due| *due <= now)?;
            Some(Order::Open(self.invitation.socket_url()))
        })
    }
}

/// What its player does.
impl Client {
    fn send(&mut self, request: &Request) {
        if self.presence == Presence::Present {
            self.orders.push_back(Order::Send(request.encode()));
        }
    }

    /// Tries again after it has given up.
    pub fn retry(&mut self) {
        self.presence = Presence::Joining;
        self.orders.push_back(Order::Open(self.invitation.socket_url()));
    }

    /// Takes another name, unless it has this one.
    pub fn rename(&mut self, name: &str) {
        if self.name != name {
            name.clone_into(&mut self.name);
            self.send(&Request::Rename(name.to_owned()));
        }
    }

    /// Sets up the next race.
    pub fn choose(&mut self, choice: Choice) {
        (self.lobby.choice, self.unheard_choice) = (choice, Some(choice));
        self.send(&Request::Choose(choice));
    }

    /// Sets a level for the next race.
    pub fn offer(&mut self, mut level: Level) {
        self.problem = drop_photos(&mut level).then_some(Problem::NoPhotos);
        let cells = level.shape.slots.len();
        let request = Request::Offer(Box::new(level));
        if cells > MAX_CELLS || request.encode().len() > MAX_REQUEST_BYTES {
            self.problem = Some(Problem::LevelTooLarge);
        } else {
            self.unheard_choice = None;
            self.send(&request);
        }
    }

    /// Begins the next race.
    pub fn start(&mut self) {
        self.send(&Request::Start);
    }

    /// Sends an act, now or on its return.
    pub(super) fn act(&mut self, at: Millis, act: Act) {
        if let Some(record) = self.record.as_mut().filter(|record| !record.is_orphaned) {
            record.pending.push_back((at, act));
            let request = Request::Act(record.heat.id, at, act);
            if !record.is_behind {
                self.send(&request);
            }
        }
    }

    /// Gives up its seat.
    pub fn leave(&mut self) {
        self.send(&Request::Leave);
        self.give_up(Message::new("room.server-gone"));
    }
}

/// What it knows.
impl Client {
    /// Its room.
    pub fn invitation(&self) -> &Invitation {
        &self.invitation
    }

    /// The secret to return by.
    pub fn token(&self) -> Option<&str> {
        self.token.as_deref()
    }

    /// Who it is, once it has been in.
    pub fn member(&self) -> Option<MemberId> {
        self.member
    }

    /// Whether it is in.
    pub fn presence(&self) -> &Presence {
        &self.presence
    }

    /// The room, as last heard.
    pub fn lobby(&self) -> &Lobby {
        &self.lobby
    }

    /// Whether its choices count.
    pub fn is_host(&self) -> bool {
        self.presence == Presence::Present && self.lobby.host() == self.member
    }

    /// The race under way, or the last one.
    pub fn record(&self) -> Option<&Record> {
        self.record.as_ref()
    }

    /// What went wrong since the last call.
    pub fn take_problem(&mut self) -> Option<Problem> {
        self.problem.take()
    }
}
