//! The emoji that are baked in, for tiles and for text.

use std::sync::LazyLock;

use macroquad::color::Color;
use zeno::Fill;

use super::picture::Picture;
use super::vector::Layer;

const OUTLINE: Color = Color::new(0.23, 0.15, 0.1, 0.62);

/// Each emoji with the text of its layers, as `build/pictures.rs` wrote them.
static BAKED: LazyLock<Vec<(char, &str)>> = LazyLock::new(|| {
    let paragraphs =
        include_str!(concat!(env!("OUT_DIR"), "/pictures.txt")).split_terminator("\n\n");
    paragraphs.filter_map(|text| Some((text.chars().next()?, text.split_once('\n')?.1))).collect()
});

/// Every emoji that has a picture, in order.
pub fn all() -> impl Iterator<Item = char> {
    BAKED.iter().map(|(emoji, _)| *emoji)
}

pub fn has_picture(character: char) -> bool {
    character > '\u{2000}' && all().any(|emoji| emoji == character)
}

/// The picture of one of [`all`].
pub fn picture(emoji: char) -> Picture {
    Picture::new("emoji", emoji.into(), |code, side| {
        Picture::paint(&layers(code), side).outlined(Picture::margin(side), OUTLINE)
    })
}

fn layers(code: u32) -> Vec<Layer> {
    let layer = |line: &str| {
        let (rgba, rest) = line.split_once(' ')?;
        let (rule, path) = rest.split_once(' ')?;
        let rule = if rule == "evenodd" { Fill::EvenOdd } else { Fill::NonZero };
        let colour = u32::from_str_radix(rgba, 16).ok()?.to_be_bytes().into();
        Some(Layer { style: rule.into(), ..Layer::fill(path, colour) })
    };
    let (_, text) = BAKED.iter().find(|(emoji, _)| *emoji as u32 == code).expect("a baked picture");
    text.lines().map(|line| layer(line).expect("a baked layer")).collect()
}
