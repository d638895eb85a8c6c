//! Text on a tile.

use macroquad::color::Color;
use macroquad::math::vec2;

use crate::gui::art::{Bitmap, Picture, fonts};

pub fn is_ready(_text: &str) -> bool {
    true
}

pub fn has_glyphs(text: &str) -> bool {
    text.chars().all(|character| fonts::Glyph::find(character, true).is_some())
}

pub fn paint(text: &str, side: usize, colour: Color) -> Bitmap {
    let width = fonts::width(text, true);
    let size = 680.0 / width.max(1.0);
    let (mut pen, mut layers) = (360.0 - width * size / 2.0, Vec::new());
    for character in text.chars() {
        let advance = fonts::advance(character, true) * size;
        layers.extend(fonts::lettering(character, vec2(pen + advance / 2.0, 345.0), size, colour));
        pen += advance;
    }
    Picture::paint(&layers, side)
}
