//! Screens that ask the player something.
//!
//! Each closes, and then calls the function that it was given. That reaches the screen below by
//! `Context::answer`.

mod confirm;
mod message_field;
mod prompt;

pub use confirm::Confirm;
pub use prompt::Prompt;
