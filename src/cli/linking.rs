//! `link`, `moves` and `replay`.

use std::ffi::OsStr;
use std::process::ExitCode;

use clap::{Args, ValueEnum};
use serde::Serialize;

use super::board::ShownBoard;
use super::input::{Answer, Job, ManyLevels, OneLevel, read_file};
use super::output::{self, Status, counted, indented};
use crate::board::{Board, Heading, Move, Pos};
use crate::level::load_moves;
use crate::link::{self, Link, MAX_TURNS, Search, Visit};
use crate::rules::{Position, Refusal, Standing};

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum PairSearch {
    Astar,
    Bfs,
}

#[derive(Args)]
pub struct LinkArgs {
    #[command(flatten)]
    level: OneLevel,
    #[command(flatten)]
    question: Question,
}

#[derive(Args)]
struct Question {
    /// One tile's row and column, from 0 at the top left
    #[arg(value_name = "R,C", value_parser = position, allow_hyphen_values = true)]
    from: Pos,
    /// The other tile's
    #[arg(value_name = "R,C", value_parser = position, allow_hyphen_values = true)]
    to: Pos,
    /// Let this search alone decide [default: A*, then BFS, as in the game]
    #[arg(long, ignore_case = true)]
    search: Option<PairSearch>,
    /// First print each A* expansion as a line of JSON
    #[arg(long)]
    trace: bool,
}

/// Reads `2,3`, also as output shows it (`[2, 3]`) or as a Chinese keyboard types it.
fn position(text: &str) -> Result<Pos, &'static str> {
    let bare = text.trim().trim_matches(['[', ']', '(', ')', '（', '）']);
    let pos = bare
        .split_once([',', '，'])
        .and_then(|(row, col)| Some(Pos::new(row.trim().parse().ok()?, col.trim().parse().ok()?)));
    pos.ok_or("a position is a row and a column with a comma between them, such as 0,3")
}

#[derive(Default, Serialize)]
struct Finding {
    linked: bool,
    turns: Option<u32>,
    length: Option<u32>,
    path: Vec<Pos>,
    expanded: usize,
}

#[derive(Serialize)]
struct Expansion {
    cell: Pos,
    heading: Option<Heading>,
    g: u32,
    h: u32,
    c: u32,
    f: u32,
}

impl From<Visit> for Expansion {
    fn from(state: Visit) -> Self {
        let Visit { cell, heading, g, h, c } = state;
        Self { cell, heading: (g > 0).then_some(heading), g, h, c, f: state.f() }
    }
}

impl LinkArgs {
    pub fn run(self) -> ExitCode {
        self.level.run(|job| self.question.answer(job))
    }
}

impl Question {
    fn answer(&self, job: &Job) -> Answer {
        let board = job.deal()?.board;
        let (found, expanded) = match Position::new(&board).link(Move::new(self.from, self.to)) {
            Err(bad @ (Refusal::NoTile(_) | Refusal::SameTile)) => {
                return Err(format!("{}: {bad}", job.title()).into());
            }
            unpickable @ Err(Refusal::DifferentKinds | Refusal::Frozen(_) | Refusal::Locked(_)) => {
                (unpickable, 0)
            }
            as_in_game => self.search(&board, as_in_game),
        };
        let mut report = Finding { linked: found.is_ok(), expanded, ..Finding::default() };
        match &found {
            Ok(Link { path, turns, length, .. }) => {
                (report.turns, report.length) = (Some(*turns), Some(*length));
                report.path.clone_from(path);
            }
            Err(Refusal::TooManyTurns(link)) => report.turns = Some(link.turns),
            Err(_) => {}
        }
        job.report(report, || match &found {
            Ok(link) => {
                let path: Vec<_> = link.path.iter().map(Pos::to_string).collect();
                format!("linked, {}: {}", measures(link.turns, link.length), path.join(" → "))
            }
            Err(refusal) => format!("not linked: {refusal}"),
        });
        Ok(found.is_ok().into())
    }

