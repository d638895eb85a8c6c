//! The screens that lead to a game.

mod campaign_map;
mod daily_choice;
mod level_list;
mod quick_play;
mod title;

pub use level_list::LevelList;
pub use title::Menu;
