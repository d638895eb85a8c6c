//! A trial's responses, summed up as a row of a table.

use std::fmt;

use core::time::Duration;

use super::tally::Tally;
use super::trial::Response;

/// A row of the table of algorithms and motions.
#[derive(Clone, Debug, PartialEq)]
pub struct Summary {
    /// The counted changes, and how many were answered within a few generations.
    pub tally: Tally,
    /// How many responses were timely.
    pub timely: usize,
    /// The mean generations to a response.
    pub generations: f64,
    /// The median time to a response.
    pub median: Duration,
    /// The time within which 95% of responses came.
    pub slow: Duration,
    /// The median time that A* took to plan from scratch.
    pub astar_median: Duration,
}

impl Summary {
    /// The titles of the columns that this displays as, for a terminal.
    pub const HEADING: &str =
        "changes  timely  generations  median ms    95% ms   A* ms  in 5 gen.   in 20  in 100";

    /// Sums up responses. One that missed the deadline counts with what it had used by then.
    pub fn of(responses: impl Iterator<Item = Response>) -> Self {
        let (mut tally, mut timely, mut generations) = (Tally::default(), 0, 0);
        let (mut times, mut astar_times) = (Vec::new(), Vec::new());
        for response in responses {
            tally.add(response.is_timely().then_some(response.generations));
            timely += usize::from(response.is_timely());
            generations += response.generations;
            times.push(response.elapsed);
            astar_times.push(response.astar_elapsed);
        }
        let percentile = |times: &mut [Duration], percent: usize| {
            times.sort_unstable();
            times.get((times.len() * percent).saturating_sub(1) / 100).copied().unwrap_or_default()
        };
        Self {
            tally,
            timely,
            generations: generations as f64 / tally.changes.max(1) as f64,
            median: percentile(&mut times, 50),
            slow: percentile(&mut times, 95),
            astar_median: percentile(&mut astar_times, 50),
        }
    }
}

impl fmt::Display for Summary {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { tally: Tally { changes, .. }, generations, .. } = self;
        write!(f, "{changes:7}")?;
        let Some([soon, later, latest]) = self.tally.percents() else { return Ok(()) };
        let timely = 100.0 * self.timely as f64 / *changes as f64;
        let [median, slow, astar] =
            [self.median, self.slow, self.astar_median].map(|time| time.as_secs_f64() * 1e3);
        write!(f, " {timely:6.1}% {generations:12.1} {median:10.2} {slow:9.2} {astar:7.3}")?;
        write!(f, " {soon:9.1}% {later:6.1}% {latest:6.1}%")
    }
}
