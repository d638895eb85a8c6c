//! `deal`.

use std::cell::OnceCell;

use super::input::{Answer, Job};
use super::output::Status;
use crate::solve::{Verdict, solve};

pub fn deal(job: &Job, count: u64) -> Answer {
    // Only a fixed board lacks a solution, and it is the same board for every seed.
    let searched = OnceCell::new();
    for seed in (0..count).map(|step| job.seed.wrapping_add(step)) {
        let mut deal = job.level.deal(seed).map_err(|error| job.blame(&error))?;
        if deal.solution.is_none()
            && let Verdict::Winnable(moves) = searched.get_or_init(|| solve(&deal.board))
        {
            deal.solution = Some(moves.clone());
        }
        job.print_level(&job.level.fixed(&deal).with_plain_labels());
    }
    Ok(Status::Yes)
}
