//! A client of one room. It comes back by itself when its connection is lost.

use std::collections::VecDeque;
use std::rc::Rc;

use super::packs::Packs;
use super::race_log::RaceLog;
use crate::game::Millis;
use crate::game::race::Act;
use crate::level::{Level, LevelSet};
use crate::room::invitation::Invitation;
use crate::room::lobby::{Lobby, Member, MemberId, Options, Phase, SEAT_KEPT};
use crate::room::pack::{Part, fits};
use crate::room::results::ClassResults;
use crate::room::wire::{
    CloseReason, Intent, MAX_REQUEST_BYTES, Notice, Problem, Request, Snapshot, Source, VERSION,
};
use crate::text::Message;

/// The seconds for which a first join is tried. macOS refuses the local network until its user answers.
const JOINING_SECONDS: f64 = 4.0;
/// The seconds between two tries: in the first minute, and after it.
const RETRY_SECONDS: [f64; 2] = [1.0, 3.0];
/// JSON can double a text, and a message has a little more in it.
const OFFERED_PART_BYTES: usize = MAX_REQUEST_BYTES / 2 - 100;

/// What a client asks of its socket.
#[derive(Debug, PartialEq, Eq)]
pub enum SocketCommand {
    /// Connects to this address.
    Open(String),
    /// Sends this.
    Send(String),
    /// Closes it.
    Close,
}

/// Whether a client is in its room.
#[derive(Clone, Debug, PartialEq)]
pub enum Status {
    /// It is on its way in.
    Joining,
    /// It is in.
    Present,
    /// It has been in, and is trying to come back.
    Reconnecting,
    /// It has stopped trying, for this reason.
    Closed(Message),
}

/// Times are seconds on any clock.
#[derive(Debug)]
pub struct Client {
    invitation: Invitation,
    name: String,
    token: String,
    intent: Intent,
    /// The room's id, and the player's in it.
    ids: Option<(u32, MemberId)>,
    status: Status,
    /// When its tries began to fail.
    failing_since: Option<f64>,
    retry_at: Option<f64>,
    lobby: Lobby,
    /// The host's latest options. They show at once, and until the room has them too.
    unconfirmed_options: Option<Options>,
    packs: Packs,
    race: Option<RaceLog>,
    results: VecDeque<ClassResults>,
    problem: Option<Problem>,
    commands: VecDeque<SocketCommand>,
}

/// What its socket and its clock tell it.
impl Client {
    /// Starts to join. Whoever comes with the same `token` has the same seat.
    pub fn new(invitation: Invitation, name: &str, token: String, intent: Intent) -> Self {
        Self {
            commands: [SocketCommand::Open(invitation.socket_url())].into(),
            invitation,
            name: name.to_owned(),
            token,
            intent,
            ids: None,
            status: Status::Joining,
            failing_since: None,
            retry_at: None,
            lobby: Lobby::default(),
            unconfirmed_options: None,
            packs: Packs::default(),
            race: None,
            results: VecDeque::new(),
            problem: None,
        }
    }

    /// The socket has opened.
    pub fn opened(&mut self) {
        let (name, token) = (self.name.clone(), Some(self.token.clone()));
        let hello = Request::Hello { version: VERSION, name, token, intent: self.intent };
        self.commands.push_back(SocketCommand::Send(hello.encode()));
    }

    /// The socket has closed, or failed to open.
    pub fn closed(&mut self, now: f64) {
        let seconds = now - *self.failing_since.get_or_insert(now);
        let has_been_in = matches!(self.intent, Intent::Return { .. });
        let pause = RETRY_SECONDS[usize::from(seconds > 60.0)];
        match self.status {
            Status::Closed(_) => {}
            Status::Present => (self.status, self.retry_at) = (Status::Reconnecting, Some(now)),
            _ if has_been_in && seconds * 1000.0 < SEAT_KEPT as f64 => {
                (self.status, self.retry_at) = (Status::Reconnecting, Some(now + pause));
            }
            _ if has_been_in => self.give_up(Message::new("room.server-gone")),
            _ if seconds < JOINING_SECONDS => self.retry_at = Some(now + pause),
            _ => self.give_up(Message::new("room.no-server").with("site", self.invitation.host())),
        }
    }

    /// The network is back, or the page is in sight again, so a try that is waiting is made now.
    pub fn hurry(&mut self, now: f64) {
        self.retry_at = self.retry_at.map(|_| now);
    }

    /// Stops trying.
    pub fn give_up(&mut self, why: Message) {
        (self.status, self.retry_at) = (Status::Closed(why), None);
        self.commands.push_back(SocketCommand::Close);
    }

