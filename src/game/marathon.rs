//! The marathon: stage after stage on one clock, until it runs out.

use serde::{Deserialize, Serialize};

use super::quick::Quick;
use crate::board::{Mark, Shape, Shift, Slot, positions};
use crate::level::Level;
use crate::solve::{Difficulty, Size};

const START_SECONDS: f64 = 120.0;

/// The shift of each stage in turn.
const SHIFTS: [Shift; 13] = [
    Shift::None,
    Shift::Down,
    Shift::Up,
    Shift::Left,
    Shift::Right,
    Shift::OutX,
    Shift::InX,
    Shift::OutY,
    Shift::InY,
    Shift::TwistX,
    Shift::TwistY,
    Shift::Out,
    Shift::In,
];

/// The marks of each later stage in turn: the top left quarter, which is mirrored to the others.
const MARKS: [[&str; 4]; 6] = [
    ["......", "..i...", "....i.", ".i...."],
    ["......", ".c..c.", "......", "...c.."],
    ["....l.", ".k....", "...l..", ".....l"],
    ["......", "......", "...hhh", "...hhh"],
    ["......", "..b...", "......", "......"],
    ["...l..", ".k..i.", "..c...", "....hh"],
];
const FUSE: u32 = 36;

/// Clearing this stage, the ninth, turns the time left into points.
const MILESTONE: usize = 8;
/// The seconds that a pair gains: up to the milestone, less for each stage after it, and at least.
const TIME_BONUS: f64 = 3.0;
const TIME_BONUS_DROP: f64 = 0.125;
const LEAST_TIME_BONUS: f64 = 0.5;

/// How far a marathon has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Marathon {
    /// The seed of the first stage; later ones count up from it.
    pub seed: u64,
    /// The stage in play, from 0.
    pub stage: usize,
    /// The points from earlier stages.
    pub points: u32,
    /// The help had in earlier stages.
    pub help: u32,
    /// Whole seconds played in earlier stages.
    pub seconds: u32,
}

impl Marathon {
    /// The start of a marathon.
    pub fn new(seed: u64) -> Self {
        Self { seed, stage: 0, points: 0, help: 0, seconds: 0 }
    }

    /// The name that the best run is stored under. One with no clock has no end, so it is kept apart.
    pub fn record_key(relaxed: bool) -> &'static str {
        if relaxed { "marathon/relaxed" } else { "marathon" }
    }

    pub(super) fn earns_time_points(self) -> bool {
        self.stage == MILESTONE
    }

    pub(super) fn level(self) -> Level {
        let marked_stage = self.stage.checked_sub(SHIFTS.len());
        let shift = match marked_stage {
            // Each sort of mark is first met on a still board.
            Some(stage) if stage < MARKS.len() => Shift::None,
            _ => SHIFTS[self.stage % SHIFTS.len()],
        };
        let (size, difficulty) = (Size::Medium, Difficulty::Easy);
        let mut level = Quick { size, shift, difficulty, timed: true }.level();
        if let Some(stage) = marked_stage {
            add_marks(&mut level.shape, MARKS[stage % MARKS.len()]);
        }
        let drop = TIME_BONUS_DROP * self.stage.saturating_sub(MILESTONE) as f64;
        level.time_bonus = (TIME_BONUS - drop).max(LEAST_TIME_BONUS);
        level.time_limit = Some(START_SECONDS);
        level
    }
}

fn add_marks(shape: &mut Shape, quarter: [&str; 4]) {
    let mirrored = |place: i32, len: usize| (place as usize).min(len - 1 - place as usize);
    for (pos, slot) in positions(shape.rows, shape.cols).zip(&mut shape.slots) {
        let row = quarter[mirrored(pos.row, shape.rows)].as_bytes();
        let Some(mark) = Mark::from_letter(row[mirrored(pos.col, shape.cols)].into()) else {
            continue;
        };
        match mark {
            Mark::Crate => *slot = Slot::Wall,
            Mark::Bomb => shape.fuse = Some(FUSE),
            _ => {}
        }
        shape.marks.insert(pos, mark);
    }
}
