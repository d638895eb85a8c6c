//! Deals and hints on the campaign's chapters with marks and the newer shifts.

use lianliankan::internal::game::campaign::{Stage, stages};
use lianliankan::internal::solve::Solver;
use lianliankan::{Level, Verdict};

use crate::boards::after_random_moves;
use crate::timing::{percentile, quickest, show, table, timed};

const FIRST_CHAPTER: &str = "09";
const SEEDS: u64 = 100;
const CARELESS_MOVES: usize = 5;

pub fn deals_and_hints() {
    table(
        "Chapter | Slowest level's median deal | Hints proven | Of them lost | Median | 99th percentile",
    );
    let chapters = stages().chunk_by(|a, b| a.chapter() == b.chapter());
    for chapter in chapters.filter(|chapter| chapter[0].chapter() >= FIRST_CHAPTER) {
        let slowest = chapter.iter().map(median_deal).fold(0.0, f64::max);
        let (verdicts, mut times): (Vec<_>, Vec<_>) =
            chapter.iter().flat_map(|stage| hints(&stage.level)).unzip();
        let share = |name| {
            let count = verdicts.iter().filter(|verdict| verdict.name() == name).count();
            100.0 * count as f64 / verdicts.len() as f64
        };
        let [median, slow] = [0.5, 0.99].map(|share| show(percentile(&mut times, share)));
        println!(
            "| {} | {} | {:.1}% | {:.1}% | {median} | {slow} |",
            chapter[0].chapter(),
            show(slowest),
            100.0 - share("undecided"),
            share("unwinnable"),
        );
    }
}

fn median_deal(stage: &Stage) -> f64 {
    let time = |seed| quickest(|| stage.level.deal(seed).expect("a deal")).1;
    percentile(&mut (0..SEEDS).map(time).collect::<Vec<_>>(), 0.5)
}

/// The verdict and time of a hint after some random moves, for each seed where play gets that far.
fn hints(level: &Level) -> impl Iterator<Item = (Verdict, f64)> {
    (0..SEEDS).filter_map(|seed| {
        let deal = level.deal(seed).expect("a deal");
        let board = after_random_moves(deal.board.clone(), CARELESS_MOVES, seed)?;
        let solution = deal.solution.unwrap_or_default();
        let hint = || Solver::new(&board).guided_by(&deal.board, &solution).step(u64::MAX);
        Some(timed(|| hint().expect("the solver has a limit")))
    })
}
