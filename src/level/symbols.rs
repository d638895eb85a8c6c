//! A board that could be read in two ways, kept as its symbols so that a player can choose.

use super::error::{LevelError, file_source};
use super::file::{LevelFile, default_name, level_file};
use super::file_text::level_text;
use super::json::Document;
use super::legend::ROLES;
use super::read::{Reading, fields_of};
use super::source::Source;
use super::written_board::WrittenBoard;
use crate::board::{MAX_KINDS, Slot};

/// More symbols than this are a board of kinds, and nobody would go through them.
const MOST_SYMBOLS: usize = MAX_KINDS;

/// What a symbol stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// An empty cell.
    Gap,
    /// A wall.
    Wall,
    /// A tile that matches the others with this symbol.
    Tile,
    /// A tile whose kind is dealt.
    RandomTile,
}

impl Role {
    /// Every role.
    pub const ALL: [Self; 4] = [Self::Gap, Self::Wall, Self::Tile, Self::RandomTile];

    fn of(slot: Option<Slot>) -> Self {
        match slot {
            Some(Slot::Empty) => Self::Gap,
            Some(Slot::Wall) => Self::Wall,
            Some(Slot::Dealt) => Self::RandomTile,
            _ => Self::Tile,
        }
    }
}

/// A symbol as it is written, and what it stands for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Symbol {
    /// As in the file.
    pub text: String,
    /// It starts as the reader's choice.
    pub role: Role,
}

/// The board of a file, with a role for each symbol that can be changed.
#[derive(Clone, Debug)]
pub struct SymbolBoard {
    file: String,
    text: String,
    /// The width of the board.
    pub cols: usize,
    /// Each cell's place in `symbols`, row after row, or `None` for a blank.
    pub cells: Vec<Option<usize>>,
    /// In the order they first appear.
    pub symbols: Vec<Symbol>,
}

impl SymbolBoard {
    /// The board in a file of one level, if the reader would advise a legend for it, or would
    /// refuse an odd count that other roles would mend.
    pub fn doubtful(file: &str, bytes: &[u8]) -> Option<Self> {
        let text = level_text(bytes).ok()?;
        let source = Source::read(&text).ok()?;
        let fields = fields_of(source.keys()).ok()?;
        let board = WrittenBoard::read(&fields, source.rows(), &mut Vec::new()).ok()??;
        let is_mendable = || fields.get("legend").is_none() && board.cells.has_better_reading();
        let firsts = board.cells.symbols();
        if firsts.len() > MOST_SYMBOLS || board.advice.is_none() && !is_mendable() {
            return None;
        }
        let written = board.cells.written.iter();
        let cells = written.map(|cell| firsts.iter().position(|first| first.token == cell.token));
        let symbols =
            firsts.iter().map(|cell| Symbol { text: cell.text.clone(), role: Role::of(cell.role) });
        let (cols, cells, symbols) = (board.cells.cols, cells.collect(), symbols.collect());
        Some(Self { file: file.to_owned(), text, cols, cells, symbols })
    }

    /// The file, read with the roles that the symbols now have.
    pub fn load(&self) -> Result<LevelFile, LevelError> {
        let named = |&(name, slot, _): &(&'static str, Slot, char)| {
            let symbols = self.symbols.iter().filter(|symbol| symbol.role == Role::of(Some(slot)));
            (name, symbols.map(|symbol| symbol.text.as_str()).collect::<Vec<_>>())
        };
        let legend: serde_json::Value = ROLES.iter().map(named).collect();
        let read = || {
            let (source, legend) =
                (Source::read(&self.text)?, Document::parse(&legend.to_string())?);
            let mut fields = fields_of(source.keys())?;
            fields.set("legend", legend.root());
            let reading = Reading::new(&fields, source.rows(), &default_name(&self.file))?;
            level_file(vec![reading], &self.file)
        };
        read().map_err(|fault| fault.within(&file_source(&self.file)).into())
    }
}
