//! The daily puzzle. A date gives the same puzzle in every release, so nothing here may change.

use crate::board::{Shape, Shift};
use crate::level::Level;

/// A date, as days since 1 January 1970.
pub type Day = i32;

/// The shift and the number of kinds, for each day in turn.
const CYCLE: [(Shift, usize); 9] = [
    (Shift::None, 28),
    (Shift::Down, 22),
    (Shift::Up, 22),
    (Shift::Left, 14),
    (Shift::Right, 14),
    (Shift::OutX, 28),
    (Shift::InX, 16),
    (Shift::OutY, 30),
    (Shift::InY, 23),
];

pub fn level(day: Day) -> Level {
    let (shift, kinds) = CYCLE[day.rem_euclid(CYCLE.len() as Day) as usize];
    let mut level = Level::new("12×8", Shape::rectangle(8, 12, shift));
    (level.kinds, level.time_limit) = (Some(kinds), Some(222.0));
    level
}
