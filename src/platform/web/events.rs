//! The input that the page's script reads itself, because miniquad's loses or mangles it.

use lianliankan::internal::level::Share;
use lianliankan::internal::text::Message;
use serde::Deserialize;

use super::bridge::take_bytes;
use crate::platform::{Input, Key, OpenedFile};

#[derive(Deserialize)]
enum PageEvent {
    Key(Key),
    Paste(String),
    Fragment(String),
    /// Its bytes are queued next.
    File {
        name: String,
        seed: Option<String>,
        index: Option<String>,
    },
    Unreadable {
        name: String,
        cause: String,
    },
    /// A URL that answered with this HTTP status.
    Missing {
        name: String,
        status: u16,
    },
    Saved(String),
    NotCopied,
    PointerLeft,
    Suspend,
}

/// The event that the page has queued.
pub fn take_input() -> Option<Input> {
    Some(match serde_json::from_slice(&take_bytes()).ok()? {
        PageEvent::Key(key) => Input::Key(key),
        PageEvent::Paste(text) => Input::Paste(text),
        PageEvent::Fragment(text) => Share::is_code(&text).then_some(Input::Link(text))?,
        PageEvent::File { name, seed, index } => {
            let file = OpenedFile::new(&name, Ok(take_bytes()));
            match (whole_number("seed", seed), whole_number("index", index)) {
                (Ok(seed), Ok(index)) => Input::File(OpenedFile { seed, index, ..file }),
                (Err(problem), _) | (_, Err(problem)) => Input::Failed(problem),
            }
        }
        PageEvent::Unreadable { name, cause } => Input::File(OpenedFile::unreadable(&name, &cause)),
        PageEvent::Missing { name, status } => {
            Input::Failed(Message::new("app.missing-url").with("file", name).with("status", status))
        }
        PageEvent::Saved(name) => Input::Done(Message::new("app.saved").with("file", name)),
        PageEvent::NotCopied => Input::Failed(Message::new("app.not-copied")),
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
