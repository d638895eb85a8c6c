//! The type sizes of a board, and the room for text on a tile.

use macroquad::math::{Rect, Vec2};

use crate::app::board::Tile;
use crate::gui::layout::Cut;

/// The type of a board's tiles.
#[derive(Clone, Copy)]
pub struct TypeSizes {
    /// For the first faces and for the second.
    pub(super) by_side: [f32; 2],
    /// Where the sides have no size each, every text that fits at this size has it instead.
    pub(super) if_it_fits: Option<f32>,
    pub(super) room: Vec2,
}

impl TypeSizes {
    pub(super) fn of(self, side: usize, fitting: impl FnOnce(Vec2) -> f32) -> f32 {
        self.if_it_fits.filter(|size| fitting(self.room) >= *size).unwrap_or(self.by_side[side])
    }
}

/// Where on a tile its text may go.
pub(super) fn text_room(tile: Tile) -> Rect {
    let tile = Tile { zoom: 1.0, ..tile };
    tile.top().inset(0.08 * tile.unit(), 0.05 * tile.unit())
}
