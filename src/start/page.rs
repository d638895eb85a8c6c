//! Starting in a page, and what its script may call.

use std::process::ExitCode;

use crate::app::window;
use crate::gui::art::fonts;
use crate::platform::web;

pub fn run() -> ExitCode {
    window::run(|| web::Page);
    ExitCode::SUCCESS
}

#[unsafe(no_mangle)]
extern "C" fn game_input() {
    window::deliver(web::take_input());
}

#[unsafe(no_mangle)]
extern "C" fn game_state() {
    web::give(&window::state());
}

#[unsafe(no_mangle)]
extern "C" fn game_font() {
    fonts::add(web::take_bytes().leak());
}

#[unsafe(no_mangle)]
extern "C" fn game_graphics(are_available: bool) {
    window::set_graphics(are_available);
    window::deliver(None);
}
