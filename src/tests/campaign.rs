//! The campaign's levels: fair, small enough for a phone, and in a teaching order.

use std::collections::BTreeSet;
use std::fs;
use std::sync::LazyLock;

use super::level_files::{json_files, project_path};
use super::players::casual_win_rate;
use crate::board::{Board, Cell, Mark, Move, Shift};
use crate::level::Level;
use crate::link::Link;
use crate::rules::{all_moves, find_link, play};
use crate::solve::{Verdict, solve};
use crate::text::Language;

const CHAPTERS: usize = 15;
const CHAPTER_LENGTH: usize = 8;
/// The levels of the first eight chapters, which use only version 1 of the format.
const CLASSIC_LEVELS: usize = 8 * CHAPTER_LENGTH;
/// The marks that each of the next chapters is about.
const SUBJECTS: [&[Mark]; 5] =
    [&[Mark::Ice], &[Mark::Crate], &[Mark::Key, Mark::Lock], &[Mark::Bomb], &[Mark::Hidden]];

/// Each file's stem and level, in play order.
static STAGES: LazyLock<Vec<(String, Level)>> = LazyLock::new(|| {
    let stages = json_files("levels/campaign").into_iter().map(|path| {
        let id = path.file_stem().unwrap().to_str().unwrap().to_owned();
        let level = Level::parse(&id, &fs::read(&path).unwrap()).unwrap();
        (id, level)
    });
    stages.collect()
});

fn board_of(level: &Level) -> Board {
    level.deal(0).unwrap().board
}

fn links(board: &Board) -> Vec<(Move, Link)> {
    let linked = |pair: Move| (pair, find_link(board, pair.from, pair.to).unwrap());
    all_moves(board).into_iter().map(linked).collect()
}

fn after(board: &Board, pair: Move) -> Board {
    let mut board = board.clone();
    play(&mut board, pair).unwrap();
    board
}

/// Every link that can come up, in any order of play.
fn every_link(board: &Board) -> Vec<Link> {
    let onwards = |(pair, link)| [vec![link], every_link(&after(board, pair))].concat();
    links(board).into_iter().flat_map(onwards).collect()
}

/// The chapters after the classic ones.
fn later_chapters() -> impl Iterator<Item = &'static [(String, Level)]> {
    STAGES[CLASSIC_LEVELS..].chunks(CHAPTER_LENGTH)
}

fn marks_of(level: &Level) -> BTreeSet<Mark> {
    level.shape.marks.values().copied().collect()
}

fn touching_pairs(board: &Board) -> Vec<Move> {
    links(board).into_iter().filter(|(_, link)| link.length == 1).map(|(pair, _)| pair).collect()
}

fn wins(board: &Board, first: Move) -> bool {
    matches!(solve(&after(board, first)), Verdict::Winnable(_))
}

fn mean(rates: &[f64]) -> f64 {
    rates.iter().sum::<f64>() / rates.len() as f64
}

fn is_puzzle(level: &Level) -> bool {
    level.shape.dealt_count() == 0 && level.shuffles == 0
}

#[test]
fn the_folder_holds_whole_chapters_and_nothing_else() {
    assert_eq!(STAGES.len(), CHAPTERS * CHAPTER_LENGTH);
    assert_eq!(fs::read_dir(project_path("levels/campaign")).unwrap().count(), STAGES.len());
    for (index, (id, _)) in STAGES.iter().enumerate() {
        let (chapter, place) = (index / CHAPTER_LENGTH + 1, index % CHAPTER_LENGTH + 1);
        assert!(id.starts_with(&format!("{chapter:02}-{place:02}-")), "{id}");
    }
    let shapes: BTreeSet<_> =
        STAGES.iter().map(|(_, level)| format!("{:?}", level.shape)).collect();
    assert_eq!(shapes.len(), STAGES.len());
}

#[test]
fn every_level_can_be_won() {
    for (id, level) in STAGES.iter() {
        let seeds = if level.shape.dealt_count() == 0 { 1 } else { 20 };
        for seed in 0..seeds {
            let mut deal = level.deal(seed).unwrap_or_else(|error| panic!("{id}: {error}"));
            let verdict = deal.solution.map_or_else(|| solve(&deal.board), Verdict::Winnable);
            let Verdict::Winnable(moves) = verdict else { panic!("{id} is {verdict:?}") };
            for pair in moves {
                play(&mut deal.board, pair).unwrap();
            }
            assert_eq!(deal.board.tile_count(), 0, "{id}, seed {seed}");
        }
    }
}

