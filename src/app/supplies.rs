//! Fetches the pictures and glyphs that drawing has missed. In a page they take a while to come.

use std::collections::HashMap;

use crate::gui::art::{emoji, fonts, glyph_parts};
use crate::platform::Platform;

/// How long after a part has failed it may be asked for again, in seconds.
const RETRY: f64 = 5.0;

/// When each part that has been asked for may be asked for again.
#[derive(Default)]
pub struct Supplies(HashMap<String, f64>);

impl Supplies {
    /// Asks for all that is wanted. Returns whether any of it was at hand.
    pub fn fetch(&mut self, platform: &mut dyn Platform, now: f64) -> bool {
        let mut has_news = false;
        for name in [emoji::wanted(), glyph_parts::wanted()].concat() {
            if self.0.get(&name).is_none_or(|time| *time <= now) {
                self.0.insert(name.clone(), f64::INFINITY);
                if let Some(part) = platform.part(&name) {
                    self.receive(&name, Some(part), now);
                    has_news = true;
                }
            }
        }
        has_news
    }

    /// Takes the answer to a request. A part that was not asked for here is ignored.
    pub fn receive(&mut self, name: &str, part: Option<&'static [u8]>, now: f64) {
        if let Some(time) = self.0.get_mut(name)
            && add(name, part).is_none()
        {
            *time = now + RETRY;
        }
    }
}

/// Puts a part to use. Anything but a whole one gives `None`.
fn add(name: &str, part: Option<&'static [u8]>) -> Option<()> {
    match glyph_parts::note_answer(name, part.is_some()) {
        Some(()) => part.map(fonts::add),
        None => emoji::add_part(name, part?),
    }
}
