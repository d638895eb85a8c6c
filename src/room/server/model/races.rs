//! When a room's race starts, and when it ends.

use rand::Rng;

use super::{Room, RunningRace};
use crate::board::Board;
use crate::game::Millis;
use crate::game::race::WrittenBoard;
use crate::room::lobby::{Lobby, MemberId, Phase};
use crate::room::results::ClassResults;
use crate::room::server::audience::Audience;
use crate::room::server::dealing::{Dealing, Levels};
use crate::room::server::members::Presence;
use crate::room::server::outbox::ConnectionId;
use crate::room::server::referee::Referee;
use crate::room::wire::{CloseReason, DealtRace, Problem};

/// A race waits this long for a racer whose connection has gone, so that a reload does not end it.
const RELOAD_GRACE: Millis = 5000;
/// It waits this long if none of its racers is present, as when a whole class's network drops.
const OUTAGE_GRACE: Millis = 60_000;

impl Room {
    pub(super) fn deal(&mut self, starter: MemberId) {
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

    pub(super) fn begin(&mut self, levels: Levels, boards: &[Board], starter: MemberId) {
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

    pub(super) fn start_late(&mut self, member: MemberId, connection: ConnectionId) {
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
    pub(super) fn abandoned_at(&self) -> Option<Millis> {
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

    pub(super) fn run_race(&mut self) {
        let Some(race) = &mut self.race else { return };
        for cheat in race.referee.advance(self.now) {
            if let Some(connection) = self.members.connection_of(cheat) {
                self.close_connection(connection, CloseReason::BadMessage);
            }
        }
        let is_abandoned = self.abandoned_at().is_some_and(|time| time <= self.now);
        let Some(RunningRace { referee, audience, levels, has_counted_win }) = &mut self.race
        else {
            return;
        };
        if is_abandoned {
            referee.end(self.now);
        }
        let (race, dealt) = (referee.race(), referee.dealt());
        if audience.update(referee, self.now, &mut self.outbox) && race.is_over() && dealt.is_class
        {
            let results = ClassResults::new(race, &dealt.participants, dealt.seed, levels.pack());
            audience.hosts.iter().for_each(|host| self.results.add(*host, results.clone()));
        }
        if let Some(seat) = referee.race().winner().filter(|_| !*has_counted_win) {
            (*has_counted_win, self.has_changed) = (true, true);
            let (before, winner) = referee.dealt().participants.split_at(seat);
            if let Some(id) = winner[0].member {
                self.members.get_mut(id).into_iter().for_each(|it| it.wins += 1);
            } else {
                let computers_before = before.iter().filter(|it| it.member.is_none()).count();
                self.computer_wins[computers_before] += 1;
            }
        }
    }
}

/// A race takes two, and one of them a person.
fn can_race(lobby: &Lobby) -> bool {
    lobby.participants().len() >= 2 && lobby.racers().next().is_some()
}
