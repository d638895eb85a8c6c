//! The game and its commands.

mod cli;

use std::process::ExitCode;

fn main() -> ExitCode {
    match cli::run() {
        cli::Outcome::Exit(status) => status,
        cli::Outcome::Play(cli::PlayRequest { level, seed, index }) => {
            eprintln!(
                "error: this build has no window to play in ({level:?}, {seed:?}, {index:?})"
            );
            ExitCode::from(2)
        }
    }
}
