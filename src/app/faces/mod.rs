//! What is drawn on tiles, and which kind gets which face.

pub mod lineup;
mod mahjong;

use std::ops::Range;

use lianliankan::Kind;
use lianliankan::internal::board::MAX_KINDS;
use lianliankan::internal::store::TileSet;
use lianliankan::internal::text::Message;
use macroquad::color::{BLACK, Color};
use macroquad::math::vec2;
use zeno::Transform;

use crate::gui::art::{Bitmap, Layer, Picture, emoji, fonts};

/// No digits that pass for letters.
const LETTERS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ2346789&@%";

/// One tile face.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Face {
    Picture(char),
    /// A kind of mahjong tile, and which of the flowers or seasons it is.
    Mahjong {
        kind: u8,
        member: u8,
    },
    Letter(char),
}

impl Face {
    /// The common pictures that may be dealt, in order.
    pub fn pictures() -> impl Iterator<Item = Self> {
        lineup::common().map(Self::Picture)
    }

    fn all_of(set: TileSet) -> Vec<Self> {
        match set {
            TileSet::Pictures => Self::pictures().collect(),
            TileSet::Mahjong => Self::mahjong(0..mahjong::REAL_KINDS),
            TileSet::Letters => LETTERS.chars().map(Self::Letter).collect(),
        }
    }

    /// Striding through the suits mixes them, so that a few kinds are easy to tell apart.
    fn mahjong(kinds: Range<usize>) -> Vec<Self> {
        let kind = |index| (kinds.start + index * 11 % kinds.len()) as u8;
        (0..kinds.len()).map(|index| Self::Mahjong { kind: kind(index), member: 0 }).collect()
    }

    /// The face of the kind's `number`th tile. Only flowers and seasons differ.
    pub fn of_tile(self, number: u8) -> Self {
        match self {
            Self::Mahjong { kind, .. } if mahjong::is_group(kind.into()) => {
                Self::Mahjong { kind, member: number % mahjong::GROUP }
            }
            _ => self,
        }
    }

    /// Whether a level that writes `label` means this face.
    fn is_written(self, label: &str) -> bool {
        matches!(self, Self::Picture(c) | Self::Letter(c) if written(label) == Some(c))
    }

    /// What a screen reader calls it. Emoji are read out in the reader's own language.
    pub fn name(self) -> Message {
        match self {
            Self::Picture(c) | Self::Letter(c) => Message::new("app.verbatim").with("text", c),
            Self::Mahjong { kind, .. } => mahjong::name(kind.into()),
        }
    }
}

/// The one character that a label is, if it is one.
pub fn written(label: &str) -> Option<char> {
    label.trim_end_matches('\u{fe0f}').parse().ok()
}

impl From<Face> for Picture {
    fn from(face: Face) -> Self {
        match face {
            Face::Picture(emoji) => emoji::picture(emoji.encode_utf8(&mut [0; 4])),
            Face::Mahjong { kind, member } => {
                let number = u32::from_le_bytes([kind, member, 0, 0]);
                Self::new("mahjong", number, |number, side| {
                    let [kind, member, ..] = number.to_le_bytes();
                    Picture::paint(&mahjong::layers(kind.into(), member.into()), side)
                })
            }
            Face::Letter(letter) => Self::new("letter", letter.into(), |code, side| {
                let letter = char::from_u32(code).expect("made from a character");
                Picture::paint(&fonts::lettering(letter, vec2(360.0, 345.0), 730.0, BLACK), side)
            }),
        }
    }
}

/// A different face for each of a level's kinds.
#[derive(Clone)]
pub struct Faces(Vec<Face>);

impl Faces {
    /// A kind whose label is one of the set's faces gets it. The others take the set's faces in
    /// turn, starting from a place that `variety` picks, and then further faces.
    pub fn new(set: TileSet, labels: &[String], variety: u64) -> Self {
        let mut faces = Face::all_of(set);
        if set != TileSet::Letters {
            let start = variety % faces.len() as u64;
            faces.rotate_left(start as usize);
        }
        let further = match set {
            TileSet::Pictures => return Self::of_pictures(faces, labels),
            TileSet::Mahjong => Face::mahjong(mahjong::REAL_KINDS..MAX_KINDS),
            TileSet::Letters => Face::pictures().collect(),
        };
        Self::shared_out(faces, further, labels)
    }

    /// Likewise, with pictures in the order of a [`lineup`].
    pub fn of_lineup(lineup: &[char], labels: &[String]) -> Self {
        Self::of_pictures(lineup.iter().copied().map(Face::Picture).collect(), labels)
    }

