//! The languages that a page fetches as it needs them. The desktop has them all.

use crate::gui::art::fonts;
use crate::platform::Platform;
use crate::text::Language;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Arrival {
    Here,
    Coming,
    Failed,
}

/// The languages that have been asked for and are not here.
#[derive(Default)]
pub struct Languages(Vec<(Language, Arrival)>);

impl Languages {
    /// Asks for a language, unless that has been done.
    pub fn request(&mut self, language: Language, platform: &mut dyn Platform) -> Arrival {
        if language.is_loaded() {
            return Arrival::Here;
        }
        if let Some((_, arrival)) = self.0.iter().find(|(asked, _)| *asked == language) {
            return *arrival;
        }
        platform.part(&part_name(language));
        self.0.push((language, Arrival::Coming));
        Arrival::Coming
    }

    /// Lets the next request for a language that failed try again.
    pub fn forget_failures(&mut self) {
        self.0.retain(|(_, arrival)| *arrival != Arrival::Failed);
    }

    /// Takes the answer to a request, and returns its language if it is for one.
    pub fn receive(&mut self, name: &str, part: Option<&'static [u8]>) -> Option<Language> {
        install(name, part.unwrap_or_default());
        let (language, arrival) = self.0.iter_mut().find(|(asked, _)| part_name(*asked) == name)?;
        *arrival = if language.is_loaded() { Arrival::Here } else { Arrival::Failed };
        Some(*language)
    }
}

fn part_name(language: Language) -> String {
    format!("language-{}.bin", language.tag())
}

/// Puts a part to use if it is a language's, which holds its texts, a zero byte and its fonts.
pub fn install(name: &str, part: &'static [u8]) {
    if let Some(language) = Language::ALL.into_iter().find(|known| part_name(*known) == name)
        && let Some(end) = part.iter().position(|byte| *byte == 0)
    {
        language.load(&String::from_utf8_lossy(&part[..end]));
        fonts::add(&part[end + 1..]);
    }
}
