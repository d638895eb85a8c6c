//! The messages between a room and its clients. Each is one JSON text on a WebSocket.

use serde::{Deserialize, Serialize};

use super::lobby::{Lobby, LobbyChange, MAX_RACERS, MemberId, Options, Participant};
use super::pack::{MAX_BOARD_CELLS, MAX_PACK_BYTES, MAX_PACK_CELLS, Part};
use super::results::ClassResults;
use crate::board::Board;
use crate::game::Millis;
use crate::game::race::{
    Act, LoggedAct, Race, RaceChoices, SMALL_RACE_SEATS, Standing, Terms, WrittenBoard,
};
use crate::text::Message;

/// Both ends replay the same acts, so this changes with the race's rules as well as the messages.
/// A greeting and [`CloseReason::Version`] must keep their form.
pub const VERSION: u32 = 2;
/// The longest message that a client may send.
pub const MAX_REQUEST_BYTES: usize = 32 << 10;
/// The most acts that a client may have sent and not yet had back.
pub const MAX_UNANSWERED_ACTS: usize = 256;

/// What a client says.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Request {
    /// The first message of a connection.
    Hello {
        /// The client's [`VERSION`].
        version: u32,
        /// The player's name, or nothing.
        name: String,
        /// The secret that this browser has chosen for this room. Its seat is kept under it.
        token: Option<String>,
        /// What to do if there is no such room.
        #[serde(default)]
        intent: Intent,
    },
    /// Takes another name.
    Rename(String),
    /// Watches the next races, or takes part in them.
    Watch(bool),
    /// Asks for the part of the pack with this id that starts at this byte.
    Fetch(u32, usize),
    /// Takes a seat in the race under way.
    StartLate,
    /// Acts in the race with this id, each with its time on the player's clock.
    Acts(u32, Vec<(Millis, Act)>),
    /// The results with this seed have arrived.
    HasResults(u64),
    /// Leaves the room.
    Leave,
    /// The host sets up the next race.
    Choose(Options),
    /// The host sends a level or a pack for it.
    Offer(Part),
    /// The host begins it.
    Start,
    /// The host ends the race with this id.
    End(u32),
    /// The host puts someone out of the room for good.
    Remove(MemberId),
    /// The host locks or unlocks the room.
    Lock(bool),
}

/// Why a client has come.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Intent {
    /// It has a link, and makes the room if there is none.
    #[default]
    Open,
    /// It has a typed code, which may be mistyped, so the room must be there.
    Join,
    /// It has been in. A room that a restart has lost is made again, and gets its maker back.
    Return {
        /// Whether it made the room.
        is_maker: bool,
    },
}

/// What a room says.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Notice {
    /// Answers a greeting.
    Welcome {
        /// Tells the room from an earlier one with the same code.
        room: u32,
        /// Who the client is.
        member: MemberId,
        /// Whether it made the room.
        is_maker: bool,
        /// The room as it is.
        lobby: Box<Lobby>,
    },
    /// The room has changed.
    Lobby(Box<LobbyChange>),
    /// Answers [`Request::Fetch`].
    Part(u32, Part),
    /// A race, as far as it has come.
    Race(Box<Snapshot>),
    /// Someone has taken the race's next seat.
    LateStart(Participant),
    /// The next act that this client is to see.
    Act(LoggedAct),
    /// The time since the race's countdown began, and how it stands.
    Standings(Millis, Standings),
    /// The results of a class's race. Only its host is told.
    Results(Box<ClassResults>),
    /// What the host asked for cannot be done.
    Problem(Problem),
    /// The connection is about to be closed.
    #[serde(rename = "dismissed")]
    Closing(CloseReason),
}

impl Request {
    /// As it is sent.
    pub fn encode(&self) -> String {
        serde_json::to_string(self).expect("a request serialises")
    }

    /// Reads one, from anybody.
    pub fn decode(text: &str) -> Result<Self, CloseReason> {
        serde_json::from_str(text).or(Err(CloseReason::BadMessage))
    }
}

impl Notice {
    /// As it is sent.
    pub fn encode(&self) -> String {
        serde_json::to_string(self).expect("a notice serialises")
    }

    /// Reads one.
    pub fn decode(text: &str) -> Option<Self> {
        serde_json::from_str(text).ok()
    }
}

