//! What `window.lianliankan.state()` returns.

use std::collections::BTreeMap;

use serde::Serialize;
use serde_json::Value;

use crate::board::{Board, Move, Pos};

#[derive(Debug, Default, Serialize)]
pub struct Report {
    pub screen: &'static str,
    pub board: Option<Vec<String>>,
    /// Only for a board of a word list.
    pub faces: Option<Vec<Vec<String>>>,
    /// Only for a level that has marks.
    pub marks: Option<Vec<String>>,
    /// Only while a bomb is left.
    pub fuse: Option<u32>,
    pub centres: Option<Vec<Vec<[f32; 2]>>>,
    pub selected: Option<Pos>,
    pub hint: Option<Move>,
    pub link: Option<Vec<Pos>>,
    pub message: Option<String>,
    pub buttons: BTreeMap<String, [f32; 2]>,
    /// Only in a race and its lobby.
    pub race: Option<RaceReport>,
    /// What the project's own tests read. None of it is promised.
    pub debug: BTreeMap<&'static str, Value>,
}

#[derive(Debug, Serialize)]
pub struct RaceReport {
    /// An index of `players`. A watcher has none.
    pub you: Option<usize>,
    pub players: Vec<PlayerReport>,
}

#[derive(Debug, Serialize)]
pub struct PlayerReport {
    pub name: String,
    /// The tiles on their board.
    pub left: usize,
    /// From 1, once it is known.
    pub place: Option<usize>,
}

impl Report {
    pub fn of(screen: &'static str) -> Self {
        Self { screen, ..Self::default() }
    }

    /// Adds a board, written as `rows`. If it was `dealt_marked` its marks show even once all are gone.
    pub fn show_board(&mut self, rows: Vec<String>, board: &Board, dealt_marked: bool) {
        self.board = Some(rows);
        (self.marks, self.fuse) = (dealt_marked.then(|| board.mark_rows()), board.fuse());
    }

    pub fn note(&mut self, name: &'static str, value: impl Into<Value>) {
        self.debug.insert(name, value.into());
    }

    /// Converts every point out of layout units.
    pub fn scale(&mut self, factor: f32) {
        let centres = self.centres.iter_mut().flatten().flatten();
        for point in centres.chain(self.buttons.values_mut()) {
            *point = point.map(|coordinate| coordinate * factor);
        }
    }
}
