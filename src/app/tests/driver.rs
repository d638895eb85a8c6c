//! A pretend platform, and a player's hands.

use std::cell::RefCell;
use std::rc::Rc;

use macroquad::math::{Vec2, vec2};

use super::socket::Socket;
use crate::app::App;
use crate::app::report::Report;
use crate::board::{Move, Pos};
use crate::game::Day;
use crate::gui::Wake;
use crate::gui::art::Art;
use crate::photo::{self, Photo, Pixels};
use crate::platform::native::photos;
use crate::platform::{Input, Key, OpenedFile, Phase, Platform, Pointer, RoundResult, System};
use crate::store::{MemoryStorage, Storage};
use crate::text::Language;

pub const DESKTOP: Vec2 = vec2(1280.0, 800.0);
pub const PHONE: Vec2 = vec2(390.0, 844.0);

/// What the app has done to the world, and the time there.
#[derive(Default)]
pub struct World {
    pub now: f64,
    pub today: Day,
    pub hour: u8,
    pub clipboard: String,
    pub saved_files: Vec<(String, String)>,
    pub announced: String,
    /// Whether parts have to be fetched, as in a page.
    pub withholds_parts: bool,
    pub sounds: usize,
    /// The bars played since the music last stopped.
    pub bars: usize,
    pub vibrations: usize,
    /// What the page around a frame has been told.
    pub results: Vec<RoundResult>,
    pub bookmark: String,
    pub socket: Socket,
    pub seed: u64,
}

struct FakePlatform {
    world: Rc<RefCell<World>>,
    storage: Option<Box<dyn Storage>>,
    system: System,
    answer: Option<Input>,
}

impl Platform for FakePlatform {
    fn storage(&mut self) -> Box<dyn Storage> {
        self.storage.take().unwrap()
    }

    fn system(&self) -> System {
        self.system.clone()
    }

    fn now(&self) -> f64 {
        // Time creeps on, or a frame's slice of work would never end.
        self.world.borrow_mut().now += 0.0005;
        self.world.borrow().now
    }

    fn today(&self) -> Day {
        self.world.borrow().today
    }

    fn hour(&self) -> u8 {
        self.world.borrow().hour
    }

    fn random(&mut self) -> u64 {
        self.world.borrow_mut().seed += 1;
        self.world.borrow().seed
    }

    fn play_sound(&mut self, _samples: Vec<f32>) {
        self.world.borrow_mut().sounds += 1;
    }

    fn play_music(&mut self, _samples: Vec<f32>, _delay: f64) {
        self.world.borrow_mut().bars += 1;
    }

    fn stop_music(&mut self) {
        self.world.borrow_mut().bars = 0;
    }

    fn vibrate(&mut self, _milliseconds: u32) {
        self.world.borrow_mut().vibrations += 1;
    }

    fn copy(&mut self, text: &str) {
        self.world.borrow_mut().clipboard = text.into();
        self.answer = Some(Input::Copied);
    }

    fn poll(&mut self) -> Option<Input> {
        let World { socket, now, .. } = &mut *self.world.borrow_mut();
        self.answer.take().or_else(|| socket.poll(*now).map(Input::Socket))
    }

    fn open_socket(&mut self, url: &str) {
        self.world.borrow_mut().socket.open(url);
    }

    fn send_on_socket(&mut self, text: &str) {
        self.world.borrow_mut().socket.send(text);
    }

    fn close_socket(&mut self) {
        self.world.borrow_mut().socket.close();
    }

    fn post_result(&mut self, result: &RoundResult) {
        self.world.borrow_mut().results.push(result.clone());
    }

    fn pick_file(&mut self) {}

    fn pick_photos(&mut self) {}

    fn shrink_photos(&mut self, files: &[OpenedFile]) {
        self.answer = Some(photos::shrink(photos::sources(files)));
    }

    fn decode_photo(&mut self, _number: u32, photo: &Photo) -> Option<Pixels> {
        photo::decode(photo)
    }

    fn part(&mut self, name: &str) -> Option<&'static [u8]> {
        crate::platform::parts::built_in(name).filter(|_| !self.world.borrow().withholds_parts)
    }

    fn keep_bookmark(&mut self, text: &str) {
        self.world.borrow_mut().bookmark = text.into();
    }

    fn save_file(&mut self, name: &str, text: &str) {
        self.world.borrow_mut().saved_files.push((name.into(), text.into()));
    }

    fn announce(&mut self, text: &str, _language: Language) {
        self.world.borrow_mut().announced = text.into();
    }
}

pub struct Driver {
    pub app: App,
    pub world: Rc<RefCell<World>>,
    pub pointer: Pointer,
    density: f32,
}

impl Driver {
    pub fn new() -> Self {
        Self::with(MemoryStorage::default())
    }

    pub fn with(storage: impl Storage + 'static) -> Self {
        let site = Some("https://example.org/".into());
        Self::on(System { site, opens_folders: true, ..System::default() }, storage)
    }

    pub fn on(system: System, storage: impl Storage + 'static) -> Self {
        Self::in_world(system, storage, World::default())
    }

    pub fn in_world(system: System, storage: impl Storage + 'static, world: World) -> Self {
        thread_local!(static RUNS: std::cell::Cell<u64> = const { std::cell::Cell::new(0) });
        let seed = RUNS.replace(RUNS.get() + 1) << 32;
        let world = Rc::new(RefCell::new(World { seed, ..world }));
        let app = App::new(
            Box::new(FakePlatform {
                world: Rc::clone(&world),
                storage: Some(Box::new(storage)),
                system,
                answer: None,
            }),
            Art::default(),
        );
        let mut driver = Self { app, world, pointer: Pointer::Mouse, density: 1.0 };
        driver.resize(DESKTOP, 1.0);
        driver
    }

