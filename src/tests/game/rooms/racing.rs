//! Small races: moves, cuts, cheats and endings.

use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::party::Party;
use super::{SMALL, script};
use crate::board::{Move, Pos, Shift};
use crate::game::race::{Act, Item, RaceChoices, StopReason};
use crate::room::{
    CloseReason, Intent, Notice, Options, Phase, Problem, Request, Room, Status, VERSION,
};
use crate::solve::{SLICE, Size};

/// Any pair but the bombs sets them off, and is taken back at the cost of a shuffle.
const TRAP: &str = r#"{"board": ["AABB"], "marks": ["..bb"], "fuse": 1}"#;

fn pair(from: i32, to: i32) -> Act {
    Act::Pair(Move::new(Pos::new(0, from), Pos::new(0, to)))
}

fn found(json: &str) -> Act {
    serde_json::from_str(&format!(r#"{{"found": {json}}}"#)).unwrap()
}

impl Party {
    fn race_id(&self) -> u32 {
        self.players[0].client.race().unwrap().dealt.id
    }

    fn acts(&self) -> usize {
        self.players[0].client.race().unwrap().acts.len()
    }

    /// As a client that has been tampered with would.
    fn forge(&mut self, player: usize, acts: Vec<(u64, Act)>) {
        self.ask(player, &Request::Acts(self.race_id(), acts));
    }
}

#[test]
fn a_move_shows_at_once_to_its_player_and_then_to_the_others() {
    let mut party = Party::racing(2, SMALL);
    assert!(party.play(0));
    assert_eq!((party.left(0, 0), party.left(1, 0)), (46, 48));
    party.wait(400);
    assert_eq!((party.left(0, 0), party.left(1, 0)), (46, 46));
}

#[test]
fn everyone_sees_the_same_race_with_items_and_computers_and_a_rematch_keeps_the_tally() {
    let (size, shift) = (Size::Medium, Shift::Down);
    let mut party = Party::racing(2, RaceChoices { size, shift, items: true, rivals: 5, ..SMALL });
    party.race(&[0, 1]);
    party.race(&[1]);
    let log = party.players[0].client.race().unwrap();
    assert_eq!(log.dealt.participants.len(), 6);
    assert!(log.acts.iter().any(|logged| matches!(logged.act, Act::Attack(..))));
    assert!(log.acts.iter().any(|logged| matches!(logged.act, Act::Found(_))));
    assert!(party.left(0, 5) < 96, "a computer has played");
    assert_eq!(party.players[0].standings(), party.players[1].standings());
    assert!(party.places(0).iter().all(Option::is_some));
    let (winner, deals) = (party.players[0].race().winner().unwrap(), log.dealt.deals.clone());
    party.start();
    let rematch = &party.players[1].client.race().unwrap().dealt;
    assert_ne!(rematch.deals, deals);
    let wins: Vec<u32> = rematch.participants.iter().map(|participant| participant.wins).collect();
    assert_eq!((wins[winner], wins.iter().sum()), (1, 1));
    assert_eq!(party.left(1, 0), 96);
}

#[test]
fn moves_made_round_a_cut_are_neither_lost_nor_doubled() {
    // The cut catches a move before it is sent, on its way out, and on its way back.
    for time in [0, 50, 200] {
        let mut party = Party::racing(2, SMALL);
        party.play(1);
        party.wait(time);
        party.cut(1);
        for _ in 0..6 {
            assert!(party.play(1));
            party.wait(150);
        }
        party.wait(1000);
        assert_eq!((party.left(0, 1), party.left(1, 1)), (34, 34));
        assert_eq!(*party.status(1), Status::Present);
    }
}

#[test]
fn pairs_played_through_a_long_cut_count_and_nobody_is_out_for_thinking() {
    let mut party = Party::racing(2, SMALL);
    party.set_offline(1, true);
    for _ in 0..7 {
        assert!(party.play(1));
        party.wait(20_000);
    }
    party.set_offline(1, false);
    party.wait(5000);
    assert_eq!(party.players[0].standings(), [(48, None), (34, None)]);
}

#[test]
fn a_board_cleared_while_cut_off_has_no_place_until_the_server_gives_one() {
    let mut party = Party::racing(2, SMALL);
    party.set_offline(1, true);
    party.race(&[0]);
    party.race(&[1]);
    party.wait(30_000);
    assert_eq!(party.players[0].standings(), [(0, Some(1)), (48, Some(2))]);
    assert_eq!(party.players[1].standings(), [(48, None), (0, None)]);
    party.set_offline(1, false);
    party.wait(9000);
    for player in &party.players {
        assert_eq!(player.standings(), [(0, Some(1)), (0, Some(2))]);
    }
}

#[test]
fn a_race_ends_a_minute_after_its_first_finish_and_not_for_a_reload() {
    let mut party = Party::racing(2, SMALL);
    party.race(&[0]);
    party.reload(1);
    party.wait(58_000);
    assert_eq!(party.places(1), [Some(1), None]);
    party.wait(1500);
    assert_eq!(party.places(1), [Some(1), Some(2)]);
}

#[test]
fn only_the_host_ends_a_race() {
    let mut party = Party::racing(3, SMALL);
    party.play(2);
    party.ask(1, &Request::End(party.race_id()));
    assert_eq!(party.places(1), [None; 3]);
    party.ask(0, &Request::End(party.race_id()));
    assert_eq!(party.places(1), [Some(2), Some(2), Some(1)]);
    assert!(!party.play(1) && party.players[1].client.lobby().state.phase == Phase::Open);
}

#[test]
fn a_race_waits_for_someone_who_is_alone_with_computers_and_cut_off() {
    let mut party = Party::racing(1, RaceChoices { rivals: 1, size: Size::Large, ..SMALL });
    party.set_offline(0, true);
    party.wait(70_000);
    party.set_offline(0, false);
    party.wait(5000);
    assert_eq!(party.places(0), [None; 2]);
    party.players[0].act(Act::Stop(StopReason::GaveUp), party.network.now);
    party.wait(500);
    assert_eq!(party.places(0), [Some(2), Some(1)]);
}

#[test]
fn a_cheat_loses_its_connection_and_changes_nothing() {
    let party = Party::racing(2, SMALL);
    let legal = party.players[1].race().seats()[1].racer.round().position().moves()[0];
    let unasked = found(r#"{"back": 0}"#);
    let (far, unearned) = (pair(0, 99), Act::Use(Item::FreePair));
    let early = [far, unearned, unasked, Act::Miss(legal)].map(|act| (0, act));
    for (at, act) in early.into_iter().chain([60_000, u64::MAX].map(|at| (at, Act::Pair(legal)))) {
        let mut party = Party::racing(2, SMALL);
        party.forge(1, vec![(at, act.clone())]);
        assert!(party.is_closed(1, CloseReason::BadMessage), "{act:?} at {at}");
        assert_eq!(party.acts(), 0);
    }
}

#[test]
fn a_shuffle_must_keep_the_tiles_and_is_paid_for_on_the_referee_s_clock() {
    let trapped = |result: &str| {
        let mut party = Party::of(2, 1);
        party.offer(TRAP);
        party.start();
        party.wait(5000);
        party.forge(1, vec![(0, pair(0, 1)), (0, found(result)), (3000, pair(2, 3))]);
        party
    };
    for result in [r#"{"back": 0}"#, r#"{"back": 2}"#, r#"{"back": 1, "shuffle": "AAAA"}"#] {
        assert!(trapped(result).is_closed(1, CloseReason::BadMessage), "{result}");
    }
    let mut party = trapped(r#"{"back": 1, "shuffle": "BBAA"}"#);
    party.wait(2500);
    assert_eq!(party.acts(), 2);
    party.wait(500);
    assert_eq!(party.acts(), 3);
}

#[test]
fn neither_the_server_nor_a_latecomer_searches_for_a_player_s_shuffle() {
    let mut party = Party::of(2, 1);
    party.offer(TRAP);
    party.start();
    let slices = party.network.slices;
    assert!(party.players[1].act(pair(0, 1), party.network.now));
    party.wait(500);
    let late = party.join(9);
    let round = |player: usize| party.players[player].race().seats()[1].racer.round();
    assert_eq!((round(late).log(), round(late).help().shuffles), (round(1).log(), 1));
    assert_eq!(party.network.slices, slices);
}

#[test]
fn a_host_s_level_is_raced_on_unless_it_is_too_large_or_not_proven() {
    let mut party = Party::of(2, 1);
    for (file, problem) in [
        (r#"{"rows": 20, "cols": 21}"#, Problem::PackTooLarge),
        (r#"{"board": ["?#?"], "border": false}"#, Problem::Unproven),
        (r#"{"board": ["AB", "BA"], "border": false}"#, Problem::Unproven),
    ] {
        party.offer(file);
        if problem == Problem::Unproven {
            party.ask(0, &Request::Start);
        }
        assert_eq!(party.players[0].client.take_problem(), Some(problem), "{file}");
        assert_eq!(party.players[1].client.lobby().state.phase, Phase::Open);
    }
    party.offer(
        r#"{"name": "<b>猫", "board": ["猫????猫", "??##??"], "marks": ["h.....", "..c..."]}"#,
    );
    party.start();
    let replica = party.players[1].replica.as_ref().unwrap();
    assert_eq!((&*replica.levels[0].name, party.left(1, 1)), ("<b>猫", 10));
    party.race(&[1]);
    assert_eq!(party.places(0), [None, Some(1)]);
}

#[test]
fn a_race_takes_two_and_is_dealt_in_slices_and_not_by_a_message() {
    let mut room = Room::new([0; 32]);
    let hello =
        Request::Hello { version: VERSION, name: String::new(), token: None, intent: Intent::Open };
    let with_computers = Options { race: RaceChoices::default(), ..Options::default() };
    for request in [hello, Request::Start, Request::Choose(with_computers), Request::Start] {
        room.receive(0, 0, request);
    }
    let notices: Vec<_> = std::iter::from_fn(|| Some(room.next_delivery()?.notice)).collect();
    assert!(notices.contains(&Notice::Problem(Problem::Alone)));
    assert!(room.has_work() && !notices.iter().any(|notice| matches!(notice, Notice::Race(..))));
    let slices = std::iter::from_fn(|| room.has_work().then(|| room.work(0, SLICE))).count();
    assert!((1..50).contains(&slices), "{slices}");
}

#[test]
fn a_stopping_room_lets_its_race_end() {
    let mut party = Party::racing(2, SMALL);
    party.network.room.wind_down(party.network.now);
    party.reload(1);
    party.join(2);
    assert!(party.is_closed(2, CloseReason::Stopping));
    party.race(&[0]);
    party.race(&[1]);
    assert_eq!(party.places(1), [Some(1), Some(2)]);
    assert!(party.is_closed(0, CloseReason::Stopping) && party.network.room.is_empty());
}

#[test]
fn whatever_one_guest_says_the_others_see_one_race() {
    let sayings: Vec<&str> = include_str!("../../../../fuzz/room-seeds/evening.txt")
        .lines()
        .filter(|line| line.starts_with(['{', '"']))
        .collect();
    assert!(sayings.iter().all(|saying| Request::decode(&saying.replace("RACE", "1")).is_ok()));
    let (mut rng, mut acts) = (ChaCha8Rng::seed_from_u64(16), 0);
    for _ in 0..25 {
        let mut script = Vec::new();
        for _ in 0..40 {
            let mut saying = sayings.choose(&mut rng).unwrap().as_bytes().to_vec();
            if rng.random_bool(0.3) {
                let place = rng.random_range(1..saying.len());
                saying[place] = *b"0123456789-e.\"[{,\xff".choose(&mut rng).unwrap();
            }
            script.extend([&saying[..], b"\n\x05"].concat());
            script.extend((0..12).map(|_| rng.random::<u8>()).chain([b'\n']));
        }
        acts += script::exercise(&script);
    }
    assert!(acts > 1000, "the evenings had only {acts} acts");
}
