//! Every screen of the game.

pub mod backups;
pub mod calendar;
pub mod campaign;
pub mod classic;
pub mod editor;
pub mod file_report;
pub mod help;
pub mod lab;
pub mod ladder;
pub mod language_list;
pub mod level_list;
pub mod licences;
pub mod play;
pub mod preview;
pub mod quick_play;
pub mod race;
pub mod race_menu;
pub mod replay;
pub mod rewards;
pub mod room;
pub mod settings;
pub mod statistics;
pub mod storage;
pub mod title;
pub mod words;
pub mod x_ray;
