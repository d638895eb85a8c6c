//! Taking what the player opens, drops or pastes to the screen that it is for.

pub mod files;
pub mod links;
