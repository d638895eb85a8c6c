//! A game's past: the dealt board and the steps since. Undo, redo and saves all come from it.

use serde::{Deserialize, Serialize};

use crate::board::{Board, Move, Pos, Shift};
use crate::rules::{Position, play};

/// A dealt or shuffled board, with the best known way to clear it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Layout {
    rows: Vec<String>,
    /// A whole winning line from `rows`. It is bent to follow the player whenever the solver
    /// proves their moves sound, so a position is known winnable exactly when it lies on it.
    solution: Option<Vec<Move>>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Step {
    Pair { pair: Move, points: u32 },
    Shuffle(Layout),
}

impl Step {
    fn pair(&self) -> Option<Move> {
        match self {
            Self::Pair { pair, .. } => Some(*pair),
            Self::Shuffle(_) => None,
        }
    }
}

/// The stored form, which is trusted only once it has been replayed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Record {
    border: bool,
    shift: Shift,
    deal: Layout,
    steps: Vec<Step>,
    /// How many of the steps are in effect. The rest can be redone.
    done: usize,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "Record", into = "Record")]
pub struct History {
    record: Record,
    board: Board,
}

impl History {
    pub fn new(board: Board, solution: Option<Vec<Move>>) -> Self {
        let deal = Layout { rows: board.to_rows(), solution };
        let (border, shift) = (board.border(), board.shift());
        Self { record: Record { border, shift, deal, steps: Vec::new(), done: 0 }, board }
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The board as dealt, with a solution if one is known.
    pub fn deal(&self) -> (Board, Option<Vec<Move>>) {
        (self.record.board_after(0), self.record.deal.solution.clone())
    }

    /// The number of steps in effect.
    pub fn done(&self) -> usize {
        self.record.done
    }

    /// The number of steps, with those that can be redone.
    pub fn len(&self) -> usize {
        self.record.steps.len()
    }

    /// The points of each pair removed so far.
    pub fn points(&self) -> impl Iterator<Item = u32> + '_ {
        self.record.steps[..self.done()].iter().filter_map(|step| match step {
            Step::Pair { points, .. } => Some(*points),
            Step::Shuffle(_) => None,
        })
    }

    /// Removes a pair that is known to be linked.
    pub fn push_pair(&mut self, pair: Move, points: u32, mut slid: impl FnMut(Pos, Pos)) {
        let change = Position::new(&mut self.board).play(pair).expect("a linked pair");
        for (from, to) in change.slides {
            slid(from, to);
        }
        self.push(Step::Pair { pair, points });
    }

    pub fn push_shuffle(&mut self, board: Board, solution: Vec<Move>) {
        self.push(Step::Shuffle(Layout { rows: board.to_rows(), solution: Some(solution) }));
        self.board = board;
    }

    fn push(&mut self, step: Step) {
        self.record.steps.truncate(self.record.done);
        self.record.steps.push(step);
        self.record.done += 1;
    }

    /// Goes back or forward to the position after `done` steps.
    pub fn go_to(&mut self, done: usize) {
        self.record.done = done;
        self.board = self.record.board_after(done);
    }

    /// The latest position proven winnable, as a count of steps, and the moves that win from it.
    pub fn last_proof(&self) -> Option<(usize, &[Move])> {
        let (start, layout) = self.record.layout_at(self.done());
        let solution = layout.solution.as_deref()?;
        let played = self.record.pairs(start, self.done());
        let followed = played.zip(solution).take_while(|(a, b)| is_same_pair(*a, **b)).count();
        Some((start + followed, &solution[followed..]))
    }

    pub fn board_after(&self, steps: usize) -> Board {
        self.record.board_after(steps)
    }

    /// Notes that `moves` win from the present position.
    pub fn prove(&mut self, moves: Vec<Move>) {
        let (start, _) = self.record.layout_at(self.done());
        let line = self.record.pairs(start, self.done()).chain(moves).collect();
        let layout = match self.record.steps[..start].last_mut() {
            Some(Step::Shuffle(layout)) => layout,
            _ => &mut self.record.deal,
        };
        layout.solution = Some(line);
    }
}

fn is_same_pair(a: Move, b: Move) -> bool {
    a == b || a == Move::new(b.to, b.from)
}

impl Record {
    /// The deal or shuffle in force after `steps` steps, and the count of steps that led to it.
    fn layout_at(&self, steps: usize) -> (usize, &Layout) {
        let shuffle =
            self.steps[..steps].iter().enumerate().rev().find_map(|(i, step)| match step {
                Step::Shuffle(layout) => Some((i + 1, layout)),
                Step::Pair { .. } => None,
            });
        shuffle.unwrap_or((0, &self.deal))
    }

    fn pairs(&self, start: usize, end: usize) -> impl Iterator<Item = Move> + '_ {
        self.steps[start..end].iter().filter_map(Step::pair)
    }

    fn board_after(&self, steps: usize) -> Board {
        let (start, layout) = self.layout_at(steps);
        let mut board = Board::from_rows(&layout.rows, self.border, self.shift)
            .expect("rows are checked on loading");
        for pair in self.pairs(start, steps) {
            play(&mut board, pair).expect("moves are checked on loading");
        }
        board
    }

    fn checked_board(&self, layout: &Layout) -> Result<Board, &'static str> {
        let board = Board::from_rows(&layout.rows, self.border, self.shift)
            .ok_or("a board is not a rectangle of known cells")?;
        if board.tiles().fold(0, |odd, (_, kind)| odd ^ 1_u64 << kind.index()) != 0 {
            return Err("a kind has an odd count");
        }
        if let Some(solution) = &layout.solution {
            let mut rest = board.clone();
            if solution.iter().any(|pair| play(&mut rest, *pair).is_err()) || rest.tile_count() > 0
            {
                return Err("a solution does not clear its board");
            }
        }
        Ok(board)
    }
}

impl TryFrom<Record> for History {
    type Error = &'static str;

    fn try_from(record: Record) -> Result<Self, Self::Error> {
        let outline = |board: &Board| (board.rows(), board.cols(), board.tile_count());
        let mut board = record.checked_board(&record.deal)?;
        for step in &record.steps {
            match step {
                Step::Pair { pair, .. } => {
                    play(&mut board, *pair).map_err(|_| "a move is not legal")?;
                }
                Step::Shuffle(layout) => {
                    let before = std::mem::replace(&mut board, record.checked_board(layout)?);
                    if outline(&before) != outline(&board) {
                        return Err("a shuffle changes the board's shape");
                    }
                }
            }
        }
        if record.done > record.steps.len() {
            return Err("some moves are missing");
        }
        Ok(Self { board: record.board_after(record.done), record })
    }
}

impl From<History> for Record {
    fn from(history: History) -> Self {
        history.record
    }
}
