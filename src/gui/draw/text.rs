//! The type scale, and setting text on a canvas.

use macroquad::color::Color;
use macroquad::math::{Rect, Vec2, vec2};

use super::canvas::{Canvas, Item};
use crate::gui::art::Art;
use crate::gui::art::typeset::{self, BASELINE, Piece};
use crate::text::printable;

const LINE_SPACING: f32 = 1.36;
/// For a label on two lines.
const TIGHT_SPACING: f32 = 1.15;
/// No label shrinks below this to fit.
const SMALLEST_SIZE: f32 = 10.0;

#[derive(Clone, Copy)]
pub struct TextStyle {
    pub size: f32,
    pub bold: bool,
    pub colour: Color,
    /// 0 is flush left, 1 flush right.
    align: f32,
}

impl TextStyle {
    /// For text that scales with a board. Everything else uses the type scale below.
    pub fn sized(size: f32, colour: Color) -> Self {
        Self { size, bold: false, colour, align: 0.0 }
    }

    pub fn caption(colour: Color) -> Self {
        Self::sized(13.0, colour)
    }

    pub fn body(colour: Color) -> Self {
        Self::sized(16.0, colour)
    }

    pub fn heading(colour: Color) -> Self {
        Self::sized(20.0, colour).bold()
    }

    pub fn title(colour: Color) -> Self {
        Self::sized(28.0, colour).bold()
    }

    pub fn display(colour: Color) -> Self {
        Self::sized(46.0, colour).bold()
    }

    pub fn bold(self) -> Self {
        Self { bold: true, ..self }
    }

    pub fn centred(self) -> Self {
        Self { align: 0.5, ..self }
    }

    pub fn right(self) -> Self {
        Self { align: 1.0, ..self }
    }

    pub fn line_height(self) -> f32 {
        (self.size * LINE_SPACING).round()
    }

    pub fn width(self, text: &str, art: &Art) -> f32 {
        typeset::width(text, self.bold, &art.fonts) * self.size
    }

    pub fn wrap<'a>(self, text: &'a str, width: f32, art: &Art) -> Vec<&'a str> {
        typeset::wrap(text, self.bold, width / self.size, &art.fonts)
    }

    /// Whether `text` wraps to this width with no word broken.
    pub fn wraps_whole(self, text: &str, width: f32, art: &Art) -> bool {
        let mut start = 0;
        typeset::breaks(text).all(|end| {
            self.width(text[std::mem::replace(&mut start, end)..end].trim_end(), art) <= width
        })
    }

    /// The height of `text` as a paragraph of this width.
    pub fn height(self, text: &str, width: f32, art: &Art) -> f32 {
        self.wrap(text, width, art).len() as f32 * self.line_height()
    }
}

impl Canvas {
    /// Every letter drawn, in order and with no spaces.
    #[cfg(test)]
    pub fn letters(&self) -> String {
        let letter = |item: &Item| match item {
            Item::Glyph { character, .. } => Some(*character),
            _ => None,
        };
        self.items.iter().filter_map(letter).collect()
    }

    /// Every letter drawn, with its pen and its size.
    #[cfg(test)]
    pub fn placed_letters(&self) -> Vec<(char, Vec2, f32)> {
        let letter = |item: &Item| match *item {
            Item::Glyph { character, pen, size, .. } => Some((character, pen, size)),
            _ => None,
        };
        self.items.iter().filter_map(letter).collect()
    }

    /// How many things are drawn.
    #[cfg(test)]
    pub fn item_count(&self) -> usize {
        self.items.len()
    }

    /// The letters that reach out of a window of this width.
    #[cfg(test)]
    pub fn letters_beyond(&self, width: f32) -> String {
        let letter = |item: &Item| match *item {
            Item::Glyph { character, bold, size, pen, .. } => {
                let end = pen.x + size * self.art.fonts.advance(character, bold);
                (pen.x < 0.0 || end > width).then_some(character)
            }
            _ => None,
        };
        self.items.iter().filter_map(letter).collect()
    }

    /// `style`, grown by the text scale unless it is as large as a heading already.
    pub fn enlarged(&self, style: TextStyle) -> TextStyle {
        let largest = TextStyle::heading(style.colour).size.max(style.size);
        let grown = (style.size * self.text_scale).floor().clamp(style.size, largest);
        TextStyle { size: grown, ..style }
    }

    /// One line, aligned about `anchor` and centred on it vertically.
    pub fn text(&mut self, text: &str, anchor: Vec2, style: TextStyle) {
        let art = &self.art();
        let TextStyle { size, bold, colour, align } = style;
        let mut pen = anchor + vec2(-align * style.width(text, art), BASELINE * size);
        for piece in typeset::pieces(text) {
            let advance = piece.advance(bold, &art.fonts) * size;
            match piece {
                Piece::Emoji(grapheme) => {
                    let picture = art.emoji.picture(grapheme);
                    self.picture(picture, vec2(pen.x + advance / 2.0, anchor.y), size, 1.0);
                }
                Piece::Letter(letter) if letter.is_whitespace() || art.fonts.is_coming(letter) => {}
                Piece::Letter(character) => {
                    let colour = self.faded(colour);
                    self.items.push(Item::Glyph { character, bold, size, pen, colour });
                }
            }
            pen.x += advance;
        }
    }

    /// Anyone's text within `rect`. To fit, it shrinks a little, then takes two lines if there is
    /// room, then shrinks more, and only then loses its end.
    pub fn label(&mut self, text: &str, rect: Rect, style: TextStyle) {
        let art = &self.art();
        let text = printable(text);
        let room =
            (rect.h / TIGHT_SPACING).min(style.size * rect.w / style.width(&text, art).max(1.0));
        let size = self.enlarged(style).size.min(room.floor()).max(style.size);
        let style = TextStyle { size, ..style };
        let fitting = (style.size * (rect.w + 0.5) / style.width(&text, art).max(1.0))
            .floor()
            .min(style.size);
        let anchor = vec2(rect.x + style.align * rect.w, rect.center().y);
        let small = TextStyle { size: (style.size * 0.8).ceil(), ..style };
        let leading = small.size * TIGHT_SPACING;
        if fitting < small.size
            && rect.h >= 2.0 * leading
            && small.wraps_whole(&text, rect.w, art)
            && let [first, second] = small.wrap(&text, rect.w, art)[..]
        {
            self.text(first, anchor - vec2(0.0, leading / 2.0), small);
            self.text(second, anchor + vec2(0.0, leading / 2.0), small);
        } else if fitting >= small.size.min((style.size * 0.625).max(SMALLEST_SIZE)) {
            self.text(&text, anchor, TextStyle { size: fitting, ..style });
        } else {
            let start = typeset::fitting(&text, style.bold, rect.w / small.size - 1.0, &art.fonts);
            self.text(&format!("{start}…"), anchor, small);
            #[cfg(test)]
            self.cut_texts.push(text);
        }
    }

    /// Wrapped text from the top of `rect`, however far down it runs. Returns its height.
    pub fn paragraph(&mut self, text: &str, rect: Rect, style: TextStyle) -> f32 {
        let art = &self.art();
        let lines = style.wrap(text, rect.w, art);
        #[cfg(test)]
        self.cut_texts.extend((!style.wraps_whole(text, rect.w, art)).then(|| text.to_owned()));
        for (index, line) in lines.iter().enumerate() {
            let down = (index as f32 + 0.5) * style.line_height();
            self.text(line, rect.point() + vec2(style.align * rect.w, down), style);
        }
        lines.len() as f32 * style.line_height()
    }
}
