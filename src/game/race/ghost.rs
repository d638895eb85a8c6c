//! A won round, small enough for a link.
//!
//! Its bytes are a zlib stream of numbers, seven bits to a byte, low bits first. They are the name's
//! length and bytes, and then for each step that was not taken back:
//!
//! - the milliseconds since the last step, doubled, plus one if an undo broke the combo meanwhile;
//! - for a pair, one more than its rank among the legal moves in reading order;
//! - for a shuffle, zero and then each tile's kind, numbered as the kinds first appear in the deal.

use base64::prelude::{BASE64_STANDARD, Engine};
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::decompress_to_vec_zlib_with_limit;
use serde::{Deserialize, Serialize};

use super::entrant::tidy_name;
use crate::board::{Board, Kind, Move};
use crate::game::limits::Limits;
use crate::game::log::{Command, Entry, Millis};
use crate::game::round::Round;
use crate::game::score;
use crate::level::{Deal, Level, LevelError, Share};
use crate::rules::Position;
use crate::text::Message;

const MAX_BYTES: usize = 1 << 20;
const BEST_COMPRESSION: u8 = 10;

/// Someone's win, replayed through the rules.
#[derive(Clone, Debug)]
pub struct Ghost {
    level: Level,
    name: String,
    round: Round,
    bytes: Vec<u8>,
}

/// A ghost as it is stored. A code would hide its level's photos, which are stored only once.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Written")]
pub struct SavedGhost {
    level: Level,
    /// Its bytes, in base64.
    steps: String,
}

#[derive(Deserialize)]
#[serde(untagged)]
enum Written {
    Parts {
        level: Box<Level>,
        steps: String,
    },
    /// Earlier releases stored its code.
    Code(String),
}

impl TryFrom<Written> for SavedGhost {
    type Error = &'static str;

    fn try_from(written: Written) -> Result<Self, Self::Error> {
        match written {
            Written::Parts { level, steps } => Ok(Self { level: *level, steps }),
            Written::Code(code) => {
                Ok(Ghost::decode(&code).ok().flatten().ok_or("a ghost's code is damaged")?.saved())
            }
        }
    }
}

impl SavedGhost {
    /// The ghost, if the rules allow all of its steps.
    pub fn replay(&self) -> Option<Ghost> {
        read(&self.level, &BASE64_STANDARD.decode(&self.steps).ok()?)
    }
}

impl Ghost {
    /// The ghost of `round`, if it is a win on `level` whose every step has a time.
    pub fn of(level: &Level, round: &Round, name: &str) -> Option<Self> {
        let mut level = level.fixed(&Deal { board: round.deal().clone(), solution: None });
        let bytes = write(round, &tidy_name(name))?;
        // A race has no time limit, and a pair that was taken back may have earned time.
        read(&level, &bytes).or_else(|| {
            level.time_limit = None;
            read(&level, &bytes)
        })
    }

    /// The same win, by someone of this name.
    pub fn renamed(&self, name: &str) -> Self {
        let name = tidy_name(name);
        let mut bytes = write_name(&name);
        bytes.extend(&self.bytes[1 + usize::from(self.bytes[0])..]);
        Self { level: self.level.clone(), name, round: self.round.clone(), bytes }
    }

    /// Its code, to go after a link's `#`.
    pub fn encode(&self) -> String {
        let share = Share { level: self.level.clone(), score: None };
        share.encode_with_ghost(&compress_to_vec_zlib(&self.bytes, BEST_COMPRESSION))
    }

    /// What to store.
    pub fn saved(&self) -> SavedGhost {
        SavedGhost { level: self.level.clone(), steps: BASE64_STANDARD.encode(&self.bytes) }
    }

    /// Reads a code, or a link that holds one. It is `None` for a sound code with no ghost.
    pub fn decode(text: &str) -> Result<Option<Self>, LevelError> {
        let (Share { level, .. }, Some(stream)) = Share::decode_with_ghost(text)? else {
            return Ok(None);
        };
        let bytes = decompress_to_vec_zlib_with_limit(&stream, MAX_BYTES).ok();
        let ghost = bytes.and_then(|bytes| read(&level, &bytes));
        ghost.map(Some).ok_or_else(|| Message::new("level.share.damaged").into())
    }

    /// The level, with the deal as its fixed board.
    pub fn level(&self) -> &Level {
        &self.level
    }

    /// Who played it. It may be empty.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// The round, at its end.
    pub fn round(&self) -> &Round {
        &self.round
    }

    /// How long the win took.
    pub fn time(&self) -> Millis {
        self.round.clock()
    }

    /// What its moves and the time left are worth.
    pub fn score(&self) -> u32 {
        self.round.points().saturating_add(score::time_points(self.round.time_left()))
    }
}

