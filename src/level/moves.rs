//! Reads lists of moves: a level's `solution`, or a file of them.

use super::error::{Fault, LevelError, file_source};
use super::fields::Fields;
use super::file_text::file_text;
use super::json::{Document, Node};
use crate::board::{Move, Pos};
use crate::text::Message;

/// Reads a file of moves: a JSON array, or an object that has one as `moves` or `solution`.
pub fn load_moves(file: &str, bytes: &[u8]) -> Result<Vec<Move>, LevelError> {
    let moves = file_text(bytes).map_err(Fault::from).and_then(|text| {
        let document = Document::parse(&text)?;
        let fields = Fields::new(document.root().entries().unwrap_or_default())?;
        let inner = fields.get("moves").or(fields.get("solution"));
        read_moves(inner.map_or(document.root(), |field| field.value))
    });
    moves.map_err(|fault| fault.within(&file_source(file)).into())
}

pub(super) fn read_moves(list: Node) -> Result<Vec<Move>, Fault> {
    let not_list = || list.fault(Message::new("level.moves.not_list").with("value", list));
    let read = |(number, node): (usize, Node)| {
        let wrong = || Message::new("level.moves.wrong").with("number", number).with("value", node);
        read_move(node).ok_or_else(|| node.fault(wrong()))
    };
    (1..).zip(list.list().ok_or_else(not_list)?).map(read).collect()
}

fn read_move(node: Node) -> Option<Move> {
    let read_pos = |node| pair(node, Node::whole::<i32>).map(Pos::from);
    pair(node, read_pos).map(Move::from)
}

fn pair<'a, T>(node: Node<'a>, read: impl Fn(Node<'a>) -> Option<T>) -> Option<[T; 2]> {
    let [first, second] = node.list()?[..] else { return None };
    Some([read(first)?, read(second)?])
}
