//! Races: items, attacks, stuck boards and places.

use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use crate::board::{Board, Move, Pos, Shift};
use crate::game::race::*;
use crate::game::{Event, Millis, Status};
use crate::level::Level;
use crate::solve::{SLICE, Verdict, solve};

/// Boards on which careless play often loses: crowded, sliding, walled and mined.
const TREACHEROUS: [&str; 4] = [
    r#"{"rows": 4, "cols": 6, "kinds": 6, "border": false}"#,
    r#"{"rows": 4, "cols": 7, "kinds": 14, "shift": "down"}"#,
    r#"{"board": ["???#???", "?#???#?", "???#???", "?#???#?"], "border": false, "kinds": 3}"#,
    r#"{"rows": 4, "cols": 6, "marks": ["k....l", ".ih...", "..b.i.", "l....."], "fuse": 8}"#,
];

pub fn deal(file: &str, seed: u64) -> Board {
    let level = Level::parse("level", file.as_bytes()).unwrap();
    Proving::new(&level, seed).step(u64::MAX).unwrap().unwrap()
}

fn race_on(deal: &Board, seed: u64, seats: usize) -> Race {
    Race::new(deal, seed, Terms::online(true), vec![Entrant::person("A"); seats])
}

fn board(race: &Race, seat: usize) -> &Board {
    race.seats()[seat].racer.round().board()
}

fn pair(row: i32, from: i32, to: i32) -> Act {
    Act::Pair(Move::new(Pos::new(row, from), Pos::new(row, to)))
}

/// Something legal for `seat` to do: an item as often as not, or any pair.
fn any_act(race: &Race, seat: usize, rng: &mut ChaCha8Rng) -> Act {
    let racer = &race.seats()[seat].racer;
    match racer.items().choose(rng).filter(|_| rng.random()) {
        Some(Item::Attack(attack)) => Act::Attack(*attack, usize::from(seat == 0)),
        Some(item) => Act::Use(*item),
        None => Act::Pair(*racer.round().position().moves().choose(rng).unwrap()),
    }
}

/// Plays up to `count` random deeds, and shows `check` the race after each.
fn play_at_random(
    race: &mut Race,
    count: usize,
    seed: u64,
    mut check: impl FnMut(&mut Race, Deed),
) {
    let (rng, mut now) = (&mut ChaCha8Rng::seed_from_u64(seed), 0);
    for _ in 0..count {
        let Some(&seat) = race.racing().collect::<Vec<_>>().choose(rng) else { break };
        now = race.seats()[seat].racer.resumes_at().max(now + rng.random_range(0..150));
        let deed = Deed::new(seat, now, any_act(race, seat, rng));
        race.apply(deed).unwrap();
        while race.step(SLICE) {}
        check(race, deed);
    }
}

#[test]
fn no_item_or_stuck_board_leaves_a_board_unwinnable() {
    let (mut used, mut mended, mut taken_back) = (Vec::new(), 0, 0);
    for (seed, file) in (0..120).zip(TREACHEROUS.iter().cycle()) {
        let mut race = race_on(&deal(file, seed), seed, 2);
        let mut boards = [0, 1].map(|seat| board(&race, seat).clone());
        play_at_random(&mut race, 80, seed, |race, Deed { seat, act, .. }| {
            let (news, racer) = (race.take_news(), &race.seats()[seat].racer);
            let is_winnable = |board: &Board| matches!(solve(board), Verdict::Winnable(_));
            assert!(matches!(racer.round().status(), Status::Playing | Status::Won));
            assert_eq!(board(race, 1 - seat), &boards[1 - seat], "another seat's act moved tiles");
            if let Act::Use(item) = act {
                used.push(item);
                mended += usize::from(!is_winnable(&boards[seat]));
            }
            if matches!(act, Act::Use(_)) || news.contains(&(seat, News::Stuck)) {
                let mut after = board(race, seat).clone();
                if act == Act::Use(Item::Hint) {
                    crate::rules::play(&mut after, racer.hint().unwrap()).unwrap();
                }
                assert!(is_winnable(&after), "{file} from seed {seed}, after {act:?}");
            }
            taken_back += usize::from(news.contains(&(seat, News::Played(Event::Undone))));
            boards[seat] = board(race, seat).clone();
        });
    }
    assert!(Item::ALL[..3].iter().all(|item| used.contains(item)));
    assert!(mended > 0 && taken_back > 0, "the hard cases never came up: {mended}, {taken_back}");
}

