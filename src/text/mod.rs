//! Everything said to a person, in each language. The wording lives in `assets/text/`.

mod catalogue;
mod language;
mod message;

#[cfg(test)]
pub use catalogue::AREA_START;
pub use language::Language;
pub use message::{Message, printable, printable_lines};
