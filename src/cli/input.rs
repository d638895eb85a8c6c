//! Reads the levels named on the command line, and runs a command on each.

use std::error::Error;
use std::ffi::{OsStr, OsString};
use std::fmt::Display;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;
use std::process::ExitCode;

use clap::Args;
use indicatif::{MultiProgress, ProgressBar};
use serde::Serialize;

use super::board::ShownBoard;
use super::output::{self, Status, counted};
use crate::board::Board;
use crate::level::{
    self, Deal, Level, LevelError, LevelFile, LevelSet, Loaded, MAX_FILE_BYTES, Share,
};
use crate::text::printable;

/// A command's answer for one level, or why its input was bad.
pub type Answer = Result<Status, Box<dyn Error>>;

#[derive(Args)]
struct Options {
    /// Deal with this seed [default: the level's, or 0]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Take only this level of a pack, from 0
    #[arg(long, value_name = "N")]
    index: Option<usize>,
    /// Print one JSON object per line
    #[arg(long)]
    json: bool,
}

/// The arguments of a command that reads one level.
#[derive(Args)]
pub struct OneLevel {
    /// A level file, a pack or a share link; - is standard input
    level: OsString,
    #[command(flatten)]
    options: Options,
}

/// The arguments of a command that reads any number of levels.
#[derive(Args)]
pub struct ManyLevels {
    /// Level files, packs or share links; - is standard input
    #[arg(value_name = "LEVEL", required = true)]
    levels: Vec<OsString>,
    #[command(flatten)]
    options: Options,
}

impl OneLevel {
    /// Runs `command` on the level, which in a pack is the first unless another was chosen.
    pub fn run(self, command: impl Fn(&Job) -> Answer) -> ExitCode {
        let options = Options { index: self.options.index.or(Some(0)), ..self.options };
        ManyLevels { levels: vec![self.level], options }.each(command)
    }
}

impl ManyLevels {
    /// Runs `command` on every level in order. A bad one is reported, and stops nothing.
    pub fn each(self, command: impl Fn(&Job) -> Answer) -> ExitCode {
        // It draws nothing unless standard error is a terminal.
        let bars = MultiProgress::new();
        let (progress, mut shown) = (ProgressBar::hidden(), None);
        progress.set_length(self.levels.len() as u64);
        let mut status = Status::Yes;
        for argument in &self.levels {
            let file = &argument.to_string_lossy();
            let levels = read_levels(argument, self.options.index);
            progress.inc_length(levels.len() as u64 - 1);
            if progress.length() > Some(1) {
                shown.get_or_insert_with(|| bars.add(progress.clone()));
            }
            for (index, loaded) in levels {
                let origin = Origin { file, index, json: self.options.json, progress: &bars };
                let answer =
                    loaded.and_then(|loaded| command(&origin.job(loaded, self.options.seed)));
                status = status.max(answer.unwrap_or_else(|error| origin.refuse(&error)));
                progress.inc(1);
            }
        }
        progress.finish_and_clear();
        status.into()
    }
}

/// A level with its index, if it is in a pack.
type Entry = (Option<usize>, Result<Loaded, Box<dyn Error>>);

/// The wanted levels of one argument: always at least one entry.
fn read_levels(argument: &OsStr, wanted: Option<usize>) -> Vec<Entry> {
    let LevelFile { is_pack, levels, .. } = match read_level_file(argument) {
        Ok(file) => file,
        Err(error) => return vec![(None, Err(error))],
    };
    if let Some(index) = wanted.filter(|&index| index >= levels.len()) {
        let (file, held) = (printable(&argument.to_string_lossy()), counted(levels.len(), "level"));
        let error = format!("{file}: --index {index} is past the end: it holds {held}, from 0.");
        return vec![(None, Err(error.into()))];
    }
    let is_wanted = |(index, _): &(usize, _)| wanted.is_none_or(|wanted| wanted == *index);
    let levels = levels.into_iter().enumerate().filter(is_wanted);
    levels.map(|(index, loaded)| (is_pack.then_some(index), loaded.map_err(Box::from))).collect()
}

fn read_level_file(argument: &OsStr) -> Result<LevelFile, Box<dyn Error>> {
    let name = argument.to_string_lossy();
    if Share::is_code(&name) && !Path::new(argument).exists() {
        let (set, _) = LevelSet::decode(&name)?;
        let (is_pack, LevelSet { name, cover, levels }) = (set.is_pack(), set);
        let loaded = |level: Level| {
            let (has_marks_key, warnings) = (!level.shape.marks.is_empty(), level.warnings());
            Ok(Loaded { level, warnings, has_marks_key })
        };
        let levels = levels.into_iter().map(loaded).collect();
        return Ok(LevelFile { name, cover, is_pack, levels });
    }
    if ["http://", "https://"].iter().any(|scheme| name.starts_with(scheme)) {
        let advice = "This address holds no share code. Download the level, and name the file.";
        return Err(format!("{}: {advice}", printable(&name)).into());
    }
    Ok(level::load(&name, &read_file(argument)?)?)
}

