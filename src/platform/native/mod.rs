//! The desktop.

mod audio;
pub mod files;
pub mod host;
mod storage;

use std::collections::VecDeque;
use std::hash::{BuildHasher, RandomState};
use std::time::Instant;

use lianliankan::internal::game::Day;
use lianliankan::internal::store::Storage;
use lianliankan::internal::text::Message;
use macroquad::miniquad::window;
use rfd::FileDialog;

use super::{Input, Platform, System};

pub struct Desktop {
    started: Instant,
    inputs: VecDeque<Input>,
    speaker: Option<audio::Speaker>,
}

impl Desktop {
    /// `first` is what the command line asked to open.
    pub fn new(first: Option<Input>) -> Self {
        Self { started: Instant::now(), inputs: first.into_iter().collect(), speaker: None }
    }

    /// A system with no dialogs answers just as Cancel does, so that case names the other ways.
    fn answer(&mut self, answer: Option<Input>, if_none: &'static str) {
        host::note_dialog_closed();
        self.inputs.push_back(answer.unwrap_or(Input::Done(Message::new(if_none))));
    }
}

impl Platform for Desktop {
    fn storage(&mut self) -> Box<dyn Storage> {
        Box::new(storage::Folder::for_this_user())
    }

    fn system(&self) -> System {
        System {
            locale: sys_locale::get_locale().unwrap_or_default(),
            reduced_motion: false,
            site: option_env!("LIANLIANKAN_SITE").map(str::to_owned),
            opens_folders: true,
            ..System::default()
        }
    }

    fn now(&self) -> f64 {
        self.started.elapsed().as_secs_f64()
    }

    fn today(&self) -> Day {
        (jiff::ZonedDateTime::now().date() - jiff::civil::date(1970, 1, 1)).get_days()
    }

    fn random(&mut self) -> u64 {
        RandomState::new().hash_one(())
    }

    fn play_sound(&mut self, samples: Vec<f32>) {
        self.speaker.get_or_insert_with(audio::Speaker::start).play(samples);
    }

    fn copy(&mut self, text: &str) {
        window::clipboard_set(text);
    }

    fn pick_file(&mut self) {
        let path = FileDialog::new().pick_file();
        self.answer(path.map(|path| files::open(&path)), "app.nothing-opened");
    }

    fn pick_folder(&mut self) {
        let path = FileDialog::new().pick_folder();
        self.answer(path.map(|path| files::open(&path)), "app.nothing-opened");
    }

    fn save_file(&mut self, name: &str, text: &str) {
        let path = FileDialog::new().set_file_name(name).save_file();
        self.answer(path.map(|path| files::save(&path, text)), "app.nothing-saved");
    }

    fn poll(&mut self) -> Option<Input> {
        self.inputs.pop_front()
    }
}
