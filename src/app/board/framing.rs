//! Which part of a board is shown, and which way up.

use macroquad::math::Rect;

use super::geometry::Geometry;
use crate::board::{Board, Cell, Pos, Shift};
use crate::gui::Camera;

/// By default the whole board is shown, rotated where that makes its tiles easier to hit.
#[derive(Clone, Copy, Default)]
pub struct Framing {
    /// The first and the last cell shown, where empty margins are left out.
    corners: Option<[Pos; 2]>,
    /// Whether the player has asked for the other way up.
    pub is_turned: bool,
}

impl Framing {
    /// The framing for a whole round that starts on `deal`.
    pub fn of_deal(deal: &Board) -> Self {
        let filled = deal.cells().filter(|(_, cell)| *cell != Cell::Empty).map(|(pos, _)| pos);
        let Some([first, last]) = filled.map(|pos| [pos; 2]).reduce(span) else {
            return Self::default();
        };
        // With no lane to stand for them, the margins keep one line for links to run in.
        let spare = i32::from(!deal.border());
        let (slides_across, slides_down) = slide_axes(deal.shift());
        let kept = |first: i32, last: i32, count: usize, slides: bool| {
            let spare = if slides { count as i32 } else { spare };
            [(first - spare).max(0), (last + spare).min(count as i32 - 1)]
        };
        let rows = kept(first.row, last.row, deal.rows(), slides_down);
        let cols = kept(first.col, last.col, deal.cols(), slides_across);
        Self { corners: Some([0, 1].map(|end| Pos::new(rows[end], cols[end]))), is_turned: false }
    }

    pub fn geometry(self, area: Rect, board: &Board, camera: Camera) -> Geometry {
        let end = Pos::new(board.rows() as i32 - 1, board.cols() as i32 - 1);
        let [first, last] = self.corners.unwrap_or([Pos::default(), end]);
        let (rows, cols) =
            ((last.row - first.row + 1) as usize, (last.col - first.col + 1) as usize);
        let is_rotated = Geometry::new(area, rows, cols, camera).is_rotated;
        Geometry::oriented(area, rows, cols, camera, is_rotated != self.is_turned).as_part_of(
            board.rows(),
            board.cols(),
            first,
        )
    }
}

/// The corners of the box round two boxes.
fn span([a, b]: [Pos; 2], [c, d]: [Pos; 2]) -> [Pos; 2] {
    [Pos::new(a.row.min(c.row), a.col.min(c.col)), Pos::new(b.row.max(d.row), b.col.max(d.col))]
}

/// Whether tiles may slide along rows and along columns, and so into the margins there.
fn slide_axes(shift: Shift) -> (bool, bool) {
    match shift {
        Shift::None => (false, false),
        Shift::Left | Shift::Right | Shift::OutX | Shift::InX | Shift::TwistX => (true, false),
        Shift::Down | Shift::Up | Shift::OutY | Shift::InY | Shift::TwistY => (false, true),
        _ => (true, true),
    }
}
