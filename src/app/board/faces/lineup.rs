//! The order in which a deal's kinds take pictures, so that however few they are, they differ in
//! colour and outline.

use crate::gui::art::Art;
use crate::gui::art::emoji::{self, Appearance};

/// These could be taken for a mark, so they are drawn only where a level writes them.
pub const LIKE_MARKS: [char; 3] = ['🔑', '❄', '🎁'];
/// How much chance can outweigh [`likeness`], so that deals differ.
const CHANCE: u64 = 400_000;
/// The handicap for each place down a pool, which starts with what is most typical of its world.
const PER_PLACE: u64 = 14_000;

/// The common pictures that may be dealt, in order.
pub fn common() -> impl Iterator<Item = char> {
    emoji::all().filter(|emoji| !LIKE_MARKS.contains(emoji))
}

/// All of `pool` and then the common pictures. Each is the least like those before it and those
/// that are `written` in the level.
pub fn spread(pool: &str, written: &[char], variety: u64, art: &Art) -> Vec<char> {
    let others = common().filter(|emoji| !pool.contains(*emoji));
    let candidate = |emoji: char, place: Option<u64>| Candidate {
        emoji,
        is_other: place.is_none(),
        appearance: art.emoji.appearance(emoji),
        crowding: scramble(variety ^ scramble(u64::from(emoji))) % CHANCE
            + place.unwrap_or(0) * PER_PLACE,
    };
    let own = pool.chars().zip(0..).map(|(emoji, place)| candidate(emoji, Some(place)));
    let mut left: Vec<Candidate> = own.chain(others.map(|emoji| candidate(emoji, None))).collect();
    let mut lineup = Vec::new();
    while let Some(next) = (0..left.len()).min_by_key(|index| left[*index].rank(written)) {
        let chosen = left.swap_remove(next);
        lineup.push(chosen.emoji);
        for candidate in &mut left {
            candidate.crowding += likeness(&candidate.appearance, &chosen.appearance);
        }
    }
    lineup
}

struct Candidate {
    emoji: char,
    /// Whether it is outside the pool.
    is_other: bool,
    appearance: Appearance,
    /// Its likeness to all the pictures chosen so far.
    crowding: u64,
}

impl Candidate {
    fn rank(&self, written: &[char]) -> (bool, bool, u64) {
        (!written.contains(&self.emoji), self.is_other, self.crowding)
    }
}

/// About a million at most. Colour counts most, and outline tells apart pictures of one colour. Whole
/// numbers give the same order on every machine.
fn likeness(a: &Appearance, b: &Appearance) -> u64 {
    let colour: u64 = a.colours.iter().zip(b.colours).map(|(a, b)| u64::from(b.min(*a))).sum();
    let either = (a.silhouette | b.silhouette).count_ones().max(1);
    let outline = u64::from(100 * (a.silhouette & b.silhouette).count_ones() / either);
    let same_main_colour = u64::from(a.main_colour() == b.main_colour());
    same_main_colour * 500_000 + colour * colour * (20 + 50 * outline * outline / 10_000)
}

fn scramble(number: u64) -> u64 {
    let mixed = number.wrapping_mul(0x9e37_79b9_7f4a_7c15);
    mixed ^ mixed >> 29
}
