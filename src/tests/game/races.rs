//! Races: items, attacks, stuck boards and places.

use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use crate::board::{Board, Move, Pos, Shift};
use crate::game::race::*;
use crate::game::{Event, Millis, Status};
use crate::level::Level;
use crate::solve::{Verdict, solve};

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
    let terms = Terms { items: true, time_after_first: Some(60_000) };
    Race::new(vec![deal.clone()], seed, terms, vec![Entrant::person("A", 0); seats])
}

/// Applies `logged`, and the result of each search that it calls for. Returns them all.
pub fn apply_and_search(race: &mut Race, logged: LoggedAct) -> Vec<LoggedAct> {
    race.apply(&logged).unwrap();
    let (LoggedAct { seat, at, .. }, mut all) = (logged.clone(), vec![logged]);
    while race.waiting().any(|waiting| waiting == seat) {
        if let Some(found) = race.search(seat) {
            race.apply(all.push_mut(LoggedAct::new(seat, at, found))).unwrap();
        }
    }
    all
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

/// Plays up to `count` random acts, and shows `check` the race after each.
fn play_at_random(
    race: &mut Race,
    count: usize,
    seed: u64,
    mut check: impl FnMut(&mut Race, &[LoggedAct]),
) {
    let (rng, mut now) = (&mut ChaCha8Rng::seed_from_u64(seed), 0);
    for _ in 0..count {
        let Some(&seat) = race.racing().collect::<Vec<_>>().choose(rng) else { break };
        now = race.seats()[seat].racer.resumes_at().max(now + rng.random_range(0..150));
        let logged = LoggedAct::new(seat, now, any_act(race, seat, rng));
        let acts = apply_and_search(race, logged);
        check(race, &acts);
    }
}

#[test]
fn no_item_or_stuck_board_leaves_a_board_unwinnable() {
    let (mut used, mut mended, mut taken_back) = (Vec::new(), 0, 0);
    for (seed, file) in (0..120).zip(TREACHEROUS.iter().cycle()) {
        let mut race = race_on(&deal(file, seed), seed, 2);
        let mut boards = [0, 1].map(|seat| board(&race, seat).clone());
        play_at_random(&mut race, 80, seed, |race, acts| {
            let LoggedAct { seat, act, .. } = acts[0].clone();
            let (events, racer) = (race.take_events(), &race.seats()[seat].racer);
            let is_winnable = |board: &Board| matches!(solve(board), Verdict::Winnable(_));
            assert!(matches!(racer.round().status(), Status::Playing | Status::Won));
            assert_eq!(board(race, 1 - seat), &boards[1 - seat], "another seat's act moved tiles");
            if let Act::Use(item) = act {
                used.push(item);
                mended += usize::from(!is_winnable(&boards[seat]));
            }
            if matches!(act, Act::Use(_)) || events.contains(&(seat, RaceEvent::Stuck)) {
                let mut after = board(race, seat).clone();
                if act == Act::Use(Item::Hint) {
                    crate::rules::play(&mut after, racer.hint().unwrap()).unwrap();
                }
                assert!(is_winnable(&after), "{file} from seed {seed}, after {act:?}");
            }
            taken_back += usize::from(events.contains(&(seat, RaceEvent::Played(Event::Undone))));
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
        let mut attacks: Vec<ActiveAttack> = Vec::new();
        play_at_random(&mut race, 450, seed, |race, acts| {
            for (seat, events) in race.take_events().into_iter().filter(|(seat, _)| *seat == 0) {
                match events {
                    RaceEvent::Hit { .. } => {
                        attacks.push(race.seats()[seat].attack_at(acts[0].received).unwrap());
                    }
                    RaceEvent::Shielded { .. } => shielded += 1,
                    _ => {}
                }
            }
        });
        assert!(attacks.len() >= 2, "{attacks:?}");
        for both in attacks.windows(2) {
            let (free, hindered) = (both[1].from - both[0].until(), both[0].attack.duration());
            assert!(free >= 6000 && hindered <= 5000, "{both:?}");
        }
    }
    assert!(shielded > 50, "{shielded}");
}

#[test]
fn a_player_who_is_told_of_the_others_late_and_never_searches_sees_the_same_race() {
    for (seed, file) in (0..24).zip(TREACHEROUS.iter().cycle()) {
        let deal = deal(file, seed);
        let (mut referee, mut player, mut log) =
            (race_on(&deal, seed, 3), race_on(&deal, seed, 3), vec![]);
        play_at_random(&mut referee, 120, seed, |_, acts| log.extend_from_slice(acts));
        let mut log: Vec<LoggedAct> =
            serde_json::from_str(&serde_json::to_string(&log).unwrap()).unwrap();
        log.sort_by_key(|logged| logged.seat);
        log.iter().for_each(|logged| player.play(logged.seat, logged.at, &logged.act).unwrap());
        let summary = |race: &Race, seat: usize| {
            let racer = &race.seats()[seat].racer;
            (racer.round().log().to_vec(), racer.items().to_vec())
        };
        (0..3).for_each(|seat| assert_eq!(summary(&player, seat), summary(&referee, seat)));
        assert!(player.seats().iter().all(|seat| seat.standing.place.is_none()));
    }
}

#[test]
fn the_log_holds_a_free_pair_so_any_legal_one_replays() {
    let with_first_item = |seed| {
        let mut race = race_on(&deal(&format!(r#"["{}"]"#, "AA".repeat(20)), 0), seed, 1);
        (0..5)
            .for_each(|it| race.apply(&LoggedAct::new(0, 0, pair(0, 2 * it, 2 * it + 1))).unwrap());
        race
    };
    let has_free_pair = |race: &Race| race.seats()[0].racer.items() == [Item::FreePair];
    let mut race = (0..99).map(with_first_item).find(has_free_pair).unwrap();
    let found = |first| {
        serde_json::from_str(&format!(r#"{{"found": {{"back": 0, "first": {first}}}}}"#)).unwrap()
    };
    race.apply(&LoggedAct::new(0, 0, Act::Use(Item::FreePair))).unwrap();
    assert_eq!(
        race.apply(&LoggedAct::new(0, 0, found("[[0, 0], [0, 1]]"))),
        Err(ActError::Impossible)
    );
    race.apply(&LoggedAct::new(0, 0, found("[[0, 35], [0, 39]]"))).unwrap();
    assert_eq!(
        [35, 36].map(|col| board(&race, 0).kind_at(Pos::new(0, col)).is_some()),
        [false, true]
    );
}

#[test]
fn a_stuck_board_costs_three_seconds() {
    let crossed = Board::from_rows(&["CC", "##", "AB", "BA"], false, Shift::None).unwrap();
    let mut race = race_on(&crossed, 1, 1);
    apply_and_search(&mut race, LoggedAct::new(0, 500, pair(0, 0, 1)));
    let next = Act::Pair(race.seats()[0].racer.round().position().moves()[0]);
    assert_eq!(race.apply(&LoggedAct::new(0, 3499, next.clone())), Err(ActError::TooEarly));
    assert_eq!(race.apply(&LoggedAct::new(0, 3500, next)), Ok(()));
}

#[test]
fn places_go_by_finishing_time_and_then_tiles_left() {
    let mut race = race_on(&deal(r#"["AABB"]"#, 0), 0, 5);
    for (seat, at, from) in [(3, 1, 0), (1, 2, 0), (4, 3, 0), (3, 9000, 2), (1, 9001, 2)] {
        race.apply(&LoggedAct::new(seat, at, pair(0, from, from + 1))).unwrap();
    }
    let places =
        |race: &Race| [0, 1, 2, 3, 4].map(|seat| race.seats()[seat].standing.place.unwrap_or(0));
    assert_eq!(places(&race), [0, 2, 0, 1, 0]);
    assert_eq!(race.ends_at(), Some(69_000));
    race.end();
    assert_eq!(places(&race), [4, 2, 4, 1, 3]);
}

#[test]
fn a_refused_act_changes_nothing() {
    let mut race = race_on(&deal(r#"["AABB"]"#, 0), 0, 2);
    let far = Act::Pair(Move::new(Pos::new(i32::MIN, 0), Pos::new(0, i32::MAX)));
    let fog = |target| Act::Attack(Attack::Fog, target);
    for (seat, act) in [(0, pair(0, 1, 2)), (0, far), (2, pair(0, 0, 1)), (0, Act::Use(Item::Hint))]
        .into_iter()
        .chain([0, 1, 2].map(|target| (0, fog(target))))
    {
        assert!(race.apply(&LoggedAct::new(seat, Millis::MAX, act.clone())).is_err(), "{act:?}");
    }
    assert_eq!(race.take_events(), []);
    assert_eq!(race.apply(&LoggedAct::new(0, 1, pair(0, 0, 1))), Ok(()));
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