    fn of_pictures(mut faces: Vec<Face>, labels: &[String]) -> Self {
        faces.extend(lineup::LIKE_MARKS.map(Face::Picture));
        Self::shared_out(faces, Vec::new(), labels)
    }

    fn shared_out(mut unused: Vec<Face>, further: Vec<Face>, labels: &[String]) -> Self {
        let mut claim = |label: &String| {
            let index = unused.iter().position(|face| face.is_written(label))?;
            Some(unused.remove(index))
        };
        let mut claimed: Vec<Option<Face>> = labels.iter().map(&mut claim).collect();
        claimed.resize(MAX_KINDS, None);
        let mut unused = unused.into_iter().chain(further);
        Self(claimed.into_iter().filter_map(|face| face.or_else(|| unused.next())).collect())
    }

    pub fn of(&self, kind: Kind) -> Face {
        self.0[kind.index()]
    }
}

/// The game's icon: two tiles and their link. `assets/web/icon.svg` is its twin.
pub fn app_icon(side: usize) -> Bitmap {
    let square = |x: i32, y: i32, side: i32, rounding: f32, colour| {
        let path = format!("M{x} {y}h{side}v{side}h-{side}z");
        let colour = Color::from_hex(colour);
        [Layer::fill(path.as_str(), colour), Layer::stroke(path.as_str(), 2.0 * rounding, colour)]
    };
    let layers = [
        &square(14, 14, 36, 14.0, 0x16_4a52)[..],
        &[Layer::stroke("M20 44V26q0-6 6-6H44", 5.0, Color::from_hex(0xff_c24b))],
        &square(13, 37, 14, 4.0, 0xff_fbee),
        &square(37, 13, 14, 4.0, 0xff_fbee),
        &[Layer::stroke("M20 44h.1M44 20h.1", 11.0, Color::from_hex(0xe0_4a3c))],
    ];
    let scale = side as f32 / 64.0;
    Bitmap::paint(&layers.concat(), side, side, Transform::scale(scale, scale))
}

#[cfg(test)]
mod tests {
    use super::*;

    const SETS: [TileSet; 3] = [TileSet::Pictures, TileSet::Mahjong, TileSet::Letters];

    fn greyscale_on_white(face: Face) -> Vec<f32> {
        let grey = |[r, g, b, a]: [u8; 4]| {
            0.299 * f32::from(r) + 0.587 * f32::from(g) + 0.114 * f32::from(b) + f32::from(255 - a)
        };
        Picture::from(face).rasterise(32).pixels.into_iter().map(grey).collect()
    }

    #[test]
    fn every_kind_looks_different_in_greyscale_at_phone_size() {
        for set in SETS {
            let faces = Faces::new(set, &[], 5).0;
            assert_eq!(faces.len(), MAX_KINDS);
            let greys: Vec<_> = faces.iter().map(|face| greyscale_on_white(*face)).collect();
            for a in 0..MAX_KINDS {
                for b in 0..a {
                    let differing =
                        greys[a].iter().zip(&greys[b]).filter(|(a, b)| (*a - *b).abs() > 48.0);
                    // One stroke of a mahjong numeral covers about this many pixels.
                    assert!(differing.count() >= 16, "{:?} and {:?}", faces[a], faces[b]);
                }
            }
        }
    }

    #[test]
    fn mahjong_has_a_face_for_every_kind_and_four_each_for_flowers_and_seasons() {
        let faces = Faces::new(TileSet::Mahjong, &[], 7).0;
        assert!(faces.iter().all(|face| matches!(face, Face::Mahjong { .. })));
        let real: std::collections::HashSet<_> =
            faces[..36].iter().flat_map(|face| (0..8).map(|tile| face.of_tile(tile))).collect();
        assert_eq!(real.len(), 34 + 4 + 4);
    }

    #[test]
    fn an_emoji_is_drawn_as_itself_and_no_other_kind_shares_it() {
        let labels = ["猫", "☂️", "☂", "🍎", "A"].map(String::from);
        for set in SETS {
            let faces = Faces::new(set, &labels, 0).0;
            assert_eq!(faces.iter().collect::<std::collections::HashSet<_>>().len(), MAX_KINDS);
        }
        let faces = Faces::new(TileSet::Pictures, &labels, 0).0;
        assert_eq!([faces[1], faces[3]], [Face::Picture('☂'), Face::Picture('🍎')]);
        assert_eq!(Faces::new(TileSet::Letters, &labels, 0).0[4], Face::Letter('A'));
    }
}
