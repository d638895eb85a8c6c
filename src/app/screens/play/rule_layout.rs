//! Where a rule's card goes. It keeps off the board, so that play may start at once.

use macroquad::math::{Rect, vec2};

use super::layout::Layout;
use crate::app::context::Context;
use crate::gui::draw::TextStyle;
use crate::gui::layout::{Cut, GAP, ROW, around};

const DEMO_WIDTH: f32 = 92.0;
const DEMO_HEIGHT: f32 = 80.0;

pub struct RuleLayout {
    pub panels: Vec<Rect>,
    pub demo: Rect,
    pub words: Rect,
    pub style: TextStyle,
    pub button: Rect,
}

impl RuleLayout {
    pub fn of(text: &str, layout: &Layout, cx: &Context) -> Self {
        if !layout.is_beside() {
            return Self::below(text, cx);
        }
        Self::beside(text, layout.strip, cx)
            .unwrap_or_else(|| Self::on_both_sides(text, layout, cx))
    }

    /// Under the clock, if that leaves room.
    fn beside(text: &str, room: Rect, cx: &Context) -> Option<Self> {
        let (width, colour) = (room.w - 2.0 * GAP, cx.shell.theme.text);
        [TextStyle::body(colour), TextStyle::caption(colour)].into_iter().find_map(|style| {
            let text_height = style.height(text, width, cx.art());
            let panel = Rect { h: DEMO_HEIGHT + text_height + ROW + 4.0 * GAP, ..room };
            let mut inside = panel.inset(GAP, GAP);
            let demo = inside.row(DEMO_HEIGHT).middle(DEMO_WIDTH, DEMO_HEIGHT);
            let words = inside.row(text_height);
            let fits = panel.h <= room.h && style.wraps_whole(text, width, cx.art());
            fits.then(|| Self { panels: vec![panel], demo, words, style, button: inside })
        })
    }

    /// For a phone on its side: the words under the clock, and the rest in the tools' place.
    fn on_both_sides(text: &str, layout: &Layout, cx: &Context) -> Self {
        let (style, room) = (TextStyle::caption(cx.shell.theme.text), layout.strip);
        let height = style.height(text, room.w - 2.0 * GAP, cx.art()) + 2.0 * GAP;
        let left = if height <= room.h {
            Rect { h: height, ..room }
        } else {
            // It hides the whole score, since half of it would look broken.
            let top = layout.score.y.min(room.bottom() - height);
            Rect { y: top, h: room.bottom() - top, ..room }
        };
        let right = layout.tools.middle(layout.tools.w, DEMO_HEIGHT + ROW + 2.0 * GAP);
        let mut inside = right.inset(GAP / 2.0, GAP / 2.0);
        let (demo, words) = (inside.row(DEMO_HEIGHT), left.inset(GAP, GAP));
        Self { panels: vec![left, right], demo, words, style, button: inside }
    }

    /// Along the bottom of the window, where an upright phone has its tools.
    fn below(text: &str, cx: &Context) -> Self {
        let mut window = cx.shell.window().inset(GAP / 2.0, GAP / 2.0);
        let width = window.w.min(600.0);
        let text_width = width - DEMO_WIDTH - ROW - 5.0 * GAP;
        let style = if text_width > 300.0 { TextStyle::body } else { TextStyle::caption }(
            cx.shell.theme.text,
        );
        let text_height = style.height(text, text_width, cx.art());
        let height = text_height.max(DEMO_HEIGHT) + 2.0 * GAP;
        let panel = window.take_bottom(height).middle(width, height);
        let mut inside = panel.inset(GAP, GAP);
        let demo = inside.take_left(DEMO_WIDTH).middle(DEMO_WIDTH, DEMO_HEIGHT);
        let button = inside.take_right(ROW).take_bottom(ROW + GAP);
        let words = around(inside.center(), vec2(text_width, text_height));
        Self { panels: vec![panel], demo, words, style, button }
    }
}
