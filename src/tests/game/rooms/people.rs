//! People come and go.

use super::SMALL;
use super::party::{Party, Player};
use crate::game::race::StopReason;
use crate::room::{CloseReason, Intent, Request, Room, Status};

const MINUTE: u64 = 60_000;

fn hosts(party: &Party) -> Vec<bool> {
    party.players.iter().map(|player| player.client.is_host()).collect()
}

#[test]
fn a_room_waits_for_its_maker_who_is_host_whenever_there() {
    let mut party = Party::of(1, 1);
    party.offer(r#"{"name": "Mine", "board": ["AABB"]}"#);
    party.set_offline(0, true);
    party.wait(29 * MINUTE);
    party.join(1);
    assert_eq!(hosts(&party), [false, true]);
    assert_eq!(party.players[1].client.lobby().chosen_pack().unwrap().name, "Mine");
    party.ask(1, &Request::Remove(1));
    party.ask(1, &Request::Lock(true));
    party.set_offline(0, false);
    party.wait(4000);
    assert_eq!(hosts(&party), [true, false]);

    party.players[0].client.leave();
    party.wait(500);
    assert_eq!((hosts(&party), party.names(1)), (vec![false, true], vec!["P1"]));
    party.join(0);
    assert_eq!(hosts(&party), [false, false, true]);
}

#[test]
fn a_seat_is_a_browser_s_and_is_kept_with_its_wins_for_half_an_hour() {
    let mut party = Party::racing(2, SMALL);
    party.race(&[1]);
    let second_tab = party.join(1);
    assert!(party.is_closed(1, CloseReason::Replaced));
    assert_eq!((party.names(0), party.seat(second_tab)), (vec!["P0", "P1"], Some(1)));
    for (away, wins) in [(29, 1), (31, 0)] {
        party.cut(second_tab);
        party.players.pop();
        for _ in 0..2 {
            party.wait(away * MINUTE / 2);
            party.ask(0, &Request::Lock(false));
        }
        party.join(1);
        assert_eq!(party.players[second_tab].client.own_member().unwrap().wins, wins);
    }
}

#[test]
fn a_room_closes_half_an_hour_after_anyone_did_anything() {
    let mut party = Party::of(1, 1);
    party.wait(29 * MINUTE);
    assert!(!party.network.room.is_empty());
    party.wait(2 * MINUTE);
    assert!(party.is_closed(0, CloseReason::Idle) && party.network.room.is_empty());
}

#[test]
fn those_who_are_away_are_not_dealt_in_and_one_who_leaves_gives_up() {
    let mut party = Party::of(4, 1);
    party.set_offline(1, true);
    party.start();
    assert_eq!((party.players[0].race().seats().len(), party.seat(2)), (3, Some(1)));
    party.players[3].client.leave();
    party.wait(500);
    assert_eq!(party.players[0].race().seats()[2].standing.stopped, Some(StopReason::GaveUp));
}

#[test]
fn names_differ_and_are_one_short_line_and_numbers_stay_when_someone_leaves() {
    let mut party = Party::of(4, 1);
    let long = format!("\u{1b}[2J\n{}", "x".repeat(999));
    for (player, name) in [(1, "p0"), (2, &long), (3, &long)] {
        party.players[player].client.rename(name);
    }
    party.wait(500);
    assert_eq!(party.names(0), ["P0", "p0 2", "[2J xxxxxxxxxxxx", "[2J xxxxxxxxxx 2"]);
    party.players[1].client.leave();
    party.wait(500);
    party.start();
    let numbers = party.players[0].race().seats().iter().map(|seat| seat.entrant.number);
    assert_eq!(numbers.collect::<Vec<_>>(), [0, 2, 3]);
    party.players[2].client.rename("Mei");
    party.wait(500);
    assert_eq!(party.players[0].race().seats()[1].entrant.name, "Mei");
}

#[test]
fn only_the_host_removes_someone_or_locks_the_room() {
    let mut party = Party::of(3, 1);
    [Request::Remove(3), Request::Lock(true)].iter().for_each(|request| party.ask(1, request));
    party.join(3);
    assert_eq!(party.names(0), ["P0", "P1", "P2", "P3"]);
    party.ask(0, &Request::Remove(3));
    let again = party.join(2);
    assert!(
        party.is_closed(2, CloseReason::Removed) && party.is_closed(again, CloseReason::Removed)
    );
    party.ask(0, &Request::Lock(true));
    party.reload(1);
    let stranger = party.join(9);
    assert!(party.is_closed(stranger, CloseReason::Locked));
    assert_eq!(party.names(1), ["P0", "P1", "P3"]);
}

#[test]
fn a_typed_code_joins_a_room_and_never_makes_one() {
    for (count, status) in
        [(0, Status::Closed(CloseReason::NoSuchRoom.message())), (1, Status::Present)]
    {
        let mut party = Party::of(count, 1);
        party.players.push(Player::new("", 9, Intent::Join));
        party.wait(1000);
        assert_eq!(*party.status(count), status);
    }
}

#[test]
fn a_first_join_is_tried_for_a_few_seconds() {
    for (refused_for, is_in) in [(3000, true), (6000, false)] {
        let mut party = Party::of(0, 1);
        party.network.go_down();
        party.join(0);
        party.wait(refused_for - 1000);
        party.network.is_down = false;
        party.wait(3000);
        assert_eq!(*party.status(0) == Status::Present, is_in);
    }
}

#[test]
fn after_a_restart_the_maker_is_host_again_with_their_level_and_the_race_is_finished_alone() {
    let mut party = Party::of(2, 1);
    party.offer(r#"{"name": "Mine", "board": ["AABB"]}"#);
    party.reload(0);
    party.wait(1000);
    party.start();
    party.network.go_down();
    party.set_offline(0, true);
    party.wait(5000);
    (party.network.room, party.network.is_down) = (Room::new([2; 32]), false);
    party.wait(3000);
    assert_eq!(hosts(&party), [false, true]);
    party.set_offline(0, false);
    party.wait(3000);
    assert_eq!(hosts(&party), [true, false]);
    assert_eq!(party.players[1].client.lobby().chosen_pack().unwrap().name, "Mine");
    party.race(&[1]);
    assert_eq!(party.players[1].standings(), [(4, None), (0, None)]);
    party.start();
    assert_eq!(party.players[1].standings(), [(4, None); 2]);
}

#[test]
fn a_client_tries_for_half_an_hour_and_at_once_when_the_network_returns() {
    let mut party = Party::of(2, 1);
    party.network.go_down();
    party.wait(29 * MINUTE);
    let (now, client) = (party.network.now as f64 / 1000.0, &mut party.players[0].client);
    client.closed(now);
    assert_eq!(client.due(), Some(now + 3.0));
    client.hurry(now);
    assert_eq!(client.due(), Some(now));
    assert_eq!(*party.status(0), Status::Reconnecting);
    party.wait(2 * MINUTE);
    assert!(matches!(party.status(0), Status::Closed(_)));
}

#[test]
fn nobody_can_take_the_name_that_an_unnamed_player_is_shown_under() {
    let mut party = Party::of(5, 1);
    for (player, name) in [(0, ""), (1, "player 1"), (2, "玩家1"), (3, "Player"), (4, "Player")] {
        party.players[player].client.rename(name);
    }
    party.wait(500);
    assert_eq!(party.names(0), ["", "", "", "Player", ""]);
}
