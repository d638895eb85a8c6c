//! Every language: its files, and how it fits. `docs/languages.md` shows how to check just one.

mod fit;
mod folder;
mod wording;

pub use fit::Misfits;
pub use folder::checked_languages;
