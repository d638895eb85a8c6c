//! Clocks and tables.

use std::time::Instant;

/// The result of `work`, and the seconds it took.
pub fn timed<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let start = Instant::now();
    (work(), start.elapsed().as_secs_f64())
}

/// The same, but the quicker of two runs, which leaves out most interruptions by other programs.
pub fn quickest<T>(work: impl Fn() -> T) -> (T, f64) {
    let ((_, first), (result, second)) = (timed(&work), timed(&work));
    (result, first.min(second))
}

/// The least seconds that each rival takes in several rounds. They take turns, so that a busy
/// machine slows them alike, and each returns a checksum, on which they must agree.
pub fn race<const N: usize>(rivals: [&dyn Fn() -> usize; N]) -> [f64; N] {
    let mut best = [f64::INFINITY; N];
    for _ in 0..15 {
        let results = rivals.map(timed);
        for (best, (checksum, seconds)) in best.iter_mut().zip(results) {
            assert_eq!(checksum, results[0].0, "the rivals disagree");
            *best = best.min(seconds);
        }
    }
    best
}

/// The value that `share` of `values` do not exceed.
pub fn percentile(values: &mut [f64], share: f64) -> f64 {
    values.sort_by(f64::total_cmp);
    values[((values.len() - 1) as f64 * share).round() as usize]
}

pub fn show(seconds: f64) -> String {
    let units = [(1.0, "s"), (1e-3, "ms"), (1e-6, "µs")];
    let (scale, unit) = units.into_iter().find(|unit| seconds >= unit.0).unwrap_or((1e-9, "ns"));
    let value = seconds / scale;
    format!("{value:.*} {unit}", usize::from(value < 10.0))
}

/// Starts a Markdown table.
pub fn table(columns: &str) {
    println!("| {columns} |\n|{}", "---|".repeat(columns.split('|').count()));
}
