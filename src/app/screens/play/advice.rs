//! What the player has asked and been told about the present position.

use crate::game::{Game, Outlook, Status};

/// How long a hint waits for a proof before it settles for a guess.
const HINT_PATIENCE: f64 = 1.5;

#[derive(Default)]
pub struct Advice {
    /// When a hint was asked for that the solver is still working on.
    pub hint_asked_at: Option<f64>,
    /// Whether the player has been told that the position is lost.
    pub knows_lost: bool,
    /// Whether a shuffle of the position has been tried in vain.
    pub shuffle_failed: bool,
    /// Whether the latest pick was of a pair that no link joins.
    pub was_refused: bool,
}

impl Advice {
    /// Whether the hint that was asked for is to be given now.
    pub fn take_due_hint(&mut self, game: &Game, now: f64) -> bool {
        let is_settled = game.outlook() != Outlook::Thinking;
        self.hint_asked_at.take_if(|asked| is_settled || now - *asked > HINT_PATIENCE).is_some()
    }

    pub fn can_shuffle(&self, game: &Game) -> bool {
        !self.shuffle_failed && game.round().shuffles_left() != Some(0)
    }

    /// The key of the text that says what is wrong with the position, if the player knows.
    pub fn trouble(&self, game: &Game) -> Option<&'static str> {
        Some(match game.round().status() {
            Status::Exploded => "play.exploded",
            Status::Stuck if self.shuffle_failed => "play.shuffle-cannot-help",
            Status::Stuck if self.can_shuffle(game) => "play.stuck",
            Status::Stuck => "play.stuck-no-shuffles",
            Status::Playing if self.knows_lost && self.can_shuffle(game) => "play.lost-or-shuffle",
            Status::Playing if self.knows_lost => "play.position-lost",
            Status::Playing | Status::Won | Status::TimeUp => return None,
        })
    }
}
