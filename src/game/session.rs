//! A round together with the level and mode it belongs to: what "Continue" brings back.

use serde::{Deserialize, Serialize};

use super::campaign::Stage;
use super::mode::{Day, Marathon, Mode, Quick, daily_level, level_key};
use super::round::{Game, Rules, Status};
use super::score::{self, Outcome};
use crate::level::{Deal, Level, LevelError};
use crate::solve::seed_for;

/// A round in its setting. Its serialised form is a stored format.
#[derive(Serialize, Deserialize)]
pub struct Session {
    /// What the round is part of.
    pub mode: Mode,
    /// The level as written, before dealing.
    pub level: Level,
    /// The round.
    pub game: Game,
}

impl Session {
    /// Deals `level` from `seed`, and plays it on the level's own terms, less the clock if
    /// `relaxed`.
    pub fn new(mode: Mode, level: Level, seed: u64, relaxed: bool) -> Result<Self, LevelError> {
        let is_unlimited = matches!(mode, Mode::Quick(Quick { timed: false, .. }));
        let rules = Rules {
            time_limit: level.time_limit.filter(|_| !relaxed),
            time_bonus: level.time_bonus,
            hints: (!is_unlimited).then_some(level.hints),
            shuffles: (!is_unlimited).then_some(level.shuffles),
            relaxed: relaxed && level.time_limit.is_some(),
        };
        let deal = level.deal(seed)?;
        Ok(Self { mode, level, game: Game::new(deal.board, deal.solution, rules) })
    }

    fn built_in(mode: Mode, level: Level, seed: u64, relaxed: bool) -> Self {
        let seed = level.seed.unwrap_or(seed);
        Self::new(mode, level, seed, relaxed).expect("built-in levels always deal")
    }

    /// A campaign level.
    pub fn campaign(stage: &Stage, seed: u64, relaxed: bool) -> Self {
        Self::built_in(Mode::Campaign(stage.id.to_owned()), stage.level.clone(), seed, relaxed)
    }

    /// Quick play.
    pub fn quick(quick: Quick, seed: u64) -> Self {
        let seed = seed_for(quick.size, quick.shift, quick.difficulty, seed);
        Self::built_in(Mode::Quick(quick), quick.level(), seed, false)
    }

    /// The puzzle of `day`, the same for everyone.
    pub fn daily(day: Day, relaxed: bool) -> Self {
        Self::built_in(Mode::Daily(day), daily_level(day), day as u64, relaxed)
    }

    /// The first stage of a marathon.
    pub fn marathon(seed: u64) -> Self {
        let run = Marathon::new(seed);
        Self::built_in(Mode::Marathon(run), run.level(), seed, false)
    }

    /// After a marathon stage is won, the next: time and help carry over, with one more shuffle.
    pub fn next_stage(&self) -> Option<Self> {
        let Mode::Marathon(run) = self.mode else { return None };
        if !run.goes_on() || self.game.status() != Status::Won {
            return None;
        }
        let Outcome { score, seconds, help } = self.outcome();
        let run = Marathon { stage: run.stage + 1, points: score, help, seconds, ..run };
        let mut level = run.level();
        level.time_limit = self.game.time_left();
        level.hints = self.game.hints_left()?;
        level.shuffles = self.game.shuffles_left()?.saturating_add(1);
        let seed = run.seed.wrapping_add(run.stage as u64);
        Some(Self::built_in(Mode::Marathon(run), level, seed, false))
    }

    /// A fresh attempt at the same deal. A marathon starts again from its first stage.
    pub fn restarted(&self) -> Self {
        if let Mode::Marathon(run) = self.mode {
            return Self::marathon(run.seed);
        }
        let (board, solution) = self.game.deal();
        let game = Game::new(board, solution, self.game.rules());
        Self { mode: self.mode.clone(), level: self.level.clone(), game }
    }

    /// The level with this very deal fixed in it, for a friend to play.
    pub fn dealt_level(&self) -> Level {
        let (board, solution) = self.game.deal();
        self.level.fixed(&Deal { board, solution })
    }

    /// Whether there is nothing more to play: a won marathon stage still has the next to come.
    pub fn is_finished(&self) -> bool {
        let goes_on = matches!(self.mode, Mode::Marathon(run) if run.goes_on());
        self.game.is_over() && !(goes_on && self.game.status() == Status::Won)
    }

    /// The points for the time left, once everything is won.
    pub fn time_points(&self) -> u32 {
        let is_earned = self.game.status() == Status::Won && self.is_finished();
        let seconds = self.game.time_left().filter(|_| is_earned).unwrap_or(0.0);
        (seconds as u32).saturating_mul(score::SECOND_POINTS)
    }

    /// The score, time and help so far, over all stages.
    pub fn outcome(&self) -> Outcome {
        let earlier = if let Mode::Marathon(run) = self.mode { run } else { Marathon::new(0) };
        Outcome {
            score: earlier
                .points
                .saturating_add(self.game.points())
                .saturating_add(self.time_points()),
            seconds: earlier.seconds.saturating_add(self.game.elapsed().ceil() as u32),
            help: earlier.help.saturating_add(self.game.help_count()),
        }
    }

    /// The score of the friend who shared this deal.
    pub fn score_to_beat(&self) -> Option<u32> {
        if let Mode::Set { to_beat, .. } = self.mode { to_beat } else { None }
    }

    /// The name this session's best results are stored under.
    pub fn record_key(&self) -> String {
        self.mode.record_key().unwrap_or_else(|| level_key(&self.level))
    }
}
