//! An appraisal of each level of a draft.

use super::appraisal::{Appraisal, Finding};
use super::contents::Contents;

/// The appraisals, in the order of the levels.
pub struct Survey(Vec<Appraisal>);

impl Survey {
    /// `seed` deals the levels that have no seed of their own.
    pub fn new(contents: &Contents, seed: u64) -> Self {
        Self(contents.levels().iter().map(|level| Appraisal::new(level, seed)).collect())
    }

    /// Catches up with a change. What is known of a level goes with it wherever it has moved.
    pub fn follow(&mut self, contents: &Contents, seed: u64) {
        let mut known = std::mem::take(&mut self.0);
        for level in contents.levels() {
            self.0.push(match known.iter().position(|old| old.is_about(level, seed)) {
                Some(place) => known.remove(place),
                None => Appraisal::new(level, seed),
            });
        }
    }

    /// Each level's appraisal.
    pub fn all(&self) -> &[Appraisal] {
        &self.0
    }

    /// Whether there is nothing left to find out.
    pub fn is_done(&self) -> bool {
        self.0.iter().all(Appraisal::is_done)
    }

    /// Does about `work` more on the level at `index`.
    pub fn step_level(&mut self, index: usize, work: u64) {
        self.0[index].step(work);
    }

    /// Does about `work` more. Every level gets its verdict before any gets its rating.
    pub fn step(&mut self, work: u64) {
        let pending = self.0.iter().position(|level| level.finding == Finding::Pending);
        if let Some(index) = pending.or_else(|| self.0.iter().position(|level| !level.is_done())) {
            self.step_level(index, work);
        }
    }
}
