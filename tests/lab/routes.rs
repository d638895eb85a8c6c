use lianliankan::internal::lab::route::{Method, Search, Walker, Waypoints, path_length};
use lianliankan::internal::lab::{Grid, Moves, Preset, SLICE, Spot, Ties};
use pathfinding::prelude::{bfs, dijkstra};
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

use crate::validate::{checked_length, methods};
use crate::{any_grid, any_spot, drawn};

/// The shortest length by another library's breadth-first search, or its Dijkstra.
pub fn reference(grid: &Grid, start: Spot, goal: Spot, moves: Moves) -> Option<f64> {
    let around = |at: Spot| {
        let all = (0..9).map(move |n| Spot::new(at.row + n / 3 - 1, at.col + n % 3 - 1));
        all.filter(move |&to| {
            let touched = [to, Spot::new(at.row, to.col), Spot::new(to.row, at.col)];
            touched.iter().all(|&spot| grid.is_free(spot))
        })
    };
    if !grid.is_free(start) {
        None
    } else if moves == Moves::Four {
        let sides = |&at: &Spot| around(at).filter(move |to| to.row == at.row || to.col == at.col);
        bfs(&start, sides, |&at| at == goal).map(|path| path.len() as f64 - 1.0)
    } else {
        let steps = |&at: &Spot| around(at).map(move |to| (to, (at.distance_to(to) * 1e12) as u64));
        dijkstra(&start, steps, |&at| at == goal).map(|(_, cost)| cost as f64 / 1e12)
    }
}

#[test]
fn every_search_finds_a_shortest_path_or_none() {
    let random = &mut ChaCha8Rng::seed_from_u64(1);
    for round in 0..400 {
        // Some grids are wider than a word of the jump masks.
        let grid = any_grid(random, if round % 40 == 0 { 140 } else { 20 });
        let moves = if round % 3 == 1 { Moves::Four } else { Moves::Eight };
        let mut searches: Vec<_> = methods(moves).iter().map(|&m| Search::new(&grid, m)).collect();
        for _ in 0..6 {
            let ends = [any_spot(random, &grid), any_spot(random, &grid)];
            let expected = reference(&grid, ends[0], ends[1], moves);
            for (search, method) in searches.iter_mut().zip(methods(moves)) {
                let path = search.find(ends[0], ends[1]);
                let length = path.map(|path| checked_length(&grid, path, ends, moves));
                let error = length.unwrap_or(-1.0) - expected.unwrap_or(-1.0);
                assert!(error.abs() < 1e-6, "{method:?} {ends:?} {:#?}", grid.text_rows());
            }
        }
    }
}

#[test]
fn a_search_can_be_watched_one_expansion_at_a_time() {
    let grid = Preset::Rooms.grid(30, 30, 1);
    for method in methods(Moves::Eight) {
        let mut search = Search::new(&grid, method);
        search.begin(Spot::new(0, 0), Spot::new(29, 29));
        let mut steps = 0;
        while !search.step(1) {
            steps += 1;
            assert_eq!(search.expanded(), steps);
            assert_eq!(search.visits().filter(|visit| visit.closed).count(), steps);
        }
        let two_frontiers = search.visits().any(|visit| visit.from_goal && visit.closed);
        assert_eq!(two_frontiers, matches!(method, Method::Bidirectional(_)));
        assert!(search.path().is_some());
        let mut visits = search.visits().filter(|visit| !visit.from_goal);
        assert!(visits.all(|visit| search.visit(visit.spot) == Some(visit)));
    }
}

#[test]
fn good_ties_go_straight_across_open_ground_and_poor_ones_flood_it() {
    let expanded = |ties| {
        let mut search = Search::new(&Grid::open(10, 10), Method::AStar(Moves::Four, ties));
        search.find(Spot::new(0, 0), Spot::new(9, 9));
        search.expanded()
    };
    assert_eq!([expanded(Ties::Nearest), expanded(Ties::Oldest)], [19, 100]);
}

#[test]
fn painting_gives_the_grid_that_building_would() {
    let random = &mut ChaCha8Rng::seed_from_u64(2);
    let mut grid = Grid::open(6, 9);
    for _ in 0..200 {
        let spot = Spot::new(random.random_range(-2..8), random.random_range(-2..11));
        grid.set_wall(spot, random.random());
        assert_eq!(grid, Grid::from_fn(6, 9, |spot| !grid.is_free(spot)));
    }
}

#[test]
fn rooms_and_mazes_of_any_size_are_connected() {
    for (rows, cols) in (1..=14).flat_map(|rows| [1, 2, 6, 7, 30].map(|cols| (rows, cols))) {
        for preset in [Preset::Rooms, Preset::Maze] {
            let grid = preset.grid(rows, cols, 3);
            assert_eq!(grid.largest_part().len(), grid.free_spots().count());
        }
    }
    assert_eq!(Preset::Random.grid(30, 30, 3).free_spots().count(), 720);
}

#[test]
fn waypoints_bend_only_at_corners() {
    let mut graph = Waypoints::new(&drawn(&[".......", "...#...", "...#...", "...#..."]));
    graph.begin(Spot::new(3, 0), Spot::new(3, 6));
    while !graph.step(1) {}
    let corners = [Spot::new(0, 2), Spot::new(0, 4)];
    assert_eq!(graph.points(), corners);
    assert_eq!(graph.links().collect::<Vec<_>>(), [corners.into()]);
    assert_eq!(graph.route().unwrap()[1..3], corners);
}

#[test]
fn the_walker_catches_a_moved_target_without_touching_a_wall() {
    let random = &mut ChaCha8Rng::seed_from_u64(3);
    for _ in 0..400 {
        let grid = any_grid(random, 20);
        let [start, first, target] = [(); 3].map(|()| any_spot(random, &grid));
        let Some(_) = reference(&grid, start, first, Moves::Four) else { continue };
        let mut walker = Walker::new(&grid, start, first);
        (walker.speed, walker.turn_rate) =
            (random.random_range(2.0..20.0), random.random_range(2.0..20.0));
        let mut walk = |walker: &mut Walker, frames| {
            while !walker.step(SLICE) {}
            for _ in 0..frames {
                walker.advance(random.random_range(0.0..0.1));
                assert!(grid.is_free(walker.spot()));
            }
        };
        walk(&mut walker, 20);
        let shortest = reference(&grid, walker.spot(), target, Moves::Eight);
        walker.set_target(target);
        walk(&mut walker, 0);
        let route = walker.graph().route().map(path_length);
        assert_eq!(route.is_some(), shortest.is_some());
        assert!(first == target || route <= shortest.map(|length| length + 1e-3));
        walk(&mut walker, 2_000);
        assert!(walker.ahead().is_empty(), "{start:?} {target:?} {:#?}", grid.text_rows());
        assert_eq!(walker.spot() == target, shortest.is_some());
    }
}

#[test]
fn the_walker_turns_no_faster_than_its_rate() {
    let mut walker = Walker::new(&Grid::open(9, 9), Spot::new(0, 4), Spot::new(8, 4));
    walker.turn_rate = 1.0;
    walker.step(SLICE);
    walker.advance(0.25);
    assert!((walker.heading() - 0.25).abs() < 1e-4);
    assert_eq!(walker.spot(), Spot::new(0, 4));
}
