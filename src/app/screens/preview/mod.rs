//! Screens that show a file as it was read, so that the player can correct the reading.

mod next_step;
mod symbols;
mod words;

use self::next_step::{NextStep, OnAccept};
use self::symbols::SymbolPreview;
use self::words::WordPreview;
use crate::app::context::Context;
use crate::level::{LevelSet, SymbolBoard, WordTable};
use crate::platform::OpenedFile;

/// A file whose reading the player should see before it is used.
pub struct Preview {
    /// The file, less its bytes.
    file: OpenedFile,
    content: Content,
}

enum Content {
    Symbols(SymbolBoard),
    Words(WordTable),
}

impl Preview {
    /// `None` for a file that can be read in only one way, or in none.
    pub fn of(file: &OpenedFile) -> Option<Self> {
        let bytes = file.bytes.as_ref().ok()?;
        let content = match WordTable::of_file(&file.name, bytes) {
            Some(table) => Content::Words(table),
            None => Content::Symbols(SymbolBoard::doubtful(&file.name, bytes)?),
        };
        let file = OpenedFile { name: file.name.clone(), bytes: Ok(Vec::new()), ..*file };
        Some(Self { file, content })
    }

    /// Whether it cannot well be used as it was read.
    pub fn needs_a_choice(&self) -> bool {
        match &self.content {
            Content::Symbols(_) => true,
            Content::Words(table) => table.load().is_err(),
        }
    }

    pub fn is_word_list(&self) -> bool {
        matches!(self.content, Content::Words(_))
    }

    /// Shows it, with Play as the next step.
    pub fn show(self, cx: &mut Context) {
        self.push(None, cx);
    }

    /// Shows a word list as it was before a reload.
    pub fn reopen(table: WordTable, cx: &mut Context) {
        let file = OpenedFile::new(&table.name(), Ok(Vec::new()));
        cx.push(WordPreview::new(table, NextStep { file, on_accept: None }).changed());
    }

    /// Shows it on the way to something else. It closes, and then calls `on_accept`.
    pub fn show_for(self, on_accept: impl Fn(LevelSet, &mut Context) + 'static, cx: &mut Context) {
        self.push(Some(Box::new(on_accept)), cx);
    }

    fn push(self, on_accept: Option<OnAccept>, cx: &mut Context) {
        let next = NextStep { file: self.file, on_accept };
        match self.content {
            Content::Symbols(board) => cx.push(SymbolPreview::new(board, next)),
            Content::Words(mut table) => {
                // Or every pasted list would have the same name.
                if table.name() == cx.text("store.pasted") {
                    table.name_after_first_words();
                }
                cx.push(WordPreview::new(table, next));
            }
        }
    }
}
