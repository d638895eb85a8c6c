//! The levels that come with the game.

use std::sync::LazyLock;

use include_dir::{Dir, File, include_dir};

use crate::level::{Level, LevelFile, LevelSet, load};
use crate::text::Language;

static FILES: Dir<'_> = include_dir!("$CARGO_MANIFEST_DIR/levels");

/// A campaign level.
pub struct Stage {
    /// Its file's name without the extension: `CC-NN-slug`. Results are stored under it, so it
    /// must never change.
    pub id: &'static str,
    /// The level.
    pub level: Level,
}

impl Stage {
    /// Its chapter's number, as two digits.
    pub fn chapter(&self) -> &'static str {
        &self.id[..2]
    }
}

/// The campaign, in play order.
pub fn stages() -> &'static [Stage] {
    static STAGES: LazyLock<Vec<Stage>> = LazyLock::new(|| {
        let folder = FILES.get_dir("campaign").expect("the campaign is embedded");
        let stage = |file: &'static File<'_>| Stage {
            id: stem(file),
            level: Level::parse(stem(file), file.contents()).expect("a valid campaign level"),
        };
        let mut stages: Vec<Stage> = folder.files().map(stage).collect();
        stages.sort_by_key(|stage| stage.id);
        stages
    });
    &STAGES
}

/// Where the stage called `id` comes in the campaign.
pub fn position(id: &str) -> Option<usize> {
    stages().iter().position(|stage| stage.id == id)
}

/// The example level files.
pub fn examples() -> impl Iterator<Item = LevelSet> {
    FILES.files().map(|file| {
        load(stem(file), file.contents()).and_then(LevelFile::into_set).expect("a valid example")
    })
}

/// An example with its names and messages in `language`. Each is found in `example.ftl` by its
/// first three words.
pub fn translated(mut example: LevelSet, language: Language) -> LevelSet {
    let LevelSet { name, cover, levels } = &mut example;
    let translate = |text: &mut String| {
        let words = text.split(|c: char| !c.is_ascii_alphabetic()).filter(|word| !word.is_empty());
        let key = words.take(3).collect::<Vec<_>>().join("-").to_lowercase();
        if let Some(translation) = language.find(&format!("example.{key}")) {
            translation.clone_into(text);
        }
    };
    let english = name.clone();
    [&mut *name].into_iter().chain(&mut cover.intro).chain(&mut cover.outro).for_each(translate);
    for level in levels {
        // The boards of a word list are named after it.
        match level.name.strip_prefix(&english) {
            Some(number) => level.name = format!("{name}{number}"),
            None => translate(&mut level.name),
        }
    }
    example
}

fn stem(file: &'static File<'_>) -> &'static str {
    file.path().file_stem().and_then(|stem| stem.to_str()).expect("a UTF-8 file name")
}
