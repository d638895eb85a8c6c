//! `lab route`, `lab crowd` and `lab maze`.

mod crowd;
mod files;
mod maze;
mod route;

use std::process::ExitCode;

use clap::Subcommand;

use super::output::Status;

#[derive(Subcommand)]
pub enum Experiment {
    /// Find a shortest path for each query of a scenario
    Route(route::RouteArgs),
    /// Bring many walkers to their goals without collisions
    Crowd(crowd::CrowdArgs),
    /// Time how soon evolving routes recover when obstacles move
    Maze(maze::MazeArgs),
}

impl Experiment {
    pub fn run(self) -> ExitCode {
        let status = match self {
            Self::Route(args) => args.run(),
            Self::Crowd(args) => args.run(),
            Self::Maze(args) => args.run(),
        };
        status.unwrap_or(Status::BadInput).into()
    }
}
