//! `lab route`, `lab crowd` and `lab maze`.

mod crowd;
mod maze;
mod route;

use std::ffi::{OsStr, OsString};
use std::process::ExitCode;

use clap::{Args, Subcommand};
use lianliankan::internal::lab::{Grid, MAX_FILE_BYTES, Query, read_map, read_scenario};
use lianliankan::internal::text::{Message, printable};
use serde_json::json;

use super::input::read_up_to;
use super::output::{self, Status};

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
            Self::Maze(args) => Ok(args.run()),
        };
        status.unwrap_or(Status::BadInput).into()
    }
}

/// Bad input, of which the user has been told.
struct Reported;

#[derive(Args)]
struct Files {
    /// A Moving AI .map file
    map: OsString,
    /// A Moving AI .scen file of queries on that map
    #[arg(value_name = "SCEN")]
    scenario: OsString,
    /// Print one JSON object per line
    #[arg(long)]
    json: bool,
}

impl Files {
    fn read(&self) -> Result<(Grid, Vec<Query>), Reported> {
        let grid = self.parse(&self.map, read_map)?;
        let queries = self.parse(&self.scenario, |bytes| read_scenario(bytes, &grid))?;
        Ok((grid, queries))
    }

    fn parse<T>(
        &self,
        path: &OsStr,
        parse: impl FnOnce(&[u8]) -> Result<T, Message>,
    ) -> Result<T, Reported> {
        let bytes = read_up_to(path, MAX_FILE_BYTES).map_err(|error| self.report(path, &error))?;
        parse(&bytes).map_err(|cause| self.refuse(path, cause))
    }

    fn refuse(&self, path: &OsStr, cause: impl std::fmt::Display) -> Reported {
        self.report(path, &format!("{}: {cause}", printable(&path.to_string_lossy())))
    }

    fn report(&self, path: &OsStr, error: &str) -> Reported {
        output::error(error);
        if self.json {
            output::json(&json!({ "file": path.to_string_lossy(), "error": error }));
        }
        Reported
    }
}
