//! What the people in a room ask for.

use super::{Room, RunningRace};
use crate::game::Millis;
use crate::game::race::{Act, SMALL_RACE_SEATS};
use crate::room::lobby::{MemberId, Options};
use crate::room::pack::{MAX_PACK_BYTES, Part};
use crate::room::server::members::Presence;
use crate::room::server::outbox::ConnectionId;
use crate::room::wire::{CloseReason, Notice, Problem, Request};

/// Small enough to reach a slow phone well before it takes the silence for a lost connection.
const FETCHED_PART_BYTES: usize = 48 << 10;

impl Room {
    pub(super) fn answer(
        &mut self,
        member: MemberId,
        connection: ConnectionId,
        request: Request,
    ) -> Result<(), CloseReason> {
        match request {
            Request::Hello { .. } => return Err(CloseReason::BadMessage),
            Request::Acts(race, acts) => return self.submit(member, race, acts),
            Request::Fetch(pack, offset) => self.send_part(connection, pack, offset),
            Request::HasResults(seed) => self.results.remove(member, seed),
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
                race.into_iter().for_each(|race| race.referee.end(self.now));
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

    pub(super) fn tell_host(&mut self, problem: Problem) {
        let host = self.members.host().and_then(|host| self.members.connection_of(host));
        self.outbox.send(host, Notice::Problem(problem));
    }
}
