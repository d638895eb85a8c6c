//! Rooms, played on several screens with 300 ms between a message and its answer.

use std::cell::RefCell;
use std::rc::Rc;

use super::driver::{Driver, World};
use super::languages::{Misfits, checked_languages};
use super::screens::SMALL_SIZES;
use super::socket::{Network, Socket};
use crate::gui::Wake;
use crate::platform::{Input, Key, SocketEvent, System};
use crate::room::Room;
use crate::store::MemoryStorage;

const LINK: &str = "https://example.org/?room=ABCD";
const SIX_TILES: &str = r#"{"name": "Six", "board": ["AABBCC"]}"#;
const FRAME: f64 = 0.1;

pub struct Party {
    network: Rc<RefCell<Network>>,
    pub players: Vec<Driver>,
    /// Each player's browser's.
    storages: Vec<MemoryStorage>,
}

impl Party {
    pub fn of(count: usize) -> Self {
        let network = Rc::new(RefCell::new(Network::new(1, 150)));
        let mut party = Self { network, players: Vec::new(), storages: Vec::new() };
        (0..count).for_each(|_| party.join());
        party
    }

    /// Two players, just after the countdown.
    fn racing() -> Self {
        let mut party = Self::of(2);
        party.players[0].open(SIX_TILES);
        party.players[0].press("start");
        party.wait(4.0);
        assert_eq!(party.screens(), ["play"; 2]);
        party
    }

    pub fn join(&mut self) {
        self.storages.push(MemoryStorage::default());
        let driver = self.arrive(self.players.len(), None);
        self.players.push(driver);
        self.wait(1.0);
    }

    /// A page at the room's address.
    fn arrive(&self, player: usize, bookmark: Option<String>) -> Driver {
        let system =
            System { site: Some("https://example.org/".into()), bookmark, ..System::default() };
        let socket = Socket { network: Rc::clone(&self.network), ..Socket::default() };
        let now = self.network.borrow().now as f64 / 1000.0;
        let world =
            World { now, socket, seed: self.network.borrow().now * 1000, ..World::default() };
        let mut driver = Driver::in_world(system, self.storages[player].clone(), world);
        driver.app.input(Input::Link("?room=ABCD".into()));
        driver
    }

    pub fn reload(&mut self, player: usize) {
        let bookmark = self.players[player].world.borrow().bookmark.clone();
        self.players[player].world.borrow_mut().socket.close();
        self.players[player] = self.arrive(player, Some(bookmark));
        self.wait(1.5);
    }

    pub fn wait(&mut self, seconds: f64) {
        for _ in 0..(seconds / FRAME).round() as usize {
            let times = self.players.iter().map(|player| player.world.borrow().now);
            let now = times.fold(0.0, f64::max) + FRAME;
            for player in &mut self.players {
                player.world.borrow_mut().now = now;
                player.app.frame();
            }
        }
    }

    pub fn screens(&mut self) -> Vec<&'static str> {
        self.players.iter_mut().map(Driver::screen).collect()
    }

    pub fn lefts(&mut self, seen_by: usize) -> Vec<usize> {
        self.players[seen_by].state().race.unwrap().players.iter().map(|it| it.left).collect()
    }

    pub fn seat(&mut self, player: usize) -> Option<usize> {
        self.players[player].state().race.unwrap().you
    }

    /// Takes these of the three pairs.
    fn take(&mut self, player: usize, pairs: std::ops::Range<usize>) {
        pairs.for_each(|pair| self.players[player].click(&[(0, 2 * pair), (0, 2 * pair + 1)]));
    }
}

#[test]
fn two_race_to_their_results_and_a_rematch_and_a_latecomer_watches() {
    let mut party = Party::racing();
    party.take(1, 0..1);
    assert_eq!((party.players[1].board(), party.lefts(0)), (vec!["..BBCC".into()], vec![6, 6]));
    party.join();
    assert_eq!((party.screens()[2], party.seat(2), party.lefts(2)), ("play", None, vec![6, 4]));
    party.take(2, 1..2);
    party.take(1, 1..3);
    party.wait(0.5);
    party.take(0, 0..3);
    party.wait(1.5);
    assert_eq!(party.screens(), ["results"; 3]);
    let race = party.players[2].state().race.unwrap();
    let places: Vec<_> = race.players.iter().map(|player| player.place).collect();
    assert_eq!(places, [Some(2), Some(1)]);
    assert!(!party.players[1].state().buttons.contains_key("rematch"));

    party.players[1].press("watch-0");
    party.players[2].press("leave");
    party.players[0].press("rematch");
    party.wait(1.0);
    assert_eq!(party.screens(), ["countdown"; 3]);
    assert_eq!(party.players[2].state().debug["wins"], serde_json::json!([0, 1, 0]));
}

