//! The way that tiles slide, in words and icons that are true of the board as it is drawn.

use crate::board::Shift;
use crate::gui::Shell;
use crate::gui::art::{Icon, icons};

const TWIST_X: Icon = Icon::line("M20 7H4M8 3L4 7l4 4M4 17h16M16 13l4 4-4 4");
const TWIST_Y: Icon = Icon::line("M7 4v16M3 16l4 4 4-4M17 20V4M13 8l4-4 4 4");
const OUT: Icon =
    Icon::line("M3 8V3h5M3 3l6 6M21 8V3h-5M21 3l-6 6M3 16v5h5M3 21l6-6M21 16v5h-5M21 21l-6-6");
const IN: Icon =
    Icon::line("M9 4v5H4M3 3l6 6M15 4v5h5M21 3l-6 6M9 20v-5H4M3 21l6-6M15 20v-5h5M21 21l-6-6");

/// The shift as it looks on a board that may be turned a quarter clockwise.
pub fn as_seen(shift: Shift, is_rotated: bool) -> Shift {
    match shift {
        _ if !is_rotated => shift,
        Shift::Down => Shift::Left,
        Shift::Left => Shift::Up,
        Shift::Up => Shift::Right,
        Shift::Right => Shift::Down,
        Shift::OutX => Shift::OutY,
        Shift::OutY => Shift::OutX,
        Shift::InX => Shift::InY,
        Shift::InY => Shift::InX,
        Shift::TwistX => Shift::TwistY,
        Shift::TwistY => Shift::TwistX,
        _ => shift,
    }
}

/// The shift that looks like `seen`.
pub fn looking_like(seen: Shift, is_rotated: bool) -> Shift {
    Shift::ALL.into_iter().find(|shift| as_seen(*shift, is_rotated) == seen).unwrap_or(seen)
}

/// Its icon, and the key of its name.
fn look(shift: Shift, is_rotated: bool) -> (Icon, &'static str) {
    match as_seen(shift, is_rotated) {
        Shift::Down => (icons::ARROW_DOWN, "app.shift.down"),
        Shift::Up => (icons::ARROW_UP, "app.shift.up"),
        Shift::Left => (icons::ARROW_LEFT, "app.shift.left"),
        Shift::Right => (icons::ARROW_RIGHT, "app.shift.right"),
        Shift::OutX => (icons::ARROWS_OUT_X, "app.shift.out-x"),
        Shift::InX => (icons::ARROWS_IN_X, "app.shift.in-x"),
        Shift::OutY => (icons::ARROWS_OUT_Y, "app.shift.out-y"),
        Shift::InY => (icons::ARROWS_IN_Y, "app.shift.in-y"),
        Shift::TwistX => (TWIST_X, "tile.slide.twist-x"),
        Shift::TwistY => (TWIST_Y, "tile.slide.twist-y"),
        Shift::Out => (OUT, "tile.slide.out"),
        Shift::In => (IN, "tile.slide.in"),
        _ => (icons::STILL, "app.shift.none"),
    }
}

pub fn shift_icon(shift: Shift, is_rotated: bool) -> Icon {
    look(shift, is_rotated).0
}

pub fn shift_name(shift: Shift, is_rotated: bool, cx: &Shell) -> &'static str {
    cx.text(look(shift, is_rotated).1)
}
