//! The server's side of a room.

use std::collections::VecDeque;

use rand::rngs::ChaCha20Rng;
use rand::{Rng, SeedableRng};

use super::choice::{Choice, MAX_CELLS, OwnLevel, drop_photos};
use super::members::{Line, Members, SEAT_KEPT, Whereabouts};
use super::referee::Referee;
use super::wire::{Dismissal, Heat, Lobby, MemberId, Notice, Phase, Problem, Request, VERSION};
use crate::board::Board;
use crate::game::Millis;
use crate::game::race::{Act, MAX_SEATS, Proving, Retirement, tidy_name};
use crate::level::{Deal, Level};

/// A room where nobody does anything for this long is closed.
pub const IDLE_LIMIT: Millis = 30 * 60_000;
/// The most work that a deal and its proof may take: about a second.
const DEALING_LIMIT: u64 = 100_000_000;

/// A notice, and the connections that it is for.
#[derive(Debug)]
pub struct Delivery {
    /// The connections.
    pub to: Vec<Line>,
    /// After [`Notice::Dismissed`] they are to be closed.
    pub notice: Notice,
}

struct Dealing {
    level: Level,
    proving: Proving,
    work_left: u64,
}

/// A room. Times are milliseconds since it was made, and never go back.
pub struct Room {
    random: ChaCha20Rng,
    members: Members,
    choice: Choice,
    own_level: Option<Level>,
    dealing: Option<Dealing>,
    /// The race under way, or the last one.
    referee: Option<Referee>,
    is_racing: bool,
    /// The wins of the first computer, the second, and so on.
    rival_wins: [u32; MAX_SEATS],
    is_stopping: bool,
    now: Millis,
    last_active: Millis,
    /// Whether the lobby may differ from the one last sent.
    has_changed: bool,
    deliveries: VecDeque<Delivery>,
}

/// What the server calls.
impl Room {
    /// An empty room. Its tokens and deals come from `secret`.
    pub fn new(secret: [u8; 32]) -> Self {
        Self {
            random: ChaCha20Rng::from_seed(secret),
            members: Members::default(),
            choice: Choice::default(),
            own_level: None,
            dealing: None,
            referee: None,
            is_racing: false,
            rival_wins: [0; MAX_SEATS],
            is_stopping: false,
            now: 0,
            last_active: 0,
            has_changed: false,
            deliveries: VecDeque::new(),
        }
    }

    /// Takes a connection's next message. It does no long work.
    pub fn receive(&mut self, now: Millis, line: Line, request: Request) {
        (self.now, self.last_active) = (now, now);
        let outcome = match (self.members.on(line).map(|person| person.id), request) {
            (None, Request::Hello { version: VERSION, name, token }) => {
                self.greet(line, &name, token.as_deref())
            }
            (None, Request::Hello { .. }) => Err(Dismissal::Version),
            (None, _) => Err(Dismissal::BadMessage),
            (Some(member), request) => self.serve(line, member, request),
        };
        if let Err(why) = outcome {
            self.dismiss(line, why);
        }
        self.advance(now);
    }

    /// A connection has ended. Its seat is kept for a while.
    pub fn hang_up(&mut self, now: Millis, line: Line) {
        self.now = now;
        self.keep_seat(line);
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
            self.remove(member);
        }
        self.run_race();
        if self.is_stopping && !self.is_racing {
            self.close(Dismissal::Stopping);
        } else if now >= self.last_active + IDLE_LIMIT {
            self.close(Dismissal::Idle);
        }
        if std::mem::take(&mut self.has_changed) {
            self.tell_all(Notice::Lobby(self.lobby()));
        }
    }

    /// When to call [`Room::advance`], if nothing comes first.
    pub fn due(&self) -> Millis {
        let race = self.referee.as_ref().and_then(|referee| referee.due(self.now));
        let expiry = self.members.next_expiry().map(|(time, _)| time);
        race.into_iter().chain(expiry).fold(self.last_active + IDLE_LIMIT, Millis::min)
    }

    /// Whether there is a deal, a shuffle or a hint to work on.
    pub fn has_work(&self) -> bool {
        self.dealing.is_some() || self.referee.as_ref().is_some_and(|it| it.race().is_busy())
    }

    /// Does about `work` of that.
    pub fn work(&mut self, now: Millis, work: u64) {
        self.now = now;
        if let Some(mut dealing) = self.dealing.take() {
            dealing.work_left = dealing.work_left.saturating_sub(work);
            match dealing.proving.step(work) {
                None if dealing.work_left > 0 => self.dealing = Some(dealing),
                dealt => self.begin(&dealing.level, dealt.and_then(Result::ok)),
            }
        } else if let Some(referee) = &mut self.referee {
            referee.work(now, work);
        }
        self.advance(now);
    }

    /// The next thing to send.
    pub fn next_delivery(&mut self) -> Option<Delivery> {
        self.deliveries.pop_front()
    }

    /// Whether nobody is in it, or may return to it.
    pub fn is_empty(&self) -> bool {
        self.members.is_empty()
    }
}

