//! What a planner comes up with.

use crate::lab::grid::Spot;

/// One walker standing still for another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Wait {
    /// Who waits.
    pub walker: usize,
    /// For whom.
    pub for_walker: usize,
}

/// Where every walker is at every step.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Plan {
    /// Each path ends with its walker's last move.
    pub(super) paths: Vec<Vec<Spot>>,
    pub(super) waits: Vec<Vec<Wait>>,
}

impl Plan {
    /// Each walker's positions, from its start to its last move. It stays there from then on.
    pub fn paths(&self) -> &[Vec<Spot>] {
        &self.paths
    }

    /// Where `walker` is after `step` steps.
    pub fn position(&self, walker: usize, step: usize) -> Spot {
        position(&self.paths[walker], step)
    }

    /// The steps until the last walker stops.
    pub fn steps(&self) -> usize {
        self.paths.iter().map(|path| path.len() - 1).max().unwrap_or(0)
    }

    /// The sum of the times at which the walkers arrive for good.
    pub fn sum_of_costs(&self) -> usize {
        self.paths.iter().map(|path| path.len() - 1).sum()
    }

    /// Who waits for whom between `step` and the next. Only the priority planner says.
    pub fn waits(&self, step: usize) -> &[Wait] {
        self.waits.get(step).map_or(&[], Vec::as_slice)
    }

    /// Notes that `walker` is on `spot` after `step` steps. Steps are noted in order.
    pub(super) fn record(&mut self, walker: usize, step: usize, spot: Spot) {
        if step == 0 {
            self.paths.push(vec![spot]);
        }
        let path = &mut self.paths[walker];
        let last = position(path, step);
        if spot != last {
            path.resize(step, last);
            path.push(spot);
        }
    }
}

pub(super) fn position(path: &[Spot], step: usize) -> Spot {
    path[step.min(path.len() - 1)]
}
