//! What a player chooses for a race on their own device.

use serde::{Deserialize, Serialize};

use super::entrant::Strength;
use crate::board::Shift;
use crate::game::quick::Quick;
use crate::level::Level;
use crate::solve::{Difficulty, Size};

/// The choices of the race menu.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RaceChoices {
    /// How many computers.
    pub rivals: usize,
    /// How well they play.
    pub strength: Strength,
    /// The board's size.
    pub size: Size,
    /// How tiles slide.
    pub shift: Shift,
    /// Whether combos earn items.
    pub items: bool,
}

impl Default for RaceChoices {
    fn default() -> Self {
        let (strength, size) = (Strength::Easy, Size::Medium);
        Self { rivals: 3, strength, size, shift: Shift::None, items: true }
    }
}

impl RaceChoices {
    /// The level to race on. It is one that seldom sticks, so that speed decides.
    pub fn level(self) -> Level {
        let Self { size, shift, .. } = self;
        Quick { size, shift, difficulty: Difficulty::Easy, timed: false }.level()
    }
}
