//! The fonts, with fallback between them: measuring, wrapping and rasterising text.

use std::cell::RefCell;
use std::collections::HashMap;

use macroquad::color::{Color, WHITE};
use macroquad::math::{Vec2, vec2};
use read_fonts::model::glyph::outline::PathSink;
use read_fonts::tables::glyf::outline::{Outline, OutlineTables, PathContourStart, Unscaled};
use read_fonts::tables::head::MacStyle;
use read_fonts::types::GlyphId;
use read_fonts::{FontRef, TableProvider};
use zeno::{Bounds, Command, PathBuilder, Transform};

use super::vector::{Bitmap, Layer};

/// The Chinese font has one weight, so its bold is an added stroke this wide, in ems.
const FAUX_BOLD: f32 = 0.03;
const MISSING_GLYPH: &str = "M.15 0V-.7H.85V0Z";

struct Fonts {
    /// TrueType files, in order of preference.
    files: Vec<&'static [u8]>,
    /// By character and boldness. Every frame measures all of its text.
    found: HashMap<(char, bool), Option<Glyph>>,
}

thread_local! {
    static FONTS: RefCell<Fonts> = RefCell::new(Fonts { files: built_in(), found: HashMap::new() });
}

#[cfg(not(target_arch = "wasm32"))]
fn built_in() -> Vec<&'static [u8]> {
    let chinese = mupdf_fonts_droid::cjk_font(0, false).expect("there is one for every script");
    vec![notosans::REGULAR_TTF, notosans::BOLD_TTF, chinese.data]
}

/// A page is given fonts that `cargo xtask web` has cut down.
#[cfg(target_arch = "wasm32")]
fn built_in() -> Vec<&'static [u8]> {
    Vec::new()
}

/// Adds a font for the characters that the earlier ones lack.
#[cfg(target_arch = "wasm32")]
pub fn add(file: &'static [u8]) {
    FONTS.with_borrow_mut(|fonts| {
        fonts.files.push(file);
        fonts.found.clear();
    });
}

/// One character in one of the fonts. Lengths are in ems.
#[derive(Clone, Copy)]
pub struct Glyph {
    file: &'static [u8],
    id: GlyphId,
    advance: f32,
    is_bold: bool,
}

impl Glyph {
    /// The first of the right weight, or else of any.
    pub fn find(character: char, bold: bool) -> Option<Self> {
        FONTS.with_borrow_mut(|Fonts { files, found }| {
            *found.entry((character, bold)).or_insert_with(|| {
                let glyphs = files.iter().filter_map(|file| Self::in_font(file, character));
                glyphs.min_by_key(|glyph| glyph.is_bold != bold)
            })
        })
    }

    fn in_font(file: &'static [u8], character: char) -> Option<Self> {
        let font = FontRef::new(file).ok()?;
        let id = font.cmap().ok()?.map_codepoint(character).filter(|id| *id != GlyphId::NOTDEF)?;
        let head = font.head().ok()?;
        let advance = f32::from(font.hmtx().ok()?.advance(id)?) / f32::from(head.units_per_em());
        Some(Self { file, id, advance, is_bold: head.mac_style().contains(MacStyle::BOLD) })
    }

    fn path(self, pen: Vec2, size: f32) -> Option<Vec<Command>> {
        let tables = OutlineTables::new(&FontRef::new(self.file).ok()?).ok()?;
        let mut outline = Outline::<Unscaled>::new();
        outline.load(&tables, self.id).ok()?;
        let scale = size / f32::from(tables.units_per_em);
        let mut tracer = Tracer { path: Vec::new(), pen, scale };
        outline.to_path(PathContourStart::default(), &mut tracer).then_some(tracer.path)
    }

    /// Its outline, `size` to the em, with the pen on the baseline at `pen`.
    fn layers(self, bold: bool, pen: Vec2, size: f32, colour: Color) -> Vec<Layer> {
        let path = self.path(pen, size).unwrap_or_default();
        let stroke =
            (bold && !self.is_bold).then(|| Layer::stroke(&path, FAUX_BOLD * size, colour));
        [Layer::fill(&path, colour)].into_iter().chain(stroke).collect()
    }
}

/// A bold character's outline, centred on `centre`.
pub fn lettering(character: char, centre: Vec2, size: f32, colour: Color) -> Vec<Layer> {
    let glyph = Glyph::find(character, true).expect("tile lettering is in the baked fonts");
    glyph.layers(true, centre + vec2(-glyph.advance / 2.0, 0.36) * size, size, colour)
}

/// A character's pixels at `size` pixels to the em, with the pen `phase` of a pixel to the right,
/// and where their corner lies from the pen.
pub fn rasterise(character: char, bold: bool, size: f32, phase: f32) -> (Bitmap, Vec2) {
    let layers = Glyph::find(character, bold).map_or_else(
        || vec![Layer::stroke(MISSING_GLYPH, 0.06, WHITE)],
        |glyph| glyph.layers(bold, Vec2::ZERO, 1.0, WHITE),
    );
    let scaled = Transform::scale(size, size).then_translate(phase, 0.0);
    let points = layers[0].path.iter().flat_map(|command| match command.transform(&scaled) {
        Command::MoveTo(to) | Command::LineTo(to) => vec![to],
        Command::QuadTo(control, to) => vec![control, to],
        Command::CurveTo(first, second, to) => vec![first, second, to],
        Command::Close => Vec::new(),
    });
    let bounds = Bounds::from_points(points);
    let margin = 1.0 + FAUX_BOLD * size;
    let corner = (vec2(bounds.min.x, bounds.min.y) - margin).floor();
    let extent = (vec2(bounds.max.x, bounds.max.y) + margin).ceil() - corner;
    let transform = scaled.then_translate(-corner.x, -corner.y);
    (Bitmap::paint(&layers, extent.x as usize, extent.y as usize, transform), corner)
}

/// How far a character moves the pen, in ems.
pub fn advance(character: char, bold: bool) -> f32 {
    let is_joiner = matches!(character, '\u{200b}'..='\u{200f}' | '\u{fe00}'..='\u{fe0f}');
    if is_joiner { 0.0 } else { Glyph::find(character, bold).map_or(1.0, |glyph| glyph.advance) }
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

/// Collects an outline, turned from font units into a path.
struct Tracer {
    path: Vec<Command>,
    pen: Vec2,
    scale: f32,
}

impl Tracer {
    fn at(&self, x: f32, y: f32) -> [f32; 2] {
        (self.pen + vec2(x, -y) * self.scale).into()
    }
}

impl PathSink for Tracer {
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