    /// A message has come.
    pub fn receive(&mut self, text: &str, now: f64) {
        if Notice::decode(text).and_then(|notice| self.take_notice(notice, now)).is_none() {
            self.give_up(CloseReason::Version.message());
        }
    }

    /// Returns `None` if it makes no sense to this release.
    fn take_notice(&mut self, notice: Notice, now: f64) -> Option<()> {
        let (member, race) = (self.member(), self.race.as_mut().filter(|race| !race.is_lost));
        match (notice, race) {
            (Notice::Welcome { room, member, is_maker, lobby }, _) => {
                self.take_seat((room, member), is_maker, *lobby);
            }
            (Notice::Lobby(change), _) => {
                self.lobby.apply(*change);
                self.follow_lobby();
            }
            (Notice::Part(id, part), _) => self.packs.receive(id, &part)?,
            (Notice::Race(snapshot), _) => self.take_race(*snapshot, now)?,
            (Notice::LateStart(participant), Some(race)) => {
                race.add_participant(participant, member?);
            }
            (Notice::Act(act), Some(race)) => race.add_act(act, now),
            (Notice::Standings(clock, standings), Some(race)) => {
                race.set_clock(clock, now);
                race.add_standings(standings);
            }
            (Notice::Results(results), _) => {
                self.send(&Request::HasResults(results.seed));
                self.results.push_back(*results);
            }
            (Notice::Problem(problem), _) => self.problem = Some(problem),
            // A busy server may have space at the next try.
            (Notice::Closing(CloseReason::ServerFull), _)
                if self.status == Status::Reconnecting => {}
            (Notice::Closing(why), _) => {
                // The seat is no longer this client's to play, even alone.
                self.race.take_if(|_| matches!(why, CloseReason::Replaced | CloseReason::Removed));
                self.give_up(why.message());
            }
            (_, None) => {}
        }
        Some(())
    }

    fn take_seat(&mut self, ids: (u32, MemberId), is_maker: bool, lobby: Lobby) {
        let (own, earlier) = (self.own_member().cloned(), self.ids.replace(ids));
        if let Some(race) = &mut self.race {
            race.is_lost |= earlier != Some(ids);
            race.await_snapshot();
        }
        self.packs.ask_again();
        (self.status, self.intent) = (Status::Present, Intent::Return { is_maker });
        (self.failing_since, self.unconfirmed_options) = (None, None);
        let before = std::mem::replace(&mut self.lobby, lobby).state;
        // The server was restarted, and has made the room afresh.
        if is_maker && earlier.is_some_and(|(room, _)| room != ids.0) {
            if let Some(text) =
                before.pack.and_then(|pack| self.packs.text(pack.id).map(str::to_owned))
            {
                self.send_offer(&text);
            }
            self.send(&Request::Choose(before.options));
            self.send(&Request::Watch(own.is_some_and(|own| own.watches)));
        }
    }

    fn follow_lobby(&mut self) {
        let (is_host, options) = (self.is_host(), &mut self.lobby.state.options);
        self.unconfirmed_options.take_if(|own| own == options || !is_host);
        *options = self.unconfirmed_options.unwrap_or(*options);
        let race = self.race.as_mut().filter(|race| !race.is_lost);
        for participant in race.into_iter().flat_map(|race| &mut race.dealt.participants) {
            if let Some(member) = participant.member.and_then(|id| self.lobby.member(id)) {
                participant.entrant.name.clone_from(&member.name);
            }
        }
    }

    fn take_race(&mut self, snapshot: Snapshot, now: f64) -> Option<()> {
        let member = self.member()?;
        match self.race.as_mut().filter(|race| race.dealt.id == snapshot.race.id) {
            Some(race) if race.is_lost => {}
            Some(race) => race.catch_up(snapshot, member, now),
            None => {
                snapshot.race.set_up()?;
                self.race = Some(RaceLog::new(snapshot, member, now));
            }
        }
        Some(())
    }

    /// When [`Client::next_command`] will have one, if nothing comes first.
    pub fn due(&self) -> Option<f64> {
        self.retry_at
    }

    /// The next thing for its socket to do.
    pub fn next_command(&mut self, now: f64) -> Option<SocketCommand> {
        if let Some(command) = self.commands.pop_front() {
            return Some(command);
        }
        if self.status != Status::Present {
            self.retry_at.take_if(|due| *due <= now)?;
            return Some(SocketCommand::Open(self.invitation.socket_url()));
        }
        let raced = self.race.as_ref().and_then(|race| match race.dealt.source {
            Source::Pack(id) if !race.is_lost => Some(id),
            _ => None,
        });
        let wanted = [raced, self.lobby.chosen_pack().map(|pack| pack.id)];
        let request = self.race.as_mut().and_then(RaceLog::next_request);
        Some(SocketCommand::Send(request.or_else(|| self.packs.next_request(wanted))?.encode()))
    }
}

