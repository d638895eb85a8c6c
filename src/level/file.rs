//! Reads level files and packs.

use std::collections::BTreeMap;

use super::album::Album;
use super::error::{Fault, LevelError, file_source};
use super::fields::{Field, Fields};
use super::json::Node;
use super::keys::{KEYS, LEVEL_ONLY_KEYS};
use super::limits::{MAX_PACK_LEVELS, MAX_TEXT_CHARS, check_label, check_text};
use super::model::Level;
use super::pictures::Pictures;
use super::read::{Reading, fields_of, is_word_list};
use super::set::{Cover, LevelSet};
use super::source::Source;
use crate::text::Message;

/// A level file: one level, or a pack of them.
#[derive(Clone, Debug, PartialEq)]
pub struct LevelFile {
    /// The pack's name, or the one level's.
    pub name: String,
    /// What a pack says of itself.
    pub cover: Cover,
    /// Whether the file has `levels` or is a word list, however many levels that makes.
    pub is_pack: bool,
    /// At least one level. Only in a pack can one be an error.
    pub levels: Vec<Result<Loaded, LevelError>>,
}

/// A level that was accepted.
#[derive(Clone, Debug, PartialEq)]
pub struct Loaded {
    /// The level.
    pub level: Level,
    /// What its author should hear, each with its file and place.
    pub warnings: Vec<Message>,
    /// Whether it was written with `marks`, even if they mark nothing.
    pub has_marks_key: bool,
}

impl LevelFile {
    /// Its levels as a set, or the first of their errors.
    pub fn into_set(self) -> Result<LevelSet, LevelError> {
        let levels = self.levels.into_iter().map(|loaded| Ok(loaded?.level));
        let levels = levels.collect::<Result<_, LevelError>>()?;
        Ok(LevelSet { name: self.name, cover: self.cover, levels })
    }
}

impl Loaded {
    fn new(Reading { level, warnings, has_marks_key }: Reading, source: &Message) -> Self {
        let warnings = warnings.into_iter().map(|fault| fault.within(source)).collect();
        Self { level, warnings, has_marks_key }
    }
}

/// Reads JSON or a grid.
pub(super) fn read_text(file: &str, text: &str) -> Result<LevelFile, Fault> {
    match Source::read(text)? {
        Source::Json(document) => read_json(document.root(), file),
        Source::Grid(grid) => level_file(vec![Reading::of_grid(&grid, &default_name(file))?], file),
    }
}

/// Reads a level, a pack or a word list.
pub(super) fn read_json(root: Node, file: &str) -> Result<LevelFile, Fault> {
    const FEWEST_PAIRS: usize = 2;
    let fields = fields_of(root)?;
    if let Some(levels) = fields.get("levels") {
        return read_pack(&fields, levels, file);
    }
    let read = level_file(Reading::all_of_json(root, &default_name(file), FEWEST_PAIRS)?, file)?;
    if !is_word_list(&fields) {
        return Ok(read);
    }
    let name = fields.read("name", Field::text)?.unwrap_or_else(|| default_name(file));
    Ok(LevelFile { name, is_pack: true, ..read })
}

pub(super) fn level_file(readings: Vec<Reading>, file: &str) -> Result<LevelFile, Fault> {
    let (name, source) = (readings[0].level.name.clone(), file_source(file));
    let loaded = |reading| Ok(Ok(Loaded::new(within_limits(reading)?, &source)));
    let levels = readings.into_iter().map(loaded).collect::<Result<_, Fault>>()?;
    Ok(LevelFile { name, cover: Cover::default(), is_pack: false, levels })
}

/// A file's name less its folders and extension, whichever system the path is from.
pub(super) fn default_name(file: &str) -> String {
    let name = file.rsplit(['/', '\\']).next().unwrap_or(file);
    let stem = name.rsplit_once('.').map(|(stem, _)| stem).filter(|stem| !stem.is_empty());
    stem.unwrap_or(name).chars().take(MAX_TEXT_CHARS).collect()
}

fn within_limits(reading: Reading) -> Result<Reading, Fault> {
    let level = &reading.level;
    check_text("name", &level.name)?;
    check_text("author", level.author.as_deref().unwrap_or_default())?;
    check_text("intro", level.intro.as_deref().unwrap_or_default())?;
    check_text("outro", level.outro.as_deref().unwrap_or_default())?;
    check_text("theme", level.theme.as_deref().unwrap_or_default())?;
    level.labels.iter().try_for_each(|label| check_label(label))?;
    Ok(reading)
}

