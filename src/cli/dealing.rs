//! `deal` and `rate`.

use serde_json::json;

use super::input::{Answer, Job};
use super::output::Status;

pub fn deal(job: &Job, count: u64) -> Answer {
    for seed in (0..count).map(|step| job.seed.wrapping_add(step)) {
        let deal = job.level.deal(seed).map_err(|error| job.blame(&error))?;
        job.print_level(&job.level.fixed(&deal).with_plain_labels());
    }
    Ok(Status::Yes)
}

pub fn rate(job: &Job) -> Answer {
    let win_rate = job.level.win_rate(job.seed).map_err(|error| job.blame(&error))?;
    job.report(json!({ "win_rate": win_rate }), || {
        format!("{}: random play wins {:.1}%", job.title(), 100.0 * win_rate)
    });
    Ok(Status::Yes)
}
