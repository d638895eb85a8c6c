//! Starting in a page, and what its script may call.

use std::process::ExitCode;

use macroquad::Window;
use macroquad::miniquad::native::wasm;
use macroquad::miniquad::window::schedule_update;

use crate::app::assets::{Part, languages};
use crate::app::window;
use crate::gui::art::{self, Art};
use crate::platform::web;

/// Starts the game in its canvas. The page has queued the fonts, and the name and the bytes of the
/// first language's part.
pub fn run() -> ExitCode {
    let art = Art::default();
    art.fonts.add(web::take_bytes().leak());
    languages::install(&web::take_text(), web::take_bytes().leak(), &art);
    // The canvas has its size from the page.
    Window::from_config(window::config([0, 0]), window::frame_loop(web::Page::default(), art));
    // The first frame starts the game, and a hidden tab would not be given one.
    wasm::frame();
    ExitCode::SUCCESS
}

/// Takes the event that the page has queued, after any clicks that came before it.
#[unsafe(no_mangle)]
extern "C" fn game_input() {
    window::deliver(web::take_input());
    schedule_update();
}

/// Takes the clicks that macroquad has queued. Safari allows sound, copying and file dialogs only
/// from the handler of a gesture, so they cannot wait for a frame.
#[unsafe(no_mangle)]
extern "C" fn game_poll() {
    window::deliver(None);
}

/// Returns the seconds until it must be called again.
#[unsafe(no_mangle)]
extern "C" fn game_music() -> f64 {
    window::play_music().unwrap_or(f64::INFINITY)
}

#[unsafe(no_mangle)]
extern "C" fn game_state() {
    window::deliver(None);
    web::reply(&window::state());
}

/// Takes a text, and replies with the names of the parts that drawing it needs.
#[unsafe(no_mangle)]
extern "C" fn game_parts_for_text() {
    let parts = art::parts_for(&web::take_text());
    let names: Vec<_> = parts.into_iter().map(|part| Part::Art(part).file_name()).collect();
    web::reply(&serde_json::to_string(&names).expect("names serialise"));
}