/// Coming and going.
impl Room {
    fn greet(&mut self, line: Line, name: &str, token: Option<&str>) -> Result<(), Dismissal> {
        let (person, is_back) = match self.members.find(|person| Some(&*person.token) == token) {
            Some(person) => (person, true),
            None if self.is_stopping => return Err(Dismissal::Stopping),
            None => {
                let token =
                    format!("{:016x}{:016x}", self.random.next_u64(), self.random.next_u64());
                (self.members.add(name, token).ok_or(Dismissal::RoomFull)?, false)
            }
        };
        let (member, token, earlier) = (person.id, person.token.clone(), person.line());
        (person.whereabouts, person.name) = (Whereabouts::On(line), tidy_name(name));
        if let Some(earlier) = earlier {
            self.dismiss(earlier, Dismissal::Replaced);
        }
        self.tell(line, Notice::Welcome(member, token));
        self.tell_all(Notice::Lobby(self.lobby()));
        if let Some(referee) = self.referee.as_mut().filter(|_| is_back || self.is_racing) {
            if let Some(seat) = referee.heat().seat_of(member) {
                referee.forget_waiting(seat);
            }
            let snapshot = referee.snapshot(self.now);
            self.tell(line, snapshot);
        }
        Ok(())
    }

    fn keep_seat(&mut self, line: Line) {
        if let Some(person) = self.members.on(line) {
            person.whereabouts = Whereabouts::AwayUntil(self.now + SEAT_KEPT);
            self.has_changed = true;
        }
    }

    fn dismiss(&mut self, line: Line, why: Dismissal) {
        self.tell(line, Notice::Dismissed(why));
        self.keep_seat(line);
    }

    fn remove(&mut self, member: MemberId) {
        self.members.remove(member);
        self.has_changed = true;
        if let Some(referee) = &mut self.referee
            && let Some(seat) = referee.heat().seat_of(member)
        {
            referee.retire(self.now, seat, Retirement::GaveUp);
        }
    }

    fn close(&mut self, why: Dismissal) {
        self.tell_all(Notice::Dismissed(why));
        (self.members, self.dealing) = (Members::default(), None);
    }

    fn tell(&mut self, line: Line, notice: Notice) {
        self.deliveries.push_back(Delivery { to: vec![line], notice });
    }

    fn tell_all(&mut self, notice: Notice) {
        self.deliveries.push_back(Delivery { to: self.members.lines().collect(), notice });
    }

    fn lobby(&self) -> Lobby {
        let phase = match (self.is_racing, &self.dealing) {
            (true, _) => Phase::Racing,
            (false, Some(_)) => Phase::Dealing,
            (false, None) => Phase::Open,
        };
        let own_level = self.own_level.as_ref().map(OwnLevel::of);
        Lobby { members: self.members.listed(), choice: self.choice, own_level, phase }
    }
}

