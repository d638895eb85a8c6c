//! Format 1 of a saved game, which is only read.

use serde::Deserialize;

use super::adviser::Proofs;
use super::attempt::Attempt;
use super::limits::{Help, Limits, Tally};
use super::log::{Command, Millis};
use super::mode::Mode;
use super::model::Game;
use super::saved::Saved;
use super::transcript::{Prologue, Transcript, WrittenBoard};
use crate::board::{Move, Shift};
use crate::level::Level;

/// A game read from format 1.
#[derive(Debug, Deserialize)]
#[serde(try_from = "OldGame")]
pub struct Format1(pub Game);

#[derive(Deserialize)]
struct OldGame {
    mode: Mode,
    level: Level,
    game: OldRound,
}

#[derive(Deserialize)]
struct OldRound {
    rules: Limits,
    history: OldHistory,
    help: Help,
    elapsed: f64,
    most_pairs: u32,
    combo: u32,
    last_pair_at: f64,
}

#[derive(Deserialize)]
struct OldHistory {
    border: bool,
    shift: Shift,
    deal: OldDeal,
    steps: Vec<OldStep>,
    done: usize,
}

#[derive(Deserialize)]
struct OldDeal {
    rows: Vec<String>,
    solution: Option<Vec<Move>>,
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum OldStep {
    Pair { pair: Move, points: u32 },
    Shuffle(OldDeal),
}

impl TryFrom<OldGame> for Format1 {
    type Error = &'static str;

    fn try_from(OldGame { mode, level, game }: OldGame) -> Result<Self, Self::Error> {
        let OldRound { rules: limits, history, help, most_pairs, combo, .. } = game;
        let OldHistory { border, shift, deal, steps: old_steps, done } = history;
        // Rounded down, so that a game in its last instant is still open.
        let [clock, last_pair_at] =
            [game.elapsed, game.last_pair_at].map(|seconds| (seconds * 1000.0) as Millis);
        let mut proofs = Proofs::from_iter(deal.solution.map(|moves| (0, moves)));
        let mut steps = Vec::new();
        for step in old_steps {
            steps.push(match step {
                OldStep::Pair { pair, points } => (Command::Pair(pair), points),
                OldStep::Shuffle(OldDeal { rows, solution }) => {
                    proofs.extend(solution.map(|moves| (steps.len() + 1, moves)));
                    (Command::Shuffle(rows.concat().replace(['.', '#'], "")), 0)
                }
            });
        }
        let tally = Tally { help, most_pairs, combo, last_pair_at };
        let round = Transcript {
            deal: WrittenBoard { rows: deal.rows, border, shift, marks: None, fuse: None },
            limits,
            prologue: Some(Prologue { steps, done, tally, clock }),
            log: Vec::new(),
            clock,
        };
        // The seed was not kept. It only tells one deal of a level from another.
        let seed = level.seed.unwrap_or(u64::MAX);
        Saved { mode, level, seed, round, proofs, attempt: Attempt::default() }.check().map(Self)
    }
}
