//! A whole class: sixty racers, packs and word lists, and the host's results.

use super::SMALL;
use super::party::Party;
use crate::board::{Move, Pos};
use crate::game::race::{Act, RaceChoices};
use crate::room::{CloseReason, Options, Problem, Request, TimeLimit};
use crate::text::Language;

const WORDS: &str = r#"{"name": "Unit 3", "per_board": 2,
    "pairs": [["apple", "苹果"], ["1/2", "half, or \"50%\""], ["cat", "猫"], ["dog", "狗"]]}"#;

impl Party {
    /// Has `player` pick the tile that shows `word`, and then one of another pair.
    fn miss(&mut self, player: usize, word: &str) {
        let replica = self.players[player].replica.as_ref().unwrap();
        let racer = &replica.race.seats()[replica.seat.unwrap()].racer;
        let (board, words) = (racer.round().board(), &replica.levels[racer.board_index()].words);
        let shows =
            |pos: Pos| words.as_ref().unwrap().face_at(board, pos).unwrap().as_face_text() == word;
        let (from, kind) = board.tiles().find(|(pos, _)| shows(*pos)).unwrap();
        let (to, _) = board.tiles().find(|(_, other)| *other != kind).unwrap();
        assert!(self.players[player].act(Act::Miss(Move::new(from, to)), self.network.now));
    }

    fn end(&mut self) {
        self.ask(0, &Request::End(self.players[0].client.race().unwrap().dealt.id));
    }
}

#[test]
fn sixty_race_and_twenty_watch_and_everyone_learns_every_standing() {
    let mut party = Party::of(81, 1);
    assert!(party.is_closed(80, CloseReason::RoomFull));
    party.players.pop();
    party.start();
    assert_eq!((party.seat(59), party.seat(60)), (Some(59), None));
    assert!(!party.players[60].client.can_start_late());
    for turn in 0..6 {
        (10 * turn..60).for_each(|player| assert!(party.play(player)));
        party.wait(100);
    }
    party.wait(1000);
    let expected: Vec<_> = (0..60).map(|seat| (94 - 2 * (seat / 10), None)).collect();
    assert_eq!(
        (party.players[0].standings(), party.players[79].standings()),
        (expected.clone(), expected.clone())
    );
    let pupil = party.players[30].client.race().unwrap();
    assert_eq!(pupil.nearest, [(48, 11), (49, 11), (30, 21), (31, 21), (32, 21)]);
    assert!(pupil.acts.iter().all(|logged| logged.seat == 30));
    party.wait(4000);
    assert!(party.players.iter().all(|player| player.standings() == expected));
    party.end();
    assert!((0..80).all(|player| party.places(player)[..] == party.places(0)[..]));
    assert_eq!((party.places(30)[0], party.places(30)[59]), (Some(51), Some(1)));
}

#[test]
fn what_a_racer_is_sent_does_not_grow_with_the_class() {
    let [twenty, sixty] = [20, 60].map(|count| {
        let mut party = Party::racing(count, SMALL);
        let before = party.players[10].received;
        for _ in 0..10 {
            (0..count).for_each(|player| _ = party.play(player));
            party.wait(500);
        }
        party.players[10].received - before
    });
    assert!(sixty < twenty * 11 / 10, "{twenty} bytes, and then {sixty}");
}

#[test]
fn items_and_the_time_limit_follow_the_class_until_the_host_sets_them() {
    let terms = |party: &Party| {
        let terms = party.players[1].client.lobby().terms();
        (terms.items, terms.time_after_first)
    };
    let mut party = Party::of(6, 1);
    assert_eq!(terms(&party), (true, Some(60_000)));
    party.join(6);
    assert_eq!(terms(&party), (false, Some(60_000)));
    let mut party = Party::of(2, 1);
    party.offer(WORDS);
    assert_eq!(terms(&party), (false, None));
    let (now, time_after_first) =
        (party.players[0].client.lobby().state.options, Some(TimeLimit::Seconds(30)));
    party.players[0].client.choose(Options { has_set_items: true, time_after_first, ..now });
    party.wait(500);
    assert_eq!(terms(&party), (true, Some(30_000)));
}

#[test]
fn an_attack_in_a_class_reaches_its_victim() {
    let mut party =
        Party::racing(8, RaceChoices { items: true, size: crate::solve::Size::Large, ..SMALL });
    let is_hit = |party: &Party, seen_by: usize| {
        party.players[seen_by].race().seats()[0].standing.last_attack
    };
    for _ in 0..40 {
        party.play(7);
        party.wait(100);
    }
    party.wait(1000);
    assert!(is_hit(&party, 0).is_some() && is_hit(&party, 0) == is_hit(&party, 7));
}

