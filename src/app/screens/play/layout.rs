//! Where the board, and each thing round it, goes in the window.

use macroquad::math::Rect;

use crate::app::board::Geometry;
use crate::app::context::Context;
use crate::gui::Camera;
use crate::gui::layout::{Cut, GAP, MARGIN, ROW};

const TOOL_HEIGHT: f32 = 54.0;

/// It depends on the window alone, so that the board never moves under the player's finger.
pub struct Layout {
    pub board: Rect,
    pub corner: Rect,
    pub title: Rect,
    pub shift: Rect,
    pub time: Rect,
    pub score: Rect,
    pub strip: Rect,
    pub tools: Rect,
}

impl Layout {
    pub fn of(cx: &Context) -> Self {
        let mut board = cx.shell.window();
        if cx.shell.is_short() {
            let mut left = board.take_left(112.0).inset(GAP, GAP);
            let tools = board.take_right(2.0 * ROW + 3.0 * GAP).inset(GAP, GAP);
            let mut top = left.row(ROW);
            let (corner, shift) = (top.take_left(ROW), top.take_right(ROW));
            let (title, time, score) = (left.take_top(40.0), left.take_top(26.0), left.row(ROW));
            return Self {
                board: board.inset(0.0, 4.0),
                corner,
                title,
                shift,
                time,
                score,
                strip: left,
                tools,
            };
        }
        let margin = if cx.shell.is_narrow() { 1.25 * GAP } else { MARGIN };
        let mut top = board.take_top(ROW + 2.0 * GAP + 2.0).inset(margin, GAP + 1.0);
        let tools =
            board.take_bottom(TOOL_HEIGHT + margin).take_top(TOOL_HEIGHT).inset(margin, 0.0);
        let strip = board.take_bottom(ROW + 2.0).inset(margin, 3.0).middle(760.0, ROW);
        let (corner, score) =
            (top.take_left(ROW), top.take_right(if cx.shell.is_narrow() { 76.0 } else { 130.0 }));
        top = top.inset(1.5 * GAP, 0.0);
        let (title, time, shift) = if cx.shell.is_narrow() {
            let (title, shift) = (top.take_top(24.0), top.take_right(34.0));
            top.take_right(GAP);
            (title, top, shift)
        } else {
            let time = cx.shell.window().middle(cx.shell.size.x * 0.32, 0.0);
            let title = top.take_left(time.x - top.x - GAP);
            (title, top.take_left(time.w + GAP), top.inset(MARGIN, 0.0))
        };
        let board = board.inset(if cx.shell.is_narrow() { 3.0 } else { MARGIN }, 0.0);
        Self {
            board,
            corner,
            title,
            shift,
            time,
            score,
            strip,
            tools: tools.middle(600.0, TOOL_HEIGHT),
        }
    }

    /// The title's place where there is no clock to leave room for.
    pub fn title_alone(&self) -> Rect {
        let both = self.title.combine_with(self.time);
        Rect { w: self.time.right() - both.x, ..both }
    }

    pub fn tool_rects(&self, count: usize) -> Vec<Rect> {
        let mut tools = self.tools;
        if tools.w > tools.h {
            return tools.columns(count);
        }
        let height = ((tools.h + GAP) / count as f32 - GAP).min(TOOL_HEIGHT + GAP);
        tools = tools.middle(tools.w, count as f32 * (height + GAP) - GAP);
        tools.grid(count, 1, height)
    }
}

/// Whether a board of this size would be drawn with its rows running down the screen.
pub fn board_is_transposed(rows: usize, cols: usize, cx: &Context) -> bool {
    Geometry::new(Layout::of(cx).board, rows, cols, Camera::default()).is_transposed
}