/// Setting up races, and running them.
impl Room {
    fn serve(&mut self, line: Line, member: MemberId, request: Request) -> Result<(), Dismissal> {
        let is_host = self.members.lines().next() == Some(line);
        match request {
            Request::Hello { .. } => return Err(Dismissal::BadMessage),
            Request::Act(heat, at, act) => return self.submit(member, heat, at, act),
            Request::Leave => self.remove(member),
            Request::Rename(name) => {
                self.members.on(line).into_iter().for_each(|person| person.name = tidy_name(&name));
            }
            // They may have been the host when they sent it.
            _ if !is_host => return Ok(()),
            Request::Choose(choice) if choice.race.rivals >= MAX_SEATS => {
                return Err(Dismissal::BadMessage);
            }
            Request::Choose(choice) => {
                if choice.race.strength != self.choice.race.strength {
                    self.rival_wins.fill(0);
                }
                self.choice = choice;
            }
            Request::Offer(level) if level.shape.slots.len() > MAX_CELLS => {
                self.tell(line, Notice::Problem(Problem::LevelTooLarge));
            }
            Request::Offer(mut level) => {
                drop_photos(&mut level);
                (self.own_level, self.choice.is_own) = (Some(*level), true);
            }
            Request::Start if self.is_racing || self.dealing.is_some() => {}
            Request::Start if self.lobby().starters().len() < 2 => {
                self.tell(line, Notice::Problem(Problem::Alone));
            }
            Request::Start => self.deal(),
        }
        self.has_changed = true;
        Ok(())
    }

    fn submit(
        &mut self,
        member: MemberId,
        heat: u32,
        at: Millis,
        act: Act,
    ) -> Result<(), Dismissal> {
        // An act for another race was on its way when that ended.
        let referee = self.referee.as_mut().filter(|it| it.heat().id == heat && self.is_racing);
        let Some(referee) = referee else { return Ok(()) };
        let seat = referee.heat().seat_of(member);
        let is_honest = seat.is_some_and(|seat| referee.submit(self.now, seat, at, act));
        is_honest.then_some(()).ok_or(Dismissal::BadMessage)
    }

    fn deal(&mut self) {
        let own = self.own_level.as_ref().filter(|_| self.choice.is_own);
        let level = own.cloned().unwrap_or_else(|| self.choice.race.level());
        let proving = Proving::new(&level, self.random.next_u64());
        self.dealing = Some(Dealing { level, proving, work_left: DEALING_LIMIT });
    }

    fn begin(&mut self, level: &Level, deal: Option<Board>) {
        self.has_changed = true;
        let heat = deal.map(|board| self.heat_on(&level.fixed(&Deal { board, solution: None })));
        if let Some(referee) = heat.and_then(|heat| Referee::new(heat, self.now)) {
            self.tell_all(referee.snapshot(self.now));
            (self.referee, self.is_racing) = (Some(referee), true);
        } else {
            self.tell_all(Notice::Problem(Problem::Unproven));
        }
    }

    fn heat_on(&mut self, dealt: &Level) -> Heat {
        let mut starters = self.lobby().starters();
        let computers = starters.iter_mut().filter(|starter| starter.member.is_none());
        computers.zip(self.rival_wins).for_each(|(computer, wins)| computer.wins = wins);
        let level = serde_json::to_string(dealt).expect("a level serialises");
        let (id, seed) = (self.random.next_u32(), self.random.next_u64());
        Heat { id, level, seed, items: self.choice.race.items, starters, deeds: Vec::new() }
    }

    fn run_race(&mut self) {
        let Some(mut referee) = self.referee.take_if(|_| self.is_racing) else { return };
        for seat in referee.advance(self.now) {
            let cheat = self.members.find(|it| Some(it.id) == referee.heat().starters[seat].member);
            if let Some(line) = cheat.and_then(|person| person.line()) {
                self.dismiss(line, Dismissal::BadMessage);
            }
        }
        while let Some(deed) = referee.next_untold() {
            self.tell_all(Notice::Deed(deed));
        }
        if referee.race().is_over() {
            (self.is_racing, self.has_changed) = (false, true);
            if let Some(seat) = referee.race().winner() {
                self.count_win(referee.heat(), seat);
            }
        }
        self.referee = Some(referee);
    }

    fn count_win(&mut self, heat: &Heat, seat: usize) {
        let people = heat.starters.iter().filter(|starter| starter.member.is_some()).count();
        if let Some(computer) = seat.checked_sub(people) {
            self.rival_wins[computer] += 1;
        } else if let Some(person) =
            self.members.find(|it| Some(it.id) == heat.starters[seat].member)
        {
            person.wins += 1;
        }
    }
}
