//! `lab maze`.

use std::num::NonZeroUsize;
use std::time::Instant;

use clap::Args;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use indicatif::ProgressBar;
use lianliankan::internal::lab::Spot;
use lianliankan::internal::lab::maze::{Algorithm, Motion, Response, Summary, Trial};
use serde::Serialize;

use crate::cli::output::{self, Status};

#[derive(Args)]
pub struct MazeArgs {
    /// How the obstacles change [default: each in turn; with --json, bounce]
    #[arg(long, value_parser = one_of(Motion::ALL, Motion::name))]
    motion: Option<Motion>,
    /// How routes evolve [default: each in turn; with --json, immune]
    #[arg(long, value_parser = one_of(Algorithm::ALL, Algorithm::name))]
    algorithm: Option<Algorithm>,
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

fn one_of<T: Copy + Send + Sync + 'static>(
    all: [T; 3],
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
    pub(super) fn run(self) -> Status {
        if self.json {
            self.print_changes();
        } else {
            self.print_table();
        }
        Status::Yes
    }

    fn responses(&self, motion: Motion, algorithm: Algorithm) -> impl Iterator<Item = Response> {
        let (mut trial, began) = (Trial::new(motion, algorithm, self.seed), Instant::now());
        (0..self.changes.get()).map(move |_| trial.respond(|| began.elapsed()))
    }

    fn print_changes(&self) {
        let motion = self.motion.unwrap_or(Motion::Bounce);
        let algorithm = self.algorithm.unwrap_or(Algorithm::Immune);
        for response in self.responses(motion, algorithm) {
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
    }

    fn print_table(&self) {
        let motions = self.motion.map_or(Motion::ALL.into(), |motion| vec![motion]);
        let algorithms = self.algorithm.map_or(Algorithm::ALL.into(), |algorithm| vec![algorithm]);
        let changes = self.changes.get().saturating_mul(motions.len() * algorithms.len());
        let progress = ProgressBar::new(changes as u64);
        output::line(format_args!("motion    algorithm {}", Summary::HEADING));
        for motion in motions {
            for &algorithm in &algorithms {
                let row =
                    Summary::of(self.responses(motion, algorithm).inspect(|_| progress.inc(1)));
                let (motion, algorithm) = (motion.name(), algorithm.name());
                progress.suspend(|| output::line(format_args!("{motion:9} {algorithm:9} {row}")));
            }
        }
        progress.finish_and_clear();
    }
}
