//! The positions that undo and redo go between.

use super::log::shuffled;
use crate::board::{Board, Move};
use crate::rules::Position;

/// The deal, or the position after a pair or a shuffle.
#[derive(Clone, Debug)]
pub struct Step {
    pub position: Position,
    /// The pair that led here. A deal and a shuffle have none.
    pub pair: Option<Move>,
    /// The pairs removed since the deal.
    pub pairs: u32,
    /// The points for them.
    pub points: u32,
}

/// Every position is kept, so that going back costs the same however long the round is.
#[derive(Clone, Debug)]
pub struct History {
    steps: Vec<Step>,
    /// The index of the present step. Those after it can be redone.
    present: usize,
}

impl History {
    pub fn new(deal: Board) -> Self {
        let deal = Step { position: Position::new(deal), pair: None, pairs: 0, points: 0 };
        Self { steps: vec![deal], present: 0 }
    }

    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    pub fn present(&self) -> usize {
        self.present
    }

    pub fn now(&self) -> &Step {
        &self.steps[self.present]
    }

    /// The index of the deal, or of the last shuffle before the present.
    pub fn last_deal(&self) -> usize {
        self.steps[..=self.present].iter().rposition(|step| step.pair.is_none()).unwrap_or(0)
    }

    /// The pairs removed since [`History::last_deal`].
    pub fn pairs_since_deal(&self) -> impl Iterator<Item = Move> + '_ {
        self.steps[self.last_deal()..=self.present].iter().filter_map(|step| step.pair)
    }

    /// Removes `pair` for `points`, if it is legal.
    pub fn play(&mut self, pair: Move, points: u32) -> Option<()> {
        let mut step = Some(self.now()).filter(|now| now.position.is_legal(pair))?.clone();
        step.position.advance(pair, |_| {});
        let (pairs, points) = (step.pairs + 1, step.points.saturating_add(points));
        self.push(Step { pair: Some(pair), pairs, points, ..step });
        Some(())
    }

    /// Gives the tiles these kinds, if they are the ones on the board.
    pub fn shuffle(&mut self, letters: &str) -> Option<()> {
        let position = Position::new(shuffled(self.now().position.board(), letters)?);
        self.push(Step { position, pair: None, ..*self.now() });
        Some(())
    }

    /// Makes this step the present one, if there is such a step.
    pub fn go_to(&mut self, step: usize) -> Option<()> {
        (step < self.steps.len()).then(|| self.present = step)
    }

    fn push(&mut self, step: Step) {
        self.present += 1;
        self.steps.truncate(self.present);
        self.steps.push(step);
    }
}