#[test]
fn five_attackers_cannot_lock_a_player_out() {
    let mut shielded = 0;
    for seed in 0..4 {
        let mut race = race_on(&deal(r#"{"rows": 10, "cols": 16, "kinds": 8}"#, seed), seed, 6);
        let mut spells: Vec<Spell> = Vec::new();
        play_at_random(&mut race, 450, seed, |race, deed| {
            for (seat, news) in race.take_news().into_iter().filter(|(seat, _)| *seat == 0) {
                match news {
                    News::Hit { .. } => spells.push(race.seats()[seat].spell(deed.heard).unwrap()),
                    News::Shielded { .. } => shielded += 1,
                    _ => {}
                }
            }
        });
        assert!(spells.len() >= 2, "{spells:?}");
        for both in spells.windows(2) {
            let (free, hindered) = (both[1].from - both[0].until(), both[0].attack.duration());
            assert!(free >= 6000 && hindered <= 5000, "{both:?}");
        }
    }
    assert!(shielded > 50, "{shielded}");
}

#[test]
fn a_player_who_hears_the_others_late_and_works_in_one_go_sees_the_same_race() {
    for (seed, file) in (0..24).zip(TREACHEROUS.iter().cycle()) {
        let deal = deal(file, seed);
        let (mut referee, mut player, mut deeds) =
            (race_on(&deal, seed, 3), race_on(&deal, seed, 3), vec![]);
        play_at_random(&mut referee, 120, seed, |_, deed| deeds.push(deed));
        let deeds: Vec<Deed> =
            serde_json::from_str(&serde_json::to_string(&deeds).unwrap()).unwrap();
        for deed in deeds.iter().filter(|deed| deed.seat == 0) {
            player.foresee(0, deed.at, deed.act).unwrap();
        }
        assert_eq!(player.place(0), None);
        for deed in deeds {
            if deed.seat == 0 { player.confirm(deed) } else { player.apply(deed).unwrap() }
        }
        while player.step(u64::MAX) {}
        let summary = |race: &Race, seat: usize| {
            let Seat { racer, finished_at, .. } = &race.seats()[seat];
            (racer.round().log().to_vec(), racer.items().to_vec(), *finished_at, race.place(seat))
        };
        (0..3).for_each(|seat| assert_eq!(summary(&player, seat), summary(&referee, seat)));
    }
}

#[test]
fn a_stuck_board_costs_three_seconds() {
    let crossed = Board::from_rows(&["CC", "##", "AB", "BA"], false, Shift::None).unwrap();
    let mut race = race_on(&crossed, 1, 1);
    race.apply(Deed::new(0, 500, pair(0, 0, 1))).unwrap();
    while race.step(SLICE) {}
    let next = Act::Pair(race.seats()[0].racer.round().position().moves()[0]);
    assert_eq!(race.apply(Deed::new(0, 3499, next)), Err(Foul::TooEarly));
    assert_eq!(race.apply(Deed::new(0, 3500, next)), Ok(()));
}

#[test]
fn places_go_by_finishing_time_and_then_tiles_left() {
    let mut race = race_on(&deal(r#"["AABB"]"#, 0), 0, 5);
    for (seat, at, from) in [(3, 1, 0), (1, 2, 0), (4, 3, 0), (3, 9000, 2), (1, 9001, 2)] {
        race.apply(Deed::new(seat, at, pair(0, from, from + 1))).unwrap();
    }
    let places = |race: &Race| [0, 1, 2, 3, 4].map(|seat| race.place(seat).unwrap_or(0));
    assert_eq!(places(&race), [0, 2, 0, 1, 0]);
    let mut forced: Vec<(usize, Millis)> = Vec::new();
    while let Some(deed) = race.next_retirement() {
        race.apply(deed).unwrap();
        forced.push((deed.seat, deed.at));
    }
    assert_eq!(forced, [(0, 30_000), (2, 30_000), (4, 30_003)]);
    assert_eq!(places(&race), [4, 2, 4, 1, 3]);
}

#[test]
fn a_foul_changes_nothing() {
    let mut race = race_on(&deal(r#"["AABB"]"#, 0), 0, 2);
    let far = Act::Pair(Move::new(Pos::new(i32::MIN, 0), Pos::new(0, i32::MAX)));
    let fog = |target| Act::Attack(Attack::Fog, target);
    for (seat, act) in [(0, pair(0, 1, 2)), (0, far), (2, pair(0, 0, 1)), (0, Act::Use(Item::Hint))]
        .into_iter()
        .chain([0, 1, 2].map(|target| (0, fog(target))))
    {
        assert!(race.apply(Deed::new(seat, Millis::MAX, act)).is_err(), "{act:?}");
    }
    assert_eq!(race.take_news(), []);
    assert_eq!(race.apply(Deed::new(0, 1, pair(0, 0, 1))), Ok(()));
}

#[test]
fn a_board_that_cannot_be_won_is_not_raced() {
    let level = Level::parse("level", br#"{"board": ["AB", "BA"], "border": false}"#).unwrap();
    let error = Proving::new(&level, 0).step(u64::MAX).unwrap().unwrap_err();
    assert_eq!(error.message().key(), "race.unproven");
}

#[test]
fn a_name_is_one_short_line() {
    assert_eq!(tidy_name("  Mei\n\u{202e}Li "), "Mei  Li");
    assert_eq!(tidy_name(&"猫".repeat(99)), "猫".repeat(MAX_NAME_LETTERS));
    assert_eq!(tidy_name(&format!("a{}", "\u{301}".repeat(99))), "");
}
