//! How walls look. Each world builds them its own way.

use macroquad::color::WHITE;
use macroquad::math::vec2;

use super::tile::Tile;
use crate::gui::draw::{Canvas, Wall, WallStyle};

/// Narrower cells have no room for a pattern.
const SMALLEST_PATTERN: f32 = 16.0;

/// Lines across the block's top, each as its two ends in hundredths of the width and height.
type Lines = &'static [[u8; 4]];

/// Its joints, which are dark, and its highlights.
#[rustfmt::skip]
fn pattern(masonry: WallStyle) -> [Lines; 2] {
    match masonry {
        WallStyle::Bricks => [
            &[[3, 34, 97, 34], [3, 67, 97, 67], [36, 3, 36, 34], [66, 34, 66, 67], [36, 67, 36, 97]],
            &[[46, 12, 82, 12], [12, 44, 54, 44], [46, 77, 82, 77]],
        ],
        WallStyle::Boulder => [
            &[[3, 56, 38, 46], [38, 46, 50, 3], [38, 46, 66, 66], [66, 66, 97, 50], [66, 66, 56, 97]],
            &[[14, 22, 24, 13], [60, 16, 80, 16], [16, 64, 34, 58]],
        ],
        WallStyle::Hedge => [
            &[[16, 34, 26, 44], [26, 44, 36, 34], [58, 22, 68, 32], [68, 32, 78, 22],
              [24, 72, 34, 82], [34, 82, 44, 72], [60, 58, 70, 68], [70, 68, 80, 58]],
            &[[22, 20, 30, 15], [48, 46, 55, 42], [14, 60, 20, 57], [66, 84, 74, 81]],
        ],
        WallStyle::Bamboo => [
            &[[34, 3, 34, 97], [66, 3, 66, 97], [3, 34, 34, 34], [34, 68, 66, 68], [66, 42, 97, 42]],
            &[[13, 46, 13, 82], [45, 12, 45, 56], [77, 54, 77, 86]],
        ],
        WallStyle::Shingles => [
            &[[3, 22, 26, 44], [26, 44, 50, 22], [50, 22, 74, 44], [74, 44, 97, 22],
              [3, 80, 26, 58], [26, 58, 50, 80], [50, 80, 74, 58], [74, 58, 97, 80]],
            &[[22, 22, 30, 22], [70, 22, 78, 22], [46, 54, 54, 54]],
        ],
    }
}

impl Tile {
    /// A block of `wall` in its place.
    pub fn draw_as_wall(&self, canvas: &mut Canvas, wall: Wall) {
        let block = Self { colours: wall.colours, ..*self };
        block.draw(canvas);
        if self.side() <= SMALLEST_PATTERN {
            return;
        }
        let top = block.top();
        let at = |x: u8, y: u8| top.point() + top.size() * vec2(x.into(), y.into()) / 100.0;
        let colours = [wall.colours[2].with_alpha(0.65), WHITE.with_alpha(0.2)];
        for (lines, colour) in pattern(wall.masonry).into_iter().zip(colours) {
            for &[x0, y0, x1, y1] in lines {
                canvas.line(at(x0, y0), at(x1, y1), self.side() * 0.035, colour);
            }
        }
    }
}
