//! The game and its commands. The frame loop is in `app/window.rs`.

// A double click opens no console on Windows. `start` joins a terminal's, where there is one.
#![cfg_attr(not(test), windows_subsystem = "windows")]

fn main() -> std::process::ExitCode {
    lianliankan::internal::run()
}
