//! What `window.lianliankan.state()` returns.

use std::collections::BTreeMap;

use lianliankan::{Move, Pos};
use serde::Serialize;
use serde_json::Value;

#[derive(Debug, Default, Serialize)]
pub struct Report {
    pub screen: &'static str,
    pub board: Option<Vec<String>>,
    pub marks: Option<Vec<String>>,
    pub fuse: Option<u32>,
    pub centres: Option<Vec<Vec<[f32; 2]>>>,
    pub selected: Option<Pos>,
    pub hint: Option<Move>,
    pub link: Option<Vec<Pos>>,
    pub message: Option<String>,
    pub buttons: BTreeMap<String, [f32; 2]>,
    /// What the project's own tests read. None of it is promised.
    pub debug: BTreeMap<&'static str, Value>,
}

impl Report {
    pub fn of(screen: &'static str) -> Self {
        Self { screen, ..Self::default() }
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
