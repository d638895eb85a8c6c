//! Reading the lab's map and scenario files, and refusing them.

use std::ffi::{OsStr, OsString};
use std::fmt::Display;

use clap::Args;
use serde_json::json;

use crate::cli::input::read_up_to;
use crate::cli::output;
use crate::lab::{Grid, MAX_FILE_BYTES, Query, read_map, read_scenario};
use crate::text::{Message, printable};

/// Bad input, of which the user has been told.
pub struct Reported;

#[derive(Args)]
pub struct Files {
    /// A Moving AI .map file
    pub map: OsString,
    /// A Moving AI .scen file of queries on that map
    #[arg(value_name = "SCEN")]
    pub scenario: OsString,
    /// Print one JSON object per line
    #[arg(long)]
    pub json: bool,
}

impl Files {
    pub fn read(&self) -> Result<(Grid, Vec<Query>), Reported> {
        let grid = parse(&self.map, self.json, read_map)?;
        let queries = parse(&self.scenario, self.json, |bytes| read_scenario(bytes, &grid))?;
        Ok((grid, queries))
    }
}

/// Reads the file at `path` with `parse`.
pub fn parse<T>(
    path: &OsStr,
    is_json: bool,
    parse: impl FnOnce(&[u8]) -> Result<T, Message>,
) -> Result<T, Reported> {
    let bytes = read_up_to(path, MAX_FILE_BYTES).map_err(|error| report(path, is_json, &error))?;
    parse(&bytes).map_err(|cause| refuse(path, is_json, cause))
}

pub fn refuse(path: &OsStr, is_json: bool, cause: impl Display) -> Reported {
    report(path, is_json, &format!("{}: {cause}", printable(&path.to_string_lossy())))
}

fn report(path: &OsStr, is_json: bool, error: &str) -> Reported {
    output::error(error);
    if is_json {
        output::json(&json!({ "file": path.to_string_lossy(), "error": error }));
    }
    Reported
}
