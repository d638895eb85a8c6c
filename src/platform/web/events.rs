//! The input that the page's script reads itself, because miniquad's loses or mangles it.

use serde::Deserialize;

use super::bridge::{take_bytes, take_text};
use crate::level::Share;
use crate::photo::{Flaw, PHOTO_SIDE, Photo, Pixels};
use crate::platform::{Input, Key, Keystroke, OpenedFile, SocketEvent};
use crate::store::ThemeChoice;
use crate::text::Message;

#[derive(Deserialize)]
enum PageEvent {
    Key(Key),
    Keystroke(Keystroke),
    Paste(String),
    Fragment(String),
    Files(Vec<ChosenFile>),
    /// Files that hold more than this many MiB together.
    TooMuch(u32),
    /// The level that the address names is still on its way.
    Fetching(String),
    /// Its bytes are queued next.
    Fetched {
        name: String,
        seed: Option<String>,
        index: Option<String>,
    },
    NotFetched {
        name: String,
        cause: FetchError,
    },
    /// Its bytes are queued next.
    Part(String),
    NoPart(String),
    /// Each file's name, and why it gave no photo. The bytes of the others are queued next.
    Photos(Vec<(String, Option<Flaw>)>),
    /// The RGBA pixels of the photo with this number are queued next.
    Pixels(u32),
    /// The browser has been given this file to save. It never says whether it did.
    Downloading(String),
    /// The code in the address.
    Room(String),
    Socket(SocketEvent),
    Copied,
    Back,
    Theme(ThemeChoice),
    PointerLeft,
    Suspend,
}

#[derive(Deserialize)]
struct ChosenFile {
    name: String,
    /// Whether its bytes are queued.
    is_read: bool,
}

impl ChosenFile {
    fn take(self) -> OpenedFile {
        let unreadable = || Message::new("app.file-unreadable").with("file", &self.name);
        OpenedFile::new(&self.name, self.is_read.then(take_bytes).ok_or_else(unreadable))
    }
}

#[derive(Deserialize)]
enum FetchError {
    /// The host answered with this HTTP status.
    Status(u16),
    /// The host had not finished after this many seconds.
    Silent(u32),
    /// A browser does not say whether the network, the address or CORS was the cause.
    Unreachable,
}

impl FetchError {
    fn message(&self) -> Message {
        match *self {
            Self::Status(status) => Message::new(match status {
                404 | 410 => "app.url.missing",
                500.. => "app.url.broken",
                _ => "app.url.refused",
            })
            .with("status", status),
            Self::Silent(seconds) => Message::new("app.url.silent").with("seconds", seconds),
            Self::Unreachable => Message::new("app.url.unreachable"),
        }
    }
}

/// The event that the page has queued.
pub fn take_input() -> Option<Input> {
    Some(match serde_json::from_str(&take_text()).ok()? {
        PageEvent::Key(key) => Input::Key(key),
        PageEvent::Keystroke(keystroke) => Input::Keystroke(keystroke),
        PageEvent::Paste(text) => Input::Paste(text),
        PageEvent::Fragment(text) => Share::is_code(&text).then_some(Input::Link(text))?,
        PageEvent::Files(files) => match <[_; 1]>::try_from(files) {
            Ok([file]) => Input::File(file.take()),
            Err(files) => Input::Files(files.into_iter().map(ChosenFile::take).collect()),
        },
        PageEvent::TooMuch(limit) => {
            Input::Failed(Message::new("app.files-too-large").with("limit", limit))
        }
        PageEvent::Fetching(name) => {
            Input::Done(Message::new("app.url.loading").with("file", name))
        }
        PageEvent::Fetched { name, seed, index } => {
            let file = OpenedFile::new(&name, Ok(take_bytes()));
            match (whole_number("seed", seed), whole_number("index", index)) {
                (Ok(seed), Ok(index)) => {
                    Input::File(OpenedFile { seed, index, is_from_address: true, ..file })
                }
                (Err(problem), _) | (_, Err(problem)) => Input::Failed(problem),
            }
        }
        PageEvent::NotFetched { name, cause } => Input::Failed(cause.message().with("file", name)),
        // Each part comes once, and is used for as long as the page lives.
        PageEvent::Part(name) => Input::Part { name, bytes: Some(take_bytes().leak()) },
        PageEvent::NoPart(name) => Input::Part { name, bytes: None },
        PageEvent::Photos(files) => {
            let take = |(name, flaw): (String, Option<Flaw>)| {
                flaw.map_or_else(|| Photo::new(&take_bytes()), Err)
                    .map_err(|flaw| flaw.of_file(&name))
            };
            Input::Photos(files.into_iter().map(take).collect())
        }
        PageEvent::Pixels(number) => {
            let rgb = take_bytes().as_chunks().0.iter().map(|&[r, g, b, _]| [r, g, b]).collect();
            Input::Pixels(number, Pixels { side: PHOTO_SIDE, rgb })
        }
        PageEvent::Downloading(name) => {
            Input::Done(Message::new("browser.downloading").with("file", name))
        }
        PageEvent::Room(code) => Input::Link(format!("?room={code}")),
        PageEvent::Socket(event) => Input::Socket(event),
        PageEvent::Copied => Input::Copied,
        PageEvent::Theme(theme) => Input::SystemTheme(theme),
        PageEvent::Back => Input::Back,
        PageEvent::PointerLeft => Input::PointerLeft,
        PageEvent::Suspend => Input::Suspend,
    })
}

fn whole_number<T: std::str::FromStr>(
    name: &str,
    text: Option<String>,
) -> Result<Option<T>, Message> {
    let refuse =
        |text: &str| Message::new("app.bad-parameter").with("name", name).with("value", text);
    text.map(|text| text.trim().parse().map_err(|_| refuse(&text))).transpose()
}
