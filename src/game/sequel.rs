//! What comes after a win.

use super::campaign;
use super::marathon::Marathon;
use super::mode::Mode;
use super::model::Game;
use super::round::Status;
use super::score::Outcome;
use super::setup::Setup;

/// What follows a game that is won.
#[derive(Clone, Debug, PartialEq)]
pub enum Sequel {
    /// The next level of the campaign or of the set.
    Level(Mode),
    /// The next stage of the marathon.
    Stage(Box<Setup>),
    /// Another deal of the same level.
    Deal,
}

impl Sequel {
    /// What follows `game`, if it is won and anything does.
    pub fn of(game: &Game) -> Option<Self> {
        let level = game.level();
        match game.mode().clone() {
            _ if game.round().status() != Status::Won => None,
            Mode::Campaign(id) => {
                let stage = campaign::stages().get(campaign::position(&id)? + 1)?;
                Some(Self::Level(Mode::Campaign(stage.id.to_owned())))
            }
            Mode::Set { id, index, count, .. } if count > 1 => {
                let index = index.checked_add(1).filter(|next| *next < count)?;
                Some(Self::Level(Mode::Set { id, index, count, to_beat: None }))
            }
            Mode::Set { .. } | Mode::Quick(_) | Mode::Classic(_) => {
                (level.seed.is_none() && level.dealt_kinds() > 0).then_some(Self::Deal)
            }
            Mode::Marathon(run) => Some(Self::Stage(Box::new(next_stage(game, run)))),
            Mode::Practice { next, .. } => next.map(|next| Self::Level(*next)),
            Mode::Daily(_) | Mode::Trial => None,
        }
    }
}

/// Time and help carry over, with one more shuffle.
fn next_stage(game: &Game, run: Marathon) -> Setup {
    let Outcome { score, seconds, help } = game.outcome();
    let stage = run.stage.saturating_add(1);
    let mut setup = Setup::marathon(Marathon { stage, points: score, help, seconds, ..run });
    let (round, level) = (game.round(), &mut setup.level);
    level.time_limit = round.time_left().or(level.time_limit);
    level.hints = round.hints_left().unwrap_or(level.hints);
    level.shuffles = round.shuffles_left().map_or(level.shuffles, |left| left.saturating_add(1));
    setup
}
