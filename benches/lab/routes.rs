//! The grid searches against each other and against the `pathfinding` crate.

use std::time::Instant;

use lianliankan::internal::lab::crowd::Trip;
use lianliankan::internal::lab::route::{Method, Search, path_length};
use lianliankan::internal::lab::{Grid, Moves, Preset, Ties};

use crate::published::Benchmark;

const ROUNDS: usize = 5;

/// Grids, each with its queries.
type Workload = Vec<(Grid, Vec<Trip>)>;

#[derive(Clone, Copy, Default)]
struct Tally {
    seconds: f64,
    expanded: usize,
    length: f64,
}

pub fn run() -> Result<(), String> {
    for preset in Preset::ALL {
        let with_trips = |seed| {
            let grid = preset.grid(30, 30, seed);
            let trips = Trip::random(&grid, 100, seed);
            (grid, trips)
        };
        compare(&format!("30x30 {preset:?}"), &(0..20).map(with_trips).collect());
    }
    for benchmark in Benchmark::all()? {
        let trips = benchmark.trips(benchmark.queries.len());
        compare(&benchmark.name, &vec![(benchmark.grid, trips)]);
    }
    Ok(())
}

fn compare(name: &str, workload: &Workload) {
    let queries = workload.iter().map(|(_, trips)| trips.len()).sum::<usize>() as f64;
    for moves in [Moves::Four, Moves::Eight] {
        let [good, poor] = [Ties::Nearest, Ties::Oldest].map(|ties| Method::AStar(moves, ties));
        let mut methods = vec![good, poor, Method::Bidirectional(moves), Method::JumpPoints];
        methods.retain(|method| method.moves() == moves);
        // The contestants take turns and each keeps its best round, so noise favours none.
        let mut best = vec![Tally { seconds: f64::MAX, ..Tally::default() }; methods.len() + 1];
        for _ in 0..ROUNDS {
            for (index, best) in best.iter_mut().enumerate() {
                let (began, mut tally) = (Instant::now(), Tally::default());
                for (grid, trips) in workload {
                    match methods.get(index) {
                        Some(&method) => ours(grid, trips, method, &mut tally),
                        None => theirs(grid, trips, moves, &mut tally),
                    }
                }
                *best = Tally { seconds: began.elapsed().as_secs_f64().min(best.seconds), ..tally };
            }
        }
        let title = format!("{name}, {moves:?}");
        println!("\n{title:26} µs a query  expanded  crate's time/this  time/A*  time/poor A*");
        let baseline = best[methods.len()];
        let names = methods.iter().map(|method| method.label().to_string());
        for (name, tally) in names.chain(["pathfinding::astar".into()]).zip(&best) {
            assert!((tally.length / baseline.length - 1.0).abs() < 1e-4, "{name} disagrees");
            println!(
                "  {name:24} {:10.1} {:9.0} {:18.2} {:8.2} {:13.2}",
                tally.seconds * 1e6 / queries,
                tally.expanded as f64 / queries,
                baseline.seconds / tally.seconds,
                tally.seconds / best[0].seconds,
                tally.seconds / best[1].seconds,
            );
        }
    }
}

/// The time includes setting the search up for the grid, jump masks and all.
fn ours(grid: &Grid, trips: &[Trip], method: Method, tally: &mut Tally) {
    let mut search = Search::new(grid, method);
    for trip in trips {
        tally.length += search.find(trip.start, trip.goal).map_or(0.0, path_length);
        tally.expanded += search.expanded();
    }
}

/// The crate at its best: nodes are indices into a padded array, costs are whole numbers, and
/// listing successors allocates nothing.
fn theirs(grid: &Grid, trips: &[Trip], moves: Moves, tally: &mut Tally) {
    const STRAIGHT: u32 = 2378;
    const DIAGONAL: u32 = 3363;
    let stride = grid.cols() as i32 + 2;
    let index = |spot: lianliankan::internal::lab::Spot| (spot.row + 1) * stride + spot.col + 1;
    let mut free = vec![false; (grid.rows() + 2) * stride as usize];
    for spot in grid.free_spots() {
        free[index(spot) as usize] = true;
    }
    let sides =
        [(0, 1), (0, -1), (stride, 0), (-stride, 0)].map(|(down, right)| (down, right, STRAIGHT));
    let slants =
        [(stride, 1), (stride, -1), (-stride, 1), (-stride, -1)].map(|(d, r)| (d, r, DIAGONAL));
    let steps = if moves == Moves::Four { sides.to_vec() } else { [sides, slants].concat() };
    let is_free = &|cell: i32| free[cell as usize];
    for trip in trips {
        let goal = index(trip.goal);
        let successors = |&at: &i32| {
            tally.expanded += 1;
            let legal = steps.iter().filter(move |&&(down, right, cost)| {
                is_free(at + down + right)
                    && (cost == STRAIGHT || is_free(at + down) && is_free(at + right))
            });
            legal.map(move |&(down, right, cost)| (at + down + right, cost))
        };
        let estimate = |&at: &i32| {
            let (row, col) = (at / stride - 1, at % stride - 1);
            let (rows, cols) = (row.abs_diff(trip.goal.row), col.abs_diff(trip.goal.col));
            let diagonals = if moves == Moves::Eight { rows.min(cols) } else { 0 };
            (rows + cols - 2 * diagonals) * STRAIGHT + diagonals * DIAGONAL
        };
        let found =
            pathfinding::prelude::astar(&index(trip.start), successors, estimate, |&at| at == goal);
        tally.length += found.map_or(0.0, |(_, cost)| f64::from(cost) / f64::from(STRAIGHT));
    }
}