#[test]
fn back_never_gives_up_a_race() {
    let mut party = Party::racing();
    for screen in ["paused", "play", "paused", "play"] {
        party.players[0].app.input(Input::Back);
        party.wait(0.25);
        assert_eq!(party.screens(), [screen, "play"]);
    }
}

#[test]
fn a_player_who_has_stopped_watches_the_rest_from_the_results_or_the_lobby() {
    for way in [&["watch"][..], &["leave", "watch"]] {
        let mut party = Party::racing();
        party.take(1, 0..1);
        ["pause", "give-up"].into_iter().for_each(|id| party.players[0].press(id));
        party.wait(1.0);
        assert!(party.players[0].world.borrow().announced.contains("goes on"));
        for id in way {
            party.players[0].press(id);
            party.wait(1.0);
        }
        assert_eq!((party.seat(0), party.players[0].board()), (Some(0), vec!["..BBCC".into()]));
        party.take(0, 1..2);
        party.wait(1.0);
        assert_eq!(party.lefts(1), [6, 4]);
        party.take(1, 1..3);
        party.wait(2.0);
        party.players[0].press("rematch");
        party.wait(4.0);
        party.take(0, 0..1);
        assert_eq!(party.lefts(0), [4, 6]);
    }
}

#[test]
fn a_guest_s_screens_fit_in_every_language() {
    let mut misfits = Misfits::default();
    for language in checked_languages() {
        let mut party = Party::of(2);
        party.players[1].app.cx.change_settings(|settings| settings.language = Some(language));
        let mut check = |party: &mut Party, seconds, screen| {
            party.wait(seconds);
            assert_eq!(party.screens()[1], screen);
            for size in SMALL_SIZES {
                party.players[1].resize(size, 1.0);
                misfits.look_through(&mut party.players[1]);
            }
        };
        party.players[0].press("shift-after");
        check(&mut party, 1.0, "lobby");
        party.players[0].press("start");
        check(&mut party, 25.0, "play");
        party.players[1].press("pause");
        check(&mut party, 1.0, "paused");
        party.players[1].press("give-up");
        check(&mut party, 1.5, "results");
        party.players[1].press("leave");
        party.network.borrow_mut().go_down();
        check(&mut party, 1.0, "lobby");
        party.players[1].app.input(Input::Socket(SocketEvent::Untrusted));
        check(&mut party, 1.0, "joining");
    }
    misfits.assert_none();
}

#[test]
fn a_reload_returns_to_the_same_seat_and_screen() {
    let mut party = Party::of(2);
    party.reload(0);
    assert_eq!((party.seat(0), party.lefts(1).len()), (Some(0), 2));
    assert!(party.players[0].state().buttons.contains_key("start"));

    let mut party = Party::racing();
    party.take(1, 0..1);
    party.reload(1);
    assert_eq!((party.seat(1), party.players[1].board()), (Some(1), vec!["..BBCC".into()]));
    party.take(1, 1..3);
    party.reload(1);
    assert_eq!(party.screens(), ["play", "results"]);
    party.wait(1.0);
    party.players[1].press("leave");
    party.reload(1);
    assert_eq!(party.screens(), ["play", "lobby"]);
}

#[test]
fn when_the_server_goes_a_player_is_told_and_finishes_alone() {
    let mut party = Party::racing();
    party.network.borrow_mut().go_down();
    party.wait(0.5);
    assert_eq!(party.players[0].message(), "Connection lost. Reconnecting…");
    party.take(0, 0..3);
    party.wait(1.0);
    assert_eq!(party.screens(), ["results", "play"]);
    assert!(party.players[0].message().starts_with("Finished, waiting"));
    assert!(party.players[0].state().race.unwrap().players.iter().all(|it| it.place.is_none()));
    party.network.borrow_mut().room = Room::new([2; 32]);
    party.network.borrow_mut().is_down = false;
    party.wait(3.0);
    assert!(party.players[1].message().contains("finish alone"));
    party.take(1, 0..3);
    assert_eq!(party.screens(), ["results"; 2]);
}

