//! A language's folder, as it now is on disk.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use crate::text::{AREA_START, Language};

/// The text of each Fluent file, by its area.
pub fn files_of(language: Language) -> BTreeMap<String, String> {
    let entries = fs::read_dir(Path::new("assets/text").join(language.tag())).unwrap();
    let read = |path: &Path| {
        let area = path.file_name()?.to_str()?.strip_suffix(".ftl")?;
        let source = fs::read_to_string(path).unwrap();
        Some((area.to_owned(), source.trim_start_matches('\u{feff}').to_owned()))
    };
    entries.filter_map(|entry| read(&entry.unwrap().path())).collect()
}

/// All of them, or the one that `LIANLIANKAN_LANGUAGE` names. That one is read from disk, so that a
/// translator need not build the tests again.
pub fn checked_languages() -> Vec<Language> {
    let Ok(tag) = std::env::var("LIANLIANKAN_LANGUAGE") else { return Language::ALL.into() };
    let language = Language::ALL.into_iter().find(|language| language.tag() == tag);
    let language = language.expect("LIANLIANKAN_LANGUAGE names a folder of assets/text");
    let file = |(area, source)| format!("{AREA_START}{area}\n{source}");
    language.load(&files_of(language).into_iter().map(file).collect::<Vec<_>>().concat());
    vec![language]
}
