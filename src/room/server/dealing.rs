//! Dealing and proving a race's boards, one after another, in slices.

use std::sync::Arc;

use crate::board::Board;
use crate::game::race::{Proving, RaceChoices};
use crate::room::pack::Pack;
use crate::room::wire::Source;

/// The most work that the boards and their proofs may take: about a second, and more for each.
const WORK_LIMIT: u64 = 100_000_000;
const WORK_PER_BOARD: u64 = 2_000_000;

/// What a race is on.
#[derive(Clone)]
pub enum Levels {
    FullBoard(RaceChoices),
    /// With its id.
    Pack(u32, Arc<Pack>),
}

impl Levels {
    pub fn source(&self) -> Source {
        match *self {
            Self::FullBoard(choices) => Source::FullBoard(choices),
            Self::Pack(id, _) => Source::Pack(id),
        }
    }

    /// The file of the pack with this id, if that is what it is.
    pub fn text_of(&self, wanted: u32) -> Option<&str> {
        match self {
            Self::Pack(id, pack) if *id == wanted => Some(&pack.text),
            _ => None,
        }
    }

    pub fn pack(&self) -> Option<&Pack> {
        if let Self::Pack(_, pack) = self { Some(pack) } else { None }
    }

    fn count(&self) -> usize {
        self.pack().map_or(1, |pack| pack.levels.len())
    }

    fn proving(&self, index: usize, seed: u64) -> Proving {
        match self {
            Self::FullBoard(choices) => Proving::new(&choices.level(), seed),
            Self::Pack(_, pack) => Proving::new(&pack.levels[index], seed),
        }
    }
}

pub struct Dealing {
    pub levels: Levels,
    seed: u64,
    boards: Vec<Board>,
    proving: Option<Proving>,
    work_left: u64,
}

/// A level has no deal that was proven winnable within the limit.
pub struct Unproven;

impl Dealing {
    pub fn new(levels: Levels, seed: u64) -> Self {
        let work_left = WORK_LIMIT + WORK_PER_BOARD * levels.count() as u64;
        Self { levels, seed, boards: Vec::new(), proving: None, work_left }
    }

    /// Does about `work` more.
    pub fn step(&mut self, work: u64) -> Option<Result<Vec<Board>, Unproven>> {
        let (index, levels) = (self.boards.len(), &self.levels);
        let seed = self.seed.wrapping_add(index as u64);
        self.work_left = self.work_left.saturating_sub(work);
        match self.proving.get_or_insert_with(|| levels.proving(index, seed)).step(work) {
            Some(Ok(board)) => self.boards.push(board),
            None if self.work_left > 0 => return None,
            _ => return Some(Err(Unproven)),
        }
        self.proving = None;
        (self.boards.len() == levels.count()).then(|| Ok(std::mem::take(&mut self.boards)))
    }
}
