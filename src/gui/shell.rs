//! What every widget needs to know: the window, the time, the look and the language. It also holds
//! what is being said to the player.

use std::cell::RefCell;
use std::rc::Rc;

use macroquad::math::{Rect, Vec2};

use super::art::{Art, Scenery};
use super::draw::{Canvas, Theme};
use super::notice::Notice;
use crate::text::{Language, Message};

pub struct Shell {
    /// Seconds on a clock that never goes back.
    pub now: f64,
    /// The window's size in layout units.
    pub size: Vec2,
    /// Where the mouse is, unless a finger or the keyboard was used since.
    pub pointer: Option<Vec2>,
    /// Whether the last input was a key, so that the focus should show.
    pub uses_keyboard: bool,
    pub theme: &'static Theme,
    /// What is behind the screens, if not the theme's plain backdrop.
    pub scenery: Option<Scenery>,
    pub language: Language,
    pub reduces_motion: bool,
    /// How much small text grows where it has the room.
    pub text_scale: f32,
    art: Rc<Art>,
    notice: Option<Notice>,
    /// For the screen reader, gathered so that one input makes one announcement.
    announcements: RefCell<Vec<String>>,
}

impl Shell {
    pub fn new(now: f64, theme: &'static Theme, art: Rc<Art>) -> Self {
        Self {
            now,
            size: Vec2::ONE,
            pointer: None,
            uses_keyboard: false,
            theme,
            scenery: None,
            language: Language::default(),
            reduces_motion: false,
            text_scale: 1.0,
            art,
            notice: None,
            announcements: RefCell::default(),
        }
    }

    pub fn art(&self) -> &Rc<Art> {
        &self.art
    }

    pub fn window(&self) -> Rect {
        Rect::new(0.0, 0.0, self.size.x, self.size.y)
    }

    /// Whether the window is as narrow as an upright phone.
    pub fn is_narrow(&self) -> bool {
        self.size.x < 640.0
    }

    /// Whether the window is as low as a phone on its side.
    pub fn is_short(&self) -> bool {
        self.size.y < 520.0 && self.size.x > self.size.y
    }

    pub fn text(&self, key: &str) -> &'static str {
        self.language.text(key)
    }

    pub fn say(&self, message: &Message) -> String {
        message.render(self.language)
    }

    /// Shows a passing message, unless a problem is still being read.
    pub fn inform(&mut self, message: Message) {
        if self.notice.as_ref().is_some_and(|shown| shown.is_problem && shown.shown_at >= self.now)
        {
            return;
        }
        self.announce(&self.say(&message));
        self.notice =
            Some(Notice { messages: vec![message], is_problem: false, shown_at: self.now });
    }

    /// Shows an error or a warning. The first few from one input are shown together.
    pub fn complain(&mut self, message: Message) {
        const MOST_AT_ONCE: usize = 3;
        let now = self.now;
        let earlier = self.notice.take().filter(|shown| shown.is_problem && shown.shown_at >= now);
        let mut messages = earlier.map(|shown| shown.messages).unwrap_or_default();
        if messages.len() < MOST_AT_ONCE {
            self.announce(&self.say(&message));
            messages.push(message);
        }
        self.notice = Some(Notice { messages, is_problem: true, shown_at: now });
    }

    pub fn has_notice(&self) -> bool {
        self.notice.is_some()
    }

    /// Takes down a message that earlier input put up, since it no longer holds.
    pub fn clear_notice(&mut self) {
        let now = self.now;
        self.notice.take_if(|shown| !shown.is_problem || shown.shown_at < now);
    }

    /// Tells a screen reader.
    pub fn announce(&self, text: &str) {
        self.announcements.borrow_mut().push(text.to_owned());
    }

    /// What has been announced since this was last called.
    pub fn take_announcement(&mut self) -> Option<String> {
        let parts = self.announcements.take();
        (!parts.is_empty()).then(|| parts.join(" "))
    }

    pub fn notice_text(&self) -> Option<String> {
        Some(self.notice.as_ref()?.text(self.language))
    }

    /// Takes down the notice, however new it is.
    pub fn drop_notice(&mut self) {
        self.notice = None;
    }

    /// Takes down a notice that earlier input put up, or only such a one that is no problem.
    pub(super) fn drop_old_notice(&mut self, keeps_problem: bool) {
        let now = self.now;
        self.notice.take_if(|shown| shown.shown_at < now && !(keeps_problem && shown.is_problem));
    }

    /// Takes down a notice that has been up long enough to read, and returns the seconds until a
    /// passing one will have been. A problem goes only when the player `has_acted`.
    pub(super) fn expire_notice(&mut self, has_acted: bool) -> Option<f64> {
        let notice = self.notice.as_ref().filter(|notice| has_acted || !notice.is_problem)?;
        let left = notice.read_at(self.language) - self.now;
        if left <= 0.0 {
            self.notice = None;
        }
        (left > 0.0).then_some(left)
    }

    pub(super) fn draw_notice(&self, canvas: &mut Canvas, area: Rect) {
        if let Some(notice) = &self.notice {
            notice.draw(canvas, area, self.window(), self.language);
        }
    }
}
