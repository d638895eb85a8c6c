//! What the page around a frame is told of how a round ended.

use super::level_files::{Remarks, read_set};
use crate::game::{Game, Outcome, Status, score};
use crate::level::{Level, LevelSet};
use crate::platform::{Input, RoundResult};

/// The levels that a frame's address names. The page around it wrote that address, so it may hear of
/// these, and of nothing else that the player opens.
#[derive(Default)]
pub struct NamedLevels(Vec<Level>);

impl NamedLevels {
    /// Notes the levels in `input`, if the address delivered it. A page pastes any other link as text.
    pub fn note(&mut self, input: &Input) {
        let set = match input {
            Input::Link(text) => LevelSet::decode(text).ok().map(|(set, _)| set),
            Input::File(file) if file.is_from_address => {
                read_set(file, &mut Remarks::default()).map(|(set, _)| set)
            }
            _ => None,
        };
        self.0.extend(set.into_iter().flat_map(|set| set.levels));
    }

    /// Nothing, unless the round is won or lost and its level is one of these.
    pub fn result_of(&self, game: &Game) -> Option<RoundResult> {
        let (level, Outcome { score, seconds, help }) = (game.level(), game.outcome());
        let (event, stars) = match game.round().status() {
            Status::Won => ("won", score::stars(help)),
            Status::TimeUp | Status::Exploded => ("lost", 0),
            Status::Playing | Status::Stuck => return None,
        };
        let is_named = |named: &Level| named.name == level.name && named.shape == level.shape;
        self.0.iter().any(is_named).then_some(RoundResult { event, score, stars, seconds })
    }
}
