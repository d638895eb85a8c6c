//! Rooms and their clients, with 300 ms between a message and its answer.

mod links;
pub mod network;
mod party;
mod script;

use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use crate::board::{Move, Pos, Shift};
use crate::game::race::{Act, RaceChoices, Retirement, Strength};
use crate::level::Level;
use crate::room::{
    Choice, Dismissal, IDLE_LIMIT, MAX_MEMBERS, Notice, Phase, Presence, Problem, Request, Room,
    VERSION,
};
use crate::solve::{SLICE, Size};
use party::{Party, Player};

const SMALL: RaceChoices = RaceChoices {
    size: Size::Small,
    shift: Shift::None,
    items: false,
    rivals: 0,
    strength: Strength::Normal,
};

fn level(file: &str) -> Level {
    Level::parse("level", file.as_bytes()).unwrap()
}

impl Party {
    /// Just after the countdown.
    fn racing(count: usize, race: RaceChoices) -> Self {
        let mut party = Self::of(count, 1);
        party.players[0].client.choose(Choice { race, is_own: false });
        party.start();
        party
    }

    fn start(&mut self) {
        self.players[0].client.start();
        self.wait(3500);
    }

    /// These players move in turn until the first of them has cleared the board.
    fn race(&mut self, players: &[usize]) {
        while self.left(players[0], players[0]) > 0 {
            players.iter().for_each(|player| _ = self.play(*player));
            self.wait(200);
            assert!(self.network.now < 600_000, "the race never ends");
        }
        self.wait(500);
    }

    fn left(&self, seen_by: usize, seat: usize) -> usize {
        self.players[seen_by].race().seats()[seat].left()
    }

    fn places(&self, seen_by: usize) -> Vec<Option<usize>> {
        self.players[seen_by].standing().into_iter().map(|(_, place)| place).collect()
    }

    fn join(&mut self, token: Option<&str>) -> &Player {
        self.players.push(Player::new("Late", token.map(str::to_owned)));
        self.wait(1000);
        self.players.last().unwrap()
    }

    fn send(&mut self, player: usize, request: &Request) {
        self.network.send(self.players[player].line.unwrap(), &request.encode());
        self.wait(500);
    }

    fn is_gone(&self, player: usize, why: Dismissal) -> bool {
        *self.players[player].client.presence() == Presence::Gone(why.message())
    }
}

#[test]
fn a_move_shows_at_once_to_its_player_and_then_to_the_others() {
    let mut party = Party::racing(2, SMALL);
    assert_eq!(party.players[0].standing()[0], party.players[1].standing()[1]);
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
    let heat = party.players[0].client.record().unwrap().heat.clone();
    assert_eq!(heat.starters.len(), 6);
    assert!(heat.deeds.iter().any(|deed| matches!(deed.act, Act::Attack(..))));
    assert!(party.left(0, 5) < 96, "a computer has played");
    assert_eq!(party.players[0].standing(), party.players[1].standing());
    assert!(party.places(0).iter().all(Option::is_some));
    let winner = party.players[0].race().winner().unwrap();
    party.start();
    let rematch = &party.players[1].client.record().unwrap().heat;
    assert_ne!(rematch.level, heat.level);
    let wins: Vec<u32> = rematch.starters.iter().map(|starter| starter.wins).collect();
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
        assert_eq!(*party.players[1].client.presence(), Presence::Present);
    }
}

#[test]
fn a_seat_is_kept_for_a_minute_and_only_for_its_token() {
    let mut party = Party::racing(2, SMALL);
    party.play(1);
    party.wait(400);
    let token = party.players[1].client.token().unwrap().to_owned();
    party.cut(1);
    party.players.pop();
    assert_eq!(party.join(Some("a guess")).replica.as_ref().unwrap().seat, None);
    party.wait(57_000);
    assert_eq!(party.join(Some(&token)).replica.as_ref().unwrap().seat, Some(1));
    assert_eq!(party.left(2, 1), 46);

    party.join(Some(&token));
    assert!(party.is_gone(2, Dismissal::Replaced));
    party.cut(3);
    party.players.pop();
    party.wait(60_000);
    assert_ne!(party.join(Some(&token)).client.token(), Some(&*token));
}

