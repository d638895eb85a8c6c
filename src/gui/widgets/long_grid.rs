//! A grid in a scrolling column that costs only as much as the part in view.

use macroquad::math::Rect;

use super::surface::Surface;
use crate::gui::layout::{Cut, GAP};

/// Rows built beyond each edge of the view, for the focus to move on to.
const SPARE_ROWS: usize = 2;

impl Surface<'_> {
    /// Takes room from `column` for `count` cells, `across` to a row. Returns the cells in or near
    /// the view by index, and those of the first and last rows, where Tab enters the grid.
    pub fn long_grid(
        &self,
        column: &mut Rect,
        count: usize,
        across: usize,
        height: f32,
    ) -> Vec<(usize, Rect)> {
        let (across, pitch) = (across.max(1), height + GAP);
        let rows = count.div_ceil(across);
        let whole = column.take_top(rows as f32 * pitch);
        let view = self.clip().unwrap_or(self.cx.window());
        let row_at = |y: f32| ((y - whole.y) / pitch) as usize;
        let near = row_at(view.y).saturating_sub(SPARE_ROWS)..=row_at(view.bottom()) + SPARE_ROWS;
        let mut built: Vec<_> = near.chain([0, rows.saturating_sub(1)]).collect();
        built.sort_unstable();
        built.dedup();
        let cells = built.into_iter().flat_map(|row| {
            let rect = Rect { y: whole.y + row as f32 * pitch, h: height, ..whole };
            (row * across..count).zip(rect.columns(across))
        });
        cells.collect()
    }
}
