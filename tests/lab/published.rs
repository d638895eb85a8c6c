//! Moving AI's benchmark files, read in place from beside the repository.

use lianliankan::internal::lab::crowd::Trip;
use lianliankan::internal::lab::{Grid, Query, read_map, read_scenario};

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../shared/movingai");

pub struct Benchmark {
    pub name: String,
    pub grid: Grid,
    pub queries: Vec<Query>,
}

impl Benchmark {
    /// Every `NAME.map` with its `NAME-random-1.scen`, by name.
    pub fn all() -> Result<Vec<Self>, String> {
        let missing = |cause| format!("Moving AI's maps are missing from {FOLDER}: {cause}");
        let files = std::fs::read_dir(FOLDER).map_err(|cause| missing(cause.to_string()))?;
        let name = |file: std::fs::DirEntry| {
            Some(file.file_name().to_str()?.strip_suffix(".map")?.to_owned())
        };
        let mut names: Vec<String> = files.flatten().filter_map(name).collect();
        names.sort();
        if names.is_empty() {
            return Err(missing("no .map file".into()));
        }
        names.iter().map(|name| Self::named(name)).collect()
    }

    pub fn named(name: &str) -> Result<Self, String> {
        let read = |ending| {
            let path = format!("{FOLDER}/{name}{ending}");
            std::fs::read(&path).map_err(|cause| format!("{path} is missing: {cause}"))
        };
        let bad = |cause| format!("{name}: {cause}");
        let grid = read_map(&read(".map")?).map_err(bad)?;
        let queries = read_scenario(&read("-random-1.scen")?, &grid).map_err(bad)?;
        Ok(Self { name: name.to_owned(), grid, queries })
    }

    /// The first `count` queries.
    pub fn trips(&self, count: usize) -> Vec<Trip> {
        self.queries[..count].iter().map(Trip::from).collect()
    }
}
