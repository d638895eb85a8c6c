//! What is drawn on tiles, and which kind gets which face.

mod face;
mod face_plan;
pub mod lineup;
mod mahjong;

use macroquad::color::Color;
use zeno::Transform;

use crate::gui::art::{Bitmap, Layer};
pub use face::Face;
pub use face_plan::{FacePlan, Faces};

/// The game's icon: two tiles and their link. `assets/web/icon.svg` is its twin.
pub fn app_icon(side: usize) -> Bitmap {
    let square = |x: i32, y: i32, side: i32, rounding: f32, colour| {
        let path = format!("M{x} {y}h{side}v{side}h-{side}z");
        let colour = Color::from_hex(colour);
        [Layer::fill(path.as_str(), colour), Layer::stroke(path.as_str(), 2.0 * rounding, colour)]
    };
    let layers = [
        &square(14, 14, 36, 14.0, 0x16_4a52)[..],
        &[Layer::stroke("M20 44V26q0-6 6-6H44", 5.0, Color::from_hex(0xff_c24b))],
        &square(13, 37, 14, 4.0, 0xff_fbee),
        &square(37, 13, 14, 4.0, 0xff_fbee),
        &[Layer::stroke("M20 44h.1M44 20h.1", 11.0, Color::from_hex(0xe0_4a3c))],
    ];
    let scale = side as f32 / 64.0;
    Bitmap::paint(&layers.concat(), side, side, Transform::scale(scale, scale))
}
