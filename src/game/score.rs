//! The score and star formulas. The help screen is written from these numbers.

/// Points for a pair, before the combo multiplies them.
pub const PAIR_POINTS: u32 = 10;
/// The highest combo multiplier.
pub const MAX_MULTIPLIER: u32 = 5;
/// A pair within this many seconds of the last one continues the combo.
pub const COMBO_SECONDS: f64 = 4.0;
/// Points for each whole second left on a win.
pub const SECOND_POINTS: u32 = 5;
/// The most help that still earns two stars.
pub const TWO_STAR_HELP: u32 = 3;

/// What the `combo`th pair in a row is multiplied by.
pub fn multiplier(combo: u32) -> u32 {
    combo.clamp(1, MAX_MULTIPLIER)
}

/// The points for the `combo`th pair in a row.
pub fn pair_points(combo: u32) -> u32 {
    PAIR_POINTS * multiplier(combo)
}

/// The points for winning with this many seconds left on a clock.
pub fn time_points(seconds_left: Option<f64>) -> u32 {
    (seconds_left.unwrap_or(0.0) as u32).saturating_mul(SECOND_POINTS)
}

/// Stars for a win with this much help.
pub fn stars(help: u32) -> u8 {
    match help {
        0 => 3,
        1..=TWO_STAR_HELP => 2,
        _ => 1,
    }
}

/// How a game went.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outcome {
    /// Points.
    pub score: u32,
    /// Whole seconds played.
    pub seconds: u32,
    /// Times helped.
    pub help: u32,
}