    /// The chosen search's answer for two equal tiles, and how many states it expanded.
    fn search(&self, board: &Board, as_in_game: Found) -> (Found, usize) {
        if self.search == Some(PairSearch::Bfs) {
            let trace = link::trace_bfs(board, self.from, self.to);
            let found = trace.link.ok_or(Refusal::NoPath).and_then(|link| {
                if link.turns <= MAX_TURNS { Ok(link) } else { Err(Refusal::TooManyTurns(link)) }
            });
            return (found, trace.expanded);
        }
        let trace = link::trace_astar(board, self.from, self.to);
        if self.trace {
            trace.steps.iter().for_each(|step| output::json(&Expansion::from(step.state)));
        }
        let found = match self.search {
            None => as_in_game,
            // The fallback may explain a refusal, but not overturn it.
            Some(_) => trace.link.ok_or_else(|| as_in_game.err().unwrap_or(Refusal::NoPath)),
        };
        (found, trace.steps.len())
    }
}

type Found = Result<Link, Refusal>;

fn measures(turns: u32, length: u32) -> String {
    format!("{}, {}", counted(turns as usize, "turn"), counted(length as usize, "step"))
}

#[derive(Clone, Copy, ValueEnum)]
enum BoardSearch {
    Astar,
    Bfs,
    Scan,
}

#[derive(Args)]
pub struct MovesArgs {
    #[command(flatten)]
    levels: ManyLevels,
    /// The search that finds them
    #[arg(long, ignore_case = true, default_value = "scan")]
    search: BoardSearch,
}

#[derive(Serialize)]
struct Listing {
    moves: Vec<ListedMove>,
}

#[derive(Serialize)]
struct ListedMove {
    from: Pos,
    to: Pos,
    turns: u32,
    length: u32,
}

impl MovesArgs {
    pub fn run(self) -> ExitCode {
        let search = match self.search {
            BoardSearch::Astar => Search::AStar,
            BoardSearch::Bfs => Search::Bfs,
            BoardSearch::Scan => Search::Scan,
        };
        self.levels.each(|job| list_moves(job, search))
    }
}

fn list_moves(job: &Job, search: Search) -> Answer {
    let legal = Position::new(job.deal()?.board).links(search).into_iter();
    let moves =
        legal.map(|(Move { from, to }, turns, length)| ListedMove { from, to, turns, length });
    let report = Listing { moves: moves.collect() };
    job.report(&report, || {
        let lines = report.moves.iter().map(|ListedMove { from, to, turns, length }| {
            format!("{from} to {to}: {}", measures(*turns, *length))
        });
        format!("{}: {}{}", job.title(), counted(report.moves.len(), "move"), indented(lines))
    });
    Ok(Status::Yes)
}

#[derive(Serialize)]
struct Replayed {
    #[serde(flatten)]
    board: ShownBoard,
    played: usize,
    cleared: bool,
}

pub fn replay(job: &Job, moves_file: &OsStr) -> Answer {
    let moves = load_moves(&moves_file.to_string_lossy(), &read_file(moves_file)?)?;
    let mut position = Position::new(job.deal()?.board);
    let mut played = 0;
    for &pair in &moves {
        if let Err(refusal) = position.play(pair) {
            let (number, Move { from, to }) = (played + 1, pair);
            output::error(format_args!("move {number}, {from} to {to}, is illegal: {refusal}"));
            break;
        }
        played += 1;
    }
    let left = position.board().tile_count();
    let replayed = Replayed { board: job.show(position.board()), played, cleared: left == 0 };
    job.report(&replayed, || {
        let state = match position.standing() {
            Standing::Won => "cleared".into(),
            Standing::Exploded => "a bomb has gone off".into(),
            Standing::Open | Standing::Stuck => counted(left, "tile") + " left",
        };
        format!("{} played, {state}{}", counted(played, "move"), replayed.board)
    });
    Ok((played == moves.len()).into())
}
