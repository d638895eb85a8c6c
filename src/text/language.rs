//! The languages: one for each folder of `assets/text/`.

use std::sync::OnceLock;

use fluent_bundle::FluentArgs;
use serde::{Deserialize, Deserializer, Serialize};

use super::catalogue::Catalogue;

/// A language the game speaks. It is stored as its tag.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Language(&'static str);

struct Folder {
    tag: &'static str,
    name: &'static str,
    /// A page has only English built in.
    files: Option<&'static str>,
}

/// As `build/texts.rs` found them, in the order of their names.
const FOLDERS: &[Folder] = &include!(concat!(env!("OUT_DIR"), "/languages.rs"));

static CATALOGUES: [OnceLock<Catalogue>; FOLDERS.len()] =
    [const { OnceLock::new() }; FOLDERS.len()];

#[expect(non_upper_case_globals, reason = "they are used as an enum's variants would be")]
impl Language {
    /// What the others are translated from, and fall back to.
    pub const English: Self = Self("en");
    /// Simplified Chinese.
    pub const Chinese: Self = Self("zh");
}

impl Language {
    /// Every language.
    pub const ALL: [Self; FOLDERS.len()] = {
        let (mut all, mut index) = ([Self::English; FOLDERS.len()], 0);
        while index < all.len() {
            all[index] = Self(FOLDERS[index].tag);
            index += 1;
        }
        all
    };

    /// The nearest language to a system locale such as `zh-TW` or `en_GB.UTF-8`.
    pub fn of_locale(locale: &str) -> Self {
        let locale = locale.to_ascii_lowercase();
        let mut subtags: Vec<&str> = locale.split(['-', '_', '.', '@']).collect();
        if let ["zh", region @ ("tw" | "hk" | "mo"), ..] = &mut subtags[..] {
            *region = "hant";
        }
        let named = |length: usize| {
            let tag = subtags[..length].join("-");
            Self::ALL.into_iter().find(|language| language.0.eq_ignore_ascii_case(&tag))
        };
        (1..=subtags.len().min(3)).rev().find_map(named).unwrap_or_default()
    }

    /// The name of its folder, such as `zh-Hant`.
    pub fn tag(self) -> &'static str {
        self.0
    }

    /// What it calls itself.
    pub fn name(self) -> &'static str {
        FOLDERS[self.index()].name
    }

    /// Whether its wording is at hand. Until it is, it speaks English.
    pub fn is_loaded(self) -> bool {
        self.catalogue().is_some()
    }

    /// Gives it its wording, if it has read none yet. See [`AREA_START`](super::AREA_START).
    pub fn load(self, files: &str) {
        CATALOGUES[self.index()].get_or_init(|| Catalogue::new(self.0, files));
    }

    /// The wording for `key`, if there is such a text.
    pub fn find(self, key: &str) -> Option<&'static str> {
        self.or_english(|catalogue| catalogue.plain(key))
    }

    /// The wording for `key`, which has no blanks.
    pub fn text(self, key: &str) -> &'static str {
        let text = self.find(key);
        debug_assert!(text.is_some(), "no text for {key}");
        text.unwrap_or("?")
    }

    pub(super) fn filled(self, key: &str, values: &FluentArgs) -> String {
        let text = self.or_english(|catalogue| catalogue.filled(key, values));
        text.unwrap_or_else(|| self.text(key).to_owned())
    }

    fn or_english<T>(self, look_up: impl Fn(&'static Catalogue) -> Option<T>) -> Option<T> {
        [self, Self::English].into_iter().filter_map(Self::catalogue).find_map(look_up)
    }

    fn index(self) -> usize {
        FOLDERS.iter().position(|folder| folder.tag == self.0).expect("a language has a folder")
    }

    fn catalogue(self) -> Option<&'static Catalogue> {
        let index = self.index();
        if let Some(files) = FOLDERS[index].files {
            self.load(files);
        }
        CATALOGUES[index].get()
    }
}

impl Default for Language {
    fn default() -> Self {
        Self::English
    }
}

/// A language that a later version has added becomes the nearest that this one has.
impl<'de> Deserialize<'de> for Language {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Ok(Self::of_locale(&String::deserialize(deserializer)?))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_locale_finds_its_language() {
        let cases: [(&str, &[&str]); 6] = [
            ("zh", &["zh", "zh-CN", "zh_SG.UTF-8", "zh-Hans-HK"]),
            ("zh-Hant", &["zh-TW", "zh_HK.UTF-8", "zh-mo", "zh-Hant", "zh-Hant-CN"]),
            ("pt", &["pt-BR", "pt_PT"]),
            ("de", &["de_AT@euro"]),
            ("ko", &["ko-KR"]),
            ("en", &["en_GB.UTF-8", "C", "", "kok-IN", "fi"]),
        ];
        for (tag, locales) in cases {
            for locale in locales {
                assert_eq!(Language::of_locale(locale).tag(), tag, "{locale}");
            }
        }
    }

    #[test]
    fn a_language_is_stored_as_its_tag() {
        for language in Language::ALL {
            let json = serde_json::to_string(&language).unwrap();
            assert_eq!(json, format!("\"{}\"", language.tag()));
            assert_eq!(serde_json::from_str::<Language>(&json).unwrap(), language);
        }
        assert_eq!(serde_json::from_str::<Language>("\"tlh\"").unwrap(), Language::English);
    }
}
