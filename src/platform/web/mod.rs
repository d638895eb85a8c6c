//! A page. The other half is `assets/web/`.

mod bridge;
mod events;

use crate::game::Day;
use crate::photo::{MAX_SOURCE_BYTES, MAX_SOURCE_PIXELS, PHOTO_SIDE, Photo, Pixels};
use crate::store::Storage;
use crate::text::Language;

pub use bridge::{reply, take_bytes, take_text};
pub use events::take_input;

use super::{Notices, OpenedFile, Platform, Question, RoundResult, SAMPLE_RATE, System};
use bridge::call;

#[derive(Default)]
pub struct Page {
    /// As the screen reader was last told.
    language: Language,
}

impl Platform for Page {
    fn storage(&mut self) -> Box<dyn Storage> {
        Box::new(LocalStorage)
    }

    fn system(&self) -> System {
        call("system", ()).unwrap_or_default()
    }

    fn now(&self) -> f64 {
        bridge::page_now()
    }

    fn today(&self) -> Day {
        call("today", ()).unwrap_or_default()
    }

    fn hour(&self) -> u8 {
        call("hour", ()).unwrap_or_default()
    }

    fn random(&mut self) -> u64 {
        let [high, low]: [u64; 2] = call("random", ()).unwrap_or_default();
        high << 32 | low
    }

    fn play_sound(&mut self, samples: Vec<f32>) {
        bridge::page_sound(samples.as_ptr(), samples.len(), SAMPLE_RATE);
    }

    fn play_music(&mut self, samples: Vec<f32>, delay: f64) {
        bridge::page_music(samples.as_ptr(), samples.len(), SAMPLE_RATE, delay);
    }

    fn stop_music(&mut self) {
        bridge::page_stop_music();
    }

    fn vibrate(&mut self, milliseconds: u32) {
        bridge::page_vibrate(milliseconds);
    }

    fn copy(&mut self, text: &str) {
        let [title, cancel] = ["app.copy-by-hand", "app.ok"].map(|key| self.language.text(key));
        let words =
            Question { title, text, accept: "", cancel, is_multiline: false, is_selected: true };
        call::<()>("share", words).ok();
    }

    fn pick_file(&mut self) {
        call::<()>("pickFile", ()).ok();
    }

    fn pick_photos(&mut self) {
        call::<()>("pickPhotos", ()).ok();
    }

    fn shrink_photos(&mut self, files: &[OpenedFile]) {
        let is_cut = |file: &OpenedFile| file.bytes.as_deref().is_ok_and(crate::photo::is_cut_off);
        let cut: Vec<_> = files.iter().map(is_cut).collect();
        let order = (cut, PHOTO_SIDE, MAX_SOURCE_BYTES, MAX_SOURCE_PIXELS);
        call::<()>("shrinkPhotos", order).ok();
    }

    fn decode_photo(&mut self, number: u32, photo: &Photo) -> Option<Pixels> {
        call::<()>("decodePhoto", (number, photo.to_string(), PHOTO_SIDE)).ok();
        None
    }

    fn save_file(&mut self, name: &str, text: &str) {
        call::<()>("saveFile", [name, text]).ok();
    }

    fn post_result(&mut self, result: &RoundResult) {
        call::<()>("postResult", result).ok();
    }

    fn set_can_go_back(&mut self, can: bool) {
        call::<()>("setCanGoBack", can).ok();
    }

    fn toggle_full_screen(&mut self) {
        call::<()>("toggleFullScreen", ()).ok();
    }

    fn keep_bookmark(&mut self, text: &str) {
        call::<()>("keepBookmark", text).ok();
    }

    fn part(&mut self, name: &str) -> Option<&'static [u8]> {
        call::<()>("fetchPart", name).ok();
        None
    }

    fn open_socket(&mut self, url: &str) {
        call::<()>("openSocket", url).ok();
    }

    fn send_on_socket(&mut self, text: &str) {
        call::<()>("sendOnSocket", text).ok();
    }

    fn close_socket(&mut self) {
        call::<()>("closeSocket", ()).ok();
    }

    fn notices(&mut self) -> Notices {
        call("notices", ()).unwrap_or(Notices::Unavailable)
    }

    fn announce(&mut self, text: &str, language: Language) {
        self.language = language;
        call::<()>("announce", (text, language)).ok();
    }

    fn accept_question(&mut self) -> bool {
        call::<()>("acceptQuestion", ()).is_ok()
    }

    fn ask(&mut self, question: &Question) -> bool {
        call::<()>("ask", question).is_ok()
    }
}

struct LocalStorage;

impl Storage for LocalStorage {
    fn has_quota(&self) -> bool {
        true
    }

    fn keys(&self) -> Vec<String> {
        call("keys", ()).unwrap_or_default()
    }

    fn read(&self, key: &str) -> Result<Option<Vec<u8>>, String> {
        Ok(call::<Option<String>>("read", key)?.map(String::into_bytes))
    }

    fn write(&mut self, key: &str, text: &str) -> Result<(), String> {
        call("write", [key, text])
    }

    fn rename(&mut self, key: &str, new_key: &str) -> Result<(), String> {
        call("rename", [key, new_key])
    }

    fn remove(&mut self, key: &str) {
        call::<()>("remove", key).ok();
    }
}

/// What the page's window needs beyond miniquad.
pub mod host {
    use super::bridge;
    use crate::platform::letter::DrawnLetter;

    /// What miniquad reports for one notch of the wheel.
    pub const WHEEL_NOTCH: f32 = 100.0;

    /// Asked afresh each time, since miniquad's own goes stale after a zoom.
    pub fn density() -> f32 {
        bridge::page_density()
    }

    /// In one of the browser's fonts, at `size` pixels to the em.
    pub fn draw_letter(character: char, bold: bool, size: f32) -> Option<DrawnLetter> {
        bridge::call("drawLetter", (character, bold, size)).ok()
    }

    /// The page follows a drag outside the canvas by itself.
    pub fn capture_mouse(_is_captured: bool) {}

    /// The page's script reports that.
    pub fn has_mouse_left() -> bool {
        false
    }

    /// When a page draws. It rests between frames, and a timer wakes it.
    pub struct Pacer;

    #[expect(clippy::unused_self, reason = "the desktop's keeps the time")]
    impl Pacer {
        pub fn new() -> Self {
            Self
        }

        pub fn rest(&mut self, mut take_input: impl FnMut() -> bool) {
            take_input();
        }

        /// `delay` is the seconds until the next frame is due, if one is.
        pub fn plan_frame(&mut self, delay: Option<f64>) {
            bridge::page_frame_after(delay.unwrap_or(f64::INFINITY));
        }
    }
}
