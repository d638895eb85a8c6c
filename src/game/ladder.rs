//! A ladder of ever harder races against the computer.

use super::race::Strength;

/// One race of the ladder.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rung {
    /// How many computers.
    pub rivals: usize,
    /// How well they play.
    pub strength: Strength,
}

const fn rung(rivals: usize, strength: Strength) -> Rung {
    Rung { rivals, strength }
}

/// From the bottom up.
pub const RUNGS: [Rung; 9] = [
    rung(1, Strength::Easy),
    rung(3, Strength::Easy),
    rung(5, Strength::Easy),
    rung(1, Strength::Normal),
    rung(3, Strength::Normal),
    rung(5, Strength::Normal),
    rung(1, Strength::Hard),
    rung(3, Strength::Hard),
    rung(5, Strength::Hard),
];

impl Rung {
    /// Whether winning this race shows that `other` can be won too.
    pub fn covers(self, other: Self) -> bool {
        self.rivals >= other.rivals && self.strength as usize >= other.strength as usize
    }

    /// The name that a win is stored under.
    pub fn record_key(self) -> String {
        format!("ladder/{}/{}", self.strength as usize, self.rivals)
    }
}
