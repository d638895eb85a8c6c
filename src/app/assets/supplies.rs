//! Fetches the pictures and glyphs that drawing has missed. In a page they take a while to come.

use std::collections::{HashMap, VecDeque};

use crate::app::board::faces::own;
use crate::gui::art::{emoji, fonts, glyph_parts};
use crate::platform::{Platform, Shrunk};

/// How long after a part has failed it may be asked for again, in seconds.
const RETRY: f64 = 5.0;

#[derive(Default)]
pub struct Supplies {
    /// Each part that has been asked for, and when it failed if it did.
    parts: HashMap<String, Option<f64>>,
    /// What has been made of each lot of files, until the picker takes it.
    pub photos: VecDeque<Vec<Shrunk>>,
}

impl Supplies {
    /// Asks for all that is wanted. Returns whether any of it was at hand.
    pub fn fetch(&mut self, platform: &mut dyn Platform, now: f64) -> bool {
        let mut has_news = false;
        for name in emoji::wanted().into_iter().chain(glyph_parts::wanted()) {
            let is_due = |failed: &Option<f64>| failed.is_some_and(|time| time + RETRY <= now);
            if self.parts.get(&name).is_none_or(is_due) {
                self.parts.insert(name.clone(), None);
                if let Some(part) = platform.part(&name) {
                    self.receive(&name, Some(part), now);
                    has_news = true;
                }
            }
        }
        for (number, photo) in own::wanted_photos() {
            if let Some(pixels) = platform.decode_photo(number, &photo) {
                own::add_pixels(number, pixels);
                has_news = true;
            }
        }
        has_news
    }

    /// Takes the answer to a request. A part that was not asked for here is ignored.
    pub fn receive(&mut self, name: &str, part: Option<&'static [u8]>, now: f64) {
        if let Some(failed) = self.parts.get_mut(name) {
            *failed = add(name, part).is_none().then_some(now);
        }
    }

    pub fn has_failed(&self, name: &str) -> bool {
        self.parts.get(name).is_some_and(Option::is_some)
    }

    /// Lets every part that failed be asked for again at once.
    pub fn forget_failures(&mut self) {
        self.parts.retain(|_, failed| failed.is_none());
    }
}

/// Puts a part to use. Anything but a whole one gives `None`.
fn add(name: &str, part: Option<&'static [u8]>) -> Option<()> {
    match glyph_parts::note_answer(name, part.is_some()) {
        Some(()) => part.map(fonts::add),
        None => emoji::add_part(name, part?),
    }
}
