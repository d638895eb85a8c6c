//! The worlds that a level's `theme` may name.

/// The classic world, and then each chapter's. Levels and settings store these ids.
pub const WORLDS: [&str; 16] = [
    "classic",
    "orchard",
    "festival",
    "garden",
    "pond",
    "peaks",
    "tides",
    "wind",
    "dragon-gate",
    "frozen-lake",
    "harbour",
    "treasury",
    "firecrackers",
    "forest",
    "whirlpools",
    "palace",
];
