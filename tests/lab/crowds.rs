use lianliankan::internal::lab::crowd::{Crowd, Failure, MAX_WALKERS, Planner, Status, Trip, Wait};
use lianliankan::internal::lab::{Grid, Moves, Preset, Spot};
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

use crate::routes::reference;
use crate::validate::{checked_cost, planned};
use crate::{any_grid, drawn};

fn trips(ends: &[[i32; 4]]) -> Vec<Trip> {
    let trip = |&[a, b, c, d]: &[i32; 4]| Trip { start: Spot::new(a, b), goal: Spot::new(c, d) };
    ends.iter().map(trip).collect()
}

#[test]
fn plans_on_any_grid_are_legal_and_bounded_below_by_solo_distances() {
    let random = &mut ChaCha8Rng::seed_from_u64(4);
    let mut solved = [0; 2];
    for seed in 0..80 {
        // Some grids are wider than one strip of the space-time masks.
        let grid = any_grid(random, if seed % 4 == 0 { 70 } else { 12 });
        let count = random.random_range(0..=grid.largest_part().len().min(120) / 4);
        let trips = Trip::random(&grid, count, seed);
        let solo = |trip: &Trip| reference(&grid, trip.start, trip.goal, Moves::Four).unwrap();
        let bound = trips.iter().map(solo).sum::<f64>() as usize;
        for (planner, solved) in Planner::ALL.into_iter().zip(&mut solved) {
            let crowd = planned(&grid, &trips, planner, 3);
            assert_eq!(crowd.lower_bound(), Some(bound));
            *solved += usize::from(crowd.plan().is_some());
        }
    }
    assert!(solved.iter().all(|&solved| solved >= 72), "{solved:?}");
}

#[test]
fn both_planners_get_through_tight_spots() {
    let cases: [(&[&str], &[[i32; 4]]); 6] = [
        (&["."], &[[0, 0, 0, 0]]),
        (&[".....", "##.##"], &[[0, 0, 0, 4], [0, 4, 0, 0]]),
        (&[".........", "#.#######"], &[[0, 0, 0, 8], [0, 8, 0, 0]]),
        (&[".........", "#.#######"], &[[0, 8, 0, 0], [0, 0, 0, 8]]),
        // One is already home, in the other's way and with nowhere to go but back through it.
        (&[".......", "#.#####"], &[[0, 0, 0, 6], [0, 4, 0, 4]]),
        (&["..", ".."], &[[0, 0, 0, 1], [0, 1, 1, 1], [1, 1, 1, 0], [1, 0, 0, 0]]),
    ];
    for (rows, ends) in cases {
        for planner in Planner::ALL {
            let crowd = planned(&drawn(rows), &trips(ends), planner, 1);
            assert!(crowd.plan().is_some(), "{planner:?} {rows:?} {ends:?}");
        }
    }
}

#[test]
fn hopeless_crowds_fail_with_their_cause() {
    let grid = drawn(&["....#."]);
    let failure = |ends, planner| match planned(&grid, &trips(ends), planner, 0).status() {
        Status::Failed(failure) => failure,
        status => panic!("{status:?}"),
    };
    for planner in Planner::ALL {
        assert_eq!(failure(&[[0, 0, 0, 1], [0, 0, 0, 2]], planner), Failure::SharedStart(0, 1));
        assert_eq!(failure(&[[0, 0, 0, 2], [0, 1, 0, 2]], planner), Failure::SharedGoal(0, 1));
        assert_eq!(failure(&[[0, 0, 0, 1], [0, 2, 0, 5]], planner), Failure::Unreachable(1));
        assert_eq!(failure(&[[0, 4, 0, 4]], planner), Failure::Unreachable(0));
        assert_eq!(failure(&[[0, 0, 9, 9]], planner), Failure::Unreachable(0));
    }
    let swap = [[0, 0, 0, 3], [0, 3, 0, 0]];
    assert_eq!(failure(&swap, Planner::Lacam), Failure::Impossible);
    assert_eq!(failure(&swap, Planner::Priority), Failure::GaveUp);
}

#[test]
fn planning_can_be_stopped_at_any_stage() {
    let grid = Preset::Random.grid(16, 16, 5);
    let trips = Trip::random(&grid, 50, 5);
    let mut crowd = Crowd::new(&grid, &trips, Planner::Lacam, 0).unwrap();
    crowd.step(1);
    crowd.stop();
    assert_eq!((crowd.step(1), crowd.status()), (true, Status::Failed(Failure::GaveUp)));
    let mut crowd = planned(&grid, &trips, Planner::Lacam, 0);
    crowd.stop();
    assert!(crowd.step(1) && crowd.plan().is_some());
}

#[test]
fn too_large_a_crowd_is_refused() {
    let trips = trips(&vec![[0; 4]; MAX_WALKERS + 1]);
    let refusal = Crowd::new(&Grid::open(2, 2), &trips, Planner::Lacam, 0).unwrap_err();
    assert!(refusal.to_string().contains("10000"));
}

#[test]
fn the_lower_in_rank_waits_at_a_crossing() {
    let trips = trips(&[[1, 0, 1, 2], [0, 1, 2, 1]]);
    let crowd = planned(&drawn(&["#.#", "...", "#.#"]), &trips, Planner::Priority, 0);
    let plan = crowd.plan().unwrap();
    assert_eq!(plan.waits(0), [Wait { walker: 1, for_walker: 0 }]);
    assert_eq!((plan.waits(1), plan.sum_of_costs()), (&[][..], 5));
}

#[test]
fn improving_shortens_the_plan_and_keeps_it_legal_after_every_step() {
    let grid = Preset::Random.grid(16, 16, 5);
    let trips = Trip::random(&grid, 50, 5);
    let mut crowd = planned(&grid, &trips, Planner::Lacam, 0);
    let first = crowd.plan().unwrap().sum_of_costs();
    let mut latest = first;
    for _ in 0..200 {
        crowd.step(700);
        let cost = checked_cost(&grid, &trips, crowd.plan().unwrap().paths());
        assert!(cost <= latest);
        latest = cost;
    }
    assert!(latest * 10 < first * 9, "{first} to {latest}");
}

#[test]
fn the_validator_catches_shared_cells_swaps_and_leaps() {
    let trips = trips(&[[0, 0, 0, 0], [0, 1, 0, 0]]);
    for second_cols in [[1, 1], [1, 0], [0, 3]] {
        let path = |walker: usize| vec![trips[walker].start, Spot::new(0, second_cols[walker])];
        let check = || checked_cost(&Grid::open(1, 4), &trips, &[path(0), path(1)]);
        assert!(std::panic::catch_unwind(check).is_err(), "{second_cols:?}");
    }
}