/// What its player does.
impl Client {
    /// Sends a request that needs nothing else done. While the client is not in, it is dropped.
    pub fn send(&mut self, request: &Request) {
        if self.status == Status::Present {
            // It must not overtake an act, such as giving up before leaving.
            let acts = std::iter::from_fn(|| self.race.as_mut()?.next_request());
            let texts = acts.map(|acts| acts.encode()).chain([request.encode()]);
            self.commands.extend(texts.map(SocketCommand::Send));
        }
    }

    /// Tries again after it has given up.
    pub fn retry(&mut self) {
        (self.status, self.failing_since) = (Status::Joining, None);
        self.commands.push_back(SocketCommand::Open(self.invitation.socket_url()));
    }

    /// Takes another name, unless it has asked for this one.
    pub fn rename(&mut self, name: &str) {
        if self.name != name && self.status == Status::Present {
            name.clone_into(&mut self.name);
            self.send(&Request::Rename(name.to_owned()));
        }
    }

    /// Sets up the next race.
    pub fn choose(&mut self, options: Options) {
        (self.lobby.state.options, self.unconfirmed_options) = (options, Some(options));
        self.send(&Request::Choose(options));
    }

    /// Sets a level, a pack or a word list for the next race.
    pub fn offer(&mut self, set: &LevelSet) {
        let text = set.to_json();
        if fits(&set.levels, &text) {
            self.unconfirmed_options = None;
            self.send_offer(&text);
        } else {
            self.problem = Some(Problem::PackTooLarge);
        }
    }

    fn send_offer(&mut self, text: &str) {
        let part_at = |offset| Part::of(text, offset, OFFERED_PART_BYTES);
        for part in std::iter::successors(part_at(0), |last| part_at(last.end())) {
            self.send(&Request::Offer(part));
        }
    }

    /// Sends an act, now or on its return.
    pub(super) fn act(&mut self, at: Millis, act: Act) {
        if let Some(race) = &mut self.race {
            race.pending.push_back((at, act));
        }
    }

    /// Leaves the room.
    pub fn leave(&mut self) {
        self.send(&Request::Leave);
        self.give_up(Message::new("room.not-in"));
    }
}

/// What it knows.
impl Client {
    /// Its room.
    pub fn invitation(&self) -> &Invitation {
        &self.invitation
    }

    /// The secret that its seat is kept under.
    pub fn token(&self) -> &str {
        &self.token
    }

    /// What to come back with after a reload.
    pub fn intent(&self) -> Intent {
        self.intent
    }

    /// Who it is, once it has been in.
    pub fn member(&self) -> Option<MemberId> {
        self.ids.map(|(_, member)| member)
    }

    /// What the room says of its player.
    pub fn own_member(&self) -> Option<&Member> {
        self.lobby.member(self.member()?)
    }

    /// Whether it is in.
    pub fn status(&self) -> &Status {
        &self.status
    }

    /// The room, as it was last told.
    pub fn lobby(&self) -> &Lobby {
        &self.lobby
    }

    /// Whether its choices count.
    pub fn is_host(&self) -> bool {
        self.status == Status::Present && self.lobby.state.host == self.member()
    }

    /// The race under way, or the last one.
    pub fn race(&self) -> Option<&RaceLog> {
        self.race.as_ref()
    }

    /// The race under way, while the client is in its room.
    pub fn live_race(&self) -> Option<&RaceLog> {
        let is_live = self.status == Status::Present && self.lobby.state.phase == Phase::Racing;
        self.race().filter(|race| is_live && !race.is_lost)
    }

    /// Whether [`Request::StartLate`] would find its player a seat.
    pub fn can_start_late(&self) -> bool {
        self.live_race().is_some_and(|race| race.seat.is_none() && race.dealt.has_free_seat())
            && self.own_member().is_some_and(|own| !own.watches)
    }

    /// The levels of that race, once they have been fetched.
    pub fn race_levels(&self) -> Option<Rc<[Level]>> {
        let dealt = &self.race()?.dealt;
        let levels: Rc<[Level]> = match dealt.source {
            Source::FullBoard(choices) => [choices.level()].into(),
            Source::Pack(id) => self.packs.get(id)?,
        };
        (levels.len() == dealt.deals.len()).then_some(levels)
    }

    /// The results of a race that it hosted, each time that the server has sent them.
    pub fn take_results(&mut self) -> Option<ClassResults> {
        self.results.pop_front()
    }

    /// What went wrong since the last call.
    pub fn take_problem(&mut self) -> Option<Problem> {
        self.problem.take()
    }
}
