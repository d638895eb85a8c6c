//! The fonts, with fallback between them: measuring and rasterising characters.

use std::cell::RefCell;
use std::collections::{BTreeSet, HashMap};

use macroquad::color::{Color, WHITE};
use macroquad::math::{Vec2, vec2};
use read_fonts::model::glyph::outline::PathSink;
use read_fonts::tables::glyf::outline::{Outline, OutlineTables, PathContourStart, Unscaled};
use read_fonts::tables::head::MacStyle;
use read_fonts::types::GlyphId;
use read_fonts::{FontRef, TableProvider};
use zeno::{Bounds, Command, PathBuilder, Transform};

use super::part::ArtPart;
use super::vector::{Bitmap, Layer};
use crate::platform::host;

/// The Chinese font has one weight, so its bold is an added stroke this wide, in ems.
const FAUX_BOLD: f32 = 0.03;
/// The code points in a part, as `xtask/src/fonts.rs` cuts them.
const SLICE_LENGTH: u32 = 128;
const SPACING_MODIFIERS: std::ops::RangeInclusive<char> = '\u{2b0}'..='\u{2ff}';
/// The room at each side of one that its font gives no width, in ems.
const MODIFIER_MARGIN: f32 = 0.07;
const MISSING_GLYPH: &str = "M.15 0V-.7H.85V0Z";

pub struct Fonts(RefCell<Loaded>);

#[derive(Default)]
struct Loaded {
    /// TrueType files, in order of preference.
    files: Vec<&'static [u8]>,
    /// By character and boldness. Every frame measures all of its text.
    found: HashMap<(char, bool), Option<Glyph>>,
    /// Likewise, for the characters that are left to the system.
    system_advances: HashMap<(char, bool), f32>,
    /// Whether each slice that a page has had an answer for came.
    slices: HashMap<u32, bool>,
    wanted: BTreeSet<ArtPart>,
}

impl Default for Fonts {
    fn default() -> Self {
        Self(RefCell::new(Loaded { files: built_in(), ..Loaded::default() }))
    }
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

pub(super) fn slice_of(character: char) -> u32 {
    u32::from(character) / SLICE_LENGTH
}

/// Loading.
impl Fonts {
    /// Adds fonts for the characters that the earlier ones lack. Each comes after its length.
    pub fn add(&self, mut files: &'static [u8]) {
        let mut loaded = self.0.borrow_mut();
        while let Some((length, rest)) = files.split_first_chunk()
            && let Some((file, rest)) = rest.split_at_checked(u32::from_le_bytes(*length) as usize)
        {
            loaded.files.push(file);
            files = rest;
        }
        loaded.found.retain(|_, glyph| glyph.is_some());
    }

    /// Takes the answer to a page's request for a slice of Unicode.
    pub fn add_slice(&self, number: u32, files: Option<&'static [u8]>) {
        self.0.borrow_mut().slices.insert(number, files.is_some());
        self.add(files.unwrap_or_default());
    }

    /// The slices that have been missed since the last call.
    pub fn take_wanted(&self) -> BTreeSet<ArtPart> {
        std::mem::take(&mut self.0.borrow_mut().wanted)
    }

    /// Whether a page is still to get this character's glyph. Its slice is wanted until it has come.
    pub fn is_coming(&self, character: char) -> bool {
        if cfg!(not(target_arch = "wasm32")) || self.has(character) {
            return false;
        }
        let (number, mut loaded) = (slice_of(character), self.0.borrow_mut());
        let has_come = loaded.slices.get(&number).copied();
        if has_come != Some(true) {
            loaded.wanted.insert(ArtPart::Glyphs(number));
        }
        has_come.is_none()
    }
}

/// Measuring and drawing.
impl Fonts {
    /// The first of the right weight, or else of any.
    fn glyph(&self, character: char, bold: bool) -> Option<Glyph> {
        let Loaded { files, found, .. } = &mut *self.0.borrow_mut();
        *found.entry((character, bold)).or_insert_with(|| {
            let glyphs = files.iter().filter_map(|file| Glyph::in_font(file, character));
            glyphs.min_by_key(|glyph| glyph.is_bold != bold)
        })
    }

    pub fn has(&self, character: char) -> bool {
        self.glyph(character, false).is_some()
    }

    /// How far a character moves the pen, in ems.
    pub fn advance(&self, character: char, bold: bool) -> f32 {
        const SIZE: f32 = 32.0;
        let of_system =
            || host::draw_letter(character, bold, SIZE).map_or(1.0, |drawn| drawn.advance / SIZE);
        match self.glyph(character, bold) {
            Some(glyph) => glyph.advance,
            None if self.is_coming(character) => 1.0,
            None => *self
                .0
                .borrow_mut()
                .system_advances
                .entry((character, bold))
                .or_insert_with(of_system),
        }
    }

    /// A bold character's outline, centred on `centre`.
    pub fn lettering(&self, character: char, centre: Vec2, size: f32, colour: Color) -> Vec<Layer> {
        let glyph = self.glyph(character, true).expect("tile lettering is in the baked fonts");
        glyph.layers(true, centre + vec2(-glyph.advance / 2.0, 0.36) * size, size, colour)
    }

    /// A character's pixels at `size` pixels to the em, with the pen `phase` of a pixel to the right,
    /// and where their corner lies from the pen.
    pub fn rasterise(&self, character: char, bold: bool, size: f32, phase: f32) -> (Bitmap, Vec2) {
        let glyph = self.glyph(character, bold);
        if glyph.is_none()
            && let Some(drawn) = host::draw_letter(character, bold, size)
        {
            let (width, height) = (drawn.width, drawn.coverage.len() / drawn.width);
            let pixels = drawn.coverage.into_iter().map(|coverage| [coverage; 4]).collect();
            return (Bitmap { width, height, pixels }, drawn.corner.into());
        }
        let layers = glyph.map_or_else(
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
}

/// One character in one of the fonts. Lengths are in ems.
#[derive(Clone, Copy)]
struct Glyph {
    file: &'static [u8],
    id: GlyphId,
    advance: f32,
    /// How far right of where its font puts it the outline is drawn.
    indent: f32,
    is_bold: bool,
}

impl Glyph {
    fn in_font(file: &'static [u8], character: char) -> Option<Self> {
        let font = FontRef::new(file).ok()?;
        let id = font.cmap().ok()?.map_codepoint(character).filter(|id| *id != GlyphId::NOTDEF)?;
        let head = font.head().ok()?;
        let (metrics, em) = (font.hmtx().ok()?, f32::from(head.units_per_em()));
        let (mut advance, mut indent) = (f32::from(metrics.advance(id)?) / em, 0.0);
        // Noto Sans centres phonetic marks such as ˈ and ː on the pen, and gives them no width.
        if advance == 0.0 && SPACING_MODIFIERS.contains(&character) {
            indent = MODIFIER_MARGIN - f32::from(metrics.side_bearing(id)?) / em;
            advance = 2.0 * indent;
        }
        Some(Self { file, id, advance, indent, is_bold: head.mac_style().contains(MacStyle::BOLD) })
    }

    fn path(self, pen: Vec2, size: f32) -> Option<Vec<Command>> {
        let tables = OutlineTables::new(&FontRef::new(self.file).ok()?).ok()?;
        let mut outline = Outline::<Unscaled>::new();
        outline.load(&tables, self.id).ok()?;
        let scale = size / f32::from(tables.units_per_em);
        let mut tracer =
            Tracer { path: Vec::new(), pen: pen + Vec2::X * self.indent * size, scale };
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
