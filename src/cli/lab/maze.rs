//! `lab maze`.

use std::ffi::OsString;
use std::num::NonZeroUsize;
use std::time::Instant;

use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use indicatif::ProgressBar;
use serde::Serialize;

use super::files::{Reported, parse, refuse};
use crate::cli::output::{self, Status};
use crate::lab::maze::{Algorithm, Motion, Response, Summary, Trial, Walls};
use crate::lab::{Preset, Spot, read_map};

/// On a larger map, the generations between two changes alone would take seconds.
const LARGEST_SIDE: usize = 256;

#[derive(Args)]
pub struct MazeArgs {
    /// How the obstacles change [default: each in turn; with --json, bounce]
    #[arg(long, value_parser = one_of(Motion::ALL, Motion::name))]
    motion: Option<Motion>,
    /// How routes evolve [default: each in turn; with --json, immune]
    #[arg(long, value_parser = one_of(Algorithm::ALL, Algorithm::name))]
    algorithm: Option<Algorithm>,
    /// The fixed walls, on a 30x30 grid
    #[arg(long, value_parser = one_of(Preset::ALL, Preset::name), default_value = "bars")]
    walls: Preset,
    /// Take the fixed walls from a Moving AI .map file
    #[arg(long, conflicts_with = "walls")]
    map: Option<OsString>,
    /// How many changes to count: those that block the best route and leave a way home
    #[arg(long, value_name = "N", default_value = "100")]
    changes: NonZeroUsize,
    /// Decides the maze, its changes and the evolution
    #[arg(long, value_name = "S", default_value_t = 0)]
    seed: u64,
    /// Print one JSON object per counted change, in place of the table
    #[arg(long)]
    json: bool,
}

fn one_of<T: Copy + Send + Sync + 'static, const N: usize>(
    all: [T; N],
    name: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(all.map(name)).map(move |given| {
        all.into_iter().find(|&value| name(value) == given).expect("clap checked the name")
    })
}

#[derive(Serialize)]
struct Change<'a> {
    motion: &'static str,
    algorithm: &'static str,
    grid: Vec<String>,
    start: Spot,
    goal: Spot,
    path: &'a [Spot],
    shortest: usize,
    generations: usize,
    millis: f64,
    timely: bool,
}

impl MazeArgs {
    pub(super) fn run(self) -> Result<Status, Reported> {
        let walls = self.walls()?;
        let is_complete =
            if self.json { self.print_changes(&walls) } else { self.print_table(&walls) };
        if !is_complete {
            output::aside(
                "stopped",
                "no change on this map blocks the best route and leaves a way home",
            );
        }
        Ok(is_complete.into())
    }

    fn walls(&self) -> Result<Walls, Reported> {
        let Some(path) = &self.map else { return Ok(Walls::Preset(self.walls)) };
        let grid = parse(path, self.json, read_map)?;
        if grid.rows().max(grid.cols()) > LARGEST_SIDE {
            let cause = format!("lab maze takes maps of up to {LARGEST_SIDE} cells a side");
            return Err(refuse(path, self.json, cause));
        }
        Ok(Walls::Map(grid))
    }

    fn responses(
        &self,
        walls: &Walls,
        motion: Motion,
        algorithm: Algorithm,
    ) -> impl Iterator<Item = Response> {
        let mut trial = Trial::new(walls.clone(), motion, algorithm, self.seed);
        let began = Instant::now();
        (0..self.changes.get()).map_while(move |_| trial.respond(|| began.elapsed()))
    }

    /// Returns whether as many changes came as were asked for.
    fn print_changes(&self, walls: &Walls) -> bool {
        let motion = self.motion.unwrap_or(Motion::Bounce);
        let algorithm = self.algorithm.unwrap_or(Algorithm::Immune);
        let mut changes = 0;
        for response in self.responses(walls, motion, algorithm) {
            changes += 1;
            let path = response.route.spots();
            output::json(&Change {
                motion: motion.name(),
                algorithm: algorithm.name(),
                grid: response.grid.text_rows(),
                start: path[0],
                goal: path[path.len() - 1],
                path,
                shortest: response.shortest,
                generations: response.generations,
                millis: response.elapsed.as_secs_f64() * 1e3,
                timely: response.is_timely(),
            });
        }
        changes == self.changes.get()
    }

    /// Returns whether as many changes came as were asked for.
    fn print_table(&self, walls: &Walls) -> bool {
        let motions = self.motion.map_or(Motion::ALL.into(), |motion| vec![motion]);
        let algorithms = self.algorithm.map_or(Algorithm::ALL.into(), |algorithm| vec![algorithm]);
        let changes = self.changes.get().saturating_mul(motions.len() * algorithms.len());
        let progress = ProgressBar::new(changes as u64);
        output::line(format_args!("motion    algorithm {}", Summary::HEADING));
        for motion in motions {
            for &algorithm in &algorithms {
                let row = Summary::of(
                    self.responses(walls, motion, algorithm).inspect(|_| progress.inc(1)),
                );
                let (motion, algorithm) = (motion.name(), algorithm.name());
                progress.suspend(|| output::line(format_args!("{motion:9} {algorithm:9} {row}")));
                if row.tally.changes < self.changes.get() {
                    progress.finish_and_clear();
                    return false;
                }
            }
        }
        progress.finish_and_clear();
        true
    }
}
