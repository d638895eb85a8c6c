//! A whole list, and the levels that it is played as.

use std::ops::RangeInclusive;

use super::split::Distinct;
use crate::level::limits::MAX_TEXT_CHARS;
use crate::level::model::Level;
use crate::level::set::{Cover, LevelSet};
use crate::level::words::faces::Words;
use crate::level::words::layout::shape;
use crate::level::words::pair::WordPair;
use crate::text::Message;

/// The most pairs in a list.
pub const MAX_PAIRS: usize = 2000;
/// What `per_board` can be.
pub const PER_BOARD: RangeInclusive<usize> = 2..=32;
/// What `per_board` is unless a list says.
pub const DEFAULT_PER_BOARD: usize = 12;

/// A word list as its author keeps it.
#[derive(Clone, Debug, PartialEq)]
pub struct WordList {
    /// Each board's name holds it.
    pub name: String,
    /// The pairs as written, repeats included.
    pub pairs: Vec<WordPair>,
    /// The most pairs on a board, within [`PER_BOARD`].
    pub per_board: usize,
    /// Has the list's other keys: its author, messages, clock, hints, seed and world.
    pub(super) settings: Level,
}

impl WordList {
    /// A list with every other key at its default.
    pub fn new(name: &str, pairs: Vec<WordPair>) -> Self {
        let settings = Level::new("", shape(1));
        Self { name: name.to_owned(), pairs, per_board: DEFAULT_PER_BOARD, settings }
    }

    /// The list that `set` is the boards of, if it is nothing else.
    pub fn of(set: &LevelSet) -> Option<Self> {
        let (list, count) = (Self::gathered(set)?, set.levels.len());
        let is_its_board = |(index, level): (usize, &Level)| {
            let pairs = level.words.as_ref().map(|words| words.pairs().to_vec());
            pairs.is_some_and(|pairs| list.board(pairs, index, count) == *level)
        };
        (set.cover.is_blank() && set.levels.iter().enumerate().all(is_its_board)).then_some(list)
    }

    /// One list of all the word pairs in `set`, with the settings of the first board that has any.
    pub fn gathered(set: &LevelSet) -> Option<Self> {
        let mut boards = set.levels.iter().filter_map(|level| Some((level, level.words.as_ref()?)));
        let pairs = boards.clone().flat_map(|(_, words)| words.pairs()).cloned().collect();
        let outro = boards.clone().next_back()?.0.outro.clone();
        let (first, words) = boards.next()?;
        let settings = Level { outro, ..first.clone() };
        Some(Self { name: set.name.clone(), pairs, per_board: words.per_board(), settings })
    }

    /// Its boards, or why it has too few or too many pairs.
    pub fn to_set(&self) -> Result<LevelSet, Message> {
        self.boards(2).map(|levels| self.set_of(levels))
    }

    /// Likewise, but one pair is enough.
    pub fn to_unfinished_set(&self) -> Result<LevelSet, Message> {
        self.boards(1).map(|levels| self.set_of(levels))
    }

    fn set_of(&self, levels: Vec<Level>) -> LevelSet {
        LevelSet { name: self.name.clone(), cover: Cover::default(), levels }
    }

    /// Its boards, if it has at least `fewest` pairs.
    pub(super) fn boards(&self, fewest: usize) -> Result<Vec<Level>, Message> {
        let distinct = Distinct::of(&self.pairs);
        if distinct.len() < fewest.max(1) {
            return Err(Message::new("words.few"));
        } else if distinct.len() > MAX_PAIRS {
            let many = Message::new("words.many").with("count", distinct.len());
            return Err(many.with("limit", MAX_PAIRS));
        }
        let boards = distinct.split(self.per_board.clamp(*PER_BOARD.start(), *PER_BOARD.end()));
        let count = boards.len();
        Ok(boards.into_iter().enumerate().map(|(at, pairs)| self.board(pairs, at, count)).collect())
    }

    /// The level for `pairs`, as board `index` of `count`.
    pub(super) fn board(&self, pairs: Vec<WordPair>, index: usize, count: usize) -> Level {
        let Level { author, intro, outro, theme, .. } = self.settings.clone();
        let Level { time_limit, time_bonus, hints, seed, .. } = self.settings;
        let name = if count == 1 {
            self.name.clone()
        } else {
            let place = format!(" ({}/{count})", index + 1);
            self.name.chars().take(MAX_TEXT_CHARS - place.len()).chain(place.chars()).collect()
        };
        let blank = Level::new(&name, shape(pairs.len()));
        Level {
            author,
            intro: intro.filter(|_| index == 0),
            outro: outro.filter(|_| index + 1 == count),
            time_limit,
            time_bonus,
            hints,
            shuffles: 0,
            seed,
            theme,
            kinds: Some(pairs.len()),
            words: Some(Words::new(pairs, self.per_board)),
            ..blank
        }
    }

    /// A level that is never played, but is written as this whole list is.
    pub(in crate::level) fn as_written(&self) -> Level {
        let words = Some(Words::new(self.pairs.clone(), self.per_board));
        Level { words, ..self.board(self.pairs[..1].to_vec(), 0, 1) }
    }
}
