//! The sizes and difficulties of quick play.

use serde::{Deserialize, Serialize};

use super::dealer::{Deck, deal_deck};
use super::playout::Playout;
use super::random::{Purpose, StableRng};
use super::sliced::{Meter, Sliced};
use crate::board::{Shape, Shift};

/// The random games that [`seed_for`] plays on each deal, how far from the aim their wins may be,
/// and the work after which it settles for the closest: about 30 ms.
const GAMES: u32 = 40;
const TOLERANCE: u32 = 2;
const WORK: u64 = 3_000_000;

/// How often random play should clear a deal: about 80%, 40% or 10% of the time.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize,
)]
#[serde(rename_all = "lowercase")]
pub enum Difficulty {
    /// About 80%.
    Easy,
    /// About 40%.
    #[default]
    Normal,
    /// About 10%.
    Hard,
}

impl Difficulty {
    /// Every difficulty, easiest first.
    pub const ALL: [Self; 3] = [Self::Easy, Self::Normal, Self::Hard];

    /// The share of random games that should be won.
    pub fn aim(self) -> f64 {
        [0.8, 0.4, 0.1][self as usize]
    }
}

/// The size of a full board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Size {
    /// 8 columns by 6 rows.
    Small,
    /// 12 by 8.
    Medium,
    /// 18 by 8.
    Large,
    /// 24 by 12.
    Huge,
}

impl Size {
    /// Every size, smallest first.
    pub const ALL: [Self; 4] = [Self::Small, Self::Medium, Self::Large, Self::Huge];

    /// The number of rows.
    pub fn rows(self) -> usize {
        [6, 8, 8, 12][self as usize]
    }

    /// The number of columns.
    pub fn cols(self) -> usize {
        [8, 12, 18, 24][self as usize]
    }
}

/// The number of kinds whose deals come closest to `difficulty`, with the border on.
///
/// `cargo bench --bench game -- kinds` measures this table.
pub fn kinds_for(size: Size, shift: Shift, difficulty: Difficulty) -> usize {
    let by_size = match shift {
        Shift::None => [[15, 16, 18], [21, 30, 33], [31, 39, 45], [42, 49, 58]],
        Shift::Down | Shift::Up => [[10, 15, 18], [15, 22, 32], [23, 31, 41], [28, 38, 46]],
        Shift::Left | Shift::Right => [[6, 12, 15], [8, 14, 21], [6, 12, 18], [8, 14, 21]],
        Shift::OutX => [[17, 18, 19], [23, 33, 34], [20, 29, 38], [25, 38, 48]],
        Shift::InX => [[8, 14, 15], [10, 16, 23], [8, 15, 23], [10, 17, 24]],
        Shift::OutY => [[15, 18, 21], [30, 35, 37], [40, 50, 51], [55, 61, 64]],
        Shift::InY => [[12, 16, 17], [17, 23, 30], [27, 34, 39], [34, 42, 50]],
        Shift::TwistX => [[12, 17, 20], [17, 28, 34], [18, 37, 50], [19, 42, 60]],
        Shift::TwistY => [[14, 17, 20], [21, 31, 34], [30, 39, 45], [42, 50, 59]],
        Shift::Out => [[21, 22, 24], [26, 39, 44], [26, 34, 48], [29, 43, 53]],
        Shift::In => [[4, 11, 17], [5, 13, 21], [5, 12, 21], [5, 13, 21]],
    };
    by_size[size as usize][difficulty as usize]
}

/// A seed, drawn from `seed`, whose deal of [`kinds_for`] kinds is itself close to `difficulty`.
///
/// Kinds alone cannot make every size hard: past a point more kinds mean fewer choices, and a deal
/// that can be won at all is won by chance more often. But deals differ widely, so one can be picked.
pub fn seed_for(size: Size, shift: Shift, difficulty: Difficulty, seed: u64) -> u64 {
    SeedSearch::new(size, shift, difficulty, seed).0.finish()
}

/// A choice of seed made in slices.
#[derive(Debug)]
pub struct SeedSearch(Sliced<u64>);

impl SeedSearch {
    /// Gets ready to do what [`seed_for`] does.
    pub fn new(size: Size, shift: Shift, difficulty: Difficulty, seed: u64) -> Self {
        let shape = Shape::rectangle(size.rows(), size.cols(), shift);
        let kinds = kinds_for(size, shift, difficulty);
        let deck = Deck::for_shape(&shape, kinds).expect("no fixed kinds");
        let wanted = (difficulty.aim() * f64::from(GAMES)).round() as u32;
        Self(Sliced::new(|meter| async move { closest_deal(&deck, wanted, seed, &meter).await }))
    }

    /// Does about `work` more. The seed does not depend on how the work is sliced.
    pub fn step(&mut self, work: u64) -> Option<u64> {
        self.0.step(work)
    }
}

async fn closest_deal(deck: &Deck, wanted: u32, seed: u64, meter: &Meter) -> u64 {
    let rng = &mut StableRng::new(seed, Purpose::Choosing);
    let mut best = (u32::MAX, seed);
    while best.0 > TOLERANCE && meter.spent() < WORK {
        let candidate = rng.below(1 << 31) as u64;
        let Ok(dealt) = deal_deck(deck, candidate, meter).await else { continue };
        let (start, mut wins) = (Playout::new(dealt.board), 0);
        for _ in 0..GAMES {
            wins += u32::from(start.clone().play_out(rng, meter, u64::MAX).await);
            if wins.saturating_sub(wanted) > best.0 {
                break;
            }
        }
        best = best.min((wins.abs_diff(wanted), candidate));
    }
    best.1
}
