//! What is wrong with a level, and where.

use std::fmt;

use crate::text::Message;

/// Why a level cannot be read or dealt. It displays as the file, the place and the cause.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LevelError(Message);

impl LevelError {
    /// The error, ready for any language.
    #[doc(hidden)]
    pub fn message(&self) -> Message {
        self.0.clone()
    }
}

impl From<Message> for LevelError {
    fn from(message: Message) -> Self {
        Self(message)
    }
}

impl fmt::Display for LevelError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl std::error::Error for LevelError {}

/// An error or a warning that does not yet know its file.
#[derive(Clone, Debug)]
pub(super) struct Fault {
    pub line: Option<usize>,
    pub cause: Message,
}

impl Fault {
    /// Adds a sentence that may explain the cause.
    pub fn noting(self, note: Message) -> Self {
        let noted = Message::new("level.noted").with_message("cause", self.cause);
        Self { line: self.line, cause: noted.with_message("note", note) }
    }

    /// The whole message, for a fault in `source`.
    pub fn within(self, source: &Message) -> Message {
        let placed = match self.line {
            Some(line) => Message::new("level.at_line").with("line", line),
            None => Message::new("level.at"),
        };
        placed.with_message("source", source.clone()).with_message("cause", self.cause)
    }
}

impl From<Message> for Fault {
    fn from(cause: Message) -> Self {
        Self { line: None, cause }
    }
}

/// A file, as the source of a fault.
pub(super) fn file_source(file: &str) -> Message {
    Message::new("level.source.file").with("file", file)
}
