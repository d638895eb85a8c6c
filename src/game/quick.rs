//! Quick play: a full rectangle of the player's choosing.

use serde::{Deserialize, Serialize};

use crate::board::{Shape, Shift};
use crate::level::Level;
use crate::solve::{Difficulty, Size, kinds_for};

const SECONDS_PER_PAIR: f64 = 4.0;
const SECONDS_TO_LOOK: f64 = 30.0;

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
    /// These choices as they are played, with the Relaxed setting on or off.
    pub fn as_played(self, relaxed: bool) -> Self {
        Self { timed: self.timed && !relaxed, ..self }
    }

    pub(super) fn level(self) -> Level {
        let (rows, cols) = (self.size.rows(), self.size.cols());
        let mut level =
            Level::new(&format!("{cols}×{rows}"), Shape::rectangle(rows, cols, self.shift));
        level.kinds = Some(kinds_for(self.size, self.shift, self.difficulty));
        let seconds = (rows * cols / 2) as f64 * SECONDS_PER_PAIR + SECONDS_TO_LOOK;
        level.time_limit = self.timed.then_some(seconds);
        level
    }

    pub(super) fn record_key(self) -> String {
        let difficulty = ["easy", "normal", "hard"][self.difficulty as usize];
        let clock = if self.timed { "timed" } else { "untimed" };
        let (cols, rows, shift) = (self.size.cols(), self.size.rows(), self.shift.name());
        format!("quick/{cols}x{rows}/{shift}/{difficulty}/{clock}")
    }
}
