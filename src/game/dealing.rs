//! Dealing a game, a slice at a time.

use super::marathon::Marathon;
use super::mode::Mode;
use super::model::Game;
use super::quick::Quick;
use super::round::Round;
use super::setup::Setup;
use crate::level::{self, Deal, LevelError};
use crate::solve::SeedSearch;

/// A game being dealt. Its clock has not started.
#[derive(Debug)]
pub struct Dealing {
    setup: Setup,
    relaxed: bool,
    progress: Progress,
}

#[derive(Debug)]
enum Progress {
    /// Quick play first looks for a deal of the chosen difficulty.
    ChoosingSeed(SeedSearch),
    Dealing(level::Dealing),
    Dealt(Deal),
}

impl Dealing {
    /// Gets ready to deal `setup`, to be played with no clock if `relaxed`.
    pub fn new(setup: Setup, relaxed: bool) -> Self {
        let progress = match setup.mode {
            Mode::Quick(Quick { size, shift, difficulty, .. }) => {
                Progress::ChoosingSeed(SeedSearch::new(size, shift, difficulty, setup.seed))
            }
            _ => Progress::Dealing(setup.level.start_deal(setup.seed)),
        };
        Self { setup, relaxed, progress }
    }

    /// A fresh attempt at the deal of `game`. A marathon starts a new run, from `random`.
    pub fn again(game: &Game, relaxed: bool, random: u64) -> Self {
        match game.setup().mode {
            Mode::Marathon(_) => Self::new(Setup::marathon(Marathon::new(random)), relaxed),
            _ => Self {
                setup: game.setup().clone(),
                relaxed,
                progress: Progress::Dealt(game.deal()),
            },
        }
    }

    /// What is being dealt.
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    /// Does about `work` more. The game does not depend on how the work is sliced.
    pub fn step(&mut self, work: u64) -> Option<Result<Game, LevelError>> {
        let deal = match &mut self.progress {
            Progress::ChoosingSeed(search) => {
                let seed = search.step(work)?;
                self.progress = Progress::Dealing(self.setup.level.start_deal(seed));
                return self.step(work);
            }
            Progress::Dealing(dealing) => dealing.step(work)?,
            Progress::Dealt(deal) => Ok(deal.clone()),
        };
        Some(deal.map(|Deal { board, solution }| {
            let round = Round::new(board, self.setup.limits(self.relaxed));
            Game::new(self.setup.clone(), round, solution)
        }))
    }

    /// Does all the work at once.
    #[cfg(test)]
    pub fn finish(mut self) -> Result<Game, LevelError> {
        self.step(u64::MAX).expect("the dealer has a limit")
    }
}
