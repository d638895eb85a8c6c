//! The lab's source of luck.

/// The lab's seeds promise nothing across releases, so it takes the quickest generator.
pub type Random = rand::rngs::Xoshiro128PlusPlus;
