//! A level or a pack being edited: its changes, their history, and what is known about it.

mod appraisal;
mod contents;
mod painting;
mod stored;
mod survey;

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

pub use appraisal::{Appraisal, Finding};
pub use contents::{Contents, MAX_DRAFT_LEVELS};
pub use painting::{Mirror, Paint, has_mark, paint, region, resize, slot_at, swap_gaps_and_tiles};
pub use survey::Survey;

use crate::level::{Level, LevelSet};

const UNDO_STEPS: usize = 500;

/// A draft's place in "My levels".
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    /// The id of its set.
    pub set: String,
    /// Its place in the set, if it is only one of the set's levels.
    pub index: Option<usize>,
}

/// Work in the editor, with its history. It is stored without the history.
#[derive(Clone, Debug, Deserialize)]
#[serde(try_from = "stored::Stored")]
pub struct Draft {
    contents: Contents,
    /// The contents as they were opened or last saved, if that is known.
    saved: Option<Contents>,
    earlier: VecDeque<Contents>,
    undone: Vec<Contents>,
    /// Where saving puts it. With none it becomes a new entry.
    pub entry: Option<Entry>,
}

impl Draft {
    /// A draft of `set`, which must have a level, with no changes yet.
    pub fn new(set: LevelSet, entry: Option<Entry>) -> Self {
        Self::of_contents(Contents::of(set), entry)
    }

    fn of_contents(contents: Contents, entry: Option<Entry>) -> Self {
        let (earlier, undone) = Default::default();
        Self { saved: Some(contents.clone()), contents, earlier, undone, entry }
    }

    /// All of it as it stands.
    pub fn contents(&self) -> &Contents {
        &self.contents
    }

    /// The level that is on the board.
    pub fn level(&self) -> &Level {
        &self.contents.levels[self.contents.current]
    }

    /// Puts another of its levels on the board. That is not an edit.
    pub fn turn_to(&mut self, index: usize) {
        self.contents.current = index.min(self.contents.levels.len() - 1);
    }

    /// Whether dropping the draft would lose nothing.
    pub fn is_saved(&self) -> bool {
        self.saved.as_ref() == Some(&self.contents)
    }

    /// Notes that it has been saved as it stands.
    pub fn mark_saved(&mut self) {
        self.saved = Some(self.contents.clone());
    }

    /// Makes a change that can be undone. Returns whether it changed anything.
    pub fn edit_pack(&mut self, change: impl FnOnce(&mut Contents)) -> bool {
        let before = self.contents.clone();
        change(&mut self.contents);
        self.remember(before)
    }

    /// Likewise, to the level that is on the board.
    pub fn edit(&mut self, change: impl FnOnce(&mut Level)) -> bool {
        self.edit_pack(|contents| change_current(contents, change))
    }

    /// Adds to the latest edit, so that one stroke is undone as one.
    pub fn amend(&mut self, change: impl FnOnce(&mut Level)) {
        change_current(&mut self.contents, change);
    }

    fn remember(&mut self, before: Contents) -> bool {
        if self.contents == before {
            return false;
        }
        if self.earlier.len() == UNDO_STEPS {
            self.earlier.pop_front();
        }
        self.earlier.push_back(before);
        self.undone.clear();
        true
    }

    /// Whether there is an edit to undo.
    pub fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    /// Whether there is an edit to redo.
    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    /// Takes back the latest edit, and turns to the level that was on the board for it.
    pub fn undo(&mut self) {
        if let Some(contents) = self.earlier.pop_back() {
            let mut undone = std::mem::replace(&mut self.contents, contents);
            if undone.levels.len() == self.contents.levels.len() {
                undone.current = self.contents.current;
            }
            self.undone.push(undone);
        }
    }

    /// Takes back the latest edit for good, as one that was never meant.
    pub fn retract(&mut self) {
        self.undo();
        self.undone.clear();
    }

    /// Makes the edit that was undone last.
    pub fn redo(&mut self) {
        if let Some(contents) = self.undone.pop() {
            self.earlier.push_back(std::mem::replace(&mut self.contents, contents));
        }
    }
}

/// A solution does not outlast a change to the board.
fn change_current(contents: &mut Contents, change: impl FnOnce(&mut Level)) {
    let level = contents.level_mut(contents.current);
    let (shape, solution) = (level.shape.clone(), level.solution.clone());
    change(level);
    if level.shape != shape && level.solution == solution {
        level.solution = None;
    }
}
