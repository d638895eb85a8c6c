//! The rules of routes and crowds, written out plainly.

use std::collections::HashMap;

use lianliankan::internal::lab::crowd::{Crowd, Planner, Status, Trip};
use lianliankan::internal::lab::maze::{Algorithm, Race};
use lianliankan::internal::lab::route::Method;
use lianliankan::internal::lab::{Grid, Moves, SLICE, Spot, Ties};

/// Every search that takes these moves.
pub fn methods(moves: Moves) -> Vec<Method> {
    let [good, poor] = [Ties::Nearest, Ties::Oldest].map(|ties| Method::AStar(moves, ties));
    let all = [good, poor, Method::Bidirectional(moves), Method::JumpPoints];
    all.into_iter().filter(|method| method.moves() == moves).collect()
}

/// The length of `path`, which must be legal.
pub fn checked_length(grid: &Grid, path: &[Spot], ends: [Spot; 2], moves: Moves) -> f64 {
    assert_eq!([path[0], path[path.len() - 1]], ends);
    assert!(path.iter().all(|&spot| grid.is_free(spot)), "a path crosses a wall");
    let length = |pair: &[Spot]| {
        let (from, to) = (pair[0], pair[1]);
        match (from.row.abs_diff(to.row), from.col.abs_diff(to.col)) {
            (0, 1) | (1, 0) => 1.0,
            (1, 1) if moves == Moves::Eight => {
                let corners = [Spot::new(from.row, to.col), Spot::new(to.row, from.col)];
                assert!(corners.iter().all(|&spot| grid.is_free(spot)), "{from:?} cuts a corner");
                std::f64::consts::SQRT_2
            }
            _ => panic!("{from:?} to {to:?} is no step"),
        }
    };
    path.windows(2).map(length).sum()
}

/// The sum of arrival times of `paths`, which must break no rule. They may stop short of home.
pub fn checked_cost(grid: &Grid, trips: &[Trip], paths: &[Vec<Spot>]) -> usize {
    assert_eq!(paths.len(), trips.len());
    let at =
        |walker: usize, step: usize| *paths[walker].get(step).or(paths[walker].last()).unwrap();
    for step in 0..paths.iter().map(Vec::len).max().unwrap_or(0) {
        let cells: HashMap<_, _> = (0..paths.len()).map(|one| (at(one, step), one)).collect();
        assert_eq!(cells.len(), paths.len(), "two walkers share a cell at step {step}");
        for (&from, &one) in &cells {
            let to = at(one, step + 1);
            assert!(grid.is_free(to) && from.row.abs_diff(to.row) + from.col.abs_diff(to.col) <= 1);
            let swaps = |&other: &usize| other != one && at(other, step + 1) == from;
            assert!(!cells.get(&to).is_some_and(swaps), "two walkers swap at step {step}");
        }
    }
    let arrival = |(path, trip): (&Vec<Spot>, &Trip)| {
        assert_eq!(path[0], trip.start);
        path.iter().rposition(|spot| Some(spot) != path.last()).map_or(0, |step| step + 1)
    };
    paths.iter().zip(trips).map(arrival).sum()
}

/// Plans, spends `slices` more on improving, and checks whatever comes of it.
pub fn planned(grid: &Grid, trips: &[Trip], planner: Planner, slices: usize) -> Crowd {
    let mut crowd = Crowd::new(grid, trips, planner, 0).unwrap();
    while !crowd.step(SLICE) && crowd.status() != Status::Improving {}
    for _ in 0..slices {
        crowd.step(SLICE);
    }
    if let Some(plan) = crowd.plan() {
        assert_eq!(plan.sum_of_costs(), checked_cost(grid, trips, plan.paths()));
        assert!(plan.paths().iter().zip(trips).all(|(path, trip)| path.ends_with(&[trip.goal])));
    } else if let Some(attempt) = crowd.attempt() {
        checked_cost(grid, trips, attempt.paths());
    }
    crowd
}

/// Runs `race` until Bob is home, with only one generation to each of his steps. No best route may
/// cross a wall meanwhile.
pub fn walk_home(race: &mut Race, guide: Algorithm) {
    for beat in 1..1_500 {
        while !race.step(SLICE) {}
        if beat % 4 == 0 {
            race.change();
        }
        let (from, to, maze) = (race.bob(), race.walk(guide), race.maze());
        assert!(from.steps_to(to) <= 1 && maze.grid().is_free(to));
        let best = race.evolution(guide).best().unwrap();
        checked_length(maze.walls(), best.spots(), [to, maze.home()], Moves::Four);
        if to == maze.home() {
            return;
        }
    }
    panic!("Bob is still at {} with {guide:?}", race.bob());
}
