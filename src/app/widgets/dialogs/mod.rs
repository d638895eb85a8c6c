//! Screens that ask the player something on behalf of the screen below.

mod answer;
mod confirm;
mod message_field;
mod prompt;

pub use answer::Answer;
pub use confirm::Confirm;
pub use prompt::Prompt;