/// All that it takes to set up one race in a room.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct DealtRace {
    /// Tells it from the other races.
    pub id: u32,
    /// The levels that were dealt, for their faces and worlds.
    pub source: Source,
    /// A board for each.
    pub deals: Vec<WrittenBoard>,
    /// For the shuffles and the items.
    pub seed: u64,
    /// Its rules.
    pub terms: Terms,
    /// Whether a client is told its rivals' standings, and not their acts.
    pub is_class: bool,
    /// By seat.
    pub participants: Vec<Participant>,
}

/// What a race is on.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Source {
    /// A full board.
    FullBoard(RaceChoices),
    /// The pack with this id.
    Pack(u32),
}

impl DealtRace {
    /// The race before its first act, unless a server has sent nonsense.
    pub fn set_up(&self) -> Option<Race> {
        let read = |deal: &WrittenBoard| deal.read().ok().filter(|board| board.tile_count() > 0);
        let deals: Vec<Board> = self.deals.iter().map(read).collect::<Option<_>>()?;
        let is_sound = !deals.is_empty() && (1..=MAX_RACERS).contains(&self.participants.len());
        let entrants = self.participants.iter().map(|it| it.entrant.clone()).collect();
        is_sound.then(|| Race::new(deals, self.seed, self.terms, entrants))
    }

    /// Where `member` sits, unless they only watch.
    pub fn seat_of(&self, member: MemberId) -> Option<usize> {
        self.participants.iter().position(|participant| participant.member == Some(member))
    }

    /// Whether a latecomer would find a seat.
    pub fn has_free_seat(&self) -> bool {
        self.participants.len() < if self.is_class { MAX_RACERS } else { SMALL_RACE_SEATS }
    }
}

/// A race so far, as one client may see it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Snapshot {
    /// How it was set up.
    pub race: DealtRace,
    /// The time since its countdown began.
    pub clock: Millis,
    /// In order.
    pub acts: Vec<LoggedAct>,
    /// Of every seat.
    pub standings: Standings,
}

/// News of some of a race's seats.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Standings {
    /// Seats whose standing is not what this client was last told.
    pub changed: Vec<(usize, Standing)>,
    /// In a class, the client's own seat and those ranked nearest to it, each with its rank.
    pub nearest: Vec<(usize, usize)>,
}

/// Why the host cannot have what they asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Problem {
    /// A race takes two.
    Alone,
    /// The pack is past a limit.
    PackTooLarge,
    /// The server holds as many packs as it will.
    NoSpace,
    /// No deal of a level was proven winnable within the limit on work.
    Unproven,
}

impl Problem {
    /// For the host.
    pub fn message(self) -> Message {
        match self {
            Self::Alone => Message::new("room.alone"),
            Self::PackTooLarge => Message::new("room.level-too-large")
                .with("cells", MAX_BOARD_CELLS)
                .with("total", MAX_PACK_CELLS)
                .with("size", MAX_PACK_BYTES >> 20),
            Self::NoSpace => CloseReason::ServerFull.message(),
            Self::Unproven => Message::new("room.unproven"),
        }
    }
}

/// Why a connection is closed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum CloseReason {
    /// The two ends are of different releases.
    Version,
    /// A message made no sense, or broke the rules.
    BadMessage,
    /// Too many messages came.
    TooFast,
    /// No room has the code that was typed.
    NoSuchRoom,
    /// The room takes no more people.
    RoomFull,
    /// The host has locked the room.
    Locked,
    /// The host has put this person out.
    Removed,
    /// The server takes no more rooms or connections, in all or from this address.
    ServerFull,
    /// Another connection has come with this seat's token.
    Replaced,
    /// Nobody in the room has done anything for a long time.
    Idle,
    /// The server is stopping.
    Stopping,
}

impl CloseReason {
    /// For the player.
    pub fn message(self) -> Message {
        Message::new(match self {
            Self::Version => "room.other-version",
            Self::BadMessage | Self::TooFast => "room.misunderstood",
            Self::NoSuchRoom => "room.no-such-room",
            Self::RoomFull => "room.full",
            Self::Locked => "room.is-locked",
            Self::Removed => "room.removed",
            Self::ServerFull => "room.server-full",
            Self::Replaced => "room.replaced",
            Self::Idle => "room.idle",
            Self::Stopping => "room.stopping",
        })
    }
}
