//! What every screen shares: the platform, the stored things, the time and the way to other screens.

use std::any::Any;

use lianliankan::internal::game::store::{Progress, Settings, Store};
use lianliankan::internal::level::Share;
use lianliankan::internal::text::{Language, Message};
use macroquad::math::{Rect, Vec2};

use super::notice::Notice;
use super::page::Page;
use super::screen::Screen;
use super::sound::Sound;
use crate::platform::{Platform, System};

/// How long one frame may spend on searching.
const WORK_SECONDS: f64 = 0.004;

pub enum Navigation {
    Push(Page),
    Pop,
    /// Back to the menu.
    Home,
    /// An action for the screen on top.
    Reply(Box<dyn Any>),
}

pub struct Context {
    pub platform: Box<dyn Platform>,
    pub store: Store,
    pub system: System,
    /// As last read from the store.
    pub progress: Progress,
    settings: Settings,
    /// Seconds on a clock that never goes back.
    pub now: f64,
    /// The window's size in layout units.
    pub size: Vec2,
    /// Where the mouse is, unless a finger or the keyboard was used since.
    pub pointer: Option<Vec2>,
    /// Whether the last input was a key, so that the focus should show.
    pub uses_keyboard: bool,
    pub(super) notice: Option<Notice>,
    pub(super) navigation: Vec<Navigation>,
    /// For the screen reader, gathered so that one input makes one announcement.
    pub(super) announcements: Vec<String>,
}

impl Context {
    pub fn new(mut platform: Box<dyn Platform>) -> Self {
        let mut store = Store::new(platform.storage());
        Self {
            system: platform.system(),
            now: platform.now(),
            platform,
            progress: store.get().unwrap_or_default(),
            settings: store.get().unwrap_or_default(),
            store,
            size: Vec2::ONE,
            pointer: None,
            uses_keyboard: false,
            notice: None,
            navigation: Vec::new(),
            announcements: Vec::new(),
        }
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

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    pub fn change_settings(&mut self, change: impl FnOnce(&mut Settings)) {
        self.settings = self.store.update(change);
    }

    /// Picks up what another window, or an import, has stored.
    pub fn reload(&mut self) {
        self.progress = self.store.get().unwrap_or_default();
        self.settings = self.store.get().unwrap_or_default();
    }

    pub fn language(&self) -> Language {
        self.settings.language.unwrap_or(Language::of_locale(&self.system.locale))
    }

    pub fn reduces_motion(&self) -> bool {
        self.settings.reduced_motion.unwrap_or(self.system.reduced_motion)
    }

    pub fn text(&self, key: &str) -> &'static str {
        self.language().text(key)
    }

    pub fn say(&self, message: &Message) -> String {
        message.render(self.language())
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
    pub fn announce(&mut self, text: &str) {
        self.announcements.push(text.to_owned());
    }

    pub fn sound(&mut self, sound: Sound) {
        if !self.settings.muted && self.settings.volume > 0 {
            self.platform.play_sound(sound.samples(self.settings.volume));
        }
    }

    /// Calls `slice` until it gives a result or this frame's time for work is up.
    pub fn work<T>(&self, mut slice: impl FnMut() -> Option<T>) -> Option<T> {
        let deadline = self.platform.now() + WORK_SECONDS;
        loop {
            let result = slice();
            if result.is_some() || self.platform.now() >= deadline {
                return result;
            }
        }
    }

    /// Copies a link to `share`, and says so.
    pub fn copy_link(&mut self, share: &Share) {
        let (text, key) = match &self.system.site {
            Some(site) => (format!("{site}#{}", share.encode()), "app.link-copied"),
            None => (share.encode(), "app.code-copied"),
        };
        self.platform.copy(&text);
        self.inform(Message::new(key));
    }

    pub fn push(&mut self, screen: impl Screen) {
        self.navigation.push(Navigation::Push(Page::new(screen)));
    }

    pub fn pop(&mut self) {
        self.navigation.push(Navigation::Pop);
    }

    pub fn go_home(&mut self) {
        self.navigation.push(Navigation::Home);
    }

    /// Closes a dialog, and hands `action` to the screen that opened it.
    pub fn reply(&mut self, action: Box<dyn Any>) {
        self.navigation.extend([Navigation::Pop, Navigation::Reply(action)]);
    }
}
