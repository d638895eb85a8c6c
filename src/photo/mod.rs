//! Photos for tiles: small enough to keep inside a level, and free of metadata.
//!
//! A page has the browser decode and encode them. Elsewhere the `photos` feature does.

#[cfg(all(feature = "photos", not(target_arch = "wasm32")))]
mod codec;
mod flaw;
mod kept;
mod pixels;
mod survey;

#[cfg(all(feature = "photos", not(target_arch = "wasm32")))]
pub use codec::{decode, shrink};
pub use flaw::Flaw;
#[cfg(any(test, target_arch = "wasm32"))]
pub use flaw::MAX_SOURCE_BYTES;
#[cfg(target_arch = "wasm32")]
pub use flaw::MAX_SOURCE_PIXELS;
pub use kept::{PHOTO_SIDE, Photo};
pub use pixels::Pixels;
#[cfg(any(test, target_arch = "wasm32"))]
pub use survey::is_cut_off;
