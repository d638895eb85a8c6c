//! A head start for one of two players on one screen.

use serde::{Deserialize, Serialize};

use crate::game::log::Millis;

/// The lengths to choose from, in seconds.
const LENGTHS: [i16; 8] = [0, 10, 20, 30, 45, 60, 90, 120];

/// The seconds by which the second player starts before the first. It is a stored format.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct HeadStart(i16);

impl HeadStart {
    /// The seat that has it, if either does.
    pub fn leader(self) -> Option<usize> {
        (self.0 != 0).then_some(usize::from(self.0 > 0))
    }

    /// How long it is.
    pub fn seconds(self) -> u32 {
        self.0.unsigned_abs().into()
    }

    /// The next choice in the first player's favour, and the next in the second's.
    pub fn neighbours(self) -> [Option<Self>; 2] {
        let all = || LENGTHS.into_iter().flat_map(|length| [-length, length]);
        let before = all().filter(|other| *other < self.0).max();
        [before, all().filter(|other| *other > self.0).min()].map(|next| next.map(Self))
    }

    /// When `seat` starts.
    pub(super) fn start_of(self, seat: usize) -> Millis {
        if self.leader() == Some(seat) { 0 } else { Millis::from(self.seconds()) * 1000 }
    }
}
