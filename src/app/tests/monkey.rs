//! A seeded random player. `cargo test --release monkey -- --ignored` is the long run.

use std::collections::BTreeMap;

use macroquad::math::{Vec2, vec2};
use rand::rngs::ChaCha8Rng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};

use super::driver::{DESKTOP, Driver, PHONE};
use super::screens::{TOUR, class};
use crate::app::report::Report;
use crate::game::Game;
use crate::platform::{Input, Key, Phase, Pointer};
use crate::store::{MemoryStorage, Storage, Store};

const LEVELS: [&str; 11] = [
    "0,1,1,0\n9,9,1,1",
    "Word,Meaning\ncat,feline\ndog,canine\nox,bovine",
    r###"{"board": ["AA#", "#A.", "##A"], "border": false}"###,
    r#"{"rows": 4, "cols": 5, "shift": "in-x", "time_limit": 20, "time_bonus": 2}"#,
    r#"{"board": ["猫?#?猫", "?🍎.🍎?"], "shift": "down", "name": "<b>\u0007"}"#,
    r#"{"rows": 2, "cols": 60, "shift": "left", "kinds": 6, "time_limit": 1}"#,
    r#"{"levels": [["AA"], ["A"], ["ABBA"]]}"#,
    "not a level",
    r##"{"board": ["AAB", "#CB", "C.."], "marks": ["k.l", "cib", "..."], "fuse": 2, "shift": "down"}"##,
    r#"{"board": ["AABBCC"], "marks": ["h..hb."], "fuse": 1, "time_limit": 30}"#,
    r#"{"rows": 4, "cols": 4, "marks": ["k..l", ".ih.", ".hi.", "l..b"], "fuse": 6, "shift": "out"}"#,
];

struct Monkey {
    driver: Driver,
    storage: MemoryStorage,
    rng: ChaCha8Rng,
    size: Vec2,
    events: usize,
    restarts: usize,
    visits: BTreeMap<&'static str, usize>,
}

impl Monkey {
    fn one_of<T: Copy>(&mut self, choices: &[T]) -> T {
        *choices.choose(&mut self.rng).unwrap()
    }

    fn anywhere(&mut self) -> [f32; 2] {
        (vec2(self.rng.random_range(-0.1..1.1), self.rng.random_range(-0.1..1.1)) * self.size)
            .into()
    }

    fn click_one_of(&mut self, points: &[[f32; 2]]) {
        let at = points.choose(&mut self.rng).copied().unwrap_or_default();
        self.driver.pointer = self.one_of(&[Pointer::Mouse, Pointer::Finger(0)]);
        self.driver.click_at(at);
        self.events += 1;
    }

    fn key(&mut self) -> Key {
        use Key::*;
        let character = self.one_of(&"hsurxpbnm,.+-? 123490[]é猫".chars().collect::<Vec<_>>());
        let command = Command(self.one_of(&['z', 'y', 's', 'o', 'a']));
        let named = self.one_of(&[
            Escape, BackTab, PageUp, PageDown, Home, End, Backspace, Delete, F1, command,
        ]);
        self.one_of(&[Up, Down, Left, Right, Enter, Tab, Char(character), Char(character), named])
    }

    fn resize(&mut self) {
        let odd = vec2(self.rng.random_range(1.0..2600.0), self.rng.random_range(1.0..1500.0));
        self.size = self.one_of(&[
            DESKTOP,
            DESKTOP,
            PHONE,
            vec2(844.0, 390.0),
            Vec2::ONE,
            vec2(1.0, 900.0),
            odd,
        ]);
        let density = self.one_of(&[1.0, 1.25, 3.0]);
        self.driver.resize(self.size, density);
    }

    /// Starts the game afresh on what it has stored, and goes to the next screen of the tour.
    fn restart(&mut self) {
        let world = std::mem::take(&mut *self.driver.world.borrow_mut());
        (self.driver, self.size) = (Driver::with(self.storage.clone()), DESKTOP);
        self.driver.world.borrow_mut().clipboard = world.clipboard;
        self.driver.app.cx.store.keep_class(&class());
        self.restarts += 1;
        for id in TOUR[self.restarts % TOUR.len()].1 {
            self.driver.reveal(id);
            let at = self.driver.state().buttons.get(*id).copied();
            self.click_one_of(at.as_slice());
        }
    }

    /// Clicks two equal tiles, which random clicks seldom do.
    fn try_a_pair(&mut self, state: &Report) {
        let cells = state
            .board
            .iter()
            .flatten()
            .flat_map(|row| row.chars())
            .zip(state.centres.iter().flatten().flatten());
        let tiles: Vec<_> = cells.filter(|(kind, _)| !".#".contains(*kind)).collect();
        let kind = tiles.choose(&mut self.rng).map(|(kind, _)| *kind);
        let equal: Vec<_> =
            tiles.iter().filter(|(other, _)| Some(*other) == kind).map(|(_, at)| **at).collect();
        (0..2).for_each(|_| self.click_one_of(&equal));
    }

