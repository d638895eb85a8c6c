//! Seeded random numbers that never change. Deals depend on every line of this file.
//!
//! Only the generator's raw words are used, because `rand` may change its ranges and shuffles.

use rand::rngs::ChaCha8Rng;
use rand::{Rng, SeedableRng};

/// Each use of a seed has numbers of its own, so a rating never replays the dealer's games.
#[derive(Clone, Copy)]
pub(crate) enum Purpose {
    Dealing = 0,
    Rating = 1,
    Solving = 2,
    Choosing = 3,
    Items = 4,
    Rivals = 5,
}

/// A generator that gives the same numbers on every platform and in every release.
pub(crate) struct StableRng(ChaCha8Rng);

impl StableRng {
    pub fn new(seed: u64, purpose: Purpose) -> Self {
        Self::for_part(seed, purpose, 0)
    }

    /// One of many generators for a seed and purpose, so that their users need not take turns.
    pub fn for_part(seed: u64, purpose: Purpose, part: u32) -> Self {
        let mut key = [0; 32];
        key[..8].copy_from_slice(&seed.to_le_bytes());
        key[8] = purpose as u8;
        key[12..16].copy_from_slice(&part.to_le_bytes());
        Self(ChaCha8Rng::from_seed(key))
    }

    /// A number below `bound`.
    pub fn below(&mut self, bound: usize) -> usize {
        self.two_below(bound, 1).0
    }

    /// A number below each bound, both from one word. Their product must be far below 2³².
    #[inline]
    pub fn two_below(&mut self, first: usize, second: usize) -> (usize, usize) {
        let scaled = u64::from(self.0.next_u32()) * first as u64;
        let rest = u64::from(scaled as u32) * second as u64;
        ((scaled >> 32) as usize, (rest >> 32) as usize)
    }

    pub fn pick<T: Copy>(&mut self, items: &[T]) -> Option<T> {
        items.get(self.below(items.len())).copied()
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}

/// Luby's sequence 1, 1, 2, 1, 1, 2, 4, 1, ...: how long to let each restart of a search run when
/// nothing is known of how long it needs.
pub fn luby(run: u32) -> u64 {
    let mut place = run + 1;
    while !(place + 1).is_power_of_two() {
        place -= (1 << place.ilog2()) - 1;
    }
    1 << place.ilog2()
}
