//! Reads one level from its keys and cells.

use super::error::Fault;
use super::fields::{Field, Fields};
use super::flat::{FLAT_KEYS, FlatBoard, tiled_entries};
use super::grid::Grid;
use super::json::Node;
use super::keys::{KEYS, folded};
use super::limits::check_text;
use super::marks::{fault_at_mark, read_marks};
use super::model::{Level, VERSION};
use super::moves::read_moves;
use super::pictures::Pictures;
use super::word_list;
use super::worlds::WORLDS;
use super::written_board::WrittenBoard;
use crate::board::{MAX_KINDS, MAX_SIDE, Shape, Shift};
use crate::text::Message;

/// A level that was accepted, with warnings that do not yet know their file.
pub(super) struct Reading {
    pub level: Level,
    pub warnings: Vec<Fault>,
    pub has_marks_key: bool,
}

impl Reading {
    /// Reads a JSON level, or a word list of one board. `name` is for a level that has none.
    pub fn of_json(node: Node, name: &str) -> Result<Self, Fault> {
        let several = |_| node.fault(Message::new("words.several-boards"));
        let [reading] =
            <[Self; 1]>::try_from(Self::all_of_json(node, name, 1)?).map_err(several)?;
        Ok(reading)
    }

    /// Reads a JSON level, or each board of a word list, which needs `fewest_pairs`.
    pub fn all_of_json(node: Node, name: &str, fewest_pairs: usize) -> Result<Vec<Self>, Fault> {
        let fields = fields_of(node)?;
        let Some(pairs) = fields.get("pairs").filter(|_| is_word_list(&fields)) else {
            return Ok(vec![Self::new(&fields, None, name)?]);
        };
        let mut warnings = unknown_keys(&fields)?;
        let blank = Level::new(name, Shape::rectangle(1, 2, Shift::None));
        let settings = read_settings(&fields, blank, &mut warnings)?;
        check_text("name", &settings.name)?;
        let levels = word_list::read_boards(&fields, pairs, settings, fewest_pairs, &mut warnings)?;
        let reading =
            |level| Self { level, warnings: std::mem::take(&mut warnings), has_marks_key: false };
        Ok(levels.into_iter().map(reading).collect())
    }

    /// Reads a grid file. `name` is for a level that has none.
    pub fn of_grid(grid: &Grid, name: &str) -> Result<Self, Fault> {
        let rows = (!grid.is_empty()).then_some(grid);
        let reading = fields_of(grid.keys.root()).and_then(|keys| Self::new(&keys, rows, name));
        reading.map_err(|fault| grid.explain(fault))
    }

    pub fn new(fields: &Fields, grid: Option<&Grid>, name: &str) -> Result<Self, Fault> {
        let mut warnings = grid.map(Grid::doubts).unwrap_or_default();
        match build(fields, grid, name, &mut warnings) {
            Ok(level) => Ok(Self { level, warnings, has_marks_key: fields.get("marks").is_some() }),
            Err(fault) => {
                // A misspelt key or a missing legend is often the real cause.
                let notes = warnings.into_iter().map(|warning| warning.cause);
                let telling = notes.filter(|note| note.key() != "level.key.unknown").take(3);
                Err(telling.fold(fault, Fault::noting))
            }
        }
    }
}

/// Whether these are the keys of a word list, as against those of one of its boards, dealt.
pub(super) fn is_word_list(fields: &Fields) -> bool {
    let lacks = |key| fields.get(key).is_none();
    !lacks("pairs") && lacks("board") && (has_pairs(fields) || lacks("rows"))
}

/// Other games have a key `pairs` for their number. Beside a board it has always been ignored.
fn has_pairs(fields: &Fields) -> bool {
    fields.get("pairs").is_some_and(|field| field.value.scalar().is_none())
}

