//! A room: people come and go, and the host sets up races.

use std::sync::Arc;

use rand::rngs::ChaCha20Rng;
use rand::{Rng, SeedableRng};

use super::audience::Audience;
use super::dealing::{Dealing, Levels};
use super::members::{Members, Presence};
use super::outbox::{ConnectionId, Delivery, Outbox};
use super::referee::Referee;
use crate::board::Board;
use crate::game::Millis;
use crate::game::race::{Act, SMALL_RACE_SEATS, WrittenBoard};
use crate::room::lobby::{Lobby, MAX_PRESENT, MemberId, Options, Phase, RoomState, SEAT_KEPT};
use crate::room::pack::{MAX_PACK_BYTES, Pack, Part};
use crate::room::wire::{CloseReason, DealtRace, Intent, Notice, Problem, Request, VERSION};

/// A race waits this long for a racer whose connection has gone, so that a reload does not end it.
const RELOAD_GRACE: Millis = 5000;
/// It waits this long if none of its racers is present, as when a whole class's network drops.
const OUTAGE_GRACE: Millis = 60_000;
/// Small enough to reach a slow phone well before it takes the silence for a lost connection.
const FETCHED_PART_BYTES: usize = 48 << 10;
/// A shorter token could be guessed.
const TOKEN_BYTES: std::ops::RangeInclusive<usize> = 16..=64;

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

/// Coming and going.
impl Room {
    fn admit(&mut self, token: Option<String>, intent: Intent) -> Result<MemberId, CloseReason> {
        let token = token.filter(|token| TOKEN_BYTES.contains(&token.len())).unwrap_or_else(|| {
            format!("{:016x}{:016x}", self.random.next_u64(), self.random.next_u64())
        });
        let makes_it = match intent {
            Intent::Join if self.is_empty() => return Err(CloseReason::NoSuchRoom),
            Intent::Join => false,
            Intent::Open => self.is_empty(),
            Intent::Return { is_maker } => is_maker,
        };
        if makes_it {
            self.members.maker.get_or_insert_with(|| token.clone());
        }
        let is_guest = self.members.maker.as_ref() != Some(&token);
        let is_full = self.members.present().count() >= MAX_PRESENT;
        match self.members.with_token(&token).map(|person| (person.id, person.presence)) {
            Some((_, Presence::Removed)) => Err(CloseReason::Removed),
            Some((_, Presence::Left(_))) | None if is_guest && is_full => {
                Err(CloseReason::RoomFull)
            }
            Some((member, _)) => Ok(member),
            None if self.is_stopping => Err(CloseReason::Stopping),
            None if is_guest && self.state.is_locked => Err(CloseReason::Locked),
            None => self.members.add(token, self.now).ok_or(CloseReason::RoomFull),
        }
    }

    fn seat(&mut self, member: MemberId, connection: ConnectionId, name: &str) {
        let earlier = self.members.get(member).and_then(|person| person.connection());
        if let Some(earlier) = earlier {
            self.close_connection(earlier, CloseReason::Replaced);
        }
        // The newcomer starts from the lobby that the others have, and is sent the same change.
        let (room, lobby) = (self.id, Box::new(self.lobby_sent.clone()));
        let is_maker = self.members.maker().is_some_and(|maker| maker.id == member);
        self.outbox.send([connection], Notice::Welcome { room, member, is_maker, lobby });
        self.set_presence(member, Presence::On(connection));
        self.rename(member, name);
        self.send_lobby_change();
        if let Some(RunningRace { referee, audience, .. }) = &mut self.race {
            referee.clear_queue(member);
            audience.add((member, connection), referee, self.now, &mut self.outbox);
        }
    }

    fn rename(&mut self, member: MemberId, name: &str) {
        self.members.rename(member, name);
        if let Some((race, person)) = self.race.as_mut().zip(self.members.get(member)) {
            race.referee.rename(member, &person.name);
        }
    }

    fn set_presence(&mut self, member: MemberId, presence: Presence) {
        let Some(person) = self.members.get_mut(member) else { return };
        if let Some(race) = &mut self.race {
            person.connection().into_iter().for_each(|connection| race.audience.remove(connection));
            if matches!(presence, Presence::Left(_) | Presence::Removed) {
                race.referee.withdraw(self.now, member);
            }
        }
        (person.presence, self.has_changed) = (presence, true);
    }

    fn mark_away(&mut self, connection: ConnectionId) {
        if let Some(member) = self.members.on(connection) {
            self.last_active = self.now;
            self.set_presence(member, Presence::Away(self.now));
        }
    }

