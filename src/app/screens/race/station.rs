//! One seat's board on screen: it turns that seat's news into motion and, if it is the player's,
//! into sound and words.

use super::items;
use crate::app::board::BoardView;
use crate::app::context::Context;
use crate::app::sound::Sound;
use crate::board::Pos;
use crate::game::race::{Attack, News, Seat};
use crate::game::{Event, Millis};
use crate::gui::Wake;
use crate::text::Message;

/// How long a miniature shows a link.
const FLASH_SECONDS: f64 = 0.4;
/// How long the board takes to turn over in a mirror.
const FLIP_MILLIS: f32 = 280.0;

/// How much of a seat this screen shows.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Showing {
    Own,
    Watched,
    Miniature,
}

pub struct Station {
    pub view: BoardView,
    /// The entries of the round's log that the view has followed.
    followed: usize,
    /// The latest link, and when it was made.
    flash: Option<(Vec<Pos>, f64)>,
    /// When its latest item came.
    pub earned_at: f64,
}

impl Station {
    pub fn new(view: BoardView) -> Self {
        Self { view, followed: 0, flash: None, earned_at: f64::MIN }
    }

    /// The link that its miniature is showing.
    pub fn flash(&self) -> Option<&[Pos]> {
        self.flash.as_ref().map(|(path, _)| &path[..])
    }

    pub fn show(&mut self, news: &News, seat: &Seat, showing: Showing, cx: &mut Context) {
        let (round, is_own) = (seat.racer.round(), showing == Showing::Own);
        self.followed += usize::from(matches!(news, News::Played(_)));
        match news {
            News::Played(Event::Linked { change, .. }) if showing == Showing::Miniature => {
                self.flash = Some((change.link.path.clone(), cx.shell.now));
            }
            _ if showing == Showing::Miniature => {}
            News::Played(event) if is_own => {
                self.view.show_own(event, round, cx);
                match event {
                    Event::Shuffled => cx.announce(cx.text("play.shuffled")),
                    Event::Undone | Event::Redone => cx.inform(Message::new("race.taken-back")),
                    Event::Linked { .. } | Event::Helped => {}
                }
            }
            News::Played(event) => self.view.show_event(event, round, cx),
            News::Stuck if is_own => cx.announce(cx.text("race.stuck")),
            News::Earned(item) if is_own => {
                self.earned_at = cx.shell.now;
                cx.sound(Sound::Star(1));
                cx.announce(
                    &cx.say(&Message::new("race.earned").with("item", items::name_of(*item, cx))),
                );
            }
            _ => {}
        }
    }

    /// Catches up with a board that changed with no news, as after a reload.
    pub fn catch_up(&mut self, seat: &Seat) {
        let round = seat.racer.round();
        if std::mem::replace(&mut self.followed, round.log().len()) != round.log().len() {
            self.view.show_jump(round.board());
        }
    }

    /// Turns the board over, and back, as a mirror comes and goes.
    pub fn follow_mirror(&mut self, seat: &Seat, now: Millis, cx: &Context) {
        let mirror = seat.spell(now).filter(|spell| spell.attack == Attack::Mirror);
        self.view.mirror = mirror.map_or(0.0, |spell| {
            if cx.shell.reduces_motion {
                1.0
            } else {
                (spell.depth(now) as f32 / FLIP_MILLIS).min(1.0)
            }
        });
    }

    pub fn update(&mut self, cx: &Context) -> Wake {
        self.flash.take_if(|(_, at)| cx.shell.now - *at >= FLASH_SECONDS);
        let flash =
            self.flash.as_ref().map(|(_, at)| Wake::After(at + FLASH_SECONDS - cx.shell.now));
        self.view.update(&cx.shell).sooner(flash.unwrap_or(Wake::Never))
    }
}