    /// On a system in this language, with a window of `size`.
    pub fn speaking(language: Language, size: Vec2) -> Self {
        let (locale, site) = (language.tag().into(), Some("https://example.org/".into()));
        let system = System { locale, site, opens_folders: true, ..System::default() };
        let mut driver = Self::on(system, MemoryStorage::default());
        driver.resize(size, 1.0);
        driver
    }

    pub fn playing(level: &str) -> Self {
        let mut driver = Self::new();
        driver.open(level);
        assert_eq!(driver.screen(), "play", "{:?}", driver.state().message);
        driver
    }

    pub fn open(&mut self, text: &str) {
        self.app.input(Input::File(OpenedFile::new("level.json", Ok(text.into()))));
    }

    /// `size` is in CSS pixels.
    pub fn resize(&mut self, size: Vec2, density: f32) {
        self.density = density;
        self.app.resize(size * density, density);
    }

    pub fn state(&mut self) -> Report {
        self.app.report()
    }

    pub fn screen(&mut self) -> &'static str {
        self.state().screen
    }

    pub fn board(&mut self) -> Vec<String> {
        self.state().board.expect("a board")
    }

    pub fn message(&mut self) -> String {
        self.state().message.unwrap_or_default()
    }

    pub fn number(&mut self, name: &str) -> f64 {
        self.state().debug[name].as_f64().unwrap()
    }

    /// Lets time pass, with a frame each quarter second. Returns when the next is due.
    pub fn wait(&mut self, seconds: f64) -> Wake {
        let frames = (seconds * 4.0).ceil().max(1.0);
        let mut wake = Wake::Never;
        for _ in 0..frames as usize {
            self.world.borrow_mut().now += seconds / frames;
            wake = self.app.frame().1;
            self.app.play_music();
        }
        wake
    }

    pub fn point(&mut self, pointer: Pointer, phase: Phase, at: [f32; 2]) {
        self.app.input(Input::Pointer { pointer, phase, at: at.map(|n| n * self.density) });
    }

    pub fn click_at(&mut self, at: [f32; 2]) {
        self.point(self.pointer, Phase::Down, at);
        self.point(self.pointer, Phase::Up, at);
    }

    /// On the title screen or the card of a first win, opens whichever of `make` and `more` has this button.
    pub fn reveal(&mut self, id: &str) {
        for tab in ["make", "more", "back"] {
            let Report { screen, buttons, .. } = self.state();
            if matches!(screen, "menu" | "won")
                && !buttons.contains_key(id)
                && let Some(at) = buttons.get(tab)
            {
                // Or it could pass for the second half of a double tap.
                self.world.borrow_mut().now += 0.5;
                self.click_at(*at);
            }
        }
    }

    /// Presses a button, waiting for its card or scrolling down to it if need be.
    pub fn press(&mut self, id: &str) {
        if self.app.stack.view(&self.app.cx).is_changing {
            self.wait(0.5);
        }
        self.reveal(id);
        for _ in 0..200 {
            if let Some(at) = self.state().buttons.get(id) {
                return self.click_at(*at);
            }
            self.app.input(Input::Wheel(-1.0));
        }
        panic!("no {id} in {:?}", self.state());
    }

    pub fn press_all(&mut self, ids: &[&str]) {
        for id in ids {
            self.press(id);
        }
    }

    /// Presses a field and pastes `text` into its prompt.
    pub fn answer(&mut self, id: &str, text: &str) {
        self.press(id);
        self.app.input(Input::Paste(text.into()));
        self.keys(&[Key::Enter]);
    }

    /// The names of the faces on the board, in reading order.
    pub fn pictures(&mut self) -> String {
        self.state().debug["pictures"].as_str().unwrap().to_owned()
    }

    pub fn centre(&mut self, row: usize, col: usize) -> [f32; 2] {
        self.state().centres.expect("a board")[row][col]
    }

    pub fn click(&mut self, cells: &[(usize, usize)]) {
        for (row, col) in cells {
            let at = self.centre(*row, *col);
            self.click_at(at);
        }
    }

    pub fn play(&mut self, pair: Move) {
        self.click(&[pair.from, pair.to].map(|Pos { row, col }| (row as usize, col as usize)));
    }

    pub fn keys(&mut self, keys: &[Key]) {
        for key in keys {
            self.app.input(Input::Key(*key));
        }
    }

    /// A winning line for the board on screen, from the library's solver.
    pub fn solution(&mut self) -> Vec<Move> {
        let debug = self.state().debug;
        let file = serde_json::json!({"board": self.board(), "shift": debug["shift"], "border": debug["border"]});
        let level = crate::level::Level::parse("board", file.to_string().as_bytes()).unwrap();
        match crate::solve::solve(&level.deal(0).unwrap().board) {
            crate::solve::Verdict::Winnable(moves) => moves,
            verdict => panic!("{verdict:?}"),
        }
    }

    /// Plays a winning move, and returns the board after it.
    pub fn make_a_move(&mut self) -> Vec<String> {
        let pair = self.solution()[0];
        self.play(pair);
        self.board()
    }

    /// The title of the game in play.
    pub fn title(&mut self) -> String {
        self.state().debug["title"].as_str().expect("a game").to_owned()
    }

    pub fn win(&mut self) {
        for pair in self.solution() {
            self.play(pair);
        }
        assert_eq!(self.screen(), "won");
    }
}
