//! A character as the system has drawn it, for one that the game's fonts lack.

use serde::Deserialize;

/// Lengths are in pixels.
#[derive(Deserialize)]
pub struct DrawnLetter {
    /// How far it moves the pen.
    pub advance: f32,
    /// Where its top left lies from the pen.
    pub corner: [f32; 2],
    /// At least 1.
    pub width: usize,
    /// Row after row.
    pub coverage: Vec<u8>,
}
