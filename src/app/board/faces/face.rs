//! One tile face.

use std::ops::Range;

use macroquad::color::BLACK;
use macroquad::math::vec2;

use super::{lineup, mahjong};
use crate::gui::art::emoji::{self, Found};
use crate::gui::art::own::{Lease, Own, Source};
use crate::gui::art::{Art, Depicted, Picture};
use crate::level::Picture as Written;
use crate::text::Message;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Face {
    /// An emoji of one character.
    Picture(char),
    /// A kind of mahjong tile, and which of the flowers or seasons it is.
    Mahjong {
        kind: u8,
        member: u8,
        has_numeral: bool,
    },
    Letter(char),
    Own(Own),
}

impl Face {
    pub const RED_DRAGON: Self = Self::Mahjong { kind: 31, member: 0, has_numeral: false };

    /// The common pictures that may be dealt, in order.
    pub fn pictures() -> impl Iterator<Item = Self> {
        lineup::common().map(Self::Picture)
    }

    /// Striding through the suits mixes them, so that a few kinds are easy to tell apart.
    pub(super) fn mahjong(kinds: Range<usize>) -> Vec<Self> {
        let kind = |index| (kinds.start + index * 11 % kinds.len()) as u8;
        (0..kinds.len())
            .map(|index| Self::Mahjong { kind: kind(index), member: 0, has_numeral: false })
            .collect()
    }

    /// The face of the kind's `number`th tile. Only flowers and seasons differ.
    pub fn of_tile(self, number: u8) -> Self {
        match self {
            Self::Mahjong { kind, has_numeral, .. } if mahjong::is_group(kind.into()) => {
                Self::Mahjong { kind, member: number % mahjong::GROUP, has_numeral }
            }
            _ => self,
        }
    }

    /// What a screen reader calls it. Emoji are read out in the reader's own language.
    pub fn name(self, art: &Art) -> Message {
        match self {
            Self::Picture(c) | Self::Letter(c) => Message::new("app.verbatim").with("text", c),
            Self::Mahjong { kind, .. } => mahjong::name(kind.into()),
            Self::Own(own) => match art.own.source(own) {
                Some(Source::Text(text)) => Message::new("app.verbatim").with("text", text),
                _ => Message::new("picture.photo").with("number", art.own.place_among_photos(own)),
            },
        }
    }

    /// How a level would ask for it, if one can.
    pub fn written(self, art: &Art) -> Option<Written> {
        match self {
            Self::Picture(emoji) => Some(Written::Text(emoji.into())),
            Self::Own(own) => Some(match art.own.source(own)? {
                Source::Text(text) => Written::Text(text),
                Source::Photo(photo) => Written::Photo(photo),
            }),
            Self::Mahjong { .. } | Self::Letter(_) => None,
        }
    }

    /// Whether it is one of the emoji that are built in.
    pub fn is_common(self) -> bool {
        emoji::all().any(|emoji| self == Self::Picture(emoji))
    }

    /// How much of a square cell's width it takes. A photo needs all the room it can get.
    pub fn share(self) -> f32 {
        match self {
            Self::Own(own) if own.is_photo => 0.77,
            Self::Mahjong { has_numeral: true, .. } => 0.77,
            _ => 0.68,
        }
    }

    /// Its picture. Asking for one that is not here yet has it fetched.
    pub fn find(self, art: &Art) -> Found {
        Found::Here(match self {
            Self::Picture(emoji) => return art.emoji.find(emoji.encode_utf8(&mut [0; 4])),
            Self::Own(own) => return art.find_own(own),
            Self::Mahjong { kind, member, has_numeral } => {
                let number = u32::from_le_bytes([kind, member, has_numeral.into(), 0]);
                Picture::new("mahjong", number, |fonts, number, side| {
                    let [kind, member, has_numeral, _] = number.to_le_bytes();
                    let layers = mahjong::layers(kind.into(), member.into(), fonts);
                    let layers = if has_numeral == 1 {
                        mahjong::with_numeral(kind.into(), layers, fonts)
                    } else {
                        layers
                    };
                    Picture::paint(&layers, side)
                })
            }
            Self::Letter(letter) => Picture::new("letter", letter.into(), |fonts, code, side| {
                let letter = char::from_u32(code).expect("made from a character");
                Picture::paint(&fonts.lettering(letter, vec2(360.0, 345.0), 730.0, BLACK), side)
            }),
        })
    }

    /// The face that a level asks for.
    pub fn of(written: &Written, art: &Art) -> Self {
        match written {
            Written::Text(text)
                if emoji::is_emoji(text)
                    && let Ok(emoji) = text.parse() =>
            {
                Self::Picture(emoji)
            }
            Written::Text(text) => Self::Own(art.own.add(Source::Text(text.clone()))),
            Written::Photo(photo) => Self::Own(art.own.add(Source::Photo(photo.clone()))),
        }
    }

    /// Keeps an author's face from being dropped.
    pub fn lease(self, art: &Art) -> Option<Lease> {
        if let Self::Own(own) = self { Some(art.own.lease(own)) } else { None }
    }
}

impl Depicted for Face {
    fn picture(self, art: &Art) -> Picture {
        match self.find(art) {
            Found::Here(picture) => picture,
            Found::Coming | Found::Never => emoji::blank(),
        }
    }
}
