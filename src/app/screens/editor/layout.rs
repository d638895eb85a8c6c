//! Where the editor's parts go: wide with its options beside the board, upright, or on its side.

use macroquad::math::Rect;

use crate::app::context::Context;
use crate::gui::layout::{Cut, GAP, MARGIN, ROW};

const TOOL_HEIGHT: f32 = 58.0;
const PACK_WIDTH: f32 = 120.0;
const OPTIONS_WIDTH: f32 = 368.0;
/// From this width there is room for the options beside the board.
const WIDE: f32 = 1040.0;

pub struct Layout {
    pub board: Rect,
    pub status: Rect,
    pub notices: Rect,
    pub back: Rect,
    pub name: Rect,
    /// Leads to the list of levels.
    pub pack: Rect,
    /// The options (or the keys, where the options are on show), and the menu.
    pub cards: Vec<Rect>,
    /// The five brushes; fill, mirror, undo and redo; then save, share and test.
    pub tools: Vec<Rect>,
    pub options: Option<Rect>,
}

/// The height of a status of this width, which on a small phone needs a third line of detail.
pub fn status_height(width: f32) -> f32 {
    if width < 360.0 { 86.0 } else { 68.0 }
}

impl Layout {
    pub fn of(cx: &Context) -> Self {
        let mut layout = match cx.shell.window() {
            window if cx.shell.is_short() => Self::on_its_side(window),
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
        let tasks = bar.take_right(OPTIONS_WIDTH).columns(3);
        bar.take_right(MARGIN);
        let cards = bar.take_right(2.0 * ROW + GAP).columns(2);
        board.take_bottom(GAP / 2.0);
        let options = Some(board.take_right(OPTIONS_WIDTH));
        board.take_right(MARGIN);
        let height = status_height(board.w);
        let mut foot = board.take_bottom(height + TOOL_HEIGHT + GAP).middle(720.0, window.h);
        board.take_bottom(GAP);
        let status = foot.row(height);
        let brushes = foot.take_left((foot.w - MARGIN) * 5.0 / 9.0);
        foot.take_left(MARGIN);
        let tools = [brushes.columns(5), foot.columns(4), tasks].concat();
        let name = bar.take_left(360.0_f32.min(bar.w - PACK_WIDTH - 2.0 * GAP));
        bar.take_left(GAP);
        let pack = bar.take_left(PACK_WIDTH);
        Self { board, status, notices: board, back, name, pack, cards, tools, options }
    }

    fn upright(window: Rect) -> Self {
        let mut board = window.inset(1.25 * GAP, 1.25 * GAP);
        let mut bar = board.row(ROW);
        let (back, cards) = (bar.take_left(ROW), bar.take_right(2.0 * ROW + GAP).columns(2));
        let height = status_height(board.w) + 2.0 * TOOL_HEIGHT + 2.0 * GAP;
        let mut foot = board.take_bottom(height).middle(600.0, height);
        board.take_bottom(GAP);
        let status = foot.row(status_height(board.w));
        // On a small phone the captions need half of each gap.
        let spread = if foot.w < 360.0 { -GAP / 4.0 } else { 0.0 };
        let tools =
            foot.grid(12, 6, TOOL_HEIGHT).iter().map(|tool| tool.inset(spread, 0.0)).collect();
        bar.take_right(GAP);
        let pack = bar.take_right(if window.w < 600.0 { ROW } else { PACK_WIDTH });
        let (board, name) = (board.inset(-GAP + 1.0, 0.0), bar.inset(GAP, 0.0));
        Self { board, status, notices: board, back, name, pack, cards, tools, options: None }
    }

    fn on_its_side(window: Rect) -> Self {
        let mut board = window.inset(GAP, GAP);
        let mut left = board.take_left(3.0 * ROW + 2.0 * GAP);
        let mut right = board.take_right(2.0 * TOOL_HEIGHT + GAP);
        board = board.inset(GAP, 0.0);
        let (mut cards, mut name) = (left.row(ROW).columns(3), left.row(ROW));
        let pack = name.take_right(ROW + GAP).take_right(ROW);
        let back = cards.remove(0);
        let mut tools = right.grid(12, 2, ((right.h + GAP) / 6.0 - GAP).min(TOOL_HEIGHT));
        // Undo and redo share a row, so save goes before them.
        tools[7..10].rotate_left(1);
        Self { board, status: left, notices: board, back, name, pack, cards, tools, options: None }
    }
}
