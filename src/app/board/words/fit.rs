//! Stretching a board's cells to suit its words, and choosing its one or two type sizes.

use macroquad::math::{Rect, Vec2, Vec2Swizzles, vec2};

use super::caption::Caption;
use super::sizes::{TypeSizes, text_room};
use super::tiles::WordTiles;
use crate::app::board::geometry::Geometry;
use crate::app::board::tile::Tile;
use crate::gui::Camera;
use crate::gui::layout::Cut;

const LARGEST_CELL: Vec2 = vec2(480.0, 170.0);
/// The most that a cell's height can be of its width, and its width of its height.
const TALLEST: f32 = 1.1;
const WIDEST: f32 = 6.0;
/// The width of a broad word of eleven letters, in ems.
const LONG_WORD: f32 = 7.6;
/// Below this size a text is hard to read on any screen.
const SMALLEST_LEGIBLE: f32 = 13.0;
/// The caption above the board must be able to show a face larger still.
const LARGEST_TYPE: f32 = 48.0;
/// The larger type is between these times the smaller, or there is only one.
const CONTRAST: [f32; 2] = [1.12, 1.4];

impl WordTiles {
    /// `plain` with its cells stretched over `area`, whichever way up gives the larger type.
    pub fn stretch(
        &self,
        plain: Geometry,
        mut area: Rect,
        camera: Camera,
        is_turned: bool,
    ) -> Geometry {
        area.take_top(Caption::height(area));
        let lane = (area.size().min_element() * 0.028).clamp(2.0, 22.0);
        let cell = |is_rotated: bool| {
            let count = if is_rotated { plain.shown_size().yx() } else { plain.shown_size() };
            let most = ((area.size() - 2.0 * lane) / count).clamp(Vec2::splat(0.01), LARGEST_CELL);
            most.min(most.yx() * vec2(WIDEST, TALLEST))
        };
        let [upright, rotated] = [false, true].map(|is_rotated| {
            let cell = cell(is_rotated);
            // Where the type is much the same, the plumper tiles are easier to hit.
            self.sizes(cell).by_side.into_iter().fold(f32::MAX, f32::min)
                + 0.05 * cell.min_element()
        });
        let is_rotated = (rotated > upright) != is_turned;
        plain.with_cells(area, cell(is_rotated), lane, camera, is_rotated)
    }

    /// The type for cells of this size.
    pub fn sizes(&self, cell: Vec2) -> TypeSizes {
        let room = text_room(Tile::new(None, Vec2::ZERO, cell)).size();
        let largest = (room.min_element() * 0.62).min(LARGEST_TYPE);
        let (mut by_side, mut most) = ([largest; 2], 0.0_f32);
        for (side, widths) in self.texts() {
            let size = widths.size_in(room).min(largest);
            (by_side[side], most) = (by_side[side].min(size), most.max(size));
        }
        let small = by_side[0].min(by_side[1]);
        let distinct = |size: f32| stepped(if size < small * CONTRAST[0] { small } else { size });
        let legible = (room.x / LONG_WORD).min(room.y * 0.4).max(SMALLEST_LEGIBLE).min(most);
        if small < legible / CONTRAST[0] || small < SMALLEST_LEGIBLE {
            return TypeSizes {
                by_side: [stepped(small); 2],
                if_it_fits: Some(stepped(legible)),
                room,
            };
        }
        if self.list().is_none() {
            let large = distinct(most.min(small * CONTRAST[1]));
            return TypeSizes { by_side: [stepped(small); 2], if_it_fits: Some(large), room };
        }
        let by_side = by_side.map(|size| distinct(size.min(small * CONTRAST[1])));
        TypeSizes { by_side, if_it_fits: None, room }
    }
}

/// Each size takes room in the texture, so a zoom passes through few of them.
fn stepped(size: f32) -> f32 {
    if size < 20.0 { (2.0 * size).floor().max(1.0) / 2.0 } else { size.floor() }
}
