//! Share codes: a level and perhaps a score to beat, or a pack, small enough for a link.
//!
//! A code is `llk1-` and then, in URL-safe base64: the solution's length in bytes (two bytes, big
//! end first), the solution, and the JSON `[level, score]` as a zlib stream. The stream comes
//! last, so that its checksum shows any code that was cut off.
//!
//! In an `llk3-` code a ghost comes before all that, after its own length in four bytes. An
//! `llk2-` code is a pack's file as a zlib stream.

use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};

use super::code::{CodeKind, after_tag, cut_off, damaged, read_code, write_code};
use super::error::LevelError;
use super::json::Document;
use super::limits::MAX_FILE_BYTES;
use super::load::load;
use super::model::Level;
use super::read::Reading;
use super::set::LevelSet;
use crate::board::{Board, Move, Pos};
use crate::rules;
use crate::text::Message;

const BEST_COMPRESSION: u8 = 10;

/// What a link carries.
#[derive(Clone, Debug, PartialEq)]
pub struct Share {
    /// The level; for an exact deal, one with that board fixed.
    pub level: Level,
    /// The score to beat.
    pub score: Option<u32>,
}

impl Share {
    /// The code, to go after a link's `#`.
    pub fn encode(&self) -> String {
        write_code(CodeKind::Level, &self.to_bytes())
    }

    /// The code for this share and the bytes of a ghost.
    pub(crate) fn encode_with_ghost(&self, ghost: &[u8]) -> String {
        let bytes = [&(ghost.len() as u32).to_be_bytes(), ghost, &self.to_bytes()].concat();
        write_code(CodeKind::Ghost, &bytes)
    }

    fn to_bytes(&self) -> Vec<u8> {
        let moves = self.level.proven_solution();
        let solution = moves.map_or_else(Vec::new, |moves| pack(self.level.undealt_board(), moves));
        let level = Level { solution: None, ..self.level.clone() };
        let json = serde_json::to_vec(&(level, self.score)).expect("JSON values can be written");
        let stream = compress_to_vec_zlib(&json, BEST_COMPRESSION);
        [&(solution.len() as u16).to_be_bytes()[..], &solution, &stream].concat()
    }

    /// Reads a code, or a link that holds one, with any white space that pasting added. Of a pack
    /// it gives the first level.
    pub fn decode(text: &str) -> Result<Self, LevelError> {
        Ok(Self::decode_with_ghost(text)?.0)
    }

    /// Likewise, with the bytes of its ghost if it has one.
    pub(crate) fn decode_with_ghost(text: &str) -> Result<(Self, Option<Vec<u8>>), LevelError> {
        let Decoded { mut set, score, ghost } = Decoded::of(text)?;
        Ok((Self { level: set.levels.swap_remove(0), score }, ghost))
    }

    fn from_bytes(bytes: &[u8]) -> Result<Self, LevelError> {
        let (length, rest) = bytes.split_first_chunk().ok_or_else(cut_off)?;
        let parts = rest.split_at_checked(u16::from_be_bytes(*length).into());
        let (solution, stream) = parts.ok_or_else(cut_off)?;
        let json = String::from_utf8(inflate(stream)?).map_err(|_| damaged())?;
        let document = Document::parse(&json).map_err(|_| damaged())?;
        let Some(&[level, score]) = document.root().list().as_deref() else {
            return Err(damaged().into());
        };
        let score = (!score.is_null()).then(|| score.whole().ok_or_else(damaged)).transpose()?;
        let source = Message::new("level.source.link");
        let mut level = Reading::of_json(level, "").map_err(|fault| fault.within(&source))?.level;
        if !solution.is_empty() {
            level.solution = unpack(level.undealt_board(), solution);
            level.proven_solution().ok_or_else(damaged)?;
        }
        Ok(Self { level, score })
    }

    /// Whether `text` is meant as a code or a link with one, rather than a path or some other
    /// fragment. It may still be damaged.
    pub fn is_code(text: &str) -> bool {
        after_tag(text).is_some()
    }
}

