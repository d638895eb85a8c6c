//! The start of a text that may be far longer than its place.

use macroquad::math::{Rect, vec2};
use unicode_segmentation::UnicodeSegmentation;

use crate::gui::draw::{Canvas, TextStyle};
use crate::text::printable;

impl Canvas {
    /// As much of anyone's text as fits one line of `rect`, from the left and at its full size.
    pub fn excerpt(&mut self, text: &str, rect: Rect, style: TextStyle) {
        let art = &self.art();
        let mut shown = printable(text);
        if style.width(&shown, art) > rect.w {
            let mut left = rect.w - style.width("…", art);
            let fits = |grapheme: &&str| {
                left -= style.width(grapheme, art);
                left >= 0.0
            };
            shown = shown.graphemes(true).take_while(fits).chain(["…"]).collect();
        }
        self.text(&shown, vec2(rect.x, rect.center().y), style);
    }
}
