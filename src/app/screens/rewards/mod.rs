//! What winning has earned: tile backs, link styles and achievements.

mod achievements;
mod screen;

pub use screen::{Rewards, next_reward};
