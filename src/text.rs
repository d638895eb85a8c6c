//! Everything said to a person, in each language. The wording lives in `assets/text/`.

use std::collections::BTreeMap;
use std::fmt;
use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

/// A language the game speaks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Language {
    /// English.
    #[default]
    #[serde(rename = "en")]
    English,
    /// Simplified Chinese.
    #[serde(rename = "zh")]
    Chinese,
}

/// Wording by key. A key starts with the name of its file, as in `play.hint`.
pub type Catalogue = BTreeMap<&'static str, String>;

macro_rules! catalogue {
    ($language:literal) => {
        catalogue!($language: "app", "campaign", "editor", "lab", "level", "menu", "play", "store", "tile", "world")
    };
    ($language:literal: $($area:literal),*) => {
        LazyLock::new(|| {
            [$(include_str!(concat!("../assets/text/", $language, "/", $area, ".json"))),*]
                .into_iter()
                .flat_map(|json| serde_json::from_str::<Catalogue>(json).expect("a valid catalogue"))
                .collect()
        })
    };
}

static ENGLISH: LazyLock<Catalogue> = catalogue!("en");
static CHINESE: LazyLock<Catalogue> = catalogue!("zh");

impl Language {
    /// Every language.
    pub const ALL: [Self; 2] = [Self::English, Self::Chinese];

    /// The language for a system locale such as `zh-CN` or `en_GB.UTF-8`.
    pub fn of_locale(locale: &str) -> Self {
        if locale.starts_with("zh") { Self::Chinese } else { Self::English }
    }

    /// All of this language's wording.
    pub fn catalogue(self) -> &'static Catalogue {
        match self {
            Self::English => &ENGLISH,
            Self::Chinese => &CHINESE,
        }
    }

    /// The wording for `key`.
    pub fn text(self, key: &str) -> &'static str {
        let text = self.catalogue().get(key);
        debug_assert!(text.is_some(), "no text for {key}");
        text.map_or("?", String::as_str)
    }
}

/// Something to say, not yet in any language. It displays as English.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Message {
    key: &'static str,
    values: Vec<(&'static str, Value)>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Value {
    Plain(String),
    Nested(Message),
}

impl Message {
    /// The catalogue's text for `key`.
    pub fn new(key: &'static str) -> Self {
        Self { key, values: Vec::new() }
    }

    /// The catalogue key.
    pub fn key(&self) -> &'static str {
        self.key
    }

    /// Fills `{name}` with a value. The value is never read as a template, and is made
    /// [`printable`].
    pub fn with(mut self, name: &'static str, value: impl fmt::Display) -> Self {
        self.values.push((name, Value::Plain(printable(&value.to_string()))));
        self
    }

    /// Fills `{name}` with another message.
    pub fn with_message(mut self, name: &'static str, message: Self) -> Self {
        self.values.push((name, Value::Nested(message)));
        self
    }

    /// The message in `language`.
    pub fn render(&self, language: Language) -> String {
        let mut pieces = language.text(self.key).split('{');
        let mut rendered = pieces.next().unwrap_or_default().to_owned();
        for piece in pieces {
            let filled = piece.split_once('}').and_then(|(name, rest)| {
                let (_, value) = self.values.iter().find(|(known, _)| *known == name)?;
                Some(match value {
                    Value::Plain(text) => text.clone() + rest,
                    Value::Nested(message) => message.render(language) + rest,
                })
            });
            rendered += &filled.unwrap_or_else(|| format!("{{{piece}"));
        }
        rendered
    }
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.render(Language::English))
    }
}

impl std::error::Error for Message {}

/// A user's text made safe to show on one line: control and text-direction characters become
/// spaces, and a very long text loses its middle.
pub fn printable(text: &str) -> String {
    const KEPT_AT_EACH_END: usize = 120;
    let steers =
        |c: char| c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let mut chars: Vec<char> = text.chars().map(|c| if steers(c) { ' ' } else { c }).collect();
    if chars.len() > 2 * KEPT_AT_EACH_END + 1 {
        chars.splice(KEPT_AT_EACH_END..chars.len() - KEPT_AT_EACH_END, ['…']);
    }
    chars.into_iter().collect()
}
