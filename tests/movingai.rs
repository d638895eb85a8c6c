//! The lab on Moving AI's benchmarks. They are not in the repository, so run these with
//! `cargo test --release --test movingai -- --ignored`.

#[path = "lab/published.rs"]
mod published;
#[path = "lab/validate.rs"]
mod validate;

use lianliankan::internal::lab::Moves;
use lianliankan::internal::lab::crowd::Planner;
use lianliankan::internal::lab::maze::{Algorithm, Maze, Motion, Race};
use lianliankan::internal::lab::route::Search;
use published::Benchmark;
use validate::{checked_length, methods, planned, walk_home};

#[test]
#[ignore = "needs ../shared/movingai"]
fn every_search_returns_the_published_lengths() {
    for Benchmark { name, grid, queries } in Benchmark::all().unwrap() {
        assert!(!queries.is_empty());
        for method in methods(Moves::Eight) {
            let mut search = Search::new(&grid, method);
            for query in &queries {
                let path = search.find(query.start, query.goal).expect("a path");
                let length = checked_length(&grid, path, [query.start, query.goal], Moves::Eight);
                assert!((length - query.best_length).abs() < 1e-3, "{name} {method:?} {query:?}");
            }
        }
    }
}

#[test]
#[ignore = "needs ../shared/movingai"]
fn crowds_are_solved_within_their_cost_ratios() {
    let benchmark = Benchmark::named("random-32-32-20").unwrap();
    for (planner, walkers, most) in
        [(Planner::Priority, 30, 1.5), (Planner::Lacam, 100, 1.10), (Planner::Lacam, 400, 2.0)]
    {
        // A count of slices, well within half a second, so that the result repeats.
        let crowd = planned(&benchmark.grid, &benchmark.trips(walkers), planner, 500);
        let cost = crowd.plan().expect("a plan").sum_of_costs();
        let ratio = cost as f64 / crowd.lower_bound().unwrap() as f64;
        assert!(ratio <= most, "{planner:?} with {walkers} walkers: {ratio}");
    }
}

#[test]
#[ignore = "needs ../shared/movingai"]
fn bob_gets_home_through_the_published_maze() {
    let walls = Benchmark::named("maze-32-32-2").unwrap().grid;
    for motion in Motion::ALL {
        for (guide, seed) in Algorithm::ALL.into_iter().zip(0..) {
            walk_home(&mut Race::new(Maze::new(&walls, motion, seed), seed), guide);
        }
    }
}
