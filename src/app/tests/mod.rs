//! The app, driven without a window.

mod board;
mod driver;
mod editor;
mod endings;
mod lab;
mod languages;
mod menus;
mod modes;
mod monkey;
mod opening;
mod play;
mod races;
mod reloading;
mod rooms;
mod saves;
mod screens;
mod socket;
mod storage;
mod taps;
mod world_art;
mod worlds;
mod x_ray;
