//! Everything that is drawn from outlines. Each is rasterised at the size it is shown, so it is
//! sharp at any scale.

pub mod emoji;
mod emoji_family;
pub mod fonts;
pub mod icons;
mod loaded;
pub mod own;
mod part;
mod picture;
mod scenery;
pub mod typeset;
mod vector;

pub use icons::Icon;
pub use loaded::{Art, Depicted};
pub use part::ArtPart;
pub use picture::Picture;
pub use scenery::Scenery;
pub use vector::{Bitmap, Layer};

/// The parts that a page needs to draw `text`, whichever it has now. It always has Latin-1.
#[cfg(target_arch = "wasm32")]
pub fn parts_for(text: &str) -> std::collections::BTreeSet<ArtPart> {
    let parts_of = |piece| match piece {
        typeset::Piece::Emoji(grapheme) => [emoji::part_needed_for(grapheme), None],
        typeset::Piece::Letter(letter) => {
            // A sign such as ↔ is a letter in a text, and an emoji on a tile.
            let sign = Some(letter.to_string()).filter(|sign| emoji::is_emoji(sign));
            let glyphs = (letter > 'ÿ').then(|| ArtPart::Glyphs(fonts::slice_of(letter)));
            [sign.and_then(|sign| emoji::part_needed_for(&sign)), glyphs]
        }
    };
    typeset::pieces(text).flat_map(parts_of).flatten().collect()
}
