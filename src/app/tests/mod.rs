//! The app, driven without a window.

mod driver;
mod editor;
mod lab;
mod modes;
mod monkey;
mod opening;
mod play;
mod reloading;
mod saves;
mod screens;
mod storage;
mod world_art;
mod worlds;
mod x_ray;
mod board;
mod menus;
mod taps;