    fn close_connection(&mut self, connection: ConnectionId, why: CloseReason) {
        self.outbox.send([connection], Notice::Closing(why));
        self.mark_away(connection);
    }

    /// A stand-in cannot put out the room's maker.
    fn remove(&mut self, member: MemberId) {
        if self.members.maker().is_none_or(|maker| maker.id != member) {
            let connection = self.members.get(member).and_then(|person| person.connection());
            self.outbox.send(connection, Notice::Closing(CloseReason::Removed));
            self.set_presence(member, Presence::Removed);
        }
    }

    fn close(&mut self, why: CloseReason) {
        self.outbox.send(self.members.connections(), Notice::Closing(why));
        (self.members, self.dealing, self.race) = (Members::default(), None, None);
    }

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

/// What people ask for.
impl Room {
    fn answer(
        &mut self,
        member: MemberId,
        connection: ConnectionId,
        request: Request,
    ) -> Result<(), CloseReason> {
        match request {
            Request::Hello { .. } => return Err(CloseReason::BadMessage),
            Request::Acts(race, acts) => return self.submit(member, race, acts),
            Request::Fetch(pack, offset) => self.send_part(connection, pack, offset),
            Request::Leave => self.set_presence(member, Presence::Left(self.now)),
            Request::Rename(name) => self.rename(member, &name),
            Request::StartLate => self.start_late(member, connection),
            Request::Watch(false) => self.set_watching(member, false),
            // They may have been the host when they sent it.
            _ if self.members.host() != Some(member) => {}
            Request::Watch(true) => self.set_watching(member, true),
            Request::Choose(options) => self.choose(options)?,
            Request::Offer(part) => self.receive_part(connection, &part)?,
            Request::Start => self.deal(member),
            Request::End(id) => {
                let race = self.race.as_mut().filter(|race| race.referee.dealt().id == id);
                race.into_iter().for_each(|race| race.referee.end());
            }
            Request::Remove(other) if other == member => {}
            Request::Remove(other) => self.remove(other),
            Request::Lock(is_locked) => self.state.is_locked = is_locked,
        }
        self.has_changed = true;
        Ok(())
    }

    fn set_watching(&mut self, member: MemberId, watches: bool) {
        self.members.get_mut(member).into_iter().for_each(|person| person.watches = watches);
    }

    fn choose(&mut self, options: Options) -> Result<(), CloseReason> {
        if options.race.rivals > SMALL_RACE_SEATS {
            return Err(CloseReason::BadMessage);
        }
        if options.race.strength != self.state.options.race.strength {
            self.computer_wins.fill(0);
        }
        self.state.options = options;
        Ok(())
    }

    fn receive_part(&mut self, connection: ConnectionId, part: &Part) -> Result<(), CloseReason> {
        if part.offset == 0 {
            self.upload = Some((connection, String::new(), false));
        }
        // If its start is missing, it was sent while someone else was the host.
        if let Some((sender, text, is_whole)) = &mut self.upload
            && (*sender, text.len()) == (connection, part.offset)
        {
            if part.end() > MAX_PACK_BYTES {
                return Err(CloseReason::BadMessage);
            }
            text.push_str(&part.text);
            *is_whole = part.is_last;
        }
        Ok(())
    }

    fn send_part(&mut self, connection: ConnectionId, pack: u32, offset: usize) {
        let mut held = self.offered.iter().chain(self.race.as_ref().map(|race| &race.levels));
        let text = held.find_map(|levels| levels.text_of(pack));
        if let Some(part) = text.and_then(|text| Part::of(text, offset, FETCHED_PART_BYTES)) {
            self.outbox.send([connection], Notice::Part(pack, part));
        }
    }

    fn submit(
        &mut self,
        member: MemberId,
        id: u32,
        acts: Vec<(Millis, Act)>,
    ) -> Result<(), CloseReason> {
        // Acts for an earlier race were on their way when this one began.
        let race = self.race.as_mut().filter(|race| race.referee.dealt().id == id);
        let Some(RunningRace { referee, .. }) = race else { return Ok(()) };
        let seat = referee.dealt().seat_of(member).ok_or(CloseReason::BadMessage)?;
        let is_honest = acts.into_iter().all(|(at, act)| referee.submit(self.now, seat, at, act));
        is_honest.then_some(()).ok_or(CloseReason::BadMessage)
    }

