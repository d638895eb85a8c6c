//! The order in which moves are tried where tiles slide. It changes only how soon a verdict comes.
//!
//! Some preferences are fixed. The rest is learnt between restarts: a kind left over at the deepest
//! dead end was probably paired wrongly, so its pairs are put off, and the others are favoured.

use super::track::Couple;
use crate::board::MAX_KINDS;
use crate::solve::dice::{Dice, Purpose};

/// Pairs share this many scores.
const SLOTS: usize = 1 << 12;
/// The range of the random part of a rank, against which the other figures here are set.
const NOISE: usize = 1000;
const BLAME: i16 = -700;
const PRAISE: i16 = 250;

/// What is known of a move without playing it.
pub struct Traits {
    /// The tiles of its kind on the board, and the moves of its kind.
    pub kin: u16,
    pub kin_moves: u16,
    /// How many tiles rest on the more laden of the two.
    pub load: i32,
}

pub struct Taste {
    scores: Vec<i16>,
    /// The longest line of this run, and whether each of its kinds was cleared.
    deepest: Vec<(Couple, bool)>,
    dice: Dice,
}

impl Taste {
    pub fn new() -> Self {
        Self { scores: vec![0; SLOTS], deepest: Vec::new(), dice: Dice::new(0, Purpose::Solving) }
    }

    /// The greater, the sooner the move is tried.
    pub fn rank(&mut self, couple: Couple, traits: &Traits) -> i32 {
        let is_safe = traits.kin == 2 && traits.load == 0;
        let fixed = 10_000 * i32::from(is_safe) + 400 * i32::from(traits.kin_moves.min(3))
            - 150 * i32::from(traits.kin.min(12))
            - 150 * traits.load.min(8);
        fixed + i32::from(self.scores[slot(couple)]) + self.dice.below(NOISE) as i32
    }

    /// Hears of a dead end, and returns the work that took.
    pub fn note(
        &mut self,
        line: impl ExactSizeIterator<Item = Couple>,
        counts: &[u16; MAX_KINDS],
    ) -> usize {
        if line.len() <= self.deepest.len() {
            return 0;
        }
        self.deepest.clear();
        self.deepest.extend(line.map(|couple| (couple, counts[couple.kind.index()] == 0)));
        self.deepest.len() / 4
    }

    /// Learns from the run that has ended. Old lessons fade.
    pub fn learn(&mut self) {
        for (couple, was_cleared) in self.deepest.drain(..) {
            let score = &mut self.scores[slot(couple)];
            *score += if was_cleared { PRAISE } else { BLAME } - *score / 4;
        }
    }
}

fn slot(Couple { names: [a, b], .. }: Couple) -> usize {
    (usize::from(a.min(b)) * 151 + usize::from(a.max(b))) % SLOTS
}
