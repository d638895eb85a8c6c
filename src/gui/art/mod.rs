//! Everything that is drawn from outlines. Each is rasterised at the size it is shown, so it is
//! sharp at any scale.

pub mod emoji;
mod emoji_family;
pub mod fonts;

pub mod icons;
mod picture;
mod scenery;
pub mod typeset;
mod vector;
mod wanted;

pub use icons::Icon;
pub use picture::Picture;
pub use scenery::Scenery;
pub use vector::{Bitmap, Layer};
pub use wanted::{ArtPart, take_wanted};
