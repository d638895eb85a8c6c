//! The screens that lead to a game.

mod campaign_map;
mod daily_choice;
mod level_list;
mod quick_play;
mod title;

pub use campaign_map::CampaignMap;
pub use level_list::LevelList;
pub use quick_play::QuickPlay;
pub use title::Menu;
