//! What each mode deals, records and leads on to.

use super::{deal, game_of, play_winning_move, win};
use crate::board::{Mark, Shift};
use crate::game::{Dealing, Game, Marathon, Quick, Sequel, Setup, Status, campaign};
use crate::solve::{Difficulty, SLICE, Size};
use crate::store::{GameSlot, MemoryStorage, Progress, Store};

const QUICK: Quick =
    Quick { size: Size::Small, shift: Shift::Down, difficulty: Difficulty::Hard, timed: true };

fn progress_after(games: &[(&Game, i32)]) -> Progress {
    let mut store = Store::new(Box::new(MemoryStorage::default()));
    for (game, today) in games {
        store.close_game(&mut GameSlot::default(), game, *today);
    }
    store.get().unwrap_or_default()
}

#[test]
fn a_deal_does_not_depend_on_its_slices() {
    for setup in [Setup::quick(QUICK, 3), Setup::daily(5)] {
        let mut dealing = Dealing::new(setup.clone(), false);
        let mut steps = std::iter::repeat_with(|| dealing.step(SLICE / 100));
        assert!(steps.next().unwrap().is_none());
        assert_eq!(steps.flatten().next().unwrap().unwrap().deal(), deal(setup).deal());
    }
}

#[test]
fn a_marathon_goes_through_every_shift_and_mark_until_its_clock_runs_out() {
    let mut game = deal(Setup::marathon(Marathon::new(7)));
    let (mut shifts, mut marks, mut time_points) = (Vec::new(), Vec::new(), Vec::new());
    // At 2 s a pair, time is gained in the early stages and lost in the late ones.
    while !game.is_finished() {
        shifts.push(game.round().board().shift());
        marks.extend(game.round().board().marks().map(|(_, mark)| mark));
        while !game.round().is_over() {
            play_winning_move(&mut game);
            game.tick(2.0);
        }
        time_points.push(game.time_points() > 0);
        if let Some(Sequel::Stage(setup)) = Sequel::of(&game) {
            let next = deal(*setup);
            assert_eq!(next.outcome(), game.outcome());
            assert_eq!(next.round().time_left(), game.round().time_left());
            game = next;
        }
    }
    assert_eq!(game.round().status(), Status::TimeUp);
    assert_eq!(shifts[..13], Shift::ALL);
    assert!(Mark::ALL.iter().all(|mark| marks.contains(mark)));
    assert!(time_points.iter().enumerate().all(|(stage, earned)| *earned == (stage == 8)));
    let best = progress_after(&[(&game, 0)]).record("marathon").unwrap();
    assert_eq!(best.score.value, game.outcome().score);
}

#[test]
fn every_pairing_of_shift_and_marks_in_a_marathon_can_be_dealt() {
    for stage in 13..19 + 6 * 13 {
        let setup = Setup::marathon(Marathon { stage, ..Marathon::new(stage as u64) });
        assert!(Dealing::new(setup, false).finish().is_ok(), "stage {stage}");
    }
}

#[test]
fn relaxed_takes_the_clock_from_every_mode_and_is_no_help() {
    let level = game_of(r#"{"rows": 2, "cols": 2, "time_limit": 9}"#, 0).setup().clone();
    for setup in [level, Setup::quick(QUICK, 1), Setup::daily(1), Setup::marathon(Marathon::new(1))]
    {
        let relaxed = Dealing::again(&deal(setup), true, 1).finish().unwrap();
        assert_eq!((relaxed.round().time_left(), relaxed.outcome().help), (None, 0));
        assert_eq!(relaxed.share().level.time_limit, None);
        let timed = Dealing::again(&relaxed, false, 1).finish().unwrap();
        assert!(timed.round().time_left().is_some() && timed.share().level.time_limit.is_some());
        assert_eq!(timed.round().board(), relaxed.round().board());
    }
}

#[test]
fn a_run_or_quick_play_with_no_clock_has_its_own_record() {
    let keys = [
        (Setup::quick(QUICK, 1), "quick/8x6/down/hard/untimed"),
        (Setup::marathon(Marathon::new(1)), "marathon/relaxed"),
    ];
    for (setup, key) in keys {
        assert_eq!(Dealing::new(setup, true).finish().unwrap().record_key(0).unwrap(), key);
    }
}

#[test]
fn a_past_days_puzzle_does_not_mend_a_streak() {
    let games = [10, 11, 12].map(|day| {
        let mut game = deal(Setup::daily(day));
        win(&mut game);
        game
    });
    let [first, second, third] = &games;
    assert_eq!(progress_after(&[(first, 10), (second, 11), (third, 12)]).streak(12), 3);
    assert_eq!(progress_after(&[(first, 10), (second, 12), (third, 12)]).streak(12), 1);
}

#[test]
fn hints_in_the_first_bomb_level_go_straight_for_the_bomb() {
    let mut game = deal(Setup::campaign(&campaign::stages()[88], 0));
    assert_eq!(game.round().board().count_of(Mark::Bomb), 1);
    // One pair lies between the bomb and its partner.
    play_winning_move(&mut game);
    play_winning_move(&mut game);
    assert_eq!(game.round().board().count_of(Mark::Bomb), 0);
}
