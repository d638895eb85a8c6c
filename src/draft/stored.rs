//! A draft as it is stored. A level file would not do, since an invalid one is refused.

use std::rc::Rc;

use serde::{Deserialize, Serialize, Serializer};

use super::contents::Contents;
use super::{Draft, Entry};
use crate::board::{Board, Kind, MAX_KINDS, Move, Shape, Shift, Slot};
use crate::level::{Album, Cover, Level, Pictures, hoist_pictures};

#[derive(Serialize, Deserialize)]
pub(super) struct Stored {
    name: Option<String>,
    cover: Cover,
    #[serde(default, skip_serializing_if = "Album::is_empty")]
    album: Album,
    /// Those of each level that has none of its own.
    pictures: Pictures,
    levels: Vec<StoredLevel>,
    current: usize,
    entry: Option<Entry>,
    is_saved: bool,
}

#[derive(Serialize, Deserialize)]
struct StoredLevel {
    name: String,
    author: Option<String>,
    intro: Option<String>,
    outro: Option<String>,
    /// Rows of `.`, `#`, `?` and each kind's own letter.
    board: Vec<String>,
    /// Rows of the marks' letters. Version 1 has none, and no fuse.
    marks: Option<Vec<String>>,
    fuse: Option<u32>,
    labels: Vec<String>,
    kinds: Option<u32>,
    shift: Shift,
    border: bool,
    time_limit: Option<f64>,
    time_bonus: f64,
    hints: u32,
    shuffles: u32,
    seed: Option<u64>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    theme: Option<String>,
    #[serde(default, skip_serializing_if = "Pictures::is_unset")]
    pictures: Pictures,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    letters: bool,
    solution: Option<Vec<Move>>,
}

/// `rows` of the whole shape, with `?` wherever a tile is dealt.
fn with_dealt_tiles(rows: &[String], shape: &Shape) -> Vec<String> {
    let mark = |(symbol, slot): (char, &Slot)| if *slot == Slot::Dealt { '?' } else { symbol };
    let rows = rows.iter().zip(shape.slots.chunks(shape.cols));
    rows.map(|(row, slots)| row.chars().zip(slots).map(mark).collect()).collect()
}

impl Draft {
    /// The board as text rows, with one character for each cell.
    pub fn rows(&self) -> Vec<String> {
        let level = self.level();
        with_dealt_tiles(&level.plain_rows(&level.shape.fill(|| Kind::new(0))), &level.shape)
    }

    /// Reads a draft of version 1 or 2, which is one level with two more keys.
    pub(crate) fn of_one_level(data: &str) -> serde_json::Result<Self> {
        #[derive(Deserialize)]
        struct Listing {
            entry: Option<Entry>,
            is_saved: bool,
        }
        let Listing { entry, is_saved } = serde_json::from_str(data)?;
        let (levels, cover) = (vec![serde_json::from_str(data)?], Cover::default());
        let stored = Stored {
            name: None,
            cover,
            album: Album::default(),
            pictures: Pictures::default(),
            levels,
            current: 0,
            entry,
            is_saved,
        };
        stored.try_into().map_err(serde::de::Error::custom)
    }
}

impl Serialize for Draft {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Contents { name, cover, levels, current } = self.contents.clone();
        let mut levels: Vec<_> = levels.iter().map(|level| Level::clone(level)).collect();
        let mut pictures = hoist_pictures(&mut levels);
        let album = Album::gather(&mut pictures, &mut levels);
        let levels = levels.into_iter().map(StoredLevel::from).collect();
        let (entry, is_saved) = (self.entry.clone(), self.is_saved());
        Stored { name, cover, album, pictures, levels, current, entry, is_saved }
            .serialize(serializer)
    }
}

impl TryFrom<Stored> for Draft {
    type Error = &'static str;

    fn try_from(stored: Stored) -> Result<Self, Self::Error> {
        let Stored { name, cover, album, pictures, levels, current, entry, is_saved } = stored;
        let pictures = album.fill_in(&pictures);
        if current >= levels.len() {
            return Err("the draft has no level to show");
        }
        let restore = |stored: StoredLevel| {
            let mut level = Level::try_from(stored)?;
            level.pictures = album.fill_in(&level.pictures);
            level.inherit_pictures(&pictures);
            Ok(Rc::new(level))
        };
        let levels = levels.into_iter().map(restore).collect::<Result<_, Self::Error>>()?;
        let mut draft = Self::of_contents(Contents { name, cover, levels, current }, entry);
        draft.saved.take_if(|_| !is_saved);
        Ok(draft)
    }
}

impl From<Level> for StoredLevel {
    fn from(level: Level) -> Self {
        Self {
            name: level.name,
            author: level.author,
            intro: level.intro,
            outro: level.outro,
            board: with_dealt_tiles(&level.shape.fill(|| Kind::new(0)).to_rows(), &level.shape),
            marks: (!level.shape.marks.is_empty()).then(|| level.shape.mark_rows()),
            fuse: level.shape.fuse,
            labels: level.labels,
            kinds: level.kinds.map(|kinds| kinds as u32),
            shift: level.shape.shift,
            border: level.shape.border,
            time_limit: level.time_limit,
            time_bonus: level.time_bonus,
            hints: level.hints,
            shuffles: level.shuffles,
            seed: level.seed,
            theme: level.theme,
            pictures: level.pictures,
            letters: level.letters,
            solution: level.solution,
        }
    }
}

impl TryFrom<StoredLevel> for Level {
    type Error = &'static str;

    fn try_from(stored: StoredLevel) -> Result<Self, Self::Error> {
        // Any kind stands in for the dealt tiles, so that marks can go on them.
        let filled: Vec<_> = stored.board.iter().map(|row| row.replace('?', "A")).collect();
        let board = Board::from_rows(&filled, stored.border, stored.shift);
        let mut board = board.ok_or("the draft's board is not one")?;
        if let Some(marks) = &stored.marks {
            board = board.with_marks(marks, stored.fuse).ok_or("the draft's marks do not fit")?;
        }
        let mut shape = Shape { fuse: stored.fuse, ..Shape::from(&board) };
        let symbols = stored.board.iter().flat_map(|row| row.chars());
        for (slot, _) in shape.slots.iter_mut().zip(symbols).filter(|(_, symbol)| *symbol == '?') {
            *slot = Slot::Dealt;
        }
        if stored.labels.len() > MAX_KINDS {
            return Err("the draft has too many kinds");
        }
        Ok(Self {
            name: stored.name,
            author: stored.author,
            intro: stored.intro,
            outro: stored.outro,
            time_limit: stored.time_limit,
            time_bonus: stored.time_bonus,
            hints: stored.hints,
            shuffles: stored.shuffles,
            seed: stored.seed,
            theme: stored.theme,
            pictures: stored.pictures,
            letters: stored.letters,
            words: None,
            shape,
            labels: stored.labels,
            kinds: stored.kinds.map(|kinds| kinds as usize),
            solution: stored.solution,
        })
    }
}
