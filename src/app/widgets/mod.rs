//! Cards, dialogs and the like, which know the game and serve several screens.

pub mod combo;
pub mod confetti;
pub mod dates;
pub mod dialogs;
pub mod emoji_picker;
pub mod results;
pub mod rule;
pub mod sharing;
pub mod unsaved;
pub mod world_button;
pub mod world_choice;