#[test]
fn a_host_is_replaced_while_away_and_nobody_else_starts_a_race() {
    let mut party = Party::of(3, 1);
    let hosts = |party: &Party| -> Vec<bool> {
        party.players.iter().map(|player| player.client.is_host()).collect()
    };
    party.send(1, &Request::Start);
    assert!(party.players[1].client.record().is_none());
    party.reload(0);
    party.wait(250);
    assert_eq!(hosts(&party), [false, true, false]);
    party.wait(1000);
    assert_eq!(hosts(&party), [true, false, false]);
    party.players[0].client.leave();
    party.wait(500);
    party.send(1, &Request::Start);
    assert_eq!(party.players[2].race().seats().len(), 2);
}

#[test]
fn thirty_seconds_without_a_pair_is_out_even_with_a_move_on_its_way() {
    let mut party = Party::racing(2, SMALL);
    party.wait(20_000);
    party.play(0);
    party.wait(9550);
    assert!(party.play(1));
    party.wait(500);
    for player in &party.players {
        let seats = player.race().seats();
        assert_eq!((seats[0].retired, seats[1].retired), (None, Some(Retirement::Idle)));
        assert_eq!(seats[1].left(), 48);
    }
}

#[test]
fn latecomers_and_a_seventh_watch_and_a_full_room_says_so() {
    let mut party = Party::racing(7, SMALL);
    party.play(5);
    party.join(None);
    for watcher in [6, 7] {
        assert_eq!((party.play(watcher), party.left(watcher, 5)), (false, 46));
    }
    (8..=MAX_MEMBERS).for_each(|_| _ = party.join(None));
    assert!(party.is_gone(MAX_MEMBERS, Dismissal::RoomFull));
    assert_eq!(party.players[0].client.lobby().members.len(), MAX_MEMBERS);
}

#[test]
fn a_cheat_loses_its_connection_and_changes_nothing() {
    let party = Party::racing(2, SMALL);
    let heat = party.players[1].client.record().unwrap().heat.id;
    let legal = Act::Pair(party.players[1].race().seats()[1].racer.round().position().moves()[0]);
    let off_the_board = Act::Pair(Move::new(Pos::new(0, 0), Pos::new(99, -5)));
    let unearned = Act::Use(crate::game::race::Item::FreePair);
    for (at, act) in [(0, off_the_board), (0, unearned), (60_000, legal), (u64::MAX, legal)] {
        let mut party = Party::racing(2, SMALL);
        party.send(1, &Request::Act(heat, at, act));
        assert!(party.is_gone(1, Dismissal::BadMessage), "{act:?} at {at}");
        assert!(party.players[0].client.record().unwrap().heat.deeds.is_empty());
    }
}

#[test]
fn a_client_cannot_skip_the_cost_of_a_shuffle_by_its_own_clock() {
    let mut party = Party::of(2, 1);
    // Any pair but the bombs sets them off, and is taken back at the cost of a shuffle.
    let trap = r#"{"board": ["AABB"], "marks": ["..bb"], "fuse": 1}"#;
    party.players[0].client.offer(level(trap));
    party.start();
    let heat = party.players[1].client.record().unwrap().heat.id;
    let blunder = Act::Pair(Move::new(Pos::new(0, 0), Pos::new(0, 1)));
    party.wait(5000);
    party.send(1, &Request::Act(heat, 0, blunder));
    let next = party.players[0].race().seats()[1].racer.round().position().moves()[0];
    party.send(1, &Request::Act(heat, 3000, Act::Pair(next)));
    let deeds = |party: &Party| party.players[0].client.record().unwrap().heat.deeds.len();
    party.wait(2000);
    assert_eq!(deeds(&party), 1);
    party.wait(500);
    assert_eq!(deeds(&party), 2);
}

