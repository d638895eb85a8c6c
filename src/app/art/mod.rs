//! Everything that is drawn from outlines: tile faces, icons and glyphs. Each is rasterised at the
//! size it is shown, so it is sharp at any scale.

mod faces;
pub mod fonts;
pub mod icons;
mod mahjong;
mod vector;

pub use faces::{Face, Faces, app_icon};
pub use icons::Icon;
pub use vector::Bitmap;
