//! What every command prints with, and exits with.

use std::fmt::{Display, Write as _};
use std::io::{self, Write as _};
use std::process::{self, ExitCode};

use serde::Serialize;

/// A command's answer. Of several, the highest is the exit status.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    /// Yes, or done.
    Yes = 0,
    /// Not linked, not shown winnable, or not legal.
    No = 1,
    /// The input could not be used.
    BadInput = 2,
}

impl From<bool> for Status {
    fn from(yes: bool) -> Self {
        if yes { Self::Yes } else { Self::No }
    }
}

impl From<Status> for ExitCode {
    fn from(status: Status) -> Self {
        Self::from(status as u8)
    }
}

/// Prints a line. If nobody is reading any more, the program ends quietly.
pub fn line(text: impl Display) {
    match writeln!(io::stdout().lock(), "{text}") {
        Ok(()) => {}
        Err(cause) if cause.kind() == io::ErrorKind::BrokenPipe => process::exit(0),
        Err(cause) => {
            error(format_args!("cannot write the output: {cause}"));
            process::exit(Status::BadInput as i32);
        }
    }
}

/// Prints a value as one line of JSON.
pub fn json(value: &impl Serialize) {
    let mut escaped = String::new();
    for c in serde_json::to_string(value).expect("reports are plain data").chars() {
        // JSON allows these bare, but terminals obey some and line splitters break at others.
        if c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}') {
            let _ = write!(escaped, "\\u{:04x}", u32::from(c));
        } else {
            escaped.push(c);
        }
    }
    line(escaped);
}

/// Prints an error on standard error.
pub fn error(text: impl Display) {
    aside("error", text);
}

/// Prints a remark on standard error, after its `label`.
pub fn aside(label: &str, text: impl Display) {
    // With standard error closed there is nowhere left to complain.
    let _ = writeln!(io::stderr(), "{label}: {text}");
}

/// A count with its noun: `1 move`, `2 moves`.
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// Each item on an indented line of its own, to follow a heading.
pub fn indented(items: impl IntoIterator<Item = impl Display>) -> String {
    items.into_iter().fold(String::new(), |mut text, item| {
        let _ = write!(text, "\n  {item}");
        text
    })
}