    fn act(&mut self, state: &Report) {
        self.events += 1;
        let input = match self.rng.random_range(0..1000) {
            0..120 => {
                return self.click_one_of(&state.buttons.values().copied().collect::<Vec<_>>());
            }
            120..400 if state.board.is_some() => return self.try_a_pair(state),
            120..600 => Input::Key(self.key()),
            600..880 => Input::Pointer {
                pointer: self.one_of(&[
                    Pointer::Mouse,
                    Pointer::OtherButton,
                    Pointer::Finger(0),
                    Pointer::Finger(1),
                ]),
                phase: self.one_of(&[
                    Phase::Down,
                    Phase::Down,
                    Phase::Move,
                    Phase::Move,
                    Phase::Up,
                    Phase::Up,
                    Phase::Cancel,
                ]),
                at: self.anywhere(),
            },
            880..900 => Input::Wheel(self.rng.random_range(-3.0..3.0)),
            900..903 => Input::Suspend,
            903..906 => Input::Paste(self.driver.world.borrow().clipboard.clone()),
            906..909 => {
                let level = self.one_of(&LEVELS);
                return self.driver.open(level);
            }
            909..913 => return self.restart(),
            913..925 => return self.resize(),
            _ => {
                self.driver.world.borrow_mut().now +=
                    self.one_of(&[0.016, 0.016, 0.2, 1.0, 9.0, -50.0, 1e5]);
                return drop(self.driver.app.frame());
            }
        };
        self.driver.app.input(input);
    }

    fn check(&mut self, state: &Report) {
        let Some(board) = state.board.as_ref().filter(|_| matches!(state.screen, "play" | "stuck"))
        else {
            return;
        };
        let mut counts = BTreeMap::new();
        board
            .concat()
            .chars()
            .filter(|c| !".#".contains(*c))
            .for_each(|kind| *counts.entry(kind).or_insert(0) += 1);
        assert!(counts.values().all(|count| count % 2 == 0), "{board:?}");
        let marks = state.marks.iter().flatten().flat_map(|row| row.chars());
        for (mark, cell) in marks.zip(board.concat().chars()).filter(|(mark, _)| *mark != '.') {
            assert!(cell != '.' && (mark == 'c') == (cell == '#'), "{state:?}");
        }
        let has_bomb = state.marks.iter().flatten().any(|row| row.contains('b'));
        assert_eq!(state.fuse.is_some_and(|fuse| fuse > 0), has_bomb, "{state:?}");
        if self.rng.random_ratio(1, 20) {
            self.driver.keys(&[Key::Command('z')]);
            if self.driver.board() != *board {
                self.driver.keys(&[Key::Command('y')]);
                let redone = self.driver.state();
                assert_eq!(redone.board.as_ref(), Some(board));
                assert_eq!((&redone.marks, redone.fuse), (&state.marks, state.fuse));
                self.check_save(board);
            }
        }
    }

    fn check_save(&mut self, board: &[String]) {
        // A level on trial is the editor's to keep.
        if self.driver.state().debug["is_saved"] == true {
            let (saved, _) = Store::new(Box::new(self.storage.clone())).latest_game().unwrap();
            assert_eq!(saved.level().plain_rows(saved.round().board()), board);
            let text = serde_json::to_string(&saved).unwrap();
            assert_eq!(
                serde_json::to_string(&serde_json::from_str::<Game>(&text).unwrap()).unwrap(),
                text
            );
        }
    }
}

fn run(seed: u64, events: usize) -> BTreeMap<&'static str, usize> {
    let storage = MemoryStorage::default();
    let (driver, rng) = (Driver::with(storage.clone()), ChaCha8Rng::seed_from_u64(seed));
    let mut monkey = Monkey {
        driver,
        storage,
        rng,
        size: DESKTOP,
        events: 0,
        restarts: 0,
        visits: BTreeMap::new(),
    };
    while monkey.events < events {
        let state = monkey.driver.state();
        *monkey.visits.entry(state.screen).or_default() += 1;
        monkey.check(&state);
        monkey.act(&state);
    }
    let set_aside = monkey.storage.keys().into_iter().find(|key| key.starts_with("kept"));
    assert_eq!(set_aside, None, "the game wrote a save that it could not read");
    monkey.visits
}

#[test]
fn a_short_run_breaks_nothing() {
    let visits = run(1, 30_000);
    let mut names = TOUR.iter().map(|(name, _)| *name).chain(["board-preview", "word-preview"]);
    assert!(names.all(|name| visits.contains_key(name)), "{visits:?}");
}

#[test]
#[ignore = "takes minutes"]
fn a_million_events_break_nothing() {
    let mut visits = BTreeMap::new();
    for (screen, count) in (0..20).flat_map(|seed| run(100 + seed, 50_000)) {
        *visits.entry(screen).or_insert(0) += count;
    }
    println!("{visits:?}");
    let rare = ["won", "lost", "stuck", "x-ray", "solution", "confirm", "set"];
    assert!(TOUR.iter().map(|(name, _)| *name).chain(rare).all(|name| visits.contains_key(name)));
}
