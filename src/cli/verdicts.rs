//! `check` and `solve`.

use std::collections::BTreeSet;

use serde::Serialize;

use super::board::ShownBoard;
use super::input::{Answer, Job};
use super::output::{counted, indented};
use crate::board::{Move, Shift};
use crate::level::{Deal, json_number};
use crate::solve::{self, Verdict};
use crate::text::printable;

#[derive(Serialize)]
struct Checked<'a> {
    name: &'a str,
    rows: usize,
    cols: usize,
    tiles: usize,
    kinds: usize,
    shift: Shift,
    border: bool,
    time_limit: Option<serde_json::Value>,
    #[serde(flatten)]
    board: ShownBoard,
    verdict: &'static str,
}

#[derive(Serialize)]
struct Solved {
    verdict: &'static str,
    moves: Vec<Move>,
}

impl Solved {
    /// By the known solution if there is one, else by search.
    fn of(deal: &Deal) -> Self {
        let known = deal.solution.clone().map(Verdict::Winnable);
        let found = known.unwrap_or_else(|| solve::solve(&deal.board));
        let verdict = found.name();
        Self {
            verdict,
            moves: if let Verdict::Winnable(moves) = found { moves } else { Vec::new() },
        }
    }

    fn is_won(&self) -> bool {
        !self.moves.is_empty()
    }
}

pub fn check(job: &Job) -> Answer {
    let deal = job.deal()?;
    let (board, solved) = (&deal.board, Solved::of(&deal));
    let checked = Checked {
        name: &job.level.name,
        rows: board.rows(),
        cols: board.cols(),
        tiles: board.tile_count(),
        kinds: board.tiles().map(|(_, kind)| kind).collect::<BTreeSet<_>>().len(),
        shift: board.shift(),
        border: board.border(),
        time_limit: job.level.time_limit.map(json_number),
        board: job.show(board),
        verdict: solved.verdict,
    };
    job.report(&checked, || format!("{}: {}", job.title(), checked.describe()));
    Ok(solved.is_won().into())
}

impl Checked<'_> {
    fn describe(&self) -> String {
        let facts = [
            format!("{} by {}", counted(self.rows, "row"), counted(self.cols, "column")),
            format!("{} of {}", counted(self.tiles, "tile"), counted(self.kinds, "kind")),
            format!("shift {}", self.shift.name()),
            format!("border {}", if self.border { "on" } else { "off" }),
            self.time_limit.as_ref().map_or("untimed".into(), |seconds| format!("{seconds} s")),
        ];
        let (name, facts) = (printable(self.name), facts.join(", "));
        format!("\"{name}\" is {}\n  {facts}{}", self.verdict, self.board)
    }
}

pub fn solve(job: &Job) -> Answer {
    let solved = Solved::of(&job.deal()?);
    job.report(&solved, || {
        let moves = solved.moves.iter().map(|pair| format!("{} to {}", pair.from, pair.to));
        format!("{}: {}{}", job.title(), solved.verdict, indented(moves))
    });
    Ok(solved.is_won().into())
}
