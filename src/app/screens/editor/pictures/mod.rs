//! Choosing a level's pictures, and showing them as play will.

mod choice;
mod drawing;
mod picker;
mod preview;
mod screen;

pub use choice::PictureChoice;
pub use picker::Picker;
pub use preview::{Preview, with_spare_labels};
