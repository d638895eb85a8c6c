//! The type scale, and setting text on a canvas.

use lianliankan::internal::text::printable;
use macroquad::color::Color;
use macroquad::math::{Rect, Vec2, vec2};

use super::canvas::{Canvas, Item};
use crate::gui::art::{emoji, fonts};

const LINE_SPACING: f32 = 1.36;
/// From the middle of a capital down to the baseline, in ems.
const BASELINE: f32 = 0.36;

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

    pub fn width(self, text: &str) -> f32 {
        fonts::width(text, self.bold) * self.size
    }

    pub fn wrap(self, text: &str, width: f32) -> Vec<&str> {
        fonts::wrap(text, self.bold, width / self.size)
    }

    /// The height of `text` as a paragraph of this width.
    pub fn height(self, text: &str, width: f32) -> f32 {
        self.wrap(text, width).len() as f32 * self.line_height()
    }
}

impl Canvas {
    /// One line, aligned about `anchor` and centred on it vertically.
    pub fn text(&mut self, text: &str, anchor: Vec2, style: TextStyle) {
        let TextStyle { size, bold, colour, align } = style;
        let mut pen = anchor + vec2(-align * style.width(text), BASELINE * size);
        for character in text.chars() {
            let advance = fonts::advance(character, bold) * size;
            if emoji::has_picture(character) {
                self.picture(
                    emoji::picture(character),
                    vec2(pen.x + advance / 2.0, anchor.y),
                    size,
                    1.0,
                );
            } else if advance > 0.0 && !character.is_whitespace() {
                self.items.push(Item::Glyph {
                    character,
                    bold,
                    size,
                    pen,
                    colour: self.faded(colour),
                });
            }
            pen.x += advance;
        }
    }

    /// One line within `rect`, of anyone's text. To fit, it shrinks a little and then loses its end.
    pub fn label(&mut self, text: &str, rect: Rect, mut style: TextStyle) {
        let mut text = printable(text);
        if style.width(&text) > rect.w {
            let fitting = (style.size * rect.w / style.width(&text)).floor();
            style.size = fitting.max((style.size * 0.8).ceil());
        }
        if style.width(&text) > rect.w + 0.5 {
            text = fonts::fitting(&text, style.bold, rect.w / style.size - 1.0).to_owned() + "…";
        }
        self.text(&text, vec2(rect.x + style.align * rect.w, rect.center().y), style);
    }

    /// Wrapped text from the top of `rect`, however far down it runs. Returns its height.
    pub fn paragraph(&mut self, text: &str, rect: Rect, style: TextStyle) -> f32 {
        let lines = style.wrap(text, rect.w);
        for (index, line) in lines.iter().enumerate() {
            let down = (index as f32 + 0.5) * style.line_height();
            self.text(line, rect.point() + vec2(style.align * rect.w, down), style);
        }
        lines.len() as f32 * style.line_height()
    }
}