impl LevelSet {
    /// The code of this level or pack, to go after a link's `#`.
    pub fn encode(&self) -> String {
        if !self.is_pack() {
            return Share { level: self.levels[0].clone(), score: None }.encode();
        }
        let stream = compress_to_vec_zlib(self.to_json_line().as_bytes(), BEST_COMPRESSION);
        write_code(CodeKind::Pack, &stream)
    }

    /// The level or the pack that the code in `text` carries, and its score to beat.
    pub fn decode(text: &str) -> Result<(Self, Option<u32>), LevelError> {
        Decoded::of(text).map(|Decoded { set, score, .. }| (set, score))
    }
}

/// Everything in a code of any kind.
struct Decoded {
    set: LevelSet,
    score: Option<u32>,
    ghost: Option<Vec<u8>>,
}

impl Decoded {
    fn of(text: &str) -> Result<Self, LevelError> {
        read_code(text, |kind, bytes| {
            let (ghost, bytes) = match kind {
                CodeKind::Level => (None, bytes),
                CodeKind::Pack => {
                    let set = load("link", &inflate(bytes)?)?.into_set()?;
                    return Ok(Self { set, score: None, ghost: None });
                }
                CodeKind::Ghost => {
                    let (length, rest) = bytes.split_first_chunk().ok_or_else(cut_off)?;
                    let parts = rest.split_at_checked(u32::from_be_bytes(*length) as usize);
                    let (ghost, share) = parts.ok_or_else(cut_off)?;
                    (Some(ghost.to_vec()), share)
                }
            };
            let Share { level, score } = Share::from_bytes(bytes)?;
            Ok(Self { set: LevelSet::of(level), score, ghost })
        })
    }
}

fn inflate(stream: &[u8]) -> Result<Vec<u8>, Message> {
    decompress_to_vec_zlib_with_limit(stream, MAX_FILE_BYTES).map_err(|error| match error.status {
        TINFLStatus::HasMoreOutput => Message::new("level.share.huge"),
        TINFLStatus::NeedsMoreInput | TINFLStatus::FailedCannotMakeProgress => cut_off(),
        _ => damaged(),
    })
}

/// The tiles that a move can start from, or end on once it starts at `from`.
fn choices(board: &Board, from: Option<Pos>) -> Vec<Pos> {
    let wanted = from.and_then(|from| board.kind_at(from));
    let fits = |pos, kind| Some(pos) != from && wanted.is_none_or(|wanted| wanted == kind);
    board.tiles().filter(|&(pos, kind)| fits(pos, kind)).map(|(pos, _)| pos).collect()
}

fn bits_to_choose(choices: &[Pos]) -> u32 {
    choices.len().next_power_of_two().ilog2()
}

/// Writes each end of each move as its rank among its [`choices`], in as few bits as they need.
/// That is about a byte a move, where compressed JSON takes three.
fn pack(mut board: Board, moves: &[Move]) -> Vec<u8> {
    let mut bits = Vec::new();
    for &pair in moves {
        for (from, chosen) in [(None, pair.from), (Some(pair.from), pair.to)] {
            let choices = choices(&board, from);
            let rank = choices.partition_point(|&pos| pos < chosen);
            bits.extend((0..bits_to_choose(&choices)).map(|bit| (rank >> bit & 1) as u8));
        }
        rules::play(&mut board, pair).expect("a proven solution");
    }
    bits.chunks(8).map(|bits| bits.iter().rev().fold(0, |byte, bit| byte << 1 | bit)).collect()
}

fn unpack(mut board: Board, bytes: &[u8]) -> Option<Vec<Move>> {
    let mut bits =
        bytes.iter().flat_map(|&byte| (0..8).map(move |bit| usize::from(byte >> bit & 1)));
    let mut choose = |choices: Vec<Pos>| {
        let rank = (0..bits_to_choose(&choices)).map(|bit| Some(bits.next()? << bit));
        choices.get(rank.sum::<Option<usize>>()?).copied()
    };
    let mut moves = Vec::new();
    while board.tile_count() > 0 {
        let from = choose(choices(&board, None))?;
        let pair = Move::new(from, choose(choices(&board, Some(from)))?);
        rules::play(&mut board, pair).ok()?;
        moves.push(pair);
    }
    Some(moves)
}
