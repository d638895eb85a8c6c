//! Reads level files and packs.

use serde::de::{Deserialize, Deserializer, Error};

use super::error::{Fault, file_source};
use super::fields::{Field, Fields, folded};
use super::json::{Document, Node};
use super::legend::Legend;
use super::moves::read_moves;
use super::rows::Grid;
use super::{Level, LevelError, VERSION};
use crate::board::{MAX_KINDS, MAX_SIDE, Shape, Shift};
use crate::text::Message;

/// Every key: first those that only a level has, then those it shares with a pack. `index` means
/// nothing here: a level that `deal` printed from a pack carries it.
#[rustfmt::skip]
const KEYS: [&str; 20] = [
    "board", "rows", "cols", "legend", "kinds", "shift", "gravity", "border", "time_limit",
    "time_bonus", "hints", "shuffles", "seed", "solution",
    "$schema", "version", "name", "author", "levels", "index",
];
const LEVEL_ONLY_KEYS: &[&str] = KEYS.split_at(14).0;

/// A level file: one level, or a pack of them.
#[derive(Clone, Debug, PartialEq)]
pub struct LevelFile {
    /// The pack's name, or the one level's.
    pub name: String,
    /// Whether the file has `levels`, however many.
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
}

/// Reads a level file. `file` is its path or name, for messages and for the default `name`.
pub fn load(file: &str, bytes: &[u8]) -> Result<LevelFile, LevelError> {
    let source = file_source(file);
    let refuse = |fault: Fault| LevelError::from(fault.within(&source));
    let document = Document::read(bytes).map_err(refuse)?;
    let fields = fields_of(document.root()).map_err(refuse)?;
    if let Some(levels) = fields.get("levels") {
        return read_pack(&fields, levels, file).map_err(refuse);
    }
    let loaded = read_level(document.root(), stem(file), &source)?;
    Ok(LevelFile { name: loaded.level.name.clone(), is_pack: false, levels: vec![Ok(loaded)] })
}

impl Level {
    /// Reads a level file, or the first level of a pack. `file` names it in errors, and names the
    /// level if it has no `name`.
    pub fn parse(file: &str, bytes: &[u8]) -> Result<Self, LevelError> {
        Ok(load(file, bytes)?.levels.swap_remove(0)?.level)
    }
}

impl<'de> Deserialize<'de> for Level {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let json = serde_json::Value::deserialize(deserializer)?.to_string();
        Self::parse("level", json.as_bytes()).map_err(D::Error::custom)
    }
}

/// A file's name less its folders and extension, whichever system the path is from.
fn stem(file: &str) -> &str {
    let name = file.rsplit(['/', '\\']).next().unwrap_or(file);
    name.rsplit_once('.').map(|(stem, _)| stem).filter(|stem| !stem.is_empty()).unwrap_or(name)
}

/// The keys of a level or pack in a version that can be read. An array is a `board`.
fn fields_of(node: Node) -> Result<Fields, Fault> {
    let entries = node.entries().or_else(|| node.list().map(|_| vec![("board".to_owned(), node)]));
    let not_level = || node.fault(Message::new("level.not_level").with("value", node));
    let fields = Fields::new(entries.ok_or_else(not_level)?)?;
    fields.read("version", |field| {
        if field.value.number().is_some_and(|version| version > VERSION.into()) {
            let newer = Message::new("level.version.newer").with("version", field.value);
            return Err(field.value.fault(newer.with("known", VERSION)));
        }
        let known = || Message::new("level.wanted.version").with("known", VERSION);
        field.value.whole().filter(|&version: &u32| version > 0).ok_or_else(|| field.wrong(known()))
    })?;
    Ok(fields)
}

fn read_pack(fields: &Fields, levels: &Field, file: &str) -> Result<LevelFile, Fault> {
    if let Some(board) = fields.get("board") {
        return Err(board.value.fault(Message::new("level.pack.board")));
    }
    let nodes = levels.value.list().filter(|nodes| !nodes.is_empty());
    let nodes = nodes.ok_or_else(|| levels.wrong(Message::new("level.wanted.levels")))?;
    let name = fields.read("name", Field::text)?.unwrap_or_else(|| stem(file).to_owned());
    let source = Message::new("level.source.pack").with("file", file).with("count", nodes.len());
    let read =
        |(number, node)| read_level(node, stem(file), &source.clone().with("number", number));
    let mut levels: Vec<_> = (1_usize..).zip(nodes).map(read).collect();
    let author = fields.read("author", Field::text)?;
    for Loaded { level, .. } in levels.iter_mut().flatten() {
        level.author = level.author.take().or_else(|| author.clone());
    }

    let misplaced = LEVEL_ONLY_KEYS.iter().filter_map(|key| fields.get(key)).map(|field| {
        field.value.fault(Message::new("level.pack.misplaced").with("key", &field.key))
    });
    if let Some(first) = levels.iter_mut().flatten().next() {
        let warnings = misplaced.chain(fields.unknown(&KEYS));
        first.warnings.splice(..0, warnings.map(|fault| fault.within(&file_source(file))));
    }
    Ok(LevelFile { name, is_pack: true, levels })
}

