//! The command line.

mod board;
mod dealing;
mod input;
mod lab;
mod linking;
pub mod output;
mod rating;
mod verdicts;

use std::ffi::OsString;
use std::process::ExitCode;

use clap::error::{ContextKind, ErrorKind};
use clap::{Args, CommandFactory, Parser, Subcommand};

use input::{ManyLevels, OneLevel};

/// What is left to do once the command line has been handled.
pub enum Outcome {
    /// Nothing: a command ran.
    Exit(ExitCode),
    /// Open the game.
    Play(PlayRequest),
}

/// What to open the game with.
#[derive(Args, Debug)]
pub struct PlayRequest {
    /// A level file, a pack, a folder of levels or a link to a level or a room, to start in
    pub level: Option<OsString>,
    /// Deal with this seed, in place of the level's
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// Start at this level of a pack, from 0
    #[arg(long, value_name = "N")]
    pub index: Option<usize>,
}

/// Lianliankan (连连看): link equal tiles with at most two turns. With no command, opens the game.
#[derive(Parser)]
#[command(version, args_conflicts_with_subcommands = true)]
#[command(after_help = "Exit status: 0 for yes, 1 for no, 2 for bad input or usage.")]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    play: PlayRequest,
}

#[derive(Subcommand)]
enum Command {
    /// Open the game, at the menu or in a level
    Play(PlayRequest),
    /// Show levels as they load, and whether they can be won
    Check(ManyLevels),
    /// Say whether two tiles are linked, and by which path
    Link(linking::LinkArgs),
    /// List every legal move
    Moves(linking::MovesArgs),
    /// Play a list of moves and show the board after them
    Replay {
        #[command(flatten)]
        level: OneLevel,
        /// A file holding a JSON array of moves, each [[row, col], [row, col]]
        moves: OsString,
    },
    /// Print a level with its tiles dealt, and its solution
    Deal {
        #[command(flatten)]
        level: OneLevel,
        /// Print this many deals, one a line, with seeds counting up
        #[arg(long, value_name = "K", default_value_t = 1)]
        #[arg(value_parser = clap::value_parser!(u64).range(1..))]
        count: u64,
    },
    /// Find moves that clear levels, or prove that there are none
    Solve(ManyLevels),
    /// Measure how often random play wins levels
    Rate(ManyLevels),
    /// Run the pathfinding lab's experiments
    #[command(subcommand)]
    Lab(lab::Experiment),
}

/// A mistyped command is taken for a level to play, so clap would blame the word after it.
fn explained(error: clap::Error) -> clap::Error {
    let has_stray_word = error.get(ContextKind::InvalidSubcommand).is_some();
    if error.kind() != ErrorKind::ArgumentConflict || !has_stray_word {
        return error;
    }
    let mut cli = Cli::command();
    let commands: Vec<_> = cli.get_subcommands().map(clap::Command::get_name).collect();
    let advice =
        format!("give one level to play, or start with a command: {}", commands.join(", "));
    cli.error(error.kind(), advice)
}

/// Reads the command line, and runs any command that needs no window.
pub fn run() -> Outcome {
    // A Windows shell leaves `*.json` for the program to expand.
    let cli = Cli::try_parse_from(wild::args_os()).unwrap_or_else(|error| explained(error).exit());
    Outcome::Exit(match cli.command.unwrap_or(Command::Play(cli.play)) {
        Command::Play(request) => return Outcome::Play(request),
        Command::Check(levels) => levels.each(verdicts::check),
        Command::Link(args) => args.run(),
        Command::Moves(args) => args.run(),
        Command::Replay { level, moves } => level.run(|job| linking::replay(job, &moves)),
        Command::Deal { level, count } => level.run(|job| dealing::deal(job, count)),
        Command::Solve(levels) => levels.each(verdicts::solve),
        Command::Rate(levels) => levels.each(rating::rate),
        Command::Lab(experiment) => experiment.run(),
    })
}
