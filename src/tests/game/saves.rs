//! Saved games of every format open whole. Never edit a fixture: add one beside it.

use std::fs;
use std::path::Path;

use rand::rngs::ChaCha8Rng;
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};

use super::{act_at_random, deal, game_of, play_winning_move, win};
use crate::game::{Command, Game, Outlook, Place, Replay, Sequel, Setup};
use crate::level::Level;
use crate::solve::shuffle;
use crate::store::{Backup, GameSlot, MemoryStorage, Storage, Store};

fn fixture(name: &str) -> String {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data/stored");
    fs::read_to_string(folder.join(format!("{name}.json"))).unwrap()
}

fn data_of(name: &str) -> Value {
    serde_json::from_str::<Value>(&fixture(name)).unwrap()["data"].take()
}

fn store_holding(text: &str) -> Store {
    let mut storage = MemoryStorage::default();
    storage.write("game-0000000001-0000000000000001", text).unwrap();
    Store::new(Box::new(storage))
}

fn empty_store() -> Store {
    Store::new(Box::new(MemoryStorage::default()))
}

fn saved_again(game: &Game) -> Game {
    serde_json::from_str(&serde_json::to_string(game).unwrap()).unwrap()
}

/// Checks `game` against the data of a format 1 save that has a shuffle as its second step.
fn assert_holds_all_of(mut game: Game, was: &Value) {
    let (old, round) = (&was["game"], game.round());
    let (steps, done) = (old["history"]["steps"].as_array().unwrap(), &old["history"]["done"]);
    let points_of = |steps: &[Value]| -> u64 {
        steps.iter().filter_map(|step| step["pair"]["points"].as_u64()).sum()
    };
    assert_eq!(json!(game.mode()), was["mode"]);
    assert_eq!(*game.level(), serde_json::from_value::<Level>(was["level"].clone()).unwrap());
    assert_eq!(json!(round.help()), old["help"]);
    assert_eq!(json!(round.clock() as f64 / 1000.0), old["elapsed"]);
    assert_eq!(json!(game.deal().solution), old["history"]["deal"]["solution"]);
    assert_eq!(u64::from(round.points()), points_of(&steps[..done.as_u64().unwrap() as usize]));
    for (key, limit) in json!(round.limits()).as_object().unwrap() {
        assert_eq!(*limit, old["rules"][key]);
    }
    let number = |value: &Value| value.as_f64().unwrap();
    let gained = number(&old["rules"]["time_bonus"]) * number(&old["most_pairs"]);
    let left =
        old["rules"]["time_limit"].as_f64().map(|all| all + gained - number(&old["elapsed"]));
    assert_eq!(round.time_left(), left);

    while game.apply(Command::Redo).is_ok() {}
    assert_eq!(u64::from(game.round().points()), points_of(steps));
    game.apply(Command::Undo(steps.len() - 2)).unwrap();
    assert_eq!(json!(game.round().board().to_rows()), steps[1]["shuffle"]["rows"]);
    assert!(matches!(game.outlook(), Outlook::Winning(_)), "the shuffle's proof is kept");
    game.apply(Command::Undo(2)).unwrap();
    assert_eq!(json!(game.round().board().to_rows()), old["history"]["deal"]["rows"]);
    win(&mut game);
    let mut replay = Replay::of(game.round());
    replay.run_to(u64::MAX);
    assert_eq!(replay.round().transcript(), game.round().transcript());
}

#[test]
fn format_1_games_of_every_mode_lose_nothing_and_wait_at_their_place() {
    for mode in ["campaign", "quick", "daily", "marathon", "set"] {
        let name = format!("game-1-{mode}");
        let mut store = store_holding(&fixture(&name));
        let (game, _) = store.latest_game().unwrap();
        assert_holds_all_of(saved_again(&game), &data_of(&name));
        let place = game.place().unwrap();
        assert!(store.unfinished().has(&place));
        assert_holds_all_of(store.game_at(&place, None).unwrap().0, &data_of(&name));
    }
}

#[test]
fn the_format_1_game_in_a_backup_loses_nothing() {
    let mut store = empty_store();
    store.import(&Backup::read("backup", fixture("backup-1").as_bytes()).unwrap());
    assert_holds_all_of(store.latest_game().unwrap().0, &data_of("backup-1")["game"]);
}

#[test]
fn format_2_games_open_as_they_were_written() {
    let expected = [
        ("game-2-marks", json!([["...", "..B", "CCB"], ["...", "...", "..b"], 1, 10, 3, 6250])),
        ("game-2-migrated", json!([["......", "..##..", "BD..DB"], null, null, 40, 3, 5000])),
    ];
    for (name, figures) in expected {
        let (game, _) = store_holding(&fixture(name)).latest_game().unwrap();
        let (round, board) = (game.round(), game.round().board());
        let marks = board.has_marks().then(|| board.mark_rows());
        let help = round.help().total();
        let found =
            json!([board.to_rows(), marks, board.fuse(), round.points(), help, round.clock()]);
        assert_eq!(found, figures);
        assert_eq!(json!(game)["round"], data_of(name)["round"]);
    }
}

