//! The names and messages of a level and of its pack: how each is read and typed.

use crate::app::context::Context;
use crate::draft::Contents;
use crate::level::{MAX_MESSAGE_CHARS, MAX_TEXT_CHARS};
use crate::text::Message;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Text {
    Name,
    Author,
    Intro,
    Outro,
    PackName,
    PackAuthor,
    PackIntro,
    PackOutro,
}

impl Text {
    pub fn id(self) -> &'static str {
        ["name", "author", "intro", "outro", "pack-name", "pack-author", "pack-intro", "pack-outro"]
            [self as usize]
    }

    pub fn label(self, cx: &Context) -> &'static str {
        cx.text(match self {
            Self::Name => "editor.name",
            Self::PackName => "pack.name",
            Self::Author | Self::PackAuthor => "editor.author",
            Self::Intro | Self::PackIntro => "pack.intro",
            Self::Outro | Self::PackOutro => "pack.outro",
        })
    }

    /// Whether it may run to several lines.
    pub fn is_message(self) -> bool {
        matches!(self, Self::Intro | Self::Outro | Self::PackIntro | Self::PackOutro)
    }

    pub fn get(self, pack: &Contents) -> Option<&str> {
        let level = &pack.levels()[pack.current()];
        match self {
            Self::Name => Some(&level.name),
            Self::Author => level.author.as_deref(),
            Self::Intro => level.intro.as_deref(),
            Self::Outro => level.outro.as_deref(),
            Self::PackName => pack.name.as_deref(),
            Self::PackAuthor => pack.cover.author.as_deref(),
            Self::PackIntro => pack.cover.intro.as_deref(),
            Self::PackOutro => pack.cover.outro.as_deref(),
        }
    }

    /// Why a message cannot be taken. It is refused and not cut, since it may have taken thought.
    pub fn objection(self, typed: &str) -> Option<Message> {
        let count = typed.trim().chars().count();
        let long = Message::new("pack.too-long").with("most", MAX_MESSAGE_CHARS);
        (self.is_message() && count > MAX_MESSAGE_CHARS).then(|| long.with("count", count))
    }

    /// What was typed, as a level file may hold it. Blank is none.
    pub fn tidy(self, typed: &str, cx: &mut Context) -> Option<String> {
        let most = if self.is_message() { MAX_MESSAGE_CHARS } else { MAX_TEXT_CHARS };
        let kept: String = typed.trim().chars().take(most).collect();
        if kept != typed.trim() {
            cx.complain(Message::new("editor.too-long").with("most", most));
        }
        Some(kept.trim_end().to_owned()).filter(|kept| !kept.is_empty())
    }

    /// A name cannot be taken away.
    pub fn set(self, pack: &mut Contents, text: Option<String>) {
        let current = pack.current();
        match (self, text) {
            (Self::Name | Self::PackName, None) => {}
            (Self::Name, Some(name)) => pack.level_mut(current).name = name,
            (Self::Author, text) => pack.level_mut(current).author = text,
            (Self::Intro, text) => pack.level_mut(current).intro = text,
            (Self::Outro, text) => pack.level_mut(current).outro = text,
            (Self::PackName, name) => pack.name = name,
            (Self::PackAuthor, text) => pack.cover.author = text,
            (Self::PackIntro, text) => pack.cover.intro = text,
            (Self::PackOutro, text) => pack.cover.outro = text,
        }
    }
}
