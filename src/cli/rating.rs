//! `rate`, on every core.

use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};
use std::thread;

use indicatif::{ProgressBar, ProgressStyle};
use serde_json::json;

use super::input::{Answer, Job};
use super::output::Status;
use crate::solve::{NoDeal, Rating, Tally};

pub fn rate(job: &Job) -> Answer {
    let style = ProgressStyle::with_template("{wide_bar} {percent}% of the games, {eta} left")?;
    let bar = job.show_progress(ProgressBar::new(Rating::PARTS.into()).with_style(style));
    let threads = thread::available_parallelism().map_or(1, NonZeroUsize::get);
    let tally = play_parts(&job.level.start_rating(job.seed), threads, &bar);
    bar.finish_and_clear();
    let tally = tally.map_err(|no_deal| job.blame(&no_deal.into()))?;
    let win_rate = tally.share().expect("every part has games");
    job.report(json!({ "win_rate": win_rate }), || {
        format!("{}: random play wins {:.1}%", job.title(), 100.0 * win_rate)
    });
    Ok(Status::Yes)
}

/// Each thread takes the next part until none is left. The sum does not depend on who took which.
fn play_parts(rating: &Rating, threads: usize, bar: &ProgressBar) -> Result<Tally, NoDeal> {
    let next_part = AtomicU32::new(0);
    let work = || {
        let mut tally = Tally::default();
        while let part @ ..Rating::PARTS = next_part.fetch_add(1, Relaxed) {
            let stop_the_others = |_: &NoDeal| next_part.store(Rating::PARTS, Relaxed);
            tally = tally + rating.play_part(part).inspect_err(stop_the_others)?;
            bar.inc(1);
        }
        Ok(tally)
    };
    thread::scope(|scope| {
        let others = 1..threads.min(Rating::PARTS as usize);
        let others: Vec<_> = others.map(|_| scope.spawn(work)).collect();
        others.into_iter().try_fold(work()?, |sum, other| {
            Ok(sum + other.join().expect("a rating does not panic")?)
        })
    })
}

#[cfg(test)]
mod tests {
    use crate::level::Level;

    use super::*;

    fn rating(file: &str) -> Rating {
        Level::parse("level.json", file.as_bytes()).unwrap().start_rating(5)
    }

    #[test]
    fn the_number_of_threads_changes_nothing() {
        let mut rating = rating(r#"{"rows": 3, "cols": 6, "shift": "left", "border": false}"#);
        let expected = rating.step(u64::MAX).unwrap().ok();
        assert!(expected.is_some_and(|share| 0.0 < share && share < 1.0));
        for threads in [1, 2, 7] {
            let bar = ProgressBar::hidden();
            assert_eq!(play_parts(&rating, threads, &bar).unwrap().share(), expected);
            assert_eq!(bar.position(), u64::from(Rating::PARTS));
        }
    }

    #[test]
    fn a_level_with_no_deal_has_no_rating() {
        let rating = rating(r#"{"board": ["?#?"], "border": false}"#);
        assert_eq!(play_parts(&rating, 3, &ProgressBar::hidden()), Err(NoDeal::Walls));
    }
}
