//! Tells JSON from a grid.

use super::error::Fault;
use super::grid::Grid;
use super::json::{Document, Node, is_json};

/// The text of a level file, parsed.
pub(super) enum Source<'a> {
    Json(Document),
    Grid(Grid<'a>),
}

impl<'a> Source<'a> {
    pub fn read(text: &'a str) -> Result<Self, Fault> {
        if !is_json(text) {
            return Grid::read(text).map(Self::Grid);
        }
        // Rows copied from a program start as JSON does.
        Document::parse(text).map(Self::Json).or_else(|fault| {
            let rows = Grid::read(text).ok().filter(|grid| grid.quoted_rows.is_some());
            rows.map(Self::Grid).ok_or(fault)
        })
    }

    pub fn keys(&self) -> Node<'_> {
        match self {
            Self::Json(document) => document.root(),
            Self::Grid(grid) => grid.keys.root(),
        }
    }

    /// The rows below the keys, if there are any.
    pub fn rows(&self) -> Option<&Grid<'a>> {
        let Self::Grid(grid) = self else { return None };
        Some(grid).filter(|grid| !grid.is_empty())
    }
}