    fn tell_host(&mut self, problem: Problem) {
        let host = self.members.host().and_then(|host| self.members.get(host)?.connection());
        self.outbox.send(host, Notice::Problem(problem));
    }
}

/// Races.
impl Room {
    fn deal(&mut self, starter: MemberId) {
        let (lobby, options) = (self.lobby(), self.state.options);
        if lobby.state.phase != Phase::Open {
        } else if can_race(&lobby) {
            let pack = self.offered.clone().filter(|_| options.uses_pack);
            let levels = pack.unwrap_or(Levels::FullBoard(options.race));
            self.dealing = Some((Dealing::new(levels, self.random.next_u64()), starter));
        } else {
            self.tell_host(Problem::Alone);
        }
    }

    fn begin(&mut self, levels: Levels, boards: &[Board], starter: MemberId) {
        let lobby = self.lobby();
        if !can_race(&lobby) {
            return self.tell_host(Problem::Alone);
        }
        let mut participants = lobby.participants();
        let computers = participants.iter_mut().filter(|participant| participant.member.is_none());
        computers.zip(self.computer_wins).for_each(|(computer, wins)| computer.wins = wins);
        let dealt = DealtRace {
            id: self.random.next_u32(),
            source: levels.source(),
            deals: boards.iter().map(WrittenBoard::of).collect(),
            seed: self.random.next_u64(),
            terms: lobby.terms(),
            is_class: lobby.is_class(),
            participants,
        };
        let Some(referee) = Referee::new(dealt, self.now) else {
            return self.tell_host(Problem::Unproven);
        };
        let hosts = self.members.maker().map(|maker| maker.id).into_iter().chain([starter]);
        let mut audience = Audience::new(hosts.collect());
        for viewer in self.members.present() {
            audience.add(viewer, &referee, self.now, &mut self.outbox);
        }
        self.race = Some(RunningRace { referee, audience, levels, has_counted_win: false });
    }

    fn start_late(&mut self, member: MemberId, connection: ConnectionId) {
        if self.phase() == Phase::Racing
            && let Some(RunningRace { referee, audience, .. }) = &mut self.race
            && referee.dealt().has_free_seat()
            && referee.dealt().seat_of(member).is_none()
            && let Some(person) = self.members.get(member)
        {
            referee.add_seat(self.now, person.member().participant());
            audience.seat_latecomer(connection, referee, &mut self.outbox);
        }
    }

    /// When the race ends for want of people, unless one who is still racing is present.
    fn abandoned_at(&self) -> Option<Millis> {
        let referee = &self.race.as_ref().filter(|_| self.phase() == Phase::Racing)?.referee;
        let mut last_seen = None;
        for person in referee.racing_members().filter_map(|member| self.members.get(member)) {
            let Presence::Away(since) = person.presence else { return None };
            last_seen = last_seen.max(Some(since));
        }
        let Some(last_seen) = last_seen else { return Some(0) };
        let mut present = self.members.present().map(|(member, _)| member).peekable();
        if present.peek().is_none() && !self.is_stopping {
            return None;
        }
        let has_racer = present.any(|member| referee.dealt().seat_of(member).is_some());
        Some(last_seen + if has_racer { RELOAD_GRACE } else { OUTAGE_GRACE })
    }

    fn run_race(&mut self) {
        let Some(race) = &mut self.race else { return };
        for cheat in race.referee.advance(self.now) {
            if let Some(connection) = self.members.get(cheat).and_then(|it| it.connection()) {
                self.close_connection(connection, CloseReason::BadMessage);
            }
        }
        let is_abandoned = self.abandoned_at().is_some_and(|time| time <= self.now);
        let Some(RunningRace { referee, audience, has_counted_win, .. }) = &mut self.race else {
            return;
        };
        if is_abandoned {
            referee.end();
        }
        audience.update(referee, self.now, &mut self.outbox);
        if let Some(seat) = referee.race().winner().filter(|_| !*has_counted_win) {
            (*has_counted_win, self.has_changed) = (true, true);
            let (before, winner) = referee.dealt().participants.split_at(seat);
            match winner[0].member {
                Some(id) => self.members.get_mut(id).into_iter().for_each(|it| it.wins += 1),
                None => {
                    self.computer_wins[before.iter().filter(|it| it.member.is_none()).count()] += 1
                }
            }
        }
    }
}

/// A race takes two, and one of them a person.
fn can_race(lobby: &Lobby) -> bool {
    lobby.participants().len() >= 2 && lobby.racers().next().is_some()
}
