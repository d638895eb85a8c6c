//! The fonts, with fallback between them: measuring, wrapping and rasterising text.

use std::sync::{LazyLock, OnceLock};

use macroquad::color::{Color, WHITE};
use macroquad::math::{Vec2, vec2};
use ttf_parser::{Face as Font, GlyphId, OutlineBuilder};
use zeno::{Command, PathBuilder, Transform};

use super::vector::{Bitmap, Layer};

macro_rules! baked_font {
    ($name:literal) => {
        LazyLock::new(|| {
            let bytes = include_bytes!(concat!(env!("OUT_DIR"), "/", $name));
            Font::parse(bytes, 0).expect("a baked font parses")
        })
    };
}

static REGULAR: LazyLock<Font> = baked_font!("regular.ttf");
static BOLD: LazyLock<Font> = baked_font!("bold.ttf");
static CHINESE: LazyLock<Font> = baked_font!("chinese.ttf");
static COMMON_CHINESE: OnceLock<Font> = OnceLock::new();

/// The Chinese font has one weight, so its bold is an added stroke this wide, in ems.
const FAUX_BOLD: f32 = 0.03;
const MISSING_GLYPH: &str = "M.15 0V-.7H.85V0Z";

/// Adds the common Chinese characters that the game's own text does not use. A page fetches them
/// once it is up, so that play need not wait for them.
pub fn add_common_chinese(bytes: &'static [u8]) {
    if let Ok(font) = Font::parse(bytes, 0) {
        COMMON_CHINESE.get_or_init(|| font);
    }
}

/// One character in one of the fonts. Lengths are in ems.
#[derive(Clone, Copy)]
pub struct Glyph {
    font: &'static Font<'static>,
    id: GlyphId,
    is_emboldened: bool,
}

impl Glyph {
    pub fn find(character: char, bold: bool) -> Option<Self> {
        let in_font = |font: &'static Font<'static>, is_emboldened| {
            Some(Self { font, id: font.glyph_index(character)?, is_emboldened })
        };
        in_font(if bold { &BOLD } else { &REGULAR }, false)
            .or_else(|| in_font(&CHINESE, bold))
            .or_else(|| in_font(COMMON_CHINESE.get()?, bold))
    }

    fn advance(self) -> f32 {
        f32::from(self.font.glyph_hor_advance(self.id).unwrap_or(0))
            / f32::from(self.font.units_per_em())
    }

    /// Its outline, `size` to the em, with the pen on the baseline at `pen`.
    fn layers(self, pen: Vec2, size: f32, colour: Color) -> Vec<Layer> {
        let scale = size / f32::from(self.font.units_per_em());
        let mut outline = Outline { path: Vec::new(), pen, scale };
        self.font.outline_glyph(self.id, &mut outline);
        let stroke =
            self.is_emboldened.then(|| Layer::stroke(&outline.path, FAUX_BOLD * size, colour));
        [Layer::fill(&outline.path, colour)].into_iter().chain(stroke).collect()
    }
}

/// A bold character's outline, centred on `centre`.
pub fn lettering(character: char, centre: Vec2, size: f32, colour: Color) -> Vec<Layer> {
    let glyph = Glyph::find(character, true).expect("tile lettering is in the baked fonts");
    glyph.layers(centre + vec2(-glyph.advance() / 2.0, 0.36) * size, size, colour)
}

/// A character's pixels at `size` pixels to the em, with the pen `phase` of a pixel to the right,
/// and where their corner lies from the pen.
pub fn rasterise(character: char, bold: bool, size: f32, phase: f32) -> (Bitmap, Vec2) {
    let layers = Glyph::find(character, bold).map_or_else(
        || vec![Layer::stroke(MISSING_GLYPH, 0.06, WHITE)],
        |glyph| glyph.layers(Vec2::ZERO, 1.0, WHITE),
    );
    let scaled = Transform::scale(size, size).then_translate(phase, 0.0);
    let bounds = zeno::bounds(&layers[0].path, zeno::Fill::NonZero, Some(scaled));
    let margin = 1.0 + FAUX_BOLD * size;
    let corner = (vec2(bounds.min.x, bounds.min.y) - margin).floor();
    let extent = (vec2(bounds.max.x, bounds.max.y) + margin).ceil() - corner;
    let transform = scaled.then_translate(-corner.x, -corner.y);
    (Bitmap::paint(&layers, extent.x as usize, extent.y as usize, transform), corner)
}

/// How far a character moves the pen, in ems.
pub fn advance(character: char, bold: bool) -> f32 {
    let is_joiner = matches!(character, '\u{200b}'..='\u{200f}' | '\u{fe00}'..='\u{fe0f}');
    if is_joiner { 0.0 } else { Glyph::find(character, bold).map_or(1.0, Glyph::advance) }
}

/// The width of a line, in ems.
pub fn width(text: &str, bold: bool) -> f32 {
    text.chars().map(|character| advance(character, bold)).sum()
}

/// The longest start of `text` that fits in `ems`.
pub fn fitting(text: &str, bold: bool, ems: f32) -> &str {
    let mut used = 0.0;
    let overflow = text.char_indices().find(|(_, character)| {
        used += advance(*character, bold);
        used > ems
    });
    &text[..overflow.map_or(text.len(), |(index, _)| index)]
}

/// Breaks `text` into lines of at most `ems`. A word longer than that is cut.
pub fn wrap(text: &str, bold: bool, ems: f32) -> Vec<&str> {
    let mut lines = Vec::new();
    let mut rest = text.trim();
    while let Some(first) = rest.chars().next() {
        let fits = fitting(rest, bold, ems).len().max(first.len_utf8());
        let paragraph = rest.lines().next().unwrap_or(rest);
        let breaks = unicode_linebreak::linebreaks(paragraph).map(|(index, _)| index);
        let end = breaks.take_while(|index| rest[..*index].trim_end().len() <= fits).last();
        let (line, next) = rest.split_at(end.unwrap_or(fits));
        lines.push(line.trim_end());
        rest = next.trim_start();
    }
    lines
}

struct Outline {
    path: Vec<Command>,
    pen: Vec2,
    scale: f32,
}

impl Outline {
    fn at(&self, x: f32, y: f32) -> [f32; 2] {
        (self.pen + vec2(x, -y) * self.scale).into()
    }
}

impl OutlineBuilder for Outline {
    fn move_to(&mut self, x: f32, y: f32) {
        let to = self.at(x, y);
        self.path.move_to(to);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        let to = self.at(x, y);
        self.path.line_to(to);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        let (control, to) = (self.at(x1, y1), self.at(x, y));
        self.path.quad_to(control, to);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        let (first, second, to) = (self.at(x1, y1), self.at(x2, y2), self.at(x, y));
        self.path.curve_to(first, second, to);
    }

    fn close(&mut self) {
        self.path.close();
    }
}
