//! The game and its commands.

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
