//! Where the board, and each thing round it, goes in the window.

use macroquad::math::Rect;

use crate::app::board::Geometry;
use crate::app::context::Context;
use crate::board::Board;
use crate::gui::Camera;
use crate::gui::layout::{Cut, GAP, MARGIN, ROW};

const TOOL_HEIGHT: f32 = 54.0;

/// It depends only on the window and the board's size, so that the board never moves under the
/// player's finger.
pub struct Layout {
    pub board: Rect,
    /// Behind the title, clock and score, where they stand beside the board and not above it.
    pub panel: Option<Rect>,
    pub corner: Rect,
    pub title: Rect,
    pub shift: Rect,
    pub time: Rect,
    pub score: Rect,
    pub strip: Rect,
    pub tools: Rect,
}

impl Layout {
    pub fn of(board: &Board, cx: &Context) -> Self {
        Self::for_size(board.rows(), board.cols(), cx)
    }

    /// Whichever arrangement gives the larger tiles.
    fn for_size(rows: usize, cols: usize, cx: &Context) -> Self {
        let (beside, stacked) = (Self::beside(cx), Self::stacked(cx));
        let side =
            |layout: &Self| Geometry::new(layout.board, rows, cols, Camera::default()).side();
        let is_wide = cx.shell.size.x > 1.4 * cx.shell.size.y;
        if cx.shell.is_short() || is_wide && side(&beside) >= side(&stacked) {
            beside
        } else {
            stacked
        }
    }

    pub fn is_beside(&self) -> bool {
        self.panel.is_some()
    }

    /// Everything else is to the left and right of the board, which has the window's whole height.
    fn beside(cx: &Context) -> Self {
        let (mut board, is_short) = (cx.shell.window(), cx.shell.is_short());
        let (margin, width, title_height) =
            if is_short { (6.0, 136.0, 38.0) } else { (1.5 * GAP, 196.0, 56.0) };
        let mut left = board.take_left(width + 2.0 * margin).inset(margin, margin);
        let tools = board.take_right(2.0 * (ROW + margin)).inset(margin, margin);
        let panel = left.row(2.0 * (ROW + margin) + title_height + 30.0);
        let mut inside = panel.inset(margin, margin);
        let mut top = inside.take_top(ROW);
        let (corner, shift) = (top.take_left(ROW), top.take_right(34.0));
        inside = inside.inset(4.0, 0.0);
        inside.take_top(4.0);
        let (title, time) = (inside.take_top(title_height), inside.take_top(26.0));
        let board = board.inset(0.0, if is_short { 3.0 } else { GAP });
        Self {
            board,
            panel: Some(panel),
            corner,
            title,
            shift,
            time,
            score: inside,
            strip: left,
            tools,
        }
    }

    /// Everything else is above and below the board.
    fn stacked(cx: &Context) -> Self {
        let mut board = cx.shell.window();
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
            panel: None,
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

/// Whether a board of this size would be drawn rotated.
pub fn board_is_rotated(rows: usize, cols: usize, cx: &Context) -> bool {
    Geometry::new(Layout::for_size(rows, cols, cx).board, rows, cols, Camera::default()).is_rotated
}
