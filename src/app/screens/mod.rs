//! The screens, one to a file.

mod campaign_map;
mod confirm;
mod help;
mod level_list;
mod menu;
mod play;
mod prompt;
mod quick_play;
mod results;
mod settings;

pub use confirm::Confirm;
pub use help::open_help;
pub use level_list::LevelList;
pub use menu::Menu;
pub use play::Play;
pub use prompt::Prompt;
pub use results::{clock, difficulty_name};
pub use settings::toggle_mute;
