//! The screens that lead to a game.

mod calendar;
mod campaign_map;
mod level_list;
mod logo;
mod quick_play;
mod race;
mod statistics;
mod title;
mod world_choice;

pub use calendar::Calendar;
pub use campaign_map::CampaignMap;
pub use level_list::LevelList;
pub use quick_play::QuickPlay;
pub use race::RaceMenu;
pub use statistics::Statistics;
pub use title::Menu;
