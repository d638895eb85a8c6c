//! A level in miniature, for lists.

use macroquad::math::{Rect, vec2};

use super::geometry::Geometry;
use super::marks::colour_of;
use crate::board::{Shape, Slot};
use crate::gui::draw::{Canvas, Theme, ink};
use crate::gui::layout::{Cut, around};

pub fn thumbnail(canvas: &mut Canvas, theme: &Theme, rect: Rect, shape: &Shape) {
    canvas.fill(rect, 9.0, theme.felt);
    let count = vec2(shape.cols as f32, shape.rows as f32);
    let side = (rect.inset(6.0, 6.0).size() / count).min_element().min(12.0);
    let corner = around(rect.center(), count * side).point();
    let fixed = [ink::GOLD, ink::CORAL, ink::SKY, ink::JADE, ink::VIOLET];
    for (pos, slot) in shape.cells() {
        let colour = match slot {
            _ if let Some(mark) = shape.marks.get(&pos) => colour_of(*mark),
            Slot::Empty => continue,
            Slot::Wall => theme.wall.colours[0],
            Slot::Dealt => ink::TILE_BOTTOM,
            Slot::Fixed(kind) => fixed[kind.index() % fixed.len()],
        };
        let size = vec2(side, side) * if side > 3.0 { 0.86 } else { 1.0 };
        canvas.fill(around(corner + (Geometry::place(pos) + 0.5) * side, size), side * 0.2, colour);
    }
}