#[test]
fn every_level_fits_a_phone_and_starts_settled() {
    for (id, level) in STAGES.iter() {
        assert!(level.shape.cols <= 12 && level.shape.rows <= 8, "{id}");
        assert_eq!(level.warnings(), [], "{id}");
    }
}

#[test]
fn the_first_three_teach_the_rule() {
    let [straight, corner, edge] = [0, 1, 2].map(|index| &STAGES[index].1);
    for (level, turns) in [(straight, 0), (corner, 1)] {
        assert!(every_link(&board_of(level)).iter().all(|link| link.turns == turns));
    }
    let board = board_of(edge);
    for (_, link) in links(&board) {
        assert_eq!(link.turns, 2);
        assert!(link.path.iter().any(|&corner| board.get(corner).is_none()));
    }
    for level in [straight, corner, edge] {
        assert!(level.win_rate(0).unwrap() >= 1.0 && level.time_limit.is_none());
    }
}

#[test]
fn every_rule_comes_up_and_has_a_tip_when_it_first_does() {
    let mut met = BTreeSet::new();
    for (id, level) in STAGES.iter() {
        let rules = [
            board_of(level).cells().any(|(_, cell)| cell == Cell::Wall).then_some("walls"),
            (!level.shape.border).then_some("no border"),
            level.time_limit.map(|_| "clock"),
            (level.time_bonus > 0.0).then_some("bonus"),
            is_puzzle(level).then_some("puzzle"),
            Some(level.shape.shift.name()),
        ];
        let marks = marks_of(level).into_iter().map(|mark| format!("{mark:?}"));
        let rules = rules.into_iter().flatten().map(str::to_owned).chain(marks);
        let new: Vec<_> = rules.filter(|rule| met.insert(rule.clone())).collect();
        let has_tip = Language::English.find(&format!("campaign.tip.{id}")).is_some();
        assert!(new.is_empty() || has_tip, "{id} brings {new:?}");
    }
    for rule in Shift::ALL.map(Shift::name).into_iter().chain(["walls", "no border"]) {
        assert!(met.contains(rule), "{rule}");
    }
}

#[test]
fn in_each_puzzle_every_touching_pair_loses() {
    let puzzles: Vec<_> = STAGES.iter().filter(|(_, level)| is_puzzle(level)).collect();
    assert!(puzzles.len() >= 10);
    for (id, level) in puzzles {
        let board = board_of(level);
        let obvious = touching_pairs(&board);
        assert!(!obvious.is_empty(), "{id}");
        for pair in obvious {
            assert_eq!(solve(&after(&board, pair)), Verdict::Unwinnable, "{id}");
        }
    }
}

#[test]
fn each_mark_has_a_chapter_and_the_last_mixes_them() {
    for (chapter, subject) in later_chapters().zip(SUBJECTS) {
        for (id, level) in chapter {
            assert!(marks_of(level).iter().eq(subject), "{id}");
        }
    }
    for (id, level) in later_chapters().last().unwrap() {
        assert!(marks_of(level).iter().filter(|mark| **mark != Mark::Key).count() >= 2, "{id}");
    }
    let full = STAGES.iter().filter(|(_, level)| level.shape.dealt_count() == 12 * 8);
    assert!(full.count() >= 5);
}

#[test]
fn a_marks_first_level_teaches_it_safely() {
    for (chapter, subject) in later_chapters().zip(SUBJECTS) {
        let (id, lesson) = &chapter[0];
        let board = board_of(lesson);
        assert!(casual_win_rate(lesson, 10) >= 1.0, "{id}");
        // The mark stands in the way at the start, so it cannot go unnoticed.
        let marked = board.marks().filter(|(_, mark)| Some(mark) == subject.last());
        let (marked, moves): (Vec<_>, _) =
            (marked.map(|(pos, _)| pos).collect(), all_moves(&board));
        let is_in_reach = |pos| moves.iter().any(|pair| [pair.from, pair.to].contains(pos));
        assert!(subject == [Mark::Hidden] || !marked.iter().any(is_in_reach), "{id}");
    }
}

