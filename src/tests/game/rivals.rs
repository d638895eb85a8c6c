//! Computer rivals, and contests against them.

use super::races::{apply_and_search, deal};
use crate::board::{Board, Shift};
use crate::game::race::*;
use crate::game::{Command, Entry, Millis};
use crate::link::Search;
use crate::rules::Position;

/// The log of a computer that plays `deal` alone.
fn log_of(deal: &Board, strength: Strength, seed: u64) -> Vec<Entry> {
    let mut race =
        Race::new(vec![deal.clone()], seed, Terms::default(), vec![Entrant::computer(strength, 0)]);
    let mut rival = Rival::new(0, strength, seed);
    while !race.is_over() {
        rival.act(&race).into_iter().for_each(|logged| _ = apply_and_search(&mut race, logged));
    }
    race.seats()[0].racer.round().log().to_vec()
}

fn usual_deal(seed: u64) -> Board {
    RaceChoices::default().level().deal(seed).unwrap().board
}

#[test]
fn the_docs_give_the_rivals_pace() {
    let rows = Strength::ALL.map(|strength| {
        let time = |seed| log_of(&usual_deal(seed), strength, seed).last().unwrap().0;
        let mut times: Vec<Millis> = (0..101).map(time).collect();
        times.sort_unstable();
        let [low, median, high] = [10, 50, 90].map(|index| times[index] as f64 / 1000.0);
        format!(
            "| {strength:?} | {:.1} s | {median:.0} s | {low:.0} to {high:.0} s |",
            median / 48.0
        )
    });
    let table = rows.join("\n");
    assert!(include_str!("../../../docs/races.md").contains(&table), "\n{table}");
}

#[test]
fn rivals_take_near_and_straight_pairs_first_in_bursts() {
    let (mut easiest, mut hardest, mut gaps) = (0, 0, Vec::new());
    for seed in 0..10 {
        let (mut position, mut clock) = (Position::new(usual_deal(seed)), 0);
        for Entry(at, command) in log_of(position.board(), Strength::Normal, seed) {
            let Command::Pair(pair) = command else { break };
            let efforts =
                position.links(Search::Scan).into_iter().map(|(_, turns, length)| (turns, length));
            let link = position.play(pair).unwrap().link;
            easiest += usize::from(efforts.clone().min() == Some((link.turns, link.length)));
            hardest += usize::from(efforts.clone().max() == Some((link.turns, link.length)));
            gaps.push(at - std::mem::replace(&mut clock, at));
        }
    }
    // Chance would make these two equal.
    assert!(
        easiest > gaps.len() / 2 && easiest > 3 * hardest,
        "{easiest} and {hardest} of {}",
        gaps.len()
    );
    gaps.sort_unstable();
    let [usual, long] = [50, 95].map(|share| gaps[gaps.len() * share / 100]);
    assert!(long > 2 * usual, "a pause takes {long} ms, and a pair {usual}");
}

#[test]
fn a_rival_cannot_see_hidden_tiles() {
    let first_move = |rows: [&str; 3], seed| {
        let board = Board::from_rows(&rows, true, Shift::None).unwrap();
        log_of(&board.with_marks(&["hhhh", "....", "...."], None).unwrap(), Strength::Hard, seed)
            .remove(0)
    };
    for seed in 0..20 {
        assert_eq!(
            first_move(["AABB", "....", "CDCD"], seed),
            first_move(["ABAB", "....", "CDCD"], seed)
        );
    }
    // Where every tile is hidden, it pays in time to turn them over.
    let time = |file| log_of(&deal(file, 0), Strength::Hard, 0)[0].0;
    assert!(time(r#"{"board": ["AA"], "marks": ["hh"]}"#) > time(r#"["AA"]"#) + 400);
}

#[test]
fn a_saved_contest_goes_on_where_it_was_and_keeps_the_tally() {
    let (level, opponents) =
        (RaceChoices::default().level(), Opponents::Computers(5, Strength::Hard));
    let mut contest =
        Contest::new(level, &usual_deal(3), 3, opponents.clone(), "Mei", true).unwrap();
    while contest.run_to(20_000) {}
    let text = serde_json::to_string(contest.saved()).unwrap();
    let mut resumed = Contest::resume(serde_json::from_str(&text).unwrap()).unwrap();
    let left =
        |contest: &Contest| contest.race().seats().iter().map(Seat::left).collect::<Vec<_>>();
    while resumed.run_to(20_000) {}
    assert_eq!(left(&resumed), left(&contest));
    assert!(left(&resumed)[1..].iter().all(|left| (2..96).contains(left)));

    resumed.act(0, Act::Stop(StopReason::GaveUp)).unwrap();
    while resumed.run_to(20_000) {}
    assert_eq!(
        (left(&resumed), resumed.race().seats()[0].standing.place),
        (vec![96, 0, 0, 0, 0, 0], Some(6))
    );
    let next = resumed.rematch(&usual_deal(4), 4, opponents).unwrap();
    assert_eq!(
        (next.wins(resumed.race().winner().unwrap()), next.wins(0), next.clock()),
        (1, 0, 0)
    );
}

#[test]
fn a_save_of_version_1_which_holds_no_search_s_result_gives_the_same_race() {
    let (level, opponents) =
        (RaceChoices::default().level(), Opponents::Computers(3, Strength::Hard));
    let mut contest = Contest::new(level, &usual_deal(3), 3, opponents, "Mei", true).unwrap();
    while contest.run_to(45_000) {}
    let mut saved = serde_json::to_value(contest.saved()).unwrap();
    assert!(
        ["free-pair", "shuffle", "hint"]
            .iter()
            .all(|item| saved.to_string().contains(&format!(r#""use":"{item}""#)))
    );
    saved["deeds"].as_array_mut().unwrap().retain(|logged| logged["act"].get("found").is_none());
    let resumed = Contest::resume(serde_json::from_value(saved).unwrap()).unwrap();
    for (now, before) in resumed.race().seats().iter().zip(contest.race().seats()) {
        assert_eq!(now.racer.round().log(), before.racer.round().log());
    }
}