#[test]
fn a_host_s_level_is_raced_on_unless_it_is_too_large_or_not_proven() {
    let mut party = Party::of(2, 1);
    for (file, problem) in [
        (r#"{"rows": 20, "cols": 21}"#, Problem::LevelTooLarge),
        (r#"{"board": ["?#?"], "border": false}"#, Problem::Unproven),
        (r#"{"board": ["AB", "BA"], "border": false}"#, Problem::Unproven),
    ] {
        party.send(0, &Request::Offer(Box::new(level(file))));
        if problem == Problem::Unproven {
            party.send(0, &Request::Start);
        }
        assert_eq!(party.players[0].client.take_problem(), Some(problem), "{file}");
        assert_eq!(party.players[1].client.lobby().phase, Phase::Open);
    }
    let own =
        r#"{"name": "<b>猫", "board": ["猫????猫", "??##??"], "marks": ["h.....", "..c..."]}"#;
    party.players[0].client.offer(level(own));
    party.start();
    let replica = party.players[1].replica.as_ref().unwrap();
    assert_eq!((&*replica.level.name, party.left(1, 1)), ("<b>猫", 10));
    party.race(&[1]);
    assert_eq!(party.places(0), [None, Some(1)]);
}

#[test]
fn a_race_takes_two_and_is_dealt_in_slices_and_not_by_a_message() {
    let mut room = Room::new([0; 32]);
    room.receive(0, 0, Request::Hello { version: VERSION, name: String::new(), token: None });
    room.receive(0, 0, Request::Start);
    room.receive(0, 0, Request::Choose(Choice { race: RaceChoices::default(), is_own: false }));
    room.receive(0, 0, Request::Start);
    let notices: Vec<_> = std::iter::from_fn(|| Some(room.next_delivery()?.notice)).collect();
    assert!(notices.contains(&Notice::Problem(Problem::Alone)));
    assert!(room.has_work() && !notices.iter().any(|notice| matches!(notice, Notice::Race(..))));
    let slices = std::iter::from_fn(|| room.has_work().then(|| room.work(0, SLICE))).count();
    assert!((1..50).contains(&slices), "{slices}");
}

#[test]
fn with_no_server_a_player_finishes_alone_and_the_result_stands_if_it_returns() {
    for is_restarted in [false, true] {
        let mut party = Party::racing(2, SMALL);
        party.network.go_down();
        party.race(&[0]);
        party.wait(4000);
        assert_eq!(party.places(0), [Some(1), Some(2)]);
        if is_restarted {
            party.network.room = Room::new([2; 32]);
        }
        party.network.is_down = false;
        party.wait(9000);
        assert_eq!(party.places(0)[0], Some(1));
        assert_eq!(party.left(1, 0), if is_restarted { 48 } else { 0 });
        party.race(&[1]);
        assert!(party.players[1].race().is_over());
    }
}

#[test]
fn a_client_stops_trying_after_a_minute_and_its_race_has_no_more_limits() {
    let mut party = Party::racing(2, SMALL);
    party.network.go_down();
    party.wait(59_000);
    assert!(matches!(party.players[0].client.presence(), Presence::Returning(_)));
    party.wait(3000);
    assert!(matches!(party.players[0].client.presence(), Presence::Gone(_)));
    assert_eq!(party.players[0].race().idle_at(0), None);
    party.race(&[0]);
    assert_eq!(party.places(0), [Some(1), Some(2)]);
}

#[test]
fn a_stopping_room_lets_its_race_end_and_an_idle_one_closes() {
    let mut party = Party::racing(2, SMALL);
    party.network.room.wind_down(party.network.now);
    party.reload(1);
    party.join(None);
    assert!(party.is_gone(2, Dismissal::Stopping));
    party.race(&[0]);
    party.race(&[1]);
    assert_eq!(party.places(1), [Some(1), Some(2)]);
    assert!(party.is_gone(0, Dismissal::Stopping) && party.network.room.is_empty());

    let mut party = Party::of(1, 1);
    party.network.run_to(IDLE_LIMIT);
    assert!(!party.network.room.is_empty());
    party.wait(1000);
    assert!(party.is_gone(0, Dismissal::Idle) && party.network.room.is_empty());
}

#[test]
fn names_are_one_short_printable_line() {
    let mut party = Party::of(2, 1);
    party.players[1].client.rename(&format!("\u{1b}[2J\n{}", "x".repeat(999)));
    party.wait(500);
    assert_eq!(party.players[0].client.lobby().members[1].name, "[2J xxxxxxxxxxxx");
}

#[test]
fn whatever_one_guest_says_the_others_see_one_race() {
    let sayings: Vec<&str> = include_str!("../../../../fuzz/room-seeds/evening.txt")
        .lines()
        .filter(|line| line.starts_with(['{', '"']))
        .collect();
    let (mut rng, mut deeds) = (ChaCha8Rng::seed_from_u64(16), 0);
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
        deeds += script::exercise(&script);
    }
    assert!(deeds > 1000, "the evenings had only {deeds} deeds");
}
