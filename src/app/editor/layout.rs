//! Where the editor's parts go: wide with its options beside the board, upright, or on its side.

use macroquad::math::Rect;

use crate::app::context::Context;
use crate::gui::layout::{Cut, GAP, MARGIN, ROW};

const TOOL_HEIGHT: f32 = 58.0;
pub const STATUS_HEIGHT: f32 = 68.0;
const OPTIONS_WIDTH: f32 = 356.0;
/// From this width there is room for the options beside the board.
const WIDE: f32 = 1040.0;

pub struct Layout {
    pub board: Rect,
    pub status: Rect,
    pub notices: Rect,
    pub back: Rect,
    pub name: Rect,
    /// The four brushes, then fill, mirror, undo and redo.
    pub tools: Vec<Rect>,
    /// The options (or the keys, where the options are on show), the menu, save, share and test.
    pub actions: Vec<Rect>,
    pub options: Option<Rect>,
}

impl Layout {
    pub fn of(cx: &Context) -> Self {
        let mut layout = match cx.window() {
            window if cx.is_short() => Self::on_its_side(window),
            window if window.w >= WIDE => Self::wide(window),
            window => Self::upright(window),
        };
        layout.notices = layout.board.inset(GAP, GAP).take_bottom(ROW);
        layout
    }

    fn wide(window: Rect) -> Self {
        let mut board = window.inset(MARGIN, 1.25 * GAP);
        let mut bar = board.row(ROW);
        let back = bar.take_left(ROW);
        bar.take_left(GAP);
        let mut actions = bar.take_right(OPTIONS_WIDTH).columns(3);
        bar.take_right(MARGIN);
        actions.splice(..0, bar.take_right(2.0 * ROW + GAP).columns(2));
        board.take_bottom(GAP / 2.0);
        let options = Some(board.take_right(OPTIONS_WIDTH));
        board.take_right(MARGIN);
        let mut foot = board.take_bottom(STATUS_HEIGHT + TOOL_HEIGHT + GAP).middle(720.0, window.h);
        board.take_bottom(GAP);
        let status = foot.row(STATUS_HEIGHT);
        let brushes = foot.take_left((foot.w - MARGIN) / 2.0);
        foot.take_left(MARGIN);
        let tools = [brushes.columns(4), foot.columns(4)].concat();
        let name = bar.take_left(360.0);
        Self { board, status, notices: board, back, name, tools, actions, options }
    }

    fn upright(window: Rect) -> Self {
        let mut board = window.inset(1.25 * GAP, 1.25 * GAP);
        let mut bar = board.row(ROW);
        let (back, menu) = (bar.take_left(ROW), bar.take_right(ROW));
        let height = STATUS_HEIGHT + 2.0 * TOOL_HEIGHT + 2.0 * GAP;
        let mut foot = board.take_bottom(height).middle(600.0, height);
        board.take_bottom(GAP);
        let status = foot.row(STATUS_HEIGHT);
        let mut tools = foot.grid(12, 6, TOOL_HEIGHT);
        let mut actions = tools.split_off(8);
        actions.insert(1, menu);
        let (board, name) = (board.inset(-GAP + 1.0, 0.0), bar.inset(GAP, 0.0));
        Self { board, status, notices: board, back, name, tools, actions, options: None }
    }

    fn on_its_side(window: Rect) -> Self {
        const SIDE: f32 = 2.0 * TOOL_HEIGHT + GAP;
        let mut board = window.inset(GAP, GAP);
        let (mut left, mut right) = (board.take_left(SIDE), board.take_right(SIDE));
        board = board.inset(GAP, 0.0);
        let (corner, name) = (left.row(ROW).columns(2), left.row(ROW));
        let status = left;
        let height = ((right.h + GAP) / 6.0 - GAP).min(TOOL_HEIGHT);
        let mut tools = right.grid(12, 2, height);
        let mut actions = tools.split_off(8);
        actions.insert(1, corner[1]);
        Self { board, status, notices: board, back: corner[0], name, tools, actions, options: None }
    }
}
