//! Where the X-ray's parts go, in a window of any shape.

use macroquad::math::Rect;

use crate::gui::Shell;
use crate::gui::layout::{Cut, GAP, MARGIN, ROW};

const HEADER: f32 = ROW + 2.5 * GAP;
/// The width of the readout beside the board, with its margins, in a low window and in any other.
const SIDE: [f32; 2] = [316.0, 380.0];
/// Under the board, the readout has at least the height of the sum, the status and the key.
const LEAST_READOUT: f32 = 136.0;

pub struct Layout {
    pub board: Rect,
    /// It scrolls.
    pub readout: Rect,
    pub playhead: Rect,
}

impl Layout {
    pub fn of(cx: &Shell) -> Self {
        let mut board = cx.window();
        board.take_top(HEADER - GAP);
        let mut readout = if cx.size.x > cx.size.y {
            board.take_right(SIDE[usize::from(!cx.is_short())])
        } else {
            board.take_bottom((0.22 * cx.size.y).max(LEAST_READOUT) + ROW + 2.0 * GAP)
        };
        let playhead = readout.take_bottom(ROW + 2.0 * GAP).inset(MARGIN, GAP).middle(520.0, ROW);
        let margin = if cx.is_narrow() || cx.is_short() { GAP / 2.0 } else { MARGIN };
        Self { board: board.inset(margin, margin), readout, playhead }
    }
}