fn read_pack(fields: &Fields, levels: &Field, file: &str) -> Result<LevelFile, Fault> {
    if let Some(board) = fields.get("board") {
        return Err(board.value.fault(Message::new("level.pack.board")));
    }
    let [name, author, intro, outro] = ["name", "author", "intro", "outro"].map(|key| {
        fields.read(key, |field| {
            let text = field.text()?;
            check_text(key, &text).map_err(|cause| field.value.fault(cause))?;
            Ok(text)
        })
    });
    let (name, default_name) = (name?, default_name(file));
    let [intro, outro] = [intro?, outro?].map(|text| text.filter(|text| !text.trim().is_empty()));
    let cover = Cover { author: author?, intro, outro };
    let nodes = levels.value.list().filter(|nodes| !nodes.is_empty());
    let nodes = nodes.ok_or_else(|| levels.wrong(Message::new("level.wanted.levels")))?;
    let check_count = |count: usize| {
        if count <= MAX_PACK_LEVELS {
            return Ok(());
        }
        let many = Message::new("level.limit.levels").with("limit", MAX_PACK_LEVELS);
        Err(levels.value.fault(many.with("count", count)))
    };
    check_count(nodes.len())?;

    let mut about_pictures = Vec::new();
    let pictures = fields.read("pictures", |field| Pictures::read(field, &mut about_pictures))?;
    let album = fields.read("album", Album::read)?.unwrap_or_default();
    let pictures = album.fill_in(&pictures.filter(|it| !it.is_empty()).unwrap_or_default());
    let letters = fields.read("letters", Field::switch)? == Some(true);

    let finish = |reading, node| {
        let mut reading = within_limits(reading)?;
        if reading.level.words.is_none() {
            reading.level.pictures = album.fill_in(&reading.level.pictures);
            reading.level.inherit_pictures(&pictures);
            reading.level.letters |= letters && fields_of(node)?.get("letters").is_none();
        }
        Ok(reading)
    };
    // A word list in a pack is as many levels as it has boards.
    let (mut readings, mut numbers) = (Vec::new(), Vec::new());
    for (number, &node) in (1..).zip(&nodes) {
        match Reading::all_of_json(node, &default_name, 1) {
            Ok(all) => readings.extend(all.into_iter().map(|reading| finish(reading, node))),
            Err(fault) => readings.push(Err(fault)),
        }
        numbers.resize(readings.len(), number);
        check_count(readings.len())?;
    }
    merge_key_warnings(&mut readings);
    let pack = Message::new("level.source.pack").with("file", file).with("count", nodes.len());
    let place = |(number, reading): (usize, Result<Reading, Fault>)| {
        let source = pack.clone().with("number", number);
        let mut reading = reading.map_err(|fault| fault.within(&source))?;
        reading.level.author = reading.level.author.or_else(|| cover.author.clone());
        Ok(Loaded::new(reading, &source))
    };
    let mut levels: Vec<_> = numbers.into_iter().zip(readings).map(place).collect();

    let misplaced = LEVEL_ONLY_KEYS.iter().filter_map(|key| fields.get(key)).map(|field| {
        field.value.fault(Message::new("level.pack.misplaced").with("key", &field.key))
    });
    if let Some(first) = levels.iter_mut().flatten().next() {
        let known = [&KEYS[..], &["album"]].concat();
        let warnings = misplaced.chain(fields.unknown(&known)).chain(about_pictures);
        first.warnings.splice(..0, warnings.map(|fault| fault.within(&file_source(file))));
    }
    Ok(LevelFile { name: name.unwrap_or(default_name), cover, is_pack: true, levels })
}

/// Leaves one warning for an unknown key that several levels have: the first, with their count.
fn merge_key_warnings(readings: &mut [Result<Reading, Fault>]) {
    let about_key = |warning: &Fault| {
        warning.cause.key().starts_with("level.key.").then(|| warning.cause.to_string())
    };
    let mut counts = BTreeMap::<String, usize>::new();
    for key in readings.iter().flatten().flat_map(|reading| &reading.warnings).filter_map(about_key)
    {
        *counts.entry(key).or_default() += 1;
    }
    for Reading { warnings, .. } in readings.iter_mut().flatten() {
        let merge = |warning: Fault| match about_key(&warning).map(|key| counts.remove(&key)) {
            None | Some(Some(1)) => Some(warning),
            Some(Some(count)) => {
                Some(warning.noting(Message::new("level.pack.same_key").with("count", count)))
            }
            Some(None) => None,
        };
        *warnings = warnings.drain(..).filter_map(merge).collect();
    }
}
