//! Each language's Fluent files, as `build/texts.rs` has gathered them.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result};

/// By the language's tag.
pub struct Texts(pub BTreeMap<String, String>);

impl Texts {
    pub fn read(folder: &Path) -> Result<Self> {
        let read = |path: &Path| {
            let tag = path.file_stem().context("a file has a name")?;
            Ok((tag.to_string_lossy().into_owned(), fs::read_to_string(path)?))
        };
        fs::read_dir(folder)?.map(|entry| read(&entry?.path())).collect::<Result<_>>().map(Self)
    }

    pub fn english(&self) -> &str {
        &self.0["en"]
    }

    /// The tag and the files of each other language.
    pub fn translations(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0.iter().filter(|(tag, _)| *tag != "en").map(|(tag, files)| (&**tag, &**files))
    }

    /// A message of one plain line, by the tag of each language that has it.
    pub fn in_each_language(&self, area: &str, id: &str) -> BTreeMap<&str, &str> {
        let (heading, start) = (format!("{area}\n"), format!("{id} = "));
        let found = self.0.iter().filter_map(|(tag, files)| {
            let file = files.split('\u{c}').find(|file| file.starts_with(&heading))?;
            Some((&**tag, file.lines().find_map(|line| line.strip_prefix(&start))?))
        });
        found.collect()
    }
}
