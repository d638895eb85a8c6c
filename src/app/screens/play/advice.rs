//! Hints, and what else the player is told about the present position.

use crate::app::context::Context;
use crate::app::sound::Sound;
use crate::board::Move;
use crate::game::{Game, Hint, Outlook, Status};
use crate::solve::SLICE;
use crate::text::Message;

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
    /// Gives the solver its share of a frame. Returns the hint that was asked for, once it is due.
    pub fn think(&mut self, game: &mut Game, cx: &mut Context) -> Option<Move> {
        let (outlook, now) = (cx.work(|| game.think(SLICE)), cx.shell.now);
        let is_due = |asked: &mut f64| outlook.is_some() || now - *asked > HINT_PATIENCE;
        let hint = self.hint_asked_at.take_if(is_due).and_then(|_| self.hint(game, cx));
        let is_news = outlook == Some(Outlook::Lost) && !self.knows_lost;
        if is_news && cx.settings().warn_when_lost && game.round().status() == Status::Playing {
            self.report_loss(game, cx);
        }
        hint
    }

    /// The pair to show. If there is none, the player is told why.
    fn hint(&mut self, game: &mut Game, cx: &mut Context) -> Option<Move> {
        cx.shell.clear_notice();
        self.was_refused = false;
        match game.hint() {
            Hint::Winning(pair) => return Some(pair),
            Hint::Guess(pair) => {
                cx.inform(Message::new("play.hint-guess"));
                return Some(pair);
            }
            Hint::Lost => self.report_loss(game, cx),
            Hint::NoneLeft => cx.inform(Message::new("play.no-hints")),
        }
        None
    }

    fn report_loss(&mut self, game: &Game, cx: &mut Context) {
        self.knows_lost = true;
        cx.sound(Sound::Refusal);
        self.announce_trouble(game, cx);
    }

    pub fn announce_trouble(&self, game: &Game, cx: &Context) {
        if let Some(trouble) = self.trouble(game) {
            cx.announce(cx.text(trouble));
        }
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
