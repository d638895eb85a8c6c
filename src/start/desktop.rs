//! Starting on the desktop: a command, or the window.

use std::path::Path;
use std::process::ExitCode;

use lianliankan::internal::level::Share;

use crate::app::window;
use crate::cli::{self, Outcome, PlayRequest};
use crate::platform::native::{Desktop, files};
use crate::platform::{Input, OpenedFile};

pub fn run() -> ExitCode {
    let first = match cli::run() {
        Outcome::Exit(status) => return status,
        Outcome::Play(request) => first_input(request),
    };
    // miniquad reports a missing display or driver only by panicking.
    let usual_hook = std::panic::take_hook();
    std::panic::set_hook(Box::new(|panic| {
        let cause = panic.payload_as_str().unwrap_or_default();
        cli::output::error(format!(
            "The game needs a display with OpenGL, and none could be opened ({cause}). \
             The commands in --help work without one."
        ));
        std::process::exit(2);
    }));
    window::run(|| {
        std::panic::set_hook(usual_hook);
        Desktop::new(first)
    });
    ExitCode::SUCCESS
}

fn first_input(PlayRequest { level, seed, index }: PlayRequest) -> Option<Input> {
    let level = level?;
    let (path, text) = (Path::new(&level), level.to_string_lossy());
    if Share::is_code(&text) && !path.exists() {
        return Some(Input::Link(text.into_owned()));
    }
    Some(match files::open(path) {
        Input::File(file) => Input::File(OpenedFile { seed, index, ..file }),
        other => other,
    })
}
