//! Reads a level's `marks`.

use std::collections::BTreeMap;

use super::error::Fault;
use super::fields::Field;
use super::token::{Notation, Token};
use crate::board::{Mark, Pos, Shape, Slot};
use crate::text::Message;

/// The marks in text rows of the size of `shape`. Whether they fit their cells is checked later.
pub(super) fn read_marks(field: &Field, shape: &Shape) -> Result<BTreeMap<Pos, Mark>, Fault> {
    let not_rows = || field.wrong(Message::new("level.wanted.marks"));
    let nodes = field.value.list().ok_or_else(not_rows)?;
    if nodes.len() != shape.rows {
        let cause = Message::new("level.marks.rows").with("count", nodes.len());
        return Err(field.value.fault(cause.with("real", shape.rows)));
    }
    let mut marks = BTreeMap::new();
    for (row, node) in (0..).zip(nodes) {
        let text = node.string().ok_or_else(not_rows)?;
        let count = text.chars().count();
        if count != shape.cols {
            let cause = Message::new("level.marks.cols").with_row(row).with("count", count);
            return Err(node.fault(cause.with("real", shape.cols)));
        }
        for (col, letter) in (0..).zip(text.chars()) {
            let pos = Pos::new(row, col);
            if let Some(mark) = Mark::from_letter(letter.to_ascii_lowercase()) {
                marks.insert(pos, mark);
            } else if Token::of(&letter.to_string()).usual_role(Notation::Text) != Some(Slot::Empty)
            {
                let unknown = Message::new("level.marks.unknown").with("letter", letter);
                return Err(node.fault(unknown.with_cell(pos.row, pos.col)));
            }
        }
    }
    Ok(marks)
}

/// A fault at the line that holds the mark at `pos`.
pub(super) fn fault_at_mark(field: &Field, pos: Pos, cause: Message) -> Fault {
    let row = field.value.list().and_then(|rows| rows.get(pos.row as usize).copied());
    row.unwrap_or(field.value).fault(cause)
}
