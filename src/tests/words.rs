//! Word lists: reading them, sharing them out among boards, and dealing those.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;

use serde_json::{Value, json};

use super::level_files::project_path;
use crate::game::race::Ghost;
use crate::game::{Command, Dealing, Game, Mode, Setup};
use crate::level::{Level, LevelSet, Share, WordList, Words, load};
use crate::rules::{all_moves, play};
use crate::solve::{Purpose, StableRng};

type Texts = Vec<[String; 2]>;

fn numbered(count: usize) -> Texts {
    (0..count).map(|number| [format!("word {number}"), format!("词{number}")]).collect()
}

fn set_of(file: &Value) -> LevelSet {
    load("list.json", file.to_string().as_bytes()).unwrap().into_set().unwrap()
}

fn board_of(count: usize) -> Level {
    let list = json!({"levels": [{"pairs": numbered(count), "per_board": 32}]});
    set_of(&list).levels.remove(0)
}

fn texts(level: &Level) -> Texts {
    serde_json::from_value(json!(level.words.as_ref().unwrap().pairs())).unwrap()
}

fn faces(level: &Level, seed: u64) -> Vec<Vec<String>> {
    level.words.as_ref().unwrap().face_rows(&level.deal(seed).unwrap().board)
}

fn fixture(name: &str) -> (String, LevelSet) {
    let text = fs::read_to_string(project_path(&format!("tests/fixtures/{name}"))).unwrap();
    let set = load(name, text.as_bytes()).unwrap().into_set().unwrap();
    (text, set)
}

#[test]
fn boards_take_the_pairs_in_order_and_evenly() {
    for (count, per_board, sizes) in
        [(2, 12, &[2][..]), (13, 12, &[7, 6]), (14, 5, &[5, 5, 4]), (3, 2, &[2, 1])]
    {
        let set = set_of(&json!({"name": "U", "pairs": numbered(count), "per_board": per_board}));
        let boards: Vec<_> = set.levels.iter().map(texts).collect();
        assert_eq!(boards.iter().map(Vec::len).collect::<Vec<_>>(), sizes);
        assert_eq!(boards.concat(), numbered(count));
        assert!(set.name == "U" && set.levels.iter().all(|level| level.name.contains('U')));
    }
}

#[test]
fn pairs_that_share_a_face_never_meet_and_take_no_more_boards_than_they_must() {
    for seed in 0..300 {
        let rng = &mut StableRng::new(seed, Purpose::Choosing);
        let (span, per_board, has_two_columns) =
            (3 + rng.below(20), 2 + rng.below(8), seed % 3 > 0);
        let second = if has_two_columns { "b" } else { "a" };
        let mut pairs: Texts = (0..2 + rng.below(60))
            .map(|_| [format!("a{}", rng.below(span)), format!("{second}{}", rng.below(span))])
            .collect();
        pairs.extend(numbered(2));
        let set = set_of(&json!({"pairs": pairs, "per_board": per_board}));
        let boards: Vec<_> = set.levels.iter().map(texts).collect();
        let unordered = |pair: &[String; 2]| BTreeSet::from(pair.clone());
        let wanted: BTreeSet<_> = pairs.iter().map(unordered).collect();
        assert_eq!(boards.concat().iter().map(unordered).collect::<BTreeSet<_>>(), wanted);
        assert_eq!(boards.concat().len(), wanted.len());
        for board in &boards {
            let faces: Vec<_> = board.iter().flat_map(unordered).collect();
            assert_eq!(faces.iter().collect::<BTreeSet<_>>().len(), faces.len(), "seed {seed}");
            assert!(board.len() <= per_board && boards[0].len() - board.len() <= 1, "seed {seed}");
        }
        let uses = |face: &String| wanted.iter().filter(|pair| pair.contains(face)).count();
        let fewest = wanted.iter().flatten().map(uses).max().unwrap();
        let fewest = fewest.max(wanted.len().div_ceil(per_board));
        assert!(boards.len() <= fewest + usize::from(!has_two_columns), "seed {seed}");
        assert_eq!(LevelSet::decode(&set.encode()).unwrap().0, set, "seed {seed}");
    }
}

#[test]
fn a_deal_starts_open_has_few_neighbours_and_cannot_be_lost() {
    for count in 1..=32 {
        let level = board_of(count);
        for seed in 0..6 {
            let deal = level.deal(seed).unwrap();
            let mut shown: Vec<_> = faces(&level, seed).concat();
            shown.retain(|face| !face.is_empty());
            let mut wanted = numbered(count).concat();
            shown.sort();
            wanted.sort();
            assert_eq!(shown, wanted);
            let open = all_moves(&deal.board);
            let touching = open.iter().filter(|pair| pair.from.distance(pair.to) == 1).count();
            assert!(4 * open.len() >= count && (count < 8 || 4 * touching <= count));
            let (mut by_solution, mut anyhow) = (deal.board.clone(), deal.board);
            for pair in deal.solution.unwrap() {
                play(&mut by_solution, pair).unwrap();
                let any = *all_moves(&anyhow).last().unwrap();
                play(&mut anyhow, any).unwrap();
            }
            assert_eq!((by_solution.tile_count(), anyhow.tile_count()), (0, 0));
        }
    }
}

