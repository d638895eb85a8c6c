//! One entrant's part in a race.

use serde::{Deserialize, Serialize};

use super::act::StopReason;
use super::entrant::Entrant;
use super::items::{ActiveAttack, Attack};
use super::racer::Racer;
use crate::game::log::Millis;

/// How far a seat has come. It is all that a large room tells of a rival.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Standing {
    /// The tiles that it has still to clear.
    pub left: usize,
    /// When it cleared the last.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub finished_at: Option<Millis>,
    /// Why it stopped short.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub stopped: Option<StopReason>,
    /// From 1, once nothing can change it. Equals share one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub place: Option<usize>,
    /// The latest attack on it that took hold.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub last_attack: Option<ActiveAttack>,
}

/// An entrant, their board, and how their race stands.
#[derive(Debug)]
pub struct Seat {
    /// Who it is.
    pub entrant: Entrant,
    /// Their own board and items.
    pub racer: Racer,
    /// How far they have come.
    pub standing: Standing,
}

impl Seat {
    /// Whether it has tiles left, has not stopped, and the race has not ended.
    pub fn is_racing(&self) -> bool {
        let Standing { left, stopped, place, .. } = self.standing;
        left > 0 && stopped.is_none() && place.is_none()
    }

    /// The tiles that it has still to clear.
    pub fn left(&self) -> usize {
        self.standing.left
    }

    /// The attack that it is under at `now`.
    pub fn attack_at(&self, now: Millis) -> Option<ActiveAttack> {
        self.standing.last_attack.filter(|attack| now < attack.until() && self.is_racing())
    }

    /// Whether an attack at `now` would be wasted.
    pub fn is_immune(&self, now: Millis) -> bool {
        let is_shielded = self.standing.last_attack.is_some_and(|it| now < it.immune_until());
        !self.is_racing() || is_shielded || now < self.entrant.starts_at
    }

    /// When it has started, and any freeze and the cost of any shuffle are over.
    pub fn free_at(&self) -> Millis {
        let freeze = self.standing.last_attack.filter(|active| active.attack == Attack::Freeze);
        let thaws_at = freeze.map_or(0, ActiveAttack::until);
        thaws_at.max(self.racer.resumes_at()).max(self.entrant.starts_at)
    }
}
