//! What a level must satisfy, whether it came from a file or from the editor.

use super::model::Level;
use crate::board::{MAX_KINDS, MAX_SIDE, Mark, Move, Pos, Shape, Slot};
use crate::rules::Position;
use crate::text::Message;

/// A reason to refuse a level.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Problem {
    /// What is wrong.
    pub message: Message,
    /// The cells at fault, if any are.
    pub cells: Vec<Pos>,
}

impl From<Message> for Problem {
    fn from(message: Message) -> Self {
        Self { message, cells: Vec::new() }
    }
}

impl Level {
    /// Every reason why this level would be refused.
    #[doc(hidden)]
    pub fn problems(&self) -> Vec<Problem> {
        if let Some(message) = shape_problem(&self.shape) {
            return vec![message.into()];
        }
        let numbers = [self.kinds_problem(), self.clock_problem()];
        let numbers = numbers.into_iter().flatten().map(Problem::from);
        numbers.chain(self.odd_counts()).chain(self.mark_problems()).collect()
    }

    /// What is allowed but probably not meant.
    #[doc(hidden)]
    pub fn warnings(&self) -> Vec<Message> {
        if shape_problem(&self.shape).is_some() {
            return Vec::new();
        }
        self.solution_warning().into_iter().chain(self.settle_warning()).collect()
    }

    fn kinds_problem(&self) -> Option<Message> {
        let (fixed, dealt) = (self.fixed_kinds().len(), self.dealt_kinds());
        if self.kinds == Some(0) && self.shape.dealt_count() > 0 {
            return Some(Message::new("level.kinds.none"));
        }
        let too_many = match fixed {
            0 => Message::new("level.limit.kinds"),
            _ => Message::new("level.limit.mixed_kinds").with("fixed", fixed).with("dealt", dealt),
        };
        (fixed + dealt > MAX_KINDS).then(|| too_many.with("count", fixed + dealt))
    }

    fn clock_problem(&self) -> Option<Message> {
        let times =
            [("time_limit", self.time_limit.unwrap_or(0.0)), ("time_bonus", self.time_bonus)];
        let (key, seconds) = times.into_iter().find(|(_, s)| !s.is_finite() || *s < 0.0)?;
        let wrong = Message::new("level.value.wrong").with("key", key).with("value", seconds);
        Some(wrong.with_message("wanted", Message::new("level.wanted.seconds")))
    }

    fn odd_counts(&self) -> impl Iterator<Item = Problem> {
        let slots = self.fixed_kinds().into_iter().map(Slot::Fixed).chain([Slot::Dealt]);
        slots.filter_map(|odd| {
            let count = self.shape.slots.iter().filter(|slot| **slot == odd).count();
            if count % 2 == 0 {
                return None;
            }
            let cells: Vec<Pos> =
                self.shape.cells().filter(|(_, slot)| *slot == odd).map(|(pos, _)| pos).collect();
            let message = match odd {
                Slot::Fixed(kind) => Message::new("level.tiles.odd_kind")
                    .with("label", &self.distinct_labels()[kind.index()])
                    .with_cell(cells[0].row, cells[0].col),
                _ => Message::new("level.tiles.odd_dealt"),
            };
            Some(Problem { message: message.with("count", count), cells })
        })
    }

    /// What is wrong with the marks. Each problem has a cell.
    pub(super) fn mark_problems(&self) -> impl Iterator<Item = Problem> {
        let shape = &self.shape;
        let misfits = |is_crate: bool| {
            let fits = |pos: Pos, mark: Mark| {
                let is_inside = (pos.row as usize) < shape.rows && (pos.col as usize) < shape.cols;
                is_inside
                    && mark.fits(shape.slots[pos.row as usize * shape.cols + pos.col as usize])
            };
            let marks = shape.marks.iter().filter(|(_, mark)| (**mark == Mark::Crate) == is_crate);
            marks.filter(|(pos, mark)| !fits(**pos, **mark)).map(|(pos, _)| *pos).collect()
        };
        let (has_key, has_fuse) = (self.marked(Mark::Key).next().is_some(), shape.fuse > Some(0));
        let faulty: [(_, Vec<Pos>); 4] = [
            ("level.marks.no_tile", misfits(false)),
            ("level.marks.no_wall", misfits(true)),
            ("level.marks.no_key", self.marked(Mark::Lock).filter(|_| !has_key).collect()),
            ("level.marks.no_fuse", self.marked(Mark::Bomb).filter(|_| !has_fuse).collect()),
        ];
        faulty.into_iter().filter_map(|(key, cells)| {
            let first = *cells.first()?;
            let mark = shape.marks[&first];
            let message =
                Message::new(key).with_cell(first.row, first.col).with("letter", mark.letter());
            Some(Problem { message: message.with_message("mark", mark_name(mark)), cells })
        })
    }

    pub(super) fn settle_warning(&self) -> Option<Message> {
        let mut loose = None;
        self.undealt_board().settle(|from, _| loose = loose.or(Some(from)));
        let warning = Message::new("level.settle").with("shift", self.shape.shift.name());
        loose.map(|pos| warning.with_cell(pos.row, pos.col))
    }

    /// Why the solution, if there is one, does not clear the board.
    pub(super) fn solution_warning(&self) -> Option<Message> {
        let solution = self.solution.as_ref()?;
        if self.shape.dealt_count() > 0 {
            return Some(Message::new("level.solution.dealt"));
        }
        let mut position = Position::new(self.undealt_board());
        if let Some(index) = solution.iter().position(|&pair| position.play(pair).is_err()) {
            let Move { from, to } = solution[index];
            let illegal = Message::new("level.solution.illegal").with("number", index + 1);
            return Some(illegal.with("from", from).with("to", to));
        }
        let left = position.board().tile_count();
        (left > 0).then(|| Message::new("level.solution.short").with("count", left))
    }

    /// The solution, if it clears the board as it is now.
    pub(super) fn proven_solution(&self) -> Option<&[Move]> {
        self.solution.as_deref().filter(|_| self.solution_warning().is_none())
    }
}

fn mark_name(mark: Mark) -> Message {
    Message::new(match mark {
        Mark::Ice => "level.mark.ice",
        Mark::Hidden => "level.mark.hidden",
        Mark::Crate => "level.mark.crate",
        Mark::Key => "level.mark.key",
        Mark::Lock => "level.mark.lock",
        Mark::Bomb => "level.mark.bomb",
    })
}

/// Why no board can be made of `shape`.
fn shape_problem(shape: &Shape) -> Option<Message> {
    let has_tiles = shape.slots.iter().any(|slot| matches!(slot, Slot::Dealt | Slot::Fixed(_)));
    if shape.rows > MAX_SIDE {
        Some(Message::new("level.limit.rows").with("count", shape.rows))
    } else if shape.cols > MAX_SIDE {
        Some(Message::new("level.limit.cols").with("count", shape.cols))
    } else {
        (!has_tiles).then(|| Message::new("level.tiles.none"))
    }
}
