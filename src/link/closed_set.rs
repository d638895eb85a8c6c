//! The closed set of A*, in four words of memory. A hash set of states would give the same answers.

use super::path::MAX_TURNS;
use super::state::Visit;

const _: () = assert!(MAX_TURNS == 2, "with more turns, other states can be reached twice");

/// The states already expanded.
///
/// Only one path leads to a state with fewer than two turns, so those never come up twice. The
/// rest head straight for the goal, so a heading and a distance tell them apart.
#[derive(Default)]
pub(super) struct ClosedSet {
    /// By heading, a bit for each distance.
    distances: [u64; 4],
}

impl ClosedSet {
    /// Adds `state`, and says whether it is new.
    pub fn insert(&mut self, state: Visit) -> bool {
        if state.c < MAX_TURNS {
            return true;
        }
        let distances = &mut self.distances[state.heading as usize];
        let is_new = *distances >> state.h & 1 == 0;
        *distances |= 1 << state.h;
        is_new
    }
}
