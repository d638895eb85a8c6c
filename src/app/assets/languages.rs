//! The languages that a page fetches as it needs them. The desktop has them all.

use super::part::Part;
use crate::gui::art::Art;
use crate::text::Language;

/// Puts a part to use if it is a language's, which holds its texts, a zero byte and its fonts.
pub fn install(name: &str, part: &'static [u8], art: &Art) {
    if let Some(language) =
        Language::ALL.into_iter().find(|known| Part::Language(*known).file_name() == name)
        && let Some(end) = part.iter().position(|byte| *byte == 0)
    {
        language.load(&String::from_utf8_lossy(&part[..end]));
        art.fonts.add(&part[end + 1..]);
    }
}
