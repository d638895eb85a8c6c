//! What differs between the desktop and a page: storage, files, clipboard, sound, sockets and the date.

mod input;
mod letter;
#[cfg(not(target_arch = "wasm32"))]
pub mod native;
#[cfg(not(target_arch = "wasm32"))]
pub mod parts;
mod queue;
#[cfg(target_arch = "wasm32")]
pub mod web;

use serde::{Deserialize, Serialize};

use crate::game::Day;
use crate::photo::{Photo, Pixels};
use crate::store::{Storage, ThemeChoice};
use crate::text::Language;

pub use input::{Input, Key, Keystroke, OpenedFile, Phase, Pointer, Shrunk, SocketEvent};
#[cfg(not(target_arch = "wasm32"))]
pub use native::host;
pub use queue::Queue;
#[cfg(target_arch = "wasm32")]
pub use web::host;

/// Of all sound, in samples a second.
pub const SAMPLE_RATE: u32 = 24_000;

/// What the system says about itself and its user.
#[derive(Clone, Default, Deserialize)]
#[allow(clippy::struct_excessive_bools, reason = "each is an independent fact")]
pub struct System {
    pub locale: String,
    pub reduced_motion: bool,
    /// Light or dark, if it says.
    pub theme: Option<ThemeChoice>,
    #[serde(default)]
    pub lacks_vibration: bool,
    #[serde(default)]
    pub lacks_full_screen: bool,
    /// The address of the page, if the game is in one.
    pub site: Option<String>,
    #[serde(default)]
    pub opens_folders: bool,
    /// Whether the browser may erase what is stored, as Safari does after a week without a visit.
    #[serde(default)]
    pub may_evict: bool,
    /// What [`Platform::keep_bookmark`] was last given in this tab, if the page has been reloaded.
    #[serde(default)]
    pub bookmark: Option<String>,
    /// Whether the page is in a frame within another page.
    #[serde(default)]
    pub is_framed: bool,
    /// The language that the page's address asks for. It is never stored.
    pub visit_language: Option<Language>,
    /// Likewise the theme.
    pub visit_theme: Option<ThemeChoice>,
}

/// How a round ended, for the page around a frame.
#[derive(Clone, Serialize)]
pub struct RoundResult {
    /// `won` or `lost`.
    pub event: &'static str,
    pub score: u32,
    pub stars: u8,
    pub seconds: u32,
}

/// A request for some text, with the words for its dialog.
#[derive(Serialize)]
pub struct Question<'a> {
    pub title: &'a str,
    pub text: &'a str,
    pub accept: &'a str,
    pub cancel: &'a str,
    pub is_multiline: bool,
    /// Whether typing replaces the text. If not, it goes on after it.
    pub is_selected: bool,
}

/// The text of `NOTICES.txt`.
#[derive(Deserialize)]
pub enum Notices {
    Here(String),
    /// A frame will follow once there is more to say.
    Coming,
    Unavailable,
}

/// The world outside the window. Whatever takes time answers later, with an [`Input`].
pub trait Platform {
    fn storage(&mut self) -> Box<dyn Storage>;
    fn system(&self) -> System;
    /// Seconds since some moment.
    fn now(&self) -> f64;
    /// The date where the player is.
    fn today(&self) -> Day;
    /// The hour there, from 0 to 23.
    fn hour(&self) -> u8;
    fn random(&mut self) -> u64;
    /// Plays mono samples over whatever is still sounding.
    fn play_sound(&mut self, samples: Vec<f32>);
    /// Likewise, from `delay` seconds on, until [`Platform::stop_music`] fades it out.
    fn play_music(&mut self, samples: Vec<f32>, delay: f64);
    fn stop_music(&mut self);
    /// Answers with [`Input::Copied`] or [`Input::Failed`], or not at all after a share sheet.
    fn copy(&mut self, text: &str);
    /// Asks for a file, which arrives as [`Input::File`].
    fn pick_file(&mut self);
    /// Asks for images, which arrive as [`Input::File`] or [`Input::Files`].
    fn pick_photos(&mut self);
    /// Makes photos of the first of the files that have just arrived. Answers with [`Input::Photos`].
    fn shrink_photos(&mut self, files: &[OpenedFile]);
    /// A photo's pixels, if they are at hand. Otherwise it may answer with [`Input::Pixels`].
    fn decode_photo(&mut self, number: u32, photo: &Photo) -> Option<Pixels>;
    /// Offers `text` as a file. Replacing one takes the player's consent.
    fn save_file(&mut self, name: &str, text: &str);

    /// Tells the page around a frame.
    fn post_result(&mut self, _result: &RoundResult) {}

    /// Asks for a folder, which arrives as [`Input::Folder`].
    fn pick_folder(&mut self) {}

    /// Whether [`Input::Back`] now has a screen to go back to.
    fn set_can_go_back(&mut self, _can: bool) {}

    /// Keeps a note of where the player is, for as long as the tab stays open.
    fn keep_bookmark(&mut self, _text: &str) {}

    /// Asks for the clipboard's text, which arrives as [`Input::Paste`]. A page sends that unasked.
    fn paste(&mut self) {}

    fn toggle_full_screen(&mut self) {}

    /// The window has this size now, and should have it next time.
    fn keep_window_size(&mut self, _device_pixels: [f32; 2]) {}

    /// The licences of what is built into the game.
    fn notices(&mut self) -> Notices {
        Notices::Here(include_str!("../../NOTICES.txt").to_owned())
    }

    /// The part of this name, if it is at hand. Otherwise it answers with [`Input::Part`].
    fn part(&mut self, name: &str) -> Option<&'static [u8]>;

    /// Shakes a phone.
    fn vibrate(&mut self, _milliseconds: u32) {}

    /// Tells a screen reader.
    fn announce(&mut self, _text: &str, _language: Language) {}

    /// Shows the system's own text dialog if there is one, for its keyboards and input methods.
    /// It answers with a paste and Enter, or with Escape.
    fn ask(&mut self, _question: &Question) -> bool {
        false
    }

    /// Closes that dialog as if its text had been accepted. Returns whether there is such a dialog.
    fn accept_question(&mut self) -> bool {
        false
    }

    /// Opens a WebSocket in place of any other. It answers with [`Input::Socket`].
    fn open_socket(&mut self, url: &str);
    fn send_on_socket(&mut self, text: &str);
    /// Nothing more is heard of it.
    fn close_socket(&mut self);

    /// The next answer that is waiting.
    fn poll(&mut self) -> Option<Input> {
        None
    }
}
