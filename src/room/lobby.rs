//! What everyone in a room knows of it: who is there, and what the next race will be.

use serde::{Deserialize, Serialize};

use super::pack::PackInfo;
use crate::game::Millis;
use crate::game::race::{Entrant, RaceChoices, SMALL_RACE_SEATS, Terms};

/// The most people in a race.
pub const MAX_RACERS: usize = 60;
/// No more are let in while this many are present.
pub const MAX_PRESENT: usize = MAX_RACERS + 20;
/// How long a seat is kept for someone who is away, and so a room whose people all are.
pub const SEAT_KEPT: Millis = 30 * 60_000;

/// Who someone is, for as long as their seat is kept. Later arrivals have higher ones.
pub type MemberId = u32;

/// Who is in a room, and what comes next.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Lobby {
    /// In the order they first came.
    pub members: Vec<Member>,
    /// All the rest.
    pub state: RoomState,
}

/// The part of a [`Lobby`] that does not grow with its people.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct RoomState {
    /// The room's maker, or while they are away the earliest to come of those who are present.
    pub host: Option<MemberId>,
    /// The next race.
    pub options: Options,
    /// What the host last offered.
    pub pack: Option<PackInfo>,
    /// What the room is doing.
    pub phase: Phase,
    /// Whether only those who have been in may come in.
    pub is_locked: bool,
}

/// How one lobby differs from the last.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct LobbyChange {
    members: Vec<Member>,
    gone: Vec<MemberId>,
    state: Option<RoomState>,
}

/// Someone in a room.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Member {
    /// Who.
    pub id: MemberId,
    /// Their name, which nobody else here has, or nothing.
    pub name: String,
    /// It gives them their animal, and a name if they have none. It never changes.
    pub number: usize,
    /// The races that they have won here.
    pub wins: u32,
    /// Whether their seat is being kept for them.
    pub is_away: bool,
    /// Whether they have chosen to watch.
    pub watches: bool,
}

/// Who sits in a seat of a race.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Participant {
    /// As the race knows them.
    pub entrant: Entrant,
    /// As the room knows them, unless it is a computer.
    pub member: Option<MemberId>,
    /// Their wins before this race.
    pub wins: u32,
}

/// What a room is doing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Phase {
    /// Waiting for the host.
    #[default]
    Open,
    /// Dealing the boards.
    Dealing,
    /// Running a race.
    Racing,
}

/// What the host has chosen for the next race.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Options {
    /// The full board, the computers, and with `has_set_items` the items.
    pub race: RaceChoices,
    /// Until the host has, items are on in a small race, unless it is on a word list.
    pub has_set_items: bool,
    /// Whether it is on what the host has offered, and not on a full board.
    pub uses_pack: bool,
    /// Until the host sets it, it is a minute, and for a word list there is none.
    pub time_after_first: Option<TimeLimit>,
}

impl Default for Options {
    fn default() -> Self {
        let race = RaceChoices { rivals: 0, ..RaceChoices::default() };
        Self { race, has_set_items: false, uses_pack: false, time_after_first: None }
    }
}

/// How long the others have after the first finish.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum TimeLimit {
    /// This long.
    Seconds(u16),
    /// As long as they like.
    Unlimited,
}

impl Member {
    /// As a race knows them.
    pub fn entrant(&self) -> Entrant {
        Entrant::person(&self.name, self.number)
    }

    pub(super) fn participant(&self) -> Participant {
        Participant { entrant: self.entrant(), member: Some(self.id), wins: self.wins }
    }
}

impl Lobby {
    /// The member with this id, unless they have left.
    pub fn member(&self, id: MemberId) -> Option<&Member> {
        self.members.iter().find(|member| member.id == id)
    }

    /// The people who would race if it began now.
    pub fn racers(&self) -> impl Iterator<Item = &Member> {
        self.members.iter().filter(|member| !member.is_away && !member.watches).take(MAX_RACERS)
    }

    /// Who would sit in each seat if the race began now. Computers have no wins here.
    pub fn participants(&self) -> Vec<Participant> {
        let RaceChoices { rivals, strength, .. } = self.state.options.race;
        let mut all: Vec<_> = self.racers().map(Member::participant).collect();
        let free = (0..).filter(|number| self.racers().all(|member| member.number != *number));
        let computers = free.take(rivals.min(SMALL_RACE_SEATS.saturating_sub(all.len())));
        all.extend(computers.map(|number| Participant {
            entrant: Entrant::computer(strength, number),
            member: None,
            wins: 0,
        }));
        all
    }

    /// The host's level or pack, if the next race is on it.
    pub fn chosen_pack(&self) -> Option<&PackInfo> {
        self.state.pack.as_ref().filter(|_| self.state.options.uses_pack)
    }

    fn is_word_list(&self) -> bool {
        self.chosen_pack().is_some_and(|pack| pack.is_word_list)
    }

    /// How many tiles the next race has.
    pub fn tiles(&self) -> usize {
        let size = self.state.options.race.size;
        self.chosen_pack().map_or(size.rows() * size.cols(), |pack| pack.tiles)
    }

    /// Whether the next race shows standings in place of the rivals' boards, and takes sixty.
    pub fn is_class(&self) -> bool {
        self.racers().count() > SMALL_RACE_SEATS
            || self.is_word_list()
            || self.chosen_pack().is_some_and(|pack| pack.boards > 1)
            || self.members.iter().any(|member| member.watches && !member.is_away)
    }

    /// The next race's limit.
    pub fn time_after_first(&self) -> TimeLimit {
        let usual = if self.is_word_list() { TimeLimit::Unlimited } else { TimeLimit::Seconds(60) };
        self.state.options.time_after_first.unwrap_or(usual)
    }

    /// The next race's rules.
    pub fn terms(&self) -> Terms {
        let Options { race, has_set_items, .. } = self.state.options;
        let is_small = self.racers().count() <= SMALL_RACE_SEATS;
        Terms {
            items: if has_set_items { race.items } else { is_small && !self.is_word_list() },
            time_after_first: match self.time_after_first() {
                TimeLimit::Seconds(seconds) => Some(Millis::from(seconds) * 1000),
                TimeLimit::Unlimited => None,
            },
        }
    }

    /// What makes this lobby `later`, if they differ.
    pub(super) fn change_to(&self, later: &Self) -> Option<LobbyChange> {
        let changed = later.members.iter().filter(|member| self.member(member.id) != Some(member));
        let gone = self.members.iter().filter(|member| later.member(member.id).is_none());
        (self != later).then(|| LobbyChange {
            members: changed.cloned().collect(),
            gone: gone.map(|member| member.id).collect(),
            state: (self.state != later.state).then(|| later.state.clone()),
        })
    }

    pub(super) fn apply(&mut self, LobbyChange { members, gone, state }: LobbyChange) {
        let is_changed = |id| gone.contains(&id) || members.iter().any(|member| member.id == id);
        self.members.retain(|member| !is_changed(member.id));
        self.members.extend(members);
        self.members.sort_by_key(|member| member.id);
        if let Some(state) = state {
            self.state = state;
        }
    }
}
