//! A round is its deal and its log.

use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

use super::{act_at_random, game_of, play_winning_move, win};
use crate::board::{Board, Move, Pos};
use crate::game::{Command, Denial, Game, Hint, Replay, Round, Status};

const LEVELS: [&str; 4] = [
    r#"{"rows": 4, "cols": 6, "shift": "down", "time_limit": 30, "time_bonus": 1.5}"#,
    r#"{"board": ["??#??", "?????", "??#??", ".?#.."], "border": false, "kinds": 5}"#,
    r#"{"rows": 4, "cols": 6, "shift": "in", "time_limit": 12.25, "shuffles": 9}"#,
    r#"{"board": ["??#??", "?????", "??.??", ".?..."], "shift": "left", "fuse": 5,
        "marks": ["k.c.l", ".i.h.", "b....", "....."]}"#,
];

/// All that a player can see of a round.
#[derive(Debug, PartialEq)]
struct Moment {
    board: Board,
    clock: u64,
    time_left: Option<f64>,
    counts: [u32; 3],
    status: Status,
    can_travel: [bool; 2],
}

fn moment(round: &Round) -> Moment {
    Moment {
        board: round.board().clone(),
        clock: round.clock(),
        time_left: round.time_left(),
        counts: [round.points(), round.combo(), round.help().total()],
        status: round.status(),
        can_travel: [round.can_undo(), round.can_redo()],
    }
}

fn pair_at(col: i32) -> Command {
    Command::Pair(Move::new(Pos::new(0, col), Pos::new(0, col + 1)))
}

#[test]
fn a_replay_and_a_save_have_the_same_board_score_and_clock_at_every_moment() {
    let mut endings = Vec::new();
    for (seed, level) in (0..24).zip(LEVELS.iter().cycle()) {
        let (mut game, rng) = (game_of(level, seed), &mut ChaCha8Rng::seed_from_u64(seed));
        let mut moments: Vec<Moment> = Vec::new();
        for _ in 0..90 {
            match rng.random_range(0..6) {
                0 => game.tick(rng.random_range(0.0..5.0)),
                1 | 2 => game.tick(rng.random_range(0.0..0.01)),
                _ => act_at_random(&mut game, rng),
            }
            let now = moment(game.round());
            let saved: Game = serde_json::from_str(&serde_json::to_string(&game).unwrap()).unwrap();
            assert_eq!(moment(saved.round()), now);
            // A replay passes over what lasts no time.
            moments.pop_if(|last| last.clock == now.clock);
            moments.push(now);
        }
        let (mut replay, mut events) = (Replay::of(game.round()), 0);
        for expected in &moments {
            events += replay.run_to(expected.clock).len();
            assert_eq!(moment(replay.round()), *expected, "seed {seed}");
        }
        assert_eq!((events, replay.run_to(u64::MAX).len()), (game.round().log().len(), 0));
        assert_eq!(replay.round().transcript(), game.round().transcript());
        endings.push(game.round().status());
    }
    assert!(endings.contains(&Status::Won) && endings.contains(&Status::TimeUp), "{endings:?}");
}

#[test]
fn each_pair_adds_the_time_bonus_once() {
    let mut game = game_of(r#"{"board": ["AABBCC"], "time_limit": 10, "time_bonus": 2.5}"#, 0);
    game.tick(4.0);
    let commands = [pair_at(0), Command::Undo(1), pair_at(2), pair_at(0)];
    for (command, left) in commands.into_iter().zip([8.5, 8.5, 8.5, 11.0]) {
        game.apply(command).unwrap();
        assert_eq!(game.round().time_left(), Some(left));
    }
    game.tick(10.999);
    assert_eq!(game.round().status(), Status::Playing);
    game.tick(60.0);
    assert_eq!((game.round().status(), game.round().clock()), (Status::TimeUp, 15_000));
    assert_eq!(game.apply(pair_at(4)), Err(Denial::Over));
}

#[test]
fn ticks_shorter_than_a_millisecond_add_up() {
    let mut game = game_of(r#"["AA"]"#, 0);
    for _ in 0..4096 {
        game.tick(1.0 / 4096.0);
    }
    assert_eq!(game.round().clock(), 1000);
}

#[test]
fn a_shuffle_may_only_rearrange_the_tiles() {
    let mut game = game_of(r#"{"board": ["AB#BA"], "shuffles": 1}"#, 0);
    for letters in ["AAAA", "AAB", "AABBA", "AA#B", ""] {
        assert_eq!(game.apply(Command::Shuffle(letters.into())), Err(Denial::Impossible));
    }
    game.apply(Command::Shuffle("BBAA".into())).unwrap();
    assert_eq!(game.round().board().to_rows(), ["BB#AA"]);
    assert_eq!(game.apply(Command::Shuffle("AABB".into())), Err(Denial::NoneLeft));
}

#[test]
fn a_hint_is_paid_for_once_in_each_position() {
    let mut game = game_of(r#"{"rows": 2, "cols": 4, "hints": 1}"#, 0);
    let first = game.hint();
    assert!(matches!(first, Hint::Winning(_)));
    assert_eq!((game.hint(), game.round().help().hints), (first, 1));
    play_winning_move(&mut game);
    assert_eq!(game.hint(), Hint::NoneLeft);
}

#[test]
fn after_a_bomb_goes_off_only_undo_leads_on() {
    let mut game = game_of(r#"{"board": ["AABBCC"], "marks": ["....b."], "fuse": 1}"#, 0);
    game.apply(pair_at(0)).unwrap();
    game.tick(5.0);
    assert_eq!((game.round().status(), game.round().clock()), (Status::Exploded, 0));
    assert!(game.apply(pair_at(4)).is_err() && !game.is_finished());
    assert_eq!(game.apply(Command::Shuffle("BBCC".into())), Err(Denial::Impossible));
    game.apply(Command::Undo(1)).unwrap();
    win(&mut game);
}

#[test]
fn undo_and_redo_reach_every_position_of_a_long_round() {
    let mut game = game_of(r#"{"rows": 8, "cols": 12, "shift": "in"}"#, 1);
    let mut boards = Vec::new();
    while game.round().board().tile_count() > 2 {
        boards.push(game.round().board().clone());
        play_winning_move(&mut game);
    }
    let mut round = game.round().clone();
    for board in boards.iter().rev() {
        round.apply(Command::Undo(1)).unwrap();
        assert_eq!(round.board(), board);
    }
    for board in &boards {
        assert_eq!(round.board(), board);
        round.apply(Command::Redo).unwrap();
    }
}
