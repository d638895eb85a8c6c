use std::time::Duration;

use lianliankan::internal::lab::maze::{
    Algorithm, DEADLINE, Maze, Motion, Race, Summary, Tally, Trial, Walls,
};
use lianliankan::internal::lab::{Grid, Moves, Preset, SLICE, Spot};
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

use crate::routes::reference;
use crate::validate::{checked_length, walk_home};
use crate::{any_grid, any_spot, drawn};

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
            let mut trial = Trial::new(Walls::Preset(Preset::Bars), motion, algorithm, seed);
            let responses: Vec<_> =
                (0..6).map(|_| trial.respond(ticking(DEADLINE / 300)).unwrap()).collect();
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
    let mut trial = Trial::new(Walls::Preset(Preset::Bars), Motion::Bounce, Algorithm::Immune, 0);
    let response = trial.respond(ticking(DEADLINE * 2)).unwrap();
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
            maze.set_walls([(maze.obstacles()[0].corner, beat % 4 == 0)], maze.entrance());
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
fn obstacles_never_close_the_only_way() {
    for (motion, seed) in Motion::ALL.into_iter().zip(0..) {
        let mut maze = Maze::new(&Maze::preset_walls(Preset::Maze, seed), motion, seed);
        assert!(maze.obstacles().len() > 20);
        for _ in 0..40 {
            maze.change(maze.entrance());
            assert!(reference(maze.grid(), maze.entrance(), maze.home(), Moves::Four).is_some());
        }
    }
}

#[test]
fn responses_are_counted_within_5_20_and_100_generations() {
    let mut tally = Tally::default();
    assert_eq!(tally.percents(), None);
    for generations in [Some(5), Some(6), Some(100), Some(101), None] {
        tally.add(generations);
    }
    assert_eq!(tally.percents(), Some([20.0, 40.0, 60.0]));
}

#[test]
fn a_trial_ends_on_a_map_where_no_change_can_count() {
    let corridor = Walls::Map(drawn(&["..."]));
    let mut trial = Trial::new(corridor, Motion::Jitter, Algorithm::Standard, 0);
    assert!(trial.respond(ticking(DEADLINE)).is_none());
}

#[test]
fn bob_gets_home_through_bars_and_real_mazes_and_sets_out_again() {
    for (preset, turn) in [(Preset::Bars, 0), (Preset::Maze, 0), (Preset::Maze, 1)] {
        for (index, motion) in Motion::ALL.into_iter().enumerate() {
            let (guide, seed) = (Algorithm::ALL[(index + turn) % 3], (3 * turn + index) as u64);
            let walls = Maze::preset_walls(preset, seed);
            let mut race = Race::new(Maze::new(&walls, motion, seed), seed);
            walk_home(&mut race, guide);
            assert_eq!(race.walk(guide), race.maze().entrance());
            assert!(race.tally(guide).changes > 0, "{preset:?} {motion:?}");
        }
    }
}

#[test]
fn bob_walks_up_to_an_obstacle_on_his_route() {
    let mut race = Race::new(Maze::new(&Maze::preset_walls(Preset::Maze, 1), Motion::Jitter, 1), 1);
    while !race.step(SLICE) {}
    while race.evolution(Algorithm::Niche).best().unwrap().is_legal() {
        race.change();
    }
    let ahead = race.way_ahead(Algorithm::Niche).to_vec();
    assert!(ahead.len() > 1 && !ahead.contains(&race.maze().home()));
    assert_eq!(race.walk(Algorithm::Niche), ahead[1]);
}

#[test]
fn bob_waits_while_walled_in_and_goes_on_when_freed() {
    let mut race = Race::new(Maze::new(&drawn(&["....."]), Motion::Bounce, 0), 0);
    for (is_wall, col) in [(false, 1), (true, 1), (false, 2)] {
        race.set_walls([(Spot::new(0, 3), is_wall)]);
        while !race.step(SLICE) {}
        assert_eq!(race.evolution(Algorithm::Immune).is_walled_in(), is_wall);
        assert_eq!(race.walk(Algorithm::Immune), Spot::new(0, col));
    }
}

#[test]
fn the_best_cost_rises_only_at_a_change() {
    let mut race = Race::new(Maze::new(&Maze::preset_walls(Preset::Bars, 2), Motion::Jitter, 2), 2);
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
fn routes_stay_whole_and_cross_no_wall_on_any_painted_grid() {
    let random = &mut ChaCha8Rng::seed_from_u64(6);
    for seed in 0..40 {
        let walls = if seed == 0 { Grid::from_fn(3, 3, |_| true) } else { any_grid(random, 9) };
        let mut race = Race::new(Maze::new(&walls, Motion::ALL[seed % 3], 0), 0);
        for _ in 0..12 {
            race.step(random.random_range(1..SLICE));
            race.set_walls([(any_spot(random, &walls), random.random())]);
            race.change();
            let ends = [race.walk(Algorithm::Niche), race.maze().home()];
            for route in Algorithm::ALL.iter().flat_map(|&kind| race.evolution(kind).population()) {
                checked_length(race.maze().walls(), route.spots(), ends, Moves::Four);
                let is_clear = route.spots().iter().all(|&spot| race.maze().grid().is_free(spot));
                assert_eq!(route.is_legal(), is_clear);
            }
        }
    }
}
