//! What combos earn.

use serde::{Deserialize, Serialize};

use crate::game::log::Millis;
use crate::solve::{Purpose, StableRng};

/// Every this many pairs in one combo earn an item.
pub const COMBO_PER_ITEM: u32 = 5;
/// A seat that holds this many earns no more.
pub const MAX_ITEMS: usize = 3;
/// How long after an attack ends no other attack takes hold.
pub const IMMUNITY: Millis = 6000;

/// Something to spend.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Item {
    /// Shows a winning move.
    Hint,
    /// Deals the tiles again, winnably and at no cost.
    Shuffle,
    /// Plays a winning move.
    FreePair,
    /// Hinders a rival.
    Attack(Attack),
}

impl Item {
    /// Every item.
    pub const ALL: [Self; 6] = [
        Self::Hint,
        Self::Shuffle,
        Self::FreePair,
        Self::Attack(Attack::Freeze),
        Self::Attack(Attack::Mirror),
        Self::Attack(Attack::Fog),
    ];

    /// The item that any seat gets after `earned` others. Each six are one of each.
    pub(super) fn earned_after(earned: usize, seed: u64) -> Self {
        let mut bag = Self::ALL;
        StableRng::for_part(seed, Purpose::Items, (earned / bag.len()) as u32).shuffle(&mut bag);
        bag[earned % bag.len()]
    }
}

/// A hindrance. It changes what its victim is shown, never the board or what is legal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Attack {
    /// No tile can be picked.
    Freeze,
    /// Left and right change places.
    Mirror,
    /// Faces are hard to see.
    Fog,
}

impl Attack {
    /// How long it lasts.
    pub fn duration(self) -> Millis {
        match self {
            Self::Freeze => 2000,
            Self::Mirror | Self::Fog => 5000,
        }
    }
}

/// An attack that took hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ActiveAttack {
    /// Which.
    pub attack: Attack,
    /// When it began.
    pub from: Millis,
}

impl ActiveAttack {
    /// When it ends.
    pub fn until(self) -> Millis {
        self.from.saturating_add(self.attack.duration())
    }

    /// How far `now` is from the nearer of its ends, for fading it in and out.
    pub fn depth(self, now: Millis) -> Millis {
        now.saturating_sub(self.from).min(self.until().saturating_sub(now))
    }

    /// When another can take hold.
    pub fn immune_until(self) -> Millis {
        self.until().saturating_add(IMMUNITY)
    }
}
