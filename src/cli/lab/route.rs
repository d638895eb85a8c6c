//! `lab route`.

use clap::{Args, ValueEnum};
use serde::Serialize;

use super::files::{Files, Reported};
use crate::cli::output::{self, Status};
use crate::lab::route::{Method, Search, path_length};
use crate::lab::{Moves, Query, Spot, Ties};

#[derive(Args)]
pub struct RouteArgs {
    #[command(flatten)]
    files: Files,
    /// Which search to use
    #[arg(long, value_enum, default_value = "astar")]
    search: SearchName,
    /// How many directions a walker may step in
    #[arg(long, value_enum, default_value = "8")]
    moves: Directions,
}

#[derive(Clone, Copy, ValueEnum)]
enum SearchName {
    Astar,
    Bidirectional,
    Jps,
}

#[derive(Clone, Copy, ValueEnum)]
enum Directions {
    #[value(name = "4")]
    Four,
    #[value(name = "8")]
    Eight,
}

#[derive(Serialize)]
struct Answer<'a> {
    length: Option<f64>,
    expanded: usize,
    path: &'a [Spot],
}

impl RouteArgs {
    pub(super) fn run(self) -> Result<Status, Reported> {
        let method = self.method()?;
        let (grid, queries) = self.files.read()?;
        let mut search = Search::new(&grid, method);
        for Query { start, goal, .. } in queries {
            let length = search.find(start, goal).map(path_length);
            let expanded = search.expanded();
            if self.files.json {
                output::json(&Answer { length, expanded, path: search.path().unwrap_or_default() });
            } else {
                let found = length.map_or("unreachable".into(), |it| format!("length {it:.3}"));
                output::line(format_args!("{start} to {goal}: {found}, {expanded} expanded"));
            }
        }
        Ok(Status::Yes)
    }

    fn method(&self) -> Result<Method, Reported> {
        let moves = match self.moves {
            Directions::Four => Moves::Four,
            Directions::Eight => Moves::Eight,
        };
        match self.search {
            SearchName::Astar => Ok(Method::AStar(moves, Ties::Nearest)),
            SearchName::Bidirectional => Ok(Method::Bidirectional(moves)),
            SearchName::Jps if moves == Moves::Eight => Ok(Method::JumpPoints),
            SearchName::Jps => {
                output::error("--search jps needs --moves 8: it jumps along diagonals");
                Err(Reported)
            }
        }
    }
}
