//! Passing actions to the rules, and turning their events into motion, sound and words.

use lianliankan::internal::game::{Action, Event, Hint, Outlook, Status};
use lianliankan::internal::text::Message;
use lianliankan::{Move, Pos, Refusal};

use super::Play;
use crate::app::context::Context;
use crate::app::sound::Sound;
use crate::app::x_ray::XRay;

/// How long a hint waits for a proof before it settles for a guess.
const HINT_PATIENCE: f64 = 1.5;

impl Play {
    pub(super) fn pick(&mut self, pos: Pos, cx: &mut Context) {
        if self.is_paused || self.trace().is_some() {
            return;
        }
        let game = &self.session.game;
        let is_partner =
            |from: &Pos| *from != pos && game.board().kind_at(*from) == game.board().kind_at(pos);
        if let Some(from) = game.selected().filter(is_partner) {
            let pair = Move::new(from, pos);
            self.last_try = Some((pair, game.board().clone()));
            if let Some(lens) = &mut self.lens {
                lens.trace = Some((XRay::new(game.board(), pair), game.board().clone()));
            }
        }
        self.apply(Action::Pick(pos), cx);
    }

    pub(super) fn apply(&mut self, action: Action, cx: &mut Context) {
        self.effects.clear_refusal();
        cx.clear_notice();
        let Some(event) = self.session.game.apply(action) else { return };
        match event {
            Event::Selected => {
                cx.sound(Sound::Select);
                let tile = self.describe(self.cursor, cx);
                cx.announce(&cx.say(&Message::new("play.selected").with("tile", tile)));
            }
            Event::Linked { pair, kind, link, slides, points } => {
                let game = &self.session.game;
                cx.sound(Sound::Link(game.combo()));
                let news = Message::new("play.linked").with("points", points);
                cx.announce(&cx.say(&news.with("left", game.board().tile_count())));
                self.effects.link(pair, kind, &link.path, &slides, Some(points), cx);
                self.last_link = Some(link.path);
                self.board_changed(cx);
            }
            Event::Refused { pair, why } => self.refuse(pair, why, cx),
            Event::Hinted(hint) => self.show_hint(hint, cx),
            Event::Shuffled => {
                cx.sound(Sound::Shuffle);
                cx.inform(Message::new("play.shuffled"));
                self.effects.deal(cx);
                self.knows_lost = false;
                self.board_changed(cx);
            }
            Event::Travelled => {
                cx.sound(Sound::Select);
                cx.announce(cx.text(if action == Action::Redo {
                    "play.redone"
                } else {
                    "play.undone"
                }));
                self.effects.stop();
                self.knows_lost = false;
                self.board_changed(cx);
            }
            Event::NoShufflesLeft => cx.inform(Message::new("play.no-shuffles")),
            Event::ShuffleCannotHelp => {
                self.shuffle_failed = true;
                if self.session.game.status() != Status::Stuck {
                    cx.inform(Message::new("play.shuffle-cannot-help"));
                }
                cx.announce(cx.text("play.shuffle-cannot-help"));
            }
        }
    }

    fn refuse(&mut self, pair: Move, why: Refusal, cx: &mut Context) {
        cx.sound(Sound::Refusal);
        let (message, path) = match why {
            Refusal::TooManyTurns(link) => {
                (Message::new("play.needs-turns").with("turns", link.turns), Some(link.path))
            }
            _ => (Message::new("play.no-path"), None),
        };
        self.effects.refuse(pair, path, cx);
        if self.trace().is_none() {
            cx.inform(message);
        }
    }

    fn board_changed(&mut self, cx: &mut Context) {
        (self.hint_asked_at, self.shuffle_failed, self.is_wanted) = (None, false, true);
        if self.session.game.is_over() {
            return self.finish(cx);
        }
        self.save(cx);
        // Undoing into a dead end is deliberate, and a shuffle would erase the moves to redo.
        if !self.session.game.can_redo() {
            self.react_to_stuck(cx);
        }
    }

    pub(super) fn react_to_stuck(&mut self, cx: &mut Context) {
        let game = &self.session.game;
        if game.status() == Status::Stuck {
            cx.announce(cx.text("play.stuck"));
            if cx.settings().auto_shuffle && game.shuffles_left() != Some(0) {
                self.apply(Action::Shuffle(cx.platform.random()), cx);
            }
        }
    }

    pub(super) fn ask_for_hint(&mut self, cx: &mut Context) {
        self.hint_asked_at.get_or_insert(cx.now);
        cx.work(|| {
            self.session.game.think(lianliankan::internal::solve::SLICE).or(self.settled_outlook())
        });
        self.follow_solver(cx);
    }

    fn settled_outlook(&self) -> Option<Outlook> {
        Some(self.session.game.outlook()).filter(|outlook| *outlook != Outlook::Thinking)
    }

    /// Gives the hint or the warning that was waiting for the solver.
    pub(super) fn follow_solver(&mut self, cx: &mut Context) {
        let outlook = self.settled_outlook();
        if self
            .hint_asked_at
            .take_if(|asked| outlook.is_some() || cx.now - *asked > HINT_PATIENCE)
            .is_some()
        {
            self.apply(Action::Hint, cx);
        }
        let is_news = outlook == Some(Outlook::Lost) && !self.knows_lost && self.is_clock_running();
        if is_news && cx.settings().warn_when_lost {
            self.show_hint(Hint::Lost, cx);
        }
    }

    fn show_hint(&mut self, hint: Hint, cx: &mut Context) {
        match hint {
            Hint::Winning(pair) | Hint::Guess(pair) => {
                if matches!(hint, Hint::Guess(_)) {
                    cx.inform(Message::new("play.hint-guess"));
                }
                let tiles = [pair.from, pair.to].map(|pos| self.describe(pos, cx));
                cx.announce(&cx.say(
                    &Message::new("play.hinted").with("first", &tiles[0]).with("second", &tiles[1]),
                ));
                self.camera = self.geometry(cx).revealing(&[pair.from, pair.to]);
                self.effects.hint(cx);
                self.is_wanted = true;
                self.save(cx);
            }
            Hint::Lost => {
                self.knows_lost = true;
                cx.sound(Sound::Refusal);
                cx.announce(cx.text("play.position-lost"));
            }
            Hint::NoneLeft => cx.inform(Message::new("play.no-hints")),
        }
    }
}