fn kinds_in_order(deal: &Board) -> Vec<Kind> {
    let mut kinds = Vec::new();
    for (_, kind) in deal.tiles() {
        if !kinds.contains(&kind) {
            kinds.push(kind);
        }
    }
    kinds
}

fn in_reading_order(Move { from, to }: Move) -> Move {
    Move::new(from.min(to), from.max(to))
}

fn ranked_moves(position: &Position) -> Vec<Move> {
    let mut moves: Vec<Move> = position.moves().into_iter().map(in_reading_order).collect();
    moves.sort_unstable();
    moves
}

/// For each step of the round's history after the deal: when it was made, and whether an undo came
/// since the one before.
fn step_times(round: &Round) -> Vec<(Millis, bool)> {
    let (mut times, mut present, mut has_undone) = (Vec::new(), 0_usize, false);
    for Entry(at, command) in round.log() {
        match command {
            Command::Pair(_) | Command::Shuffle(_) => {
                times.truncate(present);
                times.push((*at, std::mem::take(&mut has_undone) && present > 0));
                present += 1;
            }
            Command::Undo(steps) => (present, has_undone) = (present.saturating_sub(*steps), true),
            Command::Redo => present += 1,
            Command::Hint | Command::XRay => {}
        }
    }
    times
}

fn write_name(name: &str) -> Vec<u8> {
    [&[name.len() as u8], name.as_bytes()].concat()
}

fn write(round: &Round, name: &str) -> Option<Vec<u8>> {
    if !round.position().is_won() || round.transcript().prologue.is_some() {
        return None;
    }
    let history = round.history();
    let (steps, kinds) = (history.steps(), kinds_in_order(round.deal()));
    let mut bytes = write_name(name);
    let mut put = |mut number: u64| {
        while number >= 0x80 {
            bytes.push(number as u8 | 0x80);
            number >>= 7;
        }
        bytes.push(number as u8);
    };
    let (mut clock, mut is_broken) = (0, false);
    for (index, (at, has_undone)) in step_times(round).into_iter().enumerate() {
        let step = &steps[index + 1];
        is_broken |= has_undone;
        // Of several shuffles in a row, only the last matters.
        if step.pair.is_none() && steps.get(index + 2)?.pair.is_none() {
            continue;
        }
        let is_first = steps[..=index].iter().all(|step| step.pair.is_none());
        let breaks_combo = std::mem::take(&mut is_broken) && !is_first;
        put((at - std::mem::replace(&mut clock, at)).checked_mul(2)? + u64::from(breaks_combo));
        if let Some(pair) = step.pair.map(in_reading_order) {
            put(1 + ranked_moves(&history.position_after(index)).binary_search(&pair).ok()? as u64);
        } else {
            put(0);
            for (_, kind) in history.position_after(index + 1).board().tiles() {
                put(kinds.iter().position(|known| *known == kind)? as u64);
            }
        }
    }
    Some(bytes)
}

fn take_number(bytes: &mut &[u8]) -> Option<u64> {
    let length = 1 + bytes.iter().take(8).position(|byte| *byte < 0x80)?;
    let digits = bytes.split_off(..length)?.iter().rev();
    Some(digits.fold(0, |number, digit| number << 7 | u64::from(digit & 0x7f)))
}

fn read(level: &Level, bytes: &[u8]) -> Option<Ghost> {
    let deal = Some(level).filter(|level| level.dealt_kinds() == 0)?.deal(0).ok()?.board;
    let (kinds, mut rest) = (kinds_in_order(&deal), bytes);
    let length = usize::from(*rest.split_off_first()?);
    let name = tidy_name(str::from_utf8(rest.split_off(..length)?).ok()?);
    let Level { time_limit, time_bonus, .. } = *level;
    let mut round = Round::new(deal, Limits { time_limit, time_bonus, ..Limits::default() });
    let mut has_shuffled = false;
    while !rest.is_empty() {
        let (wait, choice) = (take_number(&mut rest)?, take_number(&mut rest)?);
        round.run_clock_to(round.clock().checked_add(wait / 2)?);
        if wait % 2 == 1 {
            round.enact(Command::Undo(1)).and_then(|()| round.enact(Command::Redo)).ok()?;
        }
        let command = match usize::try_from(choice).ok()?.checked_sub(1) {
            Some(rank) => Command::Pair(*ranked_moves(round.position()).get(rank)?),
            None if has_shuffled => return None,
            None => {
                let mut letter = || kinds.get(usize::try_from(take_number(&mut rest)?).ok()?);
                let letters = (0..round.board().tile_count()).map(|_| Some(letter()?.symbol()));
                Command::Shuffle(letters.collect::<Option<_>>()?)
            }
        };
        has_shuffled = choice == 0;
        round.enact(command).ok()?;
    }
    let is_won = round.position().is_won();
    is_won.then(|| Ghost { level: level.clone(), name, round, bytes: bytes.to_vec() })
}
