//! What a client knows of a race: the referee's deeds, its own acts on their way, and the clock.

use std::collections::VecDeque;

use super::wire::Heat;
use crate::game::Millis;
use crate::game::race::{Act, COUNTDOWN, Deed};

/// A race, as heard.
#[derive(Debug)]
pub struct Record {
    /// With every deed so far.
    pub heat: Heat,
    /// The player's, unless they watch.
    pub seat: Option<usize>,
    /// The player's acts that the referee has not yet echoed.
    pub pending: VecDeque<(Millis, Act)>,
    /// Whether the server no longer knows this race, or this player in it.
    pub is_orphaned: bool,
    /// Whether the client is back but has not heard which of its acts arrived.
    pub(super) is_behind: bool,
    /// When the countdown ends, on the client's clock.
    zero: f64,
}

impl Record {
    /// `clock` is the time since the countdown began.
    pub(super) fn new(heat: Heat, seat: Option<usize>, clock: Millis, now: f64) -> Self {
        let zero = zero_by(clock, now);
        Self { heat, seat, pending: VecDeque::new(), is_orphaned: false, is_behind: false, zero }
    }

    /// The seconds since the countdown ended.
    pub fn time(&self, now: f64) -> f64 {
        now - self.zero
    }

    /// Takes what was missed from a later copy of the heat.
    pub(super) fn catch_up(&mut self, later: &Heat, clock: Millis, now: f64) {
        later.deeds.iter().skip(self.heat.deeds.len()).for_each(|deed| self.hear(*deed, now));
        (self.zero, self.is_behind) = (self.zero.min(zero_by(clock, now)), false);
    }

    pub(super) fn hear(&mut self, deed: Deed, now: f64) {
        // The quickest message shows best what the referee's clock says.
        self.zero = self.zero.min(zero_by(deed.heard.saturating_add(COUNTDOWN), now));
        if Some(deed.seat) == self.seat && self.pending.pop_front() != Some((deed.at, deed.act)) {
            // The referee has retired the seat.
            self.pending.clear();
        }
        self.heat.deeds.push(deed);
    }
}

fn zero_by(clock: Millis, now: f64) -> f64 {
    now - (clock as f64 - COUNTDOWN as f64) / 1000.0
}
