//! Starting on the desktop: a command, or the window.

use std::panic::PanicHookInfo;
use std::path::Path;
use std::process::ExitCode;

use macroquad::Window;

use crate::app::window;
use crate::cli::{self, Outcome, PlayRequest};
use crate::gui::art::Art;
use crate::level::Share;
use crate::platform::native::{self, Desktop, files, host};
use crate::platform::{Input, OpenedFile};
use crate::room::Invitation;

/// Runs the command that the arguments name, or else the game.
pub fn run() -> ExitCode {
    #[cfg(windows)]
    join_terminal();
    let first = match cli::run() {
        Outcome::Exit(status) => return status,
        Outcome::Play(request) => first_input(request),
    };
    let config = window::config(native::opening_size());
    // miniquad reports a missing display or driver only by panicking.
    let usual_hook = std::panic::take_hook();
    std::panic::set_hook(Box::new(explain_missing_display));
    let frames = async {
        std::panic::set_hook(usual_hook);
        window::frame_loop(Desktop::new(first), Art::default()).await;
    };
    Window::from_config(config, host::one_frame_at_a_time(frames));
    ExitCode::SUCCESS
}

/// Lets commands print in the terminal that started them. After a double click there is none.
#[cfg(windows)]
fn join_terminal() {
    use windows_sys::Win32::System::Console::{ATTACH_PARENT_PROCESS, AttachConsole};
    // SAFETY: it takes only a number, and leaves redirected output as it is.
    unsafe { AttachConsole(ATTACH_PARENT_PROCESS) };
}

fn explain_missing_display(panic: &PanicHookInfo) {
    let cause = panic.payload_as_str().unwrap_or_default();
    let words = format!(
        "The game needs a display with OpenGL, and none could be opened ({cause}). \
         The commands in --help work without one."
    );
    cli::output::error(&words);
    #[cfg(windows)]
    rfd::MessageDialog::new().set_title("Lianliankan").set_description(words).show();
    std::process::exit(2);
}

fn first_input(PlayRequest { level, seed, index }: PlayRequest) -> Option<Input> {
    let level = level?;
    let (path, text) = (Path::new(&level), level.to_string_lossy());
    if (Share::is_code(&text) || Invitation::is_in(&text)) && !path.exists() {
        return Some(Input::Link(text.into_owned()));
    }
    Some(match files::open(path) {
        Input::File(file) => Input::File(OpenedFile { seed, index, ..file }),
        other => other,
    })
}