#[test]
fn a_face_lies_anywhere_and_before_its_partner_half_the_time() {
    const DEALS: usize = 600;
    let level = board_of(12);
    let (mut places, mut is_first, mut first_sides) = (BTreeMap::new(), 0, 0);
    for seed in 0..DEALS as u64 {
        let cells = faces(&level, seed).concat();
        let [word, partner] =
            ["word 0", "词0"].map(|face| cells.iter().position(|cell| cell == face).unwrap());
        places.entry(word).or_insert_with(BTreeSet::new).insert(partner);
        is_first += usize::from(word < partner);
        first_sides += usize::from(cells[0].starts_with("word"));
    }
    assert_eq!(places.len(), 24);
    assert!(places.values().all(|partners| partners.len() >= 6), "{places:?}");
    assert!([is_first, first_sides].iter().all(|count| count.abs_diff(DEALS / 2) < DEALS / 12));
}

#[test]
fn the_boards_of_one_list_differ_under_one_seed() {
    let set = set_of(&json!({"pairs": numbered(36)}));
    let boards = set.levels.iter().map(|level| level.deal(0).unwrap().board.to_rows());
    assert_eq!(boards.collect::<BTreeSet<_>>().len(), 3);
}

#[test]
fn faces_survive_a_printed_deal_a_link_a_save_and_a_ghost() {
    for count in [1, 7, 27, 32] {
        let level = board_of(count);
        let wanted = faces(&level, 5);
        let deal = level.deal(5).unwrap();
        let fixed = level.fixed(&deal).with_plain_labels();
        assert_eq!(Level::parse("deal", fixed.to_json().as_bytes()).unwrap(), fixed);
        assert_eq!(faces(&fixed, 9), wanted);
        assert_eq!(serde_json::from_value::<Level>(json!(level)).unwrap(), level);

        let mut game = Dealing::new(Setup::new(Mode::Trial, level, 5), false).finish().unwrap();
        assert_eq!(faces(&Share::decode(&game.share().encode()).unwrap().level, 9), wanted);
        for pair in deal.solution.unwrap() {
            game = serde_json::from_value::<Game>(json!(game)).unwrap();
            let (words, board) = (game.level().words.as_ref().unwrap(), game.round().board());
            for (pos, _) in board.tiles() {
                let face = words.face_at(board, pos).unwrap().as_face_text();
                assert_eq!(face, wanted[pos.row as usize][pos.col as usize]);
            }
            game.apply(Command::Pair(pair)).unwrap();
        }
        let ghost = Ghost::of(game.level(), game.round(), "Ann").unwrap();
        assert_eq!(faces(Ghost::decode(&ghost.encode()).unwrap().unwrap().level(), 9), wanted);
    }
}

#[test]
fn the_fixtures_are_written_back_as_they_are_and_keep_their_deals() {
    let (text, dealt) = fixture("words-3-dealt.json");
    assert_eq!(dealt.to_json(), text);
    assert_eq!(faces(&dealt.levels[0], 0), [["one", "二", "three"], ["三", "two", "一"]]);
    let board = dealt.levels[0].deal(0).unwrap().board;
    assert_eq!(board.tiles().filter_map(|(pos, _)| Words::side_at(&board, pos)).sum::<usize>(), 3);

    let (_, list) = fixture("words-3.json");
    assert!(list.to_json().contains("\"pairs\"") && !list.to_json().contains("\"levels\""));
    assert_eq!(load("x", list.to_json().as_bytes()).unwrap().into_set().unwrap(), list);
    assert_eq!(WordList::of(&list).unwrap().to_set().unwrap(), list);
    let rows = list.levels.iter().map(|level| level.deal(7).unwrap().board.to_rows().join(" "));
    assert_eq!(rows.collect::<Vec<_>>(), ["AgAgd. FeHHed cbFcb.", "bAEbF dEdCC GAFG."]);
}

#[test]
fn a_list_in_a_pack_is_each_of_its_boards() {
    let levels = json!([["AA"], {"pairs": numbered(13)}, {"rows": 2, "cols": 2}]);
    let set = set_of(&json!({"pictures": "🐱🐶", "letters": true, "levels": levels}));
    assert_eq!(set.levels.iter().filter(|level| level.words.is_some()).count(), 2);
    assert_eq!(load("x", set.to_json().as_bytes()).unwrap().into_set().unwrap(), set);
    assert_eq!(WordList::of(&set), None);
}

#[test]
fn a_wrong_list_is_refused_with_its_cause() {
    let two = numbered(2);
    for (file, words) in [
        (json!({"pairs": [["a", "b"], ["b", " a "]]}), "at least two"),
        (json!({"pairs": numbered(2001)}), "the limit is 2000"),
        (json!({"pairs": [["a", "b"], ["c", " \u{200b}"]]}), "Pair 2: One side"),
        (json!({"pairs": [["a", "b"], ["c"]]}), "Pair 2"),
        (json!({"pairs": [["a", "b"], ["c", "é".repeat(61)]]}), "the limit is 60"),
        (json!({"pairs": 12}), "must be a list"),
        (json!({"pairs": two, "per_board": 1}), "from 2 to 32"),
        (json!({"pairs": two, "gravity": "down"}), "\"gravity\""),
        (json!({"pairs": two, "marks": ["i."]}), "\"marks\""),
        (json!({"pairs": two, "board": ["AAaa"]}), "each pair"),
        (json!({"pairs": two, "board": ["AA??"]}), "each pair"),
    ] {
        let error = load("list.json", file.to_string().as_bytes()).unwrap_err().to_string();
        assert!(error.starts_with("list.json") && error.contains(words), "{error}");
    }
}

#[test]
fn a_number_of_pairs_beside_a_board_is_still_ignored() {
    for file in [r#"{"rows": 2, "cols": 2, "pairs": 2}"#, r#"{"board": ["AA"], "pairs": 1}"#] {
        let loaded = load("old.json", file.as_bytes()).unwrap().levels.remove(0).unwrap();
        assert_eq!((loaded.level.words, loaded.warnings.len()), (None, 1));
    }
}
