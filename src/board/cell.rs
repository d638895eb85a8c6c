//! What a cell holds.

/// The most kinds on one board.
pub const MAX_KINDS: usize = 64;

/// Which tiles are equal. Kinds are numbered from zero within a level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Kind(u8);

/// Letters only, so that a printed board never looks like another game's digit mask.
const SYMBOLS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyzαβγδεζηθλμπσ";

const WALL: u8 = MAX_KINDS as u8;
const EMPTY: u8 = WALL + 1;

impl Kind {
    /// The kind numbered `index`, which must be below 64.
    #[doc(hidden)]
    pub const fn new(index: usize) -> Self {
        assert!(index < MAX_KINDS, "a kind is past the limit");
        Self(index as u8)
    }

    /// This kind's number, below 64.
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// The character that stands for this kind in text rows.
    #[doc(hidden)]
    pub fn symbol(self) -> char {
        SYMBOLS.chars().nth(self.index()).expect("a symbol for every kind")
    }
}

/// What one place on a board holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Cell {
    /// Links pass through it.
    Empty,
    /// It blocks links, stops sliding tiles, and never moves.
    Wall,
    /// A tile to be removed.
    Tile(Kind),
}

impl Cell {
    /// The tile's kind, if this is a tile.
    pub fn kind(self) -> Option<Kind> {
        match self {
            Self::Tile(kind) => Some(kind),
            Self::Empty | Self::Wall => None,
        }
    }

    /// The byte that a board keeps for this cell. It is below 128.
    pub(super) fn code(self) -> u8 {
        match self {
            Self::Tile(kind) => kind.0,
            Self::Wall => WALL,
            Self::Empty => EMPTY,
        }
    }

    pub(super) fn from_code(code: u8) -> Self {
        match code {
            ..WALL => Self::Tile(Kind(code)),
            WALL => Self::Wall,
            _ => Self::Empty,
        }
    }

    pub(super) fn symbol(self) -> char {
        match self {
            Self::Empty => '.',
            Self::Wall => '#',
            Self::Tile(kind) => kind.symbol(),
        }
    }

    pub(crate) fn from_symbol(symbol: char) -> Option<Self> {
        match symbol {
            '.' => Some(Self::Empty),
            '#' => Some(Self::Wall),
            _ => SYMBOLS.chars().position(|c| c == symbol).map(|i| Self::Tile(Kind::new(i))),
        }
    }
}

/// What a level puts in one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Slot {
    /// Nothing.
    Empty,
    /// A wall.
    Wall,
    /// A tile whose kind the dealer chooses.
    Dealt,
    /// A tile of this kind.
    Fixed(Kind),
}

impl From<Cell> for Slot {
    fn from(cell: Cell) -> Self {
        match cell {
            Cell::Empty => Self::Empty,
            Cell::Wall => Self::Wall,
            Cell::Tile(kind) => Self::Fixed(kind),
        }
    }
}
