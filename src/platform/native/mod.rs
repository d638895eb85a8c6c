//! The desktop.

mod audio;
mod dialogs;
mod dropping;
pub mod files;
mod flusher;
pub mod host;
mod keyboard;
mod os;
mod pacer;
pub mod photos;
mod socket;
mod storage;
mod system_theme;
mod window_size;

use std::collections::VecDeque;
use std::hash::{BuildHasher, RandomState};
use std::time::Instant;

use arboard::Clipboard;

use super::{Input, OpenedFile, Platform, System};
use crate::game::Day;
use crate::photo::{self, Photo, Pixels};
use crate::store::{Storage, Store};
use crate::text::Message;
use socket::Socket;
use storage::Folder;
use window_size::WindowSize;

/// The size to open the window at: the one it last had, as far as the screen allows.
pub fn opening_size() -> [i32; 2] {
    let size: WindowSize =
        Store::unread(Box::new(Folder::for_this_user())).get().unwrap_or_default();
    size.fitted(os::size_scale(), os::screen_room())
}

pub struct Desktop {
    started: Instant,
    answers: VecDeque<Input>,
    shrinker: photos::Shrinker,
    sound_output: Option<audio::Output>,
    /// Kept once opened, since on X11 it is what serves the copied text.
    clipboard: Option<Clipboard>,
    full_screen: Option<os::FullScreen>,
    window_size: Option<WindowSize>,
    socket: Option<Socket>,
}

impl Desktop {
    /// Call it once the window is open. `first` is what the command line asked to open.
    pub fn new(first: Option<Input>) -> Self {
        os::prepare_window();
        Folder::for_this_user().clear_unfinished_writes();
        Self {
            started: Instant::now(),
            answers: first.into_iter().collect(),
            shrinker: photos::Shrinker::new(),
            sound_output: None,
            clipboard: None,
            full_screen: None,
            window_size: None,
            socket: None,
        }
    }

    fn clipboard(&mut self) -> Option<&mut Clipboard> {
        if self.clipboard.is_none() {
            self.clipboard = Clipboard::new().ok();
        }
        self.clipboard.as_mut()
    }
}

impl Platform for Desktop {
    fn part(&mut self, name: &str) -> Option<&'static [u8]> {
        super::parts::built_in(name)
    }

    fn storage(&mut self) -> Box<dyn Storage> {
        Box::new(Folder::for_this_user())
    }

    fn system(&self) -> System {
        System {
            locale: sys_locale::get_locale().unwrap_or_default(),
            opens_folders: true,
            theme: system_theme::read(),
            lacks_vibration: true,
            ..System::default()
        }
    }

    fn now(&self) -> f64 {
        self.started.elapsed().as_secs_f64()
    }

    fn today(&self) -> Day {
        (jiff::ZonedDateTime::now().date() - jiff::civil::date(1970, 1, 1)).get_days()
    }

    fn hour(&self) -> u8 {
        jiff::ZonedDateTime::now().hour() as u8
    }

    fn random(&mut self) -> u64 {
        RandomState::new().hash_one(())
    }

    fn play_sound(&mut self, samples: Vec<f32>) {
        self.sound_output
            .get_or_insert_with(audio::Output::start)
            .send(audio::Command::Effect(samples));
    }

    fn play_music(&mut self, samples: Vec<f32>, delay: f64) {
        self.sound_output
            .get_or_insert_with(audio::Output::start)
            .send(audio::Command::Music(samples, delay));
    }

    fn stop_music(&mut self) {
        if let Some(sound_output) = &self.sound_output {
            sound_output.send(audio::Command::StopMusic);
        }
    }

    fn copy(&mut self, text: &str) {
        let is_copied = self.clipboard().is_some_and(|clipboard| clipboard.set_text(text).is_ok());
        let failure = Input::Failed(Message::new("app.no-clipboard"));
        self.answers.push_back(if is_copied { Input::Copied } else { failure });
    }

    fn paste(&mut self) {
        let text = self.clipboard().and_then(|clipboard| clipboard.get_text().ok());
        let nothing = Input::Done(Message::new("app.nothing-to-paste"));
        self.answers.push_back(text.map_or(nothing, Input::Paste));
    }

    fn pick_file(&mut self) {
        self.answers.push_back(dialogs::pick_file());
    }

    fn pick_photos(&mut self) {
        self.answers.push_back(dialogs::pick_photos());
    }

    fn shrink_photos(&mut self, files: &[OpenedFile]) {
        self.shrinker.start(files);
    }

    fn decode_photo(&mut self, _number: u32, photo: &Photo) -> Option<Pixels> {
        photo::decode(photo)
    }

    fn pick_folder(&mut self) {
        self.answers.push_back(dialogs::pick_folder());
    }

    fn save_file(&mut self, name: &str, text: &str) {
        self.answers.push_back(dialogs::save_file(name, text));
    }

    fn toggle_full_screen(&mut self) {
        match self.full_screen.take() {
            Some(full_screen) => full_screen.leave(),
            None => self.full_screen = os::FullScreen::enter(),
        }
    }

    fn keep_window_size(&mut self, device_pixels: [f32; 2]) {
        // A minimised window has no size.
        if self.full_screen.is_some() || device_pixels.iter().any(|side| *side <= 1.0) {
            return;
        }
        let size = WindowSize::of(device_pixels, host::density());
        // The size that it opened at is not the player's choice, and may have been cut to fit.
        if self.window_size.replace(size).is_some_and(|before| before != size) {
            Store::unread(self.storage()).update(|stored| *stored = size);
        }
    }

    fn open_socket(&mut self, url: &str) {
        self.socket = Some(Socket::open(url));
    }

    fn send_on_socket(&mut self, text: &str) {
        if let Some(socket) = &self.socket {
            socket.send(text);
        }
    }

    fn close_socket(&mut self) {
        self.socket = None;
    }

    fn poll(&mut self) -> Option<Input> {
        let answer = self.answers.pop_front().or_else(|| self.shrinker.poll());
        answer.or_else(|| self.socket.as_ref()?.next_event().map(Input::Socket))
    }
}
