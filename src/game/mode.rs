//! The ways to play, and the level each one sets.

use serde::{Deserialize, Serialize};

use crate::board::{Shape, Shift};
use crate::level::{Level, fingerprint};
use crate::solve::{Difficulty, Size, kinds_for};

/// A date, as days since 1 January 1970.
pub type Day = i32;

/// A marathon has a stage per shift.
pub const MARATHON_STAGES: usize = Shift::VERSION_1.len();

const SECONDS_PER_PAIR: f64 = 4.0;

/// What a round is part of. Its serialised form is a stored format.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[allow(missing_docs, reason = "the fields are plain from their variants")]
pub enum Mode {
    /// The campaign stage with this id.
    Campaign(String),
    /// A rectangle of the player's choosing.
    Quick(Quick),
    /// The puzzle of that day.
    Daily(Day),
    /// A stage of a marathon.
    Marathon(Marathon),
    /// One of the `count` levels of the set with this id, perhaps with a friend's score.
    Set { id: String, index: usize, count: usize, to_beat: Option<u32> },
    /// A level being tried from the editor.
    Trial,
}

/// The choices for quick play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Quick {
    /// The board's size.
    pub size: Size,
    /// How tiles slide.
    pub shift: Shift,
    /// How often random play wins.
    pub difficulty: Difficulty,
    /// Whether there is a clock, and with it a limit on help.
    pub timed: bool,
}

impl Quick {
    pub(super) fn level(self) -> Level {
        let (rows, cols) = (self.size.rows(), self.size.cols());
        let mut level =
            Level::new(&format!("{cols}×{rows}"), Shape::rectangle(rows, cols, self.shift));
        level.kinds = Some(kinds_for(self.size, self.shift, self.difficulty));
        level.time_limit = self.timed.then_some((rows * cols / 2) as f64 * SECONDS_PER_PAIR + 30.0);
        level
    }

    fn medium(shift: usize, difficulty: Difficulty) -> Self {
        Self { size: Size::Medium, shift: Shift::VERSION_1[shift], difficulty, timed: true }
    }
}

/// The level of the puzzle of `day`. Its kinds are its own rather than quick play's, which may be
/// tuned, so that every release deals the same puzzle.
pub(super) fn daily_level(day: Day) -> Level {
    const KINDS_BY_SHIFT: [usize; 9] = [28, 22, 22, 14, 14, 28, 16, 30, 23];
    let shift = day.rem_euclid(Shift::VERSION_1.len() as i32) as usize;
    let mut level = Quick::medium(shift, Difficulty::Normal).level();
    level.kinds = Some(KINDS_BY_SHIFT[shift]);
    level
}

/// How far a marathon has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Marathon {
    /// The seed of the first stage; later ones count up from it.
    pub seed: u64,
    /// The stage in play, from 0.
    pub stage: usize,
    /// The points from earlier stages.
    pub points: u32,
    /// The help had in earlier stages.
    pub help: u32,
    /// Whole seconds played in earlier stages.
    pub seconds: u32,
}

impl Marathon {
    /// The start of a marathon.
    pub fn new(seed: u64) -> Self {
        Self { seed, stage: 0, points: 0, help: 0, seconds: 0 }
    }

    /// Whether another stage follows this one.
    pub fn goes_on(self) -> bool {
        self.stage < MARATHON_STAGES - 1
    }

    pub(super) fn level(self) -> Level {
        let mut level = Quick::medium(self.stage, Difficulty::Easy).level();
        (level.time_limit, level.time_bonus) = (Some(120.0), 3.0);
        level
    }
}

impl Mode {
    /// The name that best results in this mode are stored under. Sets use [`level_key`].
    pub fn record_key(&self) -> Option<String> {
        match self {
            Self::Campaign(id) => Some(format!("campaign/{id}")),
            Self::Quick(Quick { size, shift, difficulty, timed }) => {
                let difficulty = ["easy", "normal", "hard"][*difficulty as usize];
                let clock = if *timed { "timed" } else { "untimed" };
                let (cols, rows, shift) = (size.cols(), size.rows(), shift.name());
                Some(format!("quick/{cols}x{rows}/{shift}/{difficulty}/{clock}"))
            }
            Self::Daily(day) => Some(format!("daily/{day}")),
            Self::Marathon(_) => Some("marathon".to_owned()),
            Self::Set { .. } | Self::Trial => None,
        }
    }
}

/// The key of a level outside the campaign.
pub fn level_key(level: &Level) -> String {
    format!("level/{:016x}", fingerprint(level))
}
