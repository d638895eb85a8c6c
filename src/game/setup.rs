//! A game before it is dealt, in each of the modes.

use super::campaign::Stage;
use super::classic::Classic;
use super::daily::{self, Day};
use super::limits::Limits;
use super::marathon::Marathon;
use super::mode::Mode;
use super::quick::Quick;
use crate::level::Level;

/// What to play, and on which deal.
#[derive(Clone, Debug, PartialEq)]
pub struct Setup {
    /// What the round is part of.
    pub mode: Mode,
    /// The level as written.
    pub level: Level,
    /// What it is dealt from.
    pub seed: u64,
}

impl Setup {
    /// `level`, dealt from its own seed if it has one and else from `random`.
    pub fn new(mode: Mode, level: Level, random: u64) -> Self {
        Self { mode, seed: level.seed.unwrap_or(random), level }
    }

    /// A campaign level.
    pub fn campaign(stage: &Stage, random: u64) -> Self {
        Self::new(Mode::Campaign(stage.id.to_owned()), stage.level.clone(), random)
    }

    /// Quick play.
    pub fn quick(quick: Quick, random: u64) -> Self {
        Self::new(Mode::Quick(quick), quick.level(), random)
    }

    /// Classic.
    pub fn classic(size: Classic, random: u64) -> Self {
        Self::new(Mode::Classic(size), size.level(), random)
    }

    /// The puzzle of `day`, the same for everyone.
    pub fn daily(day: Day) -> Self {
        Self::new(Mode::Daily(day), daily::level(day), day as u64)
    }

    /// The stage that `run` has come to, with a full clock.
    pub fn marathon(run: Marathon) -> Self {
        Self::new(Mode::Marathon(run), run.level(), run.seed.wrapping_add(run.stage as u64))
    }

    /// The level's own limits, less the clock if `relaxed`. Classic, and quick play with no clock,
    /// have none.
    pub(super) fn limits(&self, relaxed: bool) -> Limits {
        let Level { time_limit, time_bonus, hints, shuffles, .. } = self.level;
        let time_limit = time_limit.filter(|_| !relaxed);
        let limits_help =
            time_limit.is_some() || !matches!(self.mode, Mode::Quick(_) | Mode::Classic(_));
        Limits {
            time_limit,
            time_bonus,
            no_combo: matches!(self.mode, Mode::Classic(_)),
            hints: limits_help.then_some(hints),
            shuffles: limits_help.then_some(shuffles),
        }
    }
}
