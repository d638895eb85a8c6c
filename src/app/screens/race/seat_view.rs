//! One seat's board on screen: it turns that seat's events into motion and, if it is the player's,
//! into sound and words.

use super::items;
use crate::app::assets::Readiness;
use crate::app::assets::worlds::World;
use crate::app::board::{BoardView, Geometry};
use crate::app::context::Context;
use crate::app::sound::Sound;
use crate::board::Pos;
use crate::game::race::{Attack, RaceEvent, Seat};
use crate::game::{Event, Millis};
use crate::gui::Wake;
use crate::level::Level;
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

pub struct SeatView {
    pub board: BoardView,
    /// Which of the race's boards it shows.
    pub board_index: usize,
    has_started: bool,
    /// The entries of the round's log that the view has followed.
    followed: usize,
    /// The latest link, and when it was made.
    flash: Option<(Vec<Pos>, f64)>,
    /// When its latest item came.
    pub earned_at: f64,
}

impl SeatView {
    pub fn new(id: &'static str, seat: &Seat, level: &Level, cx: &Context) -> Self {
        Self {
            board: BoardView::of_deal(id, seat.racer.round().deal(), level, cx.art()),
            board_index: seat.racer.board_index(),
            has_started: false,
            followed: 0,
            flash: None,
            earned_at: f64::MIN,
        }
    }

    /// Settles the faces and deals the tiles, unless that has been done.
    pub fn start(&mut self, seat: &Seat, world: &World, is_shown: bool, cx: &Context) {
        if !std::mem::replace(&mut self.has_started, true) {
            let readiness = cx.assets.readiness(world, cx.shell.now);
            self.board
                .use_pool(if let Readiness::Ready(pool) = readiness { pool } else { "" }, cx.art());
            if is_shown {
                self.board.show_deal(seat.racer.round().board(), &cx.shell);
                self.followed = seat.racer.round().log().len();
            }
        }
    }

    /// The link that its miniature is showing.
    pub fn flash(&self) -> Option<&[Pos]> {
        self.flash.as_ref().map(|(path, _)| &path[..])
    }

    pub fn show(
        &mut self,
        event: &RaceEvent,
        seat: &Seat,
        showing: Showing,
        geometry: Option<&Geometry>,
        cx: &mut Context,
    ) {
        let (round, is_own) = (seat.racer.round(), showing == Showing::Own);
        self.followed += usize::from(matches!(event, RaceEvent::Played(_)));
        match event {
            RaceEvent::Played(Event::Linked { change, .. }) if showing == Showing::Miniature => {
                self.flash = Some((change.link.path.clone(), cx.shell.now));
            }
            _ if showing == Showing::Miniature => {}
            RaceEvent::Played(event) if is_own => {
                self.board.show_own(event, round, cx);
                match event {
                    Event::Shuffled => cx.announce(cx.text("play.shuffled")),
                    Event::Undone | Event::Redone => cx.inform(Message::new("race.taken-back")),
                    Event::Linked { .. } | Event::Helped => {}
                }
            }
            RaceEvent::Played(event) => self.board.show_event(event, round, cx),
            RaceEvent::Hinted(pair) if is_own && let Some(geometry) = geometry => {
                self.board.show_hint(*pair, geometry, &cx.shell);
                self.board.hint_aloud(*pair, round, cx);
            }
            RaceEvent::NextBoard => cx.sound(Sound::Star(2)),
            RaceEvent::Stuck if is_own => cx.announce(cx.text("race.stuck")),
            RaceEvent::Earned(item) if is_own => {
                self.earned_at = cx.shell.now;
                cx.sound(Sound::Star(1));
                cx.announce(
                    &cx.say(&Message::new("race.earned").with("item", items::name_of(*item, cx))),
                );
                cx.announce(items::about(*item, cx));
            }
            _ => {}
        }
    }

    /// Catches up with a board that changed with no events, as after a reload.
    pub fn catch_up(&mut self, seat: &Seat) {
        let round = seat.racer.round();
        if std::mem::replace(&mut self.followed, round.log().len()) != round.log().len() {
            self.board.show_jump(round.board());
        }
    }

    /// Turns the board over, and back, as a mirror comes and goes.
    pub fn follow_mirror(&mut self, seat: &Seat, now: Millis, cx: &Context) {
        let mirror = seat.attack_at(now).filter(|active| active.attack == Attack::Mirror);
        self.board.mirror = mirror.map_or(0.0, |active| {
            if cx.shell.reduces_motion {
                1.0
            } else {
                (active.depth(now) as f32 / FLIP_MILLIS).min(1.0)
            }
        });
    }

    pub fn update(&mut self, cx: &Context) -> Wake {
        self.flash.take_if(|(_, at)| cx.shell.now - *at >= FLASH_SECONDS);
        let flash =
            self.flash.as_ref().map(|(_, at)| Wake::After(at + FLASH_SECONDS - cx.shell.now));
        self.board.update(&cx.shell).sooner(flash.unwrap_or(Wake::Never))
    }
}
