//! What each tile of a board with words shows, and drawing it.

use std::cell::OnceCell;
use std::rc::Rc;

use macroquad::color::Color;
use unicode_segmentation::UnicodeSegmentation;

use super::sizes::{TypeSizes, text_room};
use super::wrapping::Widths;
use crate::app::board::faces::Face;
use crate::app::board::tile::Tile;
use crate::board::{Board, Kind, MAX_KINDS, Pos};
use crate::gui::art::Art;
use crate::gui::art::emoji::Found;
use crate::gui::art::own::Lease;
use crate::gui::art::typeset::{self, Piece};
use crate::gui::draw::{Canvas, ink};
use crate::level::{Level, Picture, Words};
use crate::text::Message;

const INK: Color = Color::from_hex(0x1d_2433);
const SECOND_SIDE: [Color; 3] =
    [Color::from_hex(0xe9_f6ff), Color::from_hex(0xc3_e2f7), Color::from_hex(0x6f_a2c6)];
/// Smaller type is only a smudge.
const SMALLEST_DRAWN: f32 = 4.0;

/// The faces of a board that has words.
pub struct WordTiles {
    /// By kind, the first face and the second. An ordinary level has only first faces.
    faces: Vec<Vec<WordFace>>,
    /// The pairs, if it is a board of a word list.
    list: Option<Words>,
    art: Rc<Art>,
}

pub struct WordFace {
    pub picture: Picture,
    /// Which column of its list it is from.
    pub side: usize,
    /// Known once its glyphs are here.
    widths: OnceCell<Widths>,
    _lease: Option<Lease>,
}

impl WordTiles {
    /// `None` if no tile of the level shows a word.
    pub fn of(level: &Level, deal: &Board, art: &Rc<Art>) -> Option<Self> {
        let mut faces: Vec<Vec<WordFace>> = (0..MAX_KINDS).map(|_| Vec::new()).collect();
        let (shown, mut has_word) = (level.shown(), level.words.is_some());
        for (_, kind) in deal.tiles() {
            let pictures = match (&level.words, &shown[kind.index()]) {
                (Some(words), _) => words.pair_of(kind)?.faces.to_vec(),
                (None, Some(picture)) if let Some(text) = text_of(picture) => {
                    has_word |= is_word(text);
                    vec![picture.clone()]
                }
                (None, _) => Vec::new(),
            };
            let face = |(side, picture)| {
                let photo = matches!(picture, Picture::Photo(_)).then(|| Face::of(&picture, art));
                let lease = photo.and_then(|face| face.lease(art));
                WordFace { picture, side, widths: OnceCell::new(), _lease: lease }
            };
            faces[kind.index()] = pictures.into_iter().enumerate().map(face).collect();
        }
        has_word.then(|| Self { faces, list: level.words.clone(), art: Rc::clone(art) })
    }

    /// The pairs, if it is a board of a word list.
    pub fn list(&self) -> Option<&Words> {
        self.list.as_ref()
    }

    /// The face or the two faces of a kind.
    pub fn of_kind(&self, kind: Kind) -> &[WordFace] {
        &self.faces[kind.index()]
    }

    /// The face at `pos`, unless it is an ordinary tile's picture.
    pub fn face_at(&self, board: &Board, pos: Pos) -> Option<&WordFace> {
        let side = if self.list.is_some() { Words::side_at(board, pos)? } else { 0 };
        self.of_kind(board.kind_at(pos)?).get(side)
    }

    /// Each text's side and widths.
    pub(super) fn texts(&self) -> impl Iterator<Item = (usize, Widths)> {
        self.faces
            .iter()
            .flatten()
            .filter_map(|face| Some((face.side, face.measured(&self.art)?.1)))
    }

    /// Whether every face can be drawn, once that is known. What is missing is fetched.
    pub fn can_draw(&self) -> Option<bool> {
        let each: Vec<_> =
            self.faces.iter().flatten().map(|it| can_draw(&it.picture, &self.art)).collect();
        each.into_iter().try_fold(true, |all, this| Some(this? && all))
    }

