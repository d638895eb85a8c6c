//! Reading the levels in what the player opens or pastes.

use crate::level::{FileType, LevelError, LevelFile, LevelSet, Loaded, Share, load};
use crate::platform::OpenedFile;
use crate::room::Invitation;
use crate::text::{Language, Message};

/// Everything that is wrong with some files, in the order it was found.
#[derive(Clone, Default)]
pub struct Remarks(pub Vec<Remark>);

#[derive(Clone)]
pub struct Remark {
    pub message: Message,
    /// Whether a level or a file was left out for it. Otherwise it is a warning.
    pub is_error: bool,
}

impl Remarks {
    pub fn error(&mut self, message: Message) {
        self.0.push(Remark { message, is_error: true });
    }

    pub fn warn(&mut self, message: Message) {
        self.0.push(Remark { message, is_error: false });
    }

    /// How many errors and warnings there are.
    pub fn summary(&self) -> Message {
        let errors = self.0.iter().filter(|remark| remark.is_error).count();
        Message::new("store.remarks").with("errors", errors).with("warnings", self.0.len() - errors)
    }
}

/// A file that could not be read counts as a level, whose reader then says why.
pub fn type_of(file: &OpenedFile) -> FileType {
    file.bytes.as_deref().map_or(FileType::Level, FileType::of)
}

/// Whether `file` opens somewhere other than in a game or the editor.
pub fn belongs_elsewhere(file: &OpenedFile) -> bool {
    matches!(type_of(file), FileType::Backup | FileType::Map)
}

/// Pasted text as a file, if it is JSON or rows of cells and not meant as a link.
pub fn pasted_file(text: &str, language: Language) -> Option<OpenedFile> {
    // A program's array, or a Quizlet export, may be all on one line.
    let has_rows_in_line = text.contains(',') && (text.contains(';') || text.contains("]]"));
    let has_rows = text.trim().contains(['\n', '\t']) || has_rows_in_line;
    let is_grid = has_rows && !Invitation::is_in(text);
    let is_file = is_grid || text.trim_start().starts_with(['{', '[']);
    let name = language.text("store.pasted");
    (is_file && !Share::is_code(text)).then(|| OpenedFile::new(name, Ok(text.into())))
}

/// The good levels of `file`, if it has any, and where among them is the one that it asks for.
pub fn read_set(file: &OpenedFile, remarks: &mut Remarks) -> Option<(LevelSet, Option<usize>)> {
    let bytes = file.bytes.as_ref().map_err(Clone::clone);
    let loaded = bytes.and_then(|bytes| load(&file.name, bytes).map_err(|error| error.message()));
    let LevelFile { name, cover, levels: entries, .. } =
        loaded.map_err(|why| remarks.error(why)).ok()?;
    let start = file.index.map(|index| place_among_good(file, &entries, index)).transpose();
    let start = start.map_err(|why| remarks.error(why)).ok()?;
    let (is_single, mut levels) = (entries.len() == 1 && !cover.has_messages(), Vec::new());
    for entry in entries {
        match entry {
            Ok(loaded) => {
                loaded.warnings.into_iter().for_each(|warning| remarks.warn(warning));
                levels.push(loaded.level);
            }
            Err(error) => remarks.error(error.message()),
        }
    }
    let first = levels.first()?;
    let name = if is_single { first.name.clone() } else { name };
    Some((LevelSet { name, cover, levels }, start))
}

fn place_among_good(
    file: &OpenedFile,
    entries: &[Result<Loaded, LevelError>],
    index: usize,
) -> Result<usize, Message> {
    match entries.get(index) {
        Some(Ok(_)) => Ok(entries[..index].iter().flatten().count()),
        Some(Err(error)) => Err(error.message()),
        None => {
            let missing = Message::new("app.no-such-index").with("file", &file.name);
            Err(missing.with("index", index).with("count", entries.len()))
        }
    }
}
