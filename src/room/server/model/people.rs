//! Who may come into a room, and their coming and going.

use rand::Rng;

use super::{Room, RunningRace};
use crate::room::lobby::{MAX_PRESENT, MemberId};
use crate::room::server::members::{Members, Presence};
use crate::room::server::outbox::ConnectionId;
use crate::room::server::unclaimed::UnclaimedResults;
use crate::room::wire::{CloseReason, Intent, Notice};

/// A shorter token could be guessed.
const TOKEN_BYTES: std::ops::RangeInclusive<usize> = 16..=64;

impl Room {
    pub(super) fn admit(
        &mut self,
        token: Option<String>,
        intent: Intent,
    ) -> Result<MemberId, CloseReason> {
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

    pub(super) fn seat(&mut self, member: MemberId, connection: ConnectionId, name: &str) {
        let earlier = self.members.connection_of(member);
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

    pub(super) fn rename(&mut self, member: MemberId, name: &str) {
        self.members.rename(member, name);
        if let Some((race, person)) = self.race.as_mut().zip(self.members.get(member)) {
            race.referee.rename(member, &person.name);
        }
    }

    pub(super) fn set_presence(&mut self, member: MemberId, presence: Presence) {
        let Some(person) = self.members.get_mut(member) else { return };
        if let Some(race) = &mut self.race {
            person.connection().into_iter().for_each(|connection| race.audience.remove(connection));
            if matches!(presence, Presence::Left(_) | Presence::Removed) {
                race.referee.withdraw(self.now, member);
            }
        }
        (person.presence, self.has_changed) = (presence, true);
    }

    pub(super) fn mark_away(&mut self, connection: ConnectionId) {
        if let Some(member) = self.members.on(connection) {
            self.last_active = self.now;
            self.set_presence(member, Presence::Away(self.now));
        }
    }

    pub(super) fn close_connection(&mut self, connection: ConnectionId, why: CloseReason) {
        self.outbox.send([connection], Notice::Closing(why));
        self.mark_away(connection);
    }

    /// A stand-in cannot put out the room's maker.
    pub(super) fn remove(&mut self, member: MemberId) {
        if self.members.maker().is_none_or(|maker| maker.id != member) {
            let connection = self.members.connection_of(member);
            self.outbox.send(connection, Notice::Closing(CloseReason::Removed));
            self.set_presence(member, Presence::Removed);
        }
    }

    pub(super) fn close(&mut self, why: CloseReason) {
        self.outbox.send(self.members.connections(), Notice::Closing(why));
        (self.members, self.dealing, self.race) = (Members::default(), None, None);
        self.results = UnclaimedResults::default();
    }
}
