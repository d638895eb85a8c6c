//! A board's cells as written, and the shape that they make.

use std::collections::{BTreeMap, BTreeSet};

use unicode_segmentation::UnicodeSegmentation;

use super::error::Fault;
use super::json::Node;
use super::labels::symbol_rank;
use super::legend::{Legend, cell_text};
use super::token::{Notation, Token, objection};
use crate::board::{Kind, MAX_KINDS, MAX_SIDE, Pos, Shape, Shift, Slot};
use crate::text::Message;

/// One cell as written.
pub(super) struct Written {
    pub text: String,
    pub token: Token,
    pub notation: Notation,
    /// `None` for a fixed tile.
    pub role: Option<Slot>,
}

impl Written {
    fn new(text: &str, notation: Notation, legend: &Legend) -> Self {
        let token = Token::of(text);
        Self { text: text.trim().to_owned(), role: legend.role(&token, notation), token, notation }
    }

    pub fn is_number(&self, number: i128) -> bool {
        self.notation != Notation::Text && self.token == Token::Number(number)
    }

    pub fn is_tile(&self) -> bool {
        !matches!(self.role, Some(Slot::Empty | Slot::Wall))
    }
}

/// A rectangle of cells as written, within the size limits.
pub(super) struct Cells {
    pub rows: usize,
    pub cols: usize,
    pub written: Vec<Written>,
}

impl Cells {
    /// The rows of a grid file, with short ones filled. Tiles that are all one symbol are dealt.
    pub fn of_grid(rows: &[Vec<String>], legend: &Legend) -> Self {
        let cols = rows.iter().map(Vec::len).max().unwrap_or(0);
        let cell = |row: &[String], col: usize| {
            Written::new(row.get(col).map_or("", String::as_str), Notation::Grid, legend)
        };
        let mut written: Vec<_> =
            rows.iter().flat_map(|row| (0..cols).map(move |col| cell(row, col))).collect();
        let mut tiles: Vec<_> = written.iter_mut().filter(|cell| cell.is_tile()).collect();
        if tiles.windows(2).all(|pair| pair[0].token == pair[1].token) {
            for tile in &mut tiles {
                tile.role = Some(Slot::Dealt);
            }
        }
        Self { rows: rows.len(), cols, written }
    }

    /// A board whose cells are in one list, row after row.
    pub fn of_flat(cells: &[String], cols: usize, legend: &Legend) -> Self {
        let written = cells.iter().map(|text| Written::new(text, Notation::Array, legend));
        Self { rows: cells.len() / cols, cols, written: written.collect() }
    }

    /// Reads the `board` of a JSON level.
    pub fn read(board: Node, legend: &Legend) -> Result<Self, Fault> {
        let not_rows = || board.fault(Message::new("level.board.not_rows").with("value", board));
        let nodes = board.list().ok_or_else(not_rows)?;
        if nodes.len() > MAX_SIDE {
            return Err(board.fault(Message::new("level.limit.rows").with("count", nodes.len())));
        }
        let rows = (0..).zip(&nodes).map(|(row, &node)| read_row(node, row, legend));
        let rows = rows.collect::<Result<Vec<_>, _>>()?;
        let alike = |len: &usize| rows.iter().filter(|row| row.len() == *len).count();
        let cols = rows.iter().map(Vec::len).rev().max_by_key(alike).unwrap_or(0);
        if let Some(row) = rows.iter().position(|row| row.len() != cols) {
            let cause = Message::new("level.row.ragged").with_row(row as i32).with("usual", cols);
            return Err(nodes[row].fault(cause.with("count", rows[row].len())));
        }
        if cols == 0 {
            return Err(board.fault(Message::new("level.tiles.none")));
        }
        Ok(Self { rows: rows.len(), cols, written: rows.into_iter().flatten().collect() })
    }

    /// The first cell of each symbol, in reading order. Blank cells have no symbol.
    pub fn symbols(&self) -> Vec<&Written> {
        let mut seen = BTreeSet::new();
        let inked = self.written.iter().filter(|cell| !cell.token.is_blank());
        inked.filter(|cell| seen.insert(&cell.token)).collect()
    }

    /// Reads the cells as a shape to deal into, if they are a picture of one: a symbol on a
    /// background, `#` among gaps, or Tiled's 0 among -1.
    pub fn read_as_silhouette(&mut self) {
        let Some(tile) = self.silhouette_tile().cloned() else { return };
        for cell in &mut self.written {
            cell.role = Some(if cell.token == tile { Slot::Dealt } else { Slot::Empty });
        }
    }

