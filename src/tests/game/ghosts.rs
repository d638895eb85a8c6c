//! Wins that travel in links.

use std::fs;

use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use miniz_oxide::deflate::compress_to_vec_zlib;
use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};

use super::{act_at_random, game_of, play_winning_move};
use crate::game::race::Ghost;
use crate::game::{Command, Game, Outlook, Status};
use crate::level::Share;
use crate::solve::shuffle;

/// Wins at a person's uneven pace, from wherever the game has got to.
fn win_slowly(game: &mut Game, rng: &mut ChaCha8Rng) {
    while game.round().status() != Status::Won {
        game.tick(rng.random_range(0.2..6.0));
        match game.think(u64::MAX) {
            Some(Outlook::Winning(_)) => play_winning_move(game),
            _ => drop(game.apply(Command::Undo(1)).unwrap()),
        }
    }
}

fn ghost_of(game: &Game, name: &str) -> Ghost {
    Ghost::of(&game.share().level, game.round(), name).unwrap()
}

fn decoded(code: &str) -> Ghost {
    Ghost::decode(code).unwrap().unwrap()
}

#[test]
fn any_win_arrives_with_its_name_time_and_score() {
    let levels = [
        r#"{"rows": 4, "cols": 6, "shift": "left", "time_limit": 900, "time_bonus": 2, "shuffles": 99}"#,
        r#"{"board": ["z??猫", "?#??", "猫?.z", "????"], "marks": ["....", ".c.h", "....", ".i.."]}"#,
    ];
    for (seed, file) in (0..60).zip(levels.iter().cycle()) {
        let (mut game, rng) = (game_of(file, seed), &mut ChaCha8Rng::seed_from_u64(seed));
        for _ in 0..rng.random_range(0..40) {
            game.tick(rng.random_range(0.0..2.0));
            act_at_random(&mut game, rng);
        }
        win_slowly(&mut game, rng);
        let ghost =
            decoded(&format!("Beat this: https://a.org/#{}!", ghost_of(&game, "小美").encode()));
        let sent = ("小美", game.round().clock(), game.outcome().score);
        assert_eq!((ghost.name(), ghost.time(), ghost.score()), sent, "{file} from seed {seed}");
    }
}

#[test]
fn a_win_on_12_by_8_with_a_long_name_and_three_shuffles_fits_in_1000_characters() {
    let file = r#"{"name": "12×8 · Normal", "theme": "frozen-lake", "rows": 8, "cols": 12, "kinds": 36,
        "shift": "down", "time_limit": 600, "shuffles": 3}"#;
    for seed in 0..5 {
        let (mut game, rng) = (game_of(file, seed), &mut ChaCha8Rng::seed_from_u64(seed));
        for _ in 0..3 {
            game.shuffle(shuffle(game.round().board(), rng.random()).unwrap()).unwrap();
            play_winning_move(&mut game);
        }
        win_slowly(&mut game, rng);
        let code = ghost_of(&game, "床前明月光疑是地上霜举头望明月低").encode();
        let link = format!("https://some-player.github.io/lianliankan/#{code}");
        assert!(link.len() <= 1000, "{}", link.len());
    }
}

/// A code for the level `AABB` with these numbers as its ghost.
fn forged(numbers: &[u8]) -> String {
    let share = Share { score: Some(9999), ..game_of(r#"["AABB"]"#, 0).share() }.encode();
    let share = BASE64_URL_SAFE_NO_PAD.decode(&share["llk1-".len()..]).unwrap();
    let ghost = compress_to_vec_zlib(numbers, 6);
    let bytes = [&(ghost.len() as u32).to_be_bytes()[..], &ghost, &share].concat();
    format!("llk3-{}", BASE64_URL_SAFE_NO_PAD.encode(bytes))
}

#[test]
fn only_moves_that_clear_the_board_make_a_ghost_and_they_alone_set_its_score() {
    assert_eq!(decoded(&forged(&[0, 10, 1, 10, 1])).score(), 10 + 20);
    let (unfinished, illegal, too_many) =
        (&[0, 10, 1][..], &[0, 10, 3, 10, 1], &[0, 10, 1, 10, 1, 10, 1]);
    let other_tiles = &[0, 10, 0, 0, 0, 0, 0, 10, 1, 10, 1];
    for numbers in [unfinished, illegal, too_many, other_tiles, &[200], &[0, 255, 255]] {
        let error = Ghost::decode(&forged(numbers)).unwrap_err();
        assert_eq!(error.message().key(), "level.share.damaged", "{numbers:?}");
    }
}

#[test]
fn the_first_version_of_the_code_still_opens_and_a_cut_one_is_refused() {
    let code = fs::read_to_string("tests/fixtures/ghost-3.txt").unwrap();
    let ghost = decoded(&code);
    assert_eq!((ghost.name(), ghost.time(), ghost.score()), ("小美 Mei", 17_999, 680));
    assert_eq!(Share::decode(&code).unwrap().level, *ghost.level());
    for end in "llk3-".len()..code.trim().len() - 2 {
        assert!(Ghost::decode(&code[..end]).is_err(), "{end}");
    }
}
