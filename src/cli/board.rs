//! A board as the commands print it.

use std::fmt;

use serde::Serialize;

use super::output::{counted, indented};
use crate::board::Board;
use crate::level::Level;

/// The keys of a line that describe its board. It displays as indented lines, to follow a heading.
#[derive(Serialize)]
pub struct ShownBoard {
    board: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    faces: Option<Vec<Vec<String>>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    marks: Option<Vec<String>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    fuse: Option<u32>,
}

impl ShownBoard {
    pub fn new(level: &Level, board: &Board, with_marks: bool) -> Self {
        let marks = with_marks.then(|| board.mark_rows());
        let faces = level.words.as_ref().map(|words| words.face_rows(board));
        Self { board: level.plain_rows(board), faces, marks, fuse: board.fuse() }
    }
}

impl fmt::Display for ShownBoard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&indented(&self.board))?;
        if let Some(faces) = &self.faces {
            write!(f, "\n  faces:{}", indented(faces.iter().map(|row| row.join(" | "))))?;
        }
        let Some(marks) = &self.marks else { return Ok(()) };
        let fuse =
            self.fuse.map(|moves| format!(", with a fuse of {}", counted(moves as usize, "move")));
        write!(f, "\n  marks{}:{}", fuse.unwrap_or_default(), indented(marks))
    }
}