#[test]
fn a_save_with_a_byte_changed_is_refused_or_playable() {
    let rng = &mut ChaCha8Rng::seed_from_u64(4);
    for name in ["game-1-set", "game-2-marks", "game-2-migrated"] {
        let (whole, mut refused, mut pairs) = (fixture(name).into_bytes(), 0, 0);
        for _ in 0..1000 {
            let mut bytes = whole.clone();
            bytes[rng.random_range(0..whole.len())] = b"0179-AB#.\"]eib"[rng.random_range(0..14)];
            let mut store = store_holding(&String::from_utf8_lossy(&bytes));
            let Some((mut game, _)) = store.latest_game() else {
                assert_eq!(store.take_notices().len(), 1);
                refused += 1;
                continue;
            };
            for _ in 0..4 {
                game.tick(0.1);
                act_at_random(&mut game, rng);
            }
            while let Some(&pair) = game.round().position().moves().first()
                && !game.round().is_over()
            {
                game.apply(Command::Pair(pair)).unwrap();
                pairs += 1;
            }
            assert_eq!(saved_again(&game).outcome(), game.outcome());
            assert_eq!(Sequel::of(&saved_again(&game)), Sequel::of(&game));
        }
        assert!(refused > 500 && pairs > 10, "{name}: {refused} refused, {pairs} pairs played");
    }
}

#[test]
fn a_shuffle_adds_a_letter_a_tile_to_a_save() {
    let mut game = game_of(r#"{"rows": 60, "cols": 60, "shuffles": 9}"#, 1);
    let mut sizes = Vec::new();
    for seed in 0..3 {
        game.shuffle(shuffle(game.round().board(), seed).unwrap()).unwrap();
        sizes.push(serde_json::to_string(&game).unwrap().len());
    }
    assert!(sizes.windows(2).all(|pair| pair[1] - pair[0] < 3600 + 50), "{sizes:?}");
    assert!(matches!(saved_again(&game).outlook(), Outlook::Winning(_)));
}

fn begun(mut game: Game) -> Game {
    game.tick(1.0);
    play_winning_move(&mut game);
    game
}

#[test]
fn any_number_of_games_wait_and_one_with_no_move_displaces_none() {
    let mut store = empty_store();
    for day in -2..20 {
        store.save_game(&mut GameSlot::default(), &begun(deal(Setup::daily(day))), 0);
    }
    for day in 20..30 {
        store.save_game(&mut GameSlot::default(), &deal(Setup::daily(day)), 0);
    }
    let mut days: Vec<_> = store.unfinished().days().collect();
    days.sort_unstable();
    assert_eq!(days, (-2..20).collect::<Vec<_>>());
    assert_eq!(store.latest_game().unwrap().0.place(), Some(Place::Daily(19)));
    assert_eq!(store.export().files[0].matches(r#""format":"game""#).count(), 23);
}

#[test]
fn imported_games_wait_behind_the_others_and_are_added_once() {
    let (mut here, mut there) = (empty_store(), empty_store());
    here.save_game(&mut GameSlot::default(), &begun(deal(Setup::daily(1))), 0);
    for day in [2, 3] {
        there.save_game(&mut GameSlot::default(), &begun(deal(Setup::daily(day))), 0);
    }
    let backup = there.export().files.remove(0);
    here.import(&Backup::read("backup", backup.as_bytes()).unwrap());
    let (game, mut slot) = here.game_at(&Place::Daily(2), None).unwrap();
    assert_eq!(here.latest_game().unwrap().0.place(), Some(Place::Daily(1)));
    here.save_game(&mut slot, &begun(game), 0);
    let before = here.export().files;
    here.import(&Backup::read("backup", backup.as_bytes()).unwrap());
    assert_eq!((here.unfinished().days().count(), here.export().files), (3, before));
}

#[test]
fn a_stage_name_in_a_save_cannot_steer_its_key() {
    let storage = MemoryStorage::default();
    let text = fixture("game-1-campaign").replace("01-01-side-by-side", "../../x");
    let (game, _) = store_holding(&text).latest_game().unwrap();
    Store::new(Box::new(storage.clone())).save_game(&mut GameSlot::default(), &game, 1);
    assert_eq!(storage.keys(), ["game-0000000001-0000000000000001-campaign-x"]);
}

#[test]
fn a_days_puzzle_is_the_same_in_every_release() {
    let deals = (20_808..20_817).map(|day| deal(Setup::daily(day)).round().board().to_rows());
    let released: Value = serde_json::from_str(&fixture("daily-deals")).unwrap();
    assert_eq!(Value::from(deals.collect::<Vec<_>>()), released);
}
