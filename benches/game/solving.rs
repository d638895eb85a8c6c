//! The solver against its baseline, and as the source of hints.

use lianliankan::internal::board::Shape;
use lianliankan::internal::solve::{
    Dealer, Difficulty, Rating, SLICE, Size, Solver, deal, kinds_for,
};
use lianliankan::{Shift, Verdict, solve};

use crate::baseline_solver;
use crate::boards::{after_random_moves, shifts, shuffled};
use crate::timing::{percentile, quickest, show, table, timed};

pub fn shuffled_boards() {
    table("Shift | Solver | In all | Median | Winnable | Unwinnable | Undecided");
    for shift in [Shift::None, Shift::Down] {
        let mut results = [Vec::new(), Vec::new()];
        for board in (0..1000).map(|seed| shuffled(8, 18, 36, shift, seed)) {
            let both =
                [solve, baseline_solver::solve].map(|solver| quickest(|| solver(&board).name()));
            let [(ours, _), (theirs, _)] = both;
            assert!(
                ours == theirs || [ours, theirs].contains(&"undecided"),
                "the solvers disagree"
            );
            for (results, result) in results.iter_mut().zip(both) {
                results.push(result);
            }
        }
        for (solver, results) in ["ours", "baseline"].into_iter().zip(results) {
            let (names, mut times): (Vec<_>, Vec<_>) = results.into_iter().unzip();
            let count = |name| names.iter().filter(|&&other| other == name).count().to_string();
            let counts = ["winnable", "unwinnable", "undecided"].map(count).join(" | ");
            let (total, median) = (show(times.iter().sum()), show(percentile(&mut times, 0.5)));
            println!("| `{}` | {solver} | {total} | {median} | {counts} |", shift.name());
        }
    }
}

pub fn hints() {
    table("Shift | Normal, 5 moves | Normal, 30 moves | Hard, 5 moves | Hard, 30 moves");
    for shift in shifts() {
        let cells = [Difficulty::Normal, Difficulty::Hard].map(|difficulty| {
            let kinds = kinds_for(Size::Large, shift, difficulty);
            [5, 30].map(|moves| hints_after(moves, shift, kinds)).join(" | ")
        });
        println!("| `{}` | {} |", shift.name(), cells.join(" | "));
    }
}

/// The share of 500 positions that is proven either way, and the median and 99th percentile time.
fn hints_after(moves: usize, shift: Shift, kinds: usize) -> String {
    let hint = |seed| {
        let dealt = deal(&Shape::rectangle(8, 18, shift), kinds, seed).expect("a deal");
        let board = after_random_moves(dealt.board.clone(), moves, seed)?;
        Some(quickest(|| {
            Solver::new(&board).guided_by(&dealt.board, &dealt.solution).step(u64::MAX)
        }))
    };
    let (verdicts, mut times): (Vec<_>, Vec<_>) = (0..).filter_map(hint).take(500).unzip();
    let proven =
        verdicts.iter().flatten().filter(|verdict| **verdict != Verdict::Undecided).count();
    let [median, slow] = [0.5, 0.99].map(|share| show(percentile(&mut times, share)));
    format!("{:.1}%, {median}, {slow}", 100.0 * proven as f64 / times.len() as f64)
}

/// The most memory the whole process has held, which only Linux tells, after each of some searches
/// that go deep, or wide, or through the whole budget.
pub fn memory() {
    table("Board | Verdict | Time | Peak so far");
    let boards = [
        (60, 60, 1, Shift::None),
        (60, 60, 64, Shift::None),
        (60, 60, 1, Shift::Down),
        (60, 60, 8, Shift::Left),
        (60, 60, 64, Shift::Left),
        (12, 24, 64, Shift::None),
        (12, 24, 64, Shift::Down),
        (8, 18, 36, Shift::Left),
    ];
    for (rows, cols, kinds, shift) in boards {
        let search = |seed| timed(|| solve(&shuffled(rows, cols, kinds, shift, seed)).name());
        let (verdict, time) = (0..3).map(search).max_by(|a, b| a.1.total_cmp(&b.1)).expect("a run");
        let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
        let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")).unwrap_or("unknown");
        let board = format!("{cols}×{rows}, `{}`, kinds: {kinds}", shift.name());
        println!("| {board} | {verdict} | {} | {} |", show(time), peak.trim());
    }
}

pub fn slices() {
    table("Work | Median step | Longest step");
    for (rows, cols, kinds) in [(8, 18, 36), (60, 60, 64), (60, 60, 1)] {
        let shapes = [(Shift::None, true), (Shift::Left, true), (Shift::Down, false)]
            .map(|(shift, border)| Shape { border, ..Shape::rectangle(rows, cols, shift) });
        let report = |job: &str, start: &dyn Fn(&Shape) -> Step| {
            let mut times: Vec<_> =
                shapes.iter().flat_map(|shape| step_times(|| start(shape))).collect();
            let [median, longest] = [0.5, 1.0].map(|share| show(percentile(&mut times, share)));
            println!("| {job} {cols}×{rows}, kinds: {kinds} | {median} | {longest} |");
        };
        report("Dealing", &|shape| {
            let mut dealer = Dealer::new(shape, kinds, 0);
            Box::new(move || dealer.step(SLICE).is_some())
        });
        report("Solving", &|shape| {
            let (board, mut solver) = (deal(shape, kinds, 0).expect("a deal").board, None);
            Box::new(move || {
                solver.get_or_insert_with(|| Solver::new(&board)).step(SLICE).is_some()
            })
        });
        report("Hinting", &|shape| {
            let dealt = deal(shape, kinds, 0).expect("a deal");
            let board = after_random_moves(dealt.board.clone(), 1, 0).expect("a move");
            // Made in the first step, so that making it is timed too.
            let mut solver = None;
            Box::new(move || {
                let start = || Solver::new(&board).guided_by(&dealt.board, &dealt.solution);
                solver.get_or_insert_with(start).step(SLICE).is_some()
            })
        });
        report("Rating", &|shape| {
            let mut rating = Rating::new(shape, kinds, 0);
            Box::new(move || rating.step(SLICE).is_some())
        });
    }
}

/// Does one slice, and says whether the job is done.
type Step = Box<dyn FnMut() -> bool>;

/// The times of a job's first thousand steps. Steps repeat exactly, so each gets the least of
/// three runs, which leaves out interruptions by other programs.
fn step_times(start: impl Fn() -> Step) -> Vec<f64> {
    let [first, second, third] = [(); 3].map(|()| {
        let (mut step, mut times, mut is_done) = (start(), Vec::new(), false);
        while !is_done && times.len() < 1000 {
            times.push(timed(|| is_done = step()).1);
        }
        times
    });
    (0..first.len()).map(|step| first[step].min(second[step]).min(third[step])).collect()
}