#[test]
fn each_later_chapter_ends_in_a_puzzle_that_turns_on_its_subject() {
    for chapter in later_chapters() {
        let (id, puzzle) = chapter.last().unwrap();
        let board = board_of(puzzle);
        assert!(is_puzzle(puzzle), "{id}");
        if marks_of(puzzle) == [Mark::Hidden].into() {
            let is_in_sight = |pair: &Move| board.mark(pair.from).or(board.mark(pair.to)).is_none();
            let in_sight: Vec<_> = all_moves(&board).into_iter().filter(is_in_sight).collect();
            assert!(
                !in_sight.is_empty() && !in_sight.iter().any(|&pair| wins(&board, pair)),
                "{id}"
            );
            continue;
        }
        // Without the marks, or else the shift, the pairs that lose would win.
        let mut plain = puzzle.clone();
        if std::mem::take(&mut plain.shape.marks).is_empty() {
            plain.shape.shift = Shift::None;
        }
        assert!(
            touching_pairs(&board).into_iter().all(|pair| wins(&board_of(&plain), pair)),
            "{id}"
        );
    }
}

#[test]
fn each_later_chapter_climbs_and_stays_fair() {
    let dealt_rates = |chapter: &[(String, Level)]| {
        let dealt = chapter.iter().filter(|(_, level)| level.shape.dealt_count() > 0);
        dealt.map(|(_, level)| casual_win_rate(level, 40)).collect::<Vec<_>>()
    };
    let chapters: Vec<_> = later_chapters().map(dealt_rates).collect();
    for (number, rates) in (9..).zip(&chapters) {
        println!("chapter {number}: {rates:.2?}");
        let (first, last) = (mean(&rates[..2]), mean(&rates[rates.len() - 2..]));
        assert!(first - last >= 0.2);
        assert!(rates.is_sorted_by(|earlier, later| earlier + 0.1 > *later));
        assert!(rates.iter().all(|&rate| rate >= 0.1));
    }
    let (last, earlier) = chapters.split_last().unwrap();
    assert!(earlier.iter().all(|rates| mean(rates) > mean(last)));
}

#[test]
fn the_classic_chapters_climb() {
    let rates: Vec<f64> =
        STAGES[..CLASSIC_LEVELS].iter().map(|(_, level)| level.win_rate(0).unwrap()).collect();
    let (first, last) = (mean(&rates[..10]), mean(&rates[rates.len() - 10..]));
    assert!(first - last >= 0.4, "{first} to {last}");
    let chapters: Vec<f64> = rates.chunks(CHAPTER_LENGTH).map(mean).collect();
    assert!(chapters.is_sorted_by(|earlier, later| earlier > later), "{chapters:?}");
}

#[test]
fn clocks_suit_a_person() {
    for (index, (id, level)) in STAGES.iter().enumerate() {
        let is_lesson = index >= CLASSIC_LEVELS && level.shape.dealt_count() == 0;
        let is_untimed = index < CHAPTER_LENGTH || is_lesson || is_puzzle(level);
        assert_eq!(level.time_limit.is_none(), is_untimed, "{id}");
        let pairs = board_of(level).tile_count() as f64 / 2.0;
        let is_fair = |seconds: f64| (4.0..=8.0).contains(&(seconds / pairs));
        assert!(level.time_limit.is_none_or(is_fair), "{id}");
    }
}

#[test]
fn every_level_has_its_texts_and_none_is_left_over() {
    const LONGEST_TEXT: usize = 72;
    let mut keys = BTreeSet::new();
    for (id, level) in STAGES.iter() {
        let [name, tip] = ["level", "tip"].map(|part| format!("campaign.{part}.{id}"));
        assert_eq!(Language::English.text(&name), level.name);
        keys.extend(Language::English.find(&tip).map(|_| tip));
        keys.extend([name, format!("campaign.chapter.{}", &id[..2])]);
    }
    for key in &keys {
        assert!(Language::English.text(key).chars().count() <= LONGEST_TEXT, "{key}");
    }
    assert_eq!(include_str!("../../assets/text/en/campaign.ftl").matches(" =").count(), keys.len());
}