#[test]
fn the_host_s_choices_reach_the_others_and_pass_on_when_they_leave() {
    let mut party = Party::of(1);
    party.players[0].press("start");
    party.wait(1.0);
    assert!(party.players[0].message().contains("takes two"));
    party.join();
    // Each press comes before the answer to the last.
    for id in ["size-8x6", "rivals-more", "rivals-more"] {
        party.players[0].press(id);
    }
    party.players[1].press("name");
    party.players[1].app.input(Input::Paste("<i>猫</i>".into()));
    party.players[1].keys(&[Key::Enter]);
    party.wait(1.0);
    assert_eq!(party.lefts(1), [48; 4]);
    assert_eq!(party.players[0].state().race.unwrap().players[1].name, "<i>猫</i>");

    party.players[0].press("own-level");
    party.players[0].open(r#"{"rows": 30, "cols": 30}"#);
    assert!(party.players[0].message().contains("400 on a board"));
    party.players[0].app.input(Input::Back);
    party.wait(1.0);
    assert_eq!((party.screens(), party.lefts(1).len()), (vec!["menu", "lobby"], 3));
    assert!(
        party.players[0].state().race.is_none()
            && party.players[0].world.borrow().socket.connection.is_none()
    );
    party.players[1].press("start");
    party.wait(20.0);
    assert!(party.lefts(1)[1] < 48, "a computer plays");
}

#[test]
fn a_room_is_joined_by_a_pasted_link_or_a_typed_code_and_shared_as_a_link() {
    let mut desktop = Driver::on(System::default(), MemoryStorage::default());
    ["race", "online", "open-room"].into_iter().for_each(|id| desktop.press(id));
    assert!(desktop.message().contains("site's address"));
    desktop.app.input(Input::Paste(format!("Come and race!\n{LINK}")));
    assert_eq!(desktop.world.borrow().socket.url, "wss://example.org/rooms/ABCD");
    desktop.press("share");
    assert_eq!(desktop.world.borrow().clipboard, LINK);
    assert_eq!(desktop.state().debug["has_qr_code"], true);
    desktop.press("close");
    desktop.app.input(Input::Socket(SocketEvent::Untrusted));
    assert!(desktop.message().contains("certificate"));

    for (typed, screen) in
        [("ab cd", "joining"), (LINK, "lobby"), ("a-b", "online"), ("", "online")]
    {
        let mut page = Driver::new();
        ["race", "online", "join-room"].into_iter().for_each(|id| page.press(id));
        page.app.input(Input::Paste(typed.into()));
        page.keys(&[Key::Enter]);
        assert_eq!((page.screen(), page.message().contains("4 to 32")), (screen, typed == "a-b"));
        assert_eq!(page.message().contains("no room with this code"), typed == "ab cd");
    }
}

#[test]
fn with_no_server_the_game_says_what_rooms_need_and_can_try_again() {
    let mut party = Party::of(0);
    party.network.borrow_mut().go_down();
    party.join();
    party.wait(6.0);
    assert!(party.players[0].message().contains("No room server answers at example.org"));
    assert_eq!(party.players[0].wait(5.0), Wake::Never);
    party.network.borrow_mut().is_down = false;
    party.players[0].press("retry");
    party.wait(1.0);
    assert_eq!(party.screens(), ["lobby"]);
}

#[test]
fn opening_the_link_again_returns_to_the_seat_and_tells_the_older_tab() {
    let mut party = Party::racing();
    party.take(1, 0..1);
    let tab = party.arrive(1, None);
    party.players.push(tab);
    party.wait(1.5);
    assert_eq!((party.seat(2), party.lefts(2)), (Some(1), vec![6, 4]));
    assert!(party.players[1].message().contains("another window"));
    party.players[1].press("retry");
    party.wait(1.5);
    assert_eq!(party.screens(), ["play", "play", "joining"]);
}

#[test]
fn a_race_takes_a_player_out_of_the_name_dialog_and_keeps_what_was_typed() {
    let mut party = Party::of(2);
    party.players[1].press("name");
    party.players[1].app.input(Input::Paste("Mei".into()));
    party.players[0].press("start");
    party.wait(1.5);
    assert_eq!(party.screens(), ["countdown"; 2]);
    assert_eq!(party.players[0].state().race.unwrap().players[1].name, "Mei");
}

#[test]
fn the_host_removes_someone_by_pressing_their_seat() {
    let mut party = Party::of(3);
    party.players[0].press_all(&["remove-2", "accept"]);
    party.wait(1.0);
    assert!(party.players[1].message().contains("removed you"));
    let players = party.players[2].state().race.unwrap().players;
    assert_eq!(players.iter().map(|it| &*it.name).collect::<Vec<_>>(), ["Player 1", "Player 3"]);
}
