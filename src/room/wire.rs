//! The messages between a room and its clients. Each is one JSON text on a WebSocket.

use serde::{Deserialize, Serialize};

use super::choice::{Choice, MAX_CELLS, OwnLevel};
use crate::game::Millis;
use crate::game::race::{Act, Deed, Entrant, MAX_SEATS, Race, Terms};
use crate::level::Level;
use crate::text::Message;

/// Both ends replay the same deeds, so this changes with the race's rules as well as the messages.
/// A greeting and [`Dismissal::Version`] must keep their form.
pub const VERSION: u32 = 1;
/// The longest message that a client may send.
pub const MAX_REQUEST_BYTES: usize = 32 << 10;

/// Who someone is, for as long as they stay in a room.
pub type MemberId = u32;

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
        /// The secret of the seat to return to.
        token: Option<String>,
    },
    /// Takes another name.
    Rename(String),
    /// The host sets up the next race.
    Choose(Choice),
    /// The host sets a level of their own for it.
    Offer(Box<Level>),
    /// The host begins it.
    Start,
    /// A move or an item, with the heat's id and the time on the player's clock.
    Act(u32, Millis, Act),
    /// Gives up the seat.
    Leave,
}

/// What a room says.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Notice {
    /// Answers a greeting: who the client is, and the secret to return by.
    Welcome(MemberId, String),
    /// The room has changed.
    Lobby(Lobby),
    /// A race, as far as it has come, and the time since its countdown began.
    Race(Box<Heat>, Millis),
    /// The race's next deed.
    Deed(Deed),
    /// What the host asked for cannot be done.
    Problem(Problem),
    /// The connection is about to be closed.
    Dismissed(Dismissal),
}

impl Request {
    /// As it is sent.
    pub fn encode(&self) -> String {
        serde_json::to_string(self).expect("a request serialises")
    }

    /// Reads one, from anybody.
    pub fn decode(text: &str) -> Result<Self, Dismissal> {
        serde_json::from_str(text).or(Err(Dismissal::BadMessage))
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

/// Who is in a room, and what comes next.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Lobby {
    /// In the order they came. The first six race, and the rest watch.
    pub members: Vec<Member>,
    /// The next race.
    pub choice: Choice,
    /// The level that the host last offered.
    pub own_level: Option<OwnLevel>,
    /// What the room is doing.
    pub phase: Phase,
}

impl Lobby {
    /// The earliest to come of those who are connected.
    pub fn host(&self) -> Option<MemberId> {
        self.members.iter().find(|member| !member.is_away).map(|member| member.id)
    }

    /// Who would sit in each seat if the race began now. Computers have no wins here.
    pub fn starters(&self) -> Vec<Starter> {
        let person = |member: &Member| Starter {
            entrant: Entrant::person(&member.name),
            member: Some(member.id),
            wins: member.wins,
        };
        let computer = Starter {
            entrant: Entrant::computer(self.choice.race.strength),
            member: None,
            wins: 0,
        };
        let computers = std::iter::repeat_n(computer, self.choice.race.rivals);
        self.members.iter().map(person).chain(computers).take(MAX_SEATS).collect()
    }

    /// How many tiles the next race has.
    pub fn tiles(&self) -> usize {
        let size = self.choice.race.size;
        self.chosen_level().map_or(size.rows() * size.cols(), |level| level.tiles)
    }

    /// The host's level, if the next race is on it.
    pub fn chosen_level(&self) -> Option<&OwnLevel> {
        self.own_level.as_ref().filter(|_| self.choice.is_own)
    }
}

/// Someone in a room.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Member {
    /// Who.
    pub id: MemberId,
    /// Their name, or nothing.
    pub name: String,
    /// The races that they have won here.
    pub wins: u32,
    /// Whether their seat is being kept for them.
    pub is_away: bool,
}

/// What a room is doing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Phase {
    /// Waiting for the host.
    #[default]
    Open,
    /// Dealing a board.
    Dealing,
    /// Running a race.
    Racing,
}

/// One race in a room: all that it takes to make it again.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Heat {
    /// Tells it from the other races.
    pub id: u32,
    /// A level file that holds the deal. It stays text, so that both ends number its kinds alike.
    pub level: String,
    /// For the shuffles and the items.
    pub seed: u64,
    /// Whether combos earn items.
    pub items: bool,
    /// By seat.
    pub starters: Vec<Starter>,
    /// What has been done, in order.
    pub deeds: Vec<Deed>,
}

impl Heat {
    /// The level, and the race before its first deed.
    pub fn set_up(&self) -> Option<(Level, Race)> {
        let level: Level = serde_json::from_str(&self.level).ok()?;
        let is_sound =
            level.shape.dealt_count() == 0 && (1..=MAX_SEATS).contains(&self.starters.len());
        let board = is_sound.then(|| level.deal(0))?.ok()?.board;
        let entrants = self.starters.iter().map(|starter| starter.entrant.clone()).collect();
        Some((level, Race::new(&board, self.seed, Terms::online(self.items), entrants)))
    }

    /// Where `member` sits, unless they only watch.
    pub fn seat_of(&self, member: MemberId) -> Option<usize> {
        self.starters.iter().position(|starter| starter.member == Some(member))
    }
}

/// Who sits in a seat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Starter {
    /// As the race knows them.
    pub entrant: Entrant,
    /// As the room knows them, unless it is a computer.
    pub member: Option<MemberId>,
    /// Their wins before this race.
    pub wins: u32,
}

/// Why the host cannot have what they asked for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Problem {
    /// A race takes two.
    Alone,
    /// The level has more than [`MAX_CELLS`] cells, or does not fit in a message.
    LevelTooLarge,
    /// The level is taken without its pictures, since some are photos.
    NoPhotos,
    /// No deal of the level was proven winnable within the limit on work.
    Unproven,
}

impl Problem {
    /// For the host.
    pub fn message(self) -> Message {
        match self {
            Self::Alone => Message::new("room.alone"),
            Self::LevelTooLarge => Message::new("room.level-too-large")
                .with("cells", MAX_CELLS)
                .with("size", MAX_REQUEST_BYTES >> 10),
            Self::NoPhotos => Message::new("room.no-photos"),
            Self::Unproven => Message::new("room.unproven"),
        }
    }
}

/// Why a connection is closed. A client does not come back by itself.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Dismissal {
    /// The two ends are of different releases.
    Version,
    /// A message made no sense, or broke the rules.
    BadMessage,
    /// Too many messages came.
    TooFast,
    /// The room takes no more people.
    RoomFull,
    /// The server takes no more rooms.
    ServerFull,
    /// Another connection has come with this seat's token.
    Replaced,
    /// Nobody in the room has done anything for a long time.
    Idle,
    /// The server is stopping.
    Stopping,
}

impl Dismissal {
    /// For the player.
    pub fn message(self) -> Message {
        Message::new(match self {
            Self::Version => "room.other-version",
            Self::BadMessage | Self::TooFast => "room.misunderstood",
            Self::RoomFull => "room.full",
            Self::ServerFull => "room.server-full",
            Self::Replaced => "room.replaced",
            Self::Idle => "room.idle",
            Self::Stopping => "room.stopping",
        })
    }
}