    /// Writes the text of `face` on its tile.
    pub fn write(canvas: &mut Canvas, tile: Tile, face: &WordFace, sizes: TypeSizes) {
        let Some((text, widths)) = face.measured(&canvas.art()) else { return };
        let size = sizes.of(face.side, |room| widths.size_in(room));
        // Type is rasterised for each size, so it fades in where a picture would grow.
        let colour = INK.with_alpha((4.0 * tile.zoom - 3.0).clamp(0.0, 1.0));
        if size >= SMALLEST_DRAWN && colour.a > 0.0 {
            widths.draw(canvas, text, text_room(tile), size, colour);
        }
    }

    /// `tile` with the tint, the shape and any picture of `face`.
    pub fn with_face(&self, tile: Tile, face: &WordFace) -> Tile {
        let picture = text_of(&face.picture).is_none().then(|| Face::of(&face.picture, &self.art));
        let tile = Tile { face: picture, ..tile };
        if self.list.is_some() { side_look(tile, face.side) } else { tile }
    }
}

impl WordFace {
    fn measured(&self, art: &Art) -> Option<(&str, Widths)> {
        let text = text_of(&self.picture)?;
        let widths = match self.widths.get() {
            Some(widths) => *widths,
            None if typeset::is_ready(text, &art.fonts) => {
                *self.widths.get_or_init(|| Widths::of(text, art))
            }
            None => Widths::of(text, art),
        };
        Some((text, widths))
    }
}

/// A list's first faces are on square ivory tiles, and its second faces on round blue ones.
pub fn side_look(tile: Tile, side: usize) -> Tile {
    match side {
        0 => Tile {
            rounding: 0.08,
            colours: [ink::TILE_TOP, ink::TILE_BOTTOM, ink::TILE_SIDE],
            ..tile
        },
        _ => Tile { rounding: 0.36, colours: SECOND_SIDE, ..tile },
    }
}

/// Draws a face on `tile` by itself, in type of at most `largest`.
pub fn draw_face(canvas: &mut Canvas, tile: Tile, picture: &Picture, largest: f32) {
    let art = &canvas.art();
    let Some(text) = text_of(picture) else {
        return Tile { face: Some(Face::of(picture, art)), ..tile }.draw(canvas);
    };
    tile.draw(canvas);
    let (widths, room) = (Widths::of(text, art), text_room(tile));
    widths.draw(canvas, text, room, widths.size_in(room.size()).min(largest).floor().max(1.0), INK);
}

/// Draws any face on `tile`. A word is wrapped, and not squeezed onto one line.
pub fn draw_as_in_play(canvas: &mut Canvas, tile: Tile, face: Face) {
    match face.written(&canvas.art()).filter(|picture| text_of(picture).is_some_and(is_word)) {
        Some(word) => draw_face(canvas, tile, &word, 0.5 * tile.side()),
        None => Tile { face: Some(face), ..tile }.draw(canvas),
    }
}

/// Whether it is too long to fill a square tile as a picture does.
fn is_word(text: &str) -> bool {
    text.graphemes(true).count() > usize::from(text.is_ascii()) + 1
}

/// Its text, unless it is a photo or a single emoji.
fn text_of(picture: &Picture) -> Option<&str> {
    let Picture::Text(text) = picture else { return None };
    let mut pieces = typeset::pieces(text);
    (!matches!((pieces.next(), pieces.next()), (Some(Piece::Emoji(_)), None))).then_some(text)
}

/// Whether a face can be drawn, once that is known. What it needs is fetched.
pub fn can_draw(picture: &Picture, art: &Art) -> Option<bool> {
    let known = |found| (found != Found::Coming).then_some(found != Found::Never);
    let Some(text) = text_of(picture) else { return known(Face::of(picture, art).find(art)) };
    let is_ready = typeset::is_ready(text, &art.fonts);
    let each = typeset::pieces(text).map(|piece| match piece {
        Piece::Emoji(grapheme) => known(art.emoji.find(grapheme)),
        Piece::Letter(letter) => is_ready.then(|| art.fonts.has(letter)),
    });
    each.collect::<Vec<_>>().into_iter().try_fold(true, |all, this| Some(this? && all))
}

/// What a screen reader says for a face. Photos have no numbers, which would give pairs away.
pub fn spoken(picture: &Picture) -> Message {
    match picture {
        Picture::Text(text) => Message::new("app.verbatim").with("text", text),
        Picture::Photo(_) => Message::new("words.photo"),
    }
}