#[test]
fn a_latecomer_watches_or_starts_late_with_a_countdown_of_their_own() {
    for (count, is_class) in [(2, false), (7, true)] {
        let mut party = Party::racing(count, SMALL);
        party.play(1);
        party.wait(10_000);
        let late = party.join(count);
        assert_eq!((party.seat(late), party.left(late, 1)), (None, 46));
        party.ask(late, &Request::StartLate);
        assert_eq!((party.seat(late), party.play(late)), (Some(count), false));
        party.wait(3000);
        party.race(&[late]);
        assert_eq!(party.players[1].standings()[count], (0, Some(1)));
        assert_eq!(party.players[1].client.race().unwrap().dealt.is_class, is_class);
    }
}

#[test]
fn a_word_list_is_raced_board_after_board_and_only_the_host_learns_the_misses() {
    let mut party = Party::of(3, 1);
    party.players[2].client.rename("=1+1");
    party.ask(0, &Request::Watch(true));
    party.offer(WORDS);
    party.start();
    assert_eq!((party.seat(0), party.left(0, 0)), (None, 8));
    [(1, "1/2"), (2, "1/2"), (2, "苹果")]
        .into_iter()
        .for_each(|(player, word)| party.miss(player, word));
    party.play(2);
    party.race(&[1]);
    assert_eq!(party.players[1].race().seats()[0].racer.board_index(), 1);
    party.wait(120_000);
    assert_eq!(party.places(0), [Some(1), None]);

    // A pupil who stands in for the host is not told.
    party.set_offline(0, true);
    party.wait(500);
    party.ask(1, &Request::End(party.players[1].client.race().unwrap().dealt.id));
    party.set_offline(0, false);
    party.wait(3000);
    assert!(party.players[1..].iter_mut().all(|pupil| pupil.client.take_results().is_none()));
    let results = party.players[0].client.take_results().unwrap();
    let csv = results.to_csv(Language::English, |entrant| entrant.name.clone());
    let lines = [
        "\u{feff}Place,Name,Seconds,Pairs,Misses",
        "1,P1,1,4,1",
        "2,'=1+1,,1,2",
        ",,,,",
        "Word,Partner,Misses,,",
        "'1/2,\"half, or \"\"50%\"\"\",2,,",
        "apple,苹果,1,,\r\n",
    ];
    assert_eq!(csv, lines.join("\r\n"));
    assert!(
        results.to_csv(Language::of_locale("de"), |_| "a".into()).contains("\r\n1;a;1;4;1\r\n")
    );
}

#[test]
fn a_large_pack_arrives_whole_through_a_cut_and_one_past_the_limit_is_refused() {
    let pack = |count: usize, side: usize| {
        let level = |number| {
            format!(
                r#"{{"intro": "{}", "rows": {side}, "cols": {side}, "name": "{number}"}}"#,
                "猫\\\"".repeat(400)
            )
        };
        format!(r#"{{"levels": [{}]}}"#, (0..count).map(level).collect::<Vec<_>>().join(","))
    };
    let mut party = Party::of(2, 1);
    party.offer(&pack(41, 20));
    assert_eq!(party.players[0].client.take_problem(), Some(Problem::PackTooLarge));
    party.offer(&pack(100, 2));
    party.cut(1);
    party.wait(1000);
    party.start();
    party.wait(1000);
    let levels = party.players[1].client.race_levels().unwrap();
    assert_eq!((levels.len(), levels[99].intro.as_ref().unwrap().chars().count()), (100, 800));
    assert!(party.players[1].received < party.players[0].received + 60_000, "it began again");
}

#[test]
fn a_host_who_was_away_gets_the_results_once_though_another_race_has_begun() {
    let mut party = Party::of(3, 1);
    party.ask(0, &Request::Watch(true));
    party.offer(WORDS);
    party.start();
    party.set_offline(0, true);
    party.race(&[1, 2]);
    party.ask(1, &Request::Start);
    party.wait(5000);
    assert_eq!(party.places(1), [None, None]);
    for is_first_return in [true, false] {
        party.set_offline(0, false);
        party.wait(4000);
        let results = party.players[0].client.take_results();
        let told = results.map(|results| (results.name, results.people[1].pairs));
        assert_eq!(told, is_first_return.then(|| ("Unit 3".to_owned(), 4)));
        party.set_offline(0, true);
        party.wait(500);
    }
}