/// The keys of a level or pack in a version that can be read. An array is a `board`, or
/// `levels` if it holds objects.
pub(super) fn fields_of(node: Node) -> Result<Fields, Fault> {
    let as_one_key = |items: Vec<Node>| {
        let is_pack = items.iter().any(|item| item.is_object());
        vec![(if is_pack { "levels" } else { "board" }.to_owned(), node)]
    };
    let entries = tiled_entries(node).or_else(|| node.entries());
    let entries = entries.or_else(|| node.list().map(as_one_key));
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

fn build(
    fields: &Fields,
    grid: Option<&Grid>,
    name: &str,
    warnings: &mut Vec<Fault>,
) -> Result<Level, Fault> {
    warnings.extend(unknown_keys(fields)?);
    let (shape, labels) = read_shape(fields, grid, warnings)?;
    let mut level = read_settings(fields, Level { labels, ..Level::new(name, shape) }, warnings)?;
    if let Some(pairs) = fields.get("pairs").filter(|_| has_pairs(fields)) {
        level = word_list::read_board(fields, pairs, &level, warnings)?;
    } else {
        read_rules(fields, &mut level, warnings)?;
        let unused = ["pairs", "per_board"].into_iter().filter_map(|key| fields.get(key));
        warnings.extend(unused.map(|field| {
            field.value.fault(Message::new("level.key.unknown").with("key", &field.key))
        }));
    }
    if let Some((field, problem)) = fields.get("marks").zip(level.mark_problems().next()) {
        return Err(fault_at_mark(field, problem.cells[0], problem.message));
    }
    level.shape.fuse = level.fuse();
    if let Some(field) = fields.get("fuse").filter(|_| level.shape.fuse.is_none()) {
        warnings.push(field.value.fault(Message::new("level.marks.no_bomb")));
    }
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

fn unknown_keys(fields: &Fields) -> Result<Vec<Fault>, Fault> {
    match fields.get("levels") {
        Some(levels) => Err(levels.value.fault(Message::new("level.pack.nested"))),
        None if FlatBoard::of(fields).is_some() => {
            Ok(fields.unknown(&[&KEYS[..], &FLAT_KEYS].concat()))
        }
        None => Ok(fields.unknown(&KEYS)),
    }
}

/// Reads the keys that levels and word lists have alike.
fn read_settings(
    fields: &Fields,
    defaults: Level,
    warnings: &mut Vec<Fault>,
) -> Result<Level, Fault> {
    let mut level = Level {
        name: fields.read("name", Field::text)?.unwrap_or(defaults.name),
        author: fields.read("author", Field::text)?,
        intro: fields.read("intro", Field::message)?.flatten(),
        outro: fields.read("outro", Field::message)?.flatten(),
        time_limit: fields.read("time_limit", Field::seconds)?.filter(|&seconds| seconds > 0.0),
        time_bonus: fields.read("time_bonus", Field::seconds)?.unwrap_or(defaults.time_bonus),
        hints: fields.read("hints", Field::count)?.unwrap_or(defaults.hints),
        seed: fields.read("seed", |field| field.whole(0, u64::MAX))?,
        ..defaults
    };
    // A level plays the same in any world, so a wrong one is only a warning.
    level.theme = fields.read("theme", Field::text).unwrap_or_else(|fault| {
        warnings.push(fault);
        None
    });
    let is_unknown = level.theme.as_deref().is_some_and(|id| !WORLDS.contains(&id));
    if let Some(field) = fields.get("theme").filter(|_| is_unknown) {
        let unknown = Message::new("level.theme.unknown").with("value", field.value);
        warnings.push(field.value.fault(unknown.with("valid", WORLDS.join(", "))));
    }
    Ok(level)
}

/// Reads the keys that a word list does not have.
fn read_rules(fields: &Fields, level: &mut Level, warnings: &mut Vec<Fault>) -> Result<(), Fault> {
    let shape = &mut level.shape;
    shape.shift = fields.read("shift", read_shift)?.unwrap_or_default();
    shape.border = fields.read("border", Field::switch)?.unwrap_or(true);
    shape.marks = fields.read("marks", |field| read_marks(field, shape))?.unwrap_or_default();
    shape.fuse = fields.read("fuse", |field| field.whole(1, u32::MAX))?;
    level.shuffles = fields.read("shuffles", Field::count)?.unwrap_or(level.shuffles);
    level.kinds = fields.read("kinds", read_kinds)?;
    level.pictures =
        fields.read("pictures", |field| Pictures::read(field, warnings))?.unwrap_or_default();
    level.letters = fields.read("letters", Field::switch)?.unwrap_or(level.letters);
    Ok(())
}

fn adopt(level: &mut Level, solution: Node) -> Result<(), Fault> {
    let dropped = |fault: Fault| fault.noting(Message::new("level.solution.unreadable"));
    level.solution = Some(read_moves(solution).map_err(dropped)?);
    level.solution_warning().map_or(Ok(()), |warning| Err(solution.fault(warning)))
}

fn read_shape(
    fields: &Fields,
    grid: Option<&Grid>,
    warnings: &mut Vec<Fault>,
) -> Result<(Shape, Vec<String>), Fault> {
    let length = |name, limit| fields.read(name, |field| read_length(field, limit));
    let size = [length("rows", "level.limit.rows")?, length("cols", "level.limit.cols")?];
    let (cells, advice) = match (WrittenBoard::read(fields, grid, warnings)?, size) {
        (Some(WrittenBoard { cells, advice }), _) => (cells, advice),
        (None, [Some(rows), Some(cols)]) => {
            return Ok((Shape::rectangle(rows, cols, Shift::None), Vec::new()));
        }
        (None, _) => return Err(Message::new("level.board.missing").into()),
    };
    warnings.extend(advice);
    let (shape, labels) = cells.shape()?;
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