/// As much of a file as is needed to load it, or to see that it is too large.
pub fn read_file(path: &OsStr) -> Result<Vec<u8>, String> {
    read_up_to(path, MAX_FILE_BYTES)
}

/// A whole file, or one byte more than `limit` of it.
pub fn read_up_to(path: &OsStr, limit: usize) -> Result<Vec<u8>, String> {
    let name = printable(&path.to_string_lossy());
    if let Ok(mut entries) = Path::new(path).read_dir() {
        return Err(match entries.next() {
            Some(_) => format!("{name}: This is a folder. Name the files in it."),
            None => format!("{name}: This is a folder, and it is empty."),
        });
    }
    let read = || -> io::Result<Vec<u8>> {
        let source: Box<dyn Read> =
            if path == "-" { Box::new(io::stdin()) } else { Box::new(File::open(path)?) };
        let mut bytes = Vec::new();
        source.take(limit as u64 + 1).read_to_end(&mut bytes)?;
        Ok(bytes)
    };
    read().map_err(|cause| format!("{name}: The file cannot be read: {cause}."))
}

/// Where a level came from, and how to print about it.
#[derive(Clone, Copy)]
struct Origin<'a> {
    file: &'a str,
    index: Option<usize>,
    json: bool,
    progress: &'a MultiProgress,
}

/// A line of JSON, with the keys that say which level it is about.
#[derive(Serialize)]
struct Line<'a, T> {
    #[serde(skip_serializing_if = "Option::is_none")]
    file: Option<&'a str>,
    #[serde(skip_serializing_if = "Option::is_none")]
    index: Option<usize>,
    #[serde(flatten)]
    body: T,
}

impl<'a> Origin<'a> {
    fn job(self, loaded: Loaded, seed: Option<u64>) -> Job<'a> {
        let Loaded { level, warnings, has_marks_key } = loaded;
        for warning in warnings {
            self.progress.suspend(|| output::aside("warning", warning));
        }
        Job { seed: seed.or(level.seed).unwrap_or(0), level, has_marks_key, origin: self }
    }

    fn print_json(self, body: impl Serialize) {
        let line = Line { file: Some(self.file), index: self.index, body };
        self.progress.suspend(|| output::json(&line));
    }

    fn refuse(self, error: &dyn Display) -> Status {
        self.progress.suspend(|| output::error(error));
        if self.json {
            self.print_json(serde_json::json!({ "error": error.to_string() }));
        }
        Status::BadInput
    }
}

/// One level for a command to work on.
pub struct Job<'a> {
    /// The level.
    pub level: Level,
    /// The seed to use: the command line's, or the level's, or 0.
    pub seed: u64,
    has_marks_key: bool,
    origin: Origin<'a>,
}

impl Job<'_> {
    /// The level, dealt with the job's seed.
    pub fn deal(&self) -> Result<Deal, String> {
        self.level.deal(self.seed).map_err(|error| self.blame(&error))
    }

    /// An error of dealing, with its file.
    pub fn blame(&self, error: &LevelError) -> String {
        format!("{}: {error}", self.title())
    }

    /// The file, and the index in a pack.
    pub fn title(&self) -> String {
        let file = printable(self.origin.file);
        self.origin.index.map_or_else(|| file.clone(), |index| format!("{file} (index {index})"))
    }

    /// Prints the result: `body` as JSON, or the text for people.
    pub fn report(&self, body: impl Serialize, for_people: impl FnOnce() -> String) {
        if self.origin.json {
            self.origin.print_json(body);
        } else {
            self.origin.progress.suspend(|| output::line(for_people()));
        }
    }

    /// A board of this level, ready to print.
    pub fn show(&self, board: &Board) -> ShownBoard {
        ShownBoard::new(&self.level, board, self.has_marks_key)
    }

    /// Shows `bar` under the one that counts the levels.
    pub fn show_progress(&self, bar: ProgressBar) -> ProgressBar {
        self.origin.progress.add(bar)
    }

    /// Prints a level file on one line.
    pub fn print_level(&self, level: &Level) {
        // A level writes `marks` only if it has some, but the line has them if the file did.
        let shape = &level.shape;
        let marks = (self.has_marks_key && shape.marks.is_empty()).then(|| shape.mark_rows());
        output::json(&Line {
            file: None,
            index: self.origin.index,
            body: WithMarks { level, marks },
        });
    }
}

#[derive(Serialize)]
struct WithMarks<'a> {
    #[serde(flatten)]
    level: &'a Level,
    #[serde(skip_serializing_if = "Option::is_none")]
    marks: Option<Vec<String>>,
}
