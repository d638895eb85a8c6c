use std::time::Duration;

use lianliankan::internal::lab::maze::{Algorithm, DEADLINE, Maze, Motion, Race, Summary, Trial};
use lianliankan::internal::lab::{Grid, Moves, Preset, SLICE, Spot};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::routes::reference;
use crate::validate::checked_length;
use crate::{any_grid, any_spot};

/// A clock that moves on by `tick` whenever it is read, which is once a generation.
fn ticking(tick: Duration) -> impl FnMut() -> Duration {
    let mut now = Duration::ZERO;
    move || {
        now += tick;
        now
    }
}

#[test]
fn responses_are_judged_by_the_rules() {
    for (motion, seed) in Motion::ALL.into_iter().zip(0..) {
        for algorithm in Algorithm::ALL {
            let mut trial = Trial::new(motion, algorithm, seed);
            let responses: Vec<_> =
                (0..6).map(|_| trial.respond(ticking(DEADLINE / 300))).collect();
            for response in responses.iter().filter(|response| response.is_timely()) {
                let (grid, path) = (&response.grid, response.route.spots());
                let ends = [path[0], path[path.len() - 1]];
                assert_eq!((grid.rows(), grid.cols(), ends[0].col, ends[1].col), (30, 30, 0, 29));
                assert!(grid.free_spots().count() <= 720);
                assert!(response.blocked.iter().any(|&spot| !grid.is_free(spot)));
                let shortest = reference(grid, ends[0], ends[1], Moves::Four).unwrap();
                assert_eq!(response.shortest, shortest as usize);
                assert!(5.0 * checked_length(grid, path, ends, Moves::Four) <= 6.0 * shortest);
            }
            assert!(Summary::of(responses.into_iter()).timely >= 5, "{motion:?} {algorithm:?}");
        }
    }
}

#[test]
fn a_late_response_is_not_timely() {
    let response = Trial::new(Motion::Bounce, Algorithm::Immune, 0).respond(ticking(DEADLINE * 2));
    assert_eq!((response.is_timely(), response.generations), (false, 0));
}

#[test]
fn the_grid_is_always_the_walls_and_the_obstacles_present() {
    for motion in Motion::ALL {
        let mut maze = Maze::new(&Preset::Rooms.grid(20, 25, 1), motion, 1);
        for beat in 0..20 {
            let before = maze.grid().clone();
            maze.change(maze.entrance());
            assert_ne!(*maze.grid(), before);
            maze.set_wall(maze.obstacles()[0].corner, beat % 2 == 0);
            let mut expected = maze.walls().clone();
            for block in maze.obstacles().iter().filter(|block| block.present) {
                assert!(block.corner.distance_to(block.previous) < 1.5);
                for (row, col) in (0..block.rows).flat_map(|r| (0..block.cols).map(move |c| (r, c)))
                {
                    let spot = Spot::new(block.corner.row + row, block.corner.col + col);
                    assert!(expected.is_free(spot), "{motion:?} overlaps at {spot:?}");
                    expected.set_wall(spot, true);
                }
            }
            assert_eq!(*maze.grid(), expected);
        }
    }
}

#[test]
fn bob_gets_home_and_sets_out_again() {
    for motion in Motion::ALL {
        let mut race = Race::new(Maze::new(&Maze::default_walls(7), motion, 7), 7);
        let arrived = (0..300).any(|beat| {
            while !race.step(SLICE) {}
            if beat % 4 == 0 {
                race.change();
            }
            let (from, to) = (race.bob(), race.walk(Algorithm::Immune));
            assert!(from.steps_to(to) <= 1 && race.maze().grid().is_free(to));
            to == race.maze().home()
        });
        assert!(arrived, "{motion:?}");
        assert_eq!(race.walk(Algorithm::Immune), race.maze().entrance());
    }
}

#[test]
fn the_best_cost_rises_only_at_a_change() {
    let mut race = Race::new(Maze::new(&Maze::default_walls(2), Motion::Jitter, 2), 2);
    for generation in 1..=60 {
        while !race.step(50) {}
        if generation % 20 == 0 {
            race.change();
        }
    }
    assert_eq!(race.history().iter().filter(|sample| sample.after_change).count(), 2);
    for (before, after) in race.history().iter().zip(race.history().iter().skip(1)) {
        assert!(after.after_change || (0..3).all(|kind| after.costs[kind] <= before.costs[kind]));
    }
}

#[test]
fn routes_stay_whole_on_any_painted_grid() {
    let random = &mut ChaCha8Rng::seed_from_u64(6);
    for seed in 0..40 {
        let walls = if seed == 0 { Grid::from_fn(3, 3, |_| true) } else { any_grid(random, 9) };
        let open = Grid::open(walls.rows(), walls.cols());
        let mut race = Race::new(Maze::new(&walls, Motion::ALL[seed % 3], 0), 0);
        for _ in 0..12 {
            race.step(random.random_range(1..SLICE));
            race.set_walls([(any_spot(random, &walls), random.random())]);
            race.change();
            let ends = [race.walk(Algorithm::Niche), race.maze().home()];
            for route in Algorithm::ALL.iter().flat_map(|&kind| race.evolution(kind).population()) {
                checked_length(&open, route.spots(), ends, Moves::Four);
                let is_clear = route.spots().iter().all(|&spot| race.maze().grid().is_free(spot));
                assert_eq!(route.is_legal(), is_clear);
            }
        }
    }
}
