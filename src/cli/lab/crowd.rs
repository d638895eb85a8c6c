//! `lab crowd`.

use std::num::NonZeroUsize;
use std::time::{Duration, Instant};

use clap::{Args, ValueEnum};
use serde::Serialize;

use super::files::{Files, Reported, refuse};
use crate::cli::output::{self, Status, counted};
use crate::lab::crowd::{self, Crowd, Plan, Planner, Trip};
use crate::lab::{SLICE, Spot};

/// However short `--millis` is, a first plan may take this long.
const PATIENCE: Duration = Duration::from_secs(5);

#[derive(Args)]
pub struct CrowdArgs {
    #[command(flatten)]
    files: Files,
    /// How many walkers: the scenario's first N queries
    #[arg(long, value_name = "N")]
    agents: NonZeroUsize,
    /// Which planner to use
    #[arg(long, value_enum, default_value = "lacam")]
    planner: PlannerName,
    /// Stop improving the plan this many milliseconds after starting. A first plan may always
    /// take 5 seconds
    #[arg(long, value_name = "MS", default_value_t = 500)]
    millis: u64,
}

#[derive(Clone, Copy, ValueEnum)]
enum PlannerName {
    Priority,
    Lacam,
}

#[derive(Serialize)]
struct Answer {
    solved: bool,
    paths: Vec<Vec<Spot>>,
    sum_of_costs: Option<usize>,
    lower_bound: Option<usize>,
}

impl CrowdArgs {
    pub(super) fn run(self) -> Result<Status, Reported> {
        let (mut crowd, allowed) = (self.crowd()?, Duration::from_millis(self.millis));
        plan_for(&mut crowd, allowed);
        let (plan, lower_bound) = (crowd.plan(), crowd.lower_bound());
        match crowd.status() {
            crowd::Status::Failed(failure) => output::aside("unsolved", failure.message()),
            _ if plan.is_none() => {
                let seconds = allowed.max(PATIENCE).as_secs_f64();
                let advice = "a larger --millis allows longer";
                output::aside("unsolved", format_args!("No plan within {seconds} s; {advice}"));
            }
            _ => {}
        }
        if self.files.json {
            output::json(&Answer {
                solved: plan.is_some(),
                paths: plan.map(equally_long_paths).unwrap_or_default(),
                sum_of_costs: plan.map(Plan::sum_of_costs),
                lower_bound,
            });
        } else if let Some((plan, bound)) = plan.zip(lower_bound) {
            let (walkers, cost) = (counted(self.agents.get(), "walker"), plan.sum_of_costs());
            let ratio = cost.max(1) as f64 / bound.max(1) as f64;
            output::line(format_args!("{walkers} home in {}", counted(plan.steps(), "step")));
            output::line(format_args!(
                "sum of costs {cost}, lower bound {bound}, ratio {ratio:.3}"
            ));
        }
        Ok(plan.is_some().into())
    }

    fn crowd(&self) -> Result<Crowd, Reported> {
        let Self { files, agents, .. } = self;
        let (grid, queries) = files.read()?;
        let Some(queries) = queries.get(..agents.get()) else {
            let cause =
                format!("--agents is {agents}, but it holds only {} queries", queries.len());
            return Err(refuse(&files.scenario, files.json, cause));
        };
        let planner = match self.planner {
            PlannerName::Priority => Planner::Priority,
            PlannerName::Lacam => Planner::Lacam,
        };
        let trips: Vec<Trip> = queries.iter().map(Trip::from).collect();
        Crowd::new(&grid, &trips, planner, 0).map_err(|cause| refuse(&files.map, files.json, cause))
    }
}

fn plan_for(crowd: &mut Crowd, allowed: Duration) {
    let began = Instant::now();
    let due = |crowd: &Crowd| if crowd.plan().is_some() { allowed } else { allowed.max(PATIENCE) };
    while began.elapsed() < due(crowd) && !crowd.step(SLICE) {}
}

/// A position per walker per step: those who are home stand there until the last arrives.
fn equally_long_paths(plan: &Plan) -> Vec<Vec<Spot>> {
    let steps = plan.steps();
    let path = |walker| (0..=steps).map(|step| plan.position(walker, step)).collect();
    (0..plan.paths().len()).map(path).collect()
}
