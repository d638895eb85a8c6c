//! The order in which a depth-first search tries moves. It changes only how soon a verdict comes.
//!
//! Some preferences are fixed. The rest is learnt between restarts: a kind left over at the deepest
//! dead end was probably paired wrongly, so its pairs are tried later, and the others are favoured.

use crate::board::MAX_KINDS;
use crate::solve::random::{Purpose, StableRng};
use crate::solve::variation::TilePair;

/// The size of the table of learnt scores. Pairs that collide in it share a score.
const SCORES: usize = 1 << 12;
/// The range of the random part of a rank. The other figures here are on the same scale.
const NOISE: usize = 1000;
const PENALTY: i16 = -700;
const REWARD: i16 = 250;

/// What is known of a move without playing it.
pub(super) struct Features {
    pub tiles_of_kind: u16,
    pub moves_of_kind: u16,
    /// How many tiles it would make slide in one line.
    pub load: i32,
}

pub(super) struct MoveOrdering {
    scores: Vec<i16>,
    /// The moves to this run's deepest dead end, and whether each one's kind was cleared there.
    deepest: Vec<(TilePair, bool)>,
    rng: StableRng,
}

impl MoveOrdering {
    pub fn new() -> Self {
        let rng = StableRng::new(0, Purpose::Solving);
        Self { scores: vec![0; SCORES], deepest: Vec::new(), rng }
    }

    /// The greater, the sooner the move is tried.
    pub fn rank(&mut self, tiles: TilePair, features: &Features) -> i32 {
        let is_safe = features.tiles_of_kind == 2 && features.load == 0;
        let fixed = 10_000 * i32::from(is_safe) + 400 * i32::from(features.moves_of_kind.min(3))
            - 150 * i32::from(features.tiles_of_kind.min(12))
            - 150 * features.load.min(8);
        fixed + i32::from(self.scores[score_index(tiles)]) + self.rng.below(NOISE) as i32
    }

    /// Remembers the moves to a dead end if it is the deepest yet. `counts` holds the tiles left
    /// of each kind. Returns the work that took.
    pub fn note_dead_end(
        &mut self,
        moves: impl ExactSizeIterator<Item = TilePair>,
        counts: &[u16; MAX_KINDS],
    ) -> usize {
        if moves.len() <= self.deepest.len() {
            return 0;
        }
        self.deepest.clear();
        self.deepest.extend(moves.map(|tiles| (tiles, counts[tiles.kind.index()] == 0)));
        self.deepest.len() / 4
    }

    /// Updates the scores from the run that has ended. A quarter of each old score is forgotten.
    pub fn learn(&mut self) {
        for (tiles, was_cleared) in self.deepest.drain(..) {
            let score = &mut self.scores[score_index(tiles)];
            *score += if was_cleared { REWARD } else { PENALTY } - *score / 4;
        }
    }
}

fn score_index(TilePair { ids: [a, b], .. }: TilePair) -> usize {
    (usize::from(a.min(b)) * 151 + usize::from(a.max(b))) % SCORES
}
