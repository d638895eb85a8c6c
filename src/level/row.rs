//! A row of a board or a table, however it was written.

use serde::{Deserialize, Serialize};

/// The cells of one row of a board or a table.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Row {
    /// The number of its line, from 1.
    pub line: usize,
    pub cells: Vec<String>,
}
