//! The positions that undo and redo go between.

use super::log::shuffled;
use crate::board::{Board, Move};
use crate::rules::Position;

/// A position takes over a kilobyte, and a server holds thousands of rounds.
const PAIRS_BETWEEN_KEPT: u32 = 16;

/// The deal, a pair or a shuffle.
#[derive(Clone, Debug)]
pub struct Step {
    /// The position after it. A deal, a shuffle and one pair in so many have theirs.
    kept: Option<Box<Position>>,
    /// The pair that led here. A deal and a shuffle have none.
    pub pair: Option<Move>,
    /// The pairs removed since the deal.
    pub pairs: u32,
    /// The points for them.
    pub points: u32,
}

/// Any position is a few pairs on from one that is kept, so going back costs the same however long
/// the round is.
#[derive(Clone, Debug)]
pub struct History {
    steps: Vec<Step>,
    /// The index of the present step. Those after it can be redone.
    present: usize,
    position: Position,
}

impl History {
    pub fn new(deal: Board) -> Self {
        let position = Position::new(deal);
        let deal = Step { kept: Some(position.clone().into()), pair: None, pairs: 0, points: 0 };
        Self { steps: vec![deal], present: 0, position }
    }

    pub fn deal(&self) -> &Board {
        self.steps[0].kept.as_ref().expect("the deal is kept").board()
    }

    /// The present one.
    pub fn position(&self) -> &Position {
        &self.position
    }

    pub fn position_after(&self, step: usize) -> Position {
        let mut earlier = self.steps[..=step].iter().enumerate().rev();
        let kept = earlier.find_map(|(index, step)| Some((index, step.kept.as_deref()?.clone())));
        let (start, mut position) = kept.expect("the deal is kept");
        for pair in self.steps[start..=step].iter().skip(1).filter_map(|step| step.pair) {
            position.advance(pair, |_| {});
        }
        position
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
        self.position.is_legal(pair).then(|| self.position.advance(pair, |_| {}))?;
        let (pairs, points) = (self.now().pairs + 1, self.now().points.saturating_add(points));
        let kept = pairs.is_multiple_of(PAIRS_BETWEEN_KEPT).then(|| self.position.clone().into());
        self.push(Step { kept, pair: Some(pair), pairs, points });
        Some(())
    }

    /// Gives the tiles these kinds, if they are the ones on the board.
    pub fn shuffle(&mut self, letters: &str) -> Option<()> {
        self.position = Position::new(shuffled(self.position.board(), letters)?);
        self.push(Step { kept: Some(self.position.clone().into()), pair: None, ..*self.now() });
        Some(())
    }

    /// Makes this step the present one, if there is such a step.
    pub fn go_to(&mut self, step: usize) -> Option<()> {
        (step < self.steps.len())
            .then(|| (self.present, self.position) = (step, self.position_after(step)))
    }

    fn push(&mut self, step: Step) {
        self.present += 1;
        self.steps.truncate(self.present);
        self.steps.push(step);
    }
}
