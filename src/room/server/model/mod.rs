//! A room: people come and go, and the host sets up races.

mod people;
mod races;
mod requests;

use std::sync::Arc;

use rand::rngs::ChaCha20Rng;
use rand::{Rng, SeedableRng};

use super::audience::Audience;
use super::dealing::{Dealing, Levels};
use super::members::{Members, Presence};
use super::outbox::{ConnectionId, Delivery, Outbox};
use super::referee::Referee;
use super::unclaimed::UnclaimedResults;
use crate::game::Millis;
use crate::game::race::SMALL_RACE_SEATS;
use crate::room::lobby::{Lobby, MemberId, Phase, RoomState, SEAT_KEPT};
use crate::room::pack::Pack;
use crate::room::wire::{CloseReason, Notice, Problem, Request, VERSION};

/// The race under way, or the last one.
struct RunningRace {
    referee: Referee,
    audience: Audience,
    levels: Levels,
    has_counted_win: bool,
}

/// A room. Times are milliseconds since it was made, and never go back.
pub struct Room {
    id: u32,
    random: ChaCha20Rng,
    members: Members,
    /// Its host and its phase are those last sent.
    state: RoomState,
    offered: Option<Levels>,
    /// The text that the host is sending, and whether all of it has come.
    upload: Option<(ConnectionId, String, bool)>,
    /// With the member who asked for it.
    dealing: Option<(Dealing, MemberId)>,
    race: Option<RunningRace>,
    results: UnclaimedResults,
    /// The wins of the first computer, the second, and so on.
    computer_wins: [u32; SMALL_RACE_SEATS],
    is_stopping: bool,
    now: Millis,
    last_active: Millis,
    lobby_sent: Lobby,
    /// Whether the lobby may differ from that.
    has_changed: bool,
    outbox: Outbox,
}

/// What the server calls.
impl Room {
    /// An empty room. Its deals come from `secret`.
    pub fn new(secret: [u8; 32]) -> Self {
        let mut random = ChaCha20Rng::from_seed(secret);
        Self {
            id: random.next_u32(),
            random,
            members: Members::default(),
            state: RoomState::default(),
            offered: None,
            upload: None,
            dealing: None,
            race: None,
            results: UnclaimedResults::default(),
            computer_wins: [0; SMALL_RACE_SEATS],
            is_stopping: false,
            now: 0,
            last_active: 0,
            lobby_sent: Lobby::default(),
            has_changed: false,
            outbox: Outbox::default(),
        }
    }

    /// Takes a connection's next message. It does no long work.
    pub fn receive(&mut self, now: Millis, connection: ConnectionId, request: Request) {
        (self.now, self.last_active) = (now, now);
        let outcome = match (self.members.on(connection), request) {
            (None, Request::Hello { version: VERSION, name, token, intent }) => {
                self.admit(token, intent).map(|member| self.seat(member, connection, &name))
            }
            (None, Request::Hello { .. }) => Err(CloseReason::Version),
            (None, _) => Err(CloseReason::BadMessage),
            (Some(member), request) => self.answer(member, connection, request),
        };
        if let Err(why) = outcome {
            self.close_connection(connection, why);
        }
        self.advance(now);
    }

    /// A connection has ended. Its seat is kept for a while.
    pub fn disconnect(&mut self, now: Millis, connection: ConnectionId) {
        self.now = now;
        self.mark_away(connection);
        self.advance(now);
    }

    /// A pack's file, once all of it has come. The server reads it on another thread, and passes
    /// the result to [`Room::accept_pack`] before anything else.
    pub fn take_upload(&mut self) -> Option<String> {
        let (_, text, is_whole) = self.upload.as_mut()?;
        std::mem::take(is_whole).then(|| std::mem::take(text))
    }

    /// Makes `pack` what the next race is on, or tells the host why not.
    pub fn accept_pack(&mut self, now: Millis, pack: Result<Pack, Problem>) {
        match (pack, self.upload.take()) {
            (Ok(pack), _) => {
                let id = self.random.next_u32();
                (self.state.pack, self.state.options.uses_pack) = (Some(pack.info(id)), true);
                (self.offered, self.has_changed) = (Some(Levels::Pack(id, Arc::new(pack))), true);
            }
            (Err(problem), upload) => {
                self.outbox.send(upload.map(|(sender, ..)| sender), Notice::Problem(problem));
            }
        }
        self.advance(now);
    }

    /// Closes the room once its race is over.
    pub fn wind_down(&mut self, now: Millis) {
        self.is_stopping = true;
        self.advance(now);
    }

    /// Does what is due by `now`.
    pub fn advance(&mut self, now: Millis) {
        self.now = now;
        while let Some((_, member)) = self.members.next_expiry().filter(|(time, _)| *time <= now) {
            self.set_presence(member, Presence::Left(now));
            self.members.forget(member);
        }
        self.run_race();
        self.results.send(&self.members, &mut self.outbox);
        if self.is_stopping && self.phase() != Phase::Racing {
            self.close(CloseReason::Stopping);
        } else if now >= self.last_active + SEAT_KEPT {
            self.close(CloseReason::Idle);
        }
        self.send_lobby_change();
    }

    /// When to call [`Room::advance`], if nothing comes first.
    pub fn due(&self) -> Millis {
        let race = self.race.iter().flat_map(|it| [it.referee.due(self.now), it.audience.due()]);
        let others = [self.members.next_expiry().map(|(time, _)| time), self.abandoned_at()];
        race.chain(others).flatten().fold(self.last_active + SEAT_KEPT, Millis::min)
    }

    /// Whether there is a deal, or a computer's shuffle or hint, to work on.
    pub fn has_work(&self) -> bool {
        self.dealing.is_some() || self.race.as_ref().is_some_and(|race| race.referee.has_work())
    }

    /// Does about `work` of that.
    pub fn work(&mut self, now: Millis, work: u64) {
        self.now = now;
        if let Some((mut dealing, starter)) = self.dealing.take() {
            match dealing.step(work) {
                None => self.dealing = Some((dealing, starter)),
                Some(Ok(boards)) => self.begin(dealing.levels, &boards, starter),
                Some(Err(_)) => self.tell_host(Problem::Unproven),
            }
        } else if let Some(race) = &mut self.race {
            race.referee.work(now);
        }
        self.advance(now);
    }

    /// The next thing to send.
    pub fn next_delivery(&mut self) -> Option<Delivery> {
        self.outbox.take_next()
    }

    /// Whether nobody is in it, or away from it.
    pub fn is_empty(&self) -> bool {
        self.members.is_empty()
    }
}

/// The lobby.
impl Room {
    fn phase(&self) -> Phase {
        match &self.race {
            Some(race) if !race.referee.race().is_over() => Phase::Racing,
            _ if self.dealing.is_some() => Phase::Dealing,
            _ => Phase::Open,
        }
    }

    fn lobby(&self) -> Lobby {
        let state =
            RoomState { host: self.members.host(), phase: self.phase(), ..self.state.clone() };
        Lobby { members: self.members.listed(), state }
    }

    fn send_lobby_change(&mut self) {
        if std::mem::take(&mut self.has_changed) || self.phase() != self.lobby_sent.state.phase {
            let lobby = self.lobby();
            if let Some(change) = self.lobby_sent.change_to(&lobby) {
                self.outbox.send(self.members.connections(), Notice::Lobby(Box::new(change)));
            }
            self.lobby_sent = lobby;
        }
    }
}
