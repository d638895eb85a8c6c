//! What the colours on a board or a grid mean.

use macroquad::color::{Color, WHITE};
use macroquad::math::{Rect, vec2};

use crate::gui::Shell;
use crate::gui::draw::{TextStyle, ink};
use crate::gui::layout::{Cut, GAP};
use crate::gui::widgets::Surface;

const LINE: f32 = 22.0;
/// The width of a sample and the space after it.
const SAMPLE: f32 = 22.0;
const SPACE: f32 = 1.5 * GAP;

/// A sample of something drawn.
#[derive(Clone, Copy)]
pub enum Swatch {
    Cell(Color),
    Outline(Color),
    Line(Color),
    Disc(Color),
    Ring(Color),
}

/// Each sample, with the name of the text that says what it means.
pub struct ColourKey(pub Vec<(Swatch, &'static str)>);

impl ColourKey {
    pub fn height(&self, width: f32, cx: &Shell) -> f32 {
        self.lines(width, cx).len() as f32 * LINE
    }

    /// Draws it at the top of `column`, in centred lines.
    pub fn add(&self, surface: &mut Surface, column: &mut Rect) {
        let cx = surface.cx;
        let mut block = column.row(self.height(column.w, cx));
        for entries in self.lines(block.w, cx) {
            let mut line = block.take_top(LINE).middle(line_width(entries, cx), LINE);
            for &(swatch, name) in entries {
                let mut entry = line.take_left(entry_width(name, cx));
                draw_sample(surface, entry.take_left(SAMPLE), swatch);
                let style = TextStyle::caption(surface.theme.muted);
                surface.label(cx.text(name), entry, style);
                line.take_left(SPACE);
            }
        }
    }

    /// The entries, with as many to a line as fit.
    fn lines(&self, width: f32, cx: &Shell) -> Vec<&[(Swatch, &'static str)]> {
        let (mut lines, mut rest) = (Vec::new(), &self.0[..]);
        while !rest.is_empty() {
            let fitting = (2..=rest.len()).rfind(|&count| line_width(&rest[..count], cx) <= width);
            lines.extend(rest.split_off(..fitting.unwrap_or(1)));
        }
        lines
    }
}

fn entry_width(name: &str, cx: &Shell) -> f32 {
    SAMPLE + TextStyle::caption(WHITE).width(cx.text(name), cx.art()) + 1.0
}

fn line_width(entries: &[(Swatch, &str)], cx: &Shell) -> f32 {
    entries.iter().map(|(_, name)| entry_width(name, cx) + SPACE).sum::<f32>() - SPACE
}

fn draw_sample(surface: &mut Surface, mut rect: Rect, swatch: Swatch) {
    let sample = rect.take_left(18.0).middle(18.0, 18.0);
    let (centre, reach) = (sample.center(), vec2(4.0, 0.0));
    surface.fill(sample, 5.0, ink::NIGHT);
    match swatch {
        Swatch::Cell(colour) => surface.fill(sample.inset(2.5, 2.5), 3.0, colour),
        Swatch::Outline(colour) => surface.outline(sample.inset(2.5, 2.5), 3.0, 1.5, colour),
        Swatch::Line(colour) => surface.line(centre - reach, centre + reach, 3.5, colour),
        Swatch::Disc(colour) => surface.disc(centre, 6.0, colour),
        Swatch::Ring(colour) => surface.ring(centre, 6.5, 2.0, colour),
    }
}
