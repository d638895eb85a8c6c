//! The app, driven without a window.

mod board;
mod driver;
mod editor;
mod endings;
mod frame;
mod lab;
mod languages;
mod menus;
mod messages;
mod modes;
mod monkey;
mod my_levels;
mod opening;
mod play;
mod races;
mod reloading;
mod rooms;
mod saves;
mod screens;
mod sharing;
mod socket;
mod storage;
mod taps;
mod world_art;
mod worlds;
mod x_ray;
