//! A level being edited: its changes, their history, and what is known about it.

mod appraisal;
mod painting;
mod stored;

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

pub use appraisal::{Appraisal, Finding};
pub use painting::{Mirror, Paint, has_mark, paint, region, resize, slot_at};

use crate::board::Mark;
use crate::level::{Level, LevelError};

const UNDO_STEPS: usize = 500;

/// A level's place in "My levels".
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    /// The id of its set.
    pub set: String,
    /// Its place in the set.
    pub index: usize,
}

/// A level that need not be valid yet. It is stored without its history.
#[derive(Clone, Debug, Deserialize)]
#[serde(try_from = "stored::Stored")]
pub struct Draft {
    level: Level,
    /// The level as it was opened or last saved, if that is known.
    saved: Option<Level>,
    earlier: VecDeque<Level>,
    undone: Vec<Level>,
    /// Where saving puts it. With none it becomes a new entry.
    pub entry: Option<Entry>,
}

impl Draft {
    /// A draft with no changes yet.
    pub fn new(level: Level, entry: Option<Entry>) -> Self {
        let (earlier, undone) = Default::default();
        Self { saved: Some(level.clone()), level, earlier, undone, entry }
    }

    /// The level as it stands.
    pub fn level(&self) -> &Level {
        &self.level
    }

    /// The level exactly as its file would load, with no unused kinds or fuse.
    pub fn finished(&self) -> Result<Level, LevelError> {
        let mut level = self.level.clone();
        level.shape.fuse.take_if(|_| !has_mark(&self.level.shape, Mark::Bomb));
        Level::parse(&level.name, level.to_json().as_bytes())
    }

    /// Whether dropping the draft would lose nothing.
    pub fn is_saved(&self) -> bool {
        self.saved.as_ref() == Some(&self.level)
    }

    /// Notes that the level as it stands has been saved.
    pub fn mark_saved(&mut self) {
        self.saved = Some(self.level.clone());
    }

    /// Makes a change that can be undone. Returns whether it changed anything.
    pub fn edit(&mut self, change: impl FnOnce(&mut Level)) -> bool {
        let Some(before) = self.change(change) else { return false };
        if self.earlier.len() == UNDO_STEPS {
            self.earlier.pop_front();
        }
        self.earlier.push_back(before);
        true
    }

    /// Adds to the latest edit, so that one stroke is undone as one.
    pub fn amend(&mut self, change: impl FnOnce(&mut Level)) {
        self.change(change);
    }

    /// Returns the level as it was, if it has changed.
    fn change(&mut self, change: impl FnOnce(&mut Level)) -> Option<Level> {
        let before = self.level.clone();
        change(&mut self.level);
        if self.level == before {
            return None;
        }
        if self.level.shape != before.shape && self.level.solution == before.solution {
            self.level.solution = None;
        }
        self.undone.clear();
        Some(before)
    }

    /// Whether there is an edit to undo.
    pub fn can_undo(&self) -> bool {
        !self.earlier.is_empty()
    }

    /// Whether there is an edit to redo.
    pub fn can_redo(&self) -> bool {
        !self.undone.is_empty()
    }

    /// Takes back the latest edit.
    pub fn undo(&mut self) {
        if let Some(level) = self.earlier.pop_back() {
            self.undone.push(std::mem::replace(&mut self.level, level));
        }
    }

    /// Takes back the latest edit for good, as one that was never meant.
    pub fn retract(&mut self) {
        self.undo();
        self.undone.clear();
    }

    /// Makes the edit that was undone last.
    pub fn redo(&mut self) {
        if let Some(level) = self.undone.pop() {
            self.earlier.push_back(std::mem::replace(&mut self.level, level));
        }
    }
}
