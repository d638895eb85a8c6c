//! The game and its commands. The frame loop is in `app/window.rs`.

// A double click opens no console on Windows. `start` joins a terminal's, where there is one.
#![cfg_attr(not(test), windows_subsystem = "windows")]

mod app;
#[cfg(not(target_arch = "wasm32"))]
mod cli;
mod gui;
mod platform;
#[cfg_attr(target_arch = "wasm32", path = "start/page.rs")]
#[cfg_attr(not(target_arch = "wasm32"), path = "start/desktop.rs")]
mod start;

fn main() -> std::process::ExitCode {
    start::run()
}