    fn silhouette_tile(&self) -> Option<&Token> {
        let symbols = self.symbols();
        let drawn: Vec<_> = symbols.iter().filter(|cell| cell.role != Some(Slot::Empty)).collect();
        let background = symbols.iter().filter_map(|cell| cell.token.background_rank()).min();
        if symbols.iter().all(|cell| cell.is_number(0) || cell.is_number(-1)) {
            Some(&symbols.iter().find(|cell| cell.is_number(0))?.token)
        } else if let [hash] = drawn[..] {
            (hash.role == Some(Slot::Wall) && !hash.is_number(-1)).then_some(&hash.token)
        } else if background.is_some() && symbols.len() == 2 {
            Some(&drawn.iter().find(|cell| cell.token.background_rank() != background)?.token)
        } else {
            None
        }
    }

    /// The shape, and each fixed kind's label. Letters are numbered in their own order, so that
    /// a board that was written out keeps its kinds' numbers, and with them its pictures.
    pub fn shape(&self) -> Result<(Shape, Vec<String>), Message> {
        let mut firsts = BTreeMap::new();
        for (index, cell) in self.written.iter().enumerate().filter(|(_, cell)| cell.role.is_none())
        {
            firsts.entry(&cell.token).or_insert((index, cell));
        }
        if firsts.len() > MAX_KINDS {
            return Err(Message::new("level.limit.kinds").with("count", firsts.len()));
        }
        let mut kinds: Vec<_> = firsts.into_values().collect();
        kinds.sort_by_cached_key(|(index, cell)| (symbol_rank(&cell.text), *index));
        let numbered = kinds.iter().enumerate().map(|(n, (_, cell))| (&cell.token, Kind::new(n)));
        let kind_of: BTreeMap<_, _> = numbered.collect();
        let slot = |cell: &Written| cell.role.unwrap_or_else(|| Slot::Fixed(kind_of[&cell.token]));
        let shape = Shape {
            slots: self.written.iter().map(slot).collect(),
            ..Shape::rectangle(self.rows, self.cols, Shift::None)
        };
        Ok((shape, kinds.iter().map(|(_, cell)| cell.text.clone()).collect()))
    }
}

fn read_row(node: Node, row: i32, legend: &Legend) -> Result<Vec<Written>, Fault> {
    let places = (0..=MAX_SIDE as i32).map(|col| Pos::new(row, col));
    let (count, cells): (usize, Result<_, _>) = if let Some(text) = node.string() {
        let cells = places.zip(text.graphemes(true)).map(|(pos, grapheme)| {
            text_cell(grapheme, legend)
                .map_err(|cause| node.fault(cause.with_cell(pos.row, pos.col)))
        });
        (text.graphemes(true).count(), cells.collect())
    } else if let Some(items) = node.list() {
        (items.len(), places.zip(items).map(|(pos, item)| array_cell(item, pos, legend)).collect())
    } else if node.is_object() {
        return Err(node.fault(Message::new("level.row.object").with_row(row)));
    } else {
        return Err(node.fault(Message::new("level.row.wrong").with_row(row).with("value", node)));
    };
    // A separator makes a row too long as well, and is the better thing to be told.
    let cells = cells?;
    if count > MAX_SIDE {
        return Err(node.fault(Message::new("level.limit.cols").with("count", count)));
    }
    Ok(cells)
}

fn text_cell(grapheme: &str, legend: &Legend) -> Result<Written, Message> {
    let cell = Written::new(grapheme, Notation::Text, legend);
    match objection(grapheme) {
        Some(cause) if !legend.names(&cell.token) => Err(cause),
        _ => Ok(cell),
    }
}

fn array_cell(item: Node, pos: Pos, legend: &Legend) -> Result<Written, Fault> {
    Ok(Written::new(&array_text(item, pos)?, Notation::Array, legend))
}

/// The text of the cell at `pos`, which is written as an item of an array.
pub(super) fn array_text(item: Node, pos: Pos) -> Result<String, Fault> {
    let wrong = || Message::new("level.cell.wrong").with_cell(pos.row, pos.col).with("value", item);
    cell_text(item).ok_or_else(|| item.fault(wrong()))
}