pub(super) fn read_level(node: Node, name: &str, source: &Message) -> Result<Loaded, LevelError> {
    let mut warnings = Vec::new();
    match fields_of(node).and_then(|fields| build(&fields, name, &mut warnings)) {
        Ok(level) => {
            let warnings = warnings.into_iter().map(|fault| fault.within(source)).collect();
            Ok(Loaded { level, warnings })
        }
        Err(fault) => {
            // A misspelt key or a missing legend is often the real cause.
            let notes = warnings.into_iter().map(|warning| warning.cause);
            let telling = notes.filter(|note| note.key() != "level.key.unknown").take(3);
            Err(telling.fold(fault, Fault::noting).within(source).into())
        }
    }
}

fn build(fields: &Fields, name: &str, warnings: &mut Vec<Fault>) -> Result<Level, Fault> {
    if let Some(levels) = fields.get("levels") {
        return Err(levels.value.fault(Message::new("level.pack.nested")));
    }
    warnings.extend(fields.unknown(&KEYS));
    let (mut shape, labels) = read_shape(fields, warnings)?;
    shape.shift = fields.read("shift", read_shift)?.unwrap_or_default();
    shape.border = fields.read("border", Field::switch)?.unwrap_or(true);
    let defaults = Level::new(name, shape);
    let mut level = Level {
        name: fields.read("name", Field::text)?.unwrap_or(defaults.name),
        author: fields.read("author", Field::text)?,
        time_limit: fields.read("time_limit", Field::seconds)?.filter(|&seconds| seconds > 0.0),
        time_bonus: fields.read("time_bonus", Field::seconds)?.unwrap_or(defaults.time_bonus),
        hints: fields.read("hints", Field::count)?.unwrap_or(defaults.hints),
        shuffles: fields.read("shuffles", Field::count)?.unwrap_or(defaults.shuffles),
        seed: fields.read("seed", |field| field.whole(0, u64::MAX))?,
        kinds: fields.read("kinds", read_kinds)?,
        labels,
        ..defaults
    };
    if let Some(problem) = level.problems().into_iter().next() {
        return Err(problem.message.into());
    }
    warnings.extend(level.settle_warning().map(Fault::from));
    if let Some(Err(fault)) = fields.get("solution").map(|field| adopt(&mut level, field.value)) {
        level.solution = None;
        warnings.push(fault);
    }
    Ok(level)
}

fn adopt(level: &mut Level, solution: Node) -> Result<(), Fault> {
    let dropped = |fault: Fault| fault.noting(Message::new("level.solution.unreadable"));
    level.solution = Some(read_moves(solution).map_err(dropped)?);
    level.solution_warning().map_or(Ok(()), |warning| Err(solution.fault(warning)))
}

fn read_shape(fields: &Fields, warnings: &mut Vec<Fault>) -> Result<(Shape, Vec<String>), Fault> {
    let length = |name, limit| fields.read(name, |field| read_length(field, limit));
    let size = [length("rows", "level.limit.rows")?, length("cols", "level.limit.cols")?];
    let legend = fields.read("legend", |field| Legend::read(field, warnings))?;
    let Some(board) = fields.get("board") else {
        let [Some(rows), Some(cols)] = size else {
            return Err(Message::new("level.board.missing").into());
        };
        return Ok((Shape::rectangle(rows, cols, Shift::None), Vec::new()));
    };
    let grid = Grid::read(board.value, legend.as_ref().unwrap_or(&Legend::default()))?;
    if legend.is_none() {
        warnings.extend(grid.foreign_look().map(|advice| board.value.fault(advice)));
    }
    let (shape, labels) = grid.shape()?;
    for (name, real) in [("rows", shape.rows), ("cols", shape.cols)] {
        if let Some(field) = fields.get(name).filter(|field| field.value.whole() != Some(real)) {
            let differs = Message::new("level.board.differs").with("key", name).with("real", real);
            return Err(field.value.fault(differs.with("value", field.value)));
        }
    }
    Ok((shape, labels))
}

fn read_length(field: &Field, limit: &'static str) -> Result<usize, Fault> {
    field.whole(1, MAX_SIDE).map_err(|fault| match field.value.whole::<u64>() {
        Some(count @ 1..) => fault.noting(Message::new(limit).with("count", count)),
        _ => fault,
    })
}

/// A large count is allowed here, since a board with fewer pairs does not reach it.
fn read_kinds(field: &Field) -> Result<usize, Fault> {
    let count = field.count().map(|count| count as usize);
    count.or_else(|_| field.whole(1, MAX_KINDS))
}

fn read_shift(field: &Field) -> Result<Shift, Fault> {
    let word = field.value.string().map(|word| folded(&word));
    Shift::ALL.into_iter().find(|shift| Some(folded(shift.name())) == word).ok_or_else(|| {
        let valid = Shift::ALL.map(Shift::name).join(", ");
        let unknown = Message::new("level.shift.unknown").with("value", field.value);
        field.value.fault(unknown.with("valid", valid))
    })
}
