//! Screens that ask the player something on behalf of the screen below.

mod answer;
mod confirm;
mod prompt;

pub use answer::Answer;
pub use confirm::Confirm;
pub use prompt::Prompt;
